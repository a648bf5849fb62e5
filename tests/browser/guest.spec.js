// The element leaves its host alone, and the host cannot break it.
import { expect, test } from './support.js';

const element = (attributes) => `<predict-the-winner ${attributes}></predict-the-winner>`;
const stepsOf = (page) =>
  page.locator('predict-the-winner').evaluateAll((all) => all.map(({ step }) => step));

test('twenty share one engine, keep to themselves, and rest off screen', async ({ app, page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.engines = 0;
    WebAssembly.instantiate = (...args) => (window.engines++, instantiate(...args));
  });
  const twenty = Array.from({ length: 20 }, (_, index) => element(`nums="${index + 1} 0"`));
  await app.host(`${twenty.join('')}<script src="/again.js"></script>`);
  const all = page.locator('predict-the-winner');
  await expect(all.last().locator('.headline')).toShowOnly('Who wins on [20 0]?');
  await all.evaluateAll((elements) =>
    elements.forEach((it) => Object.assign(it, { autoplay: true, speed: 30 })),
  );

  await expect(app.headline.first()).toShowOnly('Player 1 wins, 1 to 0.');
  expect((await stepsOf(page)).slice(2)).toEqual(Array(18).fill(0));
  const host = await page.evaluate(() => [
    window.engines,
    scrollY,
    location.href,
    document.activeElement.tagName,
  ]);
  expect(host).toEqual([1, 0, 'http://localhost/', 'BODY']);

  await all.last().scrollIntoViewIfNeeded();
  await expect(all.last().locator('.headline')).toShowOnly('Player 1 wins, 20 to 0.');
});

test('a moved element carries on, and a removed one is freed', async ({ app, page }) => {
  await app.host(`<main></main>${element('nums="1 2 3" method="memo" autoplay loop speed="20"')}`);
  await app.element.evaluate((element) => document.querySelector('main').append(element));
  await page.waitForFunction(() => document.querySelector('main > *').step > 12);

  await page.evaluate(() => {
    window.removed = new WeakRef(document.querySelector('predict-the-winner'));
    window.removed.deref().remove();
  });
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => window.removed.deref() === undefined);
    })
    .toBe(true);
});

test('keys act only with focus, and reach the host only at either end', async ({ app, page }) => {
  await app.host(element('nums="7" editable'));
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener('keydown', ({ key }) => window.heard.push(key));
  });
  const heardAfter = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => window.heard.splice(0));
  };
  expect(await heardAfter('ArrowRight')).toEqual(['ArrowRight']);
  expect(await app.get('step')).toBe(0);

  await app.field.focus();
  expect(await heardAfter('Space', 'f', 'Backspace', 'ArrowLeft')).toEqual([]);
  await app.headline.click();
  expect(await heardAfter('PageUp')).toEqual(['PageUp']);
  expect(await heardAfter('PageDown', 'ArrowRight', 'Home', 'End')).toEqual([]);
  expect(await heardAfter('PageDown')).toEqual(['PageDown']);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  /** Moves each finger from its first point to its second. */
  async function swipe(page, ...fingers) {
    const browser = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      browser.send('Input.dispatchTouchEvent', { type, touchPoints });
    const at = (share) =>
      fingers.map(([x, y, toX, toY], id) => ({
        id,
        x: x + (toX - x) * share,
        y: y + (toY - y) * share,
      }));
    await touch('touchStart', at(0));
    for (let move = 1; move <= 10; move++) await touch('touchMove', at(move / 10));
    await touch('touchEnd', []);
  }

  test('one finger over a tree scrolls the host, and two zoom the tree', async ({ app, page }) => {
    await app.host(element('nums="1 2 3 4 5 6 7" method="recursion" step="9"').repeat(3));
    const nodeWidth = async () => (await page.locator('.node').first().boundingBox()).width;
    const before = await nodeWidth();
    await swipe(page, [100, 200, 100, 100]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);

    await app.host(element('nums="1 2 3 4 5 6 7" method="recursion" step="9"'));
    await swipe(page, [300, 250, 250, 250], [400, 250, 450, 250]);
    await expect.poll(nodeWidth).toBeGreaterThan(1.5 * before);
  });
});

test('hostile styles and a transform change nothing inside', async ({ app, page }) => {
  const look = () =>
    page.locator('.headline, .cell.active .value, .caption, .toggle').evaluateAll((all) =>
      all.map((it) => {
        const { font, color, fill, letterSpacing, textTransform, direction, width } =
          getComputedStyle(it);
        return [font, color, fill, letterSpacing, textTransform, direction, width];
      }),
    );
  await app.host(element('step="9"'), '');
  const plain = await look();

  const hostile = `* { font: italic 40px/3 serif !important; color: red !important; fill: red; letter-spacing: 9px;
    text-transform: uppercase; direction: rtl; --tone: red; --text: red } button, svg, p { display: none }
    predict-the-winner { transform: scale(0.6) }`;
  await app.host(`<style>${hostile}</style>${element('step="9"')}`, '');
  expect(await look()).toEqual(plain);
  await app.cell(0, 1).click();
  await expect(app.headline).toShow('On [1 5],');
  const { width } = await page.locator('.scrubber').boundingBox();
  await page.locator('.scrubber').click({ position: { x: width - 2, y: 6 } });
  expect(await app.get('step')).toBe(14);
});

test('it adds no global but Lit’s own', async ({ app, page }) => {
  await page.addInitScript(() => (window.before = Object.keys(window)));
  await app.host('<predict-the-winner lang="es"></predict-the-winner>');
  const added = await page.evaluate(() =>
    Object.keys(window).filter((name) => !window.before.includes(name)),
  );
  expect(added.filter((name) => !/^before$|^__p|^lit|^reactiveElement/.test(name))).toEqual([]);
});
