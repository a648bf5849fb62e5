// The C++ builds with nothing but CMake, the system's compiler and the system's Catch2, and the
// manual's program builds against it in both of the ways that the manual gives. One compilation of
// the core serves all three.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { inBatches } from '../../wasm/tools/compile.js';
import { root } from '../../wasm/tools/shell.js';
import { snippetOf } from '../manual/support.js';

// The folder is kept, so that a later run compiles only what has changed.
const folder = join(root, 'build', 'example');
const cores = String(availableParallelism());
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
const block = (language) => snippetOf('docs/solver.md', language);

function buildAndRun(name, lists, ...options) {
  writeFileSync(join(folder, 'CMakeLists.txt'), lists);
  run('cmake', '-B', name, ...options);
  run('cmake', '--build', name, '--parallel', cores);
  assert.equal(spawnSync(join(folder, name, 'example')).status, 0);
}

test('add_subdirectory with the core’s own tests, then an install and find_package', () => {
  rmSync(join(folder, 'prefix'), { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'main.cpp'), block('cpp'));
  const [, installed, vendored] = /^(.*) # or: (.*)$/m.exec(block('cmake'));

  const here = vendored.replace('predict-the-winner', `"${root}" ptw`);
  const options = ['PTW_TESTS=ON', 'CMAKE_BUILD_TYPE=Release', 'CMAKE_COMPILE_WARNING_AS_ERROR=ON'];
  buildAndRun(
    'vendored',
    block('cmake').replace(installed, here),
    ...options.map((it) => `-D${it}`),
    ...inBatches,
  );
  const report = run('ctest', '--test-dir', 'vendored/ptw', '--no-tests=error', '-j', cores);
  assert.match(report, /100% tests passed/);

  run('cmake', '--install', 'vendored', '--prefix', join(folder, 'prefix'));
  buildAndRun('installed', block('cmake'), `-DCMAKE_PREFIX_PATH=${join(folder, 'prefix')}`);
});

test('the project on its own offers the same tests', () => {
  const [configure, build] = snippetOf('docs/contributing.md', 'sh').split(' && ');
  execFileSync('sh', ['-c', configure], { cwd: root });
  const targets = execFileSync('sh', ['-c', `${build} --target help`], { cwd: root });
  assert.match(String(targets), /core_tests/);
});
