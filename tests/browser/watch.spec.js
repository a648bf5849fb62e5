import { expect, pageUrl, test } from './support.js';

test('Watch opens on its example, with the rules, and makes no other request', async ({
  app,
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await app.open();
  await expect(app.field).toHaveValue('1, 5, 233, 7');
  await expect(app.explanation).toShow('Two players take turns');
  await expect(app.button('Run through')).toBeInViewport();
  expect(requests).toEqual([pageUrl]);
});

for (const layout of ['grid', 'pyramid']) {
  test(`the ${layout} fills one cell a step`, async ({ app }) => {
    await app.open(`nums=1,5,2&layout=${layout}`);
    const cells = [
      ['0,0', '+1'],
      ['1,1', '+5'],
      ['2,2', '+2'],
      ['0,1', '+4'],
      ['1,2', '+3'],
      ['0,2', '−2'],
    ];
    const filled = {};
    for (const [cell, value] of cells) {
      expect(await app.drawn('.cell:not(.empty)')).toEqual(filled);
      await app.button('Next step').click();
      filled[`cell:${cell}`] = value;
      expect(await app.drawn('.cell.active')).toEqual({ [`cell:${cell}`]: value });
    }
  });
}

test('a step lights its interval, marks the cells read and works out both options', async ({
  app,
  page,
}) => {
  await app.open('nums=4,7,2,9,5,2&step=cell:1,4');
  expect(await app.drawn('.outside')).toEqual({ 'coin:0': '4', 'coin:5': '2' });
  expect(await app.drawn('.left')).toEqual({ 'coin:1': '7', 'cell:2,4': '−2' });
  expect(await app.drawn('.right')).toEqual({ 'coin:4': '5', 'cell:1,3': '+4' });
  await expect(page.locator('.source .caption')).toShowOnly(['7 2 9', '2 9 5']);
  await expect(page.locator('.arrow')).toHaveClass(['arrow left', 'arrow right worse']);
  await expect(app.headline).toShowOnly('On [7 2 9 5], whoever moves ends 9 ahead.');
  await expect(page.locator('.option')).toShowOnly([
    /Take the 7\s+better\s+7 − \(−2\) = \+9\s+.*2 behind on \[2 9 5\]/s,
    /Take the 5\s+5 − 4 = \+1\s+.*4 ahead on \[7 2 9\]/s,
  ]);
});

test('a turn shows the trays, the path, what remains and the sum', async ({ app, page }) => {
  await app.open('nums=4,7,2,9,5,2&step=24');
  await expect(app.headline).toShowOnly('Turn 3: Player 1 takes 9 (right end).');
  await expect(app.explanation).toShow('Remaining: [4 7 2].');
  await expect(page.locator('.player')).toShowOnly([/Player 1\s+2\s+9\s+11/, /Player 2\s+5\s+5/]);
  expect(await app.drawn('.path')).toEqual({
    'cell:0,5': '+7',
    'cell:0,4': '−5',
    'cell:0,3': '+10',
  });
  await expect(page.locator('.sum')).toShowOnly(
    /\+6 P1’s lead so far\s*−\s+\(−1\) current cell\s*=\s+\+7 answer/,
  );
});

test('one click gives the result', async ({ app, page }) => {
  await app.open('nums=1,5,233,7');
  await app.button('Result').click();
  await expect(app.headline).toShowOnly('Player 1 wins, 234 to 12.');
  await expect(page.locator('.verdict code')).toShowOnly('true');
  await expect(page.locator('.term b')).toShowOnly(['234', '12', '+222']);
  for (const [nums, sum] of [
    ['1,1', ['1', '1', '0']],
    ['-4', ['−4', '0', '−4']],
  ]) {
    await app.set({ nums, step: 'end' });
    await expect(page.locator('.term b')).toShowOnly(sum);
  }
});

test('hovering over a filled cell explains it, and an empty one gives nothing away', async ({
  app,
  page,
}) => {
  await app.open('nums=1,5,2&step=5');
  const moveTo = async (cell) => {
    const { x, y } = await cell.boundingBox();
    await page.mouse.move(x + 20, y + 20, { steps: 3 });
  };
  await moveTo(app.cell(0, 1));
  await expect(app.headline).toShow('On [1 5],');
  await moveTo(app.cell(0, 2));
  await expect(app.headline).toShow('On [5 2],');
  await moveTo(app.cell(0, 0));
  await moveTo(app.field);
  await expect(app.headline).toShow('On [5 2],');
});

test('Tab and the arrows walk the cells', async ({ app, page }) => {
  await app.open('nums=1,5,2&step=end');
  await page.getByRole('spinbutton').first().focus();
  for (const key of ['Tab', 'ArrowRight', 'ArrowRight', 'ArrowDown']) {
    await page.keyboard.press(key);
  }
  await expect(app.cell(1, 2)).toBeFocused();
  await expect(app.headline).toShow('On [5 2],');
  await page.keyboard.press('Escape');
  await expect(app.headline).toShow('Player 2 wins');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a tapped cell stays explained until the next step', async ({ app }) => {
    await app.open('nums=1,5,2&step=6');
    await app.cell(0, 1).tap();
    await expect(app.headline).toShow('On [1 5],');
    await app.button('Next step').tap();
    await expect(app.headline).toShow('Turn 1');
  });
});

test('a longer row gets its result, and the reason why it has no table', async ({ app, page }) => {
  await app.open();
  await app.set({ nums: Array(10_001).fill(1) });
  await expect(page.locator('.stage')).toShow(
    /Player 1 wins, 5001 to 5000[^]*up to 10,000 numbers/,
  );
});
