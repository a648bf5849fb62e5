import type { Run } from '../methods/run.js';
import type { Activity, StepSequence } from './activity.js';

/** A method working through an instance, and then the game. */
export interface Watching extends Activity {
  readonly kind: 'watch';
  /** None for an instance that is past the method's limit. */
  readonly run: Run | undefined;
}

export function isWatching(activity: Activity): activity is Watching {
  return activity.kind === 'watch';
}

export function stepsOf(run: Run): StepSequence {
  return {
    filled: run.filled,
    moveCount: run.moveCount,
    diagonal: run.diagonal,
    firstChoice: run.firstChoice,
    stepOf: (cell) => run.stepOf(cell),
    cellAt: (step) => run.cellAt(step - 1),
    isQuestion: (step) => step <= run.filled && run.stepAt(step - 1).kind === 'fill',
  };
}
