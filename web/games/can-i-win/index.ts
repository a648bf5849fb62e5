import type { State, Worked } from '../../../wasm/internal.js';
import { range } from '../../drawing/box.js';
import { drawLayers } from '../../drawing/layers-picture.js';
import type { Layers } from '../../drawing/layers.js';
import { miniCells } from '../../drawing/thumbnail.js';
import { leetCode, type Game } from '../../model/game.js';
import { plain } from '../../words/format.js';
import type { Words as Shared } from '../../words/words.js';
import { lesson } from './lesson.js';
import cpp from './listings/cpp.txt';
import java from './listings/java.txt';
import js from './listings/js.txt';
import python from './listings/python.txt';
import type { elementWords } from './words/en.js';

type Words = Shared & typeof elementWords;
/** The mask has a bit for each number that is used, and `left` is what the total still lacks. */
type Used = State<readonly [mask: number, left: number]>;

function numbersIn({ parts: [mask = 0] }: State): number[] {
  return range(1, 32 - Math.clz32(mask)).filter((number) => (mask >> (number - 1)) % 2 === 1);
}

export const canIWin: Game = {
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
  hasSetsAsStates: true,
  rule: 'dp[mask] = any(x >= left or not dp[mask | bit])',
  sketch: {
    input: 'most, target',
    exceptions: [
      'if target <= 0:',
      '  return 1',
      'if sum(range(most + 1)) < target:',
      '  return -1',
    ],
    start: 'frozenset()',
    state: 'used',
    isOver: 'sum(used) >= target',
    whenOver: '-1',
    gain: '0',
    next: 'used | {x}',
    moves: 'x in set(range(1, most + 1)) - used',
  },
  lesson,
  listings: { js, python, cpp, java },

  skin({ max, target }: Readonly<Record<'max' | 'target', number>>, solved) {
    const { counts = [], sum: [sum = 0] = [] } = solved.facts;
    const setOf = (used: Used, separator: string): string => `{${numbersIn(used).join(separator)}}`;
    const layersIn = ({ own }: Words): Layers => ({
      layerOf: (used) => max - numbersIn(used).length,
      headingOf: (layer) => own.count(max - layer, counts[max - layer] ?? 0),
      parentsOf: (used) =>
        numbersIn(used).flatMap(
          (number) => solved.find([(used.parts[0] ?? 0) - 2 ** (number - 1)]) ?? [],
        ),
      noteOf: ({ parts: [, left = 0] }) => own.left(left),
      hasPieces: false,
    });
    return {
      pieceCount: max,
      keepsPieces: true,
      row: (used: Used) => ({
        numbers: range(1, max),
        isGone: (index) => numbersIn(used).includes(index + 1),
        unnumbered: true,
      }),
      miniatureOf(used) {
        const members = numbersIn(used);
        return range(1, max).map((number) => ({
          text: plain(number),
          kind: members.includes(number) ? 'member' : undefined,
        }));
      },
      counterOf({ parts: [, left] }: Used, lastMove = 0) {
        const total = target - left + lastMove;
        return {
          text: `${plain(total)} / ${plain(target)}`,
          share: total < target ? total / target : 1,
        };
      },
      takenBy: (_, number) => [number - 1],
      position: (used: Used, { own }: Words) =>
        used.parts[0] === 0 ? own.whole(max, target) : own.set(setOf(used, ', ')),
      taken: (_, number, { own }: Words) => own.number(number),
      captions: (used: Used) => [setOf(used, ','), plain(used.parts[0])],
      reminder: ({ parts: [, left] }: Used, { own }: Words) => own.standing(target - left, target),
      remark({ isBase, state, value }: Worked<Used['parts']>, { own }: Words) {
        if (isBase) return value > 0 ? own.alreadyThere : own.outOfReach(sum, target);
        const [[mask, left], [one, other, third]] = [state.parts, numbersIn(state)];
        if (!one) return undefined;
        const follows = own.follows(mask, mask.toString(2).padStart(max, '0'), target - left, left);
        return other && !third ? `${own.meet(one, other)} ${follows}` : follows;
      },
      draw: (scene, viewport) => drawLayers(layersIn(scene.words as Words), scene, viewport),
    };
  },
};
