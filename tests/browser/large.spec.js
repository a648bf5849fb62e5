// Rows of the size that judges give.
import { expect, phone, test } from './support.js';

const rowOf = (length) =>
  Array.from({ length }, (_, index) => ((index * index * 7919) % 2001) - 1000);
const sheetWidth = async (page) => (await page.locator('.sheet').boundingBox()).width;

/** Whether the heat shows at a cell of a map that is whole and on a grid, or is covered over. */
function isUncovered(page, i, j, length) {
  return page.locator('.sheet').evaluate(
    (sheet, [i, j, length]) => {
      const map = sheet.querySelector('canvas').getBoundingClientRect();
      const cover = sheet.querySelector('.cover');
      const at = (index) => ((index + 0.5) / length) * map.width;
      const point = new DOMPoint(map.x + at(j), map.y + at(i));
      return !cover.isPointInFill(point.matrixTransform(cover.getScreenCTM().inverse()));
    },
    [i, j, length],
  );
}

test('the fill sweeps across the heat map in its order, and the game lies on top', async ({
  app,
  page,
}) => {
  await app.open();
  const corners = [
    [0, 5],
    [0, 50],
    [40, 90],
    [90, 99],
  ];
  const expected = {
    length: [true, false, false, true],
    rows: [false, false, false, true],
    columns: [true, true, false, false],
  };
  for (const [order, shown] of Object.entries(expected)) {
    await app.set({ nums: rowOf(100), order, step: 'cell:50,70' });
    expect(await Promise.all(corners.map(([i, j]) => isUncovered(page, i, j, 100)))).toEqual(shown);
  }
  await app.set({ step: 5050 + 30 });
  expect(await page.locator('polyline.trail').evaluate(({ points }) => points.length)).toBe(31);
  await app.expectAccessible();
});

test('each pixel has the colour of its cell, and a seek samples nothing', async ({ app, page }) => {
  await app.open(`nums=${[9, ...Array(38).fill(0), -9]}&step=filled`);
  const colourAt = (i, j) =>
    page
      .locator('canvas')
      .evaluate(
        (canvas, [i, j]) => [...canvas.getContext('2d').getImageData(j, i, 1, 1).data],
        [i, j],
      );
  const closeTo = (...parts) => parts.map((part) => expect.closeTo(part, -1));
  // On the whole row Player 1 gains 9 and leaves the -9 to Player 2: the largest lead of all.
  expect(await colourAt(0, 39)).toEqual(closeTo(0x21, 0x55, 0xd6, 255));
  expect(await colourAt(5, 20)).toEqual(closeTo(0xf0, 0xeb, 0xde, 255));
  await page.getByLabel('What the heat map shows').selectOption('Best end');
  expect(await colourAt(0, 39)).toEqual(closeTo(0x55, 0x66, 0x8c, 255));
  await expect(page).toHaveURL(/heat=end/);

  await page
    .locator('canvas')
    .evaluate((canvas) => canvas.getContext('2d').clearRect(0, 0, 99, 99));
  await app.set({ step: 300 });
  expect(await colourAt(0, 39)).toEqual([0, 0, 0, 0]);
});

test('wheel, buttons and keys zoom from the whole table to single cells', async ({ app, page }) => {
  await app.open();
  await app.set({ nums: rowOf(2000), step: 'filled' });
  const whole = await sheetWidth(page);
  const { x, y, width } = await page.locator('canvas').boundingBox();
  const point = [x + width * 0.7, y + width * 0.2];
  const cellUnderPointer = async () => {
    await page.mouse.click(...point);
    return (await app.explanation.textContent())
      .match(/dp\[(\d+)\]\[(\d+)\]/)
      .slice(1)
      .map(Number);
  };
  const [i, j] = await cellUnderPointer();
  expect([i, j]).toEqual([expect.closeTo(400, -1.5), expect.closeTo(1400, -1.5)]);

  while (!(await page.locator('.cell').count())) await page.mouse.wheel(0, -100);
  const [row, column] = await page
    .locator('[data-cell]')
    .nth(60)
    .evaluate(({ dataset }) => dataset.cell.match(/\d+/g).map(Number));
  expect([row, column]).toEqual([expect.closeTo(i, -2), expect.closeTo(j, -2)]);
  for (const drawn of ['[data-cell]', '.sheet :is(.value, tspan)'])
    expect(await page.locator(drawn).count()).toBeLessThan(800);

  await app.button('Zoom out').click();
  await expect(page.locator('canvas')).toBeAttached();
  const near = await sheetWidth(page);
  await page.locator('.scroller').press('-');
  expect(await sheetWidth(page)).toBeLessThan(near);
  await page.getByRole('button', { name: /^Whole picture/ }).click();
  expect(await sheetWidth(page)).toBe(whole);
});

