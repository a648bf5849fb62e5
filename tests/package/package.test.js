import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { publint } from 'publint';
import { root } from '../../wasm/tools/shell.js';

test('publint finds nothing', async () => {
  const { messages } = await publint({ pkgDir: root, pack: false });
  assert.deepEqual(messages, []);
});

test('the notices cover the bundled code', () => {
  const notices = readFileSync(join(root, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of [
    'lit-html',
    'd3-hierarchy',
    'gifenc',
    'pyodide',
    'pptxgenjs',
    'Emscripten',
    'musl',
    'hiwire',
    ...['lie', 'immediate', 'setimmediate'].map((name) => `\n${name}\n`),
  ])
    assert.ok(notices.includes(name), name);
});

test('dist has our licence, and the page carries that and those of its fonts', () => {
  const read = (file) => readFileSync(join(root, file), 'utf8');
  assert.equal(read('dist/LICENSE'), read('LICENSE'));
  const fonts = ['@fontsource-variable/inter', '@fontsource/jetbrains-mono'];
  for (const file of ['LICENSE', ...fonts.map((name) => `node_modules/${name}/LICENSE`)])
    assert.ok(read('dist/index.html').includes(read(file).trim()), file);
});

test('no script has a lookbehind, which an older Safari cannot parse', () => {
  for (const file of ['index.html', 'predict-the-winner.js'])
    assert.doesNotMatch(readFileSync(join(root, 'dist', file), 'utf8'), /\(\?<[=!]/);
});

test('what only the page needs stays out of the script', () => {
  const [page, script] = ['index.html', 'predict-the-winner.js'].map((file) =>
    readFileSync(join(root, 'dist', file), 'utf8'),
  );
  for (const text of [
    'GIF89a',
    'Offline page',
    'begin{tabular}',
    'Can you beat the computer',
    'Jugador',
  ])
    assert.ok(page.includes(text) && !script.includes(text), text);
});
