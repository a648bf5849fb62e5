import { problemOf, type Core, type Interval, type Note } from '../../wasm/internal.js';
import type { Nums, Problem } from '../../wasm/internal.js';
import { activityKey, startActivity, type AnyActivity } from '../modes/index.js';
import type { Row } from '../narration/game.js';
import { isUnset } from '../settings/kinds.js';
import { defaults, readSettings, unknownOption } from '../settings/settings.js';
import type { RawSettings, Settings } from '../settings/settings.js';
import { defaultRow } from './examples.js';
import { Playback } from './playback.js';
import { findStep, stepForms } from './step-names.js';
import { timelineOf } from './timeline.js';

/** Changes that apply together. */
export interface Changes {
  settings?: RawSettings;
  nums?: string | Nums;
  step?: string | number;
}

export interface Listeners {
  readonly changed?: () => void;
  readonly answered?: (correct: boolean) => void;
}

/** All the state of one element, with no DOM. Views read it, and change it by its methods. */
export class Store {
  readonly playback: Playback;
  #settings = defaults;
  #row: Row;
  #activity: AnyActivity;
  #cameFrom: Settings['mode'] | undefined;
  #problem: Problem | undefined;
  #notes: readonly Note[] = [];
  #inspected: Interval | undefined;
  readonly #drafts = { table: '' };
  readonly #listeners: Listeners;

  constructor(
    readonly core: Core,
    listeners: Listeners = {},
  ) {
    this.#listeners = listeners;
    this.playback = new Playback(this.#movedOn);
    this.#row = this.#solve(defaultRow);
    this.#activity = this.#start();
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** The last good row. */
  get row(): Row {
    return this.#row;
  }

  get activity(): AnyActivity {
    return this.#activity;
  }

  /** The mode before this one, if it was left past its first step. */
  get cameFrom(): Settings['mode'] | undefined {
    return this.#cameFrom;
  }

  /** Why the latest change was refused. */
  get problem(): Problem | undefined {
    return this.#problem;
  }

  /** How the latest text was read. */
  get notes(): readonly Note[] {
    return this.#notes;
  }

  /** A filled cell that is explained in place of the current step. */
  get inspected(): Interval | undefined {
    return this.#inspected;
  }

  /** Applies what is good. A refused row leaves the last good one, and its step, as they were. */
  apply({ settings, nums, step }: Changes): void {
    const before = { row: this.#row, settings: this.#settings };
    if (settings !== undefined || nums !== undefined) this.#problem = undefined;
    if (settings) this.#settings = readSettings(settings, this.report);
    const { mode, from, to, ask, autoplay } = this.#settings;
    const { playback } = this;
    playback.pace(this.#settings);

    const accepted = nums === undefined || this.#takeRow(nums);
    if (mode !== before.settings.mode)
      this.#cameFrom = playback.index > 0 ? before.settings.mode : undefined;
    const restarts =
      this.#row !== before.row || activityKey(this.#settings) !== activityKey(before.settings);
    if (restarts) this.restart();

    playback.askBefore(ask ? this.#isQuestion : undefined);
    playback.confine(this.#find('from', from) ?? 0, this.#find('to', to) ?? Infinity);
    const found = accepted ? this.#find('step', step) : undefined;
    if (found !== undefined) playback.seek(found);

    if (autoplay && (restarts || !before.settings.autoplay)) playback.resume();
    if (!autoplay && before.settings.autoplay) playback.pause();
    this.#changed();
  }

  /** A step of the user's own, which takes over from playback. */
  goTo(step: number): void {
    this.playback.pause();
    this.playback.seek(step);
  }

  /** Starts the activity afresh. */
  restart(): void {
    this.#activity.stop?.();
    this.#activity = this.#start();
  }

  inspect(cell: Interval | undefined): void {
    if (cell?.i === this.#inspected?.i && cell?.j === this.#inspected?.j) return;
    this.#inspected = cell;
    this.#changed();
  }

  /** Inspects a cell; one that is still empty, at the step that fills it. */
  goToCell(cell: Interval): void {
    this.goTo(Math.max(this.playback.index, this.#activity.steps?.stepOf?.(cell) ?? 0));
    this.inspect(cell);
  }

  readonly report = (problem: Problem): void => {
    this.#problem = problem;
    this.#notes = [];
    this.#changed();
  };

  dismiss(): void {
    this.#problem = undefined;
    this.#notes = [];
    this.#changed();
  }

  #changed(): void {
    this.#listeners.changed?.();
  }

  /** Playback or the activity has something else to show than the cell that was inspected. */
  readonly #movedOn = (): void => {
    this.#inspected = undefined;
    this.#changed();
  };

  readonly #isQuestion = (step: number): boolean =>
    this.#activity.steps?.isQuestion?.(step) ?? false;

  #start(): AnyActivity {
    const activity = startActivity({
      core: this.core,
      row: this.#row,
      settings: this.#settings,
      drafts: this.#drafts,
      changed: this.#movedOn,
      answered: (correct) => this.#listeners.answered?.(correct),
      report: this.report,
    });
    this.playback.load(timelineOf(activity.steps));
    return activity;
  }

  #solve(nums: Nums): Row {
    const result = this.core.solver.solve(nums);
    return { nums: Array.from<number | bigint>(nums).map(Number), result };
  }

  #takeRow(source: string | Nums): boolean {
    try {
      const { nums, notes } =
        typeof source === 'string' ? this.core.solver.parse(source) : { nums: source, notes: [] };
      const row = this.#solve(nums);
      this.#notes = notes;
      if (!sameNumbers(row.nums, this.#row.nums)) this.#row = row;
      return true;
    } catch (error) {
      this.report(problemOf(error));
      return false;
    }
  }

  #find(setting: string, name: string | number | undefined): number | undefined {
    const { steps } = this.#activity;
    if (!steps || isUnset(name)) return undefined;
    const step = findStep(name, steps, this.#row.nums.length);
    if (step === undefined) this.report(unknownOption(setting, name, stepForms));
    return step;
  }
}

function sameNumbers(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((number, index) => number === b[index]);
}
