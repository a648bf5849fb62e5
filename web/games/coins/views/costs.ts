import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { methods, type Cost, type Method } from '../../../../wasm/coins/index.js';
import { coinsOf, numsOf, type Context } from '../context.js';
import { chartSize, drawGrowth } from '../drawing/growth-chart.js';

const measures = ['work', 'memory'] as const;
const decades = { work: 6, memory: 4 };

/** The work and memory of the five methods: for this row, and as rows grow. */
export function costs(context: Context): unknown {
  const { store, words } = context;
  return guard(
    [store.instance, store.settings.method, words],
    () =>
      html`<div class="costs">
        ${costTable(context)} ${measures.map((measure) => growth(measure, context))}
      </div>`,
  );
}

function costTable({ store, words }: Context): TemplateResult {
  const [{ core, settings }, nums] = [store, numsOf(store.instance)];
  const lines = methods.map((method) => ({ method, ...coinsOf(core).cost(method, nums) }));
  const finite = lines.flatMap(({ work, memory }) => [work, memory]).filter(Number.isFinite);
  const longest = Math.log1p(Math.min(Math.max(...finite), 1e15));

  const bar = (amount: number): TemplateResult =>
    html`<td>
      ${amount <= 1e15 ? words.costs.amount(amount) : words.costs.powerOfTwo(nums.length)}
      <svg aria-hidden="true">
        <rect width="${100 * Math.min(Math.log1p(amount) / longest, 1)}%" height="4" rx="2"></rect>
      </svg>
    </td>`;
  const line = ({ method, work, memory }: Cost & { method: Method }): TemplateResult =>
    html`<tr aria-current=${method === settings.method ? 'true' : nothing}>
      <th scope="row">${words.methods[method].name}</th>
      ${bar(work)} ${bar(memory)}
    </tr>`;
  return html`<table>
    <caption>
      ${words.costs.thisRow(nums.length)}
    </caption>
    <tr>
      <td></td>
      ${measures.map((measure) => html`<th scope="col">${words.costs[measure]}</th>`)}
    </tr>
    ${lines.map(line)}
  </table>`;
}

function growth(measure: keyof Cost, { store, words }: Context): TemplateResult {
  const series = methods.map((method) => ({
    name: words.methods[method].name,
    current: method === store.settings.method,
    costOf: (length: number) => coinsOf(store.core).worstCost(method, length)[measure],
  }));
  return html`<figure>
    <figcaption>${words.costs.growth[measure]}</figcaption>
    <svg
      viewBox="0 0 ${chartSize.width} ${chartSize.height}"
      width=${chartSize.width}
      role="img"
      aria-label=${words.costs.summary[measure]}
    >
      ${drawGrowth(series, decades[measure])}
    </svg>
  </figure>`;
}
