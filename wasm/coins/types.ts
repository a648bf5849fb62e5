// The public types of the solver's methods for the coins.
import type { Player } from '../types.js';

export type End = 'left' | 'right';

/** The stretch `nums[i..j]`, both ends included. */
export interface Interval {
  readonly i: number;
  readonly j: number;
}

/** `dp[i][j]`: how far ahead the player about to move finishes on the interval. */
export interface Cell extends Interval {
  readonly value: number;
}

/** A cell of the diagonal, where one number remains. */
export interface BaseStep extends Cell {
  readonly kind: 'base';
}

/** A cell worked out from two others. */
export interface FillStep extends Cell {
  readonly kind: 'fill';
  /** `nums[i] - afterLeft.value` */
  readonly takeLeft: number;
  /** `nums[j] - afterRight.value` */
  readonly takeRight: number;
  readonly best: End | 'both';
  /** The cell for what remains once the left end is taken. */
  readonly afterLeft: Cell;
  /** The cell for what remains once the right end is taken. */
  readonly afterRight: Cell;
}

export type CellStep = BaseStep | FillStep;

/** Where a step of `recursion` or `memo` stands in the tree. */
export interface InTree {
  /** The call that it belongs to, counted from 0 in the order in which calls are made. */
  readonly call: number;
  readonly depth: number;
  /** How many calls have been made so far. */
  readonly calls: number;
  /** How many of those were on an interval that had been asked about before. */
  readonly repeats: number;
}

/** A call that has to make two more starts. A `fill` step is its return. */
export interface CallStep extends Interval {
  readonly kind: 'call';
}

/** A call is answered from the memo. */
export interface HitStep extends Cell {
  readonly kind: 'hit';
}

export type TreeStep = (CallStep | HitStep | CellStep) & InTree;

/** Neighbours of the row that act as one number, `value`. */
export interface Block extends Interval {
  readonly value: number;
  /** Its place in the stack, from the bottom. */
  readonly slot: number;
}

/** A number goes on the stack, or the top three blocks become this one. */
export interface StackStep extends Block {
  readonly kind: 'push' | 'fuse';
}

/** A player takes the larger end of the finished stack. */
export interface TakeStep extends Block {
  readonly kind: 'take';
  readonly end: End;
  readonly player: Player;
  /** Player 1's lead afterwards. */
  readonly lead: number;
}

export type LinearStep = StackStep | TakeStep;
export type Step = CellStep | TreeStep | LinearStep;

export interface Outcome {
  /** A tie counts for Player 1. */
  readonly firstWins: boolean;
  readonly difference: number;
  readonly firstScore: number;
  readonly secondScore: number;
}

/** `i` and `j` bound what remained before the move. */
export interface Move extends Interval {
  readonly player: Player;
  readonly end: End;
  readonly index: number;
  readonly value: number;
}

export interface Game {
  readonly moves: Move[];
  readonly firstScore: number;
  readonly secondScore: number;
}

export type Method = 'table' | 'rolling' | 'memo' | 'recursion' | 'linear';
export type Order = 'length' | 'rows' | 'columns';
export type Strategy = 'optimal' | 'greedy' | 'random' | 'anti-greedy' | 'parity';

export interface SolveOptions {
  /** By default the fastest, `linear`. */
  readonly method?: Method;
}

export interface TraceOptions {
  readonly method?: Method;
  /** For `table` only. */
  readonly order?: Order;
}

export interface PlayOptions {
  readonly first?: Strategy;
  readonly second?: Strategy;
  /** For `random`: a whole number, 0 by default. */
  readonly seed?: number;
}

export type RowProperty =
  'any' | 'greedy-loses' | 'second-wins' | 'greedy-loses-strictly' | 'tie' | 'smaller-end';

export interface RowRequest {
  readonly length: number;
  /** The lowest value, 1 by default. */
  readonly min?: number;
  /** The highest value, 20 by default. */
  readonly max?: number;
  readonly property?: RowProperty;
  /** A whole number, 0 by default. */
  readonly seed?: number;
}

export type Bug =
  | 'sign'
  | 'base-case'
  | 'order'
  | 'swapped'
  | 'min'
  | 'greedy'
  | 'overflow'
  | 'shared-rows'
  | 'unfilled'
  | 'floor';

/**
 * What a table's cells hold: a lead or a total, of the mover, the opponent, Player 1 or Player 2.
 * `totals` is a pair with the mover's total first, and `seat-totals` one with Player 1's first.
 */
export type Meaning =
  | 'lead'
  | 'total'
  | 'first-lead'
  | 'first-total'
  | 'totals'
  | 'seat-totals'
  | 'opponent-lead'
  | 'opponent-total'
  | 'second-lead'
  | 'second-total';

interface CheckedTable {
  readonly meaning: Meaning;
  /** Where the table keeps the cell for `nums[i..j]`, such as `dp[i+1][j+1]`. */
  readonly layout: string;
  /** Whether the meaning is a lead, or one or both totals. */
  readonly form: 'lead' | 'totals';
  /** The diagonal held only filler, as in many a memo, and was taken to be right. */
  readonly diagonalAdded: boolean;
  /** How many cells were taken to be ones that a memo never visited. */
  readonly unvisited: number;
  /** Each known bug that prints just this table. For a right table, those still possible. */
  readonly suspects: Bug[];
  /** Unless there is no suspect, or one is the `cause`: a row that exposes each of them. */
  readonly testRow?: number[];
}

export interface RightTable extends CheckedTable {
  readonly correct: true;
  /** Another meaning, in which a program with one of the `suspects` prints this table too. */
  readonly wrongAs?: Meaning;
}

/** `i` and `j` name the first cell, in the order by length, that differs. */
export interface WrongTable extends CheckedTable, Interval {
  readonly correct: false;
  readonly expected: number;
  /** `null` where the table has no finite number. */
  readonly found: number | null;
  /** `unknown` where no known bug fits, and where several do. */
  readonly cause: Bug | 'unknown';
}

export type TableCheck = RightTable | WrongTable;
