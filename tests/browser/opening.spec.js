// The first screen waits for nothing that it does not need.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { download, expect, pageUrl, test } from './support.js';

const file = readFileSync(new URL(pageUrl), 'utf8');

/** Serves the page up to the middle of a side file. `finish` sends the rest. */
async function serveUpTo(name) {
  const cut = file.indexOf(`<script type="text/plain" data-side-file="${name}">`) + 1000;
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const opened = once(server, 'request').then(([, response]) => {
    server.close();
    response.writeHead(200, { 'content-type': 'text/html' }).write(file.slice(0, cut));
    return response;
  });
  const finish = async () => (await opened).end(file.slice(cut));
  return { address: `http://127.0.0.1:${server.address().port}/`, finish };
}

test('the first game is played while the file arrives, and the editor and a copy wait for it', async ({
  app,
  page,
}) => {
  const { address, finish } = await serveUpTo('translations');
  await page.goto(address, { waitUntil: 'commit' });
  await app.button('Take 1 (right end)').click();
  await expect(page.locator('#part-play .first .chip')).toShowOnly('1');

  await app.tab('Code').click();
  await app.button('Share').click();
  await app.button('Offline page: HTML').click();
  const saved = page.waitForEvent('download');
  expect(await page.evaluate(() => document.readyState)).toBe('loading');
  await finish();
  const copy = readFileSync(await (await saved).path(), 'utf8');
  const scripts = (text) => text.slice(text.indexOf('<script>'), text.lastIndexOf('</script>'));
  expect(scripts(copy) === scripts(file)).toBe(true);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('textbox', { name: /^Your program/ })).toBeVisible();
});

test('a translation waits for its own words, and for nothing after them', async ({ app, page }) => {
  const { address, finish } = await serveUpTo('editor');
  await page.goto(`${address}#lang=es&nums=1,5`, { waitUntil: 'commit' });
  await expect(app.headline).toShow('¿Quién');
  await finish();
});

test('an offline copy that was saved in Spanish runs a program', async ({ app, page }) => {
  await app.open('lang=es&mode=code');
  await app.button('Compartir').click();
  await page.goto((await download(app, /HTML$/)).url);
  await expect(app.button('Compartir')).toBeVisible();
  await app.set({ source: 'const canWinNim = (n) => n % 4 > 0;' });
  expect((await app.element.evaluate((element) => element.run())).verdict).toBe('right');
});

test('the lesson draws its first screen, then what the reader comes near, and all for a printer', async ({
  app,
  page,
}) => {
  await app.open('lesson');
  await expect(page.locator('.stage')).toHaveCount(1);
  await page.mouse.wheel(0, 600);
  await expect(page.locator('#part-two .stage')).toBeInViewport();
  await expect(page.locator('#part-code .stage')).toHaveCount(0);
  await page.pdf();
  await expect(page.locator('.stage')).toHaveCount(16);
});

test('a hidden element has its result, and is drawn once it is shown', async ({ app }) => {
  await app.host('<predict-the-winner nums="1 5 2" hidden></predict-the-winner>');
  expect((await app.get('result')).difference).toBe(-2);
  await app.set({ hidden: false });
  await expect(app.headline).toShowOnly('Who wins on [1 5 2]?');
});
