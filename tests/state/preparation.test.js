import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Preparation } from '../../web/modes/preparation.js';

/** Work whose every part takes 4 ms on a clock of the test's own. `slices` notes where each ended. */
function prepare(t, afterSlice = () => {}) {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const slices = [];
  const preparation = new Preparation(
    () => (now += 4),
    () => {
      if (preparation.pending) slices.push(preparation.share);
      afterSlice(preparation);
    },
  );
  return { slices, preparation };
}

test('the work starts after the current task, and goes on in slices', async (t) => {
  const { slices, preparation } = prepare(t);
  assert.deepEqual([preparation.pending, preparation.share], [true, 0]);
  await preparation.done;
  assert.deepEqual([preparation.pending, slices[0], slices.at(-1)], [false, 0.06, 1]);
});

test('cancelled work stops', async (t) => {
  const { preparation } = prepare(t, (running) => running.cancel());
  await preparation.done;
  assert.equal(preparation.share, 0.06);
});
