import { expect, test } from './support.js';

// On this row the answer cell is 61 − 14 = 47, the other end gives 26 − 21 = 5, and neither shows earlier.
const row = 'nums=61,40,26';

for (const settings of ['table', 'rolling', 'memo', 'recursion', 'recursion&labels=minimax']) {
  test(`${settings} asks for the answer cell with nothing that tells it`, async ({ app, page }) => {
    await app.open(
      `${row}&ask&method=${settings}&code=js&panels=row,table,explanation,log&step=filled`,
    );
    const filled = await app.get('step');
    await app.set({ step: filled - 1 });
    await page.keyboard.press('PageDown');
    expect([await app.get('step'), await app.get('asking')]).toEqual([filled - 1, true]);
    const frame = page.locator('.frame');
    await expect(app.explanation).toShow('= ?');
    await expect(frame).not.toContainText(/47|\+5\b/);
    await expect(frame.locator('.worse, .best, .verdict')).toHaveCount(0);

    await page.keyboard.press('PageDown');
    expect([await app.get('step'), await app.get('asking')]).toEqual([filled, false]);
    await expect(app.explanation).toShow('+47');
  });
}

test('the diagonal and the game are not asked for, and playback stops to ask', async ({ app }) => {
  await app.open(`${row}&ask&speed=100`);
  for (const step of [3, 4, 5]) {
    await app.button('Run through').click();
    await expect(app.element).toHaveJSProperty('step', step);
    await expect(app.element).toHaveJSProperty('asking', true);
  }
  await app.button('Run through').click();
  await expect(app.headline).toShowOnly('Player 1 wins, 87 to 40.');
});

test('a question keeps the step key from the host', async ({ app, page }) => {
  await app.host('<predict-the-winner nums="1 5" from="2" to="3" ask></predict-the-winner>');
  await page.evaluate(() => addEventListener('keydown', () => (document.title += '!')));
  await app.button('Run through').focus();
  for (const title of ['Host', 'Host', 'Host!']) {
    await page.keyboard.press('PageDown');
    expect(await page.title()).toBe(title);
  }
});
