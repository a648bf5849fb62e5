import { InputError } from '../../wasm/internal.js';
import type { End, Examiner, FillStep, Interval, Player } from '../../wasm/internal.js';
import type { Question, Quiz, Slip, TableSteps } from '../../wasm/internal.js';
import { same } from '../drawing/emphasis.js';
import type { Activity, Setup } from './activity.js';

/** How much has been said about the current question. Each wrong answer brings the next. */
const helps = ['none', 'reason', 'hint', 'answer'] as const;
type Help = (typeof helps)[number];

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

  /** People have patience for shorter rows than the core takes. */
  static longestRow = (): number => 20;
  static dependsOn = (): unknown => [];

  constructor(setup: Setup) {
    const { core, row } = setup;
    this.#setup = setup;
    this.#examiner = core.examiner(row.nums);
    this.table = core.table(row.nums);
    this.quiz = this.#examiner.quizAfter(0, []);
  }

  predict(player: Player): void {
    const slip = this.#examiner.winner(player);
    this.prediction = { player, slip };
    if (!slip) this.rightFirstTime++;
    this.#advance();
    this.#setup.answered(!slip);
  }

  /** Picks a cell, or drops it again. The second one completes the answer. */
  pick(cell: Interval): void {
    const asked = this.#open('sources');
    if (!asked) return;
    const [other] = this.picked;
    this.picked = other ? [] : [cell];
    if (other && !same(cell, other)) this.#mark(this.#examiner.sources(asked, other, cell));
    this.#setup.changed();
  }

  type(text: string): void {
    const asked = this.#open('value');
    if (!asked) return;
    const given = this.#numberIn(text);
    if (given === undefined) this.slip = 'unreadable';
    else this.#mark(this.#examiner.value(asked, given));
    this.#setup.changed();
  }

  take(end: End): void {
    const asked = this.#open('move');
    if (asked) this.#mark(this.#examiner.move(asked, end), end);
  }

  /** The hint; then the answer; then the next question. */
  moreHelp(): void {
    const { question } = this.quiz;
    if (!('cell' in question)) return;
    this.slip = this.passed = undefined;
    this.picked = [];
    if (this.help === 'answer') this.#advance(this.quiz.answer);
    else this.help = this.help === 'hint' ? 'answer' : 'hint';
    this.#setup.changed();
  }

  noteCopied(): void {
    this.copied = true;
    this.#setup.changed();
  }

  /** The cell of the current question, if that is of this kind and can still be answered. */
  #open(kind: Question['kind']): FillStep | undefined {
    const { question } = this.quiz;
    const open = 'cell' in question && question.kind === kind && this.help !== 'answer';
    return open ? question.cell : undefined;
  }

  #numberIn(text: string): number | undefined {
    try {
      const { nums } = this.#setup.core.solver.parse(text);
      return nums.length === 1 ? nums[0] : undefined;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  #mark(slip: Slip | undefined, end?: End): void {
    this.slip = slip;
    this.passed = slip ? undefined : this.quiz.question;
    if (slip) {
      this.mistakes.set(slip, (this.mistakes.get(slip) ?? 0) + 1);
      this.help = helps[helps.indexOf(this.help) + 1] ?? 'answer';
    } else {
      if (this.help === 'none') this.rightFirstTime++;
      this.#advance(end);
    }
    this.#setup.changed();
    this.#setup.answered(!slip);
  }

  /** `end` counts only after a move. */
  #advance(end?: End): void {
    const line = this.quiz.game.moves.map((move) => move.end);
    if (end && this.quiz.question.kind === 'move') line.push(end);
    this.quiz = this.#examiner.quizAfter(++this.index, line);
    if (this.help === 'answer') this.revealed++;
    this.help = 'none';
    this.#setup.changed();
  }
}
