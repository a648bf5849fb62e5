// Runs in the browser: each relative's `solve` against its own JavaScript listing.
import { load } from '../../dist/modules/solver.js';
import { race } from './timing.js';

const solver = await load();

const piles = (length, min, max) => ({ nums: solver.makeRow({ length, min, max, seed: 486 }) });

/** At the judge's limits, of length and of values. Fields are in the order of the arguments. */
const inputs = {
  'stone-game-ii': piles(100, 1, 1e4),
  'stone-game-iii': piles(50_000, -1000, 1000),
  'stone-game-vii': piles(1000, 1, 1000),
  // Not the judge's limit: the memo listing's stack would overflow on a much larger pile.
  nim: { stones: 2000 },
  // The memo listing was run on every target from 1 to 210, which is the sum of all the numbers.
  // On this one it took longest, and also made the most calls: 3,666,515.
  'can-i-win': { max: 20, target: 132 },
};

export function gameTimes(id, text, entry) {
  const [game, input] = [solver.game(id), inputs[id]];
  const listing = new Function(`${text}\nreturn ${entry};`)();
  const args = Object.values(input);
  const calls = { solve: () => game.solve(input).answer, listing: () => listing(...args) };
  const answers = new Set(Object.values(calls).map((call) => call()));
  if (answers.size > 1) throw new Error(`The answers of ${id} differ: ${[...answers]}`);
  return race(calls);
}

export function nimLimitTime() {
  const [nim, stones] = [solver.game('nim'), 2 ** 31 - 1];
  const solve = () => nim.solve({ stones }).answer;
  if (solve() !== (stones % 4 !== 0)) throw new Error('The answer of nim is wrong.');
  return race({ solve });
}

export function solveLargest() {
  const largest = {
    'stone-game-ii': piles(1000, 1, 1e4),
    'stone-game-iii': piles(1e6, -1000, 1000),
    'stone-game-vii': piles(5000, 1, 1000),
    // The most amounts, one of them so large that no period shows and every pile is worked out.
    nim: { stones: 1e6, take: [...Array.from({ length: 9999 }, (_, index) => index + 1), 1e6] },
    'can-i-win': { max: 20, target: 210 },
  };
  for (const [id, input] of Object.entries(largest)) solver.game(id).solve(input);
}
