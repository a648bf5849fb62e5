import type { State, Worked } from '../../../wasm/internal.js';
import type { Axis } from '../../drawing/axis.js';
import { range } from '../../drawing/box.js';
import { drawLattice } from '../../drawing/lattice-picture.js';
import { drawLayers } from '../../drawing/layers-picture.js';
import { mostInLine } from '../../drawing/miniature.js';
import { drawStrip } from '../../drawing/strip-picture.js';
import { miniHeaps } from '../../drawing/thumbnail.js';
import { leetCode, type Game } from '../../model/game.js';
import type { Skin } from '../../model/skin.js';
import { formulaOffers } from '../../settings/offers.js';
import { plain, stretch } from '../../words/format.js';
import type { Words as Shared } from '../../words/words.js';
import { lesson } from './lesson.js';
import cpp from './listings/cpp.txt';
import java from './listings/java.txt';
import js from './listings/js.txt';
import python from './listings/python.txt';
import type { elementWords } from './words/en.js';

type Words = Shared & typeof elementWords;

const sum = (numbers: readonly number[]): number => numbers.reduce((all, one) => all + one, 0);

const captions = ({ parts }: State): string[] => [
  stretch(parts, undefined, 18),
  stretch(parts, undefined, 8),
];

function pictureFor(heaps: readonly number[]): Required<Skin>['draw'] {
  const [first, second] = heaps.map((heap, part): Axis => ({
    part,
    name: `h${plain(part + 1)}`,
    values: range(0, heap),
  }));
  // Stones over the columns would be read as their labels.
  const common = { hasPieces: false, isAligned: false };
  if (!first || heaps.length > 2) {
    const layers = {
      layerOf: ({ parts }: State) => sum(parts),
      hasPieces: true,
      captions,
      noteOf: (state: State) => captions(state)[0] ?? '',
    };
    return (scene, viewport) => drawLayers(layers, scene, viewport);
  }
  if (!second)
    return (scene, viewport) => drawStrip({ axis: first, above: 'towers' }, scene, viewport);
  return (scene, viewport) =>
    drawLattice({ ...common, lines: first, columns: second, captions: () => [] }, scene, viewport);
}

export const nimHeaps: Game = {
  id: 'nim-heaps',
  ...leetCode(1908, 'Game of Nim'),
  title: 'Nim with heaps',
  thumbnail: miniHeaps([2, 3, 1]),
  example: { heaps: [1, 2, 4] },
  examples: {
    classic: { heaps: [3, 4, 5] },
    two: { heaps: [4, 6] },
    lost: { heaps: [1, 3, 5, 7] },
    huge: { heaps: [21, 34, 55, 89, 144] },
  },
  axes: [],
  rule: 'dp[heaps] = any(not dp[next])',
  offers: formulaOffers,
  sketch: {
    input: 'start',
    start: 'tuple(start)',
    state: 'heaps',
    isOver: 'not any(heaps)',
    whenOver: '-1',
    gain: '0',
    next: '(*heaps[:h], left, *heaps[h + 1 :])',
    moves: 'h, heap in enumerate(heaps) for left in range(heap)',
  },
  lesson,
  listings: { js, python, cpp, java },

  skin({ heaps }: { readonly heaps: readonly number[] }) {
    /** The place of each heap's first stone. */
    const firsts = heaps.map((_, heap) => sum(heaps.slice(0, heap)));
    const heapAt = (place: number): number => firsts.findLastIndex((first) => first <= place);
    /** The place after the last stone that is left in the heap of a place. */
    const endAt = ({ parts }: State, place: number): number =>
      (firsts[heapAt(place)] ?? 0) + (parts[heapAt(place)] ?? 0);
    const countOf = (move: number): number => move - (firsts[heapAt(move - 1)] ?? 0);
    const numbers = range(1, sum(heaps)).map(countOf);

    return {
      pieceCount: numbers.length,
      axes: heaps.map((_, heap) => `h${plain(heap + 1)}`),
      // A stone shows how many go if it is the last one taken.
      row: (state) => ({
        numbers,
        label: '0',
        look: 'stone',
        breaks: firsts.filter((first) => first > 0),
        faceOf: (place) => (place < endAt(state, place) ? plain(endAt(state, place) - place) : ''),
        isGone: (place) => place >= endAt(state, place),
        unnumbered: true,
      }),
      miniatureOf:
        numbers.length > mostInLine
          ? undefined
          : (state) =>
              numbers.map((_, place) => ({
                kind: place < endAt(state, place) ? undefined : 'gone',
                startsHeap: place > 0 && firsts.includes(place),
              })),
      takenBy: (state, move) =>
        range(1, countOf(move)).map((back) => endAt(state, move - 1) - back),
      numberOf: (_, move) => countOf(move),
      position: ({ parts }, { own }: Words) => own.heaps(`[${stretch(parts)}]`),
      taken({ parts }, move, { own }: Words) {
        const heap = heapAt(move - 1);
        const taken = own.from(countOf(move), parts[heap] ?? 0);
        return parts.filter((other) => other === parts[heap]).length > 1
          ? own.numbered(taken, heap + 1)
          : taken;
      },
      captions,
      variablesOf: ({ parts }) => ({ heaps: `[${parts.join(', ')}]` }),
      remark: ({ isBase }: Worked, { own }: Words) => (isBase ? own.base : undefined),
      heaps: {
        largest: Math.max(...heaps),
        isLiteral: true,
        rowsOf: ({ parts }) =>
          parts.map((heap, at) => ({ name: plain(heap), firstPiece: firsts[at] ?? 0 })),
      },
      draw: pictureFor(heaps),
    };
  },
};
