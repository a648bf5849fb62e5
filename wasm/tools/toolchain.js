// Finds the C++ toolchain, installing the pinned one into the user's cache folder if need be.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { SetupError, findProgram, root, run } from './shell.js';

/**
 * @typedef {object} Toolchain
 * @property {boolean} pinned Whether it is the one that wasm/environment.yml names.
 * @property {string} name Differs between toolchains, so that each has its own build folder.
 * @property {NodeJS.ProcessEnv} env For C++ tools only: the pinned one holds a Node of its own.
 * @property {string[]} nativeOptions What CMake needs to build for this machine with it.
 */

export const managerAdvice =
  'Install one:\n' +
  '  "${SHELL}" <(curl -L micro.mamba.pm/install.sh)    (Linux, macOS)\n' +
  '  brew install micromamba                            (Homebrew)';

/** @returns {Toolchain} */
export function findToolchain() {
  const file = join(root, 'wasm', 'environment.yml');
  const prefix = installEnvironment('toolchain', file, 'the C++ toolchain (about 2 GB)');
  return prefix ? pinnedToolchain(prefix) : toolchainOnPath();
}

/**
 * Installs a conda environment into the user's cache folder, unless it is there.
 * @param {string} name Starts the name of its folder.
 * @param {string} file Its environment file.
 * @param {string} description
 * @returns {string | undefined} Its folder; nothing if there is no program to install it with.
 */
export function installEnvironment(name, file, description) {
  const digest = createHash('sha256').update(readFileSync(file)).digest('hex');
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
  const prefix = join(cache, 'predict-the-winner', `${name}-${digest.slice(0, 8)}`);
  const installedMark = join(prefix, '.installed');
  if (existsSync(installedMark)) return prefix;

  const manager = findProgram('micromamba', 'mamba', 'conda');
  if (!manager) return undefined;
  console.log(`Installing ${description} into ${prefix}, once…`);
  rmSync(prefix, { recursive: true, force: true });
  const create = basename(manager).startsWith('micromamba') ? ['create'] : ['env', 'create'];
  run(manager, [...create, '--prefix', prefix, '--file', file], {
    ...process.env,
    CONDA_ALWAYS_YES: 'true',
    MAMBA_ALWAYS_YES: 'true',
  });
  writeFileSync(installedMark, '');
  return prefix;
}

/**
 * @param {string} prefix
 * @returns {Toolchain}
 */
function pinnedToolchain(prefix) {
  const bin = join(prefix, 'bin');
  // Emscripten writes the engine's types with the first `tsc` on the PATH, which must be its own.
  const emscriptenTools = readdirSync(join(prefix, 'lib'))
    .filter((name) => name.startsWith('emscripten-'))
    .map((name) => join(prefix, 'lib', name, 'node_modules', '.bin'));
  return {
    pinned: true,
    name: basename(prefix),
    env: {
      // Settings left by another Emscripten would send this one to the wrong compiler.
      ...Object.fromEntries(
        Object.entries(process.env).filter(([name]) => !/^EM(_|SDK|CC)/.test(name)),
      ),
      PATH: [bin, ...emscriptenTools, process.env.PATH].join(delimiter),
      CONDA_PREFIX: prefix,
      CMAKE_GENERATOR: 'Ninja',
    },
    nativeOptions: [
      `-DCMAKE_CXX_COMPILER=${join(bin, 'clang++')}`,
      `-DCMAKE_PREFIX_PATH=${prefix}`,
      `-DCMAKE_BUILD_RPATH=${join(prefix, 'lib')}`,
    ],
  };
}

/** @returns {Toolchain} */
function toolchainOnPath() {
  if (!findProgram('emcmake')) {
    throw new SetupError(
      `Compiling the C++ needs micromamba, mamba or conda, or Emscripten on the PATH. ${managerAdvice}`,
    );
  }
  if (!findProgram('cmake')) {
    throw new SetupError('CMake is missing. Run `sudo apt install cmake` or `brew install cmake`.');
  }
  console.log('No micromamba, mamba or conda: using the Emscripten on the PATH.');
  return { pinned: false, name: 'toolchain-on-path', env: process.env, nativeOptions: [] };
}
