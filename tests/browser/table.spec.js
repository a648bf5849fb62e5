// What the drawn table and the table that screen readers meet hold, step by step.
import { extractText } from 'unpdf';
import { expect, test } from './support.js';

const nums = [3, -9, 14, 7, 22, 5, -1, 8, 30, 2, 11];
const long = Array.from({ length: 200 }, (_, index) => ((index * index * 7919) % 2001) - 1000);
const signed = (number) => (number > 0 ? `+${number}` : String(number).replace('-', '−'));

/** Each cell's mark and value, in the order by length. */
function cellsOf(row) {
  let leads = row;
  return row.flatMap((_, span) => {
    const longer = (lead, i) => Math.max(row[i] - leads[i + 1], row[i + span] - lead);
    if (span > 0) leads = leads.slice(0, -1).map(longer);
    return leads.map((lead, i) => [`cell:${i},${i + span}`, signed(lead)]);
  });
}
const cells = cellsOf(nums);

test.use({ viewport: { width: 1500, height: 900 }, reducedMotion: 'reduce' });

/** Zoomed in to digits. */
async function openLong({ app, page }, layout) {
  await app.open(`nums=${long}&layout=${layout}&step=cell:20,60`);
  await page.getByRole('button', { name: /^Whole picture/ }).click();
  await expect(app.cell(20, 60)).toBeAttached();
}

for (const layout of ['grid', 'pyramid']) {
  test(`the ${layout} holds the numbers of the steps so far, and no others`, async ({
    app,
    page,
  }) => {
    await app.open(`nums=${nums}&layout=${layout}`);
    for (const step of [40, 0, 65, 12]) {
      await app.set({ step });
      expect(await app.drawn('.cell:not(.empty)')).toEqual(
        Object.fromEntries(cells.slice(0, step)),
      );
      const written = await page.locator('.sheet text:not(.caption, .label)').allTextContents();
      expect(written.filter((text) => /^[+−]\d+$|^0$/.test(text))).toHaveLength(step);
    }
  });

  test(`after a leap in a long ${layout}, the cells around the step are drawn`, async ({
    app,
    page,
  }) => {
    await openLong({ app, page }, layout);
    const all = cellsOf(long);
    for (const cell of ['cell:90,170', 'cell:150,165']) {
      await app.set({ step: cell });
      const filled = new Map(all.slice(0, await app.get('step')));
      const drawn = Object.entries(await app.drawn('.cell'));
      expect(drawn).toContainEqual([cell, filled.get(cell)]);
      expect(drawn.length).toBeGreaterThan(50);
      expect(drawn).toEqual(drawn.map(([mark]) => [mark, filled.get(mark) ?? '']));
    }
  });
}

test('a printed page holds no number of a later step', async ({ app, page }) => {
  const [, answer] = cellsOf(nums.map((number) => 1001 * number)).at(-1);
  const printed = async () => (await extractText(new Uint8Array(await page.pdf()))).text.join();
  await app.open(`nums=${nums.map((number) => 1001 * number)}&step=65&panels=table`);
  expect(await printed()).not.toContain(answer.slice(1));
  await app.set({ nums: [Number(answer.slice(1))], step: 1 });
  expect(await printed()).toContain(answer.slice(1));
});

test('the cells that screen readers meet follow the language and the last cell that was chosen', async ({
  app,
  page,
}) => {
  await app.open(`nums=${nums}&step=20`);
  await app.cell(3, 4).click();
  await app.cell(6, 7).click();
  await expect(page.locator('[data-cell][tabindex="0"]')).toHaveAttribute('data-cell', 'cell:6,7');
  await app.element.evaluate((element) => (element.lang = 'es'));
  await expect(app.cell(0, 5)).toHaveText('vacía');
});

test('keys and screen readers meet the whole table', async ({ app, page }) => {
  await app.open(`nums=${nums}&step=21`);
  const session = await page.context().newCDPSession(page);
  await session.send('Accessibility.enable');
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  const names = nodes.filter(({ role }) => role?.value === 'cell').map(({ name }) => name.value);
  const expected = cells.map(([, value], at) => (at < 21 ? value : 'empty'));
  expect(
    names
      .filter(Boolean)
      .map((name) => name.split(' ')[0])
      .sort(),
  ).toEqual(expected.sort());

  await page.getByRole('spinbutton').first().focus();
  for (const key of ['Tab', 'ArrowRight', 'ArrowDown']) {
    await page.keyboard.press(key);
  }
  await expect(app.cell(1, 1)).toBeFocused();
  const met = await app.cell(1, 1).boundingBox();
  const drawn = await page.locator('[data-mark="cell:1,1"] .face').boundingBox();
  expect(Math.hypot(met.x - drawn.x, met.y - drawn.y)).toBeLessThan(3);
});

test('a cell that has the focus does not become another in a leap', async ({ app, page }) => {
  await openLong({ app, page }, 'grid');
  await app.set({ step: 'cell:90,170' });
  await app.cell(91, 170).click();
  await expect(app.cell(91, 170)).toBeFocused();
  await app.set({ step: 'cell:20,120' });
  await expect(app.cell(20, 120)).toBeAttached();
  await expect(page.locator('[data-cell]:focus')).toHaveCount(0);
});

test('the legend of the heat map makes way for the digits', async ({ app, page }) => {
  await openLong({ app, page }, 'grid');
  await expect(page.locator('.legend')).toBeHidden();
  await app.button('Zoom out').click();
  await expect(page.locator('.legend')).toBeVisible();
});
