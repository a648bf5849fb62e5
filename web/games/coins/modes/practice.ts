import { TotalSteps } from '../../../../wasm/internal.js';
import type { End, Examiner, FillStep, Interval } from '../../../../wasm/internal.js';
import type { Question, Quiz, Slip, TableSteps } from '../../../../wasm/internal.js';
import { same } from '../../../drawing/cell.js';
import { requireAtMost, type Setup } from '../../../modes/activity.js';
import { Drill, type CommonDeed } from '../../../modes/drill.js';
import { rowOf } from '../context.js';

type Deed = { readonly pick: Interval } | { readonly take: End };

/** People have patience for shorter rows than the core takes. */
const longestRow = 20;

/** A learner's way through the core's quiz about the row. */
export class Practice extends Drill<Deed, Slip> {
  readonly table: TableSteps;
  quiz: Quiz;
  /** The question before this one. */
  previous: Question | undefined;
  picked: Interval[] = [];
  readonly #examiner: Examiner;

  constructor(setup: Setup) {
    const { nums } = rowOf(setup);
    requireAtMost(nums.length, longestRow);
    super(setup);
    this.#examiner = setup.core.examiner(nums);
    this.table = setup.core.table(nums, { cells: setup.cells });
    this.quiz = this.#examiner.quizAfter(0, []);
    this.resume(isDeed);
  }

  get questionCount(): number {
    return this.quiz.questionCount;
  }

  protected perform(deed: Deed | CommonDeed): boolean | undefined {
    if ('pick' in deed) return this.#pick(deed.pick);
    if ('take' in deed) {
      const asked = this.#open('move');
      return asked && this.mark(this.#examiner.move(asked, deed.take), this.#next(deed.take));
    }
    if ('type' in deed) {
      const asked = this.#open('value');
      return asked && this.type(deed.type, (given) => this.#markValue(asked, given), this.#next());
    }
    if ('predict' in deed) {
      if (this.quiz.question.kind !== 'winner' || deed.predict === 0) return undefined;
      return this.predict(deed.predict, this.#examiner.winner(deed.predict), this.#next());
    }
    this.picked = [];
    this.moreHelp(this.#next(this.quiz.answer));
    return undefined;
  }

  #markValue(cell: Interval, given: number): Slip | undefined {
    const { table } = this;
    return table instanceof TotalSteps
      ? table.mark(cell, given)
      : this.#examiner.value(cell, given);
  }

  /** Picks a cell, or drops it again. The second one completes the answer. */
  #pick(cell: Interval): boolean | undefined {
    const asked = this.#open('sources');
    if (!asked) return undefined;
    const [other] = this.picked;
    this.picked = other ? [] : [cell];
    if (!other || same(cell, other)) return undefined;
    return this.mark(this.#examiner.sources(asked, other, cell), this.#next());
  }

  /** The cell of the current question, if that is of this kind and can still be answered. */
  #open(kind: Question['kind']): FillStep | undefined {
    const { question } = this.quiz;
    const open = 'cell' in question && question.kind === kind && this.help !== 'answer';
    return open ? question.cell : undefined;
  }

  /** `end` counts only after a move. */
  #next(end?: End): () => void {
    return () => {
      const line = this.quiz.game.moves.map((move) => move.end);
      if (end && this.quiz.question.kind === 'move') line.push(end);
      this.previous = this.quiz.question;
      this.quiz = this.#examiner.quizAfter(this.index, line);
    };
  }
}

function isDeed(value: unknown): value is Deed {
  const deed = Object(value) as Record<string, unknown>;
  const { i, j } = Object(deed.pick) as Record<string, unknown>;
  if ('pick' in deed) return Number.isInteger(i) && Number.isInteger(j);
  return deed.take === 'left' || deed.take === 'right';
}
