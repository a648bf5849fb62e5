import * as v from 'valibot';
import type { GameId, JudgeProblem } from '../../../wasm/internal.js';
import { starterOf } from '../../judge/languages.js';
import { replayOf, type Report } from '../../judge/report.js';
import { isRight } from '../../judge/verdict.js';
import type { StepSequence } from '../../methods/run.js';
import {
  blankAbout,
  blanks,
  recipeIn,
  sourceOf,
  type Blank,
  type Recipe,
} from '../../model/recipe.js';
import type { WorkerLanguage } from '../../runner/runner.js';
import type { Settings } from '../../settings/settings.js';
import type { Activity, Notes, Setup } from '../activity.js';
import { languageFor, usualProblem } from './code.js';
import { Draft } from './draft.js';
import { daysToWait, noteMiss, noteRight, recall, type Memory } from './memory.js';
import { Tester } from './tester.js';

/** From the easiest up. Their names are stored. */
export const rungs = ['blanks', 'bug', 'whole'] as const;
export type Rung = (typeof rungs)[number];

/** One go at one rung. It lasts as long as the tab. */
const storedGo = v.object({
  rung: v.picklist(rungs),
  /** Decides the order of the choices, and which bug is planted. */
  seed: v.number(),
  /** The learner's choices, or the planted bug. */
  picks: v.record(v.picklist(blanks), v.number()),
  /** The lines that were taken for the bug. */
  accused: v.array(v.number()),
  /** Only a go's first attempt is remembered. */
  isMarked: v.boolean(),
  hasGivenUp: v.boolean(),
});
type Go = v.InferOutput<typeof storedGo>;

/** The recall check: the learner writes the solution before seeing it. */
export class Recall implements Activity {
  readonly kind = 'recall';
  readonly opensAt = Infinity;
  readonly tester: Tester;
  readonly language: WorkerLanguage;
  readonly posed: JudgeProblem;
  readonly lines: Recipe;
  go: Go;
  readonly #setup: Setup;

  static dependsOn = ({ code }: Settings): unknown => code;

  constructor(setup: Setup) {
    const language = languageFor(setup);
    this.#setup = setup;
    this.tester = new Tester(setup, this.kind, language);
    this.language = language === 'java' ? 'python' : language;
    this.posed = usualProblem(setup);
    this.lines = recipeIn(setup.game.listings, this.language);
    const open = rungs.find((rung) => rung === setup.notesAbout().read());
    this.#adoptDraftOfTab();
    this.go = this.#resume(open ?? rungs.find((rung) => this.isDue(rung)) ?? 'blanks');
    this.#notesOnGo(this.go.rung).write(this.go);
  }

  get steps(): StepSequence | undefined {
    return this.tester.steps;
  }

  get draft(): Draft {
    const { game, keptAbout } = this.#setup;
    const notes = keptAbout('draft', game.id, this.language, 'recall');
    return new Draft(notes, starterOf(this.posed, this.language));
  }

  get source(): string {
    return this.go.rung === 'whole' ? this.draft.source : sourceOf(this.lines, this.go.picks);
  }

  get isEdited(): boolean {
    return this.tester.program?.source !== this.source;
  }

  get unfilled(): Blank[] {
    return blanks.filter((blank) => this.go.picks[blank] === undefined);
  }

  /** The index of the line with the planted bug. */
  get bugLine(): number {
    return this.lines.findIndex(({ blank }) => blank && this.go.picks[blank]);
  }

