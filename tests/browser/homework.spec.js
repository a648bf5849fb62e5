// Setting homework, doing it, and marking it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { js, python, rowsIn, tooEarly, wrongSign, zipOf } from '../programs/class.js';
import { download, expect, phone, test } from './support.js';

const slow = { timeout: 60_000 };

function handIn(page, files) {
  const zip = { name: 'hw.zip', mimeType: 'application/zip', buffer: Buffer.from(zipOf(files)) };
  return page.locator('.marking input').first().setInputFiles(zip);
}

test('the zip opens offline on the homework, which offers no solution', async ({ app, page }) => {
  await app.open();
  await app.pick('Teach', 'Set as homework');
  await page.getByLabel('A note for your students').fill('Due <b>Friday</b> & no later');
  await app.expectAccessible(page.getByRole('dialog'));
  const link = new URL(await page.locator('#homework-link').inputValue());
  const files = unzipSync((await download(app, 'Download the zip')).bytes);
  expect(Object.keys(files)).toEqual(['index.html', 'predict-the-winner.python.js']);
  const folder = test.info().outputPath('unpacked');
  mkdirSync(folder);
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${folder}/${name}`, bytes);

  for (const address of [link.href, pathToFileURL(`${folder}/index.html`).href]) {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(page.locator('.teachers-note')).toShow('Due <b>Friday</b> & no later');
  }
  await expect(page.locator('.tabs button')).toShowOnly(['Play', 'Code']);
  await expect(page.locator('.sheet-of-code option')).toHaveText(['Python', 'JavaScript']);
  await app.set({ source: tooEarly.python });
  await app.button('Run').click();
  await expect(page.locator('.hint')).toShow('Do your loops reach those first?', slow);
  await expect(page.locator('.hint button')).toHaveCount(0);
  expect(String((await download(app, 'Save the file to hand in')).bytes)).toBe(tooEarly.python);

  await app.tab('Play').click();
  await page.reload();
  await app.tab('Code').click();
  await expect(page.locator('.teachers-note')).toShow('Friday');
  expect(await app.get('source')).toBe(tooEarly.python);
});

test('a class is grouped by mistake, and gives grades and feedback', async ({ app, page }) => {
  await app.open();
  await app.pick('Teach', 'Mark a class');
  await app.expectAccessible();
  await handIn(page, {
    'ana.js': js(),
    'ben.js': tooEarly.js.replaceAll('dp', 'bens_dp'),
    'cara.py': tooEarly.python,
    'dev.js': wrongSign.js,
    '<i>eve.pdf': '%PDF',
  });
  await expect(page.locator('.marking h2')).toShowOnly('1 of 5 is right', slow);
  await expect(page.locator('.mistake')).toShow([
    'Right',
    'Reads a cell before it is filled',
    'Has the wrong sign on the next cell',
    'Needs a look',
  ]);
  await expect(page.locator('.details th[scope=row]')).toShowOnly(['ben', 'cara']);
  await expect(page.locator('.excerpt .faulty')).toShow('Math.max');
  await app.expectAccessible();

  await app.button('Show the class, without names').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('.tracings figure')).toHaveCount(2, slow);
  await expect(dialog.locator('.cm-content')).not.toContainText(/Okafor|ben/);
  await expect(dialog.locator('.cm-content')).toContainText('name1[i][i]');
  await app.button('Close').click();

  const isGuarded = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await isGuarded()).toBe(true);
  const grades = rowsIn(String((await download(app, 'Download grades')).bytes));
  expect(grades.map(({ student, verdict }) => `${student} ${verdict}`)).toEqual([
    '<i>eve unsure',
    'ana right',
    'ben wrong',
    'cara wrong',
    'dev wrong',
  ]);
  expect(await isGuarded()).toBe(false);
  const pages = unzipSync((await download(app, 'Feedback for each student')).bytes);
  expect(Object.keys(pages)).toHaveLength(5);
  expect(strFromU8(pages['dev-feedback.html'])).toContain('For whom does the next cell count?');

  await page.setViewportSize(phone);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
});

test('stopping keeps what is done, and fails nobody', async ({ app, page }) => {
  await app.open('marking');
  await handIn(page, { 'a.js': js(), 'b.py': python() });
  await expect(page.locator('.marking h2')).toShowOnly('1 of 2 are marked', slow);
  await app.button('Stop').click();
  const grades = rowsIn(String((await download(app, 'Download grades')).bytes));
  expect(grades.map((row) => [row.verdict, row['needs a look']])).toEqual([
    ['right', ''],
    ['unsure', 'This has not been marked yet.'],
  ]);
  await app.button('Mark the rest').click();
  await expect(page.locator('.marking h2')).toShowOnly('2 of 2 are right', slow);
});

test('a dropped folder is read to its depth, and an empty one keeps its row', async ({
  app,
  page,
}) => {
  const folder = test.info().outputPath('class');
  for (const inner of ['ana/src', 'ben']) mkdirSync(`${folder}/${inner}`, { recursive: true });
  writeFileSync(`${folder}/ana/src/hw.js`, js());
  await app.open('marking');
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
  await expect(page.locator('.marking h2')).toShowOnly('1 of 2 is right', slow);
  await expect(page.locator('.details')).toShow(/ben.*There is no program here/s);
});

test('a game of one’s own is set and marked too', async ({ app, page, browser }) => {
  const rules = `const goal = 'last-move', example = { n: 5 }, start = (n) => n;
    const moves = (n) => [1, 2].filter((k) => k <= n).map((k) => ['Take ' + k, n - k]);`;
  await app.open(`game=own&rules=1.${deflateRawSync(rules).toString('base64url')}`);
  await app.button('Run the rules').click();
  await expect.poll(() => app.get('result')).toBeTruthy();
  await app.pick('Teach', 'Set as homework');
  const student = await browser.newPage();
  await student.goto(await page.locator('#homework-link').inputValue());
  await student.getByRole('button', { name: 'Run the rules' }).click();
  await expect(student.locator('.statement')).toShow('5 → True', slow);
  await expect(student.locator('.tabs button')).toShowOnly(['Play', 'Code']);
  await student.close();

  await app.button('Close').click();
  await app.pick('Teach', 'Mark a class');
  await handIn(page, {
    'a.js': 'function solve(n) { return n % 3 !== 0; }',
    'b.cpp': 'bool solve(int n) { return n % 2 != 0; }',
  });
  await expect(page.locator('.marking h2')).toShowOnly('1 of 2 is right', slow);
  await expect(page.locator('.mistake').last()).toShow('It fails on n = 2.');
  await app.button('Show the class, without names').click();
  await expect(page.getByRole('dialog').locator('.verdict-name')).toShow('Wrong', slow);
});

test('thirty sheets differ in a game that draws fewer inputs', async ({ app, page }) => {
  for (const game of ['nim', 'nim&take=1,3,4', 'can-i-win', 'divisor-game']) {
    await app.visit(`worksheets=1&game=${game}`);
    await expect(page.locator('.order [role=status]')).toShow('30 different');
    expect(new Set(await page.locator('.handout p b').allTextContents()).size).toBe(30);
    const boxes = await page
      .locator('.handout:last-child .cell')
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().width));
    expect(boxes.length).toBeGreaterThan(5);
    expect(Math.min(...boxes)).toBeGreaterThan(28);
  }
});
