// `npm run engine`: the only writer of wasm/engine.js and its types.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileEngine, engineFiles } from './compile.js';
import { gameListFile, gameListSource } from './game-list.js';
import { SetupError, main, root } from './shell.js';
import { findToolchain } from './toolchain.js';

await main(async () => {
  const toolchain = findToolchain();
  if (!toolchain.pinned) {
    throw new SetupError(
      'Only the pinned toolchain may write wasm/engine.js. Install micromamba, mamba or conda.',
    );
  }
  const folder = compileEngine(toolchain);
  for (const file of engineFiles) copyFileSync(join(folder, file), join(root, 'wasm', file));
  writeFileSync(gameListFile, await gameListSource());
  console.log('Wrote wasm/engine.js.');
});
