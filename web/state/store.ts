import { problemOf, type Core, type Interval, type Note } from '../../wasm/internal.js';
import type { Nums, Problem } from '../../wasm/internal.js';
import { startRun } from '../methods/index.js';
import type { Run } from '../methods/run.js';
import { pairingOf } from '../modes/activity.js';
import { activities, longestRow, type Activity } from '../modes/index.js';
import type { Row } from '../narration/game.js';
import { defaultRow } from './examples.js';
import { Playback } from './playback.js';
import { Preparation } from './preparation.js';
import { defaults, isUnset, readSettings, seatsOf, unknownOption } from './settings.js';
import type { RawSettings, Settings } from './settings.js';
import { findStep, stepForms } from './step-names.js';
import { Timeline } from './timeline.js';

/** The table of a row up to this long takes a few milliseconds, and needs no slices. */
const longestAtOnce = 3000;

/** How many steps a method and its game take. */
interface Lengths {
  filled: number;
  moves: number;
}

/** Changes that apply together. */
export interface Changes {
  settings?: RawSettings;
  nums?: string | Nums;
  step?: string | number;
}

/** All the state of one element, with no DOM. Views read it, and change it by its methods. */
export class Store {
  readonly playback: Playback;
  settings: Settings = defaults;
  /** The last good row. */
  row: Row;
  /** In Watch: the row worked through, unless it is past the method's limit. */
  run: Run | undefined;
  /** Of the run. Until it is done, the run is not shown. */
  preparation: Preparation | undefined;
  /** In Watch: whether greedy play would give another winner. */
  greedyMisleads = false;
  /** In the other modes, unless there is an obstacle. */
  activity: Activity | undefined;
  /** Why the mode, or its strategies, cannot take the row. */
  obstacle: Problem | undefined;
  /** Whether the mode before this one was Watch, and had been watched. */
  leftWatch = false;
  /** Why the latest change was refused. */
  problem: Problem | undefined;
  /** How the latest text was read. */
  notes: readonly Note[] = [];
  /** A filled cell that is explained in place of the current step. */
  inspected: Interval | undefined;
  readonly #drafts = { table: '' };
  readonly #onChange: () => void;
  readonly #onAnswer: (correct: boolean) => void;

  constructor(
    readonly core: Core,
    onChange: () => void,
    onAnswer: (correct: boolean) => void = () => undefined,
  ) {
    this.#onAnswer = onAnswer;
    this.#onChange = onChange;
    this.playback = new Playback(() => {
      this.inspected = undefined;
      onChange();
    });
    this.row = this.#solve(defaultRow);
    this.restart();
  }

  /** Whatever was last refused: a change, the row by the mode, or a learner's table. */
  get refusal(): Problem | undefined {
    const { problem, obstacle, activity } = this;
    return problem ?? obstacle ?? (activity?.mode === 'check' ? activity.problem : undefined);
  }

