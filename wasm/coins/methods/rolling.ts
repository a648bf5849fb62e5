import { fromCell } from '../convert.js';
import type * as native from '../../engine.js';
import type { Engine } from '../../start.js';
import type { CellStep, Interval } from '../../types.js';
import { Steps } from './steps.js';

export class RollingSteps extends Steps<CellStep, native.RollingSteps> {
  constructor(engine: Engine, row: Float64Array) {
    super(engine, row, 'rolling', () => new engine.RollingSteps(row));
  }

  step(index: number): CellStep {
    return fromCell(this.engine, this.native().step(index));
  }

  /** The cell that `d[slot]` holds once the step at `index` is done, if it has been written. */
  held(index: number, slot: number): Interval | undefined {
    return slot <= index ? this.native().held(index, slot) : undefined;
  }
}
