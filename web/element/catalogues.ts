// The words that elements can speak. The page and the module bring every language. The classic
// script brings English, and fetches another from beside itself when an element first needs it.
import { en as english } from 'ptw:languages';
import type { ElementCatalogue } from '../words/words.js';

export { english };

export const catalogues = new Map<string, ElementCatalogue>([['en', english]]);
/** Told when a language has been added. */
export const listeners = new Set<() => void>();

const ownScript = typeof document === 'undefined' ? null : document.currentScript;
const fetches = new Map<string, Promise<unknown>>();

export function addWords(tag: string, words: ElementCatalogue): void {
  catalogues.set(tag, words);
  for (const listener of listeners) listener();
}

/** Resolves once the language is there, or has turned out to be missing. */
export function fetchWords(tag: string): Promise<unknown> | undefined {
  const { src, nonce } = (ownScript ?? {}) as Partial<HTMLScriptElement>;
  if (src && !catalogues.has(tag) && !fetches.has(tag)) {
    const script = document.createElement('script');
    const fetched = new Promise((resolve) => {
      const { href } = new URL(`predict-the-winner.${tag}.js`, src);
      document.head.append(
        Object.assign(script, { src: href, nonce, onload: resolve, onerror: resolve }),
      );
    });
    // Also where a policy refuses the address: English then stays.
    const tidy = (): void => {
      script.remove();
    };
    fetches.set(tag, fetched.then(tidy, tidy));
  }
  return fetches.get(tag);
}
