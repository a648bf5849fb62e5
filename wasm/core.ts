import createEngine from './engine.js';
import type { Cost } from './engine.js';
import { LinearSteps } from './methods/linear.js';
import { RollingSteps } from './methods/rolling.js';
import { TableSteps, type FillOrder } from './methods/table.js';
import { TreeSteps } from './methods/tree.js';
import { checkTable, type Overlay } from './modes/check.js';
import { Games } from './modes/games.js';
import { Path } from './modes/path.js';
import { Examiner } from './modes/practice.js';
import { toRow } from './row.js';
import { solverOn } from './solver.js';
import { startEngine, type Engine } from './start.js';
import type { Interval, Method, Move, Nums, PlayOptions, Solver } from './types.js';

/** The solver, and what only the element needs. Each row must be one that has been solved. */
export class Core {
  readonly solver: Solver;
  readonly maxRowLength: number;
  readonly maxTextBytes: number;
  readonly maxCheckedLength: number;
  readonly puzzleCount: number;
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.solver = solverOn(engine);
    this.maxRowLength = engine.maxRowLength;
    this.maxTextBytes = engine.maxTextBytes;
    this.maxCheckedLength = engine.maxCheckedLength;
    this.puzzleCount = engine.puzzleCount;
  }

  /** The level goes from 1 to `puzzleCount`. */
  puzzle(level: number): number[] {
    return Array.from(this.#engine.puzzle(level).nums);
  }

  table(nums: Nums, order: FillOrder = 'length', pairing?: PlayOptions): TableSteps {
    return new TableSteps(this.#engine, toRow(this.#engine, nums), order, pairing);
  }

  rolling(nums: Nums): RollingSteps {
    return new RollingSteps(this.#engine, toRow(this.#engine, nums));
  }

  tree(nums: Nums, method: 'recursion' | 'memo'): TreeSteps {
    return new TreeSteps(this.#engine, toRow(this.#engine, nums), method);
  }

  linear(nums: Nums, pairing?: PlayOptions): LinearSteps {
    return new LinearSteps(this.#engine, toRow(this.#engine, nums), pairing);
  }

  maxTraceLength(method: Method): number {
    return this.#engine.maxTraceLength(this.#engine.Method[method]);
  }

  cost(method: Method, nums: readonly number[]): Cost {
    return this.#engine.cost(this.#engine.Method[method], nums);
  }

  worstCost(method: Method, length: number): Cost {
    return this.#engine.worstCost(this.#engine.Method[method], length);
  }

  /** Exact, for a row that fits a table. */
  recursionCalls(length: number): bigint {
    return BigInt(this.#engine.recursionCalls(length));
  }

  games(nums: Nums): Games {
    return new Games(this.#engine, toRow(this.#engine, nums));
  }

  path(nums: Nums, moves: readonly Move[], remaining: Interval | undefined): Path {
    return new Path(this.#engine, nums.length, moves, remaining);
  }

  examiner(nums: Nums): Examiner {
    return new Examiner(this.#engine, toRow(this.#engine, nums));
  }

  overlay(nums: Nums, printedTable: string): Overlay {
    return checkTable(this.#engine, toRow(this.#engine, nums), printedTable);
  }
}

let loading: Promise<Core> | undefined;

/** Starts the engine, once for all callers. */
export function loadCore(): Promise<Core> {
  loading ??= startEngine(createEngine).then((engine) => new Core(engine));
  return loading;
}
