import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bracketed, lessonOf, numbersOf, scored } from '../lesson.js';
import { atEnds, holdsUpTo, onRows, ones, range, solver, sum } from '../support.js';

const game = solver.game('stone-game-vii');

export const reference = {
  ...onRows,
  start: ({ nums }) => atEnds(nums, (_, rest) => sum(rest)),
  answer: (lead) => lead,
  published: [
    [{ nums: [5, 3, 1, 4, 2] }, 6],
    [{ nums: [7, 90, 5, 1, 100, 10, 10, 2] }, 122],
  ],
};

export function ownTests() {
  test('a row has up to 5,000 numbers', () => {
    holdsUpTo(5_000, (length) => game.solve(ones(length)), 'too-many-values', /5,000/);
  });

  test('scores stay exact', () => {
    const twice = (top) => assert.equal(game.solve({ nums: [0, 0, top, 0] }).firstScore, 2 * top);
    holdsUpTo(2 ** 52 - 1, twice, 'scores-too-large');
  });

  test('the lesson on Stone Game VII is right', async () => {
    const { parts, says, asked } = await lessonOf('stone-game-vii');
    const row = numbersOf(parts.play.illustration.nums);
    const movesOf = (coins) =>
      coins.length
        ? [coins.slice(1), coins.slice(0, -1)].map((next) => ({ gain: sum(next), next }))
        : [];
    const { results, lead, best, scores, worked } = scored(movesOf);
    const stretches = range(1, row.length).flatMap((length) =>
      range(0, row.length - length).map((i) => row.slice(i, i + length)),
    );
    const [left, right] = movesOf(row);
    const bestGame = scores(row).join(' to ');

    // With two equally good moves, best play could end with other scores.
    for (let coins = row; coins.length > 1; coins = best(coins).next)
      assert.notEqual(...results(coins));

    assert.ok(right.gain > left.gain && results(row)[1] < lead(row));
    says('play', `end ${lead(row)} ahead`, bestGame, `only ${results(row)[1]} ahead`);

    const pair = asked('two', stretches);
    says('two', bracketed(pair), `you end ${lead(pair)} ahead`);

    assert.deepEqual(asked('gain', stretches), row);
    says('gain', ...worked(row));
    for (const { gain, next } of [left, right])
      says('gain', `score ${gain}, and they end ${lead(next)} ahead on ${bracketed(next)}`);

    const alwaysLeft = scores(row, (coins) => movesOf(coins)[0]);
    says('scores', `add up to ${sum(row)}`, `holds +${lead(row)}`, `scores ${left.gain}`, bestGame);
    says('scores', `${(sum(row) + lead(row)) / 2} to ${(sum(row) - lead(row)) / 2}`);
    says('scores', `add up to ${sum(scores(row))}`, `they add up to ${sum(alwaysLeft)}`);

    const [i, j] = numbersOf(parts.code.illustration.step.replace('cell:', ''));
    const lit = row.slice(i, j + 1);
    const [{ gain, next }] = movesOf(lit);
    says('code', bracketed(lit), bracketed(next));
    says('code', `${sum(row.slice(0, j + 1))} − ${sum(row.slice(0, i + 1))} = ${gain}`);
  });
}
