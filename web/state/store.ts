import {
  problemOf,
  type Core,
  type Input,
  type Interval,
  type Note,
  type Problem,
} from '../../wasm/internal.js';
import type { Activity, Instance, Mode } from '../modes/activity.js';
import { Code } from '../modes/code/code.js';
import { startActivity } from '../modes/obstacle.js';
import { isUnset } from '../settings/kinds.js';
import { notationOf } from '../settings/notation.js';
import { defaults, readSettings, unknownOption } from '../settings/settings.js';
import type { RawSettings, Settings } from '../settings/settings.js';
import type { Notation } from '../words/notation.js';
import type { GameLogic } from './game-logic.js';
import { Inputs, sameInput, type Given } from './inputs.js';
import { unstored, type Notebooks } from './notebook.js';
import { Playback } from './playback.js';
import { cellNamed, findStep, isQuestionName, stepForms } from './step-names.js';
import { timelineOf } from './timeline.js';

/** Changes that apply together. */
export interface Changes {
  settings?: RawSettings;
  /** The id of a game; empty for the first of the list. */
  game?: string;
  /** Some values of the input, or a text that holds all of them. */
  input?: Given | string;
  step?: string | number;
  /** The cell to pick, as `i,j`; empty for none. */
  cell?: string;
  /** A program for the editor. */
  source?: string;
}

interface Departure {
  readonly mode: Settings['mode'];
  readonly step: number;
}

interface Place {
  readonly index: number;
  readonly asking: boolean;
  readonly picked: Interval | undefined;
}

export interface Listeners {
  readonly changed?: () => void;
  readonly answered?: (correct: boolean) => void;
}

/** All the state of one element, with no DOM. Views read it, and change it by its methods. */
export class Store<Game extends GameLogic = GameLogic> {
  readonly playback: Playback;
  #settings = defaults;
  #rawSettings: RawSettings = {};
  #game: Game;
  #instance: Instance;
  #activity: Activity;
  #cameFrom: Departure | undefined;
  #problem: Problem | undefined;
  #inputProblem: Problem | undefined;
  #notes: readonly Note[] = [];
  #picked: Interval | undefined;
  #pointedAt: Interval | undefined;
  #waitingSource: string | undefined;
  readonly #inputs: Inputs;
  readonly #listeners: Listeners;

