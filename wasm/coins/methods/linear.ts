import { toPairing } from '../convert.js';
import type * as native from '../../engine.js';
import { nameOf } from '../../enums.js';
import type { Engine } from '../../start.js';
import type { LinearStep, PlayOptions } from '../../types.js';
import { GameSteps } from './steps.js';

export class LinearSteps extends GameSteps<LinearStep, native.LinearSteps> {
  constructor(engine: Engine, row: Float64Array, pairing: PlayOptions = {}) {
    super(engine, row, 'linear', () => new engine.LinearSteps(row, toPairing(engine, pairing)));
  }

  step(index: number): LinearStep {
    const step = this.native().step(index);
    const kind = nameOf(this.engine.LinearKind, step.kind);
    const block = { ...step.block.interval, value: Number(step.block.value), slot: step.slot };
    if (kind !== 'take') return { kind, ...block };
    const end = nameOf(this.engine.End, step.end);
    return { kind, ...block, end, player: step.player.value, lead: Number(step.firstLead) };
  }
}
