import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { numberIn } from '../../modes/typed-number.js';
import { withValue } from '../../state/row-edits.js';
import { button, iconButton } from '../buttons.js';
import type { Context } from '../context.js';
import { icon, type IconName } from '../icons.js';
import { finish, rowOf, type Handles } from './handles.js';

/** All that dragging does, as buttons and a field. They stand in a blank corner of the picture. */
export function coinTools(handles: Handles, context: Context): TemplateResult {
  const { coins: words } = context.words;
  const { selected } = handles;
  const add = (): void => {
    handles.add(context);
  };
  const invitation = html`${button(html`${icon('plus')}<span>${words.add}</span>`, add, { kind: 'button small', label: words.add })}
    <span class="invitation">${words.invitation}</span>`;
  return html`<div class="coin-tools" tabindex="-1" @focusout=${handles.leave}>
    ${selected === undefined ? invitation : editor(selected, handles, context)}
  </div>`;
}

function editor(index: number, handles: Handles, context: Context): TemplateResult {
  const { store, words, reshapeRow } = context;
  const row = rowOf(store);
  const type = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const value = numberIn(input.value, store.core);
    input.ariaInvalid = String(value === undefined);
    if (value !== undefined) reshapeRow(withValue(rowOf(store), index, value), false);
  };
  const commit = ({ target }: Event): void => {
    Object.assign(target ?? {}, { value: String(rowOf(store)[index]), ariaInvalid: 'false' });
    finish(context);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' || event.key === 'Escape') handles.focusOn(index);
  };
  const tool = (
    symbol: IconName,
    label: string,
    action: () => void,
    disabled = false,
  ): TemplateResult => iconButton(symbol, label, action, { kind: 'small', disabled });
  const field = html`<input
    aria-label=${words.coins.value(index + words.notation.base)}
    enterkeyhint="done"
    autocomplete="off"
    .value=${String(row[index])}
    @input=${type}
    @change=${commit}
    @keydown=${press}
  />`;

  return html`<div
    class="coin-editor"
    role="group"
    aria-label=${words.coins.name(index + words.notation.base)}
  >
    ${tool('minus', words.coins.lower, () => {
      handles.change(-1, context);
    })}
    ${keyed(index, field)}
    ${tool('plus', words.coins.raise, () => {
      handles.change(1, context);
    })}
    ${tool(
      'previous',
      words.coins.moveLeft,
      () => {
        handles.move(-1, context);
      },
      index === 0,
    )}
    ${tool(
      'next',
      words.coins.moveRight,
      () => {
        handles.move(1, context);
      },
      index === row.length - 1,
    )}
    ${tool(
      'remove',
      words.coins.remove,
      () => {
        handles.remove(context);
      },
      row.length === 1,
    )}
  </div>`;
}
