// Drafts in the page. tests/state/drafts.test.js goes through what their history keeps.
import { download, expect, pageUrl, test } from './support.js';

const editorOf = (page) => page.getByRole('textbox', { name: /^Your program/ });

async function type(page, text) {
  await editorOf(page).press('Control+End');
  await page.keyboard.insertText(text);
}

test('two tabs follow each other', async ({ app, page, context }) => {
  await app.open('mode=code&code=js');
  await editorOf(page).fill('// first');
  await expect(page.locator('.saving')).toShowOnly('Saved');
  const other = await context.newPage();
  await other.goto(page.url());
  await type(other, ' second');
  await expect(editorOf(page)).toShowOnly('// first second');
  await type(page, '!');
  await expect(editorOf(other)).toShowOnly('// first second!');
});

test('the history brings a program back after two listings', async ({ app, page }) => {
  await app.open('mode=code&code=js');
  await editorOf(page).fill('// <b>my program</b>');
  for (const method of ['Memo', 'Table']) {
    await app.tab('Watch').click();
    await app.button(method).click();
    await app.button('Run Code').click();
    await type(page, 'x');
  }
  await page.reload();
  await app.menu('History').click();
  await app.expectAccessible(page.locator('.history'));
  await page.getByRole('button', { name: '<b>my program</b>' }).click();
  await expect(editorOf(page)).toShowOnly('// <b>my program</b>');
});

test('a program that is pasted over is kept, however like it the new one is', async ({
  app,
  page,
}) => {
  const program = (line) =>
    `function predictTheWinner(nums) {\n  ${line}\n  return lead(0, n - 1) >= 0;\n}`;
  await app.open('mode=code&code=js');
  for (const line of ['// mine', '// theirs']) {
    await editorOf(page).press('Control+A');
    await page.keyboard.insertText(program(line));
    await expect(editorOf(page)).toShow(line);
  }
  await app.menu('History').click();
  await expect(page.locator('.versions button')).toShow('// mine');
});

test('where it cannot save it says so, and a download and a file of all work still have the code', async ({
  app,
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await app.open('mode=code&code=python');
  await editorOf(page).fill('# año');
  await expect(page.locator('.saving')).toShow('cannot save');
  expect(String((await download(app, 'Download')).bytes)).toBe('# año');
  await app.menu('History').click();
  const { bytes } = await download(app, /^Save all my work/);

  const elsewhere = await browser.newPage();
  await elsewhere.goto(`${pageUrl}#mode=code`);
  await elsewhere.getByTitle('History').click();
  for (const [buffer, said] of [
    [Buffer.from('1, 5, 2'), 'no saved work'],
    [bytes, 'Your work is loaded.'],
  ]) {
    const chooser = elsewhere.waitForEvent('filechooser');
    await elsewhere.getByRole('button', { name: 'Load my work' }).click();
    await (await chooser).setFiles({ name: 'work.json', mimeType: 'text/plain', buffer });
    await expect(elsewhere.locator('.history [role=status]')).toShow(said);
  }
  await elsewhere.reload();
  await expect(editorOf(elsewhere)).toShowOnly('# año');
  await elsewhere.close();
});
