// What stands in the place of a picture or an exercise that the input is too large for.
import { html, nothing, type TemplateResult } from 'lit';
import type { Obstacle } from '../../modes/obstacle.js';
import { offer } from '../../views/buttons.js';
import type { Context } from '../../views/context.js';
import { explanation, line } from '../../views/explanation.js';
import type { Scene } from '../../views/modes/scene.js';
import { Watch } from '../modes/watch.js';
import { narrateResult } from '../narration/game.js';
import { useRandomInput } from './parts.js';

/** The result all the same, why there is no picture, and a method that has one. */
export function pastLimit({ store, words, choose }: Context): TemplateResult {
  const problem = store.activity instanceof Watch ? store.activity.limit : undefined;
  const { code, limit = 0 } = problem ?? {};
  const isTree = code === 'too-many-calls';
  const toTable = (): void => {
    choose({ method: 'table' });
  };
  return html`<div
    class="stage past-limit"
    part="stage"
    role="group"
    tabindex="0"
    aria-label=${words.cell.label}
  >
    <div role="status">
      ${explanation(narrateResult(store.instance.result, words))}
      <p class="limit">${isTree ? words.dp.limits.calls(limit) : words.dp.limits.drawn(limit)}</p>
      ${isTree ? offer(words.dp.limits.toTable, toTable) : nothing}
    </div>
  </div>`;
}

export function obstacleScene({ problem: { limit = 0 } }: Obstacle, context: Context): Scene {
  const { limits } = context.words.dp;
  const reason =
    context.store.settings.mode === 'practice' ? limits.practice(limit) : limits.play(limit);
  const replace = (): void => {
    useRandomInput(context);
  };
  return {
    side: [line(reason, 'headline'), offer(limits.smaller, replace)],
    controls: nothing,
    said: [reason],
    moment: 'obstacle',
    prompt: '.offer',
  };
}
