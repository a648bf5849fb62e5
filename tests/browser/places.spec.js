// The place and the input outlast a reload, a tab and Back, and a link holds what was previewed.
import { expect, phone, test } from './support.js';

const field = (page) => page.locator('main > * > * [part=input]');

test('a reload in the lesson keeps its part and its open answers', async ({ app, page }) => {
  await app.open('lesson');
  await app.readLesson();
  for (const part of ['two', 'repeats', 'ties'])
    await page.locator(`#part-${part}`).getByText('Show the answer').click();
  await page.locator('#part-ties').evaluate((part) => part.scrollIntoView());
  await expect(page).toHaveURL(/lesson=ties/);
  await page.reload();
  await expect(page.locator('#part-ties .headline')).toShow('A tie at 9 each');
  await expect(page.locator('#part-ties h2')).toBeInViewport();
  await expect(page.locator('.lesson .answer:visible')).toHaveCount(3);
  await expect(page).toHaveURL(/lesson=ties/);

  await app.openGame('Nim Game');
  await app.openGame('Predict the Winner');
  await expect(page.locator('#part-ties h2')).toBeInViewport();
});

test('each tab opens where it was left, unless the input has changed', async ({ app, page }) => {
  await app.open('mode=challenge&first=human&second=human&nums=1,5,2');
  await app.button('Take 2 (right end)').click();
  await app.tab('Watch').click();
  await app.set({ step: 5, cell: '0,1' });
  await app.tab('Play').click();
  await expect(app.headline).toShowOnly('Player 2 to move.');
  await page.reload();
  await app.tab('Watch').click();
  expect([await app.get('step'), await app.get('cell')]).toEqual([5, '0,1']);

  await app.tab('Practice').click();
  await app.set({ nums: [4, 5, 6] });
  await app.tab('Watch').click();
  expect(await app.get('step')).toBe(0);
});

