import { problemOf, type Core, type Interval, type Note } from '../../wasm/internal.js';
import type { Nums, Problem } from '../../wasm/internal.js';
import { activityKey, startActivity, type AnyActivity } from '../modes/index.js';
import type { Row } from '../narration/game.js';
import { isUnset } from '../settings/kinds.js';
import { defaults, readSettings, unknownOption } from '../settings/settings.js';
import type { RawSettings, Settings } from '../settings/settings.js';
import { defaultRow } from './examples.js';
import { Notebook } from './notebook.js';
import { Playback } from './playback.js';
import { findCell, findStep, isQuestionName, stepForms } from './step-names.js';
import { timelineOf } from './timeline.js';

/** Changes that apply together. */
export interface Changes {
  settings?: RawSettings;
  nums?: string | Nums;
  step?: string | number;
  /** The cell to pick, as `i,j`; empty for none. */
  cell?: string;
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
  #rowProblem: Problem | undefined;
  #notes: readonly Note[] = [];
  #picked: Interval | undefined;
  #pointedAt: Interval | undefined;
  readonly #notebook = new Notebook();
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
    return this.#problem ?? this.#rowProblem;
  }

  /** Why the latest row was refused. That stays true, whatever else changes, until another is given. */
  get rowProblem(): Problem | undefined {
    return this.#rowProblem;
  }

  /** How the latest text was read. */
  get notes(): readonly Note[] {
    return this.#notes;
  }

  /** The cell that the user has chosen. It stays until the step changes. */
  get picked(): Interval | undefined {
    return this.#picked;
  }

  /** A filled cell that is explained in place of the current step. */
  get inspected(): Interval | undefined {
    return this.#pointedAt ?? this.#picked;
  }

  /** Applies what is good. A refused row leaves the last good one, and its step, as they were. */
  apply({ settings, nums, step, cell }: Changes): void {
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
    if (restarts) this.#restart();

    playback.askBefore(ask ? this.#isQuestion : undefined);
    playback.confine(this.#find('from', from) ?? 0, this.#find('to', to) ?? Infinity);
    const found = accepted ? this.#find('step', step) : undefined;
    if (found !== undefined) playback.seek(found);
    if (found !== undefined && isQuestionName(step)) playback.ask();
    if (accepted && cell !== undefined) this.#pickNamed(cell);

    if (autoplay && (restarts || !before.settings.autoplay)) playback.resume();
    if (!autoplay && before.settings.autoplay) playback.pause();
    this.#changed();
  }

  /** Puts a changed row in place, and stays at the same point of the run. */
  reshape(nums: Nums): void {
    const { playback } = this;
    const { index, count, asking, playing } = playback;
    const [picked, before] = [this.#picked, this.#activity.steps];
    const studied =
      index > 0 && index < (before?.filled ?? 0) ? before?.cellAt?.(index) : undefined;
    this.apply({ nums });
    const after = this.#activity.steps;
    if (!before || !after) return;

    // In a run of another length, that is the step of the same cell if it is still there.
    const cell = after.filled === before.filled ? undefined : studied;
    const ofCell = cell && cell.j < this.#row.nums.length ? after.stepOf?.(cell) : undefined;
    const inMethod = ofCell ?? Math.round((index * after.filled) / before.filled);
    const inGame = index === count ? Infinity : index - before.filled + after.filled;
    playback.pause();
    playback.seek(index < before.filled ? inMethod : inGame);
    if (asking) playback.ask();
    if (playing) playback.resume();
    const isFilled = (cell: Interval): boolean =>
      cell.j < this.#row.nums.length && (after.stepOf?.(cell) ?? Infinity) <= playback.index;
    if (picked && isFilled(picked)) this.pick(picked);
  }

  /** A step of the user's own, which takes over from playback. */
  goTo(step: number): void {
    this.playback.pause();
    this.playback.seek(step);
  }

  /** Starts the activity afresh, without what the learner has done in it. */
  startOver(): void {
    this.#activity.forget?.();
    this.#restart();
  }

  /** Explains a filled cell for as long as a pointer or the keyboard is on it. */
  pointAt(cell: Interval | undefined): void {
    if (cell?.i === this.#pointedAt?.i && cell?.j === this.#pointedAt?.j) return;
    this.#pointedAt = cell;
    this.#changed();
  }

  pick(cell: Interval | undefined): void {
    this.#picked = cell && { i: cell.i, j: cell.j };
    this.#pointedAt = undefined;
    this.#changed();
  }

  /** Picks a cell; one that is still empty, at the step that fills it. */
  goToCell(cell: Interval): void {
    const filledAt = this.#activity.steps?.stepOf?.(cell) ?? 0;
    this.playback.pause();
    if (filledAt > this.playback.index) this.playback.seek(filledAt);
    // The stretch that is played may end before that step.
    this.pick(filledAt > this.playback.index ? undefined : cell);
  }

  readonly report = (problem: Problem): void => {
    this.#problem = problem;
    this.#notes = [];
    this.#changed();
  };

  dismiss(): void {
    this.#problem = this.#rowProblem = undefined;
    this.#notes = [];
    this.#changed();
  }

  #changed(): void {
    this.#listeners.changed?.();
  }

  /** Playback or the activity has something else to show than the cell that was inspected. */
  readonly #movedOn = (): void => {
    this.#picked = this.#pointedAt = undefined;
    this.#changed();
  };

  readonly #isQuestion = (step: number): boolean =>
    this.#activity.steps?.isQuestion?.(step) ?? false;

  #restart(): void {
    this.#activity.stop?.();
    this.#activity = this.#start();
  }

  #start(): AnyActivity {
    const activity = startActivity({
      core: this.core,
      row: this.#row,
      settings: this.#settings,
      notesAbout: (...topic) =>
        this.#notebook.notesAbout(JSON.stringify([this.#settings.mode, ...topic])),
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
      this.#rowProblem = undefined;
      if (!sameNumbers(row.nums, this.#row.nums)) this.#row = row;
      return true;
    } catch (error) {
      this.#problem = undefined;
      this.#rowProblem = problemOf(error);
      this.#notes = [];
      return false;
    }
  }

  #pickNamed(name: string): void {
    const cell = findCell(name, this.#row.nums.length);
    if (cell) this.goToCell(cell);
    else if (name === '') this.pick(undefined);
    else this.report(unknownOption('cell', name, ['0,0', '…']));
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
