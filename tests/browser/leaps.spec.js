// After a leap in a large table only the view is drawn, with the elements of the place before.
import { expect, test } from './support.js';

const nums = Array.from({ length: 200 }, (_, index) => ((index * index * 7919) % 2001) - 1000);
const leads = nums.map(() => []);
for (let i = nums.length - 1; i >= 0; i--) {
  for (let j = i; j < nums.length; j++) {
    leads[i][j] =
      i === j ? nums[i] : Math.max(nums[i] - leads[i + 1][j], nums[j] - leads[i][j - 1]);
  }
}
const signed = (number) => (number > 0 ? `+${number}` : String(number).replace('-', '−'));

test.use({ reducedMotion: 'reduce' });

/** Zoomed in to digits, with the clock stopped. */
async function openZoomed({ app, page }, layout) {
  await page.clock.install();
  await app.open(`nums=${nums}&layout=${layout}&step=cell:20,60`);
  await page.getByRole('button', { name: /^Whole picture/ }).click();
  await expect(app.cell(20, 60)).toBeAttached();
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** In the browser: each number that shows, beside the row, and where. */
function numbersInView(scroller) {
  const view = scroller.getBoundingClientRect();
  const strip = scroller.querySelector('.strip').getBoundingClientRect();
  return [...scroller.querySelectorAll('.numbers tspan')].flatMap((number) => {
    const { left, right, top, bottom } = number.getBoundingClientRect();
    const inView = right > view.left && left < view.right && bottom > view.top && top < view.bottom;
    const covered = bottom > strip.top && top < strip.bottom;
    return inView && !covered ? [[left, top].map(Math.round) + ` ${number.textContent}`] : [];
  });
}

for (const layout of ['grid', 'pyramid']) {
  test(`a leap in the ${layout} draws all that shows, and a pause what lies around it`, async ({
    app,
    page,
  }) => {
    await openZoomed({ app, page }, layout);
    const cells = page.locator('[data-cell]');
    for (const [i, j] of [
      [90, 170],
      [150, 165],
    ]) {
      await app.set({ step: `cell:${i},${j}` });
      const atOnce = await page.locator('.scroller').evaluate(numbersInView);
      const told = await cells.evaluateAll((cells) =>
        cells.map(({ dataset, textContent }) => [dataset.cell, textContent.trim()]),
      );
      expect(told).toContainEqual([`cell:${i},${j}`, signed(leads[i][j])]);
      for (const [mark, text] of told) {
        const [from, to] = mark.match(/\d+/g).map(Number);
        const filled = (to - from - (j - i) || from - i) <= 0;
        expect(text, mark).toBe(filled ? signed(leads[from][to]) : 'empty');
      }

      await page.clock.runFor(1000);
      expect(await cells.count()).toBeGreaterThan(told.length);
      const later = await page.locator('.scroller').evaluate(numbersInView);
      expect(atOnce.sort()).toEqual(later.sort());
      expect(later.length).toBeGreaterThan(50);
    }
  });
}

test('a cell that has the focus does not become another in a leap', async ({ app, page }) => {
  await openZoomed({ app, page }, 'grid');
  await app.set({ step: 'cell:90,170' });
  await page.clock.runFor(1000);
  await app.cell(91, 170).click();
  await expect(app.cell(91, 170)).toBeFocused();
  await app.set({ step: 'cell:20,120' });
  await expect(app.cell(20, 120)).toBeAttached();
  await expect(page.locator('[data-cell]:focus')).toHaveCount(0);
});

test('the legend of the heat map makes way for the digits', async ({ app, page }) => {
  await openZoomed({ app, page }, 'grid');
  await expect(page.locator('.legend')).toBeHidden();
  await app.button('Zoom out').click();
  await expect(page.locator('.legend')).toBeVisible();
});