test('the buttons zoom in on the action, or on the place that one has panned to', async ({
  app,
  page,
}) => {
  await app.open(`nums=${rowOf(300)}&step=end`);
  const zoomInToDigits = async () => {
    while (await page.locator('canvas').count()) await app.button('Zoom in').click();
  };
  await zoomInToDigits();
  await expect(app.cell(0, 299)).toBeInViewport();

  await app.button('Zoom out').click();
  await page.locator('.scroller').evaluate(async (it) => {
    it.scrollTo(
      (it.scrollWidth * 2) / 3 - it.clientWidth / 2,
      it.scrollHeight / 3 - it.clientHeight / 2,
    );
    await new Promise(requestAnimationFrame);
  });
  await zoomInToDigits();
  await expect(app.cell(100, 200)).toBeInViewport();
});

test('a click on the map explains even an empty cell, and Escape or Result returns', async ({
  app,
  page,
}) => {
  await app.open(`nums=${rowOf(200)}`);
  const { x, y, width } = await page.locator('canvas').boundingBox();
  const pick = async () => {
    await page.mouse.click(x + (width * 150.5) / 200, y + (width * 20.5) / 200);
    await expect(app.explanation).toShow('dp[20][150] =');
  };
  await pick();

  await app.button('Result').click();
  for (const goBack of [() => page.keyboard.press('Escape'), () => app.button('Result').click()]) {
    await pick();
    await goBack();
    await expect(page.locator('.verdict')).toBeVisible();
    await expect(app.button('Result')).toBeDisabled();
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: phone });

  test('a map of small leads keeps the reasons, however large the scores', async ({
    app,
    page,
  }) => {
    await app.open(`nums=${Array(300).fill(99)}&step=cell:20,150`);
    await page.locator('.option.open .reason').scrollIntoViewIfNeeded();
    await expect(page.locator('.option.open .reason')).toBeInViewport({ ratio: 1 });
  });

  test('the newest number of a tray shows whole', async ({ app, page }) => {
    await app.open(`nums=${Array(300).fill(-999_999_999)}&step=end`);
    await expect(page.locator('.second .chip').last()).toBeInViewport({ ratio: 0.99 });
  });

  test('the legend stays in view while the stack scrolls', async ({ app, page }) => {
    const falling = Array.from({ length: 20 }, (_, index) => 20 - index);
    await app.open(`nums=${falling}&method=linear&step=20`);
    await expect(page.locator('.block').first()).not.toBeInViewport();
    await expect(page.getByText('higher is larger')).toBeInViewport({ ratio: 0.99 });
  });

  test('Enter brings a bad entry of a long row into view', async ({ app }) => {
    await app.open();
    await app.field.fill(`${rowOf(300).join(', ')}, 12x, ${rowOf(200).join(', ')}`);
    await app.field.press('Enter');
    const { start, end, room } = await app.field.evaluate((field) => {
      const pen = document.createElement('canvas').getContext('2d');
      pen.font = getComputedStyle(field).font;
      const xOf = (at) => pen.measureText(field.value.slice(0, at)).width - field.scrollLeft;
      const at = field.value.indexOf('12x');
      return { start: xOf(at), end: xOf(at + 3), room: field.clientWidth };
    });
    expect(start).toBeGreaterThan(0);
    expect(end).toBeLessThan(room - 10);
  });
});

