import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import { root } from '../../wasm/tools/shell.js';
import { folderFor } from '../programs/support.js';
import { trackSnippets } from '../tools/snippets.js';
import { linksOf, pages, snippetOf } from './support.js';

const read = (path) => readFileSync(join(root, path), 'utf8');

test('a run fails until each snippet of a page has been taken by a test', (t) => {
  const { env, checkAllTaken } = trackSnippets(folderFor(t));
  const check = () => checkAllTaken(({ page }) => page === 'docs/solver.md');
  const take = (language) => {
    const program = `import { snippetsOf } from './tests/manual/support.js';
      snippetsOf('docs/solver.md', '${language}');`;
    execFileSync(process.execPath, ['--input-type=module', '--eval', program], { cwd: root, env });
  };
  for (const language of ['js', 'cmake', 'cpp']) {
    assert.throws(check, /No test runs the snippet at docs\/solver\.md:\d+/);
    take(language);
  }
  check();
});

test('the commands are those that CI and the tests run', () => {
  const { scripts } = JSON.parse(read('package.json'));
  assert.ok(read('tests/long/start.test.js').includes(scripts.start.replace('node ', '')));
  const commands = snippetOf('README.md', 'sh').trim().replace(/ *#.*/g, '').split('\n');
  assert.deepEqual(commands, ['npm start', 'npm test']);
  assert.match(read('.ci/run'), /^npm test$/m);
});

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  for (const path of Object.keys(pages)) {
    for (const link of linksOf(path)) {
      const [file, anchor] = link.split('#');
      const target = file ? posix.join(posix.dirname(path), file) : path;
      assert.ok(existsSync(join(root, target)), `${path}: ${link}`);
      assert.doesNotMatch(target, /^(dist|build)\//, `${path}: ${link} is not in git`);
      if (anchor && target in pages)
        assert.ok(anchorsOf(pages[target]).includes(anchor), `${path}: ${link}`);
    }
  }
});
