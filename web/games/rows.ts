// What games on a row of coins have in common.
import type { SolvedGame, State } from '../../wasm/internal.js';
import { range } from '../drawing/box.js';
import type { Towers } from '../drawing/towers.js';
import type { Skin } from '../model/skin.js';
import type { Offers } from '../settings/offers.js';
import { plain, quoted, stretch, type Stretch } from '../words/format.js';
import type { Notation } from '../words/notation.js';

export type Row = Readonly<{ nums: readonly number[] }>;

/** Examples by their names. */
export function rows(examples: Record<string, readonly number[]>): Record<string, Row> {
  return Object.fromEntries(Object.entries(examples).map(([name, nums]) => [name, { nums }]));
}

/** For a game whose moves take so many coins from the left. A state's first part is the first coin that remains. */
export function fromLeftSkin(
  { nums }: Row,
  solved: SolvedGame,
): Pick<Skin, 'pieceCount' | 'keepsPieces' | 'row' | 'takenBy' | 'taken'> {
  return {
    pieceCount: nums.length,
    keepsPieces: true,
    // The coins that are within reach are lit.
    row(state) {
      const [[i = 0], { length: reach }] = [state.parts, solved.worked(state).options];
      return {
        numbers: nums,
        lit: reach > 0 ? { i, j: i + reach - 1 } : undefined,
        isGone: (index) => index < i,
      };
    },
    takenBy: ({ parts: [i = 0] }, count) => range(i, i + count - 1),
    taken: (_, count, { moves }) => moves.coins(count),
  };
}

/** For a game whose state is the place of the first coin that remains. `rowIn` gives the whole row. */
export function towersOf(length: number, rowIn: (state: State) => readonly number[]): Towers {
  return {
    tallest: length,
    heightOf: ({ parts: [i = 0] }) => length - i,
    facesOf: (state) => rowIn(state).slice(state.parts[0]).map(plain),
  };
}

/** A stretch of the row, by its two ends. */
export type Ends = State<readonly [i: number, j: number]>;

export const stretchOf = ({ parts: [i, j] }: Ends): Stretch => ({ i, j });

/** The numbers that a stretch holds: all, or the two ends, or only their places. */
export function stretchCaptions(
  nums: readonly number[],
  ends: Stretch,
  { index }: Notation,
): string[] {
  return [
    stretch(nums, ends, 16),
    stretch(nums, ends, 3).replace(' … ', '…'),
    `(${index(ends.i)},${index(ends.j)})`,
  ];
}

/** For a game whose move 0 takes the left end, and whose move 1 takes the right. */
export function bothEndsSkin({ nums }: Row): Omit<Skin, 'keepsPieces' | 'taken'> {
  const placeOf = ({ parts }: State, move: number): number => parts[move] ?? 0;
  return {
    pieceCount: nums.length,
    row: (ends: Ends) => ({ numbers: nums, lit: stretchOf(ends) }),
    takenBy: (ends, move) => [placeOf(ends, move)],
    numberOf: (ends, move) => nums[placeOf(ends, move)] ?? 0,
    sideOf: (move) => (move === 0 ? 'left' : 'right'),
    canReach: ({ parts: [i, j] }: Ends, { parts: [first, last] }: Ends) => i <= first && last <= j,
    position: (ends: Ends) => quoted(nums, stretchOf(ends)),
    captions: (ends: Ends, notation) => stretchCaptions(nums, stretchOf(ends), notation),
    grid: {
      columns: nums.length,
      lines: nums.length,
      isTriangle: true,
      letters: { lines: 'i', columns: 'j' },
      partsAt: ({ line, column }) => [line, column],
      placeOf: ({ parts: [line, column] }: Ends) => ({ line, column }),
    },
  };
}

/** What the picture of such a game can do. */
export const bothEndsOffers: Partial<Offers> = {
  layout: ['grid', 'pyramid'],
  heat: ['lead', 'end'],
};
