import { nameOf } from '../enums.js';
import type { Engine } from '../start.js';
import { toUtf8, unwrapText } from '../text.js';
import type { Interval, TableCheck } from '../types.js';

/** A verdict, and the two tables behind it. */
export interface Overlay {
  readonly verdict: TableCheck;
  /** The largest absolute value in the cells of either. */
  readonly magnitude: number;
  readonly at: (cell: Interval) => { expected: number; found: number | null };
}

/** The row must be one that can be solved, so that an error's place is always one in the text. */
export function checkTable(engine: Engine, row: Float64Array, text: unknown): Overlay {
  const utf8 = toUtf8(engine, text);
  const check = unwrapText(engine, engine.checkTable(row, utf8), utf8);
  const { found, expected, diagonalAdded, firstWrong, testRow } = check;
  const at: Overlay['at'] = ({ i, j }) => {
    const value = found[i * row.length + j] ?? NaN;
    return {
      expected: (expected[i * row.length + j] ?? 0) + 0, // turns -0 into 0
      found: Number.isFinite(value) ? value : null,
    };
  };
  let magnitude = 0;
  for (let i = 0; i < row.length; i++) {
    for (let j = i; j < row.length; j++) {
      const cell = at({ i, j });
      magnitude = Math.max(magnitude, Math.abs(cell.expected), Math.abs(cell.found ?? 0));
    }
  }
  const common = {
    form: nameOf(engine.Form, check.form),
    diagonalAdded,
    suspects: check.suspects.map((suspect) => nameOf(engine.Cause, suspect)),
    ...(testRow && { testRow: Array.from(testRow.nums) }),
  };
  if (!firstWrong) return { at, magnitude, verdict: { correct: true, ...common } };
  const cause = check.cause ? nameOf(engine.Cause, check.cause) : 'unknown';
  return {
    at,
    magnitude,
    verdict: { correct: false, ...firstWrong, ...at(firstWrong), cause, ...common },
  };
}
