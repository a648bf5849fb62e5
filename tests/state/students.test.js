// Whose files a class's are, and what is read of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8, strToU8 } from 'fflate';
import { TooLarge, gather } from '../../web/homework/archive.js';
import { programIn } from '../../web/homework/program-file.js';
import { submissionsIn } from '../../web/homework/students.js';
import {
  withoutComments,
  withoutName,
  withoutNamedVariables,
} from '../../web/page/homework/nameless.js';
import { notebook, zipOf } from '../programs/class.js';

const found = (path, bytes) => ({ path, size: bytes.length, read: async () => bytes });
const unpacked = (bytes, name = 'class.zip') => gather([found(name, bytes)]);

async function rowsOf(paths, name) {
  const zip = zipOf(Object.fromEntries(paths.map((path) => [path, path.endsWith('/') ? '' : 'x'])));
  return submissionsIn(await unpacked(zip, name)).map(
    ({ student, path, hasRivals }) =>
      `${student}: ${path.split('/').at(-1)}${hasRivals ? '!' : ''}`,
  );
}

test('a student is named as Canvas, Moodle and GitHub Classroom name them', async () => {
  assert.deepEqual(
    await rowsOf([
      'silvaana_4711_90210_hw.py',
      'okaforben_LATE_4712_90211_my_hw-1.py',
      'liwei_4713_text.html',
      'anon_x7Kq2_90212_hw.py',
    ]),
    [
      'anon_x7Kq2: anon_x7Kq2_90212_hw.py',
      'liwei: liwei_4713_text.html',
      'okaforben: okaforben_LATE_4712_90211_my_hw-1.py',
      'silvaana: silvaana_4711_90210_hw.py',
    ],
  );
  assert.deepEqual(
    await rowsOf([
      'José Núñez_11_assignsubmission_file_/hw.py',
      'José Núñez_11_assignsubmission_onlinetext_/onlinetext.html',
      'Li Wei_12_assignsubmission_file/a.cpp',
      'Li Wei_13_assignsubmission_file_b.js',
    ]),
    [
      'José Núñez: hw.py',
      'Li Wei (12): a.cpp',
      'Li Wei (13): Li Wei_13_assignsubmission_file_b.js',
    ],
  );
  assert.deepEqual(
    await rowsOf([
      'hw-1-submissions/hw-1-ana-s/README.md',
      'hw-1-submissions/hw-1-ana-s/src/main.py',
      'hw-1-submissions/hw-1-ana-s/test_main.py',
      'hw-1-submissions/hw-1-ben/README.md',
    ]),
    ['ana-s: main.py', 'ben: README.md'],
  );
});

test('every student has a row, and clutter has none', async () => {
  const clutter = ['__MACOSX/hw/._s1.py', 'hw/.DS_Store', 'hw/s4/.ipynb_checkpoints/a.ipynb'];
  const own = ['hw/', 'hw/s10.pdf', 'hw/s1.py', 'hw/s1.cpp', 'hw/s3/', 'hw/s4/', 'hw/s4/a.ipynb'];
  assert.deepEqual(await rowsOf([...clutter, ...own, 'hw/s5.zip']), [
    's1: s1.cpp!',
    's1: s1.py!',
    's3: ',
    's4: a.ipynb',
    's5: s5.zip',
    's10: s10.pdf',
  ]);
});

test('a name that only looks like one of Canvas merges nobody', async () => {
  assert.deepEqual(await rowsOf(['ana.js', 'ben.js'], 'cs_101_2026_hw1.zip'), [
    'ana: ana.js',
    'ben: ben.js',
  ]);
  assert.deepEqual(await rowsOf(['a/hw_101_202_x.js', 'b/hw_101_202_x.js', 'c/.git/HEAD']), [
    'a: hw_101_202_x.js',
    'b: hw_101_202_x.js',
    'c: ',
  ]);
});

test('the programs in a plain folder share no feedback, since it may be a small section', async () => {
  const zip = zipOf({
    'one/a.js': 'x',
    'one/b.js': 'x',
    'c.js': 'x',
    'c.py': 'x',
    'd/x.js': 'x',
    'd/x_test.js': 'x',
  });
  assert.deepEqual(
    submissionsIn(await unpacked(zip)).map(({ addressee, hasHelpers }) =>
      [addressee, hasHelpers].join(),
    ),
    ['c,false', 'c,false', 'd,true', 'one/a.js,false', 'one/b.js,false'],
  );
});

test('sections are told from students, and one student from a class', async () => {
  const sections = ['one/ana.js', 'one/ben.js', 'one/li/hw.js', 'two/dev.js', 'two/eve.js'];
  assert.deepEqual(await rowsOf([...sections, 'two/li.js', 'notes.pdf']), [
    'ana: ana.js',
    'ben: ben.js',
    'dev: dev.js',
    'eve: eve.js',
    'li (one): hw.js',
    'li (two): li.js',
    'notes: notes.pdf',
  ]);
  const crowd = [...'abcdefgh'].map((name) => `hw/${name}.js`);
  assert.equal((await rowsOf([...crowd, 'late.js'])).join().includes('!'), false);

  const studentsIn = async (...given) => [
    ...new Set((await rowsOf(...given)).map((row) => row.split(':')[0])),
  ];
  const parts = ['ana', 'ben'].flatMap((name) => [...'xyz'].map((part) => `${name}/${part}.js`));
  assert.deepEqual(await studentsIn(parts), ['ana', 'ben']);
  assert.deepEqual(await studentsIn(['ana/v1.js', 'ana/v2.js', 'ana/final.js', 'b.pdf']), [
    'ana',
    'b',
  ]);
  assert.deepEqual(await rowsOf(['hw1.py', 'report.pdf'], 'ana.zip'), ['ana: hw1.py']);
  assert.deepEqual(await studentsIn(['team_a_4711_902_x.js', 'team_b_4712_903_x.js']), [
    'team_a',
    'team_b',
  ]);
});

