// The lines that Check offers for printing a table.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { printLines } from '../../web/games/coins/views/print-lines.js';
import { solver } from '../solver/support.js';
import { folderFor, run, runTogether } from './support.js';

test('each prints a table that Check reads', (t) => {
  const table = '[[1, 4, -2], [0, 5, 3], [0, 0, 2]]';
  const braced = table.replaceAll('[', '{').replaceAll(']', '}');
  const java = join(folderFor(t), 'Main.java');
  writeFileSync(
    java,
    `import java.util.*; class Main { public static void main(String[] a) { int[][] dp = ${braced}; ${printLines.java} } }`,
  );
  const cpp = `#include <iostream>\n#include <vector>\nusing namespace std; vector<vector<int>> dp = ${braced};`;
  const printed = [
    run('python3', ['-c', `dp = ${table}\n${printLines.python}`]),
    run(process.execPath, ['-e', `const dp = ${table}; ${printLines.js}`]),
    run('java', [java]),
    runTogether(t, [cpp], '', () => printLines.cpp)
      .map((line) => line.join(' '))
      .join('\n'),
  ];
  for (const text of printed) assert.ok(solver.checkTable([1, 5, 2], text).correct, text);
});
