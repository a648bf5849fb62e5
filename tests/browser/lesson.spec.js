import { expect, pageUrl, phone, test } from './support.js';

const order =
  'play two difference fill game code greedy everything repeats array ties practise judges summary parity linear';

async function goToPart(page, title) {
  await page.locator('summary', { hasText: 'Contents' }).click();
  await page.getByRole('navigation').getByRole('link', { name: title }).click();
}

test('a bare address opens on a game, whose moves are then traced on the table', async ({
  app,
  page,
}) => {
  await page.goto(pageUrl);
  const [first, traced] = [page.locator('#part-play'), page.locator('#part-game')];
  await expect(first.locator('.headline')).toShowOnly('You go first. Take an end.');
  await expect(app.tab('Learn')).toHaveAttribute('aria-current', 'true');
  await expect(page.getByRole('link', { name: 'How does the computer know?' })).toBeInViewport();
  await expect(traced).toContainText('This game began with the 3');

  // The right start, and then the smaller coin where it matters.
  for (const name of ['Take 1 (right end)', /^Take \d \(right end/, /^Take \d \(left end/])
    await first.getByRole('button', { name }).click();
  await expect(first.locator('.headline')).toShow('The computer wins');
  const taken = await first.locator('.first .chip').allTextContents();
  await page.getByRole('link', { name: 'How does the computer know?' }).click();
  await expect(page.locator('#part-two .coin').first()).toBeInViewport();
  await expect(traced).toShow('the game that you played');
  await expect(traced.locator('.marks .first b')).toShowOnly(taken);
  await expect(traced.locator('.lost')).toHaveCount(1);
});

test('a row of one’s own is solved in Watch, and a bad one stays with its reason', async ({
  app,
  page,
}) => {
  await page.goto(pageUrl);
  const field = page.getByLabel('Have a row of your own?');
  await field.fill('4, <i>, 2');
  await field.press('Enter');
  await expect(page.locator('.own-row')).toShow('“<i>” is not a number');
  await expect(field).toHaveValue('4, <i>, 2');
  await field.fill('nums = [4, 9, 2]');
  await app.button('Watch it solved').click();
  await expect(app.button('Pause')).toBeVisible();
  expect(await app.get('nums')).toEqual([4, 9, 2]);
});

test('every part asks before it answers, beside a bare illustration that works', async ({
  app,
  page,
}) => {
  await app.open('lesson');
  await app.readLesson();
  const parts = page.locator('section:has(predict-the-winner)');
  await expect(parts.locator('.stage')).toHaveCount(16);
  await expect(page.locator('.refusal p, .obstacle, .answer:visible')).toHaveCount(0);
  await expect(parts.locator('select, .menu, .position, .progress, .tally')).toHaveCount(0);
  await expect(parts.locator('.rules:visible')).toShowOnly([/^Take turns/]);
  await expect(page.getByRole('navigation', { name: 'Contents' })).toBeHidden();

  const difference = page.locator('#part-difference');
  for (const working of [
    ['?', '?'],
    ['6 − 1 = +5', '4 − 7 = −3'],
    ['?', '?'],
  ]) {
    await expect(difference.locator('.working')).toShowOnly(working);
    await difference.getByText('Show the answer').click();
  }
  const ties = page.locator('#part-ties');
  await ties.getByText('Show the answer').press('Enter');
  await expect(ties.getByText('a tie counts as a win.')).toBeInViewport();
  await expect(ties.locator('.headline')).toShow('A tie at 9 each');
  await expect(page.locator('#part-judges li', { hasText: 'CSES 1097' })).toShow(
    'total that Player 1 collects',
  );
});

test('on a phone every illustration is whole, and none takes the swipe that scrolls the text', async ({
  app,
  page,
}) => {
  await page.setViewportSize(phone);
  await app.open('lesson');
  await app.readLesson();
  for (const summary of await page.getByText('Show the answer').all())
    await summary.dispatchEvent('click');
  const scrolling = () =>
    page.locator('.lesson :is(.stage, .side, .scroller, .coins)').evaluateAll((all) =>
      all
        .filter((it) => getComputedStyle(it).overflowY !== 'visible')
        .filter(
          (it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1,
        )
        .map((it) => `${it.getRootNode().host.parentElement.id} ${it.className}`),
    );
  await expect(page.locator('.lesson .scroller')).not.toHaveCount(0);
  await expect.poll(scrolling).toEqual([]);
});

test('a part has its own link, and the address follows the reader', async ({ app, page }) => {
  await app.open('lesson=array');
  await expect(page.getByRole('heading', { name: 'How much of the table' })).toBeInViewport();
  await page.locator('#part-greedy').evaluate((part) => part.scrollIntoView());
  await expect(page).toHaveURL(/#lesson=greedy/);
  await app.button('Share').click();
  await expect(page.locator('#link')).toHaveValue(/index\.html#lesson=greedy$/);
});

test('the row and the step survive the lesson and the worksheets', async ({ app, page }) => {
  await app.open('nums=3,2,10,4&step=6');
  await app.tab('Learn').click();
  await goToPart(page, 'Is there an even faster way?');
  await expect(page.locator('#part-linear')).toBeFocused();
  await app.tab('Watch').click();
  await expect(page).toHaveURL(/#nums=3,2,10,4&step=6$/);
  await app.pick('Teach', 'Worksheets');
  const seed = await page.getByLabel('Seed').inputValue();
  await app.tab('Watch').click();
  await app.pick('Teach', 'Worksheets');
  await page.reload();
  await expect(page.getByLabel('Seed')).toHaveValue(seed);
  await app.tab('Watch').click();
  await expect(app.field).toHaveValue('3, 2, 10, 4');
});

test('a clicker alone walks through every slide, and sees each answer last', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await app.open('present&lesson');
  const states = [];
  while (states.length < 200 && states.at(-1) !== 'linear!') {
    const state = await page.evaluate(async () => {
      const slide = document.querySelector('section.current');
      await slide.querySelector('predict-the-winner')?.ready;
      return slide.id.replace('part-', '') + (slide.querySelector('[open]') ? '!' : '');
    });
    states.push(state);
    await page.keyboard.press('PageDown');
    // Where the class plays a round, the computer takes a moment over its reply.
    await page.clock.fastForward(1000);
  }
  const withAnswer = (name) => [name, `${name}!`];
  expect([...new Set(states)]).toEqual(order.split(' ').flatMap(withAnswer));
  // The empty table, and then each of its cells.
  expect(states.filter((state) => state === 'fill')).toHaveLength(1 + 21);

  await page.keyboard.press('PageUp');
  await expect(page.locator('.current .answer')).toBeHidden();
  await app.visit('present&lesson=summary');
  await page.keyboard.press('PageUp');
  await expect(page.locator('.current .answer')).toBeHidden();
  await page.keyboard.press('PageUp');
  await expect(page.locator('.current')).toHaveId('part-judges');
});

test('slides can keep to a plan', async ({ app, page }) => {
  await app.open('present&lesson=two');
  await page.getByLabel('Plan', { exact: true }).selectOption('45 minutes');
  await page.getByLabel('Slide 2 of 9').selectOption('5. Which move decided the game?');
  // The answer, and the next slide.
  for (let click = 0; click < 2; click++) await page.keyboard.press('PageDown');
  await expect(page.getByLabel('Slide 6 of 9')).toHaveValue('sheets');
  await app.button('Exit').click();
  await expect(page).not.toHaveURL(/plan/);
  await app.pick('Teach', 'Teach for 20 minutes');
  await expect(page.getByLabel('Slide 1 of 5')).toHaveValue('play');
});

test('Back returns from a part, a tab and a comparison', async ({ app, page }) => {
  await app.open('nums=3,2,10,4&step=end');
  await page.getByText('Greedy play gives another winner').click();
  await app.tab('Learn').click();
  await goToPart(page, 'How much of the table must we keep?');
  for (const selector of ['#part-play', 'main > * > * .mode-compare', '.verdict']) {
    await page.goBack();
    await expect(page.locator(selector).first()).toBeInViewport();
  }
  await expect(app.field).toHaveValue('3, 2, 10, 4');
});
