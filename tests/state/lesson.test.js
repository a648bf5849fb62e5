// What the lesson says about its rows, against brute force.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pageWords } from '../../web/games/coins/words/en.js';
import { lesson } from '../../web/games/coins/lesson/parts.js';
import { lead, minimax, solver, sum } from '../solver/support.js';

const { parts } = lesson;
const rowOf = (name) => parts[name].illustration.nums.split(',').map(Number);
const scores = (nums) => [minimax(nums), sum(nums) - minimax(nums)];
const greedyScores = (nums) => {
  const { firstScore, secondScore } = solver.play(nums, { first: 'greedy', second: 'greedy' });
  return [firstScore, secondScore];
};

function says(name, ...phrases) {
  const text = Object.values(pageWords.lesson.parts[name]).join(' ');
  for (const phrase of phrases) assert.ok(text.includes(phrase), `${name}: ${phrase}`);
}

const row = rowOf('play');

test('the lesson keeps to one row, and a question is about the coins in its illustration', () => {
  assert.equal(lesson.core.length, 7);
  assert.deepEqual(lesson.order.slice(0, 6), lesson.core.slice(0, 6));
  assert.deepEqual(lesson.order.slice(-3), ['summary', ...lesson.optional]);
  for (const [name, { question }] of Object.entries(pageWords.lesson.parts)) {
    const [, coins = ''] = /\[([\d ]{3,})\]/.exec(question) ?? [];
    assert.ok(rowOf(name).join(' ').includes(coins), name);
    assert.ok(name === 'practise' || row.join().endsWith(rowOf(name).join()), name);
  }
});

test('the scores are those of best play', () => {
  for (const name of ['play', 'game', 'ties']) says(name, scores(rowOf(name)).join(' to '));
  says('practise', scores(rowOf('practise')).join(' and '));
  says('game', `add up to ${sum(row)}`, `holds +${lead(row)}`);
  says('game', `${lead(row.slice(1))} ahead`, `${-lead(row.slice(0, -1))} behind`);
  const judged = rowOf('judges');
  says('judges', `add up to ${sum(judged)}`, `holds +${lead(judged)}`, `= ${minimax(judged)}`);
  assert.equal(parts.judges.reply.number, minimax(judged));
  says('ties', `holds ${lead(rowOf('ties'))}`);
});

test('the larger end loses where the lesson says so', () => {
  const [larger, ...rest] = row;
  assert.ok(larger - lead(rest) < 0 && larger > rest.at(-1));
  assert.deepEqual(greedyScores(row).reverse(), scores(row));
  says('greedy', scores(row).join(' to '));
});

test('in the sample game only the first move is a slip', () => {
  assert.equal(parts.game.illustration.moves, 'l'.repeat(row.length));
  for (let i = 1; i < row.length - 1; i++)
    assert.equal(row[i] - lead(row.slice(i + 1)), lead(row.slice(i)));
});

test('the arithmetic and the counts are right', () => {
  const worked = (taken, rest) =>
    `${taken} − ${lead(rest)} = ${taken - lead(rest)}`.replace('-', '−');
  says('two', `You end ${lead(row.slice(-2))} ahead`);
  says('difference', worked(row[1], row.slice(2, 5)), worked(row[4], row.slice(1, 4)));
  says('linear', `= ${lead(row.slice(0, 3))}`);

  const written = (count) => count.toLocaleString('en');
  const calls = (length) => (length === 1 ? 1 : 1 + 2 * calls(length - 1));
  const cells = (length) => (length * (length + 1)) / 2;
  says('fill', `${cells(row.length)} cells`);
  says('everything', `There are ${2 ** 2}`, `${written(2 ** 19)} games`);
  says('repeats', `${calls(4)} calls`, `Only ${cells(4)}`, written(calls(20)), `${cells(20)}`);
  says('parity', scores([0, 0, 7, 6, 5, 6, 1]).reverse().join(' to '));
  assert.deepEqual([row.length % 2, sum(row) % 2], [0, 1]);
});
