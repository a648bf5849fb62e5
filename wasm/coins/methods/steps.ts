import { cached, type Deletable } from '../../cache.js';
import { fromGame, fromOutlook, type Position } from '../convert.js';
import type * as native from '../../engine.js';
import { refuse } from '../../row.js';
import type { Engine } from '../../start.js';
import type { Game, Method } from '../../types.js';

interface NativeSteps extends Deletable {
  stepCount(): number;
}

/** A method's steps on one row. It is a plain value: the engine's part is cached, not owned. */
export abstract class Steps<Step, Native extends NativeSteps = NativeSteps> {
  readonly stepCount: number;
  protected readonly native: () => Native;

  /** Throws if the method cannot take the row. */
  protected constructor(
    protected readonly engine: Engine,
    protected readonly row: Float64Array,
    method: Method,
    open: () => Native,
  ) {
    refuse(engine, engine.checkTrace(row, engine.Method[method]), row);
    this.native = cached(open, 1 + row.length / 2000);
    this.stepCount = this.native().stepCount();
  }

  /** The index must be below `stepCount`. */
  abstract step(index: number): Step;
}

/** The steps of a method that ends in a game. Its strategies must be able to play the row. */
export abstract class GameSteps<Step, Native extends NativeSteps & native.GameSteps> extends Steps<
  Step,
  Native
> {
  game(): Game {
    return fromGame(this.native().game(), this.row);
  }

  position(moveCount: number): Position {
    return fromOutlook(this.native().outlookAfter(moveCount));
  }
}
