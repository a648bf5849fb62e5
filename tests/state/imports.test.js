import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import typescript from 'typescript';
import { root } from '../../wasm/tools/shell.js';
import { gameIds } from '../../web/tools/games.js';

const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true })
    .map((file) => join(folder, file))
    .filter((file) => pattern.test(file));
const read = (file) => readFileSync(join(root, file), 'utf8');

// ESLint's rules for this pass over imports of types, which tangle a design just as much.
test('no file imports itself by way of others', () => {
  const importsOf = (file) =>
    typescript
      .preProcessFile(read(file))
      .importedFiles.map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, '.ts')))
      .filter((path) => path.endsWith('.ts') && existsSync(join(root, path)));
  const [done, circles] = [new Set(), []];
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) for (const next of importsOf(file)) visit(next, [...trail, file]);
    done.add(file);
  };
  for (const file of [...filesIn('wasm', /\.ts$/), ...filesIn('web', /\.ts$/)]) visit(file, []);
  assert.ok(done.size > 200);
  assert.deepEqual(circles, []);
});

test('shared code takes the games from their list alone, and names none', () => {
  // Pieces are drawn as coins in every game, so that word names a game only as an id or a type.
  const names = gameIds().map((id) =>
    id === 'coins'
      ? /'coins'|(?<!class=)"coins"|\bCoins\b/
      : new RegExp(`\\b${id.replaceAll('-', '.?')}\\b`, 'i'),
  );
  const isNaming = (text) =>
    [/games\/(?!list|rows)[\w-]+\//, /\bInterval\b/, ...names].some((name) => name.test(text));
  const files = [...filesIn('web', /\.(ts|css)$/), ...filesIn('core', /\.[ch]pp$/)].filter(
    (file) => !/^(web|core).(games|problems)/.test(file),
  );
  assert.ok(files.length > 200);
  assert.deepEqual(
    files.filter((file) => isNaming(read(file))),
    [],
  );
});