test.describe('by touch', () => {
  test.use({ viewport: phone, hasTouch: true });

  test('a pinch zooms', async ({ app, page, context }) => {
    await app.open(`nums=${rowOf(300)}&step=filled`);
    const whole = await sheetWidth(page);
    const { x, y, width, height } = await page.locator('.scroller').boundingBox();
    const session = await context.newCDPSession(page);
    for (const [type, spread] of [
      ['touchStart', 20],
      ['touchMove', 40],
      ['touchMove', 80],
    ]) {
      const touchPoints = [-1, 1].map((side) => ({
        x: x + width / 2 + side * spread,
        y: y + height / 2,
      }));
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expect.poll(() => sheetWidth(page)).toBeGreaterThan(2 * whole);
  });
});

test('a cell is reached by its indices', async ({ app, page }) => {
  await app.open();
  await app.set({ nums: Array(10_000).fill(3) });
  const goTo = page.getByLabel('Go to i, j');
  await goTo.fill('6000, 4000');
  await goTo.press('Enter');
  expect(await goTo.evaluate(({ validationMessage }) => validationMessage)).toContain(
    'no such cell',
  );
  await goTo.fill('4000, 6000');
  await goTo.press('Enter');
  await expect(page.locator('.cell.active')).toBeInViewport();
  expect(await app.drawn('.cell.active')).toEqual({ 'cell:4000,6000': '+3' });
  await expect(app.explanation).toShow('dp[4000][6000] = max(nums[4000]');
  await expect(goTo).toHaveValue('');
});

test('the longest scores show whole', async ({ app, page }) => {
  await app.open();
  await app.set({ nums: Array(10_000).fill(-999_999_999), step: 'end' });
  const score = page.locator('.second .score');
  await expect(score).toShowOnly('−4999999995000');
  for (const width of [900, 740, 320]) {
    await page.setViewportSize({ width, height: 667 });
    await expect(score).toBeInViewport({ ratio: 0.99 });
  }
});

test('no long number makes the explanation wider than its room', async ({ app, page }) => {
  await app.open();
  const overhang = () => page.locator('.side').evaluate((it) => it.scrollWidth - it.clientWidth);
  for (const width of [320, 740]) {
    await page.setViewportSize({ width, height: 667 });
    for (const nums of [
      Array(20).fill(-950),
      Array(20).fill(-999_999_999),
      Array(1000).fill(999),
    ]) {
      for (const code of ['none', 'python']) {
        await app.set({ nums, code, step: 'end' });
        expect(await overhang(), `${nums[0]} at ${width} px, code: ${code}`).toBe(0);
      }
    }
  }
});

test('zoomed in on the game, each move in view has its arrow', async ({ app, page }) => {
  await app.open();
  // Both players take the left end of a falling row, so the path runs down the last column.
  const nums = Array.from({ length: 1000 }, (_, index) => 1000 - index);
  await app.set({ nums, step: 500_500 + 600 });
  await page.getByRole('button', { name: /^Whole picture/ }).click();
  await expect(app.cell(600, 999)).toBeInViewport();
  const arrivals = await page.locator('[data-cell$=",999"]').evaluateAll((cells) =>
    cells.map((cell) => {
      const { left, top, width } = cell.style;
      const above = { x: parseFloat(left) + parseFloat(width) / 2, y: parseFloat(top) - 4 };
      const arrows = [...cell.getRootNode().querySelectorAll('.arrow')];
      return {
        i: parseInt(cell.dataset.cell.slice('cell:'.length)),
        kinds: arrows.filter((it) => it.isPointInFill(above)).map((it) => it.classList.value),
      };
    }),
  );
  expect(arrivals.filter(({ i }) => i <= 600).length).toBeGreaterThan(3);
  // The first lies out of view, where the cell that its arrow comes from is not drawn.
  for (const { i, kinds } of arrivals.slice(1))
    expect(kinds).toEqual(i > 600 ? [] : [i % 2 ? 'arrow first' : 'arrow second']);
});

test('on a phone the arrow keys walk past the edge of the view, and rows keep their labels', async ({
  app,
  page,
}) => {
  await page.setViewportSize(phone);
  await app.open(`nums=${Array.from({ length: 60 }, (_, index) => index + 1)}&step=filled`);
  await page.getByLabel('Go to i, j').fill('20, 20');
  await page.keyboard.press('Enter');
  await app.cell(20, 20).focus();
  for (let j = 21; j <= 32; j++) {
    await expect(app.cell(20, j)).toBeAttached();
    await page.keyboard.press('ArrowRight');
    await expect(app.cell(20, j)).toBeFocused();
    await expect(app.cell(20, j)).toBeInViewport({ ratio: 1 });
  }

  await page.locator('.scroller').evaluate((scroller) => (scroller.scrollLeft = 0));
  await expect(app.cell(20, 20)).not.toBeAttached();
  await expect(page.locator('.gutter').getByText('20', { exact: true })).toBeInViewport();
});

test('a long row shows the result and its progress, and a new row cancels it', async ({ app }) => {
  await app.open();
  const seen = await app.element.evaluate(async (element) => {
    element.nums = Array(10_000).fill(1);
    await element.updateComplete;
    const stage = element.shadowRoot.querySelector('.stage');
    const during = [
      stage.querySelector('.headline').textContent,
      stage.querySelector('progress').value < 1,
    ];
    await Object.assign(element, { nums: [4, 9] }).ready;
    return during;
  });
  expect(seen).toEqual(['A tie at 5000 each, which counts for Player 1.', true]);
  await expect(app.headline).toShowOnly('Who wins on [4 9]?');
});

test('a row too long for a link or an export says so', async ({ app, page }) => {
  await app.open();
  await app.field.selectText();
  await app.field.evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, '999999999 '.repeat(30_000));
  await expect(page.locator('header')).toShow('too long for a link');
  expect(new URL(page.url()).hash).toBe('');
  await app.share();
  await expect(page.getByLabel('Link', { exact: true })).toHaveCount(0);
  await app.button('Table: CSV').click();
  await expect(page.getByRole('dialog')).toShow('takes tables of up to 20,100 cells');

  const lengthOfRow = () => app.element.evaluate(({ nums }) => nums.length);
  await page.reload();
  await expect.poll(lengthOfRow).toBe(30_000);
  await app.field.fill('1 5 2');
  await app.field.press('Enter');
  await expect(page).toHaveURL(/nums=1,5,2/);
  await page.goBack();
  await expect.poll(lengthOfRow).toBe(30_000);
});

test('the focus outlasts the button that switches the method', async ({ app, page }) => {
  await app.open(`nums=${rowOf(100)}&method=memo`);
  await app.button('Switch to Table').press('Enter');
  await expect(page.locator('.frame')).toBeFocused();
});
