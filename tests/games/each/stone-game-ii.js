import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bracketed, lessonOf, numbersOf, scored } from '../lesson.js';
import { holdsUpTo, onRows, ones, over, range, solver, sum } from '../support.js';

const game = solver.game('stone-game-ii');
const most = Number.MAX_SAFE_INTEGER;

function stoneGameII(piles, i = 0, m = 1) {
  if (piles.length === 0) return over;
  const option = (x) => ({
    move: x,
    gain: sum(piles.slice(0, x)),
    next: stoneGameII(piles.slice(x), i + x, Math.max(m, x)),
  });
  return { state: { i, m }, moves: () => range(1, Math.min(2 * m, piles.length)).map(option) };
}

export const reference = {
  ...onRows,
  start: ({ nums }) => stoneGameII(nums),
  answer: (lead, { nums }) => (sum(nums) + lead) / 2,
  published: [
    [{ nums: [2, 7, 9, 4, 4] }, 10],
    [{ nums: [1, 2, 3, 4, 5, 100] }, 104],
  ],
};

export function ownTests() {
  test('a row has up to 1,000 numbers', () => {
    holdsUpTo(1_000, (length) => game.solve(ones(length)), 'too-many-values', /1,000/);
  });

  test('scores stay exact', () => {
    const adding = (total) => assert.equal(game.solve({ nums: [total - 1, 1] }).answer, total);
    holdsUpTo(most, adding, 'too-large', /^nums\[1\]/);
  });

  test('the lesson on Stone Game II is right', async () => {
    const { parts, says } = await lessonOf('stone-game-ii');
    const row = numbersOf(parts.play.illustration.nums);
    const movesOf = ([i, m]) =>
      range(1, Math.min(2 * m, row.length - i)).map((x) => ({
        gain: sum(row.slice(i, i + x)),
        next: [i + x, Math.max(m, x)],
      }));
    const { results, lead, scores, worked } = scored(movesOf);
    const cell = ({ step }) => numbersOf(step.replace('cell:', ''));
    const named = (state) => `(${state.join(', ')})`;
    const start = [0, 1];
    const [one, two] = movesOf(start);
    const [yours, theirs] = scores(start);

    assert.deepEqual(results(start).map(Math.sign), [1, -1]);
    says('play', `${yours} to ${theirs}`, `the ${one.gain} alone`);

    assert.deepEqual(cell(parts.reach.answered), two.next);
    says('reach', `${two.gain} ahead`, `All ${movesOf(two.next).length}`);
    says('reach', `they win ${scores(two.next)[0]} to ${two.gain}`);
    says('reach', `still be ${movesOf(two.next)[0].next[1]}`);

    const [narrow, wide] = [cell(parts.state.illustration), cell(parts.state.answered)];
    assert.deepEqual([narrow, wide], [movesOf(one.next)[0].next, two.next]);
    says('state', `${-lead(narrow)} behind on ${bracketed(row.slice(2))}`, `${lead(wide)} ahead`);

    says('choice', named(one.next), named(two.next), `${one.gain} points or ${two.gain}`);
    says('choice', ...worked(start));
    says('total', `add up to ${sum(row)}`, `holds +${lead(start)}`);
    says('total', `You score ${yours} and they score ${theirs}`);
    assert.equal(yours, (sum(row) + lead(start)) / 2);

    const lit = cell(parts.code.answered);
    says('code', named(lit), ...movesOf(lit).map(({ next }) => `reads \`${named(next)}`));
  });
}
