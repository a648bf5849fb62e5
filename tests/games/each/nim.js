import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lessonOf, numbersOf } from '../lesson.js';
import { between, core, holdsUpTo, range, rowOf, solver } from '../support.js';

const game = solver.game('nim');
const most = Number.MAX_SAFE_INTEGER;

function nim(stones, take) {
  const amounts = range(1, stones).filter((amount) => take.includes(amount));
  const option = (move) => ({ move, gain: 0, next: nim(stones - move, take) });
  return { state: { stones }, stuck: -1, moves: () => amounts.map(option) };
}

export const reference = {
  inputs: fc.record({
    stones: between(0, 11),
    take: rowOf(between(1, 9)).map((take) => take.toSorted()),
  }),
  edgeCases: [
    { stones: 0, take: [1] },
    { stones: 7, take: [2, 5] },
  ],
  start: ({ stones, take }) => nim(stones, take),
  answer: (lead) => lead > 0,
  published: [
    [{ stones: 1 }, true],
    [{ stones: 2 }, true],
    [{ stones: 4 }, false],
    [{ stones: 7, take: [2, 3] }, true],
    [{ stones: 5, take: [2, 3] }, false],
    [{ stones: 2, take: [1, 4, 9] }, false],
  ],
};

export function ownTests() {
  test('the period is found, and a reply only where every move has one', () => {
    const facts = (take) => core.open('nim', { stones: 1, take }).facts;
    assert.deepEqual(facts([1, 2, 3]), { period: [0, 4], losing: [0], reply: [4] });
    assert.deepEqual(facts([1, 3, 4]), { period: [0, 7], losing: [0, 2], reply: [] });
    assert.deepEqual(facts([2, 4, 7]), { period: [4, 3], losing: [6], reply: [] });
    assert.equal(facts([1e9]).period, undefined);
  });

  test('Nim takes any pile with a period, and a million stones without', () => {
    const upTo = (k, stones) => game.solve({ stones, take: range(1, k) }).answer;
    holdsUpTo(most, (stones) => assert.ok(upTo(3, stones)), 'out-of-range', /“stones”/);
    holdsUpTo(1e4, (k) => assert.ok(!upTo(k, 10_001e11)), 'too-many-values', /“take”/);
    const take = range(1, 1000).map((root) => root * root);
    holdsUpTo(1e6, (stones) => game.solve({ stones, take }), 'no-period', /1,000,000/);
    const trace = game.trace({ stones: most });
    assert.deepEqual([trace.length, trace.at(-4).value], [2 ** 53, -1]);
  });

  test('the lesson on Nim is right', async () => {
    const { parts, says, asked } = await lessonOf('nim');
    const winning = (pile, take) => take.filter((x) => x <= pile && !wins(pile - x, take));
    const wins = (pile, take) => winning(pile, take).length > 0;
    const losing = (take) => range(0, 21).filter((pile) => !wins(pile, take));
    const inputOf = (name) => [
      Number(parts[name].illustration.stones),
      numbersOf(parts[name].illustration.take),
    ];
    const shown = (name) => Number(parts[name].illustration.step.replace('cell:', ''));
    const [stones, take] = inputOf('play');
    const [, otherTake] = inputOf('amounts');

    assert.deepEqual(winning(stones, take), [2]);
    says('play', `pile of ${stones}`, 'by taking 2');

    const small = asked('small', range(0, stones));
    assert.equal(small, losing(take)[1]);
    says('small', `pile of ${small}`, 'You lose');

    for (const name of ['period', 'amounts']) {
      const [longest, amounts] = inputOf(name);
      const next = losing(amounts).find((pile) => pile > shown(name));
      assert.ok(next <= longest);
      says(name, `as far as ${shown(name)}`, `It is ${next}`);
    }
    for (const pile of range(0, 21)) {
      assert.equal(wins(pile, take), pile % 4 !== 0);
      assert.equal(wins(pile, otherTake), ![0, 2].includes(pile % 7));
    }
    says('period', '`n % 4 == 0`');
    says('amounts', '`n % 7` is 0 or 2', `Then ${losing(otherTake)[3]} loses`);

    const [lost] = inputOf('reply');
    says(
      'reply',
      `pile of ${lost}`,
      ...take.map((x) => `${x} with ${winning(lost - x, take).join()}`),
    );

    const [found] = winning(shown('code'), take);
    assert.ok(found < take.at(-1));
    says('code', `pile of ${shown('code')}`, `taking ${found} leaves ${shown('code') - found}`);
  });
}
