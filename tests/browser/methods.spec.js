import { expect, test } from './support.js';

const textsOf = (locator) => locator.evaluateAll((all) => all.map((it) => it.textContent.trim()));

test('every method can be chosen, keeps the row, and ends in the game', async ({ app, page }) => {
  await app.open('nums=4,7,2,9,5,2');
  for (const name of ['Recursion', 'Memo', 'One array', 'Linear', 'Table']) {
    await (name === 'Linear' ? app.pick('More', name) : app.button(name).click());
    expect(await app.get('step')).toBe(0);
    await page.keyboard.press('End');
    await expect(app.headline).toShowOnly('Player 1 wins, 18 to 11.');
    await expect(page.locator('.chip')).toHaveCount(6);
  }
});

test('recursion grows its tree, shows the stack and counts repeats', async ({ app, page }) => {
  await app.open('nums=1,5,2&method=recursion&step=7');
  expect(Object.values(await app.drawn('.node'))).toEqual(['?', '+3', '+2', '+5', '?', '+5']);
  expect(await app.drawn('.repeat')).toEqual({ 'call:5': '+5' });
  await expect(page.locator('.frames code')).toShowOnly(['lead(0, 2)', 'lead(0, 1)', 'lead(1, 1)']);
  await expect(page.locator('.tally')).toShowOnly('Calls: 6 · Repeats: 1');
});

test('max and min labels count every value for Player 1', async ({ app, page }) => {
  await app.open('nums=1,5,2&method=recursion&step=5');
  await app.button('Max/min').click();
  expect(Object.values(await app.drawn('.node'))).toEqual(['?', '−3', '+2', '+5']);
  expect(await textsOf(page.locator('.working, .formula'))).toEqual([
    '−5 + (+2) = −3',
    '−2 + (+5) = +3',
    'min(−3, +3) = −3',
  ]);
});

test('a memo cuts repeats off, and fills its table on demand', async ({ app, page }) => {
  await app.open('nums=1,5,233,7&method=memo&step=cell:1,3');
  expect(Object.keys(await app.drawn('.cell:not(.empty)'))).toEqual(
    ['1,1', '1,2', '1,3', '2,2', '2,3', '3,3'].map((cell) => `cell:${cell}`),
  );
  await app.set({ step: (await app.get('step')) + 2 });
  await expect(app.explanation).toShow('lead(1, 2) = dp[1][2] = +228');
  expect(await app.drawn('.cell.active')).toEqual({ 'cell:1,2': '+228' });
  await app.set({ step: 'filled' });
  await expect(page.locator('.node')).toHaveCount(13);
});

test('with i rising the fill stops at the empty cell, and offers an order that works', async ({
  app,
  page,
}) => {
  await app.open('order=top-down&step=end');
  await expect(app.headline).toShowOnly('Stuck: dp[0][2] needs dp[1][2], which is still empty.');
  expect(await app.drawn('.waiting')).toEqual({ 'cell:0,2': '?', 'cell:1,2': '?' });
  await app.button('Fill rows from the bottom').click();
  await app.set({ step: 5 });
  expect(await app.drawn('.active')).toEqual({ 'cell:2,3': '+226' });
  await expect(page).toHaveURL(/order=rows/);
});

test('the rolling array is overwritten in place, in front of its ghost', async ({ app, page }) => {
  await app.open('nums=1,5,233,7&method=rolling&step=6');
  expect(Object.values(await app.drawn('.slot'))).toEqual(['+4', '+228', '+233', '+7']);
  await expect(page.locator('.slot .caption')).toShowOnly(['d[0]', 'was +5', 'old d[2]', 'd[3]']);
  expect(await app.drawn('.ghost:not(.empty)')).toEqual({ 'cell:0,0': '+1' });
});

test('the linear method fuses a peak, then plays the valley', async ({ app }) => {
  await app.open('nums=1,5,233,7&method=linear&step=5');
  await expect(app.explanation).toShow('x − m + y = 5 − 233 + 7 = −221');
  await app.button('Next step').click();
  expect(await app.drawn('.block')).toEqual({ 'block:0,0': '1', 'block:1,3': '−221' });
  await expect(app.headline).toShowOnly('Player 1 takes the block worth 1 (left end).');
});

test('a large tree follows the call, zooms and pans', async ({ app, page }) => {
  await app.open('nums=1,2,3,4,5,6,7,8,9,10,11,12&method=recursion&step=3001');
  const spot = page.locator('.node:is(.active, .waiting)');
  await expect(spot).toBeInViewport();
  expect(await page.locator('.node').count()).toBeLessThan(80);

  const before = await spot.boundingBox();
  await page.mouse.move(before.x, before.y);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect
    .poll(async () => (await spot.boundingBox()).width)
    .toBeGreaterThan(before.width * 1.2);
  expect(Math.abs((await spot.boundingBox()).x - before.x)).toBeLessThan(4);

  await page.mouse.down();
  await page.mouse.move(before.x + 60, before.y, { steps: 4 });
  await page.mouse.up();
  expect(Math.abs((await spot.boundingBox()).x - before.x - 60)).toBeLessThan(6);

  await page.getByRole('button', { name: /^Whole picture/ }).click();
  await expect.poll(() => page.locator('.node').count()).toBeGreaterThan(2000);
});

test('a large tree scrolls only as far as it is told', async ({ app, page }) => {
  await app.open(
    `nums=${Array.from({ length: 20 }, (_, index) => index + 1)}&method=memo&step=300`,
  );
  const drifts = await page.locator('.board-tree .scroller').evaluate(async (scroller) => {
    const drifts = [];
    for (const across of [-100, -100, -100, 100, 100]) {
      const { scrollTop } = scroller;
      scroller.scrollBy(across, 0);
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      drifts.push(scroller.scrollTop - scrollTop);
    }
    return drifts;
  });
  expect(drifts).toEqual([0, 0, 0, 0, 0]);
});

test('past its limit a method gives its exact calls, and offers the next that fits', async ({
  app,
  page,
}) => {
  await app.open('method=recursion');
  await app.set({ nums: Array(70).fill(1) });
  await expect(page.locator('.limit')).toShow(`${(2n ** 70n - 1n).toLocaleString('en')} calls`);
  await expect(app.button('Switch to Table')).toBeVisible();
  await app.set({ nums: Array(20).fill(1) });
  await expect(page.locator('.stage .costs')).toShow('Recursion 1,048,575 20 Memo 381 230');
  await app.button('Switch to Memo').click();
  await expect(page.locator('.board-tree')).toBeVisible();
});

test('the code shows the running lines and variables, and copies whole', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('nums=4,7,2,9,5,2&step=cell:1,4');
  await app.button('Listing').click();
  await expect(page.locator('.running').last()).toShowOnly('dp[i][j] = max(left, right)');
  await expect(page.locator('.variables')).toShowOnly('length = 4 i = 1 j = 4 left = 9 right = 1');
  await app.button('JavaScript').click();
  await app.button('Copy').click();
  await expect(app.button('Copied')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(await page.locator('.listing').innerText()).toBe(copied.trimEnd());
  expect(new Function(`${copied}; return predictTheWinner([1, 5, 2]);`)()).toBe(false);
});

test('with max and min, the game adds the call as the tree shows it', async ({ app, page }) => {
  await app.open('nums=1,5,233,7&method=recursion&labels=minimax&step=move:1');
  await expect(page.locator('.node.active .value')).toShowOnly('+221');
  await expect(page.locator('.term.current b')).toShowOnly('(+221)');
});
