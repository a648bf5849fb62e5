import { pathToFileURL } from 'node:url';
import { strictPolicy } from '../browser/support.js';
import { Embedded, expect, recipe, script, test } from './support.js';

test.describe('plain HTML', () => {
  test.beforeEach(({ site }) => {
    site.copy(script, 'predict-the-winner.js');
    site.write('index.html', recipe('Plain HTML').html);
  });

  test('steps from a disk', async ({ site, page, embedded }) => {
    await page.goto(pathToFileURL(site.path('index.html')).href);
    await embedded.expectToStep();
  });

  test('finds its language file on a disk, or takes it inlined before itself', async ({
    site,
    page,
    embedded,
  }) => {
    site.copy('dist/predict-the-winner.es.js', 'predict-the-winner.es.js');
    await page.goto(pathToFileURL(site.path('index.html')).href);
    await page.evaluate(() => (document.documentElement.lang = 'es'));
    await expect(embedded.headline).toShow('¿Quién');

    await page.goto('about:blank');
    await page.setContent('<predict-the-winner lang="es"></predict-the-winner>');
    for (const name of ['predict-the-winner.es.js', 'predict-the-winner.js'])
      await page.addScriptTag({ path: site.path(name) });
    await expect(embedded.headline).toShow('¿Quién');
  });

  test('steps under the strict policy', async ({ site, page, embedded }) => {
    await page.goto(await site.serve('.', { 'content-security-policy': strictPolicy }));
    await embedded.expectToStep();
  });
});

test('a sandboxed iframe steps, and takes its row from the address', async ({ site, page }) => {
  const { html } = recipe('iframe');
  site.copy('dist/index.html', 'predict-the-winner.html');
  site.write('lesson.html', html);
  // The recipe's row is also the default one.
  site.write('other.html', html.replace('1,5,233,7', '4,7,2,9'));
  const address = await site.serve();
  const framed = new Embedded(page.frameLocator('iframe'));

  await page.goto(`${address}lesson.html`);
  await framed.expectToStep([1, 5, 233, 7]);
  await page.goto(`${address}other.html`);
  await framed.expectToStep();
});

test('an iframe tells its parent its height and its events', async ({ site, page }) => {
  const { html, js } = recipe('iframe');
  const noting = 'heard = []; addEventListener("message", ({ data }) => heard.push(data));';
  site.copy('dist/index.html', 'predict-the-winner.html');
  site.write('lesson.html', `${html}<script>${noting}${js}</script>`);
  await page.goto(`${await site.serve()}lesson.html`);
  const frame = page.frameLocator('iframe');
  await new Embedded(frame).next.click();
  await expect
    .poll(() => page.evaluate('heard'))
    .toContainEqual({ type: 'ptw-step', detail: { step: 1 } });

  const height = async () => (await page.locator('iframe').boundingBox()).height;
  const whole = await height();
  expect(whole).toBeLessThan(640);
  await frame.locator('predict-the-winner').evaluate((it) => (it.panels = 'row controls'));
  await expect.poll(height).toBeLessThan(whole / 2);
  await expect(new Embedded(frame).next).toBeInViewport();
});
