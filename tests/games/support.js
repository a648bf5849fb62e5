// What the games' own files are written with. Each tells its game as its judge words it, on plain
// arrays, for a brute force that shares nothing with the engine. A position is
// `{ state, moves() }`, and a move `{ move, gain, next }`.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { load } from '../../wasm/index.js';
import { loadCore } from '../../wasm/internal.js';

export { sum } from '../solver/support.js';
export const [core, solver] = [await loadCore(), await load()];

export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const over = { moves: () => [] };

export function atEnds(nums, gainOf, i = 0) {
  const rests = nums.length > 1 ? [nums.slice(1), nums.slice(0, -1)] : [[]];
  const option = (rest, move) => ({
    move,
    gain: gainOf(nums, rest),
    next: rest.length > 0 ? atEnds(rest, gainOf, i + 1 - move) : over,
  });
  return { state: { i, j: i + nums.length - 1 }, moves: () => rests.map(option) };
}

/** The mover's final lead, by minimax over every game: the mover raises it, the other lowers it. */
export function leadAt(position, sign = 1) {
  const leads = position.moves().map(({ gain, next }) => sign * gain + leadAt(next, -sign));
  if (leads.length === 0) return sign * (position.stuck ?? 0) + 0;
  return (sign > 0 ? Math.max : Math.min)(...leads) + 0;
}

export const between = (min, max) => fc.integer({ min, max });
export const rowOf = (values) => fc.array(values, { minLength: 1, maxLength: 8, size: 'max' });

/** What every game on a row is tried on. Small values make ties, and large ones pass 32 bits. */
export const onRows = {
  inputs: fc.record({ nums: fc.oneof(rowOf(between(0, 2)), rowOf(between(-50, 50))) }),
  edgeCases: [[4], [-3, 0, 7, -8], [5, 5], Array(6).fill(2e9), [2e9, -2e9, 2e9, 7]].map((nums) => ({
    nums,
  })),
};

export const ones = (length) => ({ nums: new Int8Array(length).fill(1) });

/** The call takes the limit, and refuses one more. */
export function holdsUpTo(limit, call, code, message = /./) {
  call(limit);
  assert.throws(() => call(limit + 1), { name: 'InputError', code, message });
}
