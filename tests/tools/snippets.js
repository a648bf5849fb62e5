// The manual's snippets. A test takes the ones that it runs from here, which leaves a record, and
// a whole run fails if the manual has a snippet that no test took.
import { appendFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError, root } from '../../wasm/tools/shell.js';

/** The one page whose snippets `npm run test:hosts` runs, and `npm test` does not. */
export const hostsPage = 'docs/embedding.md';

const names = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));

/** The text of each page, by its path. */
export const pages = Object.fromEntries(
  ['README.md', ...names.map((name) => `docs/${name}`)].map((path) => [
    path,
    readFileSync(join(root, path), 'utf8'),
  ]),
);

/** @param {string} page */
export function snippetsIn(page) {
  const text = pages[page] ?? '';
  return [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(({ 1: language, 2: code, index }) => {
    const lines = text.slice(0, index).split('\n');
    const address = `${page}:${String(lines.length)}`;
    const take = () => {
      if (process.env.PTW_SNIPPETS) appendFileSync(process.env.PTW_SNIPPETS, `${address}\n`);
      return code;
    };
    const heading = lines.findLast((line) => line.startsWith('## '))?.slice(3);
    return { page, address, heading, language, take };
  });
}

/** @typedef {ReturnType<typeof snippetsIn>[number]} Snippet */

/**
 * The script that must run a snippet.
 * @param {Snippet} snippet
 */
export function scriptFor({ page, language }) {
  if (page === hostsPage) return 'test:hosts';
  const buildsTheCore = page === 'docs/contributing.md' || /^(cmake|cpp)$/.test(language ?? '');
  return buildsTheCore ? 'test:long' : 'test';
}

/** Starts a new record. The tests must run with its `env`. */
export function trackSnippets(folder = join(root, 'build')) {
  const record = join(folder, 'snippets-taken.txt');
  mkdirSync(folder, { recursive: true });
  writeFileSync(record, '');

  /** @param {(snippet: Snippet) => boolean} isChecked */
  const checkAllTaken = (isChecked) => {
    const taken = readFileSync(record, 'utf8').split('\n');
    const all = Object.keys(pages).flatMap(snippetsIn).filter(isChecked);
    const left = all.map(({ address }) => address).filter((address) => !taken.includes(address));
    if (left.length > 0) throw new SetupError(`No test runs the snippet at ${left.join(', ')}.`);
  };
  return { env: { PTW_SNIPPETS: record }, checkAllTaken };
}