test('a zip beside what it unpacks to counts once, unless they differ', async () => {
  const filesOf = async (unpackedText) => {
    const zip = found('hw.zip', zipOf({ 'hw/ana.js': 'x', 'hw/ben.js': 'y' }));
    const loose = [found('hw/ana.js', strToU8(unpackedText)), found('hw/ben.js', strToU8('y'))];
    return submissionsIn(await gather([zip, ...loose]));
  };
  assert.deepEqual(
    (await filesOf('x')).map(({ student }) => student),
    ['ana', 'ben'],
  );
  assert.equal((await filesOf('z')).length, 3);
});

test('a zip inside a zip is opened, and so is one with the names of a Mac or of Windows', async () => {
  const zip = zipOf({ 'ana.zip': zipOf({ 'src\\hw.py': 'inner' }), 'JosXX.py': 'outer' });
  const withUnflaggedName = strToU8(strFromU8(zip, true).replaceAll('JosXX', 'Jos\xc3\xa9'), true);
  const submissions = submissionsIn(await unpacked(withUnflaggedName));
  assert.deepEqual(
    submissions.map(({ student, path, bytes }) => [student, path, strFromU8(bytes)]),
    [
      ['ana', 'ana.zip/src/hw.py', 'inner'],
      ['José', 'José.py', 'outer'],
    ],
  );
});

test('a class past a limit is refused before it is unpacked', async () => {
  const many = (count) =>
    zipOf(Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.py`, 'x'])));
  assert.equal((await unpacked(many(1000))).length, 1000);
  await assert.rejects(unpacked(many(1001)), new TooLarge('programs'));

  // The list at the zip's end says that its one file has 2 GB.
  const bomb = Buffer.from(zipOf({ 'a.zip': [strToU8('x'), { level: 0 }] }));
  bomb.writeUInt32LE(2 ** 31, bomb.lastIndexOf('PK\x01\x02') + 24);
  await assert.rejects(unpacked(bomb), new TooLarge('megabytes'));
});

test('a notebook is its code cells, without the commands of IPython', () => {
  const read = (text) => programIn('a.ipynb', strToU8(text));
  const cells = ['!pip install x\nx = (5\n  % 2)', '%%bash\nls', '%%time\nif x:\n    %time f()'];
  assert.deepEqual(read(notebook(...cells)), {
    language: 'python',
    source:
      'pass  # !pip install x\nx = (5\n  % 2)\n\npass  # %%time\nif x:\n    pass  # %time f()',
  });
  assert.equal(read('{"cells": 3}'), undefined);
  assert.equal(read(notebook('x').replace('"python"', '"R"')), undefined);
});

test('a program is shown without its comments, and every line keeps its number', () => {
  const source = '"""Ana\nSilva"""\nx = "#" # Ana\ny = x // 2';
  assert.equal(withoutComments({ language: 'python', source }), '"""\n"""\nx = "#" \ny = x // 2');
  assert.equal(
    withoutComments({
      language: 'python',
      source: 's = """\nx\n"""\ndef f():\n  r"""Ana"""\n__author__ = "Ana"',
    }),
    's = """\nx\n"""\ndef f():\n  """"""\n""""""',
  );
  assert.equal(withoutComments({ language: 'cpp', source: "n = 1'000; // Ben's" }), "n = 1'000; ");
  assert.equal(
    withoutComments({ language: 'cpp', source: '/* Ben\n*/\n#include <x>\nf("//"); // Ben' }),
    ' \n\n#include <x>\nf("//"); ',
  );
});

test('a program is shown without the texts that name its student, but keeps its answers', () => {
  const source = `me = 'Alice Wong'\nreturn "Alice" if d["ice"] else "Bob"`;
  assert.equal(
    withoutName(source, 'wongalice', ['Alice', 'Bob']),
    `me = "…"\nreturn "Alice" if d["ice"] else "Bob"`,
  );
  assert.equal(withoutName('by("ana")', 'Ana Silva', []), 'by("…")');
});

test('a program is shown without the variables that name its student, and still runs', async () => {
  const shown = (source, student) => {
    const resultOf = (text) => {
      try {
        return new Function(text)();
      } catch {
        return 'crash';
      }
    };
    return withoutNamedVariables(
      source,
      student,
      'min',
      async (other) => resultOf(other) === resultOf(source),
    );
  };
  assert.equal(
    await shown(
      'let name1 = 1, anaMemo = 2, silva_dp = 3; return `${anaMemo - name1}`',
      'silvaana',
    ),
    'let name1 = 1, name2 = 2, name3 = 3; return `${name2 - name1}`',
  );
  assert.equal(
    await shown(
      'const f = (maxwu, li) => Math.max(maxwu, Number.MAX_VALUE); return f(1)',
      'Max Li',
    ),
    'const f = (name1, name2) => Math.max(name1, Number.MAX_VALUE); return f(1)',
  );
  assert.equal(withoutName("1'000 * ana + 2'000", 'Ana', []), "1'000 * ana + 2'000");
});
