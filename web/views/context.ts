import type { Nums, Problem } from '../../wasm/internal.js';
import type { RawSettings } from '../settings/settings.js';
import type { Store } from '../state/store.js';
import type { Words } from '../words/words.js';

/** What every view gets: the state, the words, and the changes that the host is told about. */
export interface Context {
  readonly store: Store;
  readonly words: Words;
  readonly redraw: () => void;
  /** Says why the row was refused, if it was. */
  readonly editRow: (nums: string | Nums) => Problem | undefined;
  /** Changes the row and keeps the step. The host hears of it once the gesture is `finished`. */
  readonly reshapeRow: (nums: readonly number[], finished: boolean) => void;
  readonly choose: (settings: RawSettings, step?: string) => void;
}
