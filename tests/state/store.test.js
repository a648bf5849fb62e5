import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solver } from '../games/support.js';
import { app, storeWith, words } from './support.js';

test('a step is named by number, phase or cell, and is clamped', () => {
  const steps = { 0: 0, 4: 4, '-3': 0, 99: 9, filled: 6, end: 9, 'cell:0,2': 6, 'cell:1,1': 2 };
  for (const [step, index] of Object.entries(steps)) {
    assert.equal(storeWith({ nums: '1 2 3', step }).playback.index, index, step);
  }
  for (const step of ['soon', 'cell:2,1', 'cell:0,3']) {
    assert.equal(storeWith({ nums: '1 2 3', step }).notices.refusal.code, 'unknown-option', step);
  }
});

test('a new row resets the step, and an equal one does not', () => {
  assert.equal(storeWith({ nums: '1 2', step: 2 }, { nums: [1, 2] }).playback.index, 2);
  assert.equal(storeWith({ nums: '1 2', step: 2 }, { nums: [2, 1] }).playback.index, 0);
});

test('a refused row leaves the last good row and its step', () => {
  const store = storeWith({ nums: '1 2', step: 2 }, { nums: '1, x', step: 1 });
  assert.deepEqual([store.instance.input.nums, store.playback.index], [[1, 2], 2]);
  assert.equal(store.notices.refusal.code, 'not-a-number');
  store.apply({ input: { nums: '3' } });
  assert.equal(store.notices.refusal, undefined);
});

test('a wrong setting is reported, and gives way to the default', () => {
  const store = storeWith({ settings: { layout: 'spiral', speed: '2', loop: 'false' } });
  assert.deepEqual(
    [store.settings.layout, store.settings.speed, store.settings.loop],
    ['grid', 2, false],
  );
  assert.equal(store.notices.refusal.excerpt, 'layout=spiral');
});

test('a row too long for a table still has its result', () => {
  const store = storeWith({ nums: new Int8Array(10_001).fill(3) });
  assert.equal(store.instance.result.difference, 3);
  assert.equal(store.activity.run, undefined);
});

test('a reshaped row keeps the step, or its place in the run if the length changes', () => {
  for (const [step, nums, expected] of [
    [4, [9, 2, 3], 4],
    [7, [9, 2, 3], 7],
    ['cell:1,2', [1, 2, 3, 4], 6],
    ['filled', [1, 2, 3, 4], 10],
    ['end', [1, 2], 5],
  ]) {
    const store = storeWith({ nums: '1 2 3', step });
    app.reshape(store, nums);
    assert.deepEqual([store.instance.input.nums, store.playback.index], [nums, expected]);
  }
});

test('a row outlasts a change of game, and a game without one starts on its example', () => {
  const store = storeWith({ nums: '4 1 7' }, { game: 'nim' });
  assert.deepEqual(store.instance.input, { stones: 10, take: [1, 2, 3] });
  store.apply({ game: 'stone-game-iii' });
  assert.deepEqual(store.instance.input, { nums: [4, 1, 7] });
});

test('a method, a mode or a game that does not exist is reported', () => {
  for (const [change, excerpt] of [
    [{ settings: { method: 'magic' } }, 'method=magic'],
    [{ settings: { mode: 'sleep' } }, 'mode=sleep'],
    [{ game: 'chess' }, 'game=chess'],
  ])
    assert.equal(storeWith(change).notices.refusal.excerpt, excerpt);
});

