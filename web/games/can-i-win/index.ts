import type { Worked } from '../../../wasm/internal.js';
import { gameOf } from '../../dp/game.js';
import { range } from '../../drawing/box.js';
import { miniCells } from '../../drawing/thumbnail.js';
import { leetCode } from '../../views/game.js';
import { plain } from '../../words/format.js';
import { lesson } from './lesson/parts.js';
import { recipe } from './recipe.js';
import { drawSets } from './picture.js';
import { numbersIn, type Used, type Words } from './types.js';

export const canIWin = gameOf({
  id: 'can-i-win',
  ...leetCode(464, 'Can I Win'),
  thumbnail: miniCells(['#', '+-+', '-++-']),
  example: { max: 4, target: 8 },
  examples: {
    small: { max: 4, target: 6 },
    judged: { max: 10, target: 11 },
    outOfReach: { max: 3, target: 7 },
    huge: { max: 20, target: 200 },
  },
  axes: ['mask'],
  places: [],
  rule: 'dp[mask] = any(x >= left or not dp[mask | bit])',
  sketch: {
    state: 'used',
    isOver: 'sum(used) >= target',
    whenOver: '-1',
    gain: '0',
    next: 'used | {x}',
    moves: 'x in numbers - used',
  },
  mayBeUndecided: true,
  keepsPieces: true,
  lesson,
  recipe,

  portray({ max, target }: Readonly<Record<'max' | 'target', number>>, analysis) {
    const nums = range(1, max);
    const { counts = [], sum: [sum = 0] = [], nobodyWins } = analysis.facts();
    const setOf = (used: Used, separator: string): string => `{${numbersIn(used).join(separator)}}`;

    return {
      pieceCount: max,
      row: (used: Used) => ({
        nums,
        isGone: (index) => numbersIn(used).includes(index + 1),
        unnumbered: true,
      }),
      takenBy: (_, number) => [number - 1],
      position: (used: Used, { own }: Words) =>
        used.mask === 0 ? own.whole(max, target) : own.set(setOf(used, ', ')),
      taken: (_, number, { own }: Words) => own.number(number),
      captions: (used: Used) => [setOf(used, ','), plain(used.mask)],
      reminder: ({ left }: Used, { own }: Words) => own.standing(target - left, target),
      remark({ base, state, value }: Worked, { own }: Words) {
        if (base) return value > 0 ? own.alreadyThere : own.outOfReach(sum, target);
        const used = state as Used;
        const [numbers, bits] = [numbersIn(used), used.mask.toString(2).padStart(max, '0')];
        if (numbers.length === 0) return undefined;
        const follows = own.follows(used.mask, bits, target - used.left, used.left);
        return numbers.length === 2
          ? `${own.meet(numbers[0] ?? 0, numbers[1] ?? 0)} ${follows}`
          : follows;
      },
      draw: (moment, viewport) =>
        drawSets(
          { analysis, max, counts, shortfall: nobodyWins?.[0] ? { sum, target } : undefined },
          moment,
          viewport,
        ),
    };
  },
});
