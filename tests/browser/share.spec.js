import { solver } from '../solver/support.js';
import { download, expect, pageUrl, script, test } from './support.js';

async function openShare(app, fragment) {
  await app.open(fragment);
  await app.share();
}

/** The texts of an open SVG file that can be seen. */
const seenValues = (page) =>
  page.locator('.cell .value').evaluateAll((all) =>
    all
      .filter((it) => it.textContent && it.checkVisibility({ opacityProperty: true }))
      .map((it) => it.textContent)
      .sort(),
  );

test('each snippet points at the real page, and shows the same view', async ({ app, page }) => {
  await page.route('https://course.test/**', (route) => {
    const { pathname, searchParams } = new URL(route.request().url());
    if (pathname === '/dp/') return route.fulfill({ path: new URL(pageUrl).pathname });
    if (pathname === '/dp/predict-the-winner.js')
      return route.fulfill({ body: script, contentType: 'text/javascript' });
    return route.fulfill({ body: searchParams.get('html') ?? '', contentType: 'text/html' });
  });
  await page.goto('https://course.test/dp/?nums=1,5,2&step=5&layout=pyramid');
  await app.button('Share').click();
  await expect(page.locator('.preview .headline')).toShow('On [5 2],');
  await expect(page.locator('.notice')).toHaveCount(0);
  await app.expectAccessible();
  const link = await app.snippet('Link');
  const [iframe, element] = [await app.snippet('Iframe'), await app.snippet('Element')];
  expect(link).toBe('https://course.test/dp/#nums=1,5,2&step=5&layout=pyramid');

  await page.goto(`https://course.test/post?html=${encodeURIComponent(iframe)}`);
  await expect(page.getByTitle('Predict the Winner').contentFrame().locator('.headline')).toShow(
    'On [5 2],',
  );
  await page.goto(`https://course.test/post?html=${encodeURIComponent(element)}`);
  await expect(app.headline).toShow('On [5 2],');
});

test('from a disk it says what to upload; an offline copy opens in its state, and so does its copy', async ({
  app,
  page,
}) => {
  await openShare(app, 'nums=1,5,2&step=5&method=memo');
  await expect(page.locator('.notice')).toShow('upload the files of the dist folder');
  const first = await download(app, 'Offline page: HTML');
  await page.goto(first.url);
  await expect(app.headline).toShow('On [5 2],');
  await app.button('Result').click();
  await app.button('Share').click();
  const second = await download(app, 'Offline page: HTML');
  await page.goto('about:blank');
  await page.goto(second.url);
  await expect(app.headline).toShowOnly('Player 2 wins, 5 to 3.');
  expect(await app.get('method')).toBe('memo');
  expect(Math.abs(second.bytes.length - first.bytes.length)).toBeLessThan(10);
});

test('the SVG of a step, and the animated one at each step, show the table as it is then', async ({
  app,
  page,
}) => {
  await openShare(app, 'nums=1,2,3&step=4');
  const still = await download(app, 'This step: SVG');
  const run = await download(app, 'Animation: SVG');
  await page.goto(still.url);
  expect(await seenValues(page)).toEqual(['+1', '+1', '+2', '+3', 'answer']);

  expect(run.bytes.toString()).not.toContain('<script');
  await page.goto(run.url);
  const filled = ['+1', '+2', '+3', '+1', '+1', '+2'];
  // It hurries over the diagonal, and lingers on the first choice.
  const starts = [0, 2400, 2850, 3300, 3750, 9750, 12_150, 14_550, 16_950, 19_350];
  for (let step = 0; step <= 9; step++) {
    await page.evaluate((time) => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = time;
      }
    }, starts[step] + 200);
    expect(await seenValues(page)).toEqual(
      [...filled.slice(0, step), ...(step < 6 ? ['answer'] : [])].sort(),
    );
  }
});

