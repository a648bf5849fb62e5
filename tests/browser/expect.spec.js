import { test } from '@playwright/test';
import { expect } from './expect.js';

test('text counts as shown only where a reader can see it', async ({ page }) => {
  await page.setContent(`<main>
    <p>plain</p>
    <p hidden>hidden</p>
    <p style="visibility: hidden">invisible</p>
    <div style="opacity: 0"><p>clear</p></div>
    <p style="width: 1px; height: 1px; overflow: hidden">spoken</p>
    <div style="height: 20px; overflow: hidden"><p style="margin-top: 40px">cut</p></div>
    <div style="height: 20px; overflow: auto"><p style="margin-top: 40px">scrolled</p></div>
    <details><summary>summary</summary> folded <p>away</p></details>
  </main>`);
  await expect(page.locator('main')).toShowOnly('plain scrolled summary');
  await expect(expect(page.locator('main')).toShow('hidden', { timeout: 100 })).rejects.toThrow();
});
