import { html, type TemplateResult } from 'lit';
import { rowIn, textOf } from '../../model/input.js';
import { stretch } from '../../words/format.js';
import { iconButton } from '../buttons.js';
import type { Context } from '../context.js';
import { menu, menuItem } from '../menu.js';
import { useRandomInput } from '../random-input.js';
import { methodBar } from './methods.js';
import type { ToolbarField } from './toolbar-field.js';
import { hasValueFields } from './value-fields.js';

export function toolbar(field: ToolbarField, context: Context): TemplateResult {
  const { store, words } = context;
  const random = (): void => {
    useRandomInput(context);
  };
  return html`<div class="toolbar" part="toolbar">
    <div class="row-tools">
      ${(hasValueFields(store.instance.input) ? field.values : field).render(context)}
      ${menu(words.editor.examples, exampleList, context, { symbol: 'list' })}
      ${store.game.randomTool?.(context) ?? iconButton('dice', words.editor.random, random)}
    </div>
    ${store.activity.kind === 'watch' ? methodBar(context) : store.game.tools?.(context)}
  </div>`;
}

function exampleList({ store, words, edit }: Context): TemplateResult[] {
  // What an example shows is often the answer to the first question.
  const secret = store.settings.mode === 'practice';
  return Object.entries(store.game.examples).map(([name, input]) => {
    const row = rowIn(input);
    const title = row ? stretch(row) : textOf(input);
    return menuItem(title, secret ? undefined : words.examples[name], () => edit(input));
  });
}
