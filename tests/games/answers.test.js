// The answers that the judges publish, and what is particular to each game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { core, range, solver } from './support.js';

const answer = (id, input) => solver.game(id).solve(input).answer;
const outcomes = (take, piles) =>
  piles.map((stones) => (answer('nim', { stones, take }) ? 'W' : 'L')).join('');

test('the games on a row', () => {
  for (const [id, nums, expected] of [
    ['coins', [1, 5, 2], false],
    ['coins', [1, 5, 4], true],
    ['stone-game-ii', [2, 7, 9, 4, 4], 10],
    ['stone-game-ii', [1, 2, 3, 4, 5, 100], 104],
    ['stone-game-iii', [1, 2, 3, 7], 'Bob'],
    ['stone-game-iii', [1, 2, 3, -9], 'Alice'],
    ['stone-game-iii', [1, 2, 3, 6], 'Tie'],
    ['stone-game-iii', [0, 0, -1], 'Alice'],
    ['stone-game-vii', [5, 3, 1, 4, 2], 6],
    ['stone-game-vii', [7, 90, 5, 1, 100, 10, 10, 2], 122],
  ])
    assert.equal(answer(id, { nums }), expected);
});

test('Nim', () => {
  assert.equal(outcomes(undefined, [1, 2, 4, 8]), 'WWLL');
  assert.equal(outcomes([1, 3, 4], range(1, 10)), 'WLWWWWLWLW');
  assert.equal(outcomes([2, 3], [4, 7, 5]), 'WWL');
  assert.equal(outcomes([1, 4, 9], [1, 4, 2]), 'WWL');
  const facts = (take) => core.analyse('nim', { stones: 1, take }).facts();
  assert.deepEqual(facts([1, 2, 3]), { period: [0, 4], losing: [0] });
  assert.deepEqual(facts([1, 3, 4]), { period: [0, 7], losing: [0, 2] });
  assert.deepEqual(facts([2, 4, 7]), { period: [4, 3], losing: [6] });
  assert.deepEqual(facts([1e9]), { period: [], losing: [] });
});

test('Can I Win', () => {
  for (const [max, target, expected] of [
    [10, 11, false],
    [10, 0, true],
    [10, 1, true],
    [1, 2, false],
    [20, 152, false],
  ])
    assert.equal(answer('can-i-win', { max, target }), expected);
  const analysis = core.analyse('can-i-win', { max: 4, target: 6 });
  assert.deepEqual(analysis.facts(), { counts: [1, 4, 4], sum: [10], nobodyWins: [0] });
  assert.deepEqual(analysis.worked({ mask: 3 }).state, { mask: 3, left: 3 });
});

test('a mistake is named where only winning counts', () => {
  const nim = core.analyse('nim', { stones: 5 });
  assert.equal(nim.markValue({ stones: 5 }, -1), 'missed-win');
  assert.equal(nim.markValue({ stones: 4 }, 1), 'no-winning-move');
  assert.equal(nim.markMove({ stones: 5 }, 2), 'leaves-win');
});

test('the coins have the same steps by either way to them', () => {
  const nums = [3, 9, 1, 2, 7];
  for (const method of ['recursion', 'memo', 'table']) {
    assert.deepEqual(
      Array.from(solver.game('coins').trace({ nums }, { method }), (it) => [it.kind, it.state]),
      Array.from(solver.trace(nums, { method }), ({ kind, i, j }) => [kind, { i, j }]),
    );
  }
});
