import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cardsOf } from '../../web/narration/options.js';
import { minimax, sum } from '../solver/support.js';
import { storeWith, words } from './support.js';

test('the bars hold what brute force gives each player, and no piece runs back over another', () => {
  const rows = fc.array(fc.integer({ min: -3, max: 20 }), { minLength: 2, maxLength: 10 });
  const property = fc.property(rows, (nums) => {
    const { model } = storeWith({ nums }).activity;
    const cell = model.solved.worked(model.solved.start);
    for (const { side, bars } of cardsOf(model, cell, cell.options, words)) {
      const rest = side === 'left' ? nums.slice(1) : nums.slice(0, -1);
      const [theirs, yours] = [minimax(rest), sum(rest) - minimax(rest)];
      const drawn = [bars.other, bars.own].map(({ pieces }) => pieces.map(({ value }) => value));
      assert.deepEqual(drawn.map(sum), [theirs, yours]);
      assert.deepEqual([bars.gap.value, bars.own.score], [theirs - yours, sum(nums) - theirs]);
      assert.ok(drawn.every((values) => values.length < 2 || Math.min(...values) >= 0));
    }
  });
  fc.assert(property, { seed: 19, numRuns: 300 });
});
