// A game's listings as the page shows and copies them: by name, and then by language.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { root } from '../../wasm/tools/shell.js';
import { gameIds, gamesFolder } from '../../web/tools/games.js';

/** @type {unknown} */
const module = await tsImport('../../web/model/listing.ts', import.meta.url);
const { programsIn, textOfListing } = /** @type {typeof import('../../web/model/listing.js')} */ (
  module
);

/** @type {Record<string, string>} */
const endings = { js: 'js', python: 'py', cpp: 'cpp', java: 'java' };

/**
 * The recall check's program is left out, since it has wrong lines on purpose.
 * @param {string} id
 */
export function readListings(id, isTyped = false) {
  /** @type {Record<string, Record<string, { text: string, lines: unknown[] }>>} */
  const listings = {};
  for (const language of Object.keys(endings)) {
    const source = readFileSync(join(gamesFolder, id, 'listings', `${language}.txt`), 'utf8');
    for (const [name, lines] of programsIn(source, isTyped)) {
      if (name !== 'recall')
        (listings[name] ??= {})[language] = { text: textOfListing(lines), lines };
    }
  }
  return listings;
}

/** Writes each program to a file of its own, for the linters to read, and gives their paths. */
export function writeListings() {
  rmSync(join(root, 'build/listings'), { recursive: true, force: true });
  return gameIds().flatMap((id) => {
    mkdirSync(join(root, 'build/listings', id), { recursive: true });
    return Object.entries(readListings(id, true)).flatMap(([name, languages]) =>
      Object.entries(languages).map(([language, { text }]) => {
        const file = `build/listings/${id}/${name}.${String(endings[language])}`;
        writeFileSync(join(root, file), text);
        return file;
      }),
    );
  });
}
