// The samples of a table that a heat map is made of.
import type { Heat, SolvedGame } from '../../wasm/internal.js';
import { range } from './box.js';
import { idsAt, type Grid } from './grid.js';
import type { Lattice } from './picture.js';

/** A table as a heat map shows it. */
export interface HeatSource {
  readonly grid: Grid;
  readonly kind: Heat;
  /** It stays the same from step to step. */
  readonly order: { indicesOf(ids: ArrayLike<number>): ArrayLike<number> };
  /** How many of the table's steps are done. */
  readonly done: number;
}

/** The states that lie on a lattice. */
export class Samples {
  /** For each state: its place among the samples, line by line, its id, and the step that fills it. */
  readonly #places: number[] = [];
  readonly #ids: number[] = [];
  readonly #indices: ArrayLike<number>;

  static readonly #latest = new WeakMap<object, Samples>();

  static on(lattice: Lattice, source: HeatSource, solved: SolvedGame): Samples {
    const latest = this.#latest.get(source.order);
    const serves = latest && JSON.stringify(latest.lattice) === JSON.stringify(lattice);
    const samples = serves ? latest : new Samples(lattice, source, solved);
    this.#latest.set(source.order, samples);
    return samples;
  }

  private constructor(
    private readonly lattice: Lattice,
    { grid, order }: HeatSource,
    private readonly solved: SolvedGame,
  ) {
    const { corner, lines, columns, step } = lattice;
    for (let down = 0; down < lines; down++) {
      const line = corner.line + down * step;
      const first = grid.isTriangle ? Math.max(Math.ceil((line - corner.column) / step), 0) : 0;
      const places = range(first, columns - 1).map((across) => ({
        line,
        column: corner.column + across * step,
      }));
      Array.from(idsAt(grid, solved, places)).forEach((id, at) => {
        if (id < 0) return;
        this.#places.push(down * columns + first + at);
        this.#ids.push(id);
      });
    }
    this.#indices = order.indicesOf(this.#ids);
  }

  /** Line by line, from 1 to 255; 0 where there is no cell. */
  levels(kind: Heat): Uint8Array {
    const levels = new Uint8Array(this.lattice.lines * this.lattice.columns);
    this.solved.heats(kind, this.#ids).forEach((level, at) => {
      levels[this.#places[at] ?? 0] = level;
    });
    return levels;
  }

  /** A path over the samples that are still empty after so many steps. */
  emptyAfter(done: number): string {
    const { columns } = this.lattice;
    const runs: [first: number, length: number][] = [];
    let run: (typeof runs)[number] | undefined;
    this.#places.forEach((place, at) => {
      if ((this.#indices[at] ?? 0) < done) return;
      if (run && run[0] + run[1] === place && place % columns > 0) run[1]++;
      else runs.push((run = [place, 1]));
    });
    const rectangle = ([first, length]: [number, number]): string =>
      `M${String(first % columns)} ${String(Math.floor(first / columns))}h${String(length)}v1h-${String(length)}z`;
    return runs.map(rectangle).join('');
  }
}
