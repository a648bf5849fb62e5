import assert from 'node:assert/strict';
import { test } from 'node:test';
import { atEnds, holdsUpTo, onRows, ones, solver, sum } from '../support.js';

const game = solver.game('coins');

export const reference = {
  ...onRows,
  start: ({ nums }) => atEnds(nums, (all, rest) => sum(all) - sum(rest)),
  answer: (lead) => lead >= 0,
  tieWinner: 1,
  published: [
    [{ nums: [1, 5, 2] }, false],
    [{ nums: [1, 5, 4] }, true],
  ],
};

export function ownTests() {
  test('a row has up to 1,000,000 numbers', () => {
    holdsUpTo(1_000_000, (length) => game.solve(ones(length)), 'too-long', /1,000,000/);
  });

  test('a table has up to 10,000 numbers', () => {
    holdsUpTo(1e4, (length) => game.trace(ones(length)), 'too-long-for-method');
  });

  test('the steps are the same by either way to them', () => {
    const nums = [3, 9, 1, 2, 7];
    for (const method of ['recursion', 'memo', 'table']) {
      assert.deepEqual(
        Array.from(game.trace({ nums }, { method }), (it) => [it.kind, it.state]),
        Array.from(solver.trace(nums, { method }), ({ kind, i, j }) => [kind, { i, j }]),
      );
    }
  });
}
