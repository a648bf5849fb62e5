import { nothing } from 'lit';
import { link } from '../../../views/buttons.js';
import type { Context } from '../context.js';
import { Watch } from '../modes/watch.js';

/** Goes beside a result that greedy play would not give. */
export function compareLink({ store, words, choose }: Context): unknown {
  const { activity } = store;
  if (!(activity instanceof Watch) || !activity.greedyMisleads) return nothing;
  return link(words.result.greedyMisleads, () => {
    choose({ mode: 'compare', first: '', second: '' });
  });
}
