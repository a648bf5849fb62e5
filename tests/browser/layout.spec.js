import { desktop, expect, phone, test } from './support.js';

const rows = {
  single: [7],
  short: [1, 5, 233, 7],
  negative: [-3, 7, -8, 2, -5],
  long: Array.from({ length: 20 }, (_, index) => 10_000_000 - ((index * 7_654_321) % 9_000_000)),
};

/** Steps through a whole run, and lists what is wrong with the layout. Runs in the browser. */
async function faultsOfRun(element) {
  const root = element.shadowRoot;
  const boxOf = (selector) => root.querySelector(selector)?.getBoundingClientRect();
  const inside = (a, b) =>
    a.left >= b.left - 1 &&
    a.right <= b.right + 1 &&
    a.top >= b.top - 1 &&
    a.bottom <= b.bottom + 1;
  const frame = () => JSON.stringify(['.board', '.controls', '.scrubber'].map(boxOf));
  const overflows = (it) =>
    it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;
  const spills = (text) =>
    text.getBBox().width > text.parentNode.querySelector('.face').getBBox().width;

  // The rolling method keeps its array in view, and lets the ghost behind it go.
  const exempt = '.method-rolling .cell';
  const first = frame();
  const faults = [];
  const stride = (step) => (step > 25 && step < element.stepCount - 25 ? 17 : 1);
  for (let step = 0; step <= element.stepCount; step += stride(step)) {
    element.step = step;
    await element.ready;
    const checks = {
      'the page scrolls': overflows(document.documentElement),
      // On a phone the stage scrolls, and the side is as long as it needs to be.
      'the explanation is cut off': overflows(root.querySelector('.side')),
      'a panel moved': frame() !== first,
      'the active cell is out of view': [
        ...root.querySelectorAll('.board :is(.active, .waiting)'),
      ].some(
        (it) =>
          !inside(it.getBoundingClientRect(), it.closest('.board').getBoundingClientRect()) &&
          !it.matches(exempt),
      ),
      'a number spills over': [...root.querySelectorAll('.board [data-mark] text')].some(spills),
      'text is too small': [...root.querySelectorAll('.board text')].some(
        (text) => text.getAttribute('font-size') < 12,
      ),
    };
    for (const [fault, found] of Object.entries(checks))
      if (found) faults.push(`${step}: ${fault}`);
  }
  return faults;
}

for (const [screen, viewport] of Object.entries({ desktop, phone })) {
  test.describe(screen, () => {
    test.use({ viewport, reducedMotion: 'reduce' });

    for (const method of ['recursion', 'memo', 'rolling', 'linear']) {
      test(`every step of ${method} is legible, and nothing jumps`, async ({ app }) => {
        for (const nums of [rows.single, rows.negative, rows.long.slice(0, 7)]) {
          await app.visit(`nums=${nums}&method=${method}`);
          expect(await app.element.evaluate(faultsOfRun), `${nums}`).toEqual([]);
        }
      });
    }

    for (const [name, nums] of Object.entries(rows)) {
      test(`every step of the ${name} row is legible, and nothing jumps`, async ({ app }) => {
        for (const layout of ['grid', 'pyramid']) {
          await app.visit(`nums=${nums}&layout=${layout}`);
          expect(await app.element.evaluate(faultsOfRun)).toEqual([]);
        }
      });
    }
  });
}

test('on a tablet the explanation is whole', async ({ app, page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const nums of [rows.short, rows.long.slice(0, 7)]) {
    await app.visit(`nums=${nums}`);
    expect(await app.element.evaluate(faultsOfRun), `${nums}`).toEqual([]);
  }
});

test('at any width the track has room for the names of its phases', async ({ app, page }) => {
  await app.open('mode=watch&lang=pt-BR');
  for (const method of ['table', 'linear']) {
    await app.set({ nums: Array(5000).fill(1), method });
    for (const width of [620, 740, 860, 940, 980]) {
      await page.setViewportSize({ width, height: 720 });
      const [first, second] = await page
        .locator('.phases span')
        .evaluateAll((names) => names.map((name) => name.getBoundingClientRect().toJSON()));
      expect(first.right, `${method} at ${width} px`).toBeLessThan(second.left);
    }
  }
});
