// Each game as its judge words it, on plain arrays, and a brute force that shares nothing with the
// engine. A position is `{ state, moves() }`, and a move `{ move, gain, next }`.
import fc from 'fast-check';
import { loadCore } from '../../wasm/internal.js';
import { sum } from '../solver/support.js';

export const core = await loadCore();
export const { solver } = core;

export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

const over = { moves: () => [] };

function atEnds(nums, gainOf, i = 0) {
  const rests = nums.length > 1 ? [nums.slice(1), nums.slice(0, -1)] : [[]];
  const option = (rest, move) => ({
    move,
    gain: gainOf(nums, rest),
    next: rest.length > 0 ? atEnds(rest, gainOf, i + 1 - move) : over,
  });
  return { state: { i, j: i + nums.length - 1 }, moves: () => rests.map(option) };
}

function stoneGameII(piles, i = 0, m = 1) {
  if (piles.length === 0) return over;
  const option = (x) => ({
    move: x,
    gain: sum(piles.slice(0, x)),
    next: stoneGameII(piles.slice(x), i + x, Math.max(m, x)),
  });
  return { state: { i, m }, moves: () => range(1, Math.min(2 * m, piles.length)).map(option) };
}

function stoneGameIII(values, i = 0) {
  const option = (x) => ({
    move: x,
    gain: sum(values.slice(0, x)),
    next: stoneGameIII(values.slice(x), i + x),
  });
  return { state: { i }, moves: () => range(1, Math.min(3, values.length)).map(option) };
}

function nim(stones, take) {
  const amounts = range(1, stones).filter((amount) => take.includes(amount));
  const option = (move) => ({ move, gain: 0, next: nim(stones - move, take) });
  return { state: { stones }, stuck: -1, moves: () => amounts.map(option) };
}

function canIWin(max, target, used = []) {
  const state = { mask: sum(used.map((number) => 2 ** (number - 1))), left: target - sum(used) };
  if (target <= 0) return { ...over, state, stuck: 1 };
  if (target > sum(range(1, max))) return { ...over, state, stuck: -1 };
  const option = (move) =>
    move >= state.left
      ? { move, gain: 1, next: over }
      : { move, gain: 0, next: canIWin(max, target, [...used, move]) };
  const unused = range(1, max).filter((number) => !used.includes(number));
  return { state, moves: () => unused.map(option) };
}

const between = (min, max) => fc.integer({ min, max });
const rowOf = (values) => fc.array(values, { minLength: 1, maxLength: 8, size: 'max' });
const rows = fc.record({ nums: fc.oneof(rowOf(between(0, 2)), rowOf(between(-50, 50))) });

export const references = {
  coins: { inputs: rows, start: ({ nums }) => atEnds(nums, (all, rest) => sum(all) - sum(rest)) },
  'stone-game-ii': { inputs: rows, start: ({ nums }) => stoneGameII(nums) },
  'stone-game-iii': { inputs: rows, start: ({ nums }) => stoneGameIII(nums) },
  'stone-game-vii': { inputs: rows, start: ({ nums }) => atEnds(nums, (_, rest) => sum(rest)) },
  nim: {
    inputs: fc.record({ stones: between(0, 11), take: rowOf(between(1, 9)) }),
    start: ({ stones, take }) => nim(stones, take),
  },
  'can-i-win': {
    inputs: fc.record({ max: between(1, 6), target: between(-1, 23) }),
    start: ({ max, target }) => canIWin(max, target),
  },
};

/** The mover's final lead, by minimax over every game: the mover raises it, the other lowers it. */
export function leadAt(position, sign = 1) {
  const leads = position.moves().map(({ gain, next }) => sign * gain + leadAt(next, -sign));
  if (leads.length === 0) return sign * (position.stuck ?? 0) + 0;
  return (sign > 0 ? Math.max : Math.min)(...leads) + 0;
}
