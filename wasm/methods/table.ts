import type { BlockedStep, Engine } from '../engine.js';
import { packPairing } from '../modes/games.js';
import type { CellStep, Interval, PlayOptions } from '../types.js';
import { GameSteps } from './steps.js';

/** In the order of the core's enum. Only the element shows the last, which fails. */
export const fillOrders = ['length', 'rows', 'columns', 'top-down'] as const;
export type FillOrder = (typeof fillOrders)[number];

/** In the order of the core's enum. */
export const heats = ['lead', 'end'] as const;
export type Heat = (typeof heats)[number];

/** Every `step`-th cell both ways, from `i, j` on. */
export interface Lattice extends Interval {
  readonly lines: number;
  readonly columns: number;
  readonly step: number;
}

/** The table is filled when it is first needed, or before that in slices. */
export class TableSteps extends GameSteps<CellStep | BlockedStep> {
  constructor(engine: Engine, row: Float64Array, order: FillOrder, pairing: PlayOptions = {}) {
    super(engine, row, () =>
      engine.openTable(row, fillOrders.indexOf(order), packPairing(pairing)),
    );
  }

  /** Fills the table up to a share of its cells, from 0 to 1. */
  fillTo(share: number): void {
    this.engine.tableFillTo(this.handle(), share);
  }

  /** Line by line, from 1 to 255; 0 where there is no cell. See the core's heat.hpp. */
  heat(kind: Heat, { i, j, lines, columns, step }: Lattice): Uint8Array {
    return this.engine.tableHeat(this.handle(), heats.indexOf(kind), i, j, lines, columns, step);
  }

  /** Where the filled part of each of these lines ends, once so many steps are done. */
  firstEmpty(lines: readonly number[], done: number): number[] {
    const handle = this.handle();
    return lines.map((i) => this.engine.tableFirstEmpty(handle, i, done));
  }

  cell({ i, j }: Interval): CellStep {
    return this.engine.tableCell(this.handle(), i, j);
  }

  /** For each interval in turn: its value, and the index of the step that fills it. */
  #entries(intervals: readonly Interval[]): Float64Array {
    const pairs = new Uint32Array(2 * intervals.length);
    intervals.forEach(({ i, j }, at) => {
      pairs[2 * at] = i;
      pairs[2 * at + 1] = j;
    });
    return this.engine.tableEntries(this.handle(), pairs);
  }

  /** The index of the step that fills a cell. */
  filledBy(interval: Interval): number {
    return this.#entries([interval])[1] ?? 0;
  }

  /** Once so many steps are done. A cell that is still empty has no value. */
  values(intervals: readonly Interval[], done: number): (number | undefined)[] {
    const entries = this.#entries(intervals);
    return intervals.map((_, at) =>
      (entries[2 * at + 1] ?? 0) < done ? entries[2 * at] : undefined,
    );
  }

  /** About the largest absolute value in the table. */
  magnitude(): number {
    return this.engine.tableMagnitude(this.handle());
  }
}
