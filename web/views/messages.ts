import { html, nothing, type TemplateResult } from 'lit';
import { describeProblem, type Note } from '../../wasm/internal.js';
import { numsOf } from '../modes/activity.js';
import { stretch } from '../words/format.js';
import { button, iconButton, link } from './buttons.js';
import type { Context } from './context.js';

/** Why a change was refused, or how a text was read. The regions stay, so that they are announced. */
export function messages(context: Context): TemplateResult {
  const { store, words } = context;
  // An author's readers have no use for notes on a text that they never saw.
  const notes = store.settings.editable ? store.notes : [];
  const dismiss = (): void => {
    store.dismiss();
  };
  return html`<div class="messages" part="messages">
    <div id="messages">
      <div class="problem" role="alert">
        ${store.problem ? html`<p>${describeProblem(store.problem, words.input)}</p>` : nothing}
      </div>
      ${store.settings.editable && store.problem?.rows ? rowChoices(store.problem.rows, context) : nothing}
      <div role="status">${notes.map((note) => noteLine(note, context))}</div>
    </div>
    ${store.problem || notes.length > 0 ? iconButton('close', words.editor.dismiss, dismiss, { kind: 'quiet small' }) : nothing}
  </div>`;
}

/** A judge's file may hold thousands of cases. */
const mostChoices = 50;

function rowChoices(rows: readonly number[][], { words, edit }: Context): TemplateResult {
  const choice = (nums: number[]): TemplateResult =>
    button(stretch(nums, { i: 0, j: nums.length - 1 }), () => edit({ nums }), {
      kind: 'button small',
    });
  return html`<div class="row-choices">
    ${rows.slice(0, mostChoices).map(choice)}
    ${rows.length > mostChoices ? words.editor.moreRows(rows.length - mostChoices) : nothing}
  </div>`;
}

function noteLine({ code, excerpt }: Note, { store, words, edit }: Context): TemplateResult {
  const dropFirst = (): void => {
    edit({ nums: numsOf(store.instance)?.slice(1) ?? [] });
  };
  return html`<p>
    ${words.input.notes[code](excerpt)}
    ${
      code === 'maybe-count' || code === 'count-mismatch' || code === 'maybe-title'
        ? link(words.editor.dropFirst, dropFirst)
        : nothing
    }
  </p>`;
}
