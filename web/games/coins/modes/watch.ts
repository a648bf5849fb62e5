import { problemOf, type PlayOptions } from '../../../../wasm/internal.js';
import { startRun } from '../methods/index.js';
import type { Run } from '../../../methods/run.js';
import { pairingOf } from '../../../settings/seats.js';
import { defaults, type Settings } from '../../../settings/settings.js';
import { stepsOf, type Watching } from '../../../modes/watching.js';
import { rowOf } from '../context.js';
import type { Setup, StepSequence } from '../../../modes/activity.js';
import { Preparation } from '../../../modes/preparation.js';

/** The table of a row up to this long takes a few milliseconds, and needs no slices. */
const longestAtOnce = 3000;

/** A method working through the row, and then the game. */
export class Watch implements Watching {
  readonly kind = 'watch';
  /** None for a row that is past the method's limit. */
  readonly run: Run | undefined;
  readonly steps: StepSequence | undefined;
  readonly preparation: Preparation | undefined;
  /** Whether Compare would show that greedy play gives another winner. */
  readonly greedyMisleads: boolean;

  static dependsOn(settings: Settings): unknown {
    const { method, order } = settings;
    return [pairingOf(settings), method, method === 'table' && order];
  }

  constructor(setup: Setup) {
    const [{ core, settings }, row] = [setup, rowOf(setup)];
    const { length } = row.nums;
    this.greedyMisleads =
      length <= core.maxTraceLength('table') && core.games(row.nums).greedyMisleads();
    if (length > core.maxTraceLength(settings.method)) return;

    const run = startRun[settings.method](core, row, {
      ...playablePairing(setup),
      order: settings.order,
      cells: setup.cells,
    });
    const prepare = length > longestAtOnce && run.prepare?.bind(run);
    this.run = run;
    this.steps = stepsOf(run);
    this.preparation = prepare ? new Preparation(prepare, setup.progressed) : undefined;
  }

  stop(): void {
    this.preparation?.cancel();
  }
}

/** Best play stands in for strategies that cannot play the row. */
function playablePairing(setup: Setup): PlayOptions {
  const { core, settings, report } = setup;
  const pairing = pairingOf(settings);
  try {
    const games = core.games(rowOf(setup).nums);
    games.checkSeat(1, pairing.first);
    games.checkSeat(2, pairing.second);
    return pairing;
  } catch (error) {
    report(problemOf(error));
    return pairingOf(defaults);
  }
}
