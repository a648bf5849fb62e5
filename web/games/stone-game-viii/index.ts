import type { State, Worked } from '../../../wasm/internal.js';
import { range } from '../../drawing/box.js';
import { miniCoins } from '../../drawing/thumbnail.js';
import { leetCode, type Game } from '../../model/game.js';
import { quoted, signed } from '../../words/format.js';
import type { Words as Shared } from '../../words/words.js';
import { rows, towersOf, type Row } from '../rows.js';
import { lesson } from './lesson.js';
import cpp from './listings/cpp.txt';
import java from './listings/java.txt';
import js from './listings/js.txt';
import python from './listings/python.txt';
import type { elementWords } from './words/en.js';

type Words = Shared & typeof elementWords;
type Merged = State<readonly [i: number]>;

const patient = [2, -3, 4, -6, 5, -4];

export const stoneGameVIII: Game = {
  id: 'stone-game-viii',
  ...leetCode(1872, 'Stone Game VIII'),
  thumbnail: miniCoins([true, true, true, false]),
  example: { nums: patient },
  examples: rows({
    patient,
    judged: [-1, 2, -3, 4, -5],
    all: [7, -6, 5, 10, 5, -2, -6],
    forced: [-10, -12],
  }),
  axes: ['i'],
  places: ['i'],
  rule: 'dp[i] = max(gain − dp[i + x − 1])',
  sketch: {
    input: 'nums',
    start: '0',
    state: 'i',
    isOver: 'i == len(nums) - 1',
    whenOver: '0',
    gain: 'sum(nums[: j + 1])',
    next: 'j',
    moves: 'j in range(i + 1, len(nums))',
  },
  longestDrawn: 1000,
  lesson,
  listings: { js, python, cpp, java },
  stepsOnTheWay: ['memo'],

  skin({ nums }: Row, solved) {
    // The first stone bears what the move that made it has gained.
    let gains: number[] | undefined;
    const stonesIn = ({ parts: [i = 0] }: State): number[] => {
      gains ??= solved.worked(solved.start).options.map(({ gain }) => gain);
      return nums.with(i, gains[i - 1] ?? nums[0] ?? 0);
    };
    return {
      pieceCount: nums.length,
      row: (state: Merged) => ({
        numbers: stonesIn(state),
        lit: { i: state.parts[0], j: nums.length - 1 },
        isGone: (index) => index < state.parts[0],
      }),
      takenBy: ({ parts: [i] }: Merged, count) => range(i, i + count - 1),
      position: (state: Merged) =>
        quoted(stonesIn(state), { i: state.parts[0], j: nums.length - 1 }, 19),
      taken: (_, count, { own }: Words) => own.stones(count),
      captions: ({ parts: [i] }: Merged, { index }) => [`i=${index(i)}`],
      remark({ isBase, options: [added, other] }: Worked, { own }: Words) {
        if (isBase) return own.base;
        return added && other && own.running(signed(added.value), signed(added.rest));
      },
      grid: {
        columns: nums.length,
        lines: 1,
        letters: { columns: 'i' },
        towers: { ...towersOf(nums.length, stonesIn), merges: true },
        partsAt: ({ column }) => [column],
        placeOf: ({ parts: [column] }: Merged) => ({ line: 0, column }),
      },
    };
  },
};
