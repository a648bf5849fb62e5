import { refusalOf, type Core } from '../../wasm/internal.js';
import { offersOf, type Starters } from '../model/game.js';
import { Instance } from '../model/instance.js';
import type { Activity, GameWithModes, Mode } from '../modes/activity.js';
import { Code } from '../modes/code/code.js';
import { modeNamed } from '../modes/modes.js';
import { startActivity } from '../modes/obstacle.js';
import type { OpenRunner, RulesLanguage } from '../runner/rules-source.js';
import { sandboxRunner } from '../runner/sandbox.js';
import { isUnset } from '../settings/kinds.js';
import { notationOf } from '../settings/notation.js';
import { honoured } from '../settings/offers.js';
import {
  defaults,
  readSettings,
  unknownOption,
  type RawSettings,
  type Settings,
} from '../settings/settings.js';
import type { Notation } from '../words/notation.js';
import { Inputs, type Given } from './inputs.js';
import { Inspection } from './inspection.js';
import { unstored, type Notebooks } from './notebook.js';
import { Notices } from './notices.js';
import { Playback } from './playback.js';
import { OwnRules } from './rules/own-rules.js';
import { RulesText } from './rules/rules-text.js';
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
  /** For someone's own game: its rules, and its whole input. `null` takes either back. */
  rules?: { source: string | null; language: RulesLanguage | undefined; isFromLink: boolean };
  ownInput?: Given | string | null;
  /** The cell to pick; empty for none. */
  cell?: string;
  /** A program for the editor. */
  source?: string;
}

export interface Listeners {
  readonly changed?: () => void;
  readonly answered?: (correct: boolean) => void;
  /** Where rules are run, if not in the page's sandbox. */
  readonly openRunner?: OpenRunner;
  /** The rules to start from, if not the usual ones. */
  readonly starters?: Starters | undefined;
}

/** All the state of one element, with no DOM. Views read it, and change it by its methods. */
export class Store<Game extends GameWithModes = GameWithModes> {
  readonly playback: Playback;
  readonly notices: Notices;
  readonly inspection: Inspection;
  settings = defaults;
  game: Game;
  /** Once someone's own rules have run, it also knows their game. */
  core: Core;
  readonly rules: OwnRules<Game>;
  /** The last good input, solved. While the store `isWaiting`, it is still that of another game. */
  instance: Instance;
  activity: Activity;
  /** The mode before this one, and the step at which it was left. */
  cameFrom: { readonly mode: Settings['mode']; readonly step: number } | undefined;
  #rawSettings: RawSettings = {};
  #waitingSource: string | undefined;
  /** Where to go once someone's own game is solved. */
  waitingPlace: Pick<Changes, 'step' | 'cell'> = {};
  readonly #plainCore: Core;
  readonly #inputs: Inputs;
  readonly #leftovers = new Map<string, unknown>();

