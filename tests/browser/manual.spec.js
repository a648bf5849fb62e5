// The manual's elements and addresses, read from the manual.
import { pages, snippetsOf } from '../manual/support.js';
import { expect, test } from './support.js';

test('every element that the manual shows draws without a complaint', async ({ app, page }) => {
  const written = ['README.md', 'docs/element.md'].flatMap((path) => snippetsOf(path, 'html'));
  const recipes = [
    .../\| To show.*?\n\n/s.exec(pages['docs/element.md'])[0].matchAll(/\| `(.*?)`/g),
  ].map(([, attributes]) => `<predict-the-winner ${attributes}></predict-the-winner>`);
  await app.host(
    [...written, ...recipes, '<predict-the-winner lang="es"></predict-the-winner>'].join(''),
  );
  await expect(page.locator('.frame:has(.stage, .log)')).toHaveCount(3 + 6 + 1);
  await expect(page.locator('.refusal p, .obstacle')).toHaveCount(0);
  await expect(page.locator('[lang=es] .headline')).toShow('¿Quién');
});

test('every address in the manual opens what it names', async ({ app, page }) => {
  const texts = [pages['docs/teaching.md'], ...snippetsOf('docs/element.md', 'text')];
  const addresses = [...texts.join().matchAll(/(?:`|\.html)#([^`\s]+)/g)].map(([, it]) => it);
  expect(addresses.length).toBeGreaterThan(5);
  await app.open();
  for (const address of addresses) {
    await page.evaluate((hash) => (location.hash = hash), address);
    const { lesson, worksheets, sheets, nums } = Object.fromEntries(new URLSearchParams(address));
    if (worksheets) await expect(page.locator('.handout')).toHaveCount(Number(sheets));
    else if (nums) await expect.poll(async () => String(await app.get('nums'))).toBe(nums);
    else await expect(page.locator(`#part-${lesson || 'play'}`)).toBeVisible();
    await expect(page.locator('.refusal p, .order .refusal')).toHaveCount(0);
  }
});
