import type { State, Worked } from '../../../wasm/internal.js';
import { range } from '../../drawing/box.js';
import { miniCoins } from '../../drawing/thumbnail.js';
import { leetCode, type Game } from '../../model/game.js';
import { plain, quoted } from '../../words/format.js';
import type { Words as Shared } from '../../words/words.js';
import { fromLeftSkin, rows, type Row } from '../rows.js';
import { lesson } from './lesson.js';
import cpp from './listings/cpp.txt';
import java from './listings/java.txt';
import js from './listings/js.txt';
import python from './listings/python.txt';
import type { elementWords } from './words/en.js';

type Words = Shared & typeof elementWords;
type Rest = State<readonly [i: number, m: number]>;

const judged = [2, 7, 9, 4, 4];

export const stoneGameII: Game = {
  id: 'stone-game-ii',
  ...leetCode(1140, 'Stone Game II'),
  thumbnail: miniCoins([true, true, false, false]),
  example: { nums: judged },
  examples: rows({
    judged,
    modest: [9, 6, 4, 5, 8, 2],
    prize: [1, 2, 3, 4, 5, 100],
    long: [3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8],
  }),
  axes: ['i', 'm'],
  places: ['i'],
  rule: 'dp[i][m] = max(gain − dp[i + x][max(m, x)])',
  ruleOfTotals: 'dp[i][m] = max(sum(i) − dp[i + x][max(m, x)])',
  sketch: {
    input: 'nums',
    start: '0, 1',
    state: 'i, m',
    isOver: 'i == len(nums)',
    whenOver: '0',
    gain: 'sum(nums[i : i + x])',
    next: 'i + x, max(m, x)',
    moves: 'x in range(1, 2 * m + 1) if i + x <= len(nums)',
  },
  lesson,
  listings: { js, python, cpp, java },

  skin({ nums }: Row, solved) {
    const last = nums.length - 1;
    const reach = (rest: Rest, { own }: Words): string => {
      const [m, most] = [rest.parts[1], solved.worked(rest).options.length];
      return most < 2 * m ? own.allThatRemain(m) : own.reach(m, most);
    };
    const fromLeft = fromLeftSkin({ nums }, solved);
    return {
      ...fromLeft,
      row: (rest: Rest) => ({ ...fromLeft.row(rest), bracket: `M = ${plain(rest.parts[1])}` }),
      position: ({ parts: [i, m] }: Rest, { own }: Words) =>
        own.position(quoted(nums, { i, j: last }, 19), m),
      captions: ({ parts: [i, m] }: Rest, { index }) => [
        `i=${index(i)} M=${plain(m)}`,
        `(${index(i)},${plain(m)})`,
      ],
      reminder: reach,
      remark({ state, value }: Worked<Rest['parts']>, words: Words) {
        const [i, m] = state.parts;
        const narrower = solved.find([i, m - 1]);
        const other = narrower ? solved.worked(narrower).value : value;
        return other === value
          ? reach(state, words)
          : words.own.twoValues(m - 1, words.notation.value(other));
      },
      grid: {
        columns: nums.length,
        // M never shrinks, so the last coin has every M that a game can reach.
        lines: solved.idsOf(range(1, nums.length).map((m) => [last, m])).filter((id) => id >= 0)
          .length,
        firstLine: 1,
        letters: { lines: 'M', columns: 'i' },
        partsAt: ({ line, column }) => [column, line + 1],
        placeOf: ({ parts: [i, m] }: Rest) => ({ line: m - 1, column: i }),
      },
    };
  },
};
