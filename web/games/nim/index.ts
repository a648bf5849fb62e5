import type { Worked } from '../../../wasm/internal.js';
import { range } from '../../drawing/box.js';
import { mostTokens } from '../../drawing/miniature.js';
import { miniCells } from '../../drawing/thumbnail.js';
import { leetCode, type Game } from '../../model/game.js';
import { plain } from '../../words/format.js';
import { lesson } from './lesson.js';
import { patternOf, tellPattern, type Words } from './pattern.js';
import { drawPiles, stonesIn, type Pile } from './picture.js';
import cpp from './listings/cpp.txt';
import java from './listings/java.txt';
import js from './listings/js.txt';
import python from './listings/python.txt';

const usual = [1, 2, 3];
const asStones = { look: 'stone', unnumbered: true } as const;
/** A larger pile is one stone with its count. */
const mostLaidOut = 100;
/** More amounts than this are told only by the stones that can be tapped. */
const mostListed = 12;

export const nim: Game = {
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
  rule: 'dp[n] = any(not dp[n − x])',
  sketch: {
    input: 'stones, take',
    start: 'stones',
    state: 'n',
    isOver: 'n < min(take)',
    whenOver: '-1',
    gain: '0',
    next: 'n - x',
    moves: 'x in take if x <= n',
  },
  ruleInputs: ['take'],
  lesson,
  listings: { js, python, cpp, java },
  stepsOnTheWay: ['memo'],

  skin(
    { stones: all, take }: { readonly stones: number; readonly take: readonly number[] },
    solved,
  ) {
    const pattern = patternOf(solved);
    const laidOut = all <= mostLaidOut;
    const numbers = laidOut ? range(1, all) : [];
    return {
      pieceCount: all,
      // A stone shows how many go if it is the last one taken.
      row(pile: Pile) {
        const stones = stonesIn(pile);
        if (!laidOut || all === 0) return { numbers: [stones], ...asStones };
        const amounts = solved.worked(pile).options.map(({ move }) => move);
        const faceOf = (index: number): string =>
          amounts.includes(stones - index) ? plain(stones - index) : '';
        return { numbers, faceOf, isGone: (index) => index >= stones, ...asStones };
      },
      miniatureOf:
        all > mostTokens ? undefined : (pile) => range(1, stonesIn(pile)).map(() => ({})),
      takenBy: (pile: Pile, amount) =>
        laidOut ? range(stonesIn(pile) - amount, stonesIn(pile) - 1).reverse() : [],
      position: (pile: Pile, { own }: Words) => own.pile(stonesIn(pile)),
      taken: (_, amount, { own }: Words) => own.stones(amount),
      captions: (pile: Pile) => [`n=${plain(stonesIn(pile))}`, plain(stonesIn(pile))],
      reminder: (pile: Pile, { own }: Words) =>
        take.length <= mostListed ? own.standing(stonesIn(pile), take) : '',
      remark({ isBase, state }: Worked<Pile['parts']>, words: Words) {
        if (isBase) return words.own.base;
        return pattern && stonesIn(state) >= pattern.seenAt
          ? tellPattern(pattern, words)
          : undefined;
      },
      afterword: (words: Words) => pattern && tellPattern(pattern, words),
      draw: (scene, viewport) => drawPiles(all, pattern, scene, viewport),
    };
  },
};
