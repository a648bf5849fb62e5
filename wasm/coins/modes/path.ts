import type { Engine } from '../../start.js';
import type { Interval, Move } from '../../types.js';

/** The way that a game has taken through the table so far. */
export class Path {
  constructor(
    private readonly engine: Engine,
    private readonly rowLength: number,
    readonly moves: readonly Move[],
    /** None once the game is over. */
    readonly remaining: Interval | undefined,
  ) {}

  /** The move that was made from a cell, if the game has passed it. */
  moveFrom(cell: Interval): Move | undefined {
    const move = this.moves[this.engine.movesBefore(cell, this.rowLength)];
    return move?.i === cell.i ? move : undefined;
  }

  /** The move that led to a cell, if the game has come there. */
  moveInto(cell: Interval): Move | undefined {
    const turn = this.engine.movesBefore(cell, this.rowLength);
    const { i, j } = this.moves[turn] ?? this.remaining ?? {};
    return i === cell.i && j === cell.j ? this.moves[turn - 1] : undefined;
  }

  /** Whether the game can still come to a cell. */
  canReach(cell: Interval): boolean {
    return this.remaining !== undefined && this.engine.contains(this.remaining, cell);
  }
}
