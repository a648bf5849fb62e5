// What a user has done, chosen or brought along is not lost.
import { expect, test } from './support.js';

const progress = (page) => page.locator('.bar .progress');

async function drop(target, text) {
  const dataTransfer = await target.page().evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'dropped.txt'));
    return data;
  }, text);
  await target.dispatchEvent('drop', { dataTransfer });
}

test('Practice outlasts another tab, Back and a reload, until it is started over', async ({
  app,
  page,
}) => {
  await app.open('mode=practice&nums=1,5,2');
  await app.button('Player 2').click();
  await app.cell(0, 0).click();
  await app.cell(1, 1).click();
  for (const leaveAndReturn of [
    () =>
      app
        .tab('Watch')
        .click()
        .then(() => app.tab('Practice').click()),
    () =>
      app
        .tab('Watch')
        .click()
        .then(() => page.goBack()),
    () => page.reload(),
  ]) {
    await leaveAndReturn();
    await expect(progress(page)).toShowOnly('3 of 9');
  }
  await app.button('Start over').click();
  await page.reload();
  await expect(progress(page)).toShowOnly('1 of 9');
});

test('so do a game and a pasted table', async ({ app, page }) => {
  await app.open('mode=challenge&nums=1,5,2&first=human&second=human');
  await app.button('Take 2 (right end)').click();
  await page.reload();
  await expect(app.side).toShow('Turn 1: Player 1 takes 2');
  await app.open('mode=check&nums=1,5');
  await page.getByRole('textbox', { name: 'Your table' }).fill('1 4');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Your table' })).toHaveValue('1 4');
});

test('notes of version 1 open, and damaged or blocked ones do no harm', async ({ app, page }) => {
  const key = 'predict-the-winner:1:["coins","practice",{"nums":[1,5,2]}]';
  await app.open('mode=practice&nums=1,5,2');
  for (const [notes, position] of [
    ['[{"predict":2},{"pick":{"i":0,"j":0}},{"pick":{"i":1,"j":1}},{"type":"4"}]', '4 of 9'],
    ['[null,{"take":7},{"predict":1},{"predict":1},{"pick":"x"}]', '2 of 9'],
    ['{', '1 of 9'],
  ]) {
    await page.evaluate((item) => sessionStorage.setItem(...item), [key, notes]);
    await page.reload();
    await expect(progress(page)).toShowOnly(position);
  }
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.reload();
  await app.button('Player 1').click();
  for (const name of ['Watch', 'Practice']) await app.tab(name).click();
  await expect(progress(page)).toShowOnly('2 of 9');
});

test('an element leaves the storage of its host alone', async ({ app, page }) => {
  await app.host('<predict-the-winner mode="practice"></predict-the-winner>');
  await app.button('Player 1').click();
  expect(await page.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);
});

test('a double click makes one move', async ({ app }) => {
  await app.open('mode=challenge&nums=1,5,2,8&first=human&second=human');
  await app.button('Take 1 (left end)').dblclick();
  await expect(app.headline).toShowOnly('Player 2 to move.');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  test('a double tap on Hint does not show the answer', async ({ app, page }) => {
    await app.open('mode=practice&nums=1,5,2');
    await app.button('Player 1').tap();
    const { x, y } = await app.button('Hint').boundingBox();
    await Promise.all([1, 2].map(() => page.touchscreen.tap(x + 9, y + 9)));
    await expect(app.button('Show answer')).toBeVisible();
  });
});

test('a picked cell stays while the mouse crosses the table, and is in the link', async ({
  app,
  page,
}) => {
  const nums = Array.from({ length: 60 }, (_, index) => index + 100);
  await app.open(`nums=${nums}&step=cell:20,40`);
  await page.getByLabel('Go to i, j').fill('30, 31');
  await page.keyboard.press('Enter');
  await app.cell(31, 33).hover();
  await app.cell(30, 32).hover();
  await page.mouse.move(0, 0);
  await expect(app.headline).toShow('On [130 131]');
  await expect(page).toHaveURL(/&cell=30,31/);
  await page.reload();
  await expect(app.headline).toShow('On [130 131]');
});

test('a click on an empty cell goes to its step, unless that would answer a question', async ({
  app,
}) => {
  await app.open('nums=1,5,2&ask');
  await app.cell(1, 2).click();
  expect(await app.get('step')).toBe(0);
  await app.set({ ask: false });
  await app.cell(1, 2).click();
  expect(await app.get('step')).toBe(5);
});

test('Share keeps an open question, and gives an element its language', async ({ app, page }) => {
  await app.open('nums=1,5,2&ask&step=3');
  await app.button('Next step').click();
  await expect(page).toHaveURL(/step=question:4/);
  await app.button('Share').click();
  expect(await app.snippet('Element')).toContain('lang="en"');
  await expect(page.locator('.preview .explanation')).toShow('dp[0][1] = ?');
  await app.open((await app.snippet('Link')).split('#')[1]);
  expect([await app.get('step'), await app.get('asking')]).toEqual([3, true]);
});

test('an element keeps its styles and its keys in another document, and back', async ({
  app,
  page,
}) => {
  await app.host('<predict-the-winner></predict-the-winner><iframe></iframe>', '');
  const displays = await app.element.evaluate(async (element) => {
    const displays = [];
    for (const { body } of [frames[0].document, document]) {
      body.append(element);
      await element.ready;
      displays.push(getComputedStyle(element.shadowRoot.querySelector('.controls')).display);
    }
    return displays;
  });
  expect(displays).toEqual(['flex', 'flex']);
  await page.locator('.frame').press('ArrowRight');
  expect(await app.get('step')).toBe(1);
});

test('a file can be picked, and one that is dropped anywhere reaches the right field', async ({
  app,
  page,
}) => {
  await app.open('nums=9');
  const chooser = page.waitForEvent('filechooser');
  await app.button('Open a file').click();
  await (
    await chooser
  ).setFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('1,5,2') });
  await expect(app.field).toHaveValue('1,5,2');

  await app.tab('Learn').click();
  await drop(page.locator('h1'), '1 5');
  await expect(app.headline).toShowOnly('Who wins on [1 5]?');
  await app.set({ mode: 'check' });
  await drop(page.locator('h1'), '1 4\n0 5');
  await expect(app.headline).toShowOnly('Your table is right.');
  await drop(app.field, '3 4');
  await expect(app.field).toHaveValue('3 4');
});

test('the ? shortcut can be turned off', async ({ app, page }) => {
  await app.open('nums=1,5,2');
  await page.keyboard.press('?');
  await page.getByLabel('Let ? open this list').uncheck();
  await page.keyboard.press('Escape');
  await app.tab('Learn').click();
  await page.reload();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toBeHidden();
});
