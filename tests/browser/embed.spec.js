// What an author can choose to show.
import { expect, pageUrl, test } from './support.js';

const element = (attributes) =>
  `<predict-the-winner nums="1 5 233 7" ${attributes}></predict-the-winner>`;
const parts = {
  row: '.coin',
  table: '.cell',
  explanation: '.explanation',
  players: '.players',
  controls: '.controls',
  log: '.log',
};

test('each panel can stand alone, and the choice is live', async ({ app, page }) => {
  await app.host(element('step="12"'));
  for (const panels of Object.keys(parts)) {
    await app.set({ panels });
    for (const [name, selector] of Object.entries(parts)) {
      expect(await page.locator(selector).first().isVisible(), `${name} in ${panels}`).toBe(
        name === panels,
      );
    }
  }
});

test('playback, buttons and keys keep to the stretch between from and to', async ({
  app,
  page,
}) => {
  await app.host(element('from="5" to="cell:2,3"'));
  expect([await app.get('step'), await app.get('stepCount')]).toEqual([5, 14]);
  await app.button('End').click();
  expect(await app.get('step')).toBe(7);
  await page.keyboard.press('Home');
  expect(await app.get('step')).toBe(5);

  const steps = await app.element.evaluate(
    (element) =>
      new Promise((resolve) => {
        const seen = [];
        element.addEventListener(
          'ptw-step',
          ({ detail }) => seen.push(detail.step) === 4 && resolve(seen),
        );
        Object.assign(element, { loop: true, speed: 20, autoplay: true });
      }),
  );
  expect(steps).toEqual([6, 7, 5, 6]);
});

test('an editable row can show just its result', async ({ app }) => {
  await app.host(element('editable from="end" panels="explanation"'));
  await app.field.fill('1 5 2');
  await app.field.press('Enter');
  await expect(app.headline).toShowOnly('Player 2 wins, 5 to 3.');
});

test("the log holds every step's arithmetic", async ({ app, page }) => {
  await app.host(element('panels="log" step="5"'));
  await expect(page.getByRole('listitem')).toHaveCount(14);
  await expect(page.locator('[aria-current]')).toShow(
    '1 − 5 = −4; 5 − 1 = +4; dp[0][1] = max(−4, +4) = +4',
  );
});

test('it takes the width of its container, and fits a fixed height', async ({ app, page }) => {
  await app.host(
    `<div style="display:flex;width:760px">${element('style="height:300px" step="9"')}</div>`,
    '',
  );
  expect(await page.locator('.frame').boundingBox()).toMatchObject({ width: 760, height: 300 });
  const [host, controls] = await Promise.all([
    app.element.boundingBox(),
    page.locator('.controls').boundingBox(),
  ]);
  expect(controls.y + controls.height).toBeLessThanOrEqual(host.y + host.height);
});

test('its children show where it cannot run, and only there', async ({ app, page }) => {
  const body = '<predict-the-winner><p>A picture of the table</p></predict-the-winner>';
  await app.host(body);
  await expect(page.getByText('A picture of the table')).toBeHidden();
  await page.addInitScript(() => delete window.WebAssembly);
  await app.host(body);
  await expect(page.getByText('A picture of the table')).toBeVisible();
});

test('the page as an embed fills a sandboxed frame, and can be edited there', async ({
  app,
  page,
}) => {
  await page.route('http://localhost/page.html', (route) =>
    route.fulfill({ path: new URL(pageUrl).pathname }),
  );
  await page.route('http://localhost/', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<iframe sandbox="allow-scripts" width="900" height="500" src="/page.html#embed&editable&nums=1,2"></iframe>',
    }),
  );
  await app.page.goto('http://localhost/');
  const frame = page.frameLocator('iframe');
  expect(await frame.locator('.frame').boundingBox()).toMatchObject({ width: 900, height: 500 });
  await expect(frame.getByRole('heading')).toBeHidden();
  await frame.getByRole('textbox').fill('9 1');
  await frame.getByRole('textbox').press('Enter');
  await frame.getByRole('button', { name: 'Result' }).click();
  await expect(frame.locator('.headline')).toShowOnly('Player 1 wins, 9 to 1.');
});
