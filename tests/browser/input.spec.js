import { expect, test } from './support.js';

test.beforeEach(({ app }) => app.open('step=5'));

async function paste({ page, field }, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await field.selectText();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field.press('ControlOrMeta+v');
}

async function drop({ page }, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.locator('.stage').dispatchEvent('drop', { dataTransfer });
}

test('a typed row is used on Enter, or on leaving the field', async ({ app }) => {
  await app.field.fill('3 9');
  await app.field.press('Enter');
  await expect(app.headline).toShowOnly('Who wins on [3 9]?');
  await app.field.fill('8 2');
  await app.button('Result').click();
  await expect(app.headline).toShowOnly('Player 1 wins, 8 to 2.');
});

test("a pasted judge's input keeps its lines, and the page says how it was read", async ({
  app,
  page,
}) => {
  await paste(app, '4\n4 5 1 3\n');
  await expect(app.field).toHaveValue('4, 5, 1, 3');
  await app.field.press('Enter');
  await expect(page.getByRole('status')).toShow('4 as the count');
});

test('a first number that may be a count can be dropped', async ({ app }) => {
  await paste(app, '2\n30\n25');
  await expect(app.field).toHaveValue('2, 30, 25');
  await app.button('Drop it').click();
  await expect(app.field).toHaveValue('30, 25');
});

test('a huge paste is solved without filling the field', async ({ app }) => {
  await paste(app, '2 '.repeat(200_001));
  await expect(app.headline).toShowOnly('Player 1 wins, 200002 to 200000.');
  await expect(app.field).toHaveAttribute('placeholder', /^200,001 numbers/);
});

test('after an error the text and the last good picture both stay', async ({ app, page }) => {
  const before = await app.drawn('.cell');
  await app.field.fill('1, <b>five</b>, 3');
  await app.field.press('Enter');
  await expect(page.getByRole('alert')).toShowOnly(
    'Line 1, column 4: “<b>five</b>” is not a number.',
  );
  await expect(app.field).toHaveValue('1, <b>five</b>, 3');
  expect(await app.drawn('.cell')).toEqual(before);
  await app.expectAccessible();
});

test('a dropped file is read, in UTF-8 or UTF-16, and a binary one is refused', async ({
  app,
  page,
}) => {
  await drop(app, 'coins.csv', Buffer.from('Coins\r\n9\r\n5\r\n'));
  await expect(app.field).toHaveValue('9, 5');
  await drop(app, 'coins.txt', Buffer.from('\ufeff6\t−2', 'utf16le'));
  await expect(app.headline).toShowOnly('Who wins on [6, −2]?');
  await drop(app, 'coins.xlsx', [0x50, 0x4b, 3, 4, 0, 0]);
  await expect(page.getByRole('alert')).toShow('Only plain text can be read, not coins.xlsx');
  expect(await app.get('nums')).toEqual([6, -2]);
});

test('an example replaces the row, and a refused text with it', async ({ app, page }) => {
  await app.field.fill('oops');
  await app.menu('Examples').click();
  await expect(page.locator('.menu-item:visible')).toHaveCount(11);
  await page.getByRole('button', { name: /^1 5 233 7/ }).click();
  await expect(app.field).toHaveValue('1, 5, 233, 7');
  await expect(page.getByRole('alert')).toBeEmpty();
});

test('Random makes another row of the chosen length each time', async ({ app, page }) => {
  const rows = [];
  for (let round = 0; round < 2; round++) {
    await app.menu('Random').click();
    await page.getByLabel('Length', { exact: true }).fill('15');
    await app.button('New row').click();
    rows.push(await app.get('nums'));
  }
  expect(rows[0]).toHaveLength(15);
  expect(rows[0]).not.toEqual(rows[1]);
});

test('Random takes a range, a kind and a seed, and explains what is impossible', async ({
  app,
  page,
}) => {
  await app.open();
  const make = async (kind) => {
    if (!(await app.button('New row').isVisible())) await app.menu('Random').click();
    await page.getByLabel('Highest').fill('1000000000');
    await page.getByLabel('Seed').fill('7');
    await page.getByLabel('Kind').selectOption(kind);
    await app.button('New row').click();
    return app.get('nums');
  };
  const tie = await make('A tie');
  expect((await app.get('result')).difference).toBe(0);
  expect(await make('Player 2 wins')).toEqual(tie);
  await expect(page.getByRole('alert')).toShow('never wins a row of even length');
  await expect(app.button('New row')).toBeVisible();
  expect(await make('Any row')).not.toEqual(tie);
  expect(await make('A tie')).toEqual(tie);
});
