// `npm run pictures` takes the README's screenshots of the built page.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { root } from '../../wasm/tools/shell.js';
import { findChromium } from '../tools/browser.js';
import { snippetOf } from './support.js';

const address = pathToFileURL(join(root, 'dist/index.html')).href;
const browser = await chromium.launch({ executablePath: findChromium() });

async function take(name, fragment, prepare) {
  const viewport = { width: 1100, height: 680 };
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
  await page.goto(`${address}#${fragment}`);
  await page.locator('.stage').waitFor();
  await prepare?.(page);
  await page.screenshot({ path: join(root, `docs/${name}.png`) });
}

await take('watch', 'game=nim&stones=12&step=cell:11');
await take(
  'judge',
  `mode=code&source=${encodeURIComponent(snippetOf('docs/code.md', 'python'))}`,
  async (page) => {
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    await page.locator('.hint').waitFor({ timeout: 60_000 });
  },
);
await browser.close();
