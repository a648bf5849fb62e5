import { html, nothing, type TemplateResult } from 'lit';
import { methods, type Method } from '../../../wasm/internal.js';
import { button } from '../buttons.js';
import { languageNames } from '../watch/code.js';
import type { Context } from '../context.js';
import { costs } from './costs.js';
import { closeMenu, menu } from './menu.js';
import { segments } from '../segments.js';

const drawsTable: Record<Method, boolean> = {
  recursion: false,
  memo: true,
  table: true,
  rolling: true,
  linear: false,
};

export function methodMenu(context: Context): TemplateResult {
  const { store, words } = context;
  return menu(
    words.options.method(words.methods[store.settings.method].name),
    ladder,
    context,
    'sliders',
  );
}

/** The ladder of methods, with what belongs beside them: order, layout, code and costs. */
function ladder(context: Context): TemplateResult {
  const { store, words, choose } = context;
  const { options } = words;
  const { method: chosen } = store.settings;

  const item = (method: Method): TemplateResult => {
    const { name, line } = words.methods[method];
    const pick = (event: Event): void => {
      closeMenu(event);
      choose({ method });
    };
    return html`<button class="menu-item" aria-pressed=${method === chosen} @click=${pick}>
      <b>${name} ${method === 'linear' ? html`<small>${options.advanced}</small>` : nothing}</b>
      <span>${line}</span>
    </button>`;
  };
  const option = (label: string, buttons: TemplateResult): TemplateResult =>
    html`<div class="option-row"><span aria-hidden="true">${label}</span>${buttons}</div>`;

  return html`<div class="method-menu">
    <div>
      ${methods.map(item)}
      ${chosen === 'table' ? option(options.order, segments('order', options.order, options.orders, context)) : nothing}
      ${drawsTable[chosen] ? option(options.layout, segments('layout', options.layout, options.layouts, context)) : nothing}
      ${option(words.code.label, segments('code', words.code.label, { none: words.code.none, ...languageNames }, context))}
    </div>
    ${costs(context)}
  </div>`;
}

export function codeToggle({ store, words, choose }: Context): TemplateResult {
  const shown = store.settings.code !== 'none';
  const toggle = (): void => {
    choose({ code: shown ? 'none' : 'python' });
  };
  return button(words.code.label, toggle, { kind: 'button code-toggle', pressed: shown });
}
