import { fromCell, toLine, toPlayer } from '../convert.js';
import type * as native from '../../engine.js';
import { nameOf, type NameIn } from '../../enums.js';
import type { Engine } from '../../start.js';
import type { End, FillStep, Interval, Player } from '../../types.js';
import { fromReview, type Review } from './games.js';

/** The likely reason for a wrong answer. */
export type Slip = Exclude<NameIn<Engine['Slip']>, 'none'>;

export type Question =
  | { readonly kind: 'winner' }
  | { readonly kind: 'sources' | 'value' | 'move'; readonly cell: FillStep }
  | { readonly kind: 'summary' };

/** Where a learner stands in the questions about a row. */
export interface Quiz {
  readonly questionCount: number;
  /** The index of the first question after the table. */
  readonly firstMove: number;
  readonly question: Question;
  /** A right answer, if the question is about a move. */
  readonly answer: End;
  /** How many steps of the table are done. */
  readonly filled: number;
  readonly game: Review;
}

/** Asks questions about a row that fits a table, and marks the answers. A right one has no slip. */
export class Examiner {
  readonly #engine: Engine;
  readonly #row: Float64Array;

  constructor(engine: Engine, row: Float64Array) {
    this.#engine = engine;
    this.#row = row;
  }

  /** `line` has an end for each question about a move among those that are done with. */
  quizAfter(answered: number, line: readonly End[]): Quiz {
    const engine = this.#engine;
    const { cell, ...quiz } = engine.quiz(this.#row, answered, toLine(engine, line));
    const kind = nameOf(engine.Question, quiz.question);
    return {
      ...quiz,
      question: { kind, ...(cell && { cell: fromCell(engine, cell) }) } as Question,
      answer: nameOf(engine.End, quiz.answer),
      game: fromReview(quiz.game, this.#row),
    };
  }

  winner(player: Player): Slip | undefined {
    return this.#slipOf(this.#engine.markWinner(this.#row, toPlayer(this.#engine, player)));
  }

  sources(cell: Interval, one: Interval, other: Interval): Slip | undefined {
    return this.#slipOf(this.#engine.markSources(cell, one, other));
  }

  value(cell: Interval, given: number): Slip | undefined {
    return this.#slipOf(this.#engine.markValue(this.#row, cell, BigInt(given)));
  }

  move(cell: Interval, end: End): Slip | undefined {
    return this.#slipOf(this.#engine.markMove(this.#row, cell, this.#engine.End[end]));
  }

  #slipOf(slip: native.Slip): Slip | undefined {
    const name = nameOf(this.#engine.Slip, slip);
    return name === 'none' ? undefined : name;
  }
}
