// Notes as version 1 of the storage has them, copied from a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { app, core } from './support.js';

/** The activity of a tab that holds these notes. Each call is a reload. */
function openerOf(game, mode, input, rest, notes, settings = {}) {
  const items = new Map([
    [`predict-the-winner:1:${JSON.stringify([game, mode, input, ...rest])}`, JSON.stringify(notes)],
  ]);
  const storage = {
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
  };
  return () => {
    const notebooks = { ...app.unstored(), tab: new app.Notebook(() => storage) };
    const store = new app.Store(core, app.games, {}, notebooks);
    store.apply({ game, input, settings: { mode, ...settings } });
    return store.activity;
  };
}

const placeOf = ({ question, model, help, tally }) => [
  question.kind,
  model.cellOf(question.state),
  help,
  tally.rightFirstTime,
];

test('a Practice opens at the question at which it was left, and goes on from there', () => {
  const pick = (i) => ({ pick: { i, j: i } });
  for (const [game, input, notes, place] of [
    [
      'coins',
      { nums: [1, 5, 2] },
      [{ predict: 2 }, pick(0), pick(1), { type: '9' }, { type: '4' }, pick(1), pick(2)],
      ['value', '1,2', 'none', 3],
    ],
    [
      'stone-game-iii',
      { nums: [8, -5] },
      [{ predict: 1 }, { type: '-5' }, { type: '3' }],
      ['value', '0', 'reason', 2],
    ],
    [
      'nim',
      { stones: 3, take: [1, 2] },
      [{ predict: 2 }, { choose: 1 }, { choose: 1 }, { choose: -1 }],
      ['move', '2', 'none', 4],
    ],
  ]) {
    const open = openerOf(game, 'practice', input, [], notes);
    const practice = open();
    assert.deepEqual(placeOf(practice), place);
    practice.do({ moreHelp: true });
    assert.deepEqual(placeOf(open()), place.with(2, 'hint'));
  }
});

test('a game opens with its moves', () => {
  const seats = { first: 'human', second: 'human' };
  for (const [game, input, line, moves] of [
    ['coins', { nums: [1, 5, 233, 7] }, ['left', 'right'], 'lr'],
    ['coins', { nums: [1, 5] }, ['right', 'right'], 'rl'],
    ['nim', { stones: 10, take: [1, 2, 3] }, [2, 2], '2,2'],
  ]) {
    const open = openerOf(
      game,
      'challenge',
      input,
      ['human', 'human', 0, []],
      { seed: 0, line },
      seats,
    );
    assert.equal(open().moves, moves);
  }
});

test('damaged notes count as none', () => {
  for (const notes of [7, 'text', [null, { pick: 3 }], { actions: 1 }, { line: [{}] }]) {
    assert.equal(openerOf('coins', 'practice', { nums: [1, 5] }, [], notes)().index, 0);
    const match = openerOf(
      'coins',
      'challenge',
      { nums: [1, 5] },
      ['human', 'optimal', 0, []],
      notes,
    );
    assert.deepEqual(match().line, []);
  }
});
