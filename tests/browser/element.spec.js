import { expect, test } from './support.js';

test('the page has its element by DOMContentLoaded', async ({ app, page }) => {
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => {
      window.found = document.querySelector('predict-the-winner')?.matches(':defined');
    }),
  );
  await app.open();
  expect(await page.evaluate(() => window.found)).toBe(true);
});

test('the classic script works in a bare page under a strict policy', async ({ app, page }) => {
  await app.host('<predict-the-winner nums="1, 5, 2" step="5"></predict-the-winner>');
  await app.button('Next step').click();
  await expect(app.headline).toShow('ends 2 behind, and so loses');
  await expect(page.locator('.cell.active .face')).toHaveCSS('fill', 'rgb(29, 33, 48)');
  // The host names no encoding, so the browser reads the script as Windows-1252.
  await expect(page.locator('.working').first()).toShowOnly('1 − 3 = −2');
  await app.cell(0, 1).click();
  await expect(app.headline).toShow('On [1 5],');
  await expect(app.field).toHaveCount(0);
});

test('changes in one tick apply together, and read back at once', async ({ app }) => {
  await app.host('<predict-the-winner nums="1"></predict-the-winner>');
  const seen = await app.element.evaluate((element) => {
    element.step = 7;
    const clamped = element.step;
    element.nums = '[1, 2, 3]';
    return [clamped, element.step, element.stepCount, element.nums, element.result.firstScore];
  });
  expect(seen).toEqual([2, 7, 9, [1, 2, 3], 4]);
  await app.set({ nums: [1, 2, 3] });
  expect(await app.get('step')).toBe(7);
  await app.set({ nums: [3, 2] });
  expect(await app.get('step')).toBe(0);
  await expect(app.element).toHaveAttribute('nums', '1');
  await app.element.evaluate((element) => element.removeAttribute('nums'));
  expect(await app.get('nums')).toEqual([1, 5, 233, 7]);
});

test("events reach the document, and only the user's edits are changes", async ({ app, page }) => {
  await app.host('<predict-the-winner editable></predict-the-winner>');
  await page.evaluate(() => {
    window.seen = [];
    for (const name of ['ptw-step', 'ptw-change', 'ptw-error']) {
      document.addEventListener(name, ({ detail }) => window.seen.push([name, detail]));
    }
  });
  await app.set({ nums: [1, 2] });
  await app.field.fill('4 5');
  await app.button('Next step').click();
  await app.set({ nums: [0.5] });
  expect(await page.evaluate(() => window.seen)).toEqual([
    ['ptw-change', { nums: [4, 5] }],
    ['ptw-step', { step: 1 }],
    ['ptw-error', { code: 'fraction', message: expect.stringContaining('0.5') }],
  ]);
});

test('a flag set to "false" is off', async ({ app }) => {
  await app.host(
    '<predict-the-winner autoplay="false" editable="false" loop></predict-the-winner>',
  );
  expect([await app.get('playing'), await app.get('editable'), await app.get('loop')]).toEqual([
    false,
    false,
    true,
  ]);
  await app.element.evaluate((element) => element.setAttribute('autoplay', ''));
  await expect(app.button('Pause')).toBeVisible();
});

test('without WebAssembly the page says so', async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await app.open();
  await expect(page.getByRole('alert')).toShow('needs WebAssembly');
});
