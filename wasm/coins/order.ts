import type * as native from '../engine.js';
import { valueOf } from '../enums.js';
import type { SolvedGame, State } from '../solved-game.js';

/** Only the element shows the last, which fails. */
export const fillOrders = ['length', 'rows', 'columns', 'top-down'] as const;
export type FillOrderName = (typeof fillOrders)[number];

/** The steps of the coins' table, in one of its orders. */
export class FillSequence {
  /** If a step cannot be done, it is the last. */
  readonly stepCount: number;
  /** The state that this step reads, though it is still empty. */
  readonly emptySource: State | undefined;
  readonly #order: native.OrderOfRow;

  constructor(
    private readonly solved: SolvedGame,
    name: FillOrderName,
  ) {
    const { engine, start } = solved;
    this.#order = { length: (start.parts[1] ?? 0) + 1, order: valueOf(engine.Order, `by-${name}`) };
    const blocked = engine.blockedStep(this.#order);
    const empty = blocked === undefined ? blocked : engine.emptySource(this.#order, blocked);
    this.stepCount = blocked === undefined ? solved.size : blocked + 1;
    this.emptySource = empty && this.#stateOf(empty);
  }

  stateAt(index: number): State {
    return this.#stateOf(this.solved.engine.intervalAt(this.#order, index));
  }

  indicesOf(ids: ArrayLike<number>): Float64Array {
    return this.solved.engine.stepsOf(this.#order, ids);
  }

  /** The state that the rolling method's `d[slot]` holds after a step, if it has been written. */
  heldInArray(index: number, slot: number): State | undefined {
    if (slot > index) return undefined;
    return this.#stateOf(this.solved.engine.heldInArray(this.#order.length, index, slot));
  }

  #stateOf({ i, j }: native.Interval): State {
    return { id: this.solved.idsOf([[i, j]])[0] ?? 0, parts: [i, j] };
  }
}
