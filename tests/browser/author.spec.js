// What an author's own text and notation do to an element.
import { expect, pageUrl, phone, test } from './support.js';

const articleUrl = new URL('article.html', pageUrl).href;
const toMiddle = (paragraph) => paragraph.evaluate((it) => it.scrollIntoView({ block: 'center' }));

test('the example article drives its element, and the element agrees with its text', async ({
  app,
  page,
}) => {
  await page.goto(articleUrl);
  const element = page.locator('#table');
  const steps = () =>
    page.locator('predict-the-winner').evaluateAll((all) => all.map(({ step }) => step));
  const paragraphs = page.locator('[data-ptw-step]');
  for (const [at, step] of [
    [3, 10],
    [1, 4],
    [4, 11],
    [2, 9],
    [3, 10],
  ]) {
    await toMiddle(paragraphs.nth(at));
    await expect.poll(steps).toEqual([4, step, 0]);
  }
  await expect(page.locator('[data-ptw-current]')).toShow('The whole row');

  for (const span of await page.locator('[data-ptw-cell]', { hasText: '=' }).all()) {
    const cell = element.locator(
      `.cell[data-mark="cell:${await span.getAttribute('data-ptw-cell')}"]`,
    );
    await span.evaluate((it) => it.focus({ preventScroll: true }));
    await expect(cell).toHaveAttribute('data-pointed');
    await expect(cell.locator('.value')).toShowOnly((await span.textContent()).split('= ')[1]);
  }
  await expect(page.locator('.mode-compare .score')).toShowOnly(['15', '18', '22', '11']);
  await app.expectAccessible();
  await page.setViewportSize(phone);
  await toMiddle(paragraphs.nth(2));
  await expect(element).toBeInViewport({ ratio: 0.99 });
});

test('text that comes later drives only the element that it names', async ({ app, page }) => {
  await app.host(
    '<predict-the-winner id="a"></predict-the-winner><predict-the-winner id="b"></predict-the-winner>',
  );
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      'afterbegin',
      '<span data-ptw-for="b" data-ptw-cell="0,2">this cell</span>',
    ),
  );
  await page.getByText('this cell').hover();
  await expect(page.locator('#b .cell[data-pointed]')).toHaveAttribute('data-mark', 'cell:0,2');
  await expect(page.locator('#a [data-pointed]')).toHaveCount(0);
  await page.mouse.move(600, 2);
  await expect(page.locator('[data-pointed]')).toHaveCount(0);
  await page.keyboard.press('Tab');
  await expect(page.locator('#b .cell[data-pointed]')).toHaveCount(1);
});

test('panels hold in every mode', async ({ app, page }) => {
  await app.host('<predict-the-winner nums="3, 2, 10, 4"></predict-the-winner>');
  const parts = {
    row: '.coin',
    table: '.cell',
    explanation: '.headline',
    players: '.players',
    controls: '.controls',
  };
  const modes = {
    compare: ['row', 'explanation', 'players', 'controls'],
    challenge: ['row', 'explanation', 'players', 'controls'],
    practice: ['row', 'table', 'explanation', 'controls'],
  };
  for (const [mode, own] of Object.entries(modes)) {
    for (const panels of own) {
      await app.set({ mode, panels });
      for (const [name, selector] of Object.entries(parts)) {
        const shown = await page.locator(selector).filter({ visible: true }).count();
        expect(shown > 0, `${name} in ${mode} with ${panels}`).toBe(name === panels);
      }
    }
  }
});

test('the notation is set under More, and goes with the link and into Practice', async ({
  app,
  page,
}) => {
  await app.open('nums=8,15,3,7&step=9&code=js');
  await page.locator('.ladder summary').click();
  await app.button('The total').click();
  await app.button('1').click();
  await page.getByLabel('Players').fill('<i>Al</i>, Bob');
  await page.getByLabel('Name of the table').fill('F');
  await page.keyboard.press('Enter');
  await app.expectAccessible(page.locator('.notation'));
  await expect(page).toHaveURL(/step=9&players=.*&base=1&cells=total&symbol=F/);
  await page.reload();
  await expect(page.locator('.recurrence')).toShow('F[2][4] = max(sum(2,4) − F[3][4]');
  await expect(page.locator('.code')).toShow(/sum - dp\[i \+ 1\]\[j\].*The code counts from 0/s);
  await app.set({ step: 'end' });
  await expect(app.headline).toShowOnly('<i>Al</i> wins, 22 to 11.');

  await app.tab('Practice').click();
  await app.button('<i>Al</i>').click();
  await expect(app.headline).toShow('F[1][2] is about [8 15]');
});

test('the error about a wrong step goes with the next good one', async ({ app, page }) => {
  await app.host('<predict-the-winner nums="1, 5, 2"></predict-the-winner>');
  await app.set({ step: 'cel:0,1' });
  await expect(page.locator('#messages')).toShow('cel:0,1');
  await app.set({ step: 'cell:0,1' });
  await expect(page.locator('#messages')).not.toContainText('cel:0,1');
});

test('a bare game leaves its rules out', async ({ app }) => {
  await app.host(
    '<predict-the-winner game="stone-game-ii" mode="challenge" bare></predict-the-winner>',
  );
  await expect(app.side).toShowOnly(
    'You go first. Take from the left. M is 1, and a move here takes at most 2.',
  );
});
