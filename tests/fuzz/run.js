// `npm run fuzz [SECONDS]`: fuzzes the parsers under the sanitizers, for ten minutes by default.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileNative } from '../../wasm/tools/compile.js';
import { main, root, run } from '../../wasm/tools/shell.js';
import { findToolchain } from '../../wasm/tools/toolchain.js';

/** The texts that the parsers' own tests hold. */
function seeds() {
  return ['parse_test.cpp', 'fields_test.cpp', 'check_table_test.cpp'].flatMap((file) => {
    const source = readFileSync(join(root, 'tests', 'core', file), 'utf8');
    const literals = source.match(/"(?:[^"\\\n]|\\["\\nrtu])*"/g);
    return literals.map((literal) => JSON.parse(literal));
  });
}

await main(() => {
  const toolchain = findToolchain();
  const folder = compileNative(toolchain, 'fuzz');
  const corpus = join(folder, 'corpus');
  mkdirSync(corpus, { recursive: true });
  seeds().forEach((text, index) => writeFileSync(join(corpus, `seed-${index}`), text));
  const options = [
    `-max_total_time=${process.argv[2] ?? 600}`,
    '-max_len=256',
    '-timeout=10',
    `-artifact_prefix=${folder}/`,
  ];
  run(join(folder, 'tests', 'fuzz', 'fuzz_parsers'), [...options, corpus], toolchain.env);
});
