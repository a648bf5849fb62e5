import type * as native from '../engine.js';
import { nameOf } from '../enums.js';
import type { Engine } from '../start.js';
import { toUtf8, unwrapText } from '../text.js';
import type { Interval, TableCheck } from './types.js';

/** A verdict, and the two tables behind it. */
export interface Overlay {
  readonly verdict: TableCheck;
  /** The largest absolute value in the cells of either. */
  readonly magnitude: number;
  /** None for a cell that a memo never visited. */
  readonly at: (cell: Interval) => { expected: number; found: number | null } | undefined;
  /** The indices that the program itself has for a cell. */
  readonly ownIndices: (cell: Interval) => Interval;
}

/** How a program would write one of a cell's indices. */
function formulaOf(engine: Engine, { source, offset }: native.Axis): string {
  const formulas = { i: 'i', j: 'j', gap: 'j-i', pass: 'n-1-i' };
  return formulas[nameOf(engine.AxisSource, source)] + (offset > 0 ? `+${String(offset)}` : '');
}

/** The row must be one that can be solved, so that an error's location is always one in the text. */
export function checkTable(engine: Engine, row: ArrayLike<number>, text: unknown): Overlay {
  const utf8 = toUtf8(engine, text);
  const check = unwrapText(engine, engine.checkTable(row, utf8), utf8);
  const { found, expected, firstWrong, testRow, wrongAs } = check;
  const { line, column } = check.convention.layout;
  const meaning = nameOf(engine.Meaning, check.convention.meaning);

  const valuesAt = ({ i, j }: Interval): { expected: number; found: number | null } => {
    const value = found[i * row.length + j] ?? NaN;
    return {
      expected: (expected[i * row.length + j] ?? 0) + 0, // turns -0 into 0
      found: Number.isFinite(value) ? value : null,
    };
  };
  const common = {
    meaning,
    layout: `dp[${formulaOf(engine, line)}][${formulaOf(engine, column)}]`,
    form: meaning.endsWith('lead') ? 'lead' : 'totals',
    diagonalAdded: check.diagonalUnvisited,
    unvisited: check.unvisited,
    suspects: check.suspects.map((suspect) => nameOf(engine.Cause, suspect)),
    ...(testRow && { testRow: Array.from(testRow.nums) }),
  } as const;
  const cause = check.cause ? nameOf(engine.Cause, check.cause) : 'unknown';
  const largest = (most: number, value: number): number =>
    Number.isFinite(value) ? Math.max(most, Math.abs(value)) : most;

  return {
    verdict: firstWrong
      ? { correct: false, ...firstWrong, ...valuesAt(firstWrong), cause, ...common }
      : { correct: true, ...common, ...(wrongAs && { wrongAs: nameOf(engine.Meaning, wrongAs) }) },
    magnitude: found.reduce(largest, expected.reduce(largest, 0)),
    at: (cell) => (Number.isNaN(valuesAt(cell).expected) ? undefined : valuesAt(cell)),
    ownIndices: (cell) => ({
      i: engine.indexOn(line, cell, row.length),
      j: engine.indexOn(column, cell, row.length),
    }),
  };
}
