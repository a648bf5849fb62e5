// The README and docs/, for the tests that run what they print.
import { pages, snippetsIn } from '../tools/snippets.js';

export { pages };

const inLanguage = (page, wanted) => snippetsIn(page).filter(({ language }) => language === wanted);

/** For a test that runs every snippet that a page has in a language. */
export const snippetsOf = (page, language) => inLanguage(page, language).map(({ take }) => take());

/** For a test that runs only the first. */
export const snippetOf = (page, language) => inLanguage(page, language)[0].take();

export function linksOf(path) {
  return [...pages[path].matchAll(/\]\(([^)\s]+)\)/g)].map(([, target]) => target);
}
