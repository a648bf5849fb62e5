// The limits that all games share, at the limit and one past it, and every other refusal.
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
const { core, holdsUpTo, ones, range, solver } = await import('./support.js');

const most = Number.MAX_SAFE_INTEGER;
const nim = solver.game('nim');

test('a tree has up to 4,096 calls, and a listed game 100,000 moves', () => {
  const memo = (stones) => nim.trace({ stones, take: [1] }, { method: 'memo' });
  holdsUpTo(4095, memo, 'too-many-calls', /4,096/);
  assert.throws(() => memo(most), { code: 'too-many-calls' });
  holdsUpTo(1e5, (stones) => nim.play({ stones, take: [1] }), 'too-many-moves', /100,000/);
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
    [() => core.form('can-i-win').read({ max: '10' }), 'missing-field', /“target”/],
    [() => core.form('nim').read({ stones: '4', take: 'odd' }), 'not-a-number', /odd/],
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
