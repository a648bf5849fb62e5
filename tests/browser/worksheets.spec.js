import { extractText } from 'unpdf';
import { lead, minimax, sum } from '../solver/support.js';
import { expect, pageUrl, test } from './support.js';

/** The text of each page, with the browser's own headers and footers turned on. */
async function printed(page, format) {
  const pdf = await page.pdf({ format, displayHeaderFooter: true });
  return (await extractText(new Uint8Array(pdf))).text;
}

const rowsOn = async (page) =>
  (await page.getByRole('img').evaluateAll((images) => images.map((it) => it.ariaLabel))).map(
    (label) => label.match(/\d+/g).map(Number),
  );

for (const [format, settings] of [
  ['A4', 'length=5'],
  ['Letter', 'length=12&lang=pt-BR&theme=dark'],
]) {
  test(`on ${format} each sheet is one page, with its number and without the seed`, async ({
    app,
    page,
  }) => {
    await app.open(`worksheets=987654&sheets=4&${settings}`);
    await expect(page.locator('.handout')).toHaveCount(4);
    const pages = await printed(page, format);
    expect(pages.map((text) => /· \S+ (\d+)/.exec(text)?.[1])).toEqual(['1', '2', '3', '4']);
    expect(pages.join()).not.toMatch(/987654|\+\d|file:/);
    await expect(page).toHaveURL(/worksheets=987654/);
  });
}

test('the key is printed apart, and agrees with brute force on the sheets’ rows', async ({
  app,
  page,
}) => {
  await app.open('worksheets=11&sheets=8&property=greedy-loses');
  await expect(page.getByText('8 different sheets are ready.')).toBeVisible();
  const rows = await rowsOn(page);
  await app.button('Answer key').click();
  expect(await rowsOn(page)).toEqual(rows);

  for (const [index, nums] of rows.entries()) {
    const solution = page.locator('.solution').nth(index);
    const cells = nums.flatMap((_, i) =>
      nums.slice(i).map((_, more) => lead(nums.slice(i, i + more + 1))),
    );
    const written = await solution.locator('.cell').allTextContents();
    expect(written.map((text) => Number(text.replace('−', '-')))).toEqual(cells);
    await expect(solution).toShow(
      `${minimax(nums)} to ${sum(nums) - minimax(nums)}`.replace(/^(\d+) to \1$/, 'tie at $1'),
    );
  }
  const text = (await printed(page, 'A4')).join();
  expect(text).toMatch(/Seed: 11 · Sheets: 8 · Length: 5 · Kind: Best play wins or ties.*Sheet 8/s);
  expect(text).not.toContain('Name');
});

test('an order that cannot be met says why, and the last sheets stay', async ({ app, page }) => {
  await app.open('worksheets=1&sheets=2&property=second-wins');
  await expect(page.locator('.handout')).toHaveCount(2);
  const rows = await rowsOn(page);
  for (const [label, text, reason] of [
    ['Length', '4', 'Player 2 never wins a row of even length'],
    ['Length', '13', 'Length: give a whole number from 2 to 12.'],
    ['Sheets', '0.5', 'Sheets: give a whole number from 1 to 500.'],
  ]) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status')).toShow(reason);
    await expect(app.button('Print')).toBeDisabled();
  }
  expect(await rowsOn(page)).toEqual(rows);
});

test('students get the sheets without the key, and the printed key makes itself again', async ({
  app,
  page,
}) => {
  await app.open('worksheets=7&sheets=3&length=4&property=tie&cells=total&players=Al,Bob');
  await expect(page.locator('.handout').first()).toShow(/can collect.*Al\s*Bob/s);
  const rows = await rowsOn(page);
  await app.button('Share').click();
  const [forStudents, toKey] = [await app.snippet('Students'), await app.snippet('Answer key')];

  await app.open(forStudents.split('#')[1]);
  await expect(page.locator('.handout')).toHaveCount(3);
  expect(await rowsOn(page)).toEqual(rows);
  await app.button('Share').click();
  await expect(page.getByText(/answer key/i)).toHaveCount(0);

  await app.open(toKey.split('#')[1]);
  await expect(page.locator('.solution .cell').first()).toShowOnly(String(rows[0][0]));
  expect(await rowsOn(page)).toEqual(rows);
  expect(pageUrl + (await page.locator('.key code').textContent())).toBe(toKey);
});
