import type * as native from './engine.js';
import { nameOf, type NameIn } from './enums.js';
import type { Winner } from './play.js';
import type { SolvedGame, State } from './solved-game.js';
import type { Engine } from './start.js';

/** The reason for a wrong answer. The core's mark.hpp explains each. */
export type Mistake = NameIn<Engine['Mistake']>;

export interface Question {
  /** The last of a quiz is the summary, which asks nothing. */
  readonly kind: NameIn<Engine['QuestionKind']>;
  readonly state: State;
  /** How many states have their values by then. */
  readonly filled: number;
  /** The moves that have been made by then. */
  readonly line: readonly number[];
  /** A right answer to a question about a move. */
  readonly answer: number;
}

/** Asks the questions about a game, and marks the answers. A right one has no mistake. */
export class Quiz {
  constructor(private readonly solved: SolvedGame) {}

  /** `chosen` has the learner's moves so far, which decide how the game goes on. */
  questions(chosen: readonly number[]): Question[] {
    const { engine, native } = this.solved;
    return engine.quiz(native(), chosen).map(({ kind, state, filled, line, answer }) => ({
      kind: nameOf(engine.QuestionKind, kind),
      state: this.solved.stateAt(Number(state)),
      filled: Number(filled),
      line: Array.from(line),
      answer: Number(answer),
    }));
  }

  /** The states that the moves of a state lead to, each once. */
  sourcesOf({ id }: State): State[] {
    const { engine, native } = this.solved;
    return this.solved.statesAt(engine.sourcesOf(native(), BigInt(id)));
  }

  markWinner(winner: Winner): Mistake | undefined {
    const { engine, native } = this.solved;
    const { neither, first, second } = engine.Winner;
    return this.#nameOf(engine.markWinner(native(), ([neither, first, second] as const)[winner]));
  }

  markSources({ id }: State, picked: readonly State[]): Mistake | undefined {
    const { engine, native } = this.solved;
    return this.#nameOf(
      engine.markSources(
        native(),
        BigInt(id),
        picked.map((state) => state.id),
      ),
    );
  }

  /** Where only winning counts, `given` is 1 or −1. */
  markValue({ id }: State, given: number): Mistake | undefined {
    const { engine, native, cells } = this.solved;
    return this.#nameOf(engine.markValue(native(), BigInt(id), BigInt(given), engine.Cells[cells]));
  }

  markMove({ id }: State, move: number): Mistake | undefined {
    const { engine, native } = this.solved;
    return this.#nameOf(engine.markMove(native(), BigInt(id), BigInt(move)));
  }

  #nameOf(mistake: native.Mistake | undefined): Mistake | undefined {
    return mistake && nameOf(this.solved.engine.Mistake, mistake);
  }
}
