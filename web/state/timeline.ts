import type { StepSequence } from '../methods/run.js';

/** A stretch of steps that all stay on screen equally long. */
export interface Phase {
  readonly steps: number;
  /** In milliseconds. */
  readonly dwell: number;
}

/** When each step appears at normal speed. */
export class Timeline {
  readonly count: number;
  readonly #phases: readonly Phase[];

  constructor(phases: readonly Phase[]) {
    this.count = phases.reduce((sum, { steps }) => sum + steps, 0);
    this.#phases = phases;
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

/** In milliseconds: long enough to follow a step, and to see a number being copied. */
const readingTime = 2400;
const glance = 450;
/** The longest that the method and the game take. A long run goes faster to keep to that. */
const budgets = { method: 36_000, game: 18_000 };
/** The first choice stays so many times as long as the others. */
const lingering = 2.5;

export function timelineOf(steps: StepSequence | undefined): Timeline {
  const { filled = 0, moveCount = 0, baseCount = 0, firstChoice } = steps ?? {};
  const dwell = Math.min(readingTime, budgets.method / (filled + lingering));
  const game = Math.min(readingTime, budgets.game / moveCount);
  // Each phase reaches from the end of the one before up to this step.
  const ends: [step: number, dwell: number][] = [
    [Math.min(1, filled), dwell],
    [Math.min(baseCount + 1, filled), Math.min(glance, dwell)],
    [firstChoice ?? 0, dwell],
    [firstChoice === undefined ? 0 : firstChoice + 1, lingering * dwell],
    [filled, dwell],
    [filled + moveCount, game],
  ];
  let reached = 0;
  return new Timeline(
    ends.map(([step, dwell]) => {
      const steps = Math.max(step - reached, 0);
      reached += steps;
      return { steps, dwell };
    }),
  );
}
