import type { StepSequence } from '../modes/activity.js';

/** A stretch of steps that all stay on screen equally long. */
export interface Phase {
  readonly steps: number;
  /** The longest that the whole phase may take, in milliseconds. */
  readonly budget: number;
}

/** Long enough to follow a step, in milliseconds. */
const readingTime = 2400;

/** When each step appears at normal speed. Long phases run faster, to stay within their budget. */
export class Timeline {
  readonly count: number;
  readonly #phases: { steps: number; dwell: number }[];

  constructor(phases: readonly Phase[]) {
    this.count = phases.reduce((sum, { steps }) => sum + steps, 0);
    this.#phases = phases.map(({ steps, budget }) => ({
      steps,
      dwell: Math.min(readingTime, budget / steps),
    }));
  }

  timeOf(step: number): number {
    let time = 0;
    let ahead = step;
    for (const { steps, dwell } of this.#phases) {
      time += Math.min(ahead, steps) * dwell;
      ahead = Math.max(ahead - steps, 0);
    }
    return time;
  }

  stepAt(time: number): number {
    let passed = 0;
    let rest = time;
    for (const { steps, dwell } of this.#phases) {
      if (rest < steps * dwell) return passed + Math.floor(rest / dwell);
      rest -= steps * dwell;
      passed += steps;
    }
    return passed;
  }
}

export function timelineOf(steps: StepSequence | undefined): Timeline {
  return new Timeline([
    { steps: steps?.filled ?? 0, budget: 36_000 },
    { steps: steps?.moveCount ?? 0, budget: 18_000 },
  ]);
}
