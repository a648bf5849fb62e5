import { html, nothing, type TemplateResult } from 'lit';
import { narrateResult } from '../narration/game.js';
import { shows } from '../../../settings/settings.js';
import { rowOf, type Context } from '../context.js';
import { controls } from '../../../views/controls.js';
import { explanation } from '../../../views/explanation.js';

/** While a long row's table is being filled: the result, which needs none, and the progress. */
export function preparing(share: number, context: Context): TemplateResult {
  const { store, words } = context;
  return html`<div class="stage past-limit" part="stage">
      <div role="status">${explanation(narrateResult(rowOf(store).result, words))}</div>
      <label>${words.heat.filling} <progress value=${share}></progress></label>
    </div>
    ${shows(store.settings, 'controls') ? controls(context) : nothing}`;
}
