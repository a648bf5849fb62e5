import { expect, pythonProgram, recipe, script, test } from './support.js';

const several = `# Coins in a row

<div>
  <predict-the-winner nums="3, 2, 10, 4" mode="compare"></predict-the-winner>
  <predict-the-winner nums="3, 2, 10, 4" to="filled" ask></predict-the-winner>
  <predict-the-winner nums="3, 2, 10, 4" from="filled"></predict-the-winner>
</div>

Now you:

<div>
  <predict-the-winner nums="8, 15, 3, 7" mode="practice"></predict-the-winner>
</div>
`;

test('MkDocs Material steps, also after instant navigation', async ({ site, page, embedded }) => {
  const { yaml, markdown } = recipe('MkDocs Material');
  const address = await site.serve('site');
  site.write('mkdocs.yml', `site_name: Course\nsite_url: ${address}\n${yaml}`);
  site.write('docs/index.md', '# Welcome\n');
  site.write('docs/game.md', markdown);
  site.write('docs/several.md', several);
  const driven = recipe('Text that drives the element').html;
  site.write('docs/story.md', `# Story\n\n${driven}`);
  site.copy(script, 'docs/predict-the-winner.js');
  await site.run(pythonProgram('mkdocs'), ['build', '--strict']);

  // Navigation is instant only once the theme has the site's map.
  const sitemap = page.waitForResponse('**/sitemap.xml');
  await page.goto(`${address}game/`);
  await (await sitemap).finished();
  await embedded.expectToStep();

  await page.evaluate(() => (window.neverReloaded = true));
  const link = (name) => page.locator('.md-nav--primary').getByRole('link', { name, exact: true });
  await link('Welcome').click();
  await expect(embedded.element).toHaveCount(0);
  await link('The game').click();
  await embedded.expectToStep();
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);

  // A comma is the theme's key for the previous page.
  await embedded.expectToTake('4, 7, 2', [4, 7, 2]);
  await expect(page).toHaveURL(`${address}game/`);

  await link('Coins in a row').click();
  await expect(embedded.element.locator('.stage')).toHaveCount(4);
  await embedded.next.nth(1).click();
  await embedded.element.last().getByRole('button', { name: 'Player 1' }).click();
  await expect(embedded.headline.last()).toShow('Pick the two cells');
  expect(await embedded.element.evaluateAll((all) => all.map(({ step }) => step))).toEqual([
    0, 1, 10, 0,
  ]);

  await link('Story').click();
  await page
    .locator('[data-ptw-step]')
    .last()
    .evaluate((it) => it.scrollIntoView({ block: 'center' }));
  await embedded.expectStep(8);
  await page.locator('[data-ptw-cell]').hover();
  await expect(page.locator('.cell[data-pointed]')).toHaveAttribute('data-mark', 'cell:0,1');
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
});
