// The bars that show why the sign is a minus, and what lights up with them.
import { expect, test } from './support.js';

test.use({ reducedMotion: 'reduce' });

const lit = (page, selector) => page.locator(`${selector}[data-pointed]`);
const spanOf = (locator) =>
  locator.evaluateAll((all) => {
    const boxes = all.map((it) => it.querySelector('.face').getBBox());
    return [
      Math.min(...boxes.map(({ x }) => x)),
      Math.max(...boxes.map(({ x, width }) => x + width)),
    ];
  });

test('the gap lies between the two bars, and the coin lands on the own one', async ({
  app,
  page,
}) => {
  await app.open('nums=4,7,2,9,5,2&step=cell:0,3');
  const card = page.locator('.option.left');
  await expect(card.locator('.piece.first')).toShowOnly(['7']);
  await expect(card.locator('.piece.second')).toShowOnly(['9', '2']);
  const [, own] = await spanOf(card.locator('.piece.first'));
  const [, other] = await spanOf(card.locator('.piece.second'));
  const close = (...numbers) => numbers.map((number) => expect.closeTo(number, 0));
  expect(other / own).toBeCloseTo(11 / 7, 2);
  expect(await spanOf(card.locator('.gap'))).toEqual(close(own, other));
  expect(await spanOf(card.locator('.gain'))).toEqual(close(own, other));
  await expect(page.locator('.recurrence p')).toShowOnly([
    'dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])',
    'dp[0][3] = max(nums[0] − dp[1][3], nums[3] − dp[0][2])',
    '+10 = max(4 − 4, 9 − (−1))',
  ]);
});

test('negative coins and long stretches are drawn as totals', async ({ app, page }) => {
  await app.open('nums=-3,7,-8,2,-5&step=cell:1,4');
  await expect(page.locator('.option.left .piece')).toShowOnly(['2', '−13']);
  await app.set({ nums: Array(30).fill(2), step: 'filled' });
  await expect(page.locator('.option.left .piece')).toShowOnly(['28', '30']);
});

test('a term, a bar, a coin and a cell light their partners', async ({ app, page }) => {
  await app.open('nums=4,7,2,9,5,2&step=cell:0,3');
  for (const pointedAt of [
    page.getByText('dp[1][3]'),
    page.locator('.left .gap'),
    app.cell(1, 3),
  ]) {
    await pointedAt.hover();
    expect(await app.drawn('.cell[data-pointed]')).toEqual({ 'cell:1,3': '+4' });
    await expect(lit(page, '.quantity')).toShowOnly(['dp[i+1][j]', 'dp[1][3]', '4']);
    await expect(lit(page, '.piece')).toShowOnly(['7', '9', '2']);
  }
  for (const pointedAt of [page.getByRole('spinbutton').nth(3), page.locator('.right .gain')]) {
    await pointedAt.hover();
    expect(await app.drawn('.coin[data-pointed]')).toEqual({ 'coin:3': '9' });
    await expect(lit(page, '.quantity')).toShowOnly(['nums[j]', 'nums[3]', '9']);
  }
  await page.mouse.move(0, 0);
  await expect(lit(page, '')).toHaveCount(0);
});
