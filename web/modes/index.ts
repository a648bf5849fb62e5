import { problemOf, type Problem } from '../../wasm/internal.js';
import type { Settings } from '../settings/settings.js';
import type { Activity, Mode, Setup } from './activity.js';
import { Challenge } from '../games/coins/modes/challenge.js';
import { Check } from '../games/coins/modes/check.js';
import { Compare } from '../games/coins/modes/compare.js';
import { Practice } from '../games/coins/modes/practice.js';
import { Watch } from '../games/coins/modes/watch.js';

/** Stands in for an activity whose mode or strategies cannot take the row. */
export interface Obstacle {
  readonly kind: 'obstacle';
  readonly problem: Problem;
}

export type AnyActivity = Activity & (Watch | Challenge | Compare | Practice | Check | Obstacle);

const modes: Record<Settings['mode'], Mode<AnyActivity>> = {
  watch: Watch,
  challenge: Challenge,
  compare: Compare,
  practice: Practice,
  check: Check,
};

export function startActivity(setup: Setup): AnyActivity {
  const mode = modes[setup.settings.mode];
  const limit = mode.longestRow(setup.core);
  if (setup.row.nums.length > limit)
    return { kind: 'obstacle', problem: { code: 'too-long', limit } };
  try {
    return new mode(setup);
  } catch (error) {
    return { kind: 'obstacle', problem: problemOf(error) };
  }
}

/** Settings with the same key are served by the same activity. */
export function activityKey(settings: Settings): string {
  return JSON.stringify([settings.mode, modes[settings.mode].dependsOn(settings)]);
}
