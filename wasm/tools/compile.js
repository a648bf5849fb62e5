// Compiles the C++ into the ignored build folder.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { root, run } from './shell.js';

/** @typedef {import('./toolchain.js').Toolchain} Toolchain */

/** What the pinned Emscripten writes: the module and its types. Copies of both are committed in wasm/. */
export const engineFiles = ['engine.js', 'engine.d.ts'];

/** Most of a file's time goes to the standard headers, so files are compiled in batches that share them. */
export const inBatches = ['-DCMAKE_UNITY_BUILD=ON', '-DCMAKE_UNITY_BUILD_BATCH_SIZE=12'];

/**
 * @param {Toolchain} toolchain
 * @param {'native' | 'fuzz' | 'wasm' | 'lint'} target
 */
export function buildFolder(toolchain, target) {
  return join(root, 'build', toolchain.name, target);
}

/**
 * @param {Toolchain} toolchain
 * @param {string} folder
 */
function build(toolchain, folder) {
  run('cmake', ['--build', folder, '--parallel', String(availableParallelism())], toolchain.env);
}

/**
 * Builds the core with its tests or its fuzzer, under the sanitizers, and returns their folder.
 * @param {Toolchain} toolchain
 * @param {'native' | 'fuzz'} [target]
 */
export function compileNative(toolchain, target = 'native') {
  const folder = buildFolder(toolchain, target);
  const options = [
    ...['-DCMAKE_BUILD_TYPE=Debug', '-DPTW_SANITIZE=ON', ...inBatches, ...toolchain.nativeOptions],
    `-DPTW_FUZZ=${target === 'fuzz' ? 'ON' : 'OFF'}`,
  ];
  run('cmake', ['-B', folder, ...options], toolchain.env);
  build(toolchain, folder);
  return folder;
}

/**
 * Builds the engine, and returns the folder that holds its `engineFiles`.
 * @param {Toolchain} toolchain
 */
export function compileEngine(toolchain) {
  console.log('Compiling the engine (the first link also builds system libraries)…');
  const folder = buildFolder(toolchain, 'wasm');
  const types = `-DPTW_ENGINE_TYPES=${toolchain.pinned ? 'ON' : 'OFF'}`;
  const options = ['-DCMAKE_BUILD_TYPE=Release', types, ...inBatches];
  run('emcmake', ['cmake', '-B', folder, ...options], toolchain.env);
  build(toolchain, folder);
  return join(folder, 'wasm');
}
