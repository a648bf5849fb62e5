// Past ten numbers a table is drawn in layers, with the numbers of later steps clipped away.
import { expect, test } from './support.js';

const nums = [3, -9, 14, 7, 22, 5, -1, 8, 30, 2, 11];
const cells = nums.flatMap((_, span) => nums.slice(span).map((_, i) => ({ i, j: i + span })));
const lead = (row, i, j) =>
  i === j ? row[i] : Math.max(row[i] - lead(row, i + 1, j), row[j] - lead(row, i, j - 1));
const signed = (number) => (number > 0 ? `+${number}` : String(number).replace('-', '−'));

test.use({ viewport: { width: 1500, height: 900 }, reducedMotion: 'reduce' });

/** Where each cell is on screen, and the number that is written there, shown or not. */
function placesOf(app) {
  return app.element.evaluate(({ shadowRoot }) => {
    const sheet = shadowRoot.querySelector('.sheet');
    const { x, y } = sheet.getBoundingClientRect();
    const numbers = [...sheet.querySelectorAll('.numbers tspan')];
    const placeOf = ({ dataset, style }) => {
      const [left, top, width, height] = ['left', 'top', 'width', 'height'].map((side) =>
        parseFloat(style[side]),
      );
      const centre = [x + left + width / 2, y + top + height / 2];
      const number = numbers.find((text) => {
        const box = text.getBoundingClientRect();
        return (
          Math.hypot(box.x + box.width / 2 - centre[0], box.y + box.height / 2 - centre[1]) < 2
        );
      });
      return [dataset.cell.slice('cell:'.length), { centre, width, number: number?.textContent }];
    };
    return Object.fromEntries([...sheet.querySelectorAll('[data-cell]')].map(placeOf));
  });
}

/** For each cell, the colours `[red, green, blue]` on screen in the box that `boxOf` gives for its place. */
async function pixelsOf(app, boxOf) {
  const screenshot = (await app.page.screenshot()).toString('base64');
  const read = async ([screenshot, boxes]) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${screenshot}` });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const coloursIn = (box) => {
      const { data } = pen.getImageData(...box);
      return Array.from({ length: data.length / 4 }, (_, at) => [
        ...data.slice(4 * at, 4 * at + 3),
      ]);
    };
    return boxes.map(([cell, box]) => [cell, coloursIn(box)]);
  };
  const boxes = Object.entries(await placesOf(app)).map(([cell, place]) => [cell, boxOf(place)]);
  return Object.fromEntries(await app.page.evaluate(read, [screenshot, boxes]));
}

/** By the pixels around each cell's middle: from 0, for nothing written, to 255. */
async function inkOf(app) {
  const pixels = await pixelsOf(app, ({ centre: [x, y] }) => [x - 12, y - 6, 24, 12]);
  const inks = Object.entries(pixels).map(([cell, colours]) => {
    const greens = colours.map(([, green]) => green);
    return [cell, Math.max(...greens) - Math.min(...greens)];
  });
  return Object.fromEntries(inks);
}

for (const layout of ['grid', 'pyramid']) {
  test(`in the ${layout} only the filled cells show their numbers`, async ({ app }) => {
    await app.open(`nums=${nums}&layout=${layout}`);
    await app.element.evaluate(({ style }) => style.setProperty('--ptw-surface', '#fff8'));
    for (const step of [40, 0, 65, 12]) {
      await app.set({ step });
      const ink = await inkOf(app);
      const written = cells.filter(({ i, j }) => ink[`${i},${j}`] > 0);
      // The last cell says "answer" or "?" until it is filled.
      expect(written).toEqual([...cells.slice(0, step), cells.at(-1)]);
    }
  });

  test(`in the ${layout} each filled cell has a box, and each player's path its colour`, async ({
    app,
  }) => {
    await app.open(`nums=${nums}&layout=${layout}&step=40`);
    const colours = { fill: [0, 255, 0], first: [0, 0, 255], second: [255, 0, 0] };
    await app.element.evaluate(({ style }, colours) => {
      for (const [name, rgb] of Object.entries(colours))
        style.setProperty(`--ptw-${name}`, `rgb(${rgb})`);
    }, colours);
    // `inset` counts from a cell's left edge, a little below its middle to miss the arrows.
    const showing = async (name, inset) => {
      const pixels = await pixelsOf(app, ({ centre: [x, y], width }) => [
        Math.floor(x - width / 2) + inset,
        y + 7,
        1,
        1,
      ]);
      return cells.filter(({ i, j }) => String(pixels[`${i},${j}`]) === String(colours[name]));
    };
    // The fortieth is the active one.
    expect(await showing('fill', 3)).toEqual(cells.slice(0, 39));
    expect(await showing('fill', -3)).toEqual([]);

    await app.set({ step: 'end' });
    const path = { first: [], second: [] };
    for (let [i, j, turn] = [0, nums.length - 1, 0]; ; turn++) {
      path[turn % 2 ? 'second' : 'first'].unshift({ i, j });
      if (i === j) break;
      const gain = nums[i] - lead(nums, i + 1, j) - (nums[j] - lead(nums, i, j - 1));
      // Of two equally good ends the larger is taken.
      if ((gain || nums[i] - nums[j]) >= 0) i++;
      else j--;
    }
    expect(await showing('first', 0)).toEqual(path.first);
    expect(await showing('second', 0)).toEqual(path.second);
  });
}

