import { expect, phone, test } from './support.js';

const take = (app, text) => app.button(`Take ${text}`).click();
const chips = (page) => page.locator('.marks button');

test('a greedy game is lost, reviewed, and won on a retry', async ({ app, page }) => {
  await app.open('mode=challenge');
  const answers = await app.record('ptw-answer');
  await expect(app.headline).toShowOnly('You go first. Take an end.');
  await expect(page.getByRole('table')).toHaveCount(0);
  await expect(page.locator('.stage')).not.toContainText(/222|234/);

  await take(app, '7 (right end)');
  await take(app, '5 (right end)');
  await expect(app.headline).toShowOnly('The computer wins, 234 to 12.');
  await expect(page.locator('.player')).toShowOnly([
    /You\s+7\s+5\s+12/,
    /Computer\s+233\s+1\s+234/,
  ]);
  await app.button('Review the game').click();
  await expect(app.side).toShow('The game turned on move 1.');
  await expect(chips(page)).toShowOnly([/^7 ?−222/, '233', '5', '1']);
  await expect(chips(page)).toHaveText([/−222/, /best/, /best/, /no choice/]);
  await expect(app.side).toShow('That costs 222 points');
  await expect(app.cell(0, 3)).toShowOnly('+222 lost here');
  expect(Object.keys(await app.drawn('.path'))).toEqual(['cell:0,0', 'cell:0,1', 'cell:0,2']);

  await app.button('Retry here').click();
  await take(app, '1 (left end)');
  await take(app, '233 (right end)');
  await expect(app.headline).toShowOnly('You win, 234 to 12.');
  await expect(app.side).toShow('No move changed who wins.');
  expect(await answers()).toEqual([false, true, true, true].map((correct) => ({ correct })));
});

test('the review leads into Compare with the game that was played, and back', async ({
  app,
  page,
}) => {
  await app.open('mode=challenge&nums=3,2,10,4');
  await take(app, '4 (right end)');
  await take(app, '2 (right end)');
  await app.button('Review the game').click();
  await app.button('Compare').click();
  await expect(page.getByRole('group', { name: 'Your game' }).locator('.chip')).toShowOnly([
    '4',
    '2',
    '10',
    '3',
  ]);
  await expect(page.locator('.score')).toShowOnly(['6', '13', '13', '6']);
  await expect(page).toHaveURL(/moves=rrrl/);
  await app.button('Back to Play').click();
  await expect(app.headline).toShowOnly('The computer wins, 13 to 6.');
});

test('given moves are dropped with the row that they were made on', async ({ app, page }) => {
  await app.open('mode=challenge&nums=3,2,10,4&moves=rr');
  await expect(page.locator('.chip')).toShowOnly(['4', '10']);
  await app.field.fill('1 2 3');
  await app.field.press('Enter');
  await expect(page).toHaveURL(/#nums=1,2,3&mode=challenge$/);
  await expect(page.locator('.chip')).toHaveCount(0);
});

test('a seat that cannot win is measured against its best score', async ({ app, page }) => {
  await app.open('mode=challenge&nums=1,5,2');
  await take(app, '1 (left end)');
  await take(app, 'the 2');
  await expect(app.side).toShow(
    'Player 1 cannot win this row, and scores at most 3. This game gave 3.',
  );
  await app.button('Review the game').click();
  await expect(chips(page).first()).toHaveAccessibleName(/equally good/);
  await app.pick('Seats', 'Swap seats');
  await expect(page.locator('.who')).toShowOnly(['Computer', 'You']);
});

test('the evaluation shows on request, and follows the game', async ({ app, page }) => {
  await app.open('mode=challenge');
  const evaluation = page.locator('.evaluation');
  await expect(evaluation).toHaveCount(0);
  await app.button('Evaluation').click();
  await expect(evaluation).toShow('You win, 234 to 12.');
  await take(app, '7 (right end)');
  await expect(evaluation).toShow('The computer wins, 234 to 12.');
});

test('a puzzle that is won is ticked, and leads to a longer one', async ({ app, page }) => {
  await app.open('mode=challenge&second=greedy');
  await app.button('Puzzle 1').click();
  const nums = await app.get('nums');
  // A puzzle has one winning start, and it is the smaller end.
  await take(app, nums[0] < nums[3] ? `${nums[0]} (left end)` : `${nums[3]} (right end)`);
  await expect(app.headline).toShowOnly('Your turn. Take an end.');
  const ends = await page.locator('.end-coin').all();
  const values = await page.locator('.end-coin').allTextContents();
  await ends[Number(values[0]) > Number(values[1]) ? 0 : 1].click();
  await app.button('Next puzzle').click();
  await expect(app.button('Puzzle 1, solved')).toBeVisible();
  await expect(app.button('Puzzle 2')).toHaveAttribute('aria-pressed', 'true');
  expect(await app.get('nums')).toHaveLength(5);
});

test('undo, rematch, swap, the hint and the table', async ({ app, page }) => {
  await app.open('mode=challenge&second=greedy&nums=4,7,2,9,5,2');
  await app.button('Hint').click();
  await expect(app.side).toShow('Hint: take 2 (right end).');
  await take(app, '4 (left end)');
  await expect(page.locator('.chip')).toShowOnly(['4', '7']);
  await expect(app.side).not.toContainText('Hint:');
  await app.button('Table').click();
  expect(await app.drawn('.cell.active')).toEqual({ 'cell:2,5': '+4' });

  await app.button('Undo').click();
  await expect(page.locator('.chip')).toHaveCount(0);
  await take(app, '4 (left end)');
  await app.pick('Seats', 'Rematch');
  await expect(page.locator('.chip')).toHaveCount(0);

  await app.pick('Seats', 'Swap seats');
  await expect(page.locator('.first .chip')).toShowOnly(['4']);
  await expect(page).toHaveURL(/first=greedy&second=human/);
});

test('two people play by keyboard alone, and the focus is never lost', async ({ app, page }) => {
  await app.open('mode=challenge&first=human&second=human&nums=3,2,10,4');
  await app.button('Take 4 (right end)').focus();
  for (const player of [1, 2, 1, 2]) {
    await expect(app.headline).toShowOnly(`Player ${player} to move.`);
    await page.keyboard.press('Enter');
  }
  await expect(app.button('Review the game')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('.marks [aria-pressed=true]')).toBeFocused();
  await app.button('Retry here').press('Enter');
  await expect(page.locator('.end-coin').first()).toBeFocused();
});

test.describe('by touch', () => {
  test.use({ viewport: phone, hasTouch: true });

  test('a tap on an end takes it, and one on another number does not', async ({ app, page }) => {
    await app.host('<predict-the-winner mode="challenge" first="human" second="human">');
    for (const index of [1, 3]) await page.locator(`[data-mark="coin:${index}"]`).tap();
    await expect(page.locator('.chip')).toShowOnly(['7']);
  });
});
