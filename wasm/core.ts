import link, { packedBinary } from './engine.js';
import type { Cost, Engine } from './engine.js';
import { LinearSteps } from './methods/linear.js';
import { RollingSteps } from './methods/rolling.js';
import { TableSteps, type FillOrder } from './methods/table.js';
import { TreeSteps } from './methods/tree.js';
import { checkTable, type Overlay } from './modes/check.js';
import { Games, packPairing } from './modes/games.js';
import { Marker } from './modes/practice.js';
import { toRow, unwrap } from './row.js';
import { methods, solverOn } from './solver.js';
import { startEngine } from './start.js';
import type { Method, Nums, PlayOptions, Solver } from './types.js';

/** The solver, and what only the element needs. */
export class Core {
  readonly solver: Solver;
  readonly maxRowLength: number;
  readonly maxTextBytes: number;
  readonly maxCheckedLength: number;
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.solver = solverOn(engine);
    this.maxRowLength = engine.maxRowLength;
    this.maxTextBytes = engine.maxTextBytes;
    this.maxCheckedLength = engine.maxCheckedLength;
  }

  table(nums: Nums, order: FillOrder = 'length', pairing?: PlayOptions): TableSteps {
    return new TableSteps(this.#engine, toRow(this.#engine, nums), order, pairing);
  }

  rolling(nums: Nums): RollingSteps {
    return new RollingSteps(this.#engine, toRow(this.#engine, nums));
  }

  tree(nums: Nums, { memo }: { memo: boolean }): TreeSteps {
    return new TreeSteps(this.#engine, toRow(this.#engine, nums), memo);
  }

  linear(nums: Nums, pairing?: PlayOptions): LinearSteps {
    return new LinearSteps(this.#engine, toRow(this.#engine, nums), pairing);
  }

  maxTraceLength(method: Method): number {
    return this.#engine.maxTraceLength(methods.indexOf(method));
  }

  cost(method: Method, nums: Nums): Cost {
    return unwrap(this.#engine.cost(toRow(this.#engine, nums), methods.indexOf(method)));
  }

  worstCost(method: Method, length: number): Cost {
    return this.#engine.worstCost(length, methods.indexOf(method));
  }

  /** Exact. Its cost grows with the square of `length`. */
  recursionCalls(length: number): bigint {
    return BigInt(this.#engine.recursionCalls(length));
  }

  games(nums: Nums): Games {
    return new Games(this.#engine, toRow(this.#engine, nums));
  }

  /** A short row on which the strategies end with other scores than best play, if they ever do. */
  rowThatParts(pairing: PlayOptions): number[] | undefined {
    const row = this.#engine.rowThatParts(packPairing(pairing));
    return row && Array.from(row);
  }

  marker(nums: Nums): Marker {
    return new Marker(this.#engine, toRow(this.#engine, nums));
  }

  overlay(nums: Nums, printedTable: string): Overlay {
    return checkTable(this.#engine, toRow(this.#engine, nums), printedTable);
  }
}

let loading: Promise<Core> | undefined;

/** Starts the engine, once for all callers. */
export function loadCore(): Promise<Core> {
  loading ??= startEngine({ default: link, packedBinary }).then((engine) => new Core(engine));
  return loading;
}