test('the numbers follow the row and the layout, and fade once the game has passed', async ({
  app,
}) => {
  await app.open(`nums=${nums}`);
  const other = nums.toReversed();
  for (const [row, layout] of [
    [nums, 'grid'],
    [other, 'grid'],
    [other, 'pyramid'],
  ]) {
    await app.set({ nums: row, layout, step: 'filled' });
    const places = await placesOf(app);
    for (const { i, j } of cells) expect(places[`${i},${j}`].number).toBe(signed(lead(row, i, j)));
  }

  const before = await inkOf(app);
  await app.set({ step: cells.length + 3 });
  const after = await inkOf(app);
  const [active] = Object.keys(await app.drawn('.cell.active'));
  const [from, to] = active.match(/\d+/g).map(Number);
  for (let i = 0; i < nums.length; i++) {
    const kept = after[`${i},${i}`] / before[`${i},${i}`];
    expect(kept).toBeCloseTo(i >= from && i <= to ? 1 : 0.75, 1);
  }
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

test('while questions are asked, the page holds no answer', async ({ app, page }) => {
  const top = signed(lead(nums, 0, nums.length - 1));
  await app.open(`nums=${nums}&step=1`);
  await expect(page.locator('.sheet')).toContainText(top);
  await app.set({ ask: true });
  await expect(page.locator('.sheet')).not.toContainText(top);
});

test('right after a step a pointer explains the cell under it, and a click pins it', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open(`nums=${nums}&step=20`);
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.set({ step: 21 });
  await expect(app.cell(2, 3)).not.toBeInViewport();
  const places = await placesOf(app);
  const moveTo = (cell) => page.mouse.move(...places[cell].centre, { steps: 3 });
  await moveTo('2,3');
  await expect(app.headline).toContainText('On [14 7],');
  await moveTo('2,8');
  await expect(app.headline).toContainText('On [2 11],');

  const [x, y] = places['4,5'].centre;
  const { height } = await app.cell(4, 5).boundingBox();
  await page.mouse.click(x, y + height / 2 + 2);
  await page.mouse.move(0, 0);
  await expect(app.headline).toContainText('On [22 5],');
  await page.keyboard.press('Escape');
  await expect(app.headline).toContainText('On [2 11],');
});

test('once the steps pause, keys and screen readers meet the whole table', async ({
  app,
  page,
}) => {
  await app.open(`nums=${nums}&step=21`);
  const session = await page.context().newCDPSession(page);
  await session.send('Accessibility.enable');
  await expect(async () => {
    const { nodes } = await session.send('Accessibility.getFullAXTree');
    const names = nodes.filter(({ role }) => role?.value === 'cell').map(({ name }) => name.value);
    const expected = cells.map(({ i, j }, at) => (at < 21 ? signed(lead(nums, i, j)) : 'empty'));
    expect(names.filter(Boolean).sort()).toEqual(expected.sort());
  }).toPass({ timeout: 5000 });

  await app.button('Restart').focus();
  for (const key of ['Shift+Tab', 'Shift+Tab', 'ArrowRight', 'ArrowDown']) {
    await page.keyboard.press(key);
  }
  await expect(app.cell(1, 1)).toBeFocused();
  const { x, y, width, height } = await app.cell(1, 1).boundingBox();
  const { centre } = (await placesOf(app))['1,1'];
  expect([x + width / 2, y + height / 2]).toEqual(centre.map((at) => expect.closeTo(at, 0)));
});
