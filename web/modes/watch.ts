import { problemOf, type Interval, type PlayOptions } from '../../wasm/internal.js';
import { startRun } from '../methods/index.js';
import type { Run } from '../methods/run.js';
import { pairingOf } from '../settings/seats.js';
import { defaults, type Settings } from '../settings/settings.js';
import type { Activity, Setup, StepSequence } from './activity.js';
import { Compare } from './compare.js';
import { Preparation } from './preparation.js';

/** The table of a row up to this long takes a few milliseconds, and needs no slices. */
const longestAtOnce = 3000;

/** A method working through the row, and then the game. */
export class Watch implements Activity {
  readonly kind = 'watch';
  /** None for a row that is past the method's limit. */
  readonly run: Run | undefined;
  readonly steps: StepSequence | undefined;
  readonly preparation: Preparation | undefined;
  /** Whether Compare would show that greedy play gives another winner. */
  readonly greedyMisleads: boolean;

  /** Of a row that is too long to draw, it still gives the result. */
  static longestRow = (): number => Infinity;

  static dependsOn(settings: Settings): unknown {
    const { method, order } = settings;
    return [pairingOf(settings), method, method === 'table' && order];
  }

  constructor(setup: Setup) {
    const { core, row, settings } = setup;
    const { length } = row.nums;
    this.greedyMisleads =
      length <= Compare.longestRow(core) && core.games(row.nums).greedyMisleads();
    if (length > core.maxTraceLength(settings.method)) return;

    const run = startRun[settings.method](core, row, settings.order, playablePairing(setup));
    const prepare = length > longestAtOnce && run.prepare?.bind(run);
    this.run = run;
    this.steps = stepsOf(run);
    this.preparation = prepare ? new Preparation(prepare, setup.changed) : undefined;
  }

  stop(): void {
    this.preparation?.cancel();
  }
}

/** Best play stands in for strategies that cannot play the row. */
function playablePairing({ core, row, settings, report }: Setup): PlayOptions {
  const pairing = pairingOf(settings);
  try {
    const games = core.games(row.nums);
    games.checkSeat(1, pairing.first);
    games.checkSeat(2, pairing.second);
    return pairing;
  } catch (error) {
    report(problemOf(error));
    return pairingOf(defaults);
  }
}

function stepsOf(run: Run): StepSequence {
  return {
    filled: run.filled,
    moveCount: run.moveCount,
    diagonal: run.diagonal,
    firstChoice: run.firstChoice,
    stepOf: (cell: Interval) => run.stepOf(cell),
    cellAt: (step) => run.stepAt(step - 1),
    isQuestion: (step) => step <= run.filled && run.stepAt(step - 1).kind === 'fill',
  };
}
