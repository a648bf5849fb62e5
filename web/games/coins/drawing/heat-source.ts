import type { Heat, TableSteps } from '../../../../wasm/internal.js';

/** A table as a heat map shows it. */
export interface HeatSource {
  readonly table: TableSteps;
  readonly kind: Heat;
  /** How many of the table's steps are done. */
  readonly done: number;
}
