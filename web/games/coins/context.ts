import type { Outcome } from '../../../wasm/internal.js';
import type { ViewOptions as SharedOptions } from '../../methods/run.js';
import { numsOf, type Instance } from '../../modes/activity.js';
import type { Context as SharedContext } from '../../views/context.js';
import type { Words } from './words/words.js';

export type Context = SharedContext<Words>;
export type ViewOptions = SharedOptions<Words>;

export interface Row {
  readonly nums: readonly number[];
  readonly result: Outcome;
}

export function rowOf({ instance }: { readonly instance: Instance }): Row {
  return { nums: numsOf(instance) ?? [], result: instance.result as Outcome };
}
