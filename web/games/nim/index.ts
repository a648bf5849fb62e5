import type { Worked } from '../../../wasm/internal.js';
import { miniCells } from '../../drawing/thumbnail.js';
import { leetCode, type Game } from '../../model/game.js';
import { plain } from '../../words/format.js';
import { pileSkin, stonesIn } from '../piles.js';
import { lesson } from './lesson.js';
import { patternOf, tellPattern, type Words } from './pattern.js';
import { drawPiles, type Pile } from './picture.js';
import cpp from './listings/cpp.txt';
import java from './listings/java.txt';
import js from './listings/js.txt';
import python from './listings/python.txt';

const usual = [1, 2, 3];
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
    return {
      pieceCount: all,
      row: (pile) => ({ numbers: [stonesIn(pile)], look: 'stone', unnumbered: true }),
      ...(all > 0 && all <= mostLaidOut && pileSkin(all, solved)),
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
