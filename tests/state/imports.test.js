import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import typescript from 'typescript';
import { root } from '../../wasm/tools/shell.js';
import { gameIds } from '../../web/tools/games.js';

// ESLint's rules for this pass over imports of types, which tangle a design just as much.
test('no file of the drawings imports itself by way of others', () => {
  const folder = join(root, 'web', 'drawing');
  const importsOf = (file) =>
    typescript
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, '.ts')))
      .filter((path) => path.startsWith(folder) && path.endsWith('.ts'));
  const visit = (trail) => {
    for (const next of importsOf(trail.at(-1))) {
      assert.ok(!trail.includes(next), [...trail, next].join(' → '));
      visit([...trail, next]);
    }
  };
  for (const name of readdirSync(folder)) if (name.endsWith('.ts')) visit([join(folder, name)]);
});

test('shared code takes the games from their list alone, and names no relative', () => {
  const ids = gameIds().filter((id) => id !== 'coins');
  const named = new RegExp(
    `games/(?!list)[\\w-]+/|\\b(${ids.join('|').replaceAll('-', '.?')})\\b`,
    'i',
  );
  const files = readdirSync(join(root, 'web'), { recursive: true }).filter(
    (file) => /\.(ts|css)$/.test(file) && !file.startsWith('games'),
  );
  assert.ok(files.length > 100);
  for (const file of files)
    assert.doesNotMatch(readFileSync(join(root, 'web', file), 'utf8'), named, file);
});
