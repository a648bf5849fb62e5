// An author's notation, in every game, method and language.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { translations } from '../../web/tools/languages.js';
import { references } from '../games/references.js';
import { leadAt } from '../games/support.js';
import { minimax, sum } from '../solver/support.js';
import { app, storeWith } from './support.js';

const bobs = { players: 'Alice, Bob', base: 1, cells: 'total', symbol: 'F()' };
const nums = [8, 15, 3, 7];

function sourceWith(change, tag = 'en') {
  const store = storeWith(change);
  assert.equal(store.notices.refusal, undefined);
  return new app.ExportSource(store, tag);
}

const said = ({ shown, view }) => app.linesOf(shown.narration, view.words).join('\n');

test('the element says what the article says', () => {
  const source = sourceWith({ nums, settings: bobs, step: 'cell:1,3' });
  assert.match(said(source), /^F\(2,4\) = max\(18, 10\) = 18$/m);
  assert.match(said(source), /As a lead, that is 18 − 7 = \+11\./);
  assert.match(app.stillSvg(source), />i=2<.*>j=4<.*F\(2,4\) = max\(sum\(2,4\) − F\(3,4\), /);
  assert.match(said(sourceWith({ nums, settings: bobs, step: 'move:2' })), /^Turn 2: Bob takes 8/);
});

test('a table of totals holds what minimax collects, and counts from the base', () => {
  const row = [4, -7, 2, 9, -5];
  const lines = row.map((_, i) => [
    i + 1,
    ...row.map((_, j) => (j < i ? '' : minimax(row.slice(i, j + 1)))),
  ]);
  const csv = app.tableCsv(sourceWith({ nums: row, settings: bobs }));
  assert.ok(csv.startsWith(['\ufeffi/j,1,2,3,4,5', ...lines].join('\n')), csv);
  assert.match(csv, /the most that the player about to move can collect/);
});

for (const game of app.games) {
  test(`${game.id} keeps to the notation at every step, in every language`, () => {
    const input = game.ruleOfTotals ? { nums: [4, -7, 2, 9] } : game.example;
    for (const tag of ['en', ...translations()]) {
      for (const method of app.offersOf(game).method) {
        const source = sourceWith({ game: game.id, input, settings: { ...bobs, method } }, tag);
        const { playback } = source.store;
        for (let step = 0; step <= Math.min(playback.count, 60); step++) {
          playback.seek(step);
          const text = method === 'table' ? said(source) + app.stillSvg(source) : said(source);
          const usual =
            /\bdp\b|(Player|Jugador|Jogador|玩家) [12]|>[PJ][12]\b| (el|del|al|o|do) (Alice|Bob)/i;
          assert.doesNotMatch(text.replace(/ d="[^"]*"/g, ''), usual, `${tag} ${method} ${step}`);
          assert.doesNotMatch(text, /undefined|NaN|[ij]=0\b/, `${tag} ${method} ${step}`);
        }
      }
    }
  });

  test(`${game.id} ends on ${game.ruleOfTotals ? 'the total' : 'its usual value'} in every method`, () => {
    const { example } = game;
    const lead = leadAt(references[game.id].start(example));
    for (const method of app.offersOf(game).method.filter((method) => method !== 'linear')) {
      const { run } = sourceWith({ game: game.id, settings: { ...bobs, method } });
      const { value } = run.published(run.filled);
      assert.equal(value, game.ruleOfTotals ? (sum(example.nums) + lead) / 2 : lead, method);
    }
  });
}

test('switching between lead and total keeps the step, its question and the picked cell', () => {
  const store = storeWith({ nums, settings: { ask: true }, step: 'question:8' });
  store.apply({ settings: { ask: true, cells: 'total' } });
  assert.deepEqual([store.playback.index, store.playback.asking], [7, true]);
  store.apply({ cell: '0,1' });
  store.apply({ settings: { ask: true } });
  assert.deepEqual([store.playback.index, store.inspection.picked], [7, '0,1']);
});

test('Practice asks for totals, and tells a lead from one', () => {
  for (const [game, total, lead, mistake] of [
    ['coins', '15', '7', 'gave-lead'],
    ['stone-game-iii', '7', '0', 'flipped'],
  ]) {
    const { activity } = storeWith({ game, nums, settings: { ...bobs, mode: 'practice' } });
    activity.do({ predict: 1 });
    for (const source of activity.quiz.sourcesOf(activity.question.state))
      activity.do({ pick: activity.model.cellOf(source) });
    activity.do({ type: lead });
    assert.equal(activity.mistake, mistake);
    activity.do({ type: total });
    assert.ok(activity.praised, game);
  }
});

test('a name is put into a sentence once, even if it is that of the other player', () => {
  const settings = { players: 'Player 0, Player 1', first: 'greedy' };
  const text = said(sourceWith({ nums: [1, 5, 2], settings, step: 'end' }));
  assert.match(text, /^Player 1 wins, 5 to 3/);
  const { result } = sourceWith({ nums, settings }).view.words;
  assert.equal(
    result.withBestPlay(result.secondWins(1, 2)),
    'With best play: Player 1 wins, 2 to 1.',
  );
});

test('names stay text in every format', () => {
  const settings = { players: '<b>$&</b>, *x*_[y]|', symbol: '=a_"&\\|' };
  const source = sourceWith({ game: 'stone-game-iii', nums, settings, step: 'end' });
  assert.ok(app.stillSvg(source).includes('&lt;b&gt;$&amp;&lt;/b&gt; wins'));
  assert.ok(app.stepsMarkdown(source).includes('\\*x\\*\\_\\[y\\]\\| takes'));
  assert.ok(app.tableMarkdown(source).includes('| i | =a\\_"\\&\\\\\\| |'));
  assert.ok(app.tableLatex(source).includes('\\mbox{=a\\_"\\&\\textbackslash{}\\textbar{}}'));
  assert.ok(app.tableCsv(source).startsWith('\ufeffi,"\'=a_""&\\|"\n'));
});

test('a wrong notation is refused, and the usual one stays', () => {
  for (const settings of [
    { players: 'Alice' },
    { players: 'Al, Al' },
    { players: `${'long '.repeat(9)}, Bob` },
    { base: 2 },
    { cells: 'score' },
  ]) {
    const { notices, notation } = storeWith({ settings });
    assert.equal(notices.refusal.code, 'unknown-option');
    assert.equal(notation, storeWith().notation);
  }
});
