// The translations lie further down in the page's file, and are read only for those who want one.
import { addWords, fetchWords, fetchWordsBy } from '../element/catalogues.js';
import { sideFile } from '../side-files/side-files.js';
import { useTranslations } from '../words/all.js';

let hasTried = false;

fetchWordsBy(async () => {
  const { translations } = await sideFile('translations').finally(() => (hasTried = true));
  useTranslations(translations);
  for (const [tag, { element }] of Object.entries(translations)) addWords(tag, element);
});

/** What to wait for before a language is spoken. A file that is cut short stays in English. */
export function pendingWords(tag: string): Promise<unknown> | undefined {
  return hasTried ? undefined : fetchWords(tag);
}