  constructor(
    readonly core: Core,
    private readonly games: readonly [Game, ...Game[]],
    listeners: Listeners = {},
    readonly notebooks: Notebooks = unstored(),
  ) {
    this.#listeners = listeners;
    this.playback = new Playback(this.#movedOn);
    this.#inputs = new Inputs(core);
    this.#game = games[0];
    this.#instance = this.#exampleOf(this.#game);
    this.#activity = this.#start();
  }

  get settings(): Settings {
    return this.#settings;
  }

  get game(): Game {
    return this.#game;
  }

  get notation(): Notation {
    return notationOf(this.#settings, this.#game);
  }

  /** The last good input, solved. */
  get instance(): Instance {
    return this.#instance;
  }

  get activity(): Activity {
    return this.#activity;
  }

  /** The program in the editor, or the one that waits for it. */
  get source(): string {
    const activity = this.#activity;
    return activity instanceof Code ? activity.draft.source : (this.#waitingSource ?? '');
  }

  /** The mode before this one, and the step at which it was left. */
  get cameFrom(): Departure | undefined {
    return this.#cameFrom;
  }

  /** Why the latest change was refused. */
  get problem(): Problem | undefined {
    return this.#problem ?? this.#inputProblem;
  }

  /** Why the latest input was refused. That stays true, whatever else changes, until another is given. */
  get inputProblem(): Problem | undefined {
    return this.#inputProblem;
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

  /** An unknown id gives the first of the list. */
  gameNamed(id: string): Game {
    return this.games.find((game) => game.id === id) ?? this.games[0];
  }

  /** Applies what is good. A refused input leaves the last good one, and its step, as they were. */
  apply({ game, settings, input, step, cell, source }: Changes): void {
    const before = { instance: this.#instance, settings: this.#settings, key: this.#activityKey };
    const { cells } = this.notation;
    if ([game, settings, input].some((change) => change !== undefined)) this.#problem = undefined;
    const switches = game !== undefined && this.#takeGame(game);
    if (settings || switches) this.#takeSettings(settings ?? this.#rawSettings);
    const { mode, from, to, ask, autoplay } = this.#settings;
    const { playback } = this;
    playback.pace(this.#settings);

    const accepted = (input === undefined && !switches) || this.#takeInput(input ?? {});
    if (mode !== before.settings.mode)
      this.#cameFrom = { mode: before.settings.mode, step: playback.index };
    const isOtherInput = this.#instance !== before.instance && !this.#mode.outlastsInput;
    const restarts = switches || isOtherInput || this.#activityKey !== before.key;
    const place = { index: playback.index, asking: playback.asking, picked: this.#picked };
    const recounts = !restarts && this.notation.cells !== cells;
    if (restarts || recounts) this.#restart();
    this.#handOver(source ?? this.#waitingSource);

    playback.askBefore(ask ? this.#isQuestion : undefined);
    playback.confine(this.#find('from', from) ?? 0, this.#find('to', to) ?? Infinity);
    if (recounts) this.#returnTo(place);
    const found = accepted ? this.#find('step', step) : undefined;
    if (found !== undefined) playback.seek(found);
    if (found !== undefined && isQuestionName(step)) playback.ask();
    if (accepted && cell !== undefined) this.#pickNamed(cell);

    if (autoplay && (restarts || !before.settings.autoplay)) playback.resume();
    if (!autoplay && before.settings.autoplay) playback.pause();
    this.#changed();
  }

  /** Puts a changed row in place, and stays at the same point of the run. */
  reshape(nums: readonly number[]): void {
    const { playback } = this;
    const { index, count, asking, playing } = playback;
    const [picked, before] = [this.#picked, this.#activity.steps];
    const studied =
      index > 0 && index < (before?.filled ?? 0) ? before?.cellAt?.(index) : undefined;
    this.apply({ input: { nums } });
    const after = this.#activity.steps;
    if (!before || !after) return;

    // In a run of another length, that is the step of the same cell if it is still there.
    const cell = after.filled === before.filled ? undefined : studied;
    const ofCell = cell && this.#hasCell(cell) ? after.stepOf?.(cell) : undefined;
    const inMethod = ofCell ?? Math.round((index * after.filled) / before.filled);
    const inGame = index === count ? Infinity : index - before.filled + after.filled;
    playback.pause();
    playback.seek(index < before.filled ? inMethod : inGame);
    if (asking) playback.ask();
    if (playing) playback.resume();
    const isFilled = (cell: Interval): boolean =>
      this.#hasCell(cell) && (after.stepOf?.(cell) ?? Infinity) <= playback.index;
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
    this.#problem = this.#inputProblem = undefined;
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

  /** Leads and totals have the same steps, so that one can be seen to turn into the other. */
  #returnTo({ index, asking, picked }: Place): void {
    this.playback.seek(index);
    if (asking) this.playback.ask();
    this.pick(picked);
  }

  /** A program that comes in another mode waits until the editor opens. */
  #handOver(source: string | undefined): void {
    const hasEditor = this.#activity instanceof Code;
    this.#waitingSource = hasEditor ? undefined : source;
    if (hasEditor && source !== undefined) this.#activity.takeText?.(source);
  }

  get #mode(): Mode {
    const { modes } = this.#game;
    return modes[this.#settings.mode] ?? modes.watch;
  }

  /** Settings with the same key are served by the same activity. */
  get #activityKey(): string {
    return JSON.stringify([this.#settings.mode, this.#mode.dependsOn(this.#settings)]);
  }

  #start(): Activity {
    const topic = [this.#game.id, this.#settings.mode];
    const activity = startActivity(this.#mode, {
      core: this.core,
      game: this.#game.id,
      instance: this.#instance,
      inputFor: (id) => this.#inputFor(this.gameNamed(id)),
      settings: this.#settings,
      cells: this.notation.cells,
      notesAbout: (...details) => this.notebooks.tab.notesAbout(...topic, ...details),
      keptAbout: (...topic) => this.notebooks.lasting.notesAbout(...topic),
      changed: this.#movedOn,
      progressed: () => {
        this.#changed();
      },
      stepsChanged: () => {
        this.playback.load(timelineOf(this.#activity.steps));
        this.playback.seek(Infinity);
      },
      answered: (correct) => this.#listeners.answered?.(correct),
      report: this.report,
    });
    this.playback.load(timelineOf(activity.steps));
    return activity;
  }

  #inputFor(game: Game): Input {
    return game === this.#game ? this.#instance.input : game.example;
  }

  #exampleOf(game: Game): Instance {
    return { input: game.example, result: game.solve(this.core, game.example) };
  }

  /** Says whether it is another game than before. */
  #takeGame(id: string): boolean {
    const game = this.gameNamed(id);
    const ids = this.games.map((known) => known.id);
    if (id && game.id !== id) this.report(unknownOption('game', id, ids));
    if (game === this.#game) return false;
    this.#game = game;
    this.#instance = this.#exampleOf(game);
    return true;
  }

  #takeSettings(raw: RawSettings): void {
    const { modes, offers } = this.#game;
    const mode = Object.keys(modes) as Settings['mode'][];
    this.#rawSettings = raw;
    this.#settings = readSettings(raw, this.report, { ...offers, mode });
  }

  #takeInput(source: Given | string): boolean {
    try {
      const { instance, notes } = this.#inputs.read(this.#game, source, this.#instance.input);
      this.#notes = notes;
      this.#inputProblem = undefined;
      if (!sameInput(instance.input, this.#instance.input)) this.#instance = instance;
      return true;
    } catch (error) {
      this.#problem = undefined;
      this.#inputProblem = problemOf(error);
      this.#notes = [];
      return false;
    }
  }

  #hasCell(cell: Interval): boolean {
    return this.#game.hasCell(this.core, this.#instance, cell);
  }

  readonly #findCell = (name: string): Interval | undefined => {
    const cell = cellNamed(name);
    return cell && this.#hasCell(cell) ? cell : undefined;
  };

  #pickNamed(name: string): void {
    const cell = this.#findCell(name);
    if (cell) this.goToCell(cell);
    else if (name === '') this.pick(undefined);
    else this.report(unknownOption('cell', name, ['0,0', '…']));
  }

  #find(setting: string, name: string | number | undefined): number | undefined {
    const { steps } = this.#activity;
    if (!steps || isUnset(name)) return undefined;
    const step = findStep(name, steps, this.#findCell);
    if (step === undefined) this.report(unknownOption(setting, name, stepForms));
    return step;
  }
}
