import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Playback } from '../../web/state/playback.js';
import { Timeline, timelineOf } from '../../web/state/timeline.js';

/** A playback on a clock that moves only by `wait`. */
function playbackOf(t, phases) {
  let now = 0;
  t.mock.timers.enable({ apis: ['setTimeout'] });
  t.mock.method(performance, 'now', () => now);
  const playback = new Playback(() => {});
  playback.load(new Timeline(phases));
  const wait = (time) => {
    for (const end = now + time; now < end;) {
      now += 4;
      t.mock.timers.tick(4);
    }
  };
  return { playback, wait };
}

const fourSeconds = [{ steps: 4, dwell: 1000 }];

test('Play moves at once, goes on by itself and stops at the end', (t) => {
  const { playback, wait } = playbackOf(t, fourSeconds);
  playback.play();
  assert.equal(playback.index, 1);
  wait(1000);
  assert.equal(playback.index, 2);
  wait(9000);
  assert.deepEqual([playback.index, playback.playing], [4, false]);
  playback.play();
  assert.deepEqual([playback.index, playback.playing], [0, true]);
});

test('a pause holds the step, and speed shortens the wait', (t) => {
  const { playback, wait } = playbackOf(t, fourSeconds);
  playback.play();
  playback.pause();
  wait(5000);
  assert.equal(playback.index, 1);
  playback.resume();
  playback.pace({ speed: 4, loop: false });
  wait(504);
  assert.equal(playback.index, 3);
});

test('a loop starts again after a rest', (t) => {
  const { playback, wait } = playbackOf(t, fourSeconds);
  playback.pace({ speed: 1, loop: true });
  playback.resume();
  wait(6000);
  assert.equal(playback.index, 4);
  wait(1100);
  assert.deepEqual([playback.index, playback.playing], [0, true]);
});

test('fifty million steps keep to their budget', (t) => {
  const { playback, wait } = playbackOf(t, [{ steps: 5e7, dwell: 10_000 / 5e7 }]);
  playback.play();
  wait(5000);
  assert.ok(Math.abs(playback.index - 2.5e7) < 2e5);
  wait(5100);
  assert.equal(playback.index, 5e7);
});

test('a question stops playback at any speed, and Play answers it', (t) => {
  const { playback, wait } = playbackOf(t, [{ steps: 100, dwell: 0.1 }]);
  playback.askBefore((step) => step === 40 || step === 41);
  const after = (action) => {
    playback[action]();
    wait(100);
    return [playback.index, playback.asking, playback.playing];
  };
  assert.deepEqual(after('play'), [39, true, false]);
  assert.deepEqual(after('play'), [40, true, false]);
  assert.deepEqual(after('previous'), [40, false, false]);
  assert.deepEqual(after('next'), [40, true, false]);
  assert.deepEqual(after('next'), [41, false, false]);
  assert.deepEqual(after('play'), [100, false, false]);
});

test('a run hurries over the diagonal, and lingers on the first choice', () => {
  const timeline = timelineOf({ filled: 10, moveCount: 4, baseCount: 4, firstChoice: 5 });
  const stay = (step) => timeline.timeOf(step + 1) - timeline.timeOf(step);
  assert.equal(timeline.count, 14);
  for (const step of [1, 2, 3, 4]) assert.ok(stay(step) < stay(6) / 4);
  assert.ok(stay(5) > 2 * stay(6));
  assert.equal(stay(6), stay(9));
});