test('a row outlasts other games, Back and a reload, and links name nothing empty', async ({
  app,
  page,
}) => {
  await app.open('game=stone-game-iii');
  await field(page).fill('9 8 7');
  await field(page).press('Enter');
  await app.openGame('Nim Game');
  await app.openGame('Can I Win');
  await page.goBack();
  await page.reload();
  await app.openGame('Stone Game III');
  await app.tab('Watch').click();
  await expect(field(page)).toHaveValue('9, 8, 7');
  await expect(page).toHaveURL(/#game=stone-game-iii&nums=9,8,7$/);

  await app.visit('game=nim&method&mode');
  await expect(app.tab('Watch')).toHaveAttribute('aria-current', 'true');
  await app.button('Share').click();
  await expect(page.locator('#link')).toHaveValue(/#game=nim&stones=10&take=1,2,3$/);
});

test('a link to a cell of a large table keeps it, also after Back', async ({ app, page }) => {
  await app.open(`nums=${Array(5000).fill(3)}&step=4626791&cell=100,200`);
  await app.tab('Learn').click();
  await page.goBack();
  await app.get('ready');
  expect(await app.get('cell')).toBe('100,200');
});

test('Nim keeps its moves when a pile is typed, and on its worksheets', async ({ app, page }) => {
  await app.open('game=nim&take=1,3,4');
  await field(page).first().fill('20');
  await field(page).first().press('Enter');
  expect(await app.get('input')).toEqual({ stones: 20, take: [1, 3, 4] });
  await app.pick('Teach', 'Worksheets');
  const inputs = page.locator('.handout p b');
  await expect(inputs).toShow(Array(30).fill('take = [1, 3, 4]'));
  const sheets = await inputs.allTextContents();
  const piles = sheets.map((text) => Number(/\d+/.exec(text)));
  await expect(page.locator('.handout .cell')).toHaveCount(piles.reduce((a, b) => a + b + 1, 0));
  await app.button('Share').click();
  await app.open(new URL(await page.locator('#sheets').inputValue()).hash.slice(1));
  await expect(inputs).toShowOnly(sheets);

  await app.visit('worksheets=1&game=nim&take=1,3,4');
  await page.getByLabel('on every sheet').uncheck();
  await expect(inputs.filter({ hasText: '[1, 2, 6]' })).not.toHaveCount(0);
});

test('what Share previews is what a stranger gets, by link and by element', async ({
  app,
  page,
  browser,
}) => {
  const program = 'const a = "<b>&";\n\nconst b = 1 + 2;';
  const stranger = await browser.newPage();
  for (const [fragment, work, seen, text] of [
    [
      'mode=challenge&first=human&second=human',
      () => app.button('Take 7 (right end)').click(),
      '.chip',
      '7',
    ],
    [
      'game=nim&mode=challenge&first=human&second=human',
      () => app.button('Take 2 stones').click(),
      '.headline',
      'Player 2',
    ],
    ['mode=code&code=js', () => page.locator('.cm-content').fill(program), '.cm-content', '"<b>&"'],
  ]) {
    await app.visit(fragment);
    await work();
    await app.button('Share').click();
    await expect(page.locator('.preview').locator(seen)).toShow(text);
    await stranger.goto('about:blank');
    await stranger.goto(await app.snippet('Link'));
    await expect(stranger.locator(seen)).toShow(text);

    const [, element] = (await app.snippet('Element')).split('\n');
    await stranger.locator('main').evaluate((main, markup) => (main.innerHTML = markup), element);
    await expect(stranger.locator(seen)).toShow(text);
    await page.keyboard.press('Escape');
  }
  await expect(stranger.locator('predict-the-winner')).toHaveJSProperty('source', program);
  await stranger.close();
});

test('a paste never runs into a number, on the first screen or in Watch', async ({ app, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const paste = async (target, caret, text) => {
    await target.focus();
    await target.evaluate((it, at) => it.setSelectionRange(at, at), caret);
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press('ControlOrMeta+V');
  };
  await app.open('lesson');
  for (const [text, nums] of [
    ['[1,5,2]', [1, 5, 2]],
    ['4\n4 5 1 3', [4, 5, 1, 3]],
  ]) {
    await paste(page.locator('#own-row'), 5, text);
    await page.keyboard.press('Enter');
    await expect.poll(() => app.get('nums')).toEqual(nums);
    await app.tab('Learn').click();
  }

  await app.tab('Watch').click();
  for (const [caret, text, value] of [
    [11, '5,3,4,5,', '5,3,4,5,'],
    [0, '5, 3, ', '5, 3, 8, 15, 3, 7'],
    [11, '9', '8, 15, 3, 7, 9'],
    [4, '-9', '8, 15, -9, 3, 7'],
    [0, '9', '9, 8, 15, 3, 7'],
  ]) {
    await app.set({ nums: [0] });
    await app.set({ nums: [8, 15, 3, 7] });
    await paste(app.field, caret, text);
    await expect(app.field).toHaveValue(value);
  }
});

test('Check shows the bug on a small screen, and how to print what it cannot read', async ({
  app,
  page,
}) => {
  const nums = [3, 9, 1, 2, 8, 14, 6];
  const sums = nums.map((_, i) =>
    nums.map((_, j) => nums.slice(i, j + 1).reduce((a, b) => a + b, 0)),
  );
  await app.open(`mode=check&nums=${nums}`);
  for (const viewport of [phone, { width: 1280, height: 600 }]) {
    await page.setViewportSize(viewport);
    for (const [text, said] of [
      [JSON.stringify(sums), 'A wrong sign gives just this table'],
      ['[[I@1b6d3586', 'for row in dp: print(*row)'],
    ]) {
      await page.getByRole('textbox', { name: 'Your table' }).fill(text);
      await app.button('Check').click();
      await expect(app.side.getByText(said)).toBeInViewport({ ratio: 1 });
    }
  }
});
