import { expect, phone, test } from './support.js';

const sideways = { width: 740, height: 360 };
const row = 'nums=4,7,2,9,5,2';

test.use({ reducedMotion: 'reduce', viewport: phone });

async function expectWhole(locator) {
  await expect(locator).not.toHaveCount(0);
  for (const each of await locator.all()) await expect(each).toBeInViewport({ ratio: 0.95 });
}

for (const [held, viewport] of Object.entries({ upright: phone, sideways })) {
  test(`held ${held}, a table of six, the coins and the way on are whole`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await app.open(`${row}&step=16`);
    await expectWhole(page.locator('.cell, .coin, .headline, .toggle, .option.open .bars'));
    await app.open(`${row}&mode=challenge`);
    await expectWhole(page.locator('.coin, .player, .bar > *'));
    await app.set({ nums: Array(20).fill(12) });
    await expectWhole(page.locator('.coin'));
    await app.open('');
    await expectWhole(page.locator('#part-play :is(.coin, .player, .onward a)'));
  });
}

test('beside the code a tree keeps its room', async ({ app, page }) => {
  await app.open(`${row}&method=recursion&code=python&step=16`);
  expect((await page.locator('.board-tree').boundingBox()).height).toBeGreaterThan(200);
});

test('the lit lines of the code show under the table', async ({ app, page }) => {
  await app.open(`${row}&step=16&code=python`);
  await expectWhole(page.locator('.cell, .running'));
});

test('no button lies over a table that scrolls', async ({ app, page }) => {
  await app.open(`nums=${Array(20).fill(12)}&step=190`);
  const edge = await page
    .locator('.scroller')
    .evaluate((it) => it.getBoundingClientRect().left + it.clientWidth);
  for (const button of await page.locator('.boards button').all())
    expect((await button.boundingBox()).x).toBeGreaterThanOrEqual(edge);
});

test('any table, tree or stack can be fitted whole', async ({ app, page }) => {
  const falling = Array.from({ length: 20 }, (_, index) => 40 - index);
  for (const [address, things] of [
    [`nums=${falling}&step=filled`, '[data-cell]:is([data-cell^="cell:0,"], [data-cell$=",19"])'],
    [`nums=${falling}&mode=practice`, '[data-cell="cell:0,0"], [data-cell="cell:19,19"]'],
    [`nums=${falling}&method=linear&step=20`, '.block'],
    ['nums=1,2,3,4,5&method=recursion&step=filled', '.node'],
  ]) {
    await app.open(address);
    await page.getByRole('button', { name: /^Whole picture/ }).click();
    await expectWhole(page.locator(things));
  }
});

test('a tree ends with its played path in view, but never too small to read', async ({
  app,
  page,
}) => {
  for (const [method, length] of [
    ['recursion', 7],
    ['recursion', 12],
    ['memo', 12],
  ]) {
    await app.open(
      `nums=${Array.from({ length }, (_, at) => (at * 7) % 11)}&method=${method}&step=end`,
    );
    const path = page.locator('.node.path');
    await expect(path).toHaveCount(length);
    await expectWhole(path);
    expect((await path.first().locator('.value').boundingBox()).height).toBeGreaterThan(11);
  }
});

test('the stones that can be tapped are in sight in a pile of 100', async ({ app, page }) => {
  await app.open('game=nim&stones=100&mode=challenge');
  await expect(page.locator('.end-coin')).toHaveCount(3);
  await expectWhole(page.locator('.end-coin'));
});

test('the period and the verdict of Nim are in sight', async ({ app, page }) => {
  await app.open('game=nim&step=end');
  await expectWhole(page.getByText('period 4').or(page.locator('.headline, .verdict')));
});

test('the buttons after a won puzzle are whole', async ({ app, page }) => {
  await app.open('mode=challenge&lang=es');
  await page.locator('.ladder .button').first().click();
  const [nums, ends] = [await app.get('nums'), page.locator('.end-coin[aria-disabled=false]')];
  await ends.nth(nums[0] < nums[3] ? 0 : 1).click();
  await expect(page.locator('.player.second .chip')).toHaveCount(1);
  const [left, right] = (await ends.allTextContents()).map(Number);
  await ends.nth(left > right ? 0 : 1).click();
  await expect(page.locator('.between .button')).toHaveCount(3);
  await expectWhole(page.locator('.between .button'));
});

test('no page is wider than 320 px, in any language', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const places = ['lesson', 'family', 'marking', 'mode=watch', 'mode=code', 'game=can-i-win'];
  for (const lang of ['es', 'pt-BR'])
    for (const place of places) {
      await app.visit(`${place}&lang=${lang}`);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width, `${place} in ${lang}`).toBe(320);
    }
});

test('an exercise gives the reason for each option', async ({ app, page }) => {
  await app.open('nums=3,2,10,4&mode=challenge&moves=rrrl');
  await expect(page.locator('.reason:visible')).toHaveCount(2);
});

test('a chip shows whole, with its sign, or not at all', async ({ app, page }) => {
  await app.open(`nums=${Array(15).fill(-12_345)}&step=end`);
  const shares = await page.locator('.chip').evaluateAll((chips) =>
    chips.map((chip) => {
      const [own, tray] = [chip, chip.closest('.tray')].map((it) => it.getBoundingClientRect());
      if (own.top >= tray.bottom - 1) return 'hidden';
      return own.left >= tray.left - 1 && own.right <= tray.right + 1 ? 'whole' : 'cut';
    }),
  );
  expect(new Set(shares)).toEqual(new Set(['hidden', 'whole']));
});
