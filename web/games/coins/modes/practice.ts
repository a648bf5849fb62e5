import type { End, Examiner, FillStep, Interval, Player } from '../../../../wasm/internal.js';
import type { Question, Quiz, Slip, TableSteps } from '../../../../wasm/internal.js';
import { same } from '../drawing/emphasis.js';
import { numberIn } from '../../../modes/typed-number.js';
import type { Activity, Notes, Setup } from '../../../modes/activity.js';

/** How much has been said about the current question. Each wrong answer brings the next. */
const helps = ['none', 'reason', 'hint', 'answer'] as const;
type Help = (typeof helps)[number];

/** Something that the learner did. The list of them all is enough to come back to the same place. */
export type Deed =
  | { readonly predict: Player }
  | { readonly pick: Interval }
  | { readonly type: string }
  | { readonly take: End }
  | { readonly moreHelp: true };

/** A learner's way through the core's quiz about the row. */
export class Practice implements Activity {
  readonly kind = 'practice';
  readonly table: TableSteps;
  /** How many questions are done with. */
  index = 0;
  quiz: Quiz;
  help: Help = 'none';
  /** Why the last answer to this question was wrong. */
  slip: Slip | 'unreadable' | undefined;
  /** The question before, if it was answered rightly. */
  passed: Question | undefined;
  picked: Interval[] = [];
  /** Its slip is kept back until the table is full, since it would tell the top cell's sign. */
  prediction: { player: Player; slip: Slip | undefined } | undefined;
  rightFirstTime = 0;
  /** How many questions ended with their answer shown. */
  revealed = 0;
  /** Whether the summary has been copied. */
  copied = false;
  readonly mistakes = new Map<Slip, number>();
  readonly #setup: Setup;
  readonly #examiner: Examiner;
  readonly #notes: Notes;
  readonly #deeds: Deed[] = [];
  #lastWrongValue: number | undefined;

  /** People have patience for shorter rows than the core takes. */
  static longestRow = (): number => 20;
  static dependsOn = (): unknown => [];

  constructor(setup: Setup) {
    const { core, row } = setup;
    this.#setup = setup;
    this.#examiner = core.examiner(row.nums);
    this.table = core.table(row.nums);
    this.quiz = this.#examiner.quizAfter(0, []);
    this.#notes = setup.notesAbout(row.nums);
    const earlier = this.#notes.read();
    for (const deed of Array.isArray(earlier) ? earlier.filter(isDeed) : []) this.#perform(deed);
  }

  do(deed: Deed): void {
    const correct = this.#perform(deed);
    this.#notes.write(this.#deeds);
    this.#setup.changed();
    if (correct !== undefined) this.#setup.answered(correct);
  }

  forget(): void {
    this.#notes.write([]);
  }

  noteCopied(): void {
    this.copied = true;
    this.#setup.changed();
  }

  /** Says whether it was right, if it answered the question. */
  #perform(deed: Deed): boolean | undefined {
    this.#deeds.push(deed);
    if ('predict' in deed) return this.#predict(deed.predict);
    if ('pick' in deed) return this.#pick(deed.pick);
    if ('type' in deed) return this.#type(deed.type);
    if ('take' in deed) return this.#take(deed.take);
    this.#moreHelp();
    return undefined;
  }

  #predict(player: Player): boolean | undefined {
    if (this.quiz.question.kind !== 'winner') return undefined;
    const slip = this.#examiner.winner(player);
    this.prediction = { player, slip };
    if (!slip) this.rightFirstTime++;
    this.#advance();
    return !slip;
  }

  /** Picks a cell, or drops it again. The second one completes the answer. */
  #pick(cell: Interval): boolean | undefined {
    const asked = this.#open('sources');
    if (!asked) return undefined;
    const [other] = this.picked;
    this.picked = other ? [] : [cell];
    if (!other || same(cell, other)) return undefined;
    return this.#mark(this.#examiner.sources(asked, other, cell));
  }

  #type(text: string): boolean | undefined {
    const asked = this.#open('value');
    if (!asked) return undefined;
    const given = numberIn(text, this.#setup.core.solver);
    const slip = given === undefined ? 'unreadable' : this.#examiner.value(asked, given);
    // Neither an unreadable answer nor the same one again counts as a try.
    if (slip === 'unreadable' || given === this.#lastWrongValue) {
      this.slip = slip;
      return undefined;
    }
    this.#lastWrongValue = given;
    return this.#mark(slip);
  }

  #take(end: End): boolean | undefined {
    const asked = this.#open('move');
    return asked && this.#mark(this.#examiner.move(asked, end), end);
  }

  /** The hint; then the answer; then the next question. */
  #moreHelp(): void {
    if (!('cell' in this.quiz.question)) return;
    this.slip = this.passed = undefined;
    this.picked = [];
    if (this.help === 'answer') this.#advance(this.quiz.answer);
    else this.help = this.help === 'hint' ? 'answer' : 'hint';
  }

  /** The cell of the current question, if that is of this kind and can still be answered. */
  #open(kind: Question['kind']): FillStep | undefined {
    const { question } = this.quiz;
    const open = 'cell' in question && question.kind === kind && this.help !== 'answer';
    return open ? question.cell : undefined;
  }

  #mark(slip: Slip | undefined, end?: End): boolean {
    this.slip = slip;
    this.passed = slip ? undefined : this.quiz.question;
    if (slip) {
      this.mistakes.set(slip, (this.mistakes.get(slip) ?? 0) + 1);
      this.help = helps[helps.indexOf(this.help) + 1] ?? 'answer';
    } else {
      if (this.help === 'none') this.rightFirstTime++;
      this.#advance(end);
    }
    return !slip;
  }

  /** `end` counts only after a move. */
  #advance(end?: End): void {
    const line = this.quiz.game.moves.map((move) => move.end);
    if (end && this.quiz.question.kind === 'move') line.push(end);
    this.quiz = this.#examiner.quizAfter(++this.index, line);
    if (this.help === 'answer') this.revealed++;
    this.help = 'none';
    this.#lastWrongValue = undefined;
  }
}

function isDeed(value: unknown): value is Deed {
  const deed = Object(value) as Record<string, unknown>;
  if ('predict' in deed) return deed.predict === 1 || deed.predict === 2;
  const { i, j } = Object(deed.pick) as Record<string, unknown>;
  if ('pick' in deed) return Number.isInteger(i) && Number.isInteger(j);
  if ('type' in deed) return typeof deed.type === 'string';
  if ('take' in deed) return deed.take === 'left' || deed.take === 'right';
  return deed.moreHelp === true;
}
