import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import typescript from 'typescript';
import { root } from '../../wasm/tools/shell.js';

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
