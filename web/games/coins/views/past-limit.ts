import { html, nothing, type TemplateResult } from 'lit';
import { methods } from '../../../../wasm/internal.js';
import { narrateResult } from '../narration/game.js';
import { offer } from '../../../views/buttons.js';
import { compareLink } from './compare-link.js';
import { rowOf, type Context } from '../context.js';
import { costs } from './costs.js';
import { explanation } from '../../../views/explanation.js';

/** Past this length the calls have over 38 digits, and 2^n − 1 says it better. */
const longestSpeltOut = 128;

/** For a row that the method cannot take: why not, a method that can, and the result all the same. */
export function pastLimit(context: Context): TemplateResult {
  const { store, words, choose } = context;
  const [{ core, settings }, row] = [store, rowOf(store)];
  const next = methods
    .slice(methods.indexOf(settings.method) + 1)
    .find((method) => row.nums.length <= core.maxTraceLength(method));

  return html`<div
    class="stage past-limit"
    part="stage"
    role="group"
    tabindex="0"
    aria-label=${words.cell.label}
  >
    <div role="status">
      ${explanation(narrateResult(row.result, words))} ${compareLink(context)}
      <p class="limit">${reason(context)}</p>
      ${
        next
          ? offer(words.limit.offer(words.methods[next].name), () => {
              choose({ method: next });
            })
          : nothing
      }
    </div>
    ${costs(context)}
  </div>`;
}

function reason({ store, words }: Context): string {
  const { core } = store;
  const { method } = store.settings;
  const { length } = rowOf(store).nums;
  const limit = core.maxTraceLength(method);
  switch (method) {
    case 'recursion': {
      const { amount, powerOfTwo } = words.costs;
      const calls =
        length <= longestSpeltOut ? amount(core.recursionCalls(length)) : powerOfTwo(length);
      return words.limit.recursion(calls, limit);
    }
    case 'memo':
      return words.limit.memo(words.costs.amount(core.worstCost(method, length).work), limit);
    case 'table':
    case 'rolling':
    case 'linear':
      return words.limit.steps(limit);
  }
}
