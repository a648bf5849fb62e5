import { commandWords, elementWords, pageWords } from 'ptw:languages';
import { wordsFor } from './merge.js';
import type { Language } from './words.js';

/** An unknown tag gives English. */
export function languageOf(tag: string, game: string): Language {
  return {
    elementWords: wordsFor(elementWords[tag] ?? elementWords.en, game),
    pageWords: wordsFor(pageWords[tag] ?? pageWords.en, game),
    commandWords: commandWords[tag] ?? commandWords.en,
  };
}
