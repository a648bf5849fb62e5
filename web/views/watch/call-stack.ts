import { html, nothing, type TemplateResult } from 'lit';
import type { CallStack } from '../../methods/run.js';
import type { Context } from '../context.js';
import { tray } from '../players.js';
import { segments } from '../segments.js';

/** Under a tree: the calls that are running, how many there have been, and how nodes are labelled. */
export function callStack({ frames, tally }: CallStack, context: Context): TemplateResult {
  const { store, words } = context;
  return html`<div class="call-stack" part="call-stack">
    <div class="frames">
      <span>${frames.length > 0 ? words.tree.stack : nothing}</span>
      ${tray(frames.map((frame) => html`<code>${frame}</code> `))}
    </div>
    <b class="tally">${tally}</b>
    ${store.settings.method === 'recursion' ? segments('labels', words.options.labels, words.options.labelNames, context) : nothing}
  </div>`;
}
