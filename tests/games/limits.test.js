// Every limit, at the limit and one past it, and every other refusal.
import assert from 'node:assert/strict';
import { test } from 'node:test';

const memories = [];
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const made = await instantiate(...args);
  const exports = Object.values(made.instance.exports);
  memories.push(exports.find((it) => it instanceof WebAssembly.Memory));
  return made;
};
const { core, range, solver } = await import('./support.js');

const most = Number.MAX_SAFE_INTEGER;
const ones = (length) => ({ nums: new Int8Array(length).fill(1) });
const nim = solver.game('nim');

function holds(limit, call, code, message = /./) {
  call(limit);
  assert.throws(() => call(limit + 1), { name: 'InputError', code, message });
}

test('the length of a row', () => {
  for (const [id, limit, code] of [
    ['coins', 1e6, 'too-long'],
    ['stone-game-ii', 1000, 'too-many-values'],
    ['stone-game-iii', 1e6, 'too-long'],
    ['stone-game-vii', 5000, 'too-many-values'],
  ]) {
    const message = new RegExp(limit.toLocaleString('en'));
    holds(limit, (length) => solver.game(id).solve(ones(length)), code, message);
  }
  holds(1e4, (length) => solver.game('coins').trace(ones(length)), 'too-long-for-method');
});

test('scores stay exact', () => {
  const solve = (id, nums) => solver.game(id).solve({ nums });
  const first = (sum) => assert.equal(solve('stone-game-ii', [sum - 1, 1]).answer, sum);
  holds(most, first, 'too-large', /^nums\[1\]/);
  const twice = (top) => assert.equal(solve('stone-game-vii', [0, 0, top, 0]).firstScore, 2 * top);
  holds(2 ** 52 - 1, twice, 'scores-too-large');
});

test('Nim takes any pile with a period, and a million stones without', () => {
  const upTo = (k, stones) => nim.solve({ stones, take: range(1, k) }).answer;
  holds(most, (stones) => assert.ok(upTo(3, stones)), 'out-of-range', /“stones”/);
  holds(1e4, (k) => assert.ok(!upTo(k, 10_001e11)), 'too-many-values', /“take”/);
  const take = range(1, 1000).map((root) => root * root);
  holds(1e6, (stones) => nim.solve({ stones, take }), 'no-period', /1,000,000/);
  const trace = nim.trace({ stones: most });
  assert.deepEqual([trace.length, trace.at(-4).value], [2 ** 53, -1]);
});

test('Can I Win takes twenty numbers and any target', () => {
  const game = solver.game('can-i-win');
  holds(20, (max) => game.solve({ max, target: 210 }), 'out-of-range', /“max”.* 1 to 20, not 21/);
  assert.equal(game.trace({ max: 20, target: 210 }).length, 2 ** 20 - 1);
  for (const target of [most, -most]) assert.equal(game.trace({ max: 20, target }).length, 1);
});

test('a tree has up to 4,096 calls, and a listed game 100,000 moves', () => {
  const memo = (stones) => nim.trace({ stones, take: [1] }, { method: 'memo' });
  holds(4095, memo, 'too-many-calls', /4,096/);
  assert.throws(() => memo(most), { code: 'too-many-calls' });
  holds(1e5, (stones) => nim.play({ stones, take: [1] }), 'too-many-moves', /100,000/);
});

test('a refusal names its cause and its field', () => {
  for (const [call, code, message] of [
    [() => solver.game('chess'), 'unknown-option', /'chess'.*stone-game-ii/],
    [() => solver.game(), 'unknown-option', /game: undefined/],
    [() => nim.trace({ stones: 4 }, { method: 'linear' }), 'unknown-option', /method/],
    [() => nim.play({ stones: 4 }, { second: 'parity' }), 'unknown-option', /second/],
    [() => nim.solve(), 'missing-field', /“stones”/],
    [() => nim.solve({ stones: 4, take: [] }), 'missing-field', /“take”/],
    [() => nim.solve({ stones: 4, takes: [1] }), 'unknown-field', /“takes”.*stones, take/],
    [() => nim.solve({ stones: '4' }), 'not-one-number', /“stones”.*'4'/],
    [() => nim.solve({ stones: -1 }), 'out-of-range', /“stones”.*-1/],
    [() => nim.solve({ stones: 4, take: 3 }), 'not-a-list', /“take”/],
    [() => nim.solve({ stones: 4, take: [2, 0] }), 'out-of-range', /“take”.*not 0/],
    [() => nim.solve({ stones: 4, take: [1.5] }), 'out-of-range', /“take”.*1\.5/],
    [() => nim.parse('n = 4\ntake = 0'), 'out-of-range', /^Line 2, column 8: “take”/],
    [() => nim.parse(4), 'not-text', /4/],
    [() => solver.game('stone-game-ii').solve([1, 2]), 'missing-field', /“nums”/],
    [() => solver.game('stone-game-ii').solve({ nums: [] }), 'empty', /row/],
    [() => core.readInput('can-i-win', { max: '10' }), 'missing-field', /“target”/],
    [() => core.readInput('nim', { stones: '4', take: 'odd' }), 'not-a-number', /odd/],
  ])
    assert.throws(call, { name: 'InputError', code, message });
});

test('the engine stays under 128 MB, however many large inputs are in use', () => {
  const large = [
    ...range(1, 5).map(() => ['stone-game-iii', ones(1e6)]),
    ...range(1, 9).map(() => ['stone-game-vii', ones(5000)]),
    ...range(1, 5).map(() => ['nim', { stones: 1e6, take: [1, 999_999] }]),
  ];
  const traces = large.map(([id, input]) => solver.game(id).trace(input));
  for (const trace of traces) assert.equal(trace.at(-1).kind, 'fill');
  for (const memory of memories) assert.ok(memory.buffer.byteLength < 128 * 2 ** 20);
  assert.ok(memories.length > 0);
});
