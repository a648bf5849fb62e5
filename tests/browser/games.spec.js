// The games after the coins, on the page. tests/state/games.test.js goes through their steps.
import { readFileSync } from 'node:fs';
import { expect, phone, test } from './support.js';

/** Each with a game that the computer must lose. */
const relatives = {
  'stone-game-ii': {
    title: 'Stone Game II',
    won: ['nums=9,1,1', ['Take 2 coins [9 1]'], 'You win, 10 to 1.'],
  },
  'stone-game-iii': {
    title: 'Stone Game III',
    won: ['nums=1,2,3,-9', ['Take 3 coins [1 2 3]'], 'You win, 6 to −9.'],
  },
  'stone-game-vii': {
    title: 'Stone Game VII',
    won: ['nums=1,4', ['Remove the 1 on the left'], 'You win, 4 to 0.'],
  },
  nim: {
    title: 'Nim Game',
    won: ['stones=5&take=1,2,3', ['Take 1 stone', 'Take 3 stones'], 'You win.'],
  },
  'can-i-win': {
    title: 'Can I Win',
    won: ['max=4&target=6', ['Pick the 1', 'Pick the 4'], 'You win.'],
  },
  'stone-game-viii': {
    title: 'Stone Game VIII',
    won: ['nums=1,2,-9', ['Merge 2 stones [1 2]'], 'You win, 3 to −6.'],
  },
  'divisor-game': { title: 'Divisor Game', won: ['n=4', ['Subtract 1', 'Subtract 1'], 'You win.'] },
  'nim-heaps': {
    title: 'Nim with heaps',
    won: ['heaps=1,3', ['Take 2 from the heap of 3', 'Take 1 from the heap of 1'], 'You win.'],
  },
  'flip-game': { title: 'Flip Game II', won: ['signs=++++', ['Flip signs 2 and 3'], 'You win.'] },
};

for (const [game, { title, won }] of Object.entries(relatives)) {
  test(`${title} is played with the keyboard, and reviewed`, async ({ app, page }) => {
    const [input, moves, ending] = won;
    await app.open(`game=${game}&${input}&mode=challenge`);
    for (const move of moves) {
      await expect(app.button(move)).toHaveAttribute('aria-disabled', 'false');
      await app.button(move).press('Enter');
    }
    await expect(app.headline).toShowOnly(ending);
    await app.button('Review the game').click();
    await expect(page.locator('.marks button').first()).toHaveAccessibleName(/That is best/);
  });

  test(`${title} fits a phone and passes axe in every mode, with its code lit`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
    await page.setViewportSize(phone);
    await app.open(`game=${game}&code=python`);
    for (const method of ['recursion', 'memo', 'table']) {
      await app.set({ method, step: 'filled' });
      await expect(page.locator('.line.running').first()).toBeAttached();
    }
    for (const mode of ['watch', 'challenge', 'practice']) {
      await app.set({ mode });
      await app.expectAccessible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
    }
  });

  test(`${title} has a lesson for a clicker, worksheets and exports`, async ({ app, page }) => {
    await app.open(`lesson=code&game=${game}&present`);
    await page.keyboard.press('End');
    await page.keyboard.press('PageDown');
    await expect(page.locator('#part-code .answer')).toBeVisible();

    await app.visit(`worksheets=1&game=${game}`);
    await expect(page.locator('.handout h2', { hasText: title })).toHaveCount(30);
    await expect(page.locator('.handout .cell:not(.empty)')).toHaveCount(0);
    await app.button('Answer key').click();
    await expect(page.locator('.solution')).toHaveCount(30);
    await expect(page.locator('.solution .cell.empty')).toHaveCount(0);

    await app.visit(`game=${game}&step=filled`);
    const [headline, cells] = [
      await app.headline.textContent(),
      await page.locator('[data-cell]').count(),
    ];
    await app.share();
    const saved = async (name) => {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        app.button(name).click(),
      ]);
      return readFileSync(await download.path(), 'utf8');
    };
    expect(await saved('This step: SVG')).toContain(headline.split(' ').slice(0, 2).join(' '));
    const [, ...lines] = (await saved('Table: CSV')).split('\n\n')[0].split('\n');
    expect(lines.flatMap((line) => line.split(',').slice(1)).filter(Boolean)).toHaveLength(cells);
  });
}

