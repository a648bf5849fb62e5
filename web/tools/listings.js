// Reads each game's listings and highlights them, so that no highlighter reaches the browser.
//
// A comment line "@fill 3" marks the next three lines as running during a `fill` step. Such lines,
// and JSDoc types, are not shown.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';
import { gameIds, gamesFolder } from './games.js';

const endings = { js: '.js', python: '.py', cpp: '.cpp', java: '.java' };
const colouredKinds = ['keyword', 'comment', 'number', 'function'];
loadLanguages(['python', 'cpp', 'java']);

/**
 * @param {string} text
 * @param {Prism.Grammar} grammar
 */
function tokensOf(text, grammar) {
  /** @type {import('ptw:listings').Token[]} */
  const tokens = [];
  let start = 0;
  for (const token of Prism.tokenize(text, grammar)) {
    const part = text.slice(start, (start += token.length));
    const last = tokens.at(-1);
    if (typeof token !== 'string' && colouredKinds.includes(token.type))
      tokens.push([part, token.type]);
    else if (typeof last === 'string') tokens[tokens.length - 1] = last + part;
    else tokens.push(part);
  }
  return tokens;
}

/**
 * @param {string} source
 * @param {Prism.Grammar} grammar
 */
function listingOf(source, grammar) {
  const lines = [];
  let shown = '';
  /** @type {{ name: string, end: number }[]} */
  const marked = [];
  for (const text of source.trimEnd().split('\n')) {
    const [, name, count = '1'] = /^\s*(?:\/\/|#) @(\w+)(?: (\d+))?$/.exec(text) ?? [];
    if (name) {
      marked.push({ name, end: lines.length + Number(count) });
    } else if (!/^\s*\/\*\*.*\*\/$/.test(text)) {
      const markers = marked.filter(({ end }) => lines.length < end).map((marker) => marker.name);
      lines.push({ tokens: tokensOf(text, grammar), markers });
      shown += `${text}\n`;
    }
  }
  return { text: shown, lines };
}

/**
 * A game's listings by name, then by language; web/listings.d.ts has their type. Only Java may be missing.
 * @param {string} id
 */
export function readListings(id) {
  const folder = join(gamesFolder, id, 'listings');
  const files = readdirSync(folder);
  const names = files.flatMap((file) => /^(.*)\.py$/.exec(file)?.[1] ?? []);
  /** @param {string} name */
  const languagesOf = (name) =>
    Object.entries(endings)
      .filter(([language, ending]) => language !== 'java' || files.includes(name + ending))
      .map(([language, ending]) => {
        const source = readFileSync(join(folder, name + ending), 'utf8');
        return /** @type {const} */ ([
          language,
          listingOf(source, Prism.languages[language] ?? {}),
        ]);
      });
  return Object.fromEntries(names.map((name) => [name, Object.fromEntries(languagesOf(name))]));
}

/** A game's listings stay a text until they are shown, since a browser reads that much faster than code. */
function listingsModule() {
  const texts = Object.fromEntries(gameIds().map((id) => [id, JSON.stringify(readListings(id))]));
  return `const texts = ${JSON.stringify(texts)}, parsed = {};
    export const listingsOf = (game) => (parsed[game] ??= JSON.parse(texts[game] ?? '{}'));`;
}

/** @type {import('esbuild').Plugin} */
export const listingsPlugin = {
  name: 'listings',
  setup(bundler) {
    bundler.onResolve({ filter: /^ptw:listings$/ }, ({ path }) => ({ path, namespace: 'ptw' }));
    bundler.onLoad({ filter: /./, namespace: 'ptw' }, () => ({ contents: listingsModule() }));
  },
};
