import {
  Quiz,
  type Mistake,
  type Question,
  type State,
  type Winner,
} from '../../../wasm/internal.js';
import type { GameModel } from '../../model/game-model.js';
import { rowIn } from '../../model/input.js';
import { requireAtMost, type Activity, type Notes, type Setup } from '../activity.js';
import { numberIn } from '../typed-number.js';
import { actionsIn, migrated, type Action } from './actions.js';

/** People have patience for smaller tables than the core takes. */
const mostStates = 210;

/** How much has been said about the current question. Each wrong answer brings the next. */
const helps = ['none', 'reason', 'hint', 'answer'] as const;

/** A learner's way through the core's quiz about a game. */
export class Practice implements Activity {
  readonly kind = 'practice';
  readonly model: GameModel;
  readonly quiz: Quiz;
  questions: readonly Question[];
  /** How many questions are done with. */
  index = 0;
  help: (typeof helps)[number] = 'none';
  /** The cells that have been picked so far, for a question about sources. */
  picked: readonly State[] = [];
  /** Why the last answer to this question was wrong. */
  mistake: Mistake | 'unreadable' | undefined;
  /** Whether the question before was answered rightly. */
  praised = false;
  /** Its mistake is kept back until the table is full, since it would tell the answer's sign. */
  prediction: { winner: Winner; mistake: Mistake | undefined } | undefined;
  readonly tally = {
    rightFirstTime: 0,
    revealed: 0,
    skipped: 0,
    mistakes: new Map<Mistake, number>(),
  };
  /** Whether the summary has been copied. */
  copied = false;
  readonly #notes: Notes;
  readonly #actions: Action[] = [];
  readonly #chosenMoves: number[] = [];
  #lastWrongValue: number | undefined;

  static dependsOn = (): unknown => [];

  constructor(private readonly setup: Setup) {
    const { game, instance, cells } = setup;
    requireAtMost(rowIn(instance.input)?.length ?? 0, mostStates);
    this.model = instance.model(cells);
    requireAtMost(this.model.solved.size, mostStates);
    this.quiz = new Quiz(this.model.solved);
    this.questions = this.quiz.questions([]);

    // An answer that is right as a lead is wrong as a total.
    this.#notes = setup.notesAbout(instance.input, ...(cells === 'lead' ? [] : [cells]));
    const notes = game.migratePractice?.(this.#notes.read()) ?? this.#notes.read();
    for (const action of Array.isArray(notes) ? migrated(notes, this) : actionsIn(notes))
      this.#perform(action);
  }

  get question(): Question {
    return this.questions[this.index] as Question;
  }

  /** The summary is no question. */
  get questionCount(): number {
    return this.questions.length - 1;
  }

  do(action: Action): void {
    const correct = this.#perform(action);
    this.#notes.write({ actions: this.#actions });
    this.setup.changed();
    if (correct !== undefined) this.setup.answered(correct);
  }

  forget(): void {
    this.#notes.write(null);
  }

  noteCopied(): void {
    this.copied = true;
    this.setup.changed();
  }

  /** Says whether it was right, if it answered the question. */
  #perform(action: Action): boolean | undefined {
    const { quiz } = this;
    const { kind, state } = this.question;
    this.#actions.push(action);
    if (kind === 'winner') return 'predict' in action ? this.#predict(action.predict) : undefined;
    if (kind === 'summary') return undefined;
    if ('moreHelp' in action) this.#moreHelp();
    if ('skip' in action) this.#advance('skipped');
    if (this.help === 'answer') return undefined;
    if ('pick' in action && kind === 'sources') return this.#pick(action.pick);
    if ('type' in action && kind === 'value') return this.#type(action.type);
    if ('choose' in action && kind === 'value')
      return this.#mark(quiz.markValue(state, action.choose));
    if ('take' in action && kind === 'move')
      return this.#mark(quiz.markMove(state, action.take), action.take);
    return undefined;
  }

  #predict(winner: Winner): boolean {
    const mistake = this.quiz.markWinner(winner);
    this.prediction = { winner, mistake };
    this.#advance(mistake ? undefined : 'rightFirstTime');
    return !mistake;
  }

  /** The answer is complete once it has as many cells as the state reads. */
  #pick(cell: string): boolean | undefined {
    const { state } = this.question;
    const others = this.picked.filter((picked) => this.model.cellOf(picked) !== cell);
    const added = others.length === this.picked.length && this.model.stateOf(cell);
    const picked = added ? [...others, added] : others;
    const isComplete = picked.length === this.quiz.sourcesOf(state).length;
    this.picked = isComplete ? [] : picked;
    return isComplete ? this.#mark(this.quiz.markSources(state, picked)) : undefined;
  }

  #type(text: string): boolean | undefined {
    const given = numberIn(text, this.setup.core);
    const mistake =
      given === undefined ? 'unreadable' : this.quiz.markValue(this.question.state, given);
    // Neither an unreadable answer nor the same one again counts as a try.
    if (mistake === 'unreadable' || given === this.#lastWrongValue) {
      this.mistake = mistake;
      return undefined;
    }
    this.#lastWrongValue = given;
    return this.#mark(mistake);
  }

  #mark(mistake: Mistake | undefined, move?: number): boolean {
    const { mistakes } = this.tally;
    this.mistake = mistake;
    this.praised = !mistake;
    if (mistake) {
      mistakes.set(mistake, (mistakes.get(mistake) ?? 0) + 1);
      this.help = helps[helps.indexOf(this.help) + 1] ?? 'answer';
    } else {
      this.#advance(this.help === 'none' ? 'rightFirstTime' : undefined, move);
    }
    return !mistake;
  }

  /** The hint; then the answer; then the next question. */
  #moreHelp(): void {
    this.mistake = undefined;
    this.praised = false;
    this.picked = [];
    if (this.help === 'answer') this.#advance('revealed');
    else this.help = this.help === 'hint' ? 'answer' : 'hint';
  }

  #advance(
    counted: 'rightFirstTime' | 'revealed' | 'skipped' | undefined,
    move = this.question.answer,
  ): void {
    if (counted) this.tally[counted]++;
    if (this.question.kind === 'move') {
      this.#chosenMoves.push(move);
      this.questions = this.quiz.questions(this.#chosenMoves);
    }
    this.index++;
    this.help = 'none';
    this.#lastWrongValue = undefined;
  }
}
