import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { snippetOf } from '../manual/support.js';
import { download, expect, pageUrl, phone, test } from './support.js';

const rules = `const title = '<b>Halves</b>', goal = 'last-move', example = { n: 6 };
const start = (n) => n;
function* moves(n) {
  if (n > 0) yield ['<i>One</i>', n - 1];
  if (n > 1 && n % 2 === 0) yield ['Half', n / 2];
}`;
const linkTo = (rest, source = rules) =>
  `game=own&rules=1.${deflateRawSync(source).toString('base64url')}&${rest}`;
const allowingRules =
  "default-src 'none'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; worker-src data:";

const editorOf = (page) => page.locator('.cm-content');
const summaryOf = (page) => page.locator('.rules-summary');

async function openAndRun(app, rest, source) {
  await app.open(linkTo(rest, source));
  await app.button('Run the rules').click();
  await app.set({});
}

test('the editor solves as one types, and keeps the last good picture and the text', async ({
  app,
  page,
}) => {
  await app.open('family');
  await app.button('Write one').click();
  await expect(summaryOf(page)).toShow(
    'It has 28 states and 72 moves. With nums twice as long it has 91 states',
    { timeout: 60_000 },
  );
  await app.expectAccessible();

  await app.button('JavaScript').click();
  await editorOf(page).fill(rules);
  await expect(summaryOf(page)).toShow('It has 7 states and 9 moves.');
  await expect(page).toHaveTitle('<b>Halves</b>');
  const picture = await app.drawn('.cell');

  await editorOf(page).fill(rules.replace('n - 1', 'm - 1'));
  await expect(page.locator('.rules-failure')).toShow('Line 4: ReferenceError');
  await expect(page.locator('.cm-line.faulty')).toShow('m - 1');
  expect(await app.drawn('.cell')).toEqual(picture);

  await editorOf(page).fill(rules.replace('n / 2', 'n + 1'));
  await expect(page.locator('.circle code')).toHaveText(['3', '2', '3']);

  await editorOf(page).fill(rules);
  await expect(page.locator('.rules-failure p')).toHaveCount(0);
  await app.tab('Watch').click();
  await page.reload();
  await expect(app.headline).toShow('Who wins on n = 6?');
  await page.goBack();
  await expect(editorOf(page)).toShow('Halves');

  await app.pick('Start from', 'Two piles');
  await expect(summaryOf(page)).toShow('It has 35 states');
  await app.button('Bring back my earlier rules').click();
  await expect(summaryOf(page)).toShow('It has 7 states');
  expect(String((await download(app, 'Save the rules as a file')).bytes)).toBe(rules);
});

test('rules in a link wait for a press, once, and leave the draft alone', async ({ app, page }) => {
  const sandboxes = page.locator('iframe');
  await app.open(linkTo('mode=watch&input=n%3D8&step=5'));
  await expect(page.locator('.rules-waiting .listing')).toShow('<b>Halves</b>');
  await app.button('Share').click();
  await page.keyboard.press('Escape');
  await expect(sandboxes).toHaveCount(0);

  await app.button('Run the rules').click();
  await expect(app.headline).toShow('On n = 4, whoever moves');
  await page.reload();
  await expect(app.headline).toShow('On n = 4, whoever moves');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Halves');

  await app.visit(linkTo('', rules.replace('Halves', 'Other')));
  await editorOf(page).pressSequentially(' ');
  await page.waitForTimeout(900);
  await page.reload();
  await expect(editorOf(page)).toShow('Other');
  await expect(app.button('Run the rules')).toBeVisible();
  await expect(sandboxes).toHaveCount(0);

  await app.visit(linkTo('').replace(/.{20}&$/, ''));
  await expect(page.locator('header .notice')).toShow('cannot be read');
});

test('a game of one’s own is played, reviewed, practised and judged', async ({ app, page }) => {
  await page.setViewportSize(phone);
  await openAndRun(app, 'mode=challenge&first=human&second=human');
  await app.expectAccessible();
  for (const move of ['Half', '<i>One</i>', 'Half', '<i>One</i>']) await app.button(move).click();
  await expect(app.headline).toShow('Player 2 wins.');
  await app.button('Review the game').click();
  await expect(app.side).toShow('The game turned on move');

  await app.tab('Practice').click();
  await app.button('Player 1').click();
  await page.locator('[data-cell="cell:0"]').click();
  await app.button('I win').click();
  await expect(app.side).toShow('✓ Right.');

  await app.tab('Code').click();
  await expect(page.locator('.statement')).toShow('we took modest ones from the example');
  await app.set({ code: 'js', source: 'const solve = (n) => n % 2 === 1;' });
  await app.button('Run').click();
  await expect(page.locator('.report .headline')).toShow(
    'On n = 4 you return false, but the answer is true.',
  );
  await app.button('Watch it solved').click();
  await expect(app.headline).toShow('Who wins on n = 4?');
});

