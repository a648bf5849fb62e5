import { html, nothing, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import type { Method } from '../../../wasm/internal.js';
import { button } from '../buttons.js';
import type { Context } from '../context.js';
import { icon } from '../icons.js';
import { menu, menuItem } from '../menu.js';
import { segments } from '../segments.js';
import { costs } from '../../games/coins/views/costs.js';

/** Each improves on the one before. The linear method is another idea, and stands under More. */
const rungs: readonly Method[] = ['recursion', 'memo', 'table', 'rolling'];

const drawsTable: Record<Method, boolean> = {
  recursion: false,
  memo: true,
  table: true,
  rolling: true,
  linear: false,
};

export function methodBar(context: Context): TemplateResult {
  const { store, words, choose } = context;
  const { method: chosen, code } = store.settings;
  const rung = (method: Method): TemplateResult => {
    const { name, line } = words.methods[method];
    const pick = (): void => {
      choose({ method });
    };
    return html`<button
      class="button"
      title=${line}
      aria-pressed=${method === chosen}
      @click=${pick}
    >
      ${name}
    </button>`;
  };
  const toggleCode = (): void => {
    choose({ code: code === 'none' ? 'python' : 'none' });
  };
  const kind = rungs.includes(chosen) ? 'terse' : 'terse chosen';
  return html`<div class="method-tools">
    <div class="ladder" role="group" aria-label=${words.options.method}>
      ${join(rungs.map(rung), () => icon('onward'))}
      ${menu(words.options.more, more, context, { symbol: 'more', kind })}
    </div>
    ${button(html`${icon('code')}<span>${words.code.label}</span>`, toggleCode, { kind: 'button has-symbol', pressed: code !== 'none' })}
  </div>`;
}

function more(context: Context): TemplateResult {
  const { store, words, choose } = context;
  const { options, methods } = words;
  const { method } = store.settings;
  const linear = (): void => {
    choose({ method: 'linear' });
  };
  const option = (label: string, buttons: TemplateResult): TemplateResult =>
    html`<div class="option-row"><span aria-hidden="true">${label}</span>${buttons}</div>`;

  return html`<div class="more-methods">
    ${menuItem(html`${methods.linear.name} <small>${options.advanced}</small>`, methods.linear.line, linear, method === 'linear')}
    ${method === 'table' ? option(options.order, segments('order', options.order, options.orders, context)) : nothing}
    ${drawsTable[method] ? option(options.layout, segments('layout', options.layout, options.layouts, context)) : nothing}
    ${costs(context)}
  </div>`;
}
