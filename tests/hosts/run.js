// `npm run test:hosts`: sets up what is missing, and tests the recipes of docs/embedding.md.
import { join } from 'node:path';
import { main, root, runTool } from '../../wasm/tools/shell.js';
import { installPackages } from '../../wasm/tools/packages.js';
import { scriptFor, trackSnippets } from '../tools/snippets.js';

await main(async () => {
  installPackages();
  const { installChromium } = await import('../tools/browser.js');
  const { installPrograms, installPythonHosts, pack } = await import('./setup.js');
  installChromium();
  installPrograms();
  installPackages(join(root, 'tests', 'hosts'));
  const python = installPythonHosts();

  const { buildAll } = await import('../../web/tools/bundle.js');
  await buildAll();
  pack();
  const filters = process.argv.slice(2);
  const snippets = trackSnippets();
  const env = { ...process.env, ...snippets.env, PTW_PYTHON_HOSTS: python };
  runTool('@playwright/test/cli.js', ['test', '--config', 'tests/hosts', ...filters], env);
  if (filters.length === 0)
    snippets.checkAllTaken((snippet) => scriptFor(snippet) === 'test:hosts');
});
