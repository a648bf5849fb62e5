import { lead } from '../solver/support.js';
import { expect, test } from './support.js';

const coin = (page, place) => page.getByRole('spinbutton', { name: `Coin at place ${place}` });

async function press(page, place) {
  const { x, y, width, height } = await coin(page, place).boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.down();
  return middle;
}

test('one drag turns 233 into 9, while the table follows and keeps its step', async ({
  app,
  page,
}) => {
  await app.open('step=filled');
  const changes = await app.record('ptw-change');
  const { x, y } = await press(page, 2);
  await page.mouse.move(x, y + 212, { steps: 8 });
  expect([await app.get('nums'), await app.get('step')]).toEqual([[1, 5, 9, 7], 10]);
  await expect(app.cell(0, 3)).toShowOnly(`+${lead([1, 5, 9, 7])} current`);
  expect(await changes()).toEqual([]);
  await page.mouse.up();
  await expect(page).toHaveURL(/nums=1,5,9,7&step=10/);
  await expect(app.field).toHaveValue('1, 5, 9, 7');
  expect(await changes()).toEqual([{ nums: [1, 5, 9, 7] }]);
  await page.goBack();
  await expect(app.field).toHaveValue('1, 5, 233, 7');
});

test('a drag sideways reorders', async ({ app, page }) => {
  await app.open('step=filled');
  const { x, width } = await coin(page, 2).boundingBox();
  const { y } = await press(page, 0);
  await page.mouse.move(x + width / 2, y, { steps: 8 });
  await page.mouse.up();
  expect(await app.get('nums')).toEqual([5, 233, 1, 7]);
  await expect(coin(page, 2)).toBeFocused();
});

test('only the cells that change pulse', async ({ app, page }) => {
  await app.open('nums=1,5,2&step=filled');
  await coin(page, 0).focus();
  const pulsing = await app.element.evaluate(async (element) => {
    const { activeElement } = element.shadowRoot;
    activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true }));
    await element.ready;
    return element.shadowRoot.getAnimations().map(({ effect }) => effect.target.dataset.mark);
  });
  expect(pulsing.sort()).toEqual(['cell:0,0', 'cell:0,1', 'cell:0,2']);
});

test('keys change, type, move, add and remove', async ({ app, page }) => {
  await app.open('nums=1,5,2&step=filled');
  await coin(page, 0).focus();
  for (const [keys, nums] of [
    ['ArrowUp ArrowUp', [3, 5, 2]],
    ['ArrowRight - 4 0 Enter', [3, -40, 2]],
    ['x 7 y Escape', [3, 7, 2]],
    ['Shift+ArrowRight', [3, 2, 7]],
    ['Insert', [3, 2, 7, 1]],
    ['ArrowLeft Delete Delete Delete Delete', [3]],
  ]) {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    expect(await app.get('nums'), keys).toEqual(nums);
    // The table stays full, whatever its size.
    expect(await app.get('step')).toBe((nums.length * (nums.length + 1)) / 2);
  }
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });

  test('buttons do all that dragging does', async ({ app, page }) => {
    await app.open('nums=1,5,2&step=end');
    await app.button('Add a coin').tap();
    await app.expectAccessible();
    for (const name of ['One more', 'Move it left']) await app.button(name).tap();
    await coin(page, 0).tap();
    await app.button('Remove this coin').tap();
    expect(await app.get('nums')).toEqual([5, 2, 2]);
    await expect(app.headline).toShowOnly('Player 1 wins, 7 to 2.');
  });
});

test('an author’s element has no handles unless it is editable', async ({ app, page }) => {
  await app.host('<predict-the-winner></predict-the-winner>');
  await expect(page.getByRole('spinbutton')).toHaveCount(0);
  await app.set({ editable: true });
  await expect(page.getByRole('spinbutton')).toHaveCount(4);
});
