import { expect, test } from './support.js';

const scores = (page) => page.locator('.score');

test('a result that greedy play misses links to the comparison, and back', async ({
  app,
  page,
}) => {
  const link = page.getByRole('button', { name: /Greedy play gives another winner/ });
  await app.open('nums=1,2,3,4&step=end');
  await expect(link).toHaveCount(0);
  await app.open('step=end');
  await link.click();
  await expect(page).toHaveURL(/mode=compare/);
  await expect(app.button('Compare strategies')).toHaveAttribute('aria-current', 'true');
  await app.button('Back to Watch').click();
  await expect(app.headline).toShowOnly('Player 1 wins, 234 to 12.');
});

test('two ends of equal value are told apart where the games part', async ({ app }) => {
  await app.open('mode=compare&nums=5,9,1,5&step=1');
  await expect(app.headline.first()).toShow(/left end.* here, and .*right end/);
});

test('both games go in step, and their parting is explained', async ({ app, page }) => {
  await app.open('mode=compare&nums=300,1,5,233,7&speed=0.01');
  const answers = await app.record('ptw-answer');
  expect(await app.get('stepCount')).toBe(5);
  await app.button('Player 1').click();
  await expect(app.side).toShow('in both games Player 1 takes the 300');
  await app.button('Go to the first difference').click();
  await expect(scores(page)).toShowOnly(['300', '7', '300', '1']);
  await expect(app.side).toShow(/differ at turn 2, on \[1 5 233 7\].*costs 222 points/s);
  await app.button('Result').click();
  await expect(scores(page)).toShowOnly(['534', '12', '312', '234']);
  await expect(app.side).toShow('You predicted rightly');
  expect(await answers()).toEqual([{ correct: true }]);
});

test('games that never part say so, and offer a row on which they do', async ({ app }) => {
  await app.open('mode=compare&nums=1,2,3,4');
  await expect(app.side).toShow('are the same');
  await app.button('Try a row on which they differ').click();
  await expect(app.button('Go to the first difference')).toBeVisible();
  await app.set({ first: 'optimal', second: 'optimal' });
  await expect(app.side).toShow('Choose another strategy.');
});

test('parity explains Stone Game, and has a row where it wins by another margin', async ({
  app,
  page,
}) => {
  await app.open('mode=compare&first=parity&nums=5,3,4,5&step=end');
  await expect(app.side).toShow(/even places add up to 9, the odd ones to 8.*Stone Game/s);
  await app.button('Try a row on which they differ').click();
  await app.set({ step: 'end' });
  const [parity, opponent, best] = (await scores(page).allTextContents()).map(Number);
  expect(parity).toBeGreaterThan(opponent);
  expect(parity).not.toBe(best);
});

test('a row that the mode cannot take gets the reason and a way on', async ({ app }) => {
  await app.open('mode=compare&first=parity');
  const errors = await app.record('ptw-error');
  await app.set({ nums: [1, 2, 3] });
  await expect(app.side).toShow('faces an even count');
  await app.button('Replace it with a row that fits').click();
  await expect(app.side).toShow('Parity against Greedy');
  await app.set({ mode: 'practice', nums: Array(21).fill(1) });
  await expect(app.side).toShow('up to 210 cells');
  expect((await errors()).map(({ code }) => code)).toEqual(['parity-needs-even', 'too-long']);
});

test('in Watch the strategies play the game after every method', async ({ app, page }) => {
  await app.open('first=greedy&second=greedy');
  for (const method of ['table', 'recursion', 'memo', 'rolling', 'linear']) {
    await app.set({ method, step: 'end' });
    await expect(scores(page)).toShowOnly(['12', '234']);
    await expect(app.side).toShow('With best play: Player 1 wins, 234 to 12.');
  }
});

test('a game that is over before its first move has a result, and asks nothing', async ({
  app,
}) => {
  await app.open('mode=compare&game=nim&stones=0');
  await expect(app.side).toShow('Player 2 wins');
  await expect(app.button('Player 1')).toHaveCount(0);
});
