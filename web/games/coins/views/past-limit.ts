import { nothing } from 'lit';
import { methods } from '../../../../wasm/coins/index.js';
import { offer } from '../../../views/buttons.js';
import { coinsOf, numsOf, type Context } from '../context.js';
import { costs } from './costs.js';

/** Past this length the calls have over 38 digits, and 2^n − 1 says it better. */
const longestSpeltOut = 128;

/** For a row that the method cannot take: why not, a method that can, and what each would cost. */
export function pastLimit(context: Context): { reason: string; offer: unknown; beside: unknown } {
  const { store, words, choose } = context;
  const next = methods
    .slice(methods.indexOf(store.settings.method) + 1)
    .find((method) => numsOf(store.instance).length <= coinsOf(store.core).maxTraceLength(method));
  const toNext = (): void => {
    choose({ method: next });
  };
  return {
    reason: reason(context),
    offer: next ? offer(words.limits.offer(words.methods[next].name), toNext) : nothing,
    beside: costs(context),
  };
}

function reason({ store, words }: Context): string {
  const [coins, { method }, { length }] = [
    coinsOf(store.core),
    store.settings,
    numsOf(store.instance),
  ];
  const { amount, powerOfTwo } = words.costs;
  const limit = coins.maxTraceLength(method);
  if (method === 'memo')
    return words.limits.memo(amount(coins.worstCost(method, length).work), limit);
  if (method !== 'recursion') return words.limits.drawn(limit);
  return words.limits.recursion(
    length <= longestSpeltOut ? amount(coins.recursionCalls(length)) : powerOfTwo(length),
    limit,
  );
}
