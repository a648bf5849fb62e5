import { Analysis, type Cells } from './analysis.js';
import createEngine from './engine.js';
import type { Cost } from './engine.js';
import { LinearSteps } from './coins/methods/linear.js';
import { RollingSteps } from './coins/methods/rolling.js';
import { TableSteps, type TableOptions } from './coins/methods/table.js';
import { TotalSteps } from './coins/methods/totals.js';
import { TreeSteps } from './coins/methods/tree.js';
import { checkTable, type Overlay } from './coins/modes/check.js';
import { Games } from './coins/modes/games.js';
import { Path } from './coins/modes/path.js';
import { Examiner } from './coins/modes/practice.js';
import { Form } from './form.js';
import type { Input, ParsedInput } from './game-types.js';
import { Diagnoser } from './judge/diagnosis.js';
import { Judge } from './judge/judge.js';
import { toRow } from './row.js';
import { solverOn } from './solver.js';
import { startEngine, type Engine } from './start.js';
import type { Interval, Method, Move, Nums, PlayOptions, Solver } from './types.js';

/** The solver, and what only the element needs. Each row must be one that has been solved. */
export class Core {
  readonly solver: Solver;
  readonly judge: Judge;
  readonly maxRowLength: number;
  readonly maxTextBytes: number;
  readonly maxCheckedLength: number;
  readonly puzzleCount: number;
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.solver = solverOn(engine);
    this.judge = new Judge(engine);
    this.maxRowLength = engine.maxRowLength;
    this.maxTextBytes = engine.maxTextBytes;
    this.maxCheckedLength = engine.maxCheckedLength;
    this.puzzleCount = engine.puzzleCount;
  }

  /** Throws an InputError for an input that the game refuses. */
  analyse(game: string, input: Input, cells?: Cells): Analysis {
    return new Analysis(this.#engine, new Form(this.#engine, game), input, cells);
  }

  diagnoser(game: string, input: Input): Diagnoser {
    return new Diagnoser(this.#engine, game, input);
  }

  /** For attributes, addresses and flags: each field is a number, an array, a text, or left out. */
  readInput(game: string, given: Record<string, unknown>): ParsedInput {
    return new Form(this.#engine, game).read(given);
  }

  /** For a text that is typed over an input. What it does not name stays. */
  editInput(game: string, current: Input, text: string): ParsedInput {
    return new Form(this.#engine, game).parse(text, false, current);
  }

  /** It is small enough to practise on. With a model, it has the same rules as that. */
  randomInput(game: string, seed: number, model?: Input): Input {
    return new Form(this.#engine, game).sample(seed, model);
  }

  /** The level goes from 1 to `puzzleCount`. */
  puzzle(level: number): number[] {
    return Array.from(this.#engine.puzzle(level).nums);
  }

  table(nums: Nums, options: TableOptions = {}): TableSteps {
    const { order = 'length', cells, ...pairing } = options;
    const row = toRow(this.#engine, nums);
    if (cells !== 'total') return new TableSteps(this.#engine, row, order, pairing);
    const totals = this.analyse('coins', { nums: Array.from(row) }, cells);
    return new TotalSteps(this.#engine, row, order, pairing, totals);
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
