// The words that elements can speak. The module brings every language. The classic script and the
// page bring English, and fetch another when an element first needs it.
import { en as english } from 'ptw:languages';
import { fetchSideFile, ownAddress } from '../side-files/by-script.js';
import type { ElementCatalogue } from '../words/words.js';

export { english };

export const catalogues = new Map<string, ElementCatalogue>([['en', english]]);
/** Told when a language has been added. */
export const listeners = new Set<() => void>();

const fetches = new Map<string, Promise<unknown>>();
let fetchLanguage = ownAddress ? fetchSideFile : undefined;

export function addWords(tag: string, words: ElementCatalogue): void {
  catalogues.set(tag, words);
  for (const listener of listeners) listener();
}

/** The page has its own way, since its translations lie inside it. */
export function fetchWordsBy(fetch: (tag: string) => Promise<unknown>): void {
  fetchLanguage = fetch;
}

/** Resolves once the language is there, or has turned out to be missing. English then stays. */
export function fetchWords(tag: string): Promise<unknown> | undefined {
  if (fetchLanguage && !catalogues.has(tag) && !fetches.has(tag))
    fetches.set(
      tag,
      fetchLanguage(tag).catch(() => undefined),
    );
  return fetches.get(tag);
}
