// Nothing on screen may go on saying what has stopped being true.
import { expect, pageUrl, test } from './support.js';

const tableField = (page) => page.getByRole('textbox', { name: 'Your table' });

async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+V');
}

test('a pasted row takes the place of the old one, and a pasted part waits for Enter', async ({
  app,
  page,
}) => {
  await app.open('nums=1,5,233,7');
  await app.field.click();
  await paste(page, '4\n4 5 1 3');
  await expect(app.field).toHaveValue('4, 5, 1, 3');
  await paste(page, ', 8, 6');
  await expect(app.field).toHaveValue('4, 5, 1, 3, 8, 6');
  expect(await app.get('nums')).toEqual([4, 5, 1, 3]);
});

test('a paste joins a row that is being typed', async ({ app, page }) => {
  await app.open('nums=1,5,2');
  await app.field.fill('11, 12, ');
  await paste(page, '6, 7');
  await expect(app.field).toHaveValue('11, 12, 6, 7');
});

test('Back takes a refused text away with its reason', async ({ app, page }) => {
  await app.open('nums=1,5,2');
  await app.field.fill('1, five, 3');
  await app.field.press('Enter');
  await page.getByText('Practice', { exact: true }).click();
  await expect(page).toHaveURL(/practice/);
  await page.goBack();
  await expect(app.field).toHaveValue('1, 5, 2');
  await expect(app.field).toHaveAttribute('aria-invalid', 'false');
});

test('a refusal stays through other changes, and Enter brings it back once dismissed', async ({
  app,
  page,
}) => {
  await app.open('nums=1,5,2');
  await app.field.fill('3, 9, 1.5');
  await app.field.press('Enter');
  await page.getByLabel('Speed').selectOption('2');
  await expect(page.getByRole('alert')).toShow('“1.5” is not a whole number');
  await app.button('Dismiss').click();
  await expect(app.field).toHaveAttribute('aria-invalid', 'true');
  await app.field.press('Enter');
  await expect(page.getByRole('alert')).toShow('“1.5”');
});

test('a long paste that is refused leaves the old row unmarked', async ({ app, page }) => {
  await app.open('nums=1,5,2');
  await app.field.click();
  await paste(page, `${'1 '.repeat(20_000)}x`);
  await expect(page.getByRole('alert')).toShow('“x” is not a number');
  await expect(app.field).toHaveValue('1, 5, 2');
  await expect(app.field).toHaveAttribute('aria-invalid', 'false');
});

test('the cases of a judge’s file, and the columns of a sheet, are offered', async ({
  app,
  page,
}) => {
  await app.open('nums=9');
  for (const [text, choice, nums] of [
    ['3\n6 9 2\n2\n8 1\n0', '8 1', [8, 1]],
    ['a;b\n5;10\n7;20', '10 20', [10, 20]],
  ]) {
    await app.field.click();
    await paste(page, text);
    await expect(page.getByRole('alert')).toShow('Choose');
    await app.expectAccessible();
    await app.button(choice).click();
    expect(await app.get('nums')).toEqual(nums);
    await expect(page.getByRole('alert')).toBeEmpty();
  }
});

test('a verdict is about the text and the row that are on screen', async ({ app, page }) => {
  await app.open('mode=check&nums=1,5,2');
  await tableField(page).click();
  await paste(page, '1 6 8\n5 7\n2');
  await expect(app.headline).toShow('The first wrong cell');
  await paste(page, '0 0 0 0\n0 1 4 -2\n0 0 5 3\n0 0 0 2');
  await expect(app.headline).toShowOnly('Your table is right.');
  await expect(app.side).toShow('dp[i+1][j+1] was read as the mover’s lead');
  await expect(app.side).toShow('test >= 0, and not > 0');

  await app.set({ nums: [1, 5, 3] });
  await expect(app.side).toShow('The table in the field is for another row.');
  await app.set({ nums: [1, 5, 2] });
  await expect(app.headline).toShowOnly('Your table is right.');
  await tableField(page).press('7');
  await expect(app.headline).toShow('Run your program');
});

test('a table that cannot be judged is not marked as wrong', async ({ app, page }) => {
  await app.open('mode=check&nums=3,8');
  const answers = await app.record('ptw-answer');
  await tableField(page).fill('[[true, true], [false, true]]');
  await app.button('Check').click();
  await expect(app.headline).toShow('We cannot tell');
  await expect(tableField(page)).toHaveAttribute('aria-invalid', 'false');
  expect(await answers()).toEqual([]);
});

test('Share names the file that it saved last', async ({ app, page }) => {
  await app.open('nums=1,5,2');
  await app.share();
  await app.button('Table: CSV').click();
  await expect(page.locator('.progress')).toShow('table.csv');
  await app.button('Offline page: HTML').click();
  await expect(page.locator('.progress')).toShow('Saved predict-the-winner.html.');
});

test('Compare says which game each sentence is about', async ({ app }) => {
  await app.open('mode=compare&nums=3,2,10,4');
  await app.button('Player 1').click();
  await app.set({ step: 2 });
  await expect(app.side).toShow('takes the 10 here, and the 4 in the best game');
  await app.set({ step: 'end' });
  await expect(app.side).toShow(
    /Player 2 wins.*These strategies end otherwise than you predicted/s,
  );
});

test('the lit lines are those that the step runs', async ({ app, page }) => {
  const lit = page.locator('.running');
  await app.open('nums=4,7,2&code=python&method=rolling&step=2');
  await expect(lit).toShowOnly(['d[i] = nums[i]']);
  await app.set({ method: 'linear', step: 4 });
  await expect(lit).toShowOnly(['stack.pop()', 'stack.pop()', 'stack[-1] = x - m + y']);
  // Player 2 faces 7 2, and wants the lower of −7 + 2 and −2 + 7.
  await app.set({ method: 'recursion', labels: 'minimax', step: 'cell:1,2' });
  await expect(lit.last()).toShow('min');
  await expect(page.locator('.variables')).toShow('left = −5 right = 5 sign = −1');
});

test('a browser that is too old is told which ones will do', async ({ app, page }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await app.open();
  await expect(page.getByRole('alert')).toShow('Safari 16.4');
});

test('so is one in which the script cannot even start', async ({ page }) => {
  await page.addInitScript(() => delete window.HTMLElement);
  await page.goto(pageUrl);
  await expect(page.getByRole('alert')).toShow('Safari 16.4');
});
