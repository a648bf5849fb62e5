import { html, nothing, type TemplateResult } from 'lit';
import { examples } from '../../games/coins/examples.js';
import { stretch } from '../../words/format.js';
import type { Context } from '../context.js';
import { menu, menuItem } from '../menu.js';
import { methodBar } from './methods.js';
import { puzzleLadder } from '../../games/coins/views/puzzles.js';
import { randomForm } from '../../games/coins/views/random-form.js';
import type { RowField } from './row-field.js';

export function toolbar(field: RowField, context: Context): TemplateResult {
  const { store, words } = context;
  const { activity } = store;
  return html`<div class="toolbar" part="toolbar">
    <div class="row-tools">
      ${field.render(context)}
      ${menu(words.editor.examples, exampleList, context, { symbol: 'list' })}
      ${menu(words.editor.random, randomForm, context, { symbol: 'dice', kind: 'terse' })}
    </div>
    ${activity.kind === 'watch' ? methodBar(context) : nothing}
    ${activity.kind === 'challenge' ? puzzleLadder(activity, context) : nothing}
  </div>`;
}

function exampleList({ store, words, editRow }: Context): TemplateResult[] {
  // What an example shows is often the answer to the first question.
  const secret = store.settings.mode === 'practice';
  return (Object.keys(examples) as (keyof typeof examples)[]).map((name) => {
    const nums = examples[name];
    const numbers = stretch(nums, { i: 0, j: nums.length - 1 });
    return menuItem(numbers, secret ? undefined : words.examples[name], () => editRow(nums));
  });
}
