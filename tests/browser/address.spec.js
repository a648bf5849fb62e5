import { expect, pageUrl, test } from './support.js';

test('the address follows the view, and a reload restores it', async ({ app, page }) => {
  await app.open();
  await app.field.fill('-3 500 200');
  await app.field.press('Enter');
  await app.menu('More').click();
  await app.button('Pyramid').click();
  await page.keyboard.press('Escape');
  await page.getByLabel('Speed').selectOption('2');
  await app.button('Dark theme').click();
  await app.button('Result').click();
  await expect(page).toHaveURL(/#nums=-3,500,200&step=9&layout=pyramid&theme=dark&speed=2$/);

  const before = await app.picture();
  await page.reload();
  await app.get('ready');
  expect(await app.picture()).toBe(before);
});

test('playback adds nothing to the history, and Back returns to the row before', async ({
  app,
  page,
}) => {
  await app.open('nums=1,2,3&speed=50');
  const entries = await page.evaluate(() => history.length);
  await app.button('Run through').click();
  await expect(page).toHaveURL(/step=9/);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await app.field.fill('8 8');
  await app.field.press('Enter');
  await page.goBack();
  await expect(app.field).toHaveValue('1, 2, 3');
  await expect(app.headline).toShowOnly('Player 1 wins, 4 to 2.');
});

test('the address keeps up with playback that never pauses', async ({ app, page }) => {
  await app.open(`nums=${Array(200).fill(1)}&step=1&autoplay`);
  await expect(page).toHaveURL(/&step=\d{3,}/);
  expect(await app.get('playing')).toBe(true);
});

test('however fast the steps come, the address changes less often than Safari allows', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open(`nums=${Array(20).fill(1)}`);
  await page.clock.pauseAt(Date.now() + 60_000);
  const addresses = new Set();
  for (let step = 1; step <= 60; step++) {
    await app.set({ step });
    await page.clock.runFor(50);
    addresses.add(await page.evaluate(() => location.hash));
  }
  // That is 100 changes in 30 seconds.
  expect(addresses.size).toBeGreaterThan(5);
  expect(addresses.size).toBeLessThanOrEqual(10);
  await page.clock.runFor(400);
  await expect(page).toHaveURL(/step=60$/);
});

test('a query works as a fragment does, and so does an edited fragment', async ({ app, page }) => {
  await page.goto(`${pageUrl}?nums=1,5,2&step=end`);
  await expect(app.headline).toShowOnly('Player 2 wins, 5 to 3.');
  await page.evaluate(() => (location.hash = 'nums=9'));
  await expect(app.headline).toShowOnly('Who wins on [9]?');
});

test('an edited address is not overwritten by a step that comes first', async ({ app }) => {
  await app.open('nums=1,2,3');
  await app.element.evaluate((element) => {
    location.hash = 'nums=9';
    element.next();
  });
  await expect(app.headline).toShowOnly('Who wins on [9]?');
});

test('a broken address says what is wrong, and keeps its text', async ({ app, page }) => {
  await app.open('nums=1,x');
  await expect(page.getByRole('alert')).toShow('“x” is not a number');
  await expect(app.field).toHaveValue('1,x');
  await app.open('nums=1,2&layout=spiral');
  await expect(page.getByRole('alert')).toShow('grid, pyramid');
  await expect(app.headline).toShowOnly('Who wins on [1 2]?');
});
