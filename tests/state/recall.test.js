import assert from 'node:assert/strict';
import { test } from 'node:test';
import { daysToWait, noteMiss, noteRight, recall } from '../../web/modes/code/memory.js';
import { storeWith } from './support.js';

const day = 86_400_000;

function notesWith(value = null) {
  return { read: () => value, write: (written) => (value = JSON.parse(JSON.stringify(written))) };
}

test('the wait grows with each go that is right after its wait, and a miss starts it over', () => {
  const notes = notesWith();
  let now = Date.UTC(2030, 0, 1);
  const waits = [1, 2, 3, 4, 5].map(() => {
    noteRight(notes, now);
    const wait = daysToWait(recall(notes), now);
    now += wait * day;
    assert.equal(daysToWait(recall(notes), now), 0);
    return wait;
  });
  assert.deepEqual(waits, [3, 7, 21, 60, 60]);

  noteMiss(notes, ['order'], now);
  assert.deepEqual(recall(notes), { streak: 0, at: now, missed: ['order'] });
  assert.equal(daysToWait(recall(notes), now), 1);
});

test('being right a minute after a miss does not erase the miss', () => {
  const notes = notesWith();
  noteMiss(notes, ['base'], 0);
  noteRight(notes, 60_000);
  assert.deepEqual(recall(notes).missed, ['base']);
});

test('a clock that was set back does not lengthen the wait', () => {
  assert.equal(daysToWait({ streak: 1, at: 400 * day, missed: [] }, 0), 3);
});

test('damaged notes count as none', () => {
  for (const value of [null, 7, 'text', [], { streak: '1', at: 0, missed: [] }, { streak: 1 }])
    assert.equal(recall(notesWith(value)), undefined);
  assert.deepEqual(recall(notesWith({ streak: 0, at: 0, missed: ['<b>', 'base'] })).missed, [
    'base',
  ]);
});

test('a program waits for the editor, and each game and language has its own', () => {
  const source = 'function predictTheWinner(nums) {}';
  const store = storeWith({ source }, { settings: { mode: 'code' } });
  assert.deepEqual([store.source, store.activity.language], [source, 'js']);

  store.apply({ settings: { mode: 'code', code: 'python' } });
  assert.match(store.source, /def predictTheWinner\(self, nums: List\[int\]\) -> bool:/);
  store.apply({ game: 'can-i-win', settings: { mode: 'code', code: 'ts' } });
  assert.match(
    store.source,
    /canIWin\(maxChoosableInteger: number, desiredTotal: number\): boolean/,
  );
  store.apply({ game: 'coins', settings: { mode: 'code', code: 'js' } });
  assert.equal(store.source, source);
});

test('another input leaves the editor as it is', () => {
  const store = storeWith({ settings: { mode: 'code' } });
  const { activity } = store;
  store.apply({ input: '9 8 7' });
  assert.equal(store.activity, activity);
});

test('a problem that does not exist is refused by name', () => {
  const { refusal } = storeWith({ settings: { mode: 'code', problem: 'chess' } }).notices;
  assert.equal(refusal.excerpt, 'problem=chess');
  assert.ok(refusal.allowed.includes('cses-removal-game'));
});