  /** Applies what is good. A refused row leaves the last good one, and its step, as they were. */
  apply({ settings, nums, step }: Changes): void {
    const before = { row: this.row, settings: this.settings };
    if (settings !== undefined || nums !== undefined) this.problem = undefined;
    if (settings) this.settings = readSettings(settings, this.report);
    this.playback.pace(this.settings);

    const accepted = nums === undefined || this.#takeRow(nums);
    const restarted = this.row !== before.row || !sameSteps(this.settings, before.settings);
    if (this.settings.mode !== before.settings.mode) {
      this.leftWatch = before.settings.mode === 'watch' && this.playback.index > 0;
    }
    if (restarted) this.restart();
    const { from, to, ask } = this.settings;
    this.playback.asks = ask ? this.#isCell : undefined;
    this.playback.asking &&= ask;
    this.playback.confine(this.#find('from', from) ?? 0, this.#find('to', to) ?? Infinity);
    const found = accepted ? this.#find('step', step) : undefined;
    if (found !== undefined) this.playback.seek(found);

    const { autoplay } = this.settings;
    if (autoplay && (restarted || !before.settings.autoplay)) this.playback.resume();
    if (!autoplay && before.settings.autoplay) this.playback.pause();
    this.#onChange();
  }

  /** A step of the user's own, which takes over from playback. */
  goTo(step: number): void {
    this.playback.pause();
    this.playback.seek(step);
  }

  /** Starts the run or the activity afresh. */
  restart(): void {
    if (this.activity?.mode === 'challenge') this.activity.stop();
    this.preparation?.cancel();
    this.run = this.preparation = this.activity = this.obstacle = undefined;
    const { mode } = this.settings;
    const { filled, moves } = mode === 'watch' ? this.#startRun() : this.#startActivity(mode);
    const phases = [
      { steps: filled, budget: 36_000 },
      { steps: moves, budget: 18_000 },
    ];
    this.playback.load(new Timeline(phases));
  }

  inspect(cell: Interval | undefined): void {
    if (cell?.i === this.inspected?.i && cell?.j === this.inspected?.j) return;
    this.inspected = cell;
    this.#onChange();
  }

  /** Inspects a cell; one that is still empty, at the step that fills it. */
  goToCell(cell: Interval): void {
    this.goTo(Math.max(this.playback.index, this.run?.stepOf(cell) ?? 0));
    this.inspect(cell);
  }

  readonly report = (problem: Problem): void => {
    this.problem = problem;
    this.notes = [];
    this.#onChange();
  };

  dismiss(): void {
    this.problem = undefined;
    this.notes = [];
    this.#onChange();
  }

  /** Whether a step works out a cell past the diagonal. */
  readonly #isCell = (step: number): boolean =>
    step <= (this.run?.filled ?? 0) && this.run?.stepAt(step - 1).kind === 'fill';

  #solve(nums: Nums): Row {
    const result = this.core.solver.solve(nums);
    return { nums: Array.from<number | bigint>(nums).map(Number), result };
  }

  #takeRow(source: string | Nums): boolean {
    try {
      const { nums, notes } =
        typeof source === 'string' ? this.core.solver.parse(source) : { nums: source, notes: [] };
      const row = this.#solve(nums);
      this.notes = notes;
      if (!sameNumbers(row.nums, this.row.nums)) this.row = row;
      return true;
    } catch (error) {
      this.report(problemOf(error));
      return false;
    }
  }

  #startRun(): Lengths {
    const { core, row, settings } = this;
    const games = core.games(row.nums);
    const { length } = row.nums;
    this.greedyMisleads = length <= longestRow('compare', core) && games.greedyMisleads();
    if (length > core.maxTraceLength(settings.method)) return { filled: 0, moves: 0 };

    let pairing = pairingOf(seatsOf(settings));
    try {
      games.check(pairing);
    } catch (error) {
      this.report(problemOf(error));
      pairing = pairingOf(seatsOf(defaults));
    }
    this.run = startRun[settings.method](core, row, settings.order, pairing);
    const prepare = length > longestAtOnce && this.run.prepare?.bind(this.run);
    if (prepare) this.preparation = new Preparation(prepare, this.#onChange);
    return { filled: this.run.filled, moves: this.run.moveCount };
  }

  #startActivity(mode: Activity['mode']): Lengths {
    const { core, row } = this;
    const limit = longestRow(mode, core);
    const changed = (): void => {
      this.inspected = undefined;
      this.#onChange();
    };
    const [seats, drafts, answered] = [seatsOf(this.settings), this.#drafts, this.#onAnswer];
    try {
      if (row.nums.length > limit) this.obstacle = { code: 'too-long', limit };
      else this.activity = new activities[mode]({ core, row, seats, drafts, changed, answered });
    } catch (error) {
      this.obstacle = problemOf(error);
    }
    return { filled: 0, moves: this.activity?.mode === 'compare' ? row.nums.length : 0 };
  }

  #find(setting: string, name: string | number | undefined): number | undefined {
    if (this.playback.count === 0 || isUnset(name)) return undefined;
    const step = findStep(name, this.run, this.row.nums.length);
    if (step === undefined) this.report(unknownOption(setting, name, stepForms));
    return step;
  }
}

function sameSteps(a: Settings, b: Settings): boolean {
  const ofRun = ({ method, order }: Settings): string[] => [
    method,
    method === 'table' ? order : '',
  ];
  const key = (settings: Settings): string => {
    const { mode } = settings;
    const seats = mode === 'practice' || mode === 'check' ? [] : Object.values(seatsOf(settings));
    return [mode, seats, mode === 'watch' && ofRun(settings)].join();
  };
  return key(a) === key(b);
}

function sameNumbers(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((number, index) => number === b[index]);
}