  constructor(
    core: Core,
    private readonly games: readonly [Game, ...Game[]],
    private readonly listeners: Listeners = {},
    readonly notebooks: Notebooks = unstored(),
  ) {
    this.notices = new Notices(this.#changed);
    this.inspection = new Inspection(this.#changed);
    this.playback = new Playback(this.#movedOn);
    this.#inputs = new Inputs(core);
    this.core = this.#plainCore = core;
    const own = games.find((game) => 'withRules' in game);
    this.rules = new OwnRules(
      new RulesText(notebooks, listeners.starters ?? own?.starters ?? { python: {}, js: {} }),
      {
        core,
        openRunner: listeners.openRunner ?? sandboxRunner,
        gameOf: (form) => own?.withRules?.(form) as Game,
        changed: this.#changed,
        settled: this.#settled,
      },
    );
    this.game = games[0];
    this.instance = new Instance(core, this.game, this.game.example);
    this.activity = this.#start();
  }

  get notation(): Notation {
    return notationOf(this.settings, offersOf(this.game));
  }

  /** Whether the game is someone's own, and has yet to be solved. */
  get isWaiting(): boolean {
    return this.instance.game !== this.game;
  }

  /** The program in the editor, or the one that waits for it. */
  get source(): string {
    const { activity } = this;
    return activity instanceof Code ? activity.draft.source : (this.#waitingSource ?? '');
  }

  /** An unknown id gives the first of the list. */
  gameNamed(id: string): Game {
    return [this.game, ...this.games].find((game) => game.id === id) ?? this.games[0];
  }

  /** Applies what is good. A refused input leaves the last good one, and its step, as they were. */
  apply(changes: Changes): void {
    const { game, settings, input, ownInput, source } = changes;
    const { playback, inspection } = this;
    const before = {
      game: this.game,
      instance: this.instance,
      settings: this.settings,
      key: this.#activityKey,
    };
    const { cells } = this.notation;
    if (
      [game, settings, input, ownInput, changes.step, changes.cell].some(
        (change) => change !== undefined,
      )
    )
      this.notices.beginChange();
    const switches = game !== undefined && this.#takeGame(game);
    if (settings || switches) this.#takeSettings(settings ?? this.#rawSettings);
    const { mode, from, to, ask, autoplay } = this.settings;
    playback.pace(this.settings);
    this.#giveRules(changes.rules);
    const accepted = this.game.withRules
      ? this.#takeOwn(ownInput)
      : (input === undefined && !switches) || this.#takeInput(input ?? {});
    const { step, cell } = this.#placeIn(changes);
    // The first settings come from nowhere.
    if (mode !== before.settings.mode && before.settings !== defaults)
      this.cameFrom = { mode: before.settings.mode, step: playback.index };

    const isOtherInput = this.instance !== before.instance && !this.#mode.outlastsInput;
    const restarts = this.game !== before.game || isOtherInput || this.#activityKey !== before.key;
    const [{ index, asking }, { picked }] = [playback, inspection];
    const recounts = !restarts && this.notation.cells !== cells;
    if (restarts || recounts) this.#restart();
    this.#handOver(source ?? this.#waitingSource);
    playback.askBefore(ask ? this.#isQuestion : undefined);
    playback.confine(this.#find('from', from) ?? 0, this.#find('to', to) ?? Infinity);
    // Leads and totals have the same steps, so that one can be seen to turn into the other.
    if (recounts) this.#goToPlace(index, asking, picked);

    const found = accepted ? this.#find('step', step) : undefined;
    if (found !== undefined) this.#goToPlace(found, isQuestionName(step));
    if (accepted && cell !== undefined) this.#pickNamed(cell);
    if (autoplay && (restarts || !before.settings.autoplay)) playback.resume();
    if (!autoplay && before.settings.autoplay) playback.pause();
    this.#changed();
  }

  /** A step of the user's own, which takes over from playback. */
  goTo(step: number): void {
    this.playback.pause();
    this.playback.seek(step);
  }

  /** Picks a cell; one that is still empty, at the step that fills it. */
  goToCell(cell: string): void {
    const filledAt = this.activity.steps?.stepOf?.(cell) ?? 0;
    this.playback.pause();
    if (filledAt > this.playback.index) this.playback.seek(filledAt);
    // The stretch that is played may end before that step.
    this.inspection.pick(filledAt > this.playback.index ? undefined : cell);
  }

  /** Starts the activity afresh, without what the learner has done in it. */
  startOver(): void {
    this.activity.forget?.();
    this.#restart();
  }

  readonly #changed = (): void => {
    this.listeners.changed?.();
  };

  /** Playback or the activity has something else to show than the cell that was inspected. */
  readonly #movedOn = (): void => {
    this.inspection.pick(undefined);
  };

  readonly #settled = (): void => {
    const { refusal, solved, obstacle } = this.rules;
    if (!this.game.withRules) return;
    if (refusal) this.notices.refuseInput(refusal);
    else if (!obstacle) this.notices.acceptInput(solved?.notes ?? []);
    this.apply({});
  };

  #giveRules(given: Changes['rules']): void {
    const { rules } = this;
    const before = rules.text.given;
    if (!given) return;
    rules.text.give(given.source ?? undefined, given.language, given.isFromLink);
    if (before?.source === rules.text.given?.source) return;
    rules.forgetInput();
    // Another link is another game, for which the last one's picture must not stand.
    if (!given.isFromLink) return;
    rules.solved = rules.refusal = rules.obstacle = undefined;
    this.notices.acceptInput([]);
  }

  /** Has the rules solved, and shows the last that have been. Says whether the input is not refused. */
  #takeOwn(input: Changes['ownInput']): boolean {
    const { rules, notices, settings, notebooks } = this;
    let accepted = true;
    try {
      if (input !== undefined) rules.takeInput(input === null || input === '' ? undefined : input);
      if (input !== undefined && !rules.refusal) notices.acceptInput([]);
    } catch (error) {
      notices.refuseInput(refusalOf(error));
      accepted = false;
    }
    // An element in someone's page has no draft to fall back on, unless it is an editor.
    if (rules.text.given || notebooks.lasting.isStored || settings.mode === 'rules')
      rules.refresh();
    this.game = rules.solved?.game ?? this.games.find((game) => 'withRules' in game) ?? this.game;
    this.core = rules.solved?.core ?? this.#plainCore;
    this.instance = rules.solved?.instance ?? this.instance;
    return accepted;
  }

  /** A step and a cell wait for the game that they are meant for. */
  #placeIn({ step, cell }: Changes): Pick<Changes, 'step' | 'cell'> {
    // The rules editor has its own step to open at.
    const wanted = this.settings.mode === 'rules' && !step ? undefined : step;
    const place = { step: wanted ?? this.waitingPlace.step, cell: cell ?? this.waitingPlace.cell };
    const waits =
      this.game.withRules !== undefined && (this.isWaiting || this.rules.pending !== undefined);
    this.waitingPlace = waits ? place : {};
    return waits ? {} : place;
  }

