import type { Input, Problem } from '../../wasm/internal.js';
import type { RawSettings } from '../settings/settings.js';
import type { Store } from '../state/store.js';
import type { Words } from '../words/words.js';
import type { Game } from './game.js';

interface Content {
  readonly game?: string;
  readonly input?: Input;
  readonly source?: string;
}

/** What every view gets: the state, the words, and the changes that the host is told about. */
export interface Context<Spoken = Words> {
  readonly store: Store<Game>;
  readonly words: Spoken;
  /** The tag of the words' language. */
  readonly lang: string;
  readonly redraw: () => void;
  /** Takes an input, or a text that holds one. Says why it was refused, if it was. */
  readonly edit: (source: string | Input) => Problem | undefined;
  /** Changes the row and keeps the step. The host hears of it once the gesture is `finished`. */
  readonly reshapeRow: (nums: readonly number[], finished: boolean) => void;
  readonly choose: (settings: RawSettings, step?: string) => void;
  /** As `choose`, for a way into another mode that also sets its game, input or program. */
  readonly open: (settings: RawSettings, content: Content) => void;
  /** A learner's program may be about another game than the one on screen. */
  readonly wordsAbout: (game: string) => Words;
}