test('the PNG and the last frame of the GIF decode to the same picture', async ({ app, page }) => {
  await openShare(app, 'nums=1,2&step=end');
  const files = [await download(app, 'This step: PNG'), await download(app, 'Animation: GIF')];
  const seen = await page.evaluate(
    async (encoded) => {
      const decode = async (text, type) => {
        const decoder = new ImageDecoder({
          data: Uint8Array.from(atob(text), (c) => c.charCodeAt(0)),
          type,
        });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const { frameCount } = decoder.tracks.selectedTrack;
        const { image } = await decoder.decode({ frameIndex: frameCount - 1 });
        const context = new OffscreenCanvas(600, 220).getContext('2d');
        context.drawImage(image, 0, 0, 600, (600 * image.displayHeight) / image.displayWidth);
        const ink = context
          .getImageData(0, 0, 600, 220)
          .data.reduce((sum, value) => sum + 255 - value, 0);
        return { frameCount, ink };
      };
      return [await decode(encoded[0], 'image/png'), await decode(encoded[1], 'image/gif')];
    },
    files.map(({ bytes }) => bytes.toString('base64')),
  );
  expect(seen.map(({ frameCount }) => frameCount)).toEqual([1, 6]);
  expect(seen[0].ink).toBeGreaterThan(1e6);
  expect(seen[1].ink / seen[0].ink).toBeCloseTo(1, 1);
});

test('a GIF shows its progress and can be cancelled; a long row is refused', async ({
  app,
  page,
}) => {
  await openShare(app, `nums=${Array(14).fill(1)}`);
  await app.button('Animation: GIF').click();
  await expect
    .poll(() => page.getByRole('progressbar').evaluate((it) => it.value))
    .toBeGreaterThan(0);
  await app.button('Cancel').click();
  await expect(page.locator('.progress')).toShow('Cancelled.');

  await openShare(app, `nums=${Array(65).fill(1)}`);
  await app.button('This step: SVG').click();
  await expect(page.locator('.progress')).toShow('up to 64 numbers');
});

test('the table and the steps export as text', async ({ app }) => {
  await openShare(app, 'nums=1,5,2');
  const text = async (name) => (await download(app, name)).bytes.toString();
  expect(await text('Table: CSV')).toMatch(/^\ufeffi\/j,0,1,2\n0,1,4,-2\n1,,5,3\n2,,,2\n\n".*"\n$/);
  for (const format of ['CSV', 'Markdown', 'LaTeX']) {
    const exported = await text(`Table: ${format}`);
    expect(exported).toMatch(/nums = \\?\[1, 5, 2\\?\]\. .* how far ahead/);
    expect(solver.checkTable([1, 5, 2], exported).correct).toBe(true);
  }
  expect(await text('Table: Markdown')).toContain('| --: |\n| 0 | 1 | 4 | -2 |\n| 1 |  | 5 | 3 |');
  expect(await text('Table: LaTeX')).toMatch(
    /\\begin\{tabular\}\{r\|rrr\}[^]*\$0\$ & \$1\$ & \$4\$ & \$-2\$ \\\\/,
  );
  expect(await text('All steps: Markdown')).toContain('\n9. Player 2 wins, 5 to 3.\n');
  const { steps, moves, result } = JSON.parse(await text('All steps: JSON'));
  expect([
    steps.map(({ value }) => value),
    moves.map(({ value }) => value),
    result.firstWins,
  ]).toEqual([[1, 5, 2, 4, 3, -2], [2, 5, 1], false]);
});

test('a wide table is cut into LaTeX tables that fit a page, and keeps every cell', async ({
  app,
}) => {
  await app.open(`nums=${Array.from({ length: 20 }, (_, index) => 1001 + 7 * index)}`);
  await app.share();
  const latex = (await download(app, 'Table: LaTeX')).bytes.toString();
  const widths = [...latex.matchAll(/tabular\}\{r\|(r+)\}/g)].map(([, columns]) => columns.length);
  expect(widths).toEqual([8, 8, 4]);
  expect(latex.match(/& \$-?\d+\$/g)).toHaveLength(20 + 210);
});

test('an open listing is part of a figure, and Chinese LaTeX names its engine', async ({
  app,
  page,
}) => {
  await app.open('nums=1,5,2&step=5&code=python');
  await app.button('Share').click();
  const figure = String((await download(app, 'This step: SVG')).bytes);
  expect(figure).toMatch(/class="running".*dp\[i\]\[j\] = max\(left, right\)/);

  await app.open('nums=1,5,2&lang=zh-Hans');
  await app.button('分享').click();
  await page.getByRole('dialog').locator('summary').click();
  expect(String((await download(app, '表格: LaTeX')).bytes)).toMatch(
    /^%.*XeLaTeX.*\\usepackage\{ctex\}/,
  );
});
