import { html, type TemplateResult } from 'lit';
import { numsOf } from '../../modes/activity.js';
import { textOf } from '../../state/game-logic.js';
import { stretch } from '../../words/format.js';
import type { Context } from '../context.js';
import { menu, menuItem } from '../menu.js';
import { methodBar } from './methods.js';
import type { RowField } from './row-field.js';

export function toolbar(field: RowField, context: Context): TemplateResult {
  const { store, words } = context;
  return html`<div class="toolbar" part="toolbar">
    <div class="row-tools">
      ${field.render(context)}
      ${menu(words.editor.examples, exampleList, context, { symbol: 'list' })}
      ${store.game.randomTool(context)}
    </div>
    ${store.activity.kind === 'watch' ? methodBar(context) : store.game.tools?.(context)}
  </div>`;
}

function exampleList({ store, words, edit }: Context): TemplateResult[] {
  // What an example shows is often the answer to the first question.
  const secret = store.settings.mode === 'practice';
  return Object.entries(store.game.examples).map(([name, input]) => {
    const nums = numsOf({ input });
    const title = nums ? stretch(nums, { i: 0, j: nums.length - 1 }) : textOf(input);
    return menuItem(title, secret ? undefined : words.examples[name], () => edit(input));
  });
}
