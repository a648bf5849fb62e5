// A Grid lays the states of a game out in lines and columns.
import type { Parts, SolvedGame, State } from '../../wasm/internal.js';
import { plain } from '../words/format.js';
import type { Notation } from '../words/notation.js';
import type { Place } from './picture.js';
import type { Towers } from './towers.js';

export interface Grid {
  readonly columns: number;
  readonly lines: number;
  /** Whether each line starts at the diagonal. */
  readonly isTriangle?: boolean;
  /** The letters with which indices are written, as in `i=2`. An axis without one has no labels. */
  readonly letters?: { readonly lines?: string; readonly columns: string };
  /** The number that is written before the first line, if the lines are not places in the row. */
  readonly firstLine?: number;
  /** For a grid of one line: what stands over its cells, where there is room. */
  readonly towers?: Towers;
  /** The table need not have this state. A grid without it holds the states in the order of their ids. */
  partsAt?(place: Place): Parts;
  placeOf(state: State): Place;
}

/** It serves any game: the states in the order in which they are filled, wrapped as a text is. */
export function wrappedGrid({ size }: SolvedGame): Grid {
  const columns = Math.ceil(Math.sqrt(size));
  return {
    columns,
    lines: Math.ceil(size / columns),
    placeOf: ({ id }) => ({ line: Math.floor(id / columns), column: id % columns }),
  };
}

/** A place that holds no state gets −1. */
export function idsAt(grid: Grid, solved: SolvedGame, places: readonly Place[]): ArrayLike<number> {
  if (grid.partsAt) return solved.idsOf(places.map(grid.partsAt.bind(grid)));
  return places
    .map(({ line, column }) => line * grid.columns + column)
    .map((id) => (id < solved.size ? id : -1));
}

/** The label of a line, such as `i=2`. */
export function lineText(
  { letters, firstLine }: Grid,
  line: number,
  { base }: Notation,
  isNamed = true,
): string {
  return (isNamed && letters?.lines ? `${letters.lines}=` : '') + plain((firstLine ?? base) + line);
}
