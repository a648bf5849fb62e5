import type { Worked } from '../../../wasm/internal.js';
import { gameOf } from '../../dp/game.js';
import { range } from '../../drawing/box.js';
import type { RowScene } from '../../drawing/row-strip.js';
import { miniCells } from '../../drawing/thumbnail.js';
import { leetCode } from '../../views/game.js';
import { plain } from '../../words/format.js';
import { lesson } from './lesson/parts.js';
import { recipe } from './recipe.js';
import { patternOf, tellPattern } from './pattern.js';
import { drawPiles } from './picture.js';
import type { Pile, Words } from './types.js';

const usual = [1, 2, 3];
/** A larger pile is one coin with its count. */
const mostLaidOut = 100;
/** More amounts than this are told only by the stones that can be tapped. */
const mostListed = 12;

export const nim = gameOf({
  id: 'nim',
  ...leetCode(292, 'Nim Game'),
  thumbnail: miniCells(['-+++-+']),
  example: { stones: 10, take: usual },
  examples: {
    lost: { stones: 12, take: usual },
    other: { stones: 16, take: [1, 3, 4] },
    late: { stones: 24, take: [2, 4, 7] },
    huge: { stones: 2 ** 31 - 1, take: usual },
  },
  axes: ['stones'],
  places: [],
  rule: 'dp[n] = any(not dp[n − x])',
  sketch: {
    state: 'n',
    isOver: 'n < min(take)',
    whenOver: '-1',
    gain: '0',
    next: 'n - x',
    moves: 'x in take if x <= n',
  },
  ruleInputs: ['take'],
  keepsPieces: false,
  lesson,
  recipe,

  portray({ stones: all, take }: Pile & { take: readonly number[] }, analysis) {
    const pattern = patternOf(analysis, take);
    const laidOut = all <= mostLaidOut;
    const nums = laidOut ? range(1, all) : [];
    // A stone shows how many go if it is the last one taken.
    const row = (pile: Pile): RowScene => {
      const { stones } = pile;
      if (!laidOut || all === 0) return { nums: [stones], unnumbered: true };
      const amounts = analysis.worked(pile).options.map(({ move }) => move);
      const faceOf = (index: number): string =>
        amounts.includes(stones - index) ? plain(stones - index) : '';
      return { nums, faceOf, isGone: (index) => index >= stones, unnumbered: true };
    };

    return {
      pieceCount: all,
      row,
      takenBy: ({ stones }: Pile, amount) =>
        laidOut ? range(stones - amount, stones - 1).reverse() : [],
      position: ({ stones }: Pile, { own }: Words) => own.pile(stones),
      taken: (_, amount, { own }: Words) => own.stones(amount),
      captions: ({ stones }: Pile) => [`n=${plain(stones)}`, plain(stones)],
      reminder: ({ stones }: Pile, { own }: Words) =>
        take.length <= mostListed ? own.standing(stones, take) : '',
      remark({ base, state }: Worked, words: Words) {
        if (base) return words.own.base;
        return pattern && (state as Pile).stones >= pattern.seenAt
          ? tellPattern(pattern, words)
          : undefined;
      },
      afterword: (words: Words) => pattern && tellPattern(pattern, words),
      draw: (moment, viewport) => drawPiles(all, pattern, moment, viewport),
    };
  },
});
