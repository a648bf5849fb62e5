import { expect, test } from './support.js';

const greedyTable = '[[3, 1, 9, -5], [0, 2, 8, -4], [0, 0, 10, 6], [0, 0, 0, 4]]';
const field = (page) => page.getByRole('textbox', { name: 'Your table' });

async function check(app, text) {
  await field(app.page).fill(text);
  await app.button('Check').click();
}

test('a wrong table lies over ours, with its first wrong cell and its bug', async ({ app }) => {
  await app.open('mode=check&nums=3,2,10,4');
  const answers = await app.record('ptw-answer');
  await check(app, greedyTable);
  await expect(app.headline).toShowOnly('The first wrong cell is dp[0][3]: −5, not 7.');
  await expect(app.side).toShow('Taking the larger end gives just this table.');
  expect(await app.drawn('.differs')).toEqual({ 'cell:0,3': '−5' });
  await expect(app.cell(0, 3)).toShow('should be +7');
  await check(app, greedyTable.replace('-5', '7'));
  await expect(app.headline).toShowOnly('Your table is right.');
  expect(await answers()).toEqual([{ correct: false }, { correct: true }]);
});

test('our table stays empty until the learner has given theirs', async ({ app }) => {
  await app.open('mode=check&nums=3,2,10,4');
  expect(await app.drawn('.cell:not(.empty)')).toEqual({});
  await expect(app.cell(0, 3)).toShowOnly('empty');
});

test('a right table comes with a row for the bugs that are still possible', async ({ app }) => {
  await app.open('mode=check&nums=1,5,2');
  await check(app, '1 4 -2\n5 3\n2');
  await expect(app.side).toShow('a greedy choice or 32-bit overflow');
  await app.button('Use that row').click();
  await expect(app.headline).toShow('paste its 6 × 6 table');
});

test('a table of another shape is kept until its row is typed', async ({ app, page }) => {
  await app.open('mode=check&nums=1,5,2');
  await check(app, greedyTable);
  await expect(app.side).toShow('needs a table of 3 × 3');
  await app.tab('Watch').click();
  await app.set({ nums: '3 2 10 4', mode: 'check' });
  await expect(field(page)).toHaveValue(greedyTable);
  await expect(app.headline).toShow('dp[0][3]');
});

test('a dropped file is a table here, and stays text', async ({ app, page }) => {
  await app.open('mode=check&nums=1,5');
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['1 4\n0 5<b>x'], 'out.txt'));
    return data;
  });
  await field(page).dispatchEvent('drop', { dataTransfer });
  await expect(app.side).toShow('Line 2, column 3: “5<b>x” is not a number.');
  expect(await app.get('nums')).toEqual([1, 5]);
});

test('a table of totals is not told to compare with 0', async ({ app, page }) => {
  await app.open('mode=check&nums=4,5,1,3');
  await page.getByRole('textbox', { name: 'Your table' }).fill('4 5 5 8\n5 5 6\n1 3\n3');
  await app.button('Check').click();
  await expect(app.side).toShow('a tie is a win for Player 1');
  await expect(app.side).not.toContainText('>= 0');
});
