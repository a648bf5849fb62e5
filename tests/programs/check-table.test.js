// checkTable, on what real programs print: right ones, and ones with a known bug.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { lead, solver } from '../solver/support.js';
import { compiler, folderFor, linking, run } from './support.js';

const source = (name) => fileURLToPath(new URL(name, import.meta.url));

const rows = [
  [0, 3],
  [1, 100],
  [-2e9, 2e9],
].flatMap(([min, max]) =>
  fc.sample(fc.array(fc.integer({ min, max }), { minLength: 1, maxLength: 9 }), {
    seed: 486,
    numRuns: 25,
    unbiased: true,
  }),
);

/** For each row, what each of the program's solutions printed. */
function printed(program, args, rows) {
  const output = run(program, args, rows.map((nums) => `${nums.join(' ')}\n`).join(''));
  const tables = [...output.matchAll(/^# (.*)\n([^#]*)/gm)].map(([, bug, text]) => ({ bug, text }));
  const each = tables.length / rows.length;
  return rows.map((_, index) => tables.slice(index * each, (index + 1) * each));
}

function check(program, args) {
  const named = new Set();
  const retests = [];
  const results = printed(program, args, rows);
  rows.forEach((nums, index) => {
    results[index].forEach(({ bug, text }, solution) => {
      const verdict = solver.checkTable(nums, text);
      const about = `${bug} on ${nums}: ${JSON.stringify(verdict)}`;
      if (bug === 'right') return assert.ok(verdict.correct, about);
      assert.ok(verdict.suspects.includes(bug), about);
      if (!verdict.correct) {
        assert.equal(verdict.cause, verdict.suspects.length === 1 ? bug : 'unknown', about);
        assert.equal(verdict.expected, lead(nums.slice(verdict.i, verdict.j + 1)), about);
        assert.notEqual(verdict.found, verdict.expected, about);
      }
      if (verdict.cause === bug) named.add(bug);
      else retests.push({ bug, solution, nums: verdict.testRow });
    });
  });
  const bugs = results[0].map(({ bug }) => bug).filter((bug) => bug !== 'right');
  assert.deepEqual(named, new Set(bugs));

  // Where a bug was not named, the row that came with the verdict must expose it.
  assert.ok(retests.length > 10);
  const testRows = retests.map(({ nums }) => nums);
  printed(program, args, testRows).forEach((tables, index) => {
    const { bug, solution, nums } = retests[index];
    assert.equal(solver.checkTable(nums, tables[solution].text).cause, bug, `${bug} on ${nums}`);
  });
}

test('tables printed by Python', () => check('python3', [source('learners.py')]));

test('tables printed by JavaScript', () => check(process.execPath, [source('learners.js')]));

test('tables printed by C++', (t) => {
  const program = join(folderFor(t), 'learners');
  run(compiler, ['-std=c++17', '-fwrapv', ...linking, source('learners.cpp'), '-o', program]);
  check(program, []);
});
