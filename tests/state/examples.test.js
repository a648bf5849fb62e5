// What each example's line claims about its row.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lead, sum } from '../solver/support.js';
import { app } from './support.js';

const examples = Object.fromEntries(
  Object.entries(app.gameNamed('coins').examples).map(([name, { nums }]) => [name, nums]),
);

test('each example shows what its line says', () => {
  const { losing, greedy, tie, parity, stoneGame, long } = examples;
  assert.ok(lead(losing) < 0);
  assert.ok(greedy.at(-1) - lead(greedy.slice(0, -1)) < 0 && greedy[0] - lead(greedy.slice(1)) > 0);
  assert.equal(lead(tie), 0);
  assert.ok(
    2 * sum(parity.filter((_, index) => index % 2 === 0)) > sum(parity) && lead(parity) < 0,
  );
  assert.ok(stoneGame.length % 2 === 0 && sum(stoneGame) % 2 === 1 && lead(stoneGame) > 0);
  assert.equal(long.length, 20);
});
