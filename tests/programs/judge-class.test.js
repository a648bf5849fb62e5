// The command marks a whole class.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../wasm/tools/shell.js';
import { js, notebook, python, rowsIn, tooEarly, wrongSign, zipOf } from './class.js';
import { folderFor } from './support.js';

function classroom(t, files) {
  const cwd = folderFor(t);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  const command = [join(root, 'dist/modules/command.js'), 'judge'];
  return {
    cwd,
    read: (path) => readFileSync(join(cwd, path), 'utf8'),
    judge: (...args) =>
      spawnSync(process.execPath, [...command, ...args], { cwd, encoding: 'utf8' }),
  };
}

const linesIn = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);

test('each student gets a row, a cause and a page of their own', (t) => {
  const { judge, read, cwd } = classroom(t, {
    'hw.zip': zipOf({
      // It would make the next Python program wrong, if the two shared anything.
      'ana.py': `${python()}import builtins\nbuiltins.max, max = min, max\n`,
      'ben.ipynb': notebook('%pip list', python()),
      'cara.py': tooEarly.python,
      'dev.js': tooEarly.js,
      '=SUM(1)<b>.js': wrongSign.js,
      'eve.pdf': '%PDF',
      'finn.js': ' \n',
      'gus.js': js(),
      'gus.ts': wrongSign.js,
      'hana.java': 'class Solution {}',
      '../../out.js': js(),
    }),
  });
  const { stdout, status } = judge('hw.zip', '--csv', 'grades.csv', '--feedback', 'back');
  assert.equal(status, 1);
  assert.match(stdout, /3 of 10 are right/);
  assert.match(
    stdout,
    /2 {2}Reads a cell before it is filled\n.*nums = .*\n +(cara, dev|dev, cara)/,
  );

  assert.ok(read('grades.csv').startsWith('\ufeffstudent,file,verdict,'));
  const rows = rowsIn(read('grades.csv'));
  assert.deepEqual(
    rows.map((row) => [row.student, row.verdict, row.line, Boolean(row['needs a look'])].join()),
    [
      '..,right,,false',
      "'=SUM(1)<b>,wrong,8,false",
      'ana,right,,false',
      'ben,right,,false',
      'cara,wrong,9,false',
      'dev,wrong,8,false',
      'eve,unsure,,true',
      'finn,unsure,,true',
      'gus,right,,true',
      'gus,wrong,8,true',
      'hana,unsure,,true',
    ],
  );
  assert.match(rows.at(-1)['needs a look'], /--trust/);

  assert.deepEqual(readdirSync(cwd).sort(), ['back', 'grades.csv', 'hw.zip']);
  assert.equal(readdirSync(join(cwd, 'back')).length, 10);
  const page = read('back/cara-feedback.html');
  assert.match(page, /<mark> +dp\[i\]\[j\] = max/);
  assert.equal(page.match(/<svg /g).length, 2);
  assert.doesNotMatch(page, /\b(dev|ben|gus)\b|<script|https?:/);
  assert.match(read('back/SUM-1-b-feedback.html'), /<h1>Feedback for =SUM\(1\)&lt;b&gt;<\/h1>/);
});

test('a folder gives what its files give, in any order, with every group run', (t) => {
  const { judge } = classroom(t, {
    'hw/a/x.js': wrongSign.js,
    'hw/b.js': js(),
    'hw/.DS_Store': '',
  });
  const lines = linesIn(judge('hw', '--json'));
  assert.deepEqual(linesIn(judge('hw/b.js', 'hw/a', '--json')), lines);
  assert.deepEqual(
    lines.map(({ student, file, verdict, cause }) => [student, file, verdict, cause]),
    [
      ['a', 'a/x.js', 'wrong', 'wrong-sign'],
      ['b', 'b.js', 'right', undefined],
    ],
  );
  assert.ok(lines[0].groups.every(({ passed }) => passed !== null));
  assert.deepEqual(lines[0].input, linesIn(judge('hw/a/x.js', '--json'))[0].input);
});

test('no file is replaced unasked, and a slip of the teacher judges nobody', (t) => {
  const { judge, read } = classroom(t, { 'hw/a.js': js(), 'hw/b.js': js(), 'g.csv': 'mine' });
  for (const [args, cause] of [
    [['hw', '--csv', 'g.csv'], /g\.csv already exists/],
    [['--overwrite', '--csv', 'hw/a.js', 'hw/b.js'], /--csv takes/],
    [['hw', '--feedback', 'g.csv'], /g\.csv already exists/],
    [['hw', 'gone.js'], /no such file: gone\.js/],
    [['hw', '--problem', 'none'], /leetcode-486|predict-the-winner/],
  ]) {
    const { status, stdout, stderr } = judge(...args);
    assert.deepEqual([status, stdout, read('g.csv')], [1, '', 'mine']);
    assert.match(stderr, cause);
  }
  assert.equal(judge('hw', '--csv', 'g.csv', '--overwrite').status, 0);
  assert.equal(rowsIn(read('g.csv')).length, 2);
});

test('a class is marked by the rules of one’s own game', (t) => {
  const { judge, read } = classroom(t, {
    'rules.js': `const goal = 'last-move';
const example = { n: 5 };
const start = (n) => n;
const moves = (state) => [1, 2].filter((k) => k <= state).map((k) => [\`take \${k}\`, state - k]);`,
    'hw/a.js': 'function solve(n) { return n % 3 !== 0; }',
    'hw/b.js': 'function solve(n) { return n % 2 !== 0; }',
  });
  const lines = linesIn(judge('hw', '--rules', 'rules.js', '--json', '--feedback', 'back'));
  assert.deepEqual(
    lines.map(({ verdict, input }) => [verdict, input]),
    [
      ['right', undefined],
      ['wrong', { n: 2 }],
    ],
  );
  assert.match(read('back/b-feedback.html'), /It fails on n = 2\./);
});

test('one part of a program in several files is not called an error', (t) => {
  const { judge } = classroom(t, {
    'hw/ana/main.js': `import { lead } from './lead.js';\nfunction predictTheWinner(nums) { return lead(nums) >= 0; }`,
    'hw/ana/lead.js': 'export const table = [];',
    'hw/ben/main.js': js(),
  });
  assert.deepEqual(
    linesIn(judge('hw', '--json')).map(({ verdict, look }) => [verdict, look]),
    [
      ['unsure', 'several'],
      ['unsure', 'several'],
      ['right', undefined],
    ],
  );
});
