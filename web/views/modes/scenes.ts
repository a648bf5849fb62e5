import { nothing } from 'lit';
import { describeRefusal } from '../../../wasm/internal.js';
import type { Activity } from '../../modes/activity.js';
import { Compare } from '../../modes/compare.js';
import { Match } from '../../modes/match.js';
import type { Obstacle } from '../../modes/obstacle.js';
import { Practice } from '../../modes/practice/practice.js';
import { offer } from '../buttons.js';
import type { Context } from '../context.js';
import { line } from '../explanation.js';
import { useRandomInput } from '../random-input.js';
import { compareScene } from './compare.js';
import { matchScene } from './match.js';
import { seatList } from './parts.js';
import { practiceScene } from './practice.js';
import type { Scene } from './scene.js';

export function sceneOf(activity: Activity, context: Context): Scene {
  if (activity instanceof Match) return matchScene(activity, context);
  if (activity instanceof Compare) return compareScene(activity, context);
  if (activity instanceof Practice) return practiceScene(activity, context);
  if (activity.kind === 'obstacle') return obstacleScene(activity as Obstacle, context);
  return context.store.game.ownScene?.(context) as Scene;
}

/** For an input that a mode or its strategies cannot take: why not, and what can be done. */
function obstacleScene({ refusal }: Obstacle, context: Context): Scene {
  const { store, words } = context;
  const { limit } = refusal;
  const tooLarge = words.limits[store.settings.mode === 'practice' ? 'practice' : 'pieces'];
  const reason = limit ? tooLarge(limit) : describeRefusal(refusal, words.input);
  const replace = (): void => {
    useRandomInput(context);
  };
  return {
    side: [
      line(reason, 'headline'),
      limit ? nothing : seatList(context),
      offer(words.limits.smaller, replace),
    ],
    controls: nothing,
    said: [reason],
    key: 'obstacle',
    prompt: limit ? '.offer' : '.side select',
  };
}
