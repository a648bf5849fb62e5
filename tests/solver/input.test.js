import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Refusal, solver } from './support.js';

function refuses(action, expected) {
  assert.throws(action, Refusal);
  assert.throws(action, { name: 'InputError', ...expected });
  assert.equal(solver.solve([1, 2]).difference, 1);
}

test('parse gives the numbers, and notes on how it read them', () => {
  assert.deepEqual(solver.parse('nums = [1, 5, 2]'), { nums: [1, 5, 2], notes: [] });
  assert.deepEqual(solver.parse('\n2\n7 8').notes, [
    {
      code: 'count-dropped',
      excerpt: '2',
      position: 1,
      message: 'Read 2 as the count, and what follows as the row.',
    },
  ]);
});

test('a refused text names its cause and place, counted as JavaScript counts', () => {
  const text = '\ufeff硬币 😀\r\n１，２, 2o';
  refuses(() => solver.parse(text), {
    code: 'not-a-number',
    position: text.indexOf('2o'),
    message: 'Line 2, column 6: “2o” is not a number.',
  });
  refuses(() => solver.parse('1.5'), { code: 'fraction', position: 0, message: /Multiply all/ });
  refuses(() => solver.parse(' '), { code: 'empty', position: 0 });
  refuses(() => solver.parse([1]), { code: 'not-text' });
});

test('a message stays short, whatever it quotes', () => {
  refuses(() => solver.parse(`1, ${'x'.repeat(1e5)}`), { message: /^.{30,100}$/ });
});

test('every function refuses what is no row', () => {
  const holed = Object.assign([1], { 2: 3 });
  const cases = [
    [[], 'empty', /empty/],
    [[1, NaN], 'not-a-number', /^nums\[1\]: “NaN”/],
    [[Infinity], 'not-a-number', /Infinity/],
    [[1.5], 'fraction', /1\.5/],
    [[1, '5'], 'not-a-number', /'5'/],
    [[null], 'not-a-number', /null/],
    [[[1]], 'not-a-number', /\[…\]/],
    [holed, 'missing-value', /^nums\[1\]/],
    ['1,2', 'not-a-row', /array/],
    [undefined, 'not-a-row', /undefined/],
    [[Number.MAX_SAFE_INTEGER, -1], 'too-large', /^nums\[1\]/],
    [[1e300], 'too-large', /1e\+300/],
  ];
  for (const name of ['predictTheWinner', 'solve', 'trace', 'play']) {
    for (const [nums, code, message] of cases) refuses(() => solver[name](nums), { code, message });
  }
});

test('an unknown option is refused with the known ones', () => {
  const expected = (message) => ({ code: 'unknown-option', message });
  refuses(() => solver.solve([1], { method: 'magic' }), expected(/method: 'magic'.*table/));
  refuses(() => solver.trace([1], { order: 'top-down' }), expected(/length/));
  refuses(() => solver.play([1], { second: 'human' }), expected(/optimal/));
});

test('options that are null are no options', () => {
  assert.equal(solver.solve([1], null).difference, 1);
  assert.equal(solver.trace([1], null).length, 1);
  assert.equal(solver.play([1], null).firstScore, 1);
  assert.deepEqual(solver.parse('1', null).nums, [1]);
  refuses(() => solver.makeRow(null), { code: 'empty' });
});

test('a request for a row is refused for its true cause', () => {
  refuses(() => solver.makeRow({ length: 0 }), {
    message: 'The length must be at least 1, not 0.',
  });
  refuses(() => solver.makeRow({ length: 1e17 }), { code: 'too-long', message: /1,000,000/ });
  refuses(() => solver.makeRow({ length: 2, max: 1e30 }), { code: 'too-large' });
  refuses(() => solver.makeRow({ length: 2, seed: 1e17 }), { message: /whole number between/ });
});

test('a text of several rows gives them, and a count can be declared', () => {
  const rows = [
    [6, 9, 2],
    [8, 1],
  ];
  refuses(() => solver.parse('2\n3\n6 9 2\n2\n8 1'), { code: 'several-rows', rows });
  assert.deepEqual(solver.parse('1\n-5').nums, [1, -5]);
  assert.deepEqual(solver.parse('1\n-5', { count: true }).nums, [-5]);
  refuses(() => solver.parse('3 1 2', { count: true }), { code: 'wrong-count', position: 0 });
});

test('JSON is read as JSON', () => {
  for (const document of [
    { input: { piles: [6, 9, 2] }, output: true },
    { see: 'https://example.com/a[1]#b // c', note: '[3, 4]', piles: [6, 9, 2] },
    [6, 9, 2].map((value, id) => ({ id, name: 'coin', value })),
  ]) {
    for (const indent of [0, 2])
      assert.deepEqual(
        solver.parse(`\ufeff${JSON.stringify(document, null, indent)}`).nums,
        [6, 9, 2],
      );
  }
  const { notes } = solver.parse('[{"value": 1, "weight": 8}, {"value": 2, "weight": 5}]');
  assert.deepEqual(
    notes.map(({ code, position }) => [code, position]),
    [['index-skipped', 11]],
  );
  refuses(() => solver.parse('[{"a": [6, 9]}, {"a": [2]}]'), { rows: [[6, 9], [2]] });
  refuses(() => solver.parse('{\n"a": [6, 2.5]}'), { message: /^Line 2, column 10: “2.5”/ });
});

test('a type of NumPy, and a statement in Chinese about signs, are passed over', () => {
  assert.deepEqual(
    solver.parse('a = np.array([1, 5, 2], dtype=np.int64)\nprint(solve(a))').nums,
    [1, 5, 2],
  );
  const { input } = solver.game('flip-game').parse('输入：currentState = "++++"\n输出：true');
  assert.deepEqual(input, { signs: '++++' });
});
