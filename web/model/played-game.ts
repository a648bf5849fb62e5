import { reviewOf, type Review, type State, type Turn } from '../../wasm/internal.js';
import { marks } from '../drawing/marks.js';
import type { Flight } from '../drawing/picture.js';
import { textAt, type RowScene, type Taking } from '../drawing/row-strip.js';
import { plain } from '../words/format.js';
import type { GameModel } from './game-model.js';

/** A game that has been played, as it stands after each of its moves. */
export class PlayedGame {
  readonly turns: readonly Turn[];
  /** The index of the move that was made in each state, by its id. */
  readonly #indices: Map<number, number>;
  readonly #pieces: Taking[];
  readonly #trays: Taking[];

  constructor(
    private readonly model: GameModel,
    readonly review: Review,
  ) {
    const { skin, solved } = model;
    const row = skin.row(solved.start);
    const turns = (this.turns = review.turns);
    this.#indices = new Map(turns.map(({ state }, at) => [state.id, at]));
    this.#pieces = turns.flatMap(({ player, state, move }, turn) =>
      skin.takenBy(state, move).map((index) => ({
        turn,
        player,
        index,
        value: row.numbers[index] ?? 0,
        text: textAt(row, index),
      })),
    );
    this.#trays = skin.keepsPieces
      ? this.#pieces
      : turns.map(({ player, state, move, gain }, turn) => ({
          turn,
          player,
          index: skin.takenBy(state, move).at(-1) ?? -1,
          value: solved.isScored ? gain : move,
          text: solved.isScored ? plain(gain) : model.moveText(state, move),
        }));
  }

  static of(model: GameModel, line: readonly number[]): PlayedGame {
    return new PlayedGame(model, reviewOf(model.solved, line));
  }

  /** The index of the move that was made in a state, if the game has passed it. */
  turnIn({ id }: State): number | undefined {
    return this.#indices.get(id);
  }

  /** None after a move that has no next state. */
  stateAfter(moveCount: number): State | undefined {
    return this.turns[moveCount]?.state ?? this.review.state;
  }

  rowAfter(moveCount = this.turns.length): RowScene {
    const { skin, solved } = this.model;
    const state = this.stateAfter(moveCount);
    const last = this.turns.at(-1);
    const shown = state ?? last?.state ?? solved.start;
    const row = skin.row(shown);
    const counter = skin.counterOf?.(shown, state ? undefined : last?.move);
    // A move may put a piece back where it has taken one.
    const isBack = (index: number): boolean => state !== undefined && row.isGone?.(index) === false;
    const moves = this.#pieces.filter(({ turn, index }) => turn < moveCount && !isBack(index));
    return { ...row, lit: state && row.lit, moves, counter };
  }

  standingAfter(moveCount = this.turns.length): Standing {
    const { firstScore = 0, secondScore = 0 } = this.turns.slice(0, moveCount).at(-1) ?? {};
    const moves = this.#trays.filter(({ turn }) => turn < moveCount);
    return { moves, ...(this.model.solved.isScored && { firstScore, secondScore }) };
  }

  /** What was taken in the last of so many moves travels to its player. */
  flightsAfter(moveCount = this.turns.length): Flight[] {
    return this.#trays
      .filter(({ turn }) => turn === moveCount - 1)
      .map(({ index, text }) => ({
        from: marks.coin(index),
        to: marks.chip(index),
        text,
        tone: 'gold',
      }));
  }
}

/** A game so far. Where only winning counts, there are no scores. */
export interface Standing {
  readonly moves: readonly Taking[];
  readonly firstScore?: number;
  readonly secondScore?: number;
}
