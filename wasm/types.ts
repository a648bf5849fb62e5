// The public types that are about no game in particular.

/** A row: an array or typed array of whole numbers. */
export type Nums = ArrayLike<number> | ArrayLike<bigint>;

export type Player = 1 | 2;

/** The steps of a method. It holds no list of them, and needs no freeing. */
export interface Trace<Item> extends Iterable<Item> {
  readonly length: number;
  /** As `Array.prototype.at`: a negative index counts from the end. */
  at(index: number): Item | undefined;
}

export type ErrorCode =
  | 'empty'
  | 'too-large'
  | 'too-long'
  | 'too-long-for-method'
  | 'text-too-long'
  | 'not-a-number'
  | 'fraction'
  | 'decimal-comma'
  | 'missing-value'
  | 'ambiguous-separator'
  | 'ambiguous-point'
  | 'leading-zero'
  | 'range'
  | 'several-rows'
  | 'stray-number'
  | 'unbalanced'
  | 'parity-needs-even'
  | 'wrong-count'
  | 'table-shape'
  | 'table-truncated'
  | 'table-rounded'
  | 'table-of-booleans'
  | 'table-without-answer'
  | 'several-tables'
  | 'table-unknown'
  | 'empty-range'
  | 'impossible-even'
  | 'impossible-length'
  | 'impossible-range'
  | 'not-found'
  | 'missing-field'
  | 'repeated-field'
  | 'unknown-field'
  | 'not-one-number'
  | 'out-of-range'
  | 'too-many-values'
  | 'too-few-values'
  | 'unknown-letter'
  | 'unnamed-numbers'
  | 'scores-too-large'
  | 'no-period'
  | 'too-many-calls'
  | 'too-many-moves'
  | 'not-a-list'
  | 'not-a-row'
  | 'not-text'
  | 'unknown-option'
  | 'rules-error'
  | 'rules-cycle'
  | 'too-many-states';

export type NoteCode =
  | 'title-skipped'
  | 'text-ignored'
  | 'thousands'
  | 'count-dropped'
  | 'maybe-count'
  | 'count-mismatch'
  | 'lines-joined'
  | 'gap-skipped'
  | 'index-skipped'
  | 'maybe-title';

/** Says how a text with more than one reading was read. */
export interface Note {
  readonly code: NoteCode;
  readonly message: string;
  /** The text that it is about, shortened if long. */
  readonly excerpt: string;
  /** The index in the text where that starts. */
  readonly position: number;
}

export interface ParseOptions {
  /** The first number is the count of the others, however the lines are broken. */
  readonly count?: boolean;
}

export interface Parsed {
  readonly nums: number[];
  readonly notes: Note[];
}
