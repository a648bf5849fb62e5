// Files of slides, and a class that is led by a clicker alone.
import JSZip from 'jszip';
import { extractText } from 'unpdf';
import { gameIds } from '../../web/tools/games.js';
import { download, expect, test } from './support.js';

/** For each slide: its texts, its notes, and how many pictures it has. */
async function slidesIn(page, bytes) {
  const zip = await JSZip.loadAsync(bytes);
  const count = zip.file(/slides\/slide\d+\.xml$/).length;
  const parts = await Promise.all(
    Array.from({ length: count }, (_, at) =>
      Promise.all(
        [`slides/slide${at + 1}`, `notesSlides/notesSlide${at + 1}`].map((name) =>
          zip.file(`ppt/${name}.xml`).async('text'),
        ),
      ),
    ),
  );
  return page.evaluate((parts) => {
    const all = (xml, tag) => [
      ...new DOMParser().parseFromString(xml, 'text/xml').getElementsByTagName(tag),
    ];
    const texts = (xml) => all(xml, 'a:t').map((it) => it.textContent);
    return parts.map(([slide, notes]) => ({
      texts: texts(slide),
      notes: texts(notes)[0],
      pictures: all(slide, 'p:pic').length,
    }));
  }, parts);
}

/** What the browser would save, once a button has opened its print dialog. */
async function printed(app, name) {
  await app.button(name).click();
  await expect(app.page.getByRole('dialog')).toShow(/PDF[”»]/, { timeout: 60_000 });
  const paper = await app.page.context().newPage();
  await paper.setContent(await app.page.locator('#printed-slides').getAttribute('srcdoc'));
  return paper.pdf({ preferCSSPageSize: true });
}

test('the lesson prints as text and vectors, a slide to a page', async ({ app, page }) => {
  await app.open('lesson&game=can-i-win');
  await app.button('Share').click();
  const slides = await slidesIn(page, (await download(app, 'The lesson as slides: PPTX')).bytes);
  const bytes = await printed(app, 'The lesson as slides: PDF');
  expect(bytes.includes('/Subtype /Image')).toBe(false);
  const { text } = await extractText(new Uint8Array(bytes));
  expect(text).toHaveLength(slides.length);
  expect(text[0]).toContain(slides[0].texts[1].slice(0, 30));
  expect(text.at(-1)).toContain(slides.at(-1).texts.at(-1).trim());
});

test('a stretch of steps becomes slides, with its sentences as text', async ({ app, page }) => {
  await app.open('nums=1,5,2&players=<b>%26,Bob');
  await app.button('Share').click();
  await page.getByLabel('from', { exact: true }).fill('5');
  await page.getByLabel('to', { exact: true }).fill('7');
  const slides = await slidesIn(page, (await download(app, 'Slides: PPTX')).bytes);
  const sentences = [
    'On [5 2], whoever moves ends 3 ahead.',
    '<b>& ends 2 behind, and so loses.',
    'Turn 1: <b>& takes 2 (right end).',
  ];
  expect(slides.map(({ texts, pictures }) => [texts, pictures])).toEqual(
    sentences.map((it) => [[it], 1]),
  );
  expect(slides[0].notes).toContain('their lead counts against you');

  const { text } = await extractText(new Uint8Array(await printed(app, 'Slides: PDF')));
  expect(text.map((words) => words.split('\n')[0])).toEqual(sentences);
});

for (const game of gameIds()) {
  test(`the lesson on ${game} becomes slides`, async ({ app, page }) => {
    await app.open(`lesson&game=${game}`);
    const written = await page
      .locator('.lesson :is(.question > :first-child, .answer)')
      .allTextContents();
    await app.button('Share').click();
    const slides = await slidesIn(page, (await download(app, 'The lesson as slides: PPTX')).bytes);
    const texts = slides.flatMap(({ texts }) => texts);
    expect(texts.filter((text) => written.includes(text))).toEqual(written);
    const asked = slides.filter((slide) => written.includes(slide.texts[0]));
    expect(asked.map(({ pictures }) => pictures)).toEqual(written.map(() => 1));
    expect(texts.join('\n')).toMatch(/^def \w+\(/m);
  });
}

test('Copy image puts the step on the clipboard, or says why not', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('nums=1,5,2&step=5');
  await app.button('Share').click();
  await app.button('Copy image').click();
  await expect(page.getByRole('dialog')).toShow('The image is copied.');
  const width = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item.getType('image/png'))).width;
  });
  expect(width).toBeGreaterThan(1000);

  await app.open(`nums=${Array(65).fill(1)}`);
  await app.button('Share').click();
  await app.button('Copy image').click();
  await expect(page.getByRole('dialog')).toShow('up to 64 numbers');
});

const plans = {
  20: 'play two difference fill summary',
  45: 'play two difference fill game sheets code summary judges',
};

for (const [minutes, plan] of Object.entries(plans)) {
  test(`PageDown and PageUp alone carry the plan of ${minutes} minutes to its end`, async ({
    app,
    page,
  }) => {
    await app.open(`plan=${minutes}`);
    const [slide, press] = [page.locator('.current'), (key) => page.keyboard.press(key)];
    const chips = slide.locator('.player.first .chip');

    // The class takes the 1 at the right end, which wins, and then whatever it is first offered.
    await press('PageDown');
    await expect(slide.locator('details')).not.toHaveAttribute('open');
    await expect(slide.locator('.aimed')).toHaveAccessibleName('Take 3 (left end)');
    await press('PageUp');
    await press('PageDown');
    await expect(chips).toShowOnly(['1']);
    await press('PageUp');
    await expect(chips).toHaveCount(0);
    for (let turn = 1; turn <= 3; turn++) {
      for (const key of turn === 1 ? ['PageDown', 'PageUp', 'PageDown'] : ['PageDown', 'PageDown'])
        await press(key);
      await expect(slide.locator('.player.second .chip')).toHaveCount(turn);
    }

    const seen = ['play'];
    for (let click = 0; click < 60; click++) {
      await press('PageDown');
      const name = (await slide.getAttribute('id')).replace('part-', '');
      if (name === seen.at(-1)) continue;
      seen.push(name);
      if (name !== 'two') continue;
      await expect(page).toHaveURL(/lesson=two/);
      await page.reload();
      await expect(slide.locator('.option').first()).toBeVisible();
    }
    expect(seen.join(' ')).toBe(plan);
    await expect(slide.locator('.answer')).toBeVisible();
    await press('PageUp');
    await press('PageUp');
    await expect(slide).toHaveId(`part-${seen.at(-2)}`);
  });
}

test('a clicker plays a relative too, in Play', async ({ app, page }) => {
  await app.open('present&mode=challenge&game=nim');
  for (const key of ['PageDown', 'PageUp', 'PageDown']) await page.keyboard.press(key);
  await expect(page.locator('.player.first .chip')).toShowOnly(['2']);
});
