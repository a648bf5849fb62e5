import type { RowProperty, Solver } from '../../../wasm/internal.js';

export interface SheetRequest {
  readonly seed: number;
  readonly length: number;
  readonly property: RowProperty;
  readonly sheets: number;
}

/** Every sheet may come up with a row that an earlier one has, but not this many times. */
const drawsPerSheet = 10;

/**
 * A different row for each sheet, or fewer if there are not so many. Sheet k is the same however
 * many are ordered, so a key printed later still fits.
 */
export function rowsFor(
  solver: Solver,
  { seed, length, property, sheets }: SheetRequest,
): number[][] {
  // Drawn, since with consecutive seeds the next class would get nearly the same sheets.
  const seeds = solver.makeRow({ length: sheets * drawsPerSheet, min: 0, max: 2 ** 32, seed });
  const rows = new Map<string, number[]>();
  for (const own of seeds) {
    const row = solver.makeRow({ length, property, seed: own });
    if (rows.set(row.join(), row).size === sheets) break;
  }
  return [...rows.values()];
}
