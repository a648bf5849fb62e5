import { desktop, expect, phone, test } from './support.js';

for (const [colorScheme, viewport] of [
  ['light', desktop],
  ['dark', phone],
]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize(viewport);
    await app.open();
    for (const step of [0, 8, 12, 'end']) {
      await app.set({ step });
      await app.expectAccessible();
    }
    for (const method of ['recursion', 'memo', 'rolling', 'linear']) {
      await app.set({ method, code: 'js', step: 8 });
      await app.expectAccessible();
    }
    await app.set({ method: 'recursion', nums: Array(13).fill(1) });
    await app.expectAccessible();
    for (const summary of await page.locator('summary').all()) {
      await summary.click();
      await app.expectAccessible(page.locator('details[open]'));
      await page.keyboard.press('Escape');
    }
  });
}

test('a screen reader gets a real table', async ({ app, page }) => {
  await app.open('nums=1,5,2&step=4');
  await expect(page.getByRole('table', { name: /^The table dp/ })).toMatchAriaSnapshot(`
    - row:
      - cell
      - columnheader "j = 0"
      - columnheader "j = 1"
      - columnheader "j = 2"
    - row:
      - rowheader "i = 0"
      - cell "+1 read by the current cell"
      - cell "+4 current"
      - cell "empty"
    - row:
      - rowheader "i = 1"
      - cell
      - cell "+5 read by the current cell"
      - cell "empty"
  `);
});

test('each step is announced, except during playback', async ({ app, page }) => {
  await app.open('nums=1,5,2&step=3&speed=0.01');
  await app.button('Next step').click();
  const announcement = page.locator('[aria-live]');
  await expect(announcement).toContainText(
    /On \[1 5\], .* Take 5 \(right end\): 5 − 1 = \+4 \(better\)/,
  );
  await app.button('Run through').click();
  await expect(announcement).toBeEmpty();
  await app.button('Pause').click();
  await expect(announcement).toContainText('On [5 2],');
});

for (const [colorScheme, viewport] of [
  ['dark', desktop],
  ['light', phone],
]) {
  test(`axe finds nothing in any mode in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize(viewport);
    const walks = {
      'challenge&first=human&second=human': [
        'Take 1 (left end)',
        'Evaluation',
        'Table',
        'Take the 5',
        'Review the game',
      ],
      compare: ['Result'],
      practice: ['Player 1', 'Hint', 'Show answer', 'Continue'],
    };
    for (const [mode, buttons] of Object.entries(walks)) {
      await app.open(`nums=1,5&mode=${mode}`);
      await app.expectAccessible();
      for (const name of buttons) {
        await app.button(name).click();
        await app.expectAccessible();
      }
    }
    await app.set({ mode: 'check' });
    await page.getByLabel('Your table').fill('0 5\n0');
    await app.button('Check').click();
    await app.expectAccessible();
  });
}

for (const [colorScheme, viewport] of [
  ['light', desktop],
  ['dark', phone],
]) {
  test(`axe finds nothing in a teacher’s views in the ${colorScheme} theme`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize(viewport);
    const walks = {
      lesson: () => app.readLesson().then(() => app.menu('Contents').click()),
      'worksheets=1&sheets=1': () => app.button('Answer key').click(),
      'present&ask&step=4': () => page.keyboard.press('PageDown'),
      'present&lesson=greedy': () => page.keyboard.press('?'),
    };
    for (const [address, act] of Object.entries(walks)) {
      await app.open(address);
      if (address !== 'lesson') await app.expectAccessible();
      await act();
      await app.expectAccessible();
    }
  });
}

test('at 200% and 400% zoom nothing needs scrolling sideways', async ({ app, page }) => {
  for (const address of ['step=9', 'mode=practice', 'lesson', 'worksheets=1&sheets=1', 'present']) {
    await app.open(address);
    if (address === 'lesson') await app.readLesson();
    for (const zoom of [2, 4]) {
      const width = desktop.width / zoom;
      await page.setViewportSize({ width, height: desktop.height / zoom });
      await expect(page.locator('html'), address).toHaveJSProperty('scrollWidth', width);
    }
  }
});

test('in forced colours the drawing takes the system’s, whatever the theme', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' });
  await app.open('step=9&theme=dark');
  const system = await page.locator('h1').evaluate((heading) => getComputedStyle(heading).color);
  await expect(page.locator('[data-mark="cell:0,0"] .value')).toHaveCSS('fill', system);
  await expect(page.locator('.active .face')).toHaveCSS('fill', system);
  await expect(page.locator('[data-mark="cell:0,0"] .face')).not.toHaveCSS('stroke', 'none');
});

test('a cell that gets the focus comes out from under the row', async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 500 });
  await app.open('nums=3,2,10,4,1,9&step=6');
  await app.cell(0, 0).focus();
  const [row, cell] = [
    await page.locator('.strip').boundingBox(),
    await app.cell(0, 0).boundingBox(),
  ];
  expect(cell.y).toBeGreaterThanOrEqual(row.y + row.height);
});
