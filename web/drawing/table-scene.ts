// What a game's picture is told about one step. The picture only decides where things lie.
import type { Parts, SolvedGame, State } from '../../wasm/internal.js';
import type { Words } from '../words/words.js';
import type { Box } from './box.js';
import type { Token } from './miniature.js';
import type { CellStyle, DrawnCell, Flight } from './picture.js';
import type { RowScene } from './row-strip.js';
import type { Layout } from './table-geometry.js';

/** A move that is being weighed or has been made. */
export interface Link {
  readonly to: State;
  readonly text: string;
  readonly kind: string;
  readonly isPlayed?: boolean;
}

/** What a step adds to the plain table. */
export interface Emphasis {
  readonly row: RowScene;
  /** The states that must be in view. The first is the one that is spoken of. */
  readonly focus: readonly [State, ...State[]];
  /**
   * Where the run stands, while a reader looks at another cell. A picture that shows only a part of
   * the table shows the part around it.
   */
  readonly anchor?: State;
  /** The states that a game has come through. */
  readonly path?: readonly State[];
  readonly flights: readonly Flight[];
  styleOf(state: State): CellStyle;
  linksFrom(state: State): readonly Link[];
}

export type StateCell<Own extends Parts = Parts> = DrawnCell & { readonly state: State<Own> };

export interface TableScene extends Emphasis {
  readonly solved: SolvedGame;
  readonly words: Words;
  /** About the largest absolute value that a cell holds. */
  readonly magnitude: number;
  readonly layout: Layout;
  /** Whether every cell must be drawn, since any may have to be picked. */
  readonly isWhole?: boolean;
  /** On paper, where no sentence says which index is which. */
  readonly namesAxes?: boolean;
  readonly miniatureOf: ((state: State) => Token[]) | undefined;
  /** The cells of these ids, of which any that is −1 is passed over. */
  cellsOf<Own extends Parts>(
    ids: ArrayLike<number>,
    boxOf: (state: State<Own>) => Box,
  ): StateCell<Own>[];
}
