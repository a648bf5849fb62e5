import type { State } from '../../../wasm/internal.js';
import { miniCells } from '../../drawing/thumbnail.js';
import { leetCode, type Game } from '../../model/game.js';
import { quoted } from '../../words/format.js';
import type { Words as Shared } from '../../words/words.js';
import { fromLeftSkin, rows, towersOf, type Row } from '../rows.js';
import { lesson } from './lesson.js';
import cpp from './listings/cpp.txt';
import java from './listings/java.txt';
import js from './listings/js.txt';
import python from './listings/python.txt';
import type { elementWords } from './words/en.js';

type Words = Shared & typeof elementWords;
type Rest = State<readonly [i: number]>;

const fewer = [2, 5, 3, -1, 8, -5];

export const stoneGameIII: Game = {
  id: 'stone-game-iii',
  ...leetCode(1406, 'Stone Game III'),
  thumbnail: miniCells(['#+-+']),
  example: { nums: fewer },
  examples: rows({ fewer, lost: [1, 2, 3, 7], won: [1, 2, 3, -9], tie: [1, 2, 3, 6] }),
  axes: ['i'],
  places: ['i'],
  rule: 'dp[i] = max(gain − dp[i + x])',
  ruleOfTotals: 'dp[i] = max(sum(i) − dp[i + x])',
  sketch: {
    input: 'nums',
    start: '0',
    state: 'i',
    isOver: 'i == len(nums)',
    whenOver: '0',
    gain: 'sum(nums[i : i + x])',
    next: 'i + x',
    moves: 'x in (1, 2, 3) if i + x <= len(nums)',
  },
  longestDrawn: 100_000,
  lesson,
  listings: { js, python, cpp, java },

  skin: ({ nums }: Row, solved) => ({
    ...fromLeftSkin({ nums }, solved),
    position: ({ parts: [i] }: Rest, { own }: Words) =>
      i < nums.length ? quoted(nums, { i, j: nums.length - 1 }, 19) : own.emptyRow,
    captions: ({ parts: [i] }: Rest, { index }) => [`i=${index(i)}`],
    remark({ isBase, options }, { own }: Words) {
      if (isBase) return own.base;
      return options.at(-1)?.isBest ? undefined : own.fewer;
    },
    grid: {
      columns: nums.length + 1,
      lines: 1,
      letters: { columns: 'i' },
      towers: towersOf(nums.length, () => nums),
      partsAt: ({ column }) => [column],
      placeOf: ({ parts: [column] }: Rest) => ({ line: 0, column }),
    },
  }),
};
