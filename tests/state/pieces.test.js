// What the pictures show of each state's pieces, against the rules told on plain arrays.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { overlaps } from '../../web/drawing/box.js';
import { everything } from '../../web/drawing/picture.js';
import { app, storeWith } from './support.js';

const viewport = { room: { width: 760, height: 520 }, window: everything, zoom: 1 };

function pictureOf(game, input, step) {
  const store = storeWith({ game, input, step });
  const view = { ...store.settings, words: app.languageOf('en', game).elementWords };
  return store.activity.run.show(store.playback.index, view).panels[0].draw(viewport);
}

const markupOf = (shapes) => shapes.flat().map(app.markupOf).join('');
const textsIn = (markup) => [...markup.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);
const countIn = (markup, pattern) => markup.match(pattern)?.length ?? 0;

/** Each tower's numbers from the top down, and how many of them stand out. */
function towersOf(game, nums, step) {
  const towers = markupOf(pictureOf(game, { nums }, step).strip.shapes).split('<g class="tower');
  return towers.slice(1).map((tower) => ({
    coins: textsIn(tower).map(Number).reverse(),
    taken: countIn(tower, /stacked chosen/g),
  }));
}

test('a tower holds the coins that remain, and shows those of the best move', () => {
  const nums = [1, 2, 3, 7];
  // Taking three ends 1 behind, and taking fewer ends 7 or 11 behind.
  assert.deepEqual(
    towersOf('stone-game-iii', nums, 'cell:0'),
    [0, 1, 2, 3, 4].map((i) => ({ coins: nums.slice(i), taken: i === 0 ? 3 : 0 })),
  );
  // Merging all that remain gains the whole sum, and leaves them nothing.
  assert.deepEqual(towersOf('stone-game-viii', nums, 'cell:1'), [
    { coins: [1, 2, 3, 7], taken: 0 },
    { coins: [3, 3, 7], taken: 3 },
    { coins: [6, 7], taken: 0 },
    { coins: [13], taken: 0 },
  ]);
});

for (const [game, input, marked, expected] of [
  [
    'can-i-win',
    { max: 4, target: 8 },
    /token member/g,
    ([mask]) => countIn(mask.toString(2), /1/g),
  ],
  ['nim-heaps', { heaps: [1, 2, 2] }, /token stone"/g, ([a, b, c]) => a + b + c],
  ['flip-game', { signs: '++++++' }, />\+</g, (signs) => signs.filter(Boolean).length],
]) {
  test(`each cell of ${game} shows its pieces, and no two cells overlap`, () => {
    const { cells, shapes } = pictureOf(game, input, 'filled');
    const drawn = markupOf(shapes).split('<g class="cell').slice(1);
    assert.ok(cells.length > 10);
    assert.deepEqual(
      drawn.map((markup) => countIn(markup, marked)),
      cells.map(({ state }) => expected(state.parts)),
    );
    for (const { box } of cells)
      assert.equal(cells.filter((other) => overlaps(box, other.box)).length, 1);
  });
}