  memoryOf(rung: Rung): Memory | undefined {
    return recall(this.#notesOn(rung));
  }

  isDue(rung: Rung): boolean {
    const memory = this.memoryOf(rung);
    return !memory || daysToWait(memory, Date.now()) === 0;
  }

  open(rung: Rung): void {
    this.go = this.#resume(rung);
    this.#keepGo();
    this.tester.clear();
  }

  again(): void {
    if (this.go.rung === 'whole') this.draft.replace();
    this.go = this.#goAt(this.go.rung);
    this.#keepGo();
    this.tester.clear();
  }

  pick(blank: Blank, choice: number): void {
    this.go.picks = { ...this.go.picks, [blank]: choice };
    this.#keepGo();
    this.#setup.changed();
  }

  /** Once the bug is found, the program is run to show what it does. */
  accuse(line: number): void {
    const isFound = line === this.bugLine;
    this.go.accused = [...this.go.accused, line];
    this.#mark(isFound, this.#wrongPicks);
    this.#keepGo();
    this.#setup.answered(isFound);
    if (isFound) void this.tester.show(...this.#job);
    else this.#setup.changed();
  }

  async test(): Promise<Report> {
    const { go } = this;
    const isBegun = go.rung !== 'whole' || !this.draft.isUntouched;
    const report = await this.tester.test(...this.#job);
    const fault = replayOf(report)?.diagnosis.fault;
    const missed = fault && go.rung === 'whole' ? [blankAbout[fault.kind]] : this.#wrongPicks;
    // A slip of the keyboard that stops a program from loading says nothing about recall, and nor
    // does a verdict of which we are unsure.
    const isRecalled = isBegun && report.kind === 'judged' ? isRight(report) : undefined;
    if (go === this.go && isRecalled !== undefined) this.#mark(isRecalled, missed);
    return report;
  }

  giveUp(): void {
    const { go } = this;
    const open = blanks.filter((blank) => go.picks[blank] !== 0);
    this.#mark(false, { blanks: open, bug: this.#wrongPicks, whole: [] }[go.rung]);
    go.hasGivenUp = true;
    this.#keepGo();
    this.tester.clear();
  }

  /** Erases the results of every game. */
  forgetResults(): void {
    const { core, keptAbout, changed } = this.#setup;
    for (const game of core.gameIds)
      for (const rung of rungs) keptAbout('recall', game, rung).write(null);
    changed();
  }

  stop(): void {
    this.tester.stop();
  }

  get #wrongPicks(): Blank[] {
    return blanks.filter((blank) => this.go.picks[blank]);
  }

  /** Our own lines are about the recurrence, so only a whole program meets the judge's limits. */
  get #job(): Parameters<Tester['test']> {
    const { language, source, posed, go } = this;
    const { game, inputFor } = this.#setup;
    const hint = { problem: posed.id, game: game.id as GameId };
    return [
      { language, source },
      { hint, inputFor, scope: go.rung === 'whole' ? 'whole' : 'small' },
    ];
  }

  /** Takes up the tab's go, unless that is over and the next is due. That starts from nothing. */
  #resume(rung: Rung): Go {
    const { success, output } = v.safeParse(storedGo, this.#notesOnGo(rung).read());
    const memory = this.memoryOf(rung);
    const isDueAgain = memory !== undefined && this.isDue(rung);
    if (success && !(output.isMarked && isDueAgain)) return output;
    const { draft } = this;
    if (rung === 'whole' && isDueAgain && daysToWait(memory, draft.changedAt ?? 0) > 0)
      draft.replace();
    return this.#goAt(rung);
  }

  #keepGo(): void {
    this.#setup.notesAbout().write(this.go.rung);
    this.#notesOnGo(this.go.rung).write(this.go);
  }

  #notesOnGo(rung: Rung): Notes {
    return this.#setup.notesAbout(this.language, rung);
  }

  /** A draft that lies among the tab's notes is moved to the lasting ones. */
  #adoptDraftOfTab(): void {
    const notes = this.#setup.notesAbout(this.language);
    if (notes.read() === null) return;
    this.draft.merge(notes.read());
    if (this.draft.isSaved) notes.write(null);
  }

  #goAt(rung: Rung): Go {
    const seed = Math.floor(Math.random() * 2 ** 30);
    const bugs = this.lines.flatMap(({ blank, choices }) =>
      blank ? choices.slice(1).map((_, wrong) => ({ [blank]: wrong + 1 })) : [],
    );
    const picks = rung === 'bug' ? bugs[seed % bugs.length] : undefined;
    return { rung, seed, picks: picks ?? {}, accused: [], isMarked: false, hasGivenUp: false };
  }

  #mark(isRight: boolean, missed: readonly Blank[]): void {
    if (this.go.isMarked) return;
    this.go.isMarked = true;
    this.#keepGo();
    const notes = this.#notesOn(this.go.rung);
    if (isRight) noteRight(notes, Date.now());
    else noteMiss(notes, missed, Date.now());
    this.#setup.changed();
  }

  #notesOn(rung: Rung): Notes {
    return this.#setup.keptAbout('recall', this.#setup.game.id, rung);
  }
}
