import type {
  CommandWords,
  PageWords as SharedPage,
  Words as Shared,
} from '../../../words/words.js';
import type { elementWords, pageWords } from './en.js';

/** The shared words, with those of the coins laid over them. */
export type Words = Shared & typeof elementWords;
export type PageWords = SharedPage & typeof pageWords;

export interface Language {
  readonly elementWords: Words;
  readonly pageWords: PageWords;
  readonly commandWords: CommandWords;
}
