import { expect, test } from './support.js';

test('Play runs to the end, at the chosen speed, and Pause holds', async ({ app, page }) => {
  await page.clock.install();
  await app.open('nums=1,2,3');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByLabel('Speed').selectOption('4');
  await app.button('Run through').click();
  await page.clock.runFor(300);
  await app.button('Pause').click();
  await page.clock.runFor(9000);
  expect(await app.get('step')).toBe(3);
  await app.button('Run through').click();
  await page.clock.runFor(9000);
  await expect(app.headline).toShowOnly('Player 1 wins, 4 to 2.');
  await app.button('Restart').click();
  expect(await app.get('step')).toBe(0);
});

test('keys work as soon as the page is open, but not while typing', async ({ app, page }) => {
  await app.open();
  const steps = [
    ['ArrowRight', 1],
    ['End', 14],
    ['ArrowRight', 14],
    ['ArrowLeft', 13],
    ['Home', 0],
  ];
  for (const [key, step] of steps) {
    await page.keyboard.press(key);
    expect(await app.get('step')).toBe(step);
  }
  await page.keyboard.press('Space');
  await expect(app.button('Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(app.button('Run through')).toBeVisible();

  await app.set({ step: 3 });
  await app.field.press('End');
  await app.field.press('Space');
  expect(await app.get('step')).toBe(3);
});

test('values travel on a step forward, unless motion is reduced', async ({ app, page }) => {
  const fliersAfterNext = () =>
    app.element.evaluate(async (element) => {
      element.next();
      await element.ready;
      return [...element.shadowRoot.querySelectorAll('.flier')].map((flier) => flier.textContent);
    });
  await app.open('nums=1,5,2&step=5');
  expect(await fliersAfterNext()).toEqual(['+3', '+4', '1', '2']);
  await app.picture();
  expect(await fliersAfterNext()).toEqual(['2']);
  await app.picture();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await fliersAfterNext()).toEqual([]);
});

test('a held key and a wild drag leave the picture of a fresh load', async ({ app, page }) => {
  await app.open('nums=4,7,2,9,5,2');
  for (let repeat = 0; repeat < 23; repeat++) await page.keyboard.down('ArrowRight');
  const afterKeys = await app.picture();

  const { x, y, width } = await page.locator('.scrubber').boundingBox();
  await page.mouse.move(x + 5, y + 10);
  await page.mouse.down();
  for (const share of [1.2, 0.1, 0.9, -0.2, 0.36])
    await page.mouse.move(x + width * share, y, { steps: 6 });
  await page.mouse.up();
  const step = await app.get('step');
  expect([10, 11]).toContain(step);
  const afterDrag = await app.picture();

  await app.open('nums=4,7,2,9,5,2&step=23');
  expect(afterKeys).toBe(await app.picture());
  await app.open(`nums=4,7,2,9,5,2&step=${step}`);
  expect(afterDrag).toBe(await app.picture());
});

test('after a click on a button, a menu or a list, Space and the arrows still play and step', async ({
  app,
  page,
}) => {
  await app.open('nums=4,7,2,9,5,2&speed=0.01');
  const uses = [
    () => app.button('Memo').click(),
    () => app.pick('Examples', '1 2 3'),
    () => app.pick('More', 'Pyramid'),
    () => app.button('Next step').click(),
    () => app.button('Dark theme').click(),
    () =>
      page
        .getByLabel('Speed')
        .click()
        .then(() => page.keyboard.press('Enter')),
  ];
  for (const use of uses) {
    await use();
    const [step, theme] = [await app.get('step'), await app.get('theme')];
    await page.keyboard.press('Space');
    expect(await app.get('playing'), String(use)).toBe(true);
    await page.keyboard.press('ArrowRight');
    expect([await app.get('step'), await app.get('theme')]).toEqual([step + 2, theme]);
  }
});

test('for someone who came by Tab, Space presses the button', async ({ app, page }) => {
  await app.open();
  await app.button('Recursion').click();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  expect([await app.get('method'), await app.get('playing')]).toEqual(['memo', false]);
});
