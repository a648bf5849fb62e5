import type { State, Worked } from '../../../wasm/internal.js';
import { range } from '../../drawing/box.js';
import { drawStrip } from '../../drawing/strip-picture.js';
import { miniCells } from '../../drawing/thumbnail.js';
import { leetCode, type Game } from '../../model/game.js';
import { plain } from '../../words/format.js';
import type { Words as Shared } from '../../words/words.js';
import { pileSkin, written } from '../piles.js';
import { lesson } from './lesson.js';
import cpp from './listings/cpp.txt';
import java from './listings/java.txt';
import js from './listings/js.txt';
import python from './listings/python.txt';
import type { elementWords } from './words/en.js';

type Words = Shared & typeof elementWords;
type Remainder = State<readonly [n: number]>;

/** The pattern is told only once a reader has had the chance to see it. */
const patternSeenAt = 10;
/** A larger number is written, and its moves are buttons. */
const mostLaidOut = 20;

export const divisorGame: Game = {
  id: 'divisor-game',
  ...leetCode(1025, 'Divisor Game'),
  thumbnail: miniCells(['-+-+-+']),
  example: { n: 10 },
  examples: { odd: { n: 15 }, rich: { n: 36 }, judged: { n: 1000 } },
  axes: ['n'],
  rule: 'dp[n] = any(not dp[n − x])',
  sketch: {
    input: 'start',
    start: 'start',
    state: 'n',
    isOver: 'n == 1',
    whenOver: '-1',
    gain: '0',
    next: 'n - x',
    moves: 'x in range(1, n) if n % x == 0',
  },
  lesson,
  listings: { js, python, cpp, java },
  stepsOnTheWay: ['memo'],

  skin({ n: start }: { readonly n: number }, solved) {
    const strip = {
      axis: { part: 0, name: 'n', values: range(1, start) },
      above: 'towers',
    } as const;
    return {
      ...(start <= mostLaidOut
        ? pileSkin(start, solved)
        : { hasNamedMoves: true, row: (state) => ({ numbers: [], label: written(state) }) }),
      position: ({ parts: [n] }: Remainder, { own }: Words) => own.number(n),
      captions: ({ parts: [n] }: Remainder) => [`n=${plain(n)}`, plain(n)],
      remark: ({ isBase }: Worked, { own }: Words) => (isBase ? own.base : undefined),
      afterword: ({ own }: Words) => (start >= patternSeenAt ? own.proof : undefined),
      draw: (scene, viewport) => drawStrip(strip, scene, viewport),
    };
  },
};
