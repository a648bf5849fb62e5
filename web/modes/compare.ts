import type { Comparison, Core, PlayOptions, Player } from '../../wasm/internal.js';
import { pairingOf } from '../settings/seats.js';
import type { Activity, Setup, StepSequence } from './activity.js';

/** The game of two strategies beside the best game. Its steps are the moves. */
export class Compare implements Activity {
  readonly kind = 'compare';
  readonly steps: StepSequence;
  readonly pairing: Required<PlayOptions>;
  readonly games: Comparison;
  predicted: Player | undefined;
  readonly #setup: Setup;

  static longestRow = (core: Core): number => core.maxTraceLength('table');
  static dependsOn = pairingOf;

  constructor(setup: Setup) {
    const { core, row, settings } = setup;
    this.#setup = setup;
    this.pairing = pairingOf(settings);
    this.games = core.games(row.nums).compare(this.pairing);
    this.steps = { filled: 0, moveCount: this.games.played.moves.length };
  }

  predict(winner: Player): void {
    this.predicted = winner;
    this.#setup.answered(winner === this.games.winner);
  }
}
