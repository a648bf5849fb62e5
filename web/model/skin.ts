// A Skin says how one input of a game is told and drawn.
import type { Ending, SolvedGame, State, Worked } from '../../wasm/internal.js';
import type { HeapRow } from '../drawing/bundles-picture.js';
import { wrappedGrid, type Grid } from '../drawing/grid.js';
import type { Token } from '../drawing/miniature.js';
import type { Picture, Viewport } from '../drawing/picture.js';
import type { RowScene } from '../drawing/row-strip.js';
import type { TableScene } from '../drawing/table-scene.js';
import { plain } from '../words/format.js';
import type { Notation } from '../words/notation.js';
import type { Words } from '../words/words.js';

export type Side = 'left' | 'right';

/** How a method writes the value of a state, such as `dp[2][1]`, given the texts of its parts. */
export type Naming = (parts: readonly string[]) => string;

/** `result = max(gain − rest, …)`; or `result = gain`, where there is no choice. */
export interface Equation {
  readonly result: Quantity;
  readonly options: readonly { readonly gain: Quantity; readonly rest?: Quantity }[];
}

/** `about` holds the marks of the things that it stands for, parted by spaces. */
export interface Quantity {
  readonly text: string;
  readonly about: string;
}

/** How the parts of a state are shown as heaps of stones. */
export interface HeapsSkin {
  /** No part of any state is worth a larger heap. */
  readonly largest: number;
  /** Whether its pieces are those very stones. */
  readonly isLiteral: boolean;
  /** One for each heap that the core gives. */
  rowsOf(state: State): Pick<HeapRow, 'name' | 'firstPiece'>[];
}

export interface Skin {
  /** How many pieces lie on the board at the start. */
  readonly pieceCount: number;
  /** Whether a player collects the pieces of a move. Otherwise a tray shows what each move counted. */
  readonly keepsPieces: boolean;
  /** The pieces in a state. */
  row(state: State): RowScene;
  /** The same for a cell or a card, if the pieces are few. */
  readonly miniatureOf?: ((state: State) => Token[]) | undefined;
  /** What stands beside them in a game. `lastMove` is given if one has led out of the table from this state. */
  counterOf?(state: State, lastMove?: number): RowScene['counter'];
  /** The places in the row of what a move takes. A tap on the last of them makes the move. */
  takenBy(state: State, move: number): number[];
  /** The number that stands for a move on an arrow. */
  numberOf(state: State, move: number): number;
  /** What stands for it where that is no number. */
  labelOf?(state: State, move: number): string;
  /** Whether `taken` is a move's whole name. Its moves are then buttons, and never taps on pieces. */
  readonly hasNamedMoves?: boolean;
  /** The end of the row at which a move is made, in a game that is played at both. */
  sideOf?(move: number): Side;
  /** Whether a game can still come to a state. Those that it cannot are dimmed. */
  canReach?(from: State, to: State): boolean;

  /** A state inside a sentence, as in "On a pile of 4, whoever moves loses." */
  position(state: State, words: Words): string;
  /** What a move takes, as in "Player 1 takes 2 coins." */
  taken(state: State, move: number, words: Words): string;
  /** The same in fewer words, for where the picture tells the rest. */
  takenBriefly?(state: State, move: number, words: Words): string;
  /** Ever shorter names of a state, to go under its value. */
  captions(state: State, notation: Notation): string[];
  /** What there is to learn from one state. A base case needs it, to say why it has its value. */
  remark?(worked: Worked, words: Words): string | undefined;
  /** What a player has to know of a state that the pieces do not show. */
  reminder?(state: State, words: Words): string;
  /** What there is to learn from the whole. `ending` is that of a game that has just been played. */
  afterword?(words: Words, ending?: Ending): string | undefined;
  /** A state's recurrence in symbols, in indices and in values. */
  recurrence?(worked: Worked, naming: Naming, notation: Notation): Equation[];

  /** The names of the parts that name a cell, if those depend on the input. */
  readonly axes?: readonly string[];
  /** For states that are not made of numbers, and whose cells therefore go by their ids: how their parts are written. */
  readonly partsOf?: ((state: State) => string[]) | undefined;
  /** The state that someone means by a name that is no cell's. */
  stateNamed?(name: string): State | undefined;
  /** What a listing calls a state whose parts have no names. */
  variablesOf?(state: State): Readonly<Record<string, string>>;
  /** For the method `formula`. */
  readonly heaps?: HeapsSkin;

  /** Where its states lie in the table. */
  readonly grid: Grid;
  /** Draws the table, if it is not that grid. */
  draw?(scene: TableScene, viewport: Viewport): Picture;
}

/** It has no pieces, and calls states and moves by their numbers. */
export function plainSkin(solved: SolvedGame): Skin {
  const position = ({ parts }: State): string => `(${parts.map(plain).join(', ')})`;
  return {
    pieceCount: 0,
    keepsPieces: false,
    row: () => ({ numbers: [] }),
    takenBy: () => [],
    numberOf: (_, move) => move,
    position,
    taken: (_, move) => plain(move),
    captions: (state) => [position(state)],
    grid: wrappedGrid(solved),
  };
}
