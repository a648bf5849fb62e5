// Every game that web/dp makes, as the element's store runs it, against brute force.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { everything } from '../../web/drawing/picture.js';
import { translations } from '../../web/tools/languages.js';
import { leadAt, range, references } from '../games/support.js';
import { app, core, storeWith } from './support.js';

const methods = ['recursion', 'memo', 'table'];
const viewport = { room: { width: 360, height: 280 }, window: everything, zoom: 1 };
const edgeCases = {
  nim: [
    { stones: 0, take: [1] },
    { stones: 7, take: [2, 5] },
  ],
  'can-i-win': [
    { max: 1, target: 0 },
    { max: 3, target: 7 },
    { max: 7, target: 9 },
  ],
};

function shownAt({ activity, settings, game }, step, tag = 'en') {
  const { elementWords: words } = app.languageOf(tag, game.id);
  const view = activity.run.show(step, { ...settings, words });
  const pictures = view.panels.map((panel) => panel.draw(viewport));
  const shapes = pictures.flatMap(({ shapes, strip }) =>
    [...shapes, ...(strip?.shapes ?? [])].flat(),
  );
  const text = [...app.linesOf(view.narration, words), ...shapes.map(app.markupOf)].join('\n');
  return { view, text, cells: pictures.flatMap(({ cells = [] }) => cells) };
}

for (const { id, example, examples } of app.games.filter((game) => 'portray' in game)) {
  const inputs = [
    example,
    core.randomInput(id, 1),
    ...(edgeCases[id] ?? [{ nums: [4] }, { nums: [-3, 0, 7, -8] }]),
  ];
  const storeOn = (input, settings) => storeWith({ game: id, input, settings });

  test(`${id}: every step of every method is told and drawn, and fills at most one cell`, () => {
    for (const input of inputs)
      for (const method of methods) {
        const store = storeOn(input, { method });
        let filled = 0;
        for (const step of range(0, store.playback.count)) {
          const { text, cells, view } = shownAt(store, step);
          assert.doesNotMatch(text, /undefined|NaN|Infinity/, `${method} ${step}`);
          const now = cells.filter(({ value }) => value !== undefined).length;
          if (!(input.max > 6)) assert.ok([0, 1].includes(now - filled), `${method} ${step}`);
          filled = now;
          const verdict = step === store.playback.count ? store.instance.result.answer : undefined;
          assert.equal(view.narration.verdict?.value, verdict, `${method} ${step}`);
        }
      }
  });

  test(`${id}: the answer cell holds what brute force finds`, () => {
    for (const input of inputs)
      for (const method of ['memo', 'table']) {
        const store = storeOn(input, { method });
        const { cells } = shownAt(store, store.activity.run.filled);
        assert.equal(
          cells.find(({ kind }) => kind === 'active').value,
          leadAt(references[id].start(input)),
        );
      }
  });

  test(`${id}: each example can be watched from its start to its end, in every language`, () => {
    for (const input of Object.values(examples)) {
      const store = storeOn(input);
      const { filled } = store.activity.run;
      for (const tag of ['en', ...translations()])
        for (const step of [0, 1, Math.ceil(filled / 2), filled, store.playback.count])
          assert.doesNotMatch(shownAt(store, step, tag).text, /undefined|NaN/, `${tag} ${step}`);
    }
  });

  test(`${id}: every illustration of the lesson opens, before and after its answer`, () => {
    for (const { illustration, answered } of Object.values(app.gameNamed(id).lesson.parts))
      for (const { step, ...attributes } of [illustration, { ...illustration, ...answered }]) {
        const store = storeWith({ game: id, input: attributes, settings: attributes, step });
        assert.deepEqual([store.problem, store.activity.problem], [undefined, undefined]);
      }
  });

  test(`${id}: in Practice a right answer goes on, and a wrong one gets a reason`, () => {
    const { activity: practice } = storeOn(example, { mode: 'practice' });
    const { slips } = app.languageOf('en', id).elementWords.dp;
    const { scored } = practice.study.analysis;
    practice.do({ predict: leadAt(references[id].start(example)) > 0 ? 1 : 2 });
    assert.equal(practice.prediction.slip, undefined);

    while (practice.question.kind !== 'summary') {
      const { index, question } = practice;
      const { value, options } = question.worked;
      const move = (best) => ({ take: options.find((option) => option.best === best).move });
      const typed = scored
        ? [{ type: `${value + 1}` }, { type: `${value}` }]
        : [{ choose: -value }, { choose: value }];
      const [wrong, right] = question.kind === 'move' ? [move(false), move(true)] : typed;
      practice.do(wrong);
      assert.ok(practice.slip in slips && practice.index === index);
      practice.do(right);
      assert.equal(practice.index, index + 1);
    }
    assert.ok(practice.questionCount > 5);
  });
}

test('Nim names its period only once it has come round twice, with the reply that proves it', () => {
  const said = (take, stones) => {
    const store = storeWith({ game: 'nim', input: { stones: 30, take } });
    return shownAt(store, stones + 1).text;
  };
  assert.doesNotMatch(said([1, 2, 3], 8), /period|%/);
  assert.match(said([1, 2, 3], 9), /n % 4 is 0\. .* reply 4 − x/);
  assert.match(said([1, 3, 4], 15), /n % 7 is 0 or 2\.$/m);
});

test('a program that has found a winning move is shown to stop', () => {
  const store = storeWith({ game: 'nim', input: { stones: 5 } });
  const { narration } = shownAt(store, 6).view;
  assert.deepEqual(
    narration.options.map(({ title }) => title),
    ['Take 1 stone'],
  );
  assert.match(narration.conclusion, /2 moves untried/);
});

test('Stone Game II points out two values at one i', () => {
  const store = storeWith({ game: 'stone-game-ii', nums: [9, 6, 4, 5, 8, 2], step: 'cell:2,2' });
  assert.match(
    shownAt(store, store.playback.index).text,
    /19 ahead[^]*With M = 1 the same coins are worth −1/,
  );
});

test('past a limit there is a result and a reason, but no run', () => {
  for (const [game, input, method, code] of [
    ['nim', { stones: 100 }, 'recursion', 'too-many-calls'],
    ['can-i-win', { max: 20, target: 200 }, 'memo', 'too-many-calls'],
    ['stone-game-iii', { nums: new Int8Array(100_001) }, 'table', 'too-long'],
  ]) {
    const { activity, instance } = storeWith({ game, input, settings: { method } });
    assert.deepEqual(
      [activity.run, activity.limit.code, instance.result.firstWins],
      [undefined, code, false],
    );
  }
});

test('a prediction is right only if it names who wins, or that nobody does', () => {
  for (const [game, input, winner] of [
    ['can-i-win', { max: 3, target: 7 }, 0],
    ['can-i-win', { max: 3, target: 4 }, 2],
    ['stone-game-iii', { nums: [1, 2, 3, 6] }, 0],
    ['stone-game-iii', { nums: [8, -5] }, 1],
  ]) {
    const isRight = (predict) => {
      const { activity } = storeWith({ game, input, settings: { mode: 'practice' } });
      activity.do({ predict });
      return activity.prediction.slip === undefined;
    };
    assert.deepEqual([0, 1, 2].filter(isRight), [winner]);
  }
});
