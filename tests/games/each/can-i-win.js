import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lessonOf, written } from '../lesson.js';
import { between, core, holdsUpTo, over, range, solver, sum } from '../support.js';

const game = solver.game('can-i-win');
const most = Number.MAX_SAFE_INTEGER;

function canIWin(max, target, used = []) {
  const state = { mask: sum(used.map((number) => 2 ** (number - 1))), left: target - sum(used) };
  if (target <= 0) return { ...over, state, stuck: 1 };
  if (target > sum(range(1, max))) return { ...over, state, stuck: -1, isDrawn: true };
  const option = (move) =>
    move >= state.left
      ? { move, gain: 1, next: over }
      : { move, gain: 0, next: canIWin(max, target, [...used, move]) };
  const unused = range(1, max).filter((number) => !used.includes(number));
  return { state, moves: () => unused.map(option) };
}

export const reference = {
  inputs: fc.record({ max: between(1, 6), target: between(-1, 23) }),
  edgeCases: [
    { max: 1, target: 0 },
    { max: 3, target: 7 },
    { max: 3, target: 6 },
    { max: 7, target: 9 },
  ],
  start: ({ max, target }) => canIWin(max, target),
  answer: (lead) => lead > 0,
  published: [
    [{ max: 10, target: 11 }, false],
    [{ max: 10, target: 0 }, true],
    [{ max: 10, target: 1 }, true],
    [{ max: 20, target: 152 }, false],
  ],
};

export function ownTests() {
  test('the sets are counted by size, and a mask is enough to find one', () => {
    const solved = core.open('can-i-win', { max: 4, target: 6 });
    assert.deepEqual(solved.facts, { counts: [1, 4, 4], sum: [10] });
    assert.deepEqual(solved.find([3]).parts, [3, 3]);
  });

  test('Can I Win takes twenty numbers and any target', () => {
    holdsUpTo(
      20,
      (max) => game.solve({ max, target: 210 }),
      'out-of-range',
      /“max”.* 1 to 20, not 21/,
    );
    assert.equal(game.trace({ max: 20, target: 210 }).length, 2 ** 20 - 1);
    for (const target of [most, -most]) assert.equal(game.trace({ max: 20, target }).length, 1);
  });

  test('the lesson on Can I Win is right', async () => {
    const { parts, says, asked } = await lessonOf('can-i-win');
    const bit = (number) => 2 ** (number - 1);

    function gameOf(name) {
      const numbers = range(1, Number(parts[name].illustration.max));
      const target = Number(parts[name].illustration.target);
      const calls = [];
      const used = (mask) => numbers.filter((number) => mask & bit(number));
      const unused = (mask) => used(~mask);
      const total = (mask) => sum(used(mask));
      const good = (mask) => (pick) => total(mask) + pick >= target || !wins(mask + bit(pick));
      function wins(mask) {
        calls.push(mask);
        return unused(mask).some(good(mask));
      }
      const winning = (mask) => unused(mask).filter(good(mask));
      const masks = range(0, 2 ** numbers.length - 1).filter((mask) => total(mask) < target);
      return { numbers, target, calls, used, unused, total, wins, winning, masks };
    }

    const play = gameOf('play');
    assert.deepEqual(play.winning(0), [1]);
    says('play', `target is ${play.target}`, 'start with the 1');
    for (const pick of play.unused(bit(1)))
      assert.ok(pick + Math.max(...play.unused(bit(pick))) >= play.target);

    const { target, calls, used, unused, total, wins, winning, masks } = gameOf('orders');
    wins(0);
    assert.ok(calls.length <= 20);
    const pairs = calls.filter((mask) => used(mask).length === 2);
    const repeated = pairs.filter((mask, at) => pairs.indexOf(mask) < at);
    assert.equal(repeated.length, 1);
    says('orders', `target to ${target}`, `The pair ${used(repeated[0]).join(' and ')}`);
    for (const name of ['mask', 'choice', 'code']) assert.deepEqual(gameOf(name).masks, masks);

    const mask = Number(parts.mask.answered.step.replace('cell:', ''));
    says('mask', `numbers ${used(mask).join(' and ')}`, `total is ${total(mask)}`);
    says('mask', `${used(mask).map(bit).join(' + ')} = ${mask}`);
    assert.deepEqual([wins(mask), wins(bit(total(mask)))], [true, false]);

    const choice = asked('choice', [...masks].reverse());
    assert.ok(!wins(choice));
    says('choice', `${used(choice).join(' and the ')} are used`, 'You lose');
    says('choice', ...unused(choice).map((pick) => `${pick} makes ${total(choice) + pick}`));
    says('choice', `only the ${winning(0).join(' and the ')} are`);

    // The search alone calls this game won, which is the mistake that the part is about.
    const reach = gameOf('reach');
    assert.ok(sum(reach.numbers) < reach.target && reach.wins(0));
    says(
      'reach',
      `${reach.numbers.join(' + ')} = ${sum(reach.numbers)}`,
      `target of ${reach.target}`,
    );

    const lit = Number(parts.code.illustration.step.replace('cell:', ''));
    const read = unused(lit).map((pick) => lit + bit(pick));
    says('code', `Mask ${lit} reads masks ${read.join(' and ')}`, written(2 ** 20));
  });
}
