import { expect, phone, test } from './support.js';

const field = (page) => page.locator('.typed input');

async function pick(app, i, j) {
  await app.cell(i + 1, j).click();
  await app.cell(i, j - 1).click();
}

async function type(page, value) {
  await field(page).fill(String(value));
  await field(page).press('Enter');
}

test('a whole practice ends in a summary that copies', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.host('<predict-the-winner mode="practice" nums="1 5 2"></predict-the-winner>');
  const answers = await app.record('ptw-answer');
  await app.button('Player 1').click();
  await pick(app, 0, 1);
  await type(page, 6);
  await type(page, 4);
  await pick(app, 1, 2);
  await type(page, 3);
  await pick(app, 0, 2);
  await type(page, -2);
  await expect(app.side).toShow('Your prediction was wrong.');
  await app.button('Take 1 (left end)').click();
  await app.button('Take 5 (left end)').click();

  await app.button('Copy summary').click();
  await expect(app.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /Row: 1, 5, 2\nRight first time: 7 of 9\nMistakes: 2\n.*wrong winner\n1 × added instead/,
  );
  const marks = (await answers()).map(({ correct }) => correct);
  expect(marks).toEqual([false, true, false, ...Array(7).fill(true)]);

  const changes = await app.record('ptw-change');
  await app.button('Fresh row').click();
  await expect(app.headline).toShow('Who wins');
  expect(await changes()).toHaveLength(1);
});

test('wrong answers get the reason, a hint, and only then the answer', async ({ app, page }) => {
  await app.open('mode=practice&nums=100,37,5000');
  const allText = async () =>
    (await app.element.evaluate(({ shadowRoot }) => shadowRoot.textContent)) +
    (await app.element.ariaSnapshot());
  await app.button('Player 1').click();
  await expect(app.side).not.toContainText(/right|wrong/);
  await pick(app, 0, 1);

  await type(page, 'many');
  await expect(app.side).toShow('Type one whole number.');
  await type(page, 100);
  await type(page, 100);
  await expect(app.side).toShow('That is your score.');
  await expect(app.side).not.toContainText('Hint:');
  await type(page, 137);
  await expect(app.side).toShow('Hint: which comes to most, 100 − 37 or 37 − 100?');
  expect(await allText()).not.toMatch(/63|4937|Player 1 loses/);
  await type(page, 1);
  await expect(app.side).toShow('100 − 37 = +63');
  await expect(app.button('Continue')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(app.cell(1, 2)).toBeFocused();
});

test('a double click on a cell leaves the focus on the next question', async ({ app, page }) => {
  await app.open('mode=practice&nums=1,5,2');
  await app.button('Player 1').click();
  await app.cell(0, 0).click();
  await app.cell(1, 1).dblclick({ delay: 60 });
  await expect(field(page)).toBeFocused();
});

test('by keyboard, the focus follows the questions', async ({ app, page }) => {
  await app.open('mode=practice&nums=1,5');
  await app.button('Player 1').focus();
  await page.keyboard.press('Enter');
  await expect(app.cell(0, 1)).toBeFocused();
  for (const key of ['ArrowLeft', 'Enter', 'ArrowRight', 'ArrowDown', 'Space']) {
    await page.keyboard.press(key);
  }
  await expect(field(page)).toBeFocused();
  await page.keyboard.type('4\n');
  await expect(app.button('Take 1 (left end)')).toBeFocused();
});

test.describe('by touch', () => {
  test.use({ viewport: phone, hasTouch: true });

  test('a button gives the minus that the number pad lacks', async ({ app, page }) => {
    await app.open('mode=practice&nums=1,5');
    await app.button('Player 1').tap();
    await app.cell(0, 0).tap();
    await app.cell(1, 1).tap();
    await app.button('Minus sign').tap();
    await page.keyboard.type('4');
    await app.button('Check').tap();
    await expect(app.side).toShow('Not quite.');
    await expect(app.page.locator('#value')).toHaveValue('−4');
  });
});

test('a tie can be predicted, and ± after a wrong answer starts a new number', async ({
  app,
  page,
}) => {
  await app.open('mode=practice&game=stone-game-iii&nums=1,2,3,6');
  await app.button('A tie').click();
  await page.locator('[data-cell="cell:4"]').click();
  await page.locator('#value').fill('10');
  await app.button('Check').click();
  await app.button('Minus sign').click();
  await page.keyboard.type('6');
  await expect(page.locator('#value')).toHaveValue('−6');
});

test('it says when a move leads to no cell, and why a game is decided before any move', async ({
  app,
}) => {
  await app.open('mode=practice&game=stone-game-ii&nums=7,9');
  await app.button('Player 1').click();
  await app.page.locator('#value').fill('9');
  await app.button('Check').click();
  await expect(app.side).toShow('A move that ends the game leads to no cell.');
  await app.open('mode=practice&game=can-i-win&max=3&target=0');
  await app.button('Player 2').click();
  await expect(app.side).toShow('The target is reached before any move');
});
