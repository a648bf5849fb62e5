import { html, nothing, type TemplateResult } from 'lit';
import type { CallStack } from '../../methods/run.js';
import type { Context } from '../context.js';
import { tray } from '../players.js';

/** Under a tree: the calls that are running, and how many there have been. */
export function callStack(
  { frames, tally }: CallStack,
  tools: unknown,
  { words }: Context,
): TemplateResult {
  return html`<div class="call-stack" part="call-stack">
    <div class="frames">
      <span>${frames.length > 0 ? words.tree.stack : nothing}</span>
      ${tray(frames.map((frame) => html`<code>${frame}</code> `))}
    </div>
    <b class="tally">${tally}</b>
    ${tools}
  </div>`;
}
