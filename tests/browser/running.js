// For tests of what a program in the page cannot do.
import { test as base } from '@playwright/test';
import { pageUrl } from './support.js';

export const right = {
  js: 'const canWinNim = (n) => n % 4 > 0;',
  python: 'def canWinNim(n): return n % 4',
};

/** A refused request is logged as an error, so these tests do without the usual fixture. */
export const test = base.extend({
  run: async ({ page }, use) => {
    await page.goto(`${pageUrl}#mode=code`);
    const element = page.locator('predict-the-winner');
    await use((source) =>
      element.evaluate((it, source) => Object.assign(it, { source }).run(), source),
    );
  },
});