test('Share gives a link, an element, figures, slides and worksheets of the game', async ({
  app,
  page,
  context,
}) => {
  await openAndRun(app, 'mode=watch&step=7');
  await app.button('Share').click();
  expect(String((await download(app, 'This step: SVG')).bytes)).toContain('&lt;i&gt;One');
  expect((await download(app, 'Slides: PPTX')).bytes.length).toBeGreaterThan(10_000);
  await expect(page.getByRole('dialog')).not.toContainText('downloads Python');
  const [link, element] = [await page.locator('#link').inputValue(), await app.snippet('Element')];

  const other = await context.newPage();
  await other.goto(link);
  await other.getByRole('button', { name: 'Run the rules' }).click();
  await expect(other.locator('.headline')).toShow('On n = 6, whoever moves wins.');

  await page.keyboard.press('Escape');
  await app.pick('Teach', 'Worksheets');
  await expect(page.locator('.handout')).toHaveCount(30);
  await expect(page.locator('.handout h2').first()).toShow('<b>Halves</b> · Sheet 1');

  await app.host(element.split('\n').at(-1), allowingRules);
  await expect(app.headline).toShow('On n = 6, whoever moves wins.');

  await app.open(linkTo('rules-language=python', 'goal = "points"'));
  await app.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('each reader first downloads Python');
});

test('an author’s element runs its rules at once, and tells of their errors', async ({
  app,
  page,
}) => {
  await app.host(snippetOf('docs/your-game.md', 'html'), allowingRules);
  expect([await app.get('input'), await app.get('result')]).toEqual([
    { stones: 10 },
    { answer: 6, firstWins: true, difference: 6 },
  ]);
  await expect(app.headline).toShow('Player 1 ends 6 ahead');

  const errors = await app.record('ptw-error');
  await app.set({ rules, input: { n: 3 }, step: 'end' });
  expect([await app.get('result'), await app.get('step')]).toEqual([
    { answer: true, firstWins: true },
    await app.get('stepCount'),
  ]);
  await app.set({ rules: rules.replace('n - 1', 'm') });
  await app.set({ rules, input: 'n = 1000000' });
  expect((await errors()).map(({ code, line }) => [code, line])).toEqual([
    ['rules-error', 4],
    ['too-many-states', undefined],
  ]);
  expect(await app.get('input')).toEqual({ n: 3 });
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('an element keeps its input and step, however late its rules arrive', async ({
  app,
  page,
}) => {
  const html = snippetOf('docs/your-game.md', 'html');
  const expectSolved = async () => {
    await app.element.evaluate(({ ready }) => ready);
    expect(await app.get('input')).toEqual({ stones: 10 });
    await expect(app.headline).toShow('Player 1 ends 6 ahead');
  };

  // A slow connection pauses the parser before the script, and then in the middle of it.
  await app.host('', allowingRules);
  const errors = await page.evaluate(
    async (pieces) => {
      const errors = [];
      document.open();
      document.addEventListener('ptw-error', ({ detail }) => errors.push(detail.code), true);
      for (const piece of pieces) {
        document.write(piece);
        await new Promise((resolve) => setTimeout(resolve, 500));
      }
      document.close();
      return errors;
    },
    html.split(/(?=<script|yield \['Take half)/),
  );
  await expectSolved();
  expect(errors).toEqual([]);

  // An author fetches the rules.
  const [, opening, source] = /^(.*?>)\s*<script.*?>(.*)<\/script>/s.exec(html);
  await app.host(opening, allowingRules);
  await app.set({ rules: source });
  await expectSolved();
});

test('a page without Python says so, and runs JavaScript', async ({ page }) => {
  await page.route('http://localhost/**', (route) =>
    route.request().url().endsWith('/')
      ? route.fulfill({ body: readFileSync(new URL(pageUrl)), contentType: 'text/html' })
      : route.abort(),
  );
  await page.goto('http://localhost/#game=own');
  await expect(page.locator('.rules-failure')).toShow(
    'predict-the-winner.python.js could not be loaded',
  );
  await page.getByRole('button', { name: 'JavaScript' }).click();
  await expect(summaryOf(page)).toShow('Player 1 wins, 18 to 11.');
});