test('each relative takes its judge’s wording, keeps its step on bad input, and has a link', () => {
  for (const [game, pasted, answer, wrong, refusal] of [
    ['stone-game-ii', 'Input: piles = [1,2,3,4,5,100]', 104, '2, x', /“x”/],
    ['stone-game-iii', 'stoneValue = [1,2,3,6]', 'Tie', '1, 2.5', /2\.5/],
    ['stone-game-vii', 'stones = [7,90,5,1,100,10,10,2]', 122, '7,,2', /missing/],
    ['nim', 'Input: n = 4', false, 'stones = -1', /“stones” takes/],
    [
      'can-i-win',
      'maxChoosableInteger = 10, desiredTotal = 11',
      false,
      'max = 30, target = 5',
      /“max” takes whole numbers from 1 to 20/,
    ],
  ]) {
    const store = storeWith({ game }, { input: pasted, step: 3 }, { input: wrong });
    assert.deepEqual([store.instance.result.answer, store.playback.index], [answer, 3]);
    assert.match(app.describeRefusal(store.notices.refusal, words.input), refusal);

    const view = { ...store.settings, game, input: store.instance.input, step: 3 };
    const { step, ...input } = app.readAddress(app.fragmentOf(app.attributesOf(view)));
    const linked = storeWith({ game: input.game, input, step });
    assert.deepEqual([linked.instance, linked.playback.index], [store.instance, 3]);
  }
});

test('the last step states the result, also of a tie and of a single debt', () => {
  for (const [nums, headline, value] of [
    ['1,5,2', 'Player 2 wins, 5 to 3.', false],
    ['1,1', 'A tie at 1 each, which counts for Player 1.', true],
    ['-4', 'Player 2 wins, 0 to −4.', false],
  ]) {
    const { activity, playback, settings } = storeWith({ nums, step: 'end' });
    const { narration } = activity.run.show(playback.index, { ...settings, words });
    assert.deepEqual(
      [app.linesOf(narration, words)[0], narration.verdict.value],
      [headline, value],
    );
  }
});

test('what a text does not name stays, and the solver’s own reading starts afresh', () => {
  const after = (game, ...texts) => storeWith({ game }, ...texts.map((input) => ({ input })));
  assert.deepEqual(after('nim', '9, take 1 3 4', '20').instance.input, {
    stones: 20,
    take: [1, 3, 4],
  });
  assert.deepEqual(after('nim', '9', 'take = 2 5').instance.input, { stones: 9, take: [2, 5] });
  assert.deepEqual(after('can-i-win', '5 9', 'target = 7').instance.input, { max: 5, target: 7 });
  assert.deepEqual(solver.game('nim').parse('20').input.take, [1, 2, 3]);
});

test('a picked cell outlasts the filling of a large table', async () => {
  const store = storeWith({ nums: Array(5000).fill(3), step: 4_626_791, cell: '100,200' });
  await store.activity.preparation.done;
  assert.deepEqual([store.inspection.picked, store.playback.index], ['100,200', 4_626_791]);
});

test('a game in progress is carried by its moves, in every game', () => {
  const settings = { mode: 'challenge', first: 'human', second: 'human' };
  for (const { id: game, example } of app.games) {
    const { moves } = solver.game(game).play(example, { first: 'random', seed: 3 });
    const opening = moves
      .slice(0, 2)
      .map(({ move }) => move)
      .join();
    const played = storeWith({ game, settings: { ...settings, moves: opening } }).activity;
    const arrived = storeWith({ game, settings: { ...settings, ...played.work } }).activity;
    assert.equal(played.line.length, Math.min(moves.length, 2), game);
    assert.deepEqual(arrived.played.review, played.played.review, game);
  }
});

test('an export refuses steps that do not exist, or that run backwards', () => {
  const stepsOf = (from, to) =>
    new app.ExportSource(storeWith({ nums: '1 5 2', settings: { from, to } }), 'en').steps(99);
  for (const [from, to] of [
    ['9', '3'],
    ['99', '200'],
    ['99', ''],
    ['end', 'filled'],
    ['', '-1'],
  ])
    assert.throws(() => stepsOf(from, to), /Choose steps from 0 to 9/);
  assert.deepEqual(
    [stepsOf('7', '200'), stepsOf('end', ''), stepsOf('3', '3')],
    [[7, 8, 9], [9], [3]],
  );
});