test("a relative takes its judge's wording, keeps its picture on bad input, and has a link", async ({
  app,
  page,
}) => {
  await app.open('game=can-i-win');
  const field = page.getByRole('textbox', { name: 'Up to' });
  await field.fill('maxChoosableInteger = 10, desiredTotal = 11');
  await field.press('Enter');
  expect((await app.get('result')).answer).toBe(false);
  await app.set({ step: 3 });
  const cells = await page.locator('.cell').allTextContents();
  expect(cells).toHaveLength(3);
  const picture = await app.picture();

  await field.fill('30');
  await field.press('Enter');
  await expect(page.locator('#messages')).toShow('“Up to” takes whole numbers from 1 to 20');
  await field.fill('max = 30, target = 5');
  await field.press('Enter');
  await expect(page.locator('#messages')).toShow('“max” takes whole numbers from 1 to 20');
  await expect(page.locator('.cell')).toHaveText(cells);
  // The message takes some of the picture's room.
  await page.locator('.messages > button').click();
  await expect.poll(() => app.picture()).toBe(picture);

  await expect(page).toHaveURL(/#game=can-i-win&.*step=3/);
  await app.open(new URL(page.url()).hash.slice(1));
  expect([(await app.get('result')).answer, await app.get('step')]).toEqual([false, 3]);
  await expect(page).toHaveTitle('Can I Win');
});

test('the total of Can I Win is on the board, up to the last move', async ({ app, page }) => {
  await app.open('game=can-i-win&max=4&target=6&mode=challenge&first=human&second=human');
  for (const [number, total] of [
    [1, 1],
    [3, 4],
    [4, 8],
  ]) {
    await app.button(`Pick the ${number}`).press('Enter');
    await expect(page.locator('.counter')).toShowOnly(`${total} / 6`);
  }
});

test('each value has a control, which also takes the paste of a whole input', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('game=nim');
  const [stones, take] = ['Stones', 'Take'].map((name) =>
    page.getByRole('textbox', { name, exact: true }),
  );
  await app.button('Stones: One more').click();
  await take.fill('4 1 3');
  await take.press('Enter');
  expect(await app.get('input')).toEqual({ stones: 11, take: [1, 3, 4] });
  await expect(take).toHaveValue('1, 3, 4');

  await stones.fill('many');
  await stones.press('Enter');
  await expect(stones).toHaveAttribute('aria-invalid', 'true');
  await expect(stones).toHaveValue('many');

  await page.evaluate(() => navigator.clipboard.writeText('20 2\n2 5'));
  await take.press('ControlOrMeta+V');
  await expect(stones).toHaveValue('20');
  await expect(take).toHaveValue('2, 5');
});

test('xor shows the winning move, and the pairs cannot be kept', async ({ app, page }) => {
  await app.open('game=nim-heaps&heaps=3,4,5&method=formula&step=filled');
  await expect(app.side).toShow('Take 2 from the heap of 3');
  await expect(page.locator('.pebble.chosen')).toHaveCount(2);
  await app.expectAccessible();

  await app.button('Try a move for them').click();
  await expect(page.locator('.odd-column')).toHaveCount(0);
  await page.locator('.pebble[data-mark="coin:6"]').click();
  await expect(page.locator('.odd-column')).toHaveCount(3);
  await expect(app.side).toShow('Every bundle has a partner.');
});

test("an author's element takes a game and its input, as attributes and as properties", async ({
  app,
}) => {
  await app.host(
    '<predict-the-winner game="nim" stones="7" take="1 3 4" step="cell:7"></predict-the-winner>',
  );
  await expect(app.headline).toShowOnly('On a pile of 7, whoever moves loses.');
  expect([await app.get('stones'), await app.get('take')]).toEqual([7, [1, 3, 4]]);
  await app.set({ cell: '4' });
  expect(await app.get('cell')).toBe('4');
  await app.set({ game: 'can-i-win', max: 10, target: 0 });
  expect(await app.get('result')).toEqual({ answer: true, firstWins: true });
});

test("at its judge's limit every game shows its result, and any of its steps", async ({
  app,
  page,
}) => {
  const row = (length) => Array.from({ length }, (_, index) => ((index * index) % 997) + 1);
  await app.open();
  for (const input of [
    { game: 'stone-game-ii', nums: row(100) },
    { game: 'stone-game-vii', nums: row(1000) },
    { game: 'stone-game-iii', nums: row(50_000) },
    { game: 'nim', stones: 2 ** 31 - 1 },
    { game: 'can-i-win', max: 20, target: 200 },
  ]) {
    await app.set(input);
    await app.set({ step: Math.floor((await app.get('stepCount')) / 3) });
    await expect(page.locator('.cell.active, rect.trail')).toBeInViewport();
    expect(await page.locator('.cell').count()).toBeLessThan(600);
    await app.set({ step: 'end' });
    await expect(page.locator('.verdict code')).toShowOnly(
      String((await app.get('result')).answer),
    );
  }
});

test('every game shows a large table as a heat map, with few elements', async ({ app, page }) => {
  const row = (length) => Array.from({ length }, (_, index) => ((index * index) % 997) + 1);
  await app.open();
  for (const input of [
    { game: 'stone-game-ii', nums: row(300) },
    { game: 'stone-game-vii', nums: row(1000) },
    { game: 'stone-game-iii', nums: row(50_000) },
    { game: 'nim', stones: 5000 },
    { game: 'can-i-win', max: 14, target: 60 },
  ]) {
    await app.set({ ...input, step: 'filled' });
    const whole = page.getByRole('button', { name: /^Whole picture/ });
    if ((await page.locator('.sheet canvas').count()) === 0) await whole.click();
    await expect(page.locator('.sheet canvas')).toBeInViewport();
    expect(await page.locator('.sheet *').count(), input.game).toBeLessThan(200);
  }
});

test('a setting that a game does not have gets a quiet note, and no error', async ({
  app,
  page,
}) => {
  await app.open('game=nim&order=rows&step=3');
  await expect(page.getByText('This game has no order=rows')).toBeVisible();
  await expect(page.getByRole('alert').filter({ hasText: /\S/ })).toHaveCount(0);
  expect(await app.get('step')).toBe(3);
});
