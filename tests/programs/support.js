// Runs Python and C++ with the toolchain's programs, where `npm test` has named them.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const env = { ...process.env, PATH: process.env.PTW_TOOLS_PATH ?? process.env.PATH };

export const compiler = process.env.PTW_CXX ?? 'c++';

/** What the toolchain compiles needs its standard library, which is newer than the system's. */
export const linking = env.PATH.split(delimiter)
  .filter((folder) => /toolchain-\w+.bin$/.test(folder))
  .map((bin) => `-Wl,-rpath,${bin}/../lib`);

export const run = (program, args, input) =>
  execFileSync(program, args, { env, input, encoding: 'utf8', maxBuffer: 2 ** 26 });

/** A folder that lasts as long as a test. */
export function folderFor(test) {
  const folder = mkdtempSync(join(tmpdir(), 'ptw-programs-'));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/**
 * Compiles C++ listings as one program, which is far quicker than one for each. Each is followed by
 * `statementsFor(its index)`, which must print one line of JSON values. Gives the values of each.
 */
export function runTogether(test, sources, helpers, statementsFor) {
  const folder = folderFor(test);
  const [file, program] = [join(folder, 'listings.cpp'), join(folder, 'listings')];
  const includes = new Set(sources.flatMap((source) => source.match(/^#include.*/gm)));
  // Each has a namespace of its own. Its includes do nothing there, since they have come before.
  const spaces = sources.map(
    (source, at) => `namespace listing${at} {\n${source}\nvoid run() { ${statementsFor(at)} } }`,
  );
  const main = `int main() { ${sources.map((_, at) => `listing${at}::run();`).join(' ')} }`;
  writeFileSync(file, [...includes, '#include <cstdio>', helpers, ...spaces, main].join('\n'));
  run(compiler, ['-std=c++17', '-O0', '-Wall', '-Werror', ...linking, file, '-o', program]);
  const lines = run(program, []).trim().split('\n');
  return lines.map((line) => JSON.parse(`[${line.trim().split(' ')}]`));
}
