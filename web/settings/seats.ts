// Who sits in a seat that the settings leave open.
import type { Seat, Settings, Strategy } from './settings.js';

export interface Seats {
  readonly first: Seat;
  readonly second: Seat;
  readonly seed: number;
}

export interface StrategySeats extends Seats {
  readonly first: Strategy;
  readonly second: Strategy;
}

/** A person's seat gets the mode's usual strategy. */
export function pairingOf({ mode, first, second, seed }: Settings): StrategySeats {
  const usual = mode === 'compare' ? 'greedy' : 'optimal';
  const strategyOf = (seat: Seat | ''): Strategy => (seat && seat !== 'human' ? seat : usual);
  return { first: strategyOf(first), second: strategyOf(second), seed };
}

/** In a challenge a person takes a seat that was left open, the first if both were. */
export function seatsOf(settings: Settings): Seats {
  const { mode, first, second, seed } = settings;
  if (mode !== 'challenge') return pairingOf(settings);
  const one = first || (second === 'human' ? 'optimal' : 'human');
  return { first: one, second: second || (one === 'human' ? 'optimal' : 'human'), seed };
}
