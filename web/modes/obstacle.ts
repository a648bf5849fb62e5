import { refusalOf, type Refusal } from '../../wasm/internal.js';
import type { Activity, Mode, Setup } from './activity.js';

/** Stands in for an activity whose mode or strategies cannot take the instance. */
export interface Obstacle extends Activity {
  readonly kind: 'obstacle';
  readonly refusal: Refusal;
}

export function startActivity(mode: Mode, setup: Setup): Activity {
  try {
    return mode.start(setup);
  } catch (error) {
    return { kind: 'obstacle', refusal: refusalOf(error) } satisfies Obstacle;
  }
}
