import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bracketed, lessonOf, numbersOf, scored, written } from '../lesson.js';
import { holdsUpTo, onRows, ones, range, solver, sum } from '../support.js';

const game = solver.game('stone-game-iii');

function stoneGameIII(values, i = 0) {
  const option = (x) => ({
    move: x,
    gain: sum(values.slice(0, x)),
    next: stoneGameIII(values.slice(x), i + x),
  });
  return { state: { i }, moves: () => range(1, Math.min(3, values.length)).map(option) };
}

export const reference = {
  ...onRows,
  start: ({ nums }) => stoneGameIII(nums),
  answer: (lead) => ['Bob', 'Tie', 'Alice'][1 + Math.sign(lead)],
  published: [
    [{ nums: [1, 2, 3, 7] }, 'Bob'],
    [{ nums: [1, 2, 3, -9] }, 'Alice'],
    [{ nums: [1, 2, 3, 6] }, 'Tie'],
    [{ nums: [0, 0, -1] }, 'Alice'],
  ],
};

export function ownTests() {
  test('a row has up to 1,000,000 numbers', () => {
    holdsUpTo(1_000_000, (length) => game.solve(ones(length)), 'too-long', /1,000,000/);
  });

  test('the lesson on Stone Game III is right', async () => {
    const { parts, says, asked } = await lessonOf('stone-game-iii');
    const row = numbersOf(parts.play.illustration.nums);
    const movesOf = (i) =>
      range(i + 1, Math.min(i + 3, row.length)).map((next) => ({
        gain: sum(row.slice(i, next)),
        next,
      }));
    const { results, lead, best, scores, worked } = scored(movesOf);
    const [last, fewer, negative, first] = ['last', 'fewer', 'negative', 'first'].map((name) => {
      const i = asked(name, range(0, row.length).reverse());
      says(name, bracketed(row.slice(i)));
      return i;
    });

    const [one, two, three] = movesOf(0);
    const [theirs, yours] = scores(three.next);
    assert.deepEqual(results(0).map(Math.sign), [1, -1, -1]);
    says('play', scores(0).join(' to '), `loses ${three.gain + yours} to ${theirs}`);

    says('last', `holds ${written(lead(last))}`, `${-lead(last)} behind`);
    says('fewer', worked(fewer)[0], `just ${results(fewer)[1]}`);

    assert.equal(best(negative).next, negative + 3);
    says('negative', `${lead(negative + 1)} ahead if you take one`, worked(negative)[0]);
    says('negative', `${lead(negative + 2)} ahead if you take two`);
    says('negative', `${-lead(negative + 3)} behind if you take three`);
    says('negative', `gain ${best(negative).gain}`, `you end ${lead(negative)} ahead`);

    says('first', `${one.gain}, ${two.gain} or ${three.gain} points`, ...worked(first));
    for (const { next } of movesOf(one.next)) assert.equal(best(next).next, row.length - 1);
    says('code', `holds +${lead(0)}`, 'returns `Alice`');
  });
}