  readonly #isQuestion = (step: number): boolean => {
    const { steps } = this.activity;
    return step <= (steps?.filled ?? 0) && (steps?.isQuestion?.(step) ?? false);
  };

  #goToPlace(step: number, asking: boolean, picked?: string): void {
    this.playback.seek(step);
    if (asking) this.playback.ask();
    this.inspection.pick(picked);
  }

  /** A program that comes in another mode waits until the editor opens. */
  #handOver(source: string | undefined): void {
    const hasEditor = this.activity instanceof Code;
    this.#waitingSource = hasEditor ? undefined : source;
    if (hasEditor && source !== undefined) this.activity.takeText?.(source);
  }

  get #mode(): Mode {
    return modeNamed(this.settings.mode, this.game);
  }

  /** Settings with the same key are served by the same activity. */
  get #activityKey(): string {
    return JSON.stringify([this.settings.mode, this.#mode.dependsOn(this.settings)]);
  }

  #restart(): void {
    this.activity.stop?.();
    this.activity = this.#start();
  }

  #start(): Activity {
    const { core, game, instance, settings, notebooks, playback } = this;
    if (this.isWaiting) {
      playback.load(timelineOf(undefined));
      return { kind: 'waiting' };
    }
    const activity = startActivity(this.#mode, {
      core,
      game,
      instance,
      settings,
      cells: this.notation.cells,
      inputFor: (id) => (id === this.game.id ? this.instance.input : this.gameNamed(id).example),
      notesAbout: (...topic) =>
        notebooks.tab.notesAbout(game.key ?? game.id, settings.mode, ...topic),
      keptAbout: (...topic) => notebooks.lasting.notesAbout(...topic),
      leftovers: this.#leftovers,
      changed: this.#movedOn,
      progressed: this.#changed,
      stepsChanged: () => {
        playback.load(timelineOf(this.activity.steps));
        playback.seek(Infinity);
      },
      answered: (correct) => this.listeners.answered?.(correct),
      report: this.notices.report,
    });
    playback.load(timelineOf(activity.steps));
    if (activity.opensAt) playback.seek(activity.opensAt);
    return activity;
  }

  /** Says whether it is another game than before. */
  #takeGame(id: string): boolean {
    const game = this.gameNamed(id);
    const ids = this.games.map((known) => known.id);
    if (id && game.id !== id) this.notices.report(unknownOption('game', id, ids));
    if (game === this.game) return false;
    this.game = game;
    this.core = this.#plainCore;
    if (!game.withRules) this.instance = new Instance(this.core, game, game.example);
    return true;
  }

  #takeSettings(raw: RawSettings): void {
    const { report } = this.notices;
    const { settings, ignored } = honoured(readSettings(raw, report), offersOf(this.game), report);
    this.#rawSettings = raw;
    this.settings = settings;
    this.notices.ignored = ignored;
  }

  #takeInput(source: Given | string): boolean {
    try {
      const { instance, notes } = this.#inputs.read(source, this.instance);
      this.instance = instance;
      this.notices.acceptInput(notes);
      return true;
    } catch (error) {
      this.notices.refuseInput(refusalOf(error));
      return false;
    }
  }

  /** An activity that has no table has no cell to look at, and none to refuse. */
  #pickNamed(name: string): void {
    const { model } = this.activity;
    const state = model?.stateOf(cellNamed(name));
    if (name === '' || !model) this.inspection.pick(undefined);
    else if (state) this.goToCell(model.cellOf(state));
    else this.notices.report(unknownOption('cell', name, [model.cellOf(model.solved.start), '…']));
  }

  #find(setting: string, name: string | number | undefined): number | undefined {
    const { steps, model } = this.activity;
    if (!steps || isUnset(name)) return undefined;
    const step = findStep(name, steps);
    const forms = (): string[] => stepForms(model?.cellOf(model.solved.stateAt(0)));
    if (step === undefined) this.notices.report(unknownOption(setting, name, forms()));
    return step;
  }
}
