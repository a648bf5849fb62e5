// Every slide of every lesson, in every language, on the smallest projector.
import { gameIds } from '../../web/tools/games.js';
import { expect, test } from './support.js';

/** In the browser: what is cut off on the slide, asks for more than a clicker, or is not one question and one picture. */
function flawsOfSlide() {
  const slide = document.querySelector('.current');
  const root = slide.querySelector('predict-the-winner')?.shadowRoot;
  const all = (selector) =>
    [slide, root]
      .flatMap((own) => [...(own?.querySelectorAll(selector) ?? [])])
      .filter((it) => it.checkVisibility());
  const excessOf = (it) =>
    Math.max(it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth);
  // The room for a focus ring may stick out.
  const overflows = (it) => excessOf(it) > 4;
  const sticksOut = (it, around) => {
    const [own, room] = [it.getBoundingClientRect(), around.getBoundingClientRect()];
    return own.top < room.top - 1 || own.bottom > room.bottom + 1;
  };
  const [listing] = all('.listing');
  const isTooLong = (code) => code.offsetLeft + code.offsetWidth > listing.clientWidth;
  return [
    ...[slide, ...all('.stage, .side, .scroller, .coins, .between')].filter(overflows),
    ...all('.running').filter((line) => sticksOut(line, listing)),
    ...all('.listing code').filter(isTooLong).slice(0, 1),
    ...all('input, textarea, .text, .why, dl, .part-of-path'),
    ...(root && all('.question').length === 1 ? [] : [slide]),
  ].map((it) => `${slide.id.slice(5)} ${it.classList[0] ?? it.localName} ${excessOf(it)}`);
}

test.use({ viewport: { width: 1024, height: 768 }, contextOptions: { reducedMotion: 'reduce' } });

for (const game of gameIds()) {
  test(`nothing is cut off on the slides of ${game}`, async ({ app, page }) => {
    test.slow();
    const flaws = new Set();
    const slide = page.locator('.current');
    for (const lang of ['en', 'es', 'pt-BR', 'zh-Hans']) {
      await app.open(`present&lesson&game=${game}&lang=${lang}`);
      const stops = await page
        .locator('header select')
        .first()
        .evaluate(({ options }) => [...options].map(({ value }) => value));
      const look = async () => {
        await page.evaluate(
          () =>
            new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
        for (const flaw of await page.evaluate(flawsOfSlide)) flaws.add(`${lang} ${flaw}`);
      };
      for (const stop of stops) {
        await app.visit(`present&lesson=${stop}&game=${game}&lang=${lang}`);
        await look();
        const isClosed = async () => (await slide.locator('details:not([open])').count()) > 0;
        // A game would go on for as long as the class plays it.
        if (await slide.locator('[mode=challenge]:not([moves])').count())
          await slide.locator('summary').click();
        while (await isClosed()) {
          await page.keyboard.press('PageDown');
          await look();
        }
        await look();
      }
      await page.evaluate(() => sessionStorage.clear());
    }
    expect([...flaws]).toEqual([]);
  });
}

test('the notes cut nothing off', async ({ app, page }) => {
  await app.open('present&lesson&plan=45');
  await app.button('Notes').click();
  for (const stop of ['difference', 'game', 'sheets', 'code', 'summary', 'judges']) {
    await page.locator('header select').first().selectOption(stop);
    await page.locator('.current summary').click();
    const isCutOff = (flaw) => Number(flaw.split(' ').at(-1)) > 4;
    await expect.poll(async () => (await page.evaluate(flawsOfSlide)).filter(isCutOff)).toEqual([]);
  }
});

test('one press back leaves the program’s slide, and the notes show when asked for', async ({
  app,
  page,
}) => {
  await app.open('present&lesson=code');
  await app.button('Notes').click();
  await expect(page.locator('.current .text')).toShow('It is the table, written down.');
  await page.keyboard.press('PageUp');
  await expect(page.locator('.current')).toHaveId('part-game');
});
