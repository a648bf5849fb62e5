import { html, nothing } from 'lit';
import { menuItem } from '../../../views/menu.js';
import { settingRow } from '../../../views/segments.js';
import type { Context } from '../context.js';
import { costs } from './costs.js';

export function moreMethods(context: Context): [before: unknown, after: unknown] {
  const { store, words, choose } = context;
  const { options, methods } = words;
  const { method } = store.settings;
  const linear = (): void => {
    choose({ method: 'linear' });
  };
  const name = html`${methods.linear.name} <small>${options.advanced}</small>`;
  const before = [
    menuItem(name, methods.linear.line, linear, method === 'linear'),
    method === 'table' ? settingRow('order', options.order, options.orders, context) : nothing,
  ];
  return [before, costs(context)];
}
