import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Refusal, lead, solver } from './support.js';

const scores = (nums, options) => {
  const { firstScore, secondScore } = solver.play(nums, options);
  return [firstScore, secondScore];
};
const refuses = (code, call) =>
  assert.throws(call, (error) => error instanceof Refusal && error.code === code);

test('each strategy goes by its name', () => {
  assert.deepEqual(scores([1, 5, 233, 7], { first: 'greedy', second: 'greedy' }), [12, 234]);
  assert.deepEqual(scores([3, 2, 10, 4], { first: 'anti-greedy', second: 'greedy' }), [13, 6]);
  assert.deepEqual(scores([3, 2, 2, 3, 1, 2], { first: 'parity' }), [7, 6]);
  assert.deepEqual(scores([3, 2, 2, 3, 1, 2]), [8, 5]);
  refuses('parity-needs-even', () => solver.play([1, 2, 3], { first: 'parity' }));
  refuses('unknown-option', () => solver.play([1], { first: 'human' }));
  refuses('unknown-option', () => solver.play([1], { seed: 0.5 }));
});

test('a seed gives the games and rows of the published generator', () => {
  // SplitMix64 from its definition, in whole numbers of any size.
  function* splitMix(seed) {
    const mix = (bits, shift, factor) => BigInt.asUintN(64, (bits ^ (bits >> shift)) * factor);
    for (let state = BigInt(seed); ;) {
      state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
      yield mix(mix(mix(state, 30n, 0xbf58476d1ce4e5b9n), 27n, 0x94d049bb133111ebn), 31n, 1n);
    }
  }
  for (const seed of [0, 7, -1, Number.MAX_SAFE_INTEGER]) {
    const stream = splitMix(seed);
    const draws = Array.from({ length: 12 }, () => stream.next().value);
    const nums = solver.makeRow({ length: 12, min: -5, max: 94, seed });
    assert.deepEqual(
      nums,
      draws.map((draw) => Number(draw % 100n) - 5),
    );
    const { moves } = solver.play(nums, { first: 'random', second: 'random', seed });
    assert.deepEqual(
      moves.slice(0, -1).map(({ end }) => end),
      draws.slice(0, -1).map((draw) => (draw % 2n ? 'right' : 'left')),
    );
  }
});

test('rows on demand have their property, and impossible ones are explained', () => {
  for (const length of [8, 9]) {
    assert.equal(lead(solver.makeRow({ length, max: 1e9, property: 'tie' })), 0);
  }
  assert.ok(lead(solver.makeRow({ length: 9, property: 'second-wins' })) < 0);
  assert.throws(() => solver.makeRow({ length: 6, property: 'second-wins' }), /even length/);
  assert.throws(() => solver.makeRow({ length: 2, min: -9e15 }), /-9000000000000000/);
  refuses('too-long', () => solver.makeRow({ length: 2 ** 32 + 1 }));
  refuses('empty', () => solver.makeRow());
  refuses('unknown-option', () => solver.makeRow({ length: '3' }));
});

test('checkTable says so when several bugs fit, and where a text goes wrong', () => {
  // A diagonal that was never set is 0, and so is 2^32 in 32 bits.
  const several = solver.checkTable([2 ** 32], '0');
  assert.deepEqual([several.cause, several.suspects], ['unknown', ['base-case', 'overflow']]);
  assert.equal(solver.checkTable([1, 5], '[[1, None], [0, 5]]').found, null);
  assert.throws(() => solver.checkTable([1, 5], '1 4\n0 5x'), {
    code: 'not-a-number',
    position: 6,
  });
  assert.throws(() => solver.checkTable([1, 5], '1 4 0'), /one array.*all 2 lines/);
  refuses('not-text', () => solver.checkTable([1, 5], [[1, 4], [5]]));
  refuses('empty', () => solver.checkTable([], ''));
});
