import { fromCell } from '../convert.js';
import type * as native from '../../engine.js';
import { nameOf } from '../../enums.js';
import type { Engine } from '../../start.js';
import type { Cell, End, Player, TreeStep } from '../../types.js';
import { Steps } from './steps.js';

/** A node of the tree. Calls are named by their place in the order in which they are made. */
export interface Call extends Cell {
  readonly id: number;
  readonly mover: Player;
  /** The value as Player 1 sees it. */
  readonly minimax: number;
  /** The root is its own parent. */
  readonly parent: number;
  /** The first call on the same interval. */
  readonly original: number;
  /** This is the first, second… call on its interval. */
  readonly occurrence: number;
  readonly enteredAt: number;
  readonly returnedAt: number;
}

/** For each end, as Player 1 sees it: `gain + rest = total`. */
export type MinimaxOptions = Record<End, { gain: number; rest: number; total: number }>;

export class TreeSteps extends Steps<TreeStep, native.TreeSteps> {
  constructor(engine: Engine, row: Float64Array, method: 'recursion' | 'memo') {
    const memo = method === 'memo' ? engine.Memo.on : engine.Memo.off;
    super(engine, row, method, () => new engine.TreeSteps(row, memo));
  }

  step(index: number): TreeStep {
    const { kind, call, callsSoFar, repeatsSoFar } = this.native().step(index);
    const { cell, depth } = this.native().call(call);
    const inTree = { call, depth, calls: callsSoFar, repeats: repeatsSoFar };
    switch (nameOf(this.engine.CallKind, kind)) {
      case 'starts':
        return { kind: 'call', ...cell.interval, ...inTree };
      case 'hits':
        return { kind: 'hit', ...cell.interval, value: Number(cell.lead), ...inTree };
      case 'returns':
        return { ...fromCell(this.engine, cell), ...inTree };
    }
  }

  calls(): Call[] {
    const tree = this.native();
    return Array.from({ length: tree.callCount() }, (_, id) => {
      const { cell, mover, firstLead, ...facts } = tree.call(id);
      const values = { value: Number(cell.lead), minimax: Number(firstLead) };
      return { id, ...cell.interval, ...values, mover: mover.value, ...facts };
    });
  }

  /** A call on a single number has none. */
  minimax({ id }: Call): MinimaxOptions | undefined {
    const optionAt = (end: End): MinimaxOptions[End] | undefined => {
      const option = this.native().minimax(id, this.engine.End[end]);
      if (!option) return undefined;
      return { gain: Number(option.gain), rest: Number(option.rest), total: Number(option.total) };
    };
    const [left, right] = [optionAt('left'), optionAt('right')];
    return left && right && { left, right };
  }
}
