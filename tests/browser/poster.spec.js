// The poster: the first picture, as markup that needs neither the script nor the engine.
import { readFileSync } from 'node:fs';
import { expect, pageUrl, test } from './support.js';

/** Opens the page as it is while its script has yet to arrive. */
async function openWithoutScript(page, address = '') {
  const [body] = readFileSync(new URL(pageUrl), 'utf8').split('<script type="text/plain"');
  await page.route('http://localhost/**', (route) =>
    route.fulfill({ body, contentType: 'text/html' }),
  );
  await page.goto(`http://localhost/${address}`);
}

for (const colorScheme of ['light', 'dark']) {
  test(`the ${colorScheme} poster is the page that takes its place, to the pixel`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await openWithoutScript(page);
    const poster = await page.screenshot();
    await app.open();
    await expect(page.locator('#poster')).toHaveCount(0);
    expect(poster.equals(await page.screenshot())).toBe(true);
  });
}

for (const address of ['#nums=1,2', '?lang=es']) {
  test(`the address ${address} gets no poster of another view`, async ({ page }) => {
    await openWithoutScript(page, address);
    await expect(page.locator('#poster')).toHaveCount(0);
  });
}

test('without WebAssembly the poster gives way to the message', async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await app.open();
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly');
  await expect(page.locator('#poster')).toHaveCount(0);
});
