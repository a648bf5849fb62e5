import { Coins } from '../../../wasm/coins/index.js';
import type { Core, Input } from '../../../wasm/internal.js';
import { rowIn } from '../../model/input.js';
import type { Context as SharedContext } from '../../views/context.js';
import type { Words } from './words/words.js';

export type Context = SharedContext<Words>;

/** What the engine has for the coins alone. */
export const coinsOf = ({ engine }: Pick<Core, 'engine'>): Coins => new Coins(engine);

export const numsOf = ({ input }: { readonly input: Input }): readonly number[] =>
  rowIn(input) ?? [];
