import type { End, Interval, TableSteps } from '../../../wasm/internal.js';
import type { Emphasis } from '../../games/coins/drawing/emphasis.js';
import type { Flight } from '../../drawing/picture.js';
import type { TableScene } from '../../games/coins/drawing/table-picture.js';
import type { CellUse } from '../board/cell-table.js';

/** What a mode shows now. The stage gives each part its place. */
export interface Scene {
  /** The table, or else `figure` in its place. */
  readonly table?: Pick<TableScene, 'valuesOf' | 'magnitude' | 'emphasis'>;
  readonly figure?: unknown;
  /** A class for the stage, where the scene is laid out in a way of its own. */
  readonly arrangement?: string;
  readonly cellUse?: CellUse;
  readonly side: unknown;
  readonly controls: unknown;
  /** What a screen reader is told. */
  readonly said: readonly (string | undefined)[];
  /** When this changes, the table scrolls to its focus, and `flights` start. */
  readonly moment: string;
  readonly flights?: readonly Flight[];
  /** A selector for where the keyboard goes on, if what had the focus is done with. */
  readonly prompt?: string;
  /** The ends that a tap on their numbers takes. */
  readonly taking?: { readonly from: Interval; readonly take: (end: End) => void };
}

/** Our table, with so many of its steps done. */
export function ourTable(table: TableSteps, emphasis: Emphasis, filled?: number): Scene['table'] {
  const valuesOf: TableScene['valuesOf'] = (intervals) => table.values(intervals, filled);
  return { valuesOf, magnitude: table.magnitude(), emphasis };
}
