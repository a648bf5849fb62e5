import { fromGame, fromOutlook, toLine, toPairing, toPlayer } from '../convert.js';
import type { Position } from '../convert.js';
import type * as native from '../../engine.js';
import { nameOf, valueOf } from '../../enums.js';
import { refuse, unwrap } from '../../row.js';
import { toSeed } from '../../seed.js';
import type { Engine } from '../../start.js';
import type { End, Game, Move, PlayOptions, Player, Strategy } from '../../types.js';

/** A move, with the scores after it. */
export interface MarkedMove extends Move {
  /** The points that the mover gives up, if best play follows. */
  readonly cost: number;
  readonly firstScore: number;
  readonly secondScore: number;
}

/** A game, finished or not, held against the table. */
export interface Review {
  readonly moves: readonly MarkedMove[];
  /** The index of the last move that changed who wins with best play. */
  readonly turningMove: number | undefined;
  readonly now: Position;
}

/** The sums of the even and the odd places that the `parity` player first faces. */
export interface ParityPlan {
  readonly player: Player;
  readonly evenSum: number;
  readonly oddSum: number;
  readonly takesEven: boolean;
}

export interface Comparison {
  readonly played: Review;
  readonly best: Review;
  /** Of the game that the strategies played. */
  readonly winner: Player;
  /** The index of the first move in which the two differ. */
  readonly parting: number | undefined;
  readonly parity: ParityPlan | undefined;
  /** A row that shows how the strategies fall short, if they can and this row does not show it. */
  readonly clearerRow: number[] | undefined;
}

export function fromReview(review: native.Review, row: Float64Array): Review {
  const moves = fromGame(review.game, row).moves.map((move, turn) => ({
    ...move,
    cost: review.costs[turn] ?? 0,
    firstScore: review.firstScores[turn] ?? 0,
    secondScore: review.secondScores[turn] ?? 0,
  }));
  return { moves, turningMove: review.turningMove, now: fromOutlook(review.now) };
}

function fromParitySeat({ player, plan }: native.ParitySeat): ParityPlan {
  const sums = { evenSum: Number(plan.evenSum), oddSum: Number(plan.oddSum) };
  return { player: player.value, ...sums, takesEven: plan.takesEven };
}

/** The games on one row. Only `play` takes a row that has not been solved before. */
export class Games {
  readonly #engine: Engine;
  readonly #row: Float64Array;

  constructor(engine: Engine, row: Float64Array) {
    this.#engine = engine;
    this.#row = row;
  }

  play(pairing: PlayOptions): Game {
    const [engine, row] = [this.#engine, this.#row];
    return fromGame(unwrap(engine, engine.play(row, toPairing(engine, pairing)), row), row);
  }

  /** Throws if the player cannot follow the strategy on this row. */
  checkSeat(player: Player, strategy: Strategy): void {
    const [engine, row] = [this.#engine, this.#row];
    const seat = [toPlayer(engine, player), valueOf(engine.Strategy, strategy)] as const;
    refuse(engine, engine.checkSeat(row, ...seat), row);
  }

  /** The end that a strategy takes after `line`. Its seat must have been checked. */
  reply(strategy: Strategy, seed: number, line: readonly End[]): End {
    const engine = this.#engine;
    const follows = valueOf(engine.Strategy, strategy);
    return nameOf(engine.End, engine.reply(this.#row, follows, toSeed(seed), toLine(engine, line)));
  }

  /** The row must fit a table. */
  review(line: readonly End[]): Review {
    return fromReview(this.#engine.review(this.#row, toLine(this.#engine, line)), this.#row);
  }

  /** The strategies take over once the ends of `opening` are gone. */
  compare(pairing: PlayOptions, opening: readonly End[]): Comparison {
    const [engine, row] = [this.#engine, this.#row];
    const answer = engine.compare(row, toPairing(engine, pairing), toLine(engine, opening));
    const { played, best, winner, parting, parity, clearerRow } = unwrap(engine, answer, row);
    return {
      played: fromReview(played, row),
      best: fromReview(best, row),
      winner: winner.value,
      parting,
      parity: parity && fromParitySeat(parity),
      clearerRow: clearerRow && Array.from(clearerRow.nums),
    };
  }

  /** None if the row is no puzzle. */
  puzzleLevel(): number | undefined {
    return this.#engine.puzzleLevel(this.#row);
  }

  /** Whether greedy play gives another winner than best play. */
  greedyMisleads(): boolean {
    return this.#engine.greedyMisleads(this.#row);
  }
}
