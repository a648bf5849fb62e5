// What programs and links that were written against a release rely on. Every value here was
// recorded from a release. The product may add to them, but this file must keep passing as it is,
// so it shares no helper with the other tests.
import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { InputError, load } from 'predict-the-winner';

const pathOf = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const pageUrl = new URL('../../dist/index.html', import.meta.url).href;
const solver = await load();

const digestOf = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/** Runs a program in the test's own folder, which lies inside the package, with these files in it. */
function run(program, args, { files = {}, input } = {}) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${cwd}/${name}`, text);
  return spawnSync(program, args, { cwd, input, encoding: 'utf8' });
}

test.describe('the package', () => {
  test('dist/ has its files', () => {
    const files = `index.html predict-the-winner.js predict-the-winner.es.js THIRD-PARTY-NOTICES.txt
      predict-the-winner.pt-BR.js predict-the-winner.zh-Hans.js modules/solver.js modules/element.js
      modules/command.js types/wasm/index.d.ts types/web/element/index.d.ts`.split(/\s+/);
    expect(files.filter((file) => !existsSync(pathOf(`dist/${file}`)))).toEqual([]);
    const { bin } = JSON.parse(readFileSync(pathOf('package.json'), 'utf8'));
    expect(bin).toMatchObject({ 'predict-the-winner': 'dist/modules/command.js' });
  });

  test('a strict TypeScript program compiles', () => {
    const program = `
      import { InputError, load } from 'predict-the-winner';
      import type * as ptw from 'predict-the-winner';
      import { PredictTheWinner } from 'predict-the-winner/element';

      export type Names = [
        ptw.Nums, ptw.End, ptw.Player, ptw.Interval, ptw.Cell, ptw.BaseStep, ptw.FillStep,
        ptw.CellStep, ptw.InTree, ptw.CallStep, ptw.HitStep, ptw.TreeStep, ptw.Block, ptw.StackStep,
        ptw.TakeStep, ptw.LinearStep, ptw.Step, ptw.Trace, ptw.Outcome, ptw.Move, ptw.Game,
        ptw.Method, ptw.Order, ptw.Strategy, ptw.SolveOptions, ptw.TraceOptions, ptw.PlayOptions,
        ptw.RowProperty, ptw.RowRequest, ptw.Bug, ptw.RightTable, ptw.WrongTable, ptw.TableCheck,
        ptw.ErrorCode, ptw.NoteCode, ptw.Note, ptw.Parsed, ptw.Solver,
      ];
      const solver: ptw.Solver = await load();
      export const wins: boolean = solver.predictTheWinner(new BigInt64Array(1));
      export const outcome: { firstWins: boolean; difference: number } =
        solver.solve([1], { method: 'memo' });
      export const steps: ptw.Step[] = [...solver.trace([1], { method: 'table', order: 'rows' })];
      export const moves: ptw.Move[] = solver.play([1], { first: 'anti-greedy', seed: 1 }).moves;
      export const nums: number[] = solver.parse('1').nums;
      export const row: number[] = solver.makeRow({ length: 1, min: 0, max: 1, property: 'tie' });
      const verdict = solver.checkTable([1], '1');
      export const suspects: ptw.Bug[] = verdict.suspects;
      export const form: 'lead' | 'totals' = verdict.form;
      export const wrong: [number, number, number, number | null, ptw.Bug | 'unknown'] | false =
        !verdict.correct && [verdict.i, verdict.j, verdict.expected, verdict.found, verdict.cause];
      export const facts = (error: InputError): [ptw.ErrorCode, number | undefined] =>
        [error.code, error.position];

      const element: PredictTheWinner = document.createElement('predict-the-winner');
      element.nums = '1 2';
      element.step = 'end';
      element.from = 1;
      element.to = 'filled';
      element.mode = 'challenge';
      element.first = 'human';
      element.second = '';
      element.method = 'rolling';
      element.order = 'top-down';
      element.layout = 'pyramid';
      element.heat = 'end';
      element.labels = 'minimax';
      element.code = 'cpp';
      element.theme = 'dark';
      element.panels = 'row';
      element.seed = element.speed = element.step + element.stepCount + element.nums.length;
      element.autoplay = element.loop = element.editable = element.ask = element.playing;
      export const ready: Promise<void> = element.ready;
      export const first: number | undefined = element.result?.firstScore;
      element.addEventListener('ptw-step', ({ detail }): number => detail.step);
      element.addEventListener('ptw-change', ({ detail }): number[] => detail.nums);
      element.addEventListener('ptw-setting', ({ detail }): string => detail.name);
      element.addEventListener('ptw-answer', ({ detail }): boolean => detail.correct);
      element.addEventListener('ptw-error', ({ detail }): string => detail.code + detail.message);
      // @ts-expect-error
      element.layout = 'spiral';`;
    const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', types: [] };
    const files = { 'use.mts': program, 'tsconfig.json': JSON.stringify({ compilerOptions }) };
    const tsc = run(process.execPath, [pathOf('node_modules/typescript/bin/tsc')], { files });
    expect([tsc.stdout, tsc.status]).toEqual(['', 0]);
  });

  test('a C++ program compiles', () => {
    const program = `
      #include <ptw/nim.hpp>
      #include <ptw/solve.hpp>
      #include <ptw/stone_game_ii.hpp>
      bool use() {
        const ptw::Result<ptw::Row> row = ptw::Row::from({1, 5, 233, 7});
        if (!row) return ptw::InputError(row.error()).code == ptw::ErrorCode::Empty;
        return ptw::solve(*row).difference == ptw::solve(*row, ptw::Method::Rolling)->difference &&
               ptw::dp::solve(*ptw::Nim::from(10, {1, 3, 4}))->firstWins &&
               ptw::dp::solve(*ptw::StoneGameII::from({2, 7, 9, 4, 4}))->firstWins;
      }`;
    const folders = ['.', 'games/coins', 'games/nim', 'games/stone-game-ii'];
    const includes = folders.map((folder) => `-I${pathOf(`core/${folder}/include`)}`);
    const options = ['-std=c++20', '-fsyntax-only', ...includes, 'use.cpp'];
    const compiler = run('c++', options, { files: { 'use.cpp': program } });
    expect([compiler.stderr, compiler.status]).toEqual(['', 0]);
  });
});

test.describe('the solver', () => {
  const nums = [4, 5, 1, 3];
  const longer = [3, -9, 14, 7, 7, 22, -1, 8, 30, 2];

  test('its results and its errors have their fields', () => {
    expect(solver.predictTheWinner([1, 1])).toBe(true);
    expect(solver.solve(nums)).toEqual({
      firstWins: true,
      difference: 3,
      firstScore: 8,
      secondScore: 5,
    });
    expect(solver.play([1, 2]).moves).toEqual([
      { player: 1, end: 'right', index: 1, value: 2, i: 0, j: 1 },
      { player: 2, end: 'left', index: 0, value: 1, i: 0, j: 0 },
    ]);
    expect(solver.parse('2\n8 5')).toMatchObject({
      nums: [8, 5],
      notes: [{ code: 'count-dropped', message: expect.any(String), excerpt: '2', position: 0 }],
    });
    expect(solver.checkTable(nums, '4 9 10 13\n5 6 9\n1 4\n3')).toMatchObject({
      ...{ correct: false, i: 0, j: 1, expected: 1, found: 9, cause: 'sign' },
      ...{ form: 'lead', diagonalAdded: false, suspects: ['sign'] },
    });
    expect(solver.checkTable([1, 5], '1 5\n5')).toMatchObject({ correct: true, form: 'totals' });
    expect(() => solver.parse('1, x')).toThrow(InputError);
    expect(() => solver.parse('1, x')).toThrow(
      expect.objectContaining({ name: 'InputError', code: 'not-a-number', position: 3 }),
    );
  });

  const sequences = [
    ['table', 'length', '00 11 22 33 01 12 23 02 13 03', 'a5d4b12dead95a36'],
    ['table', 'rows', '00 11 22 33 23 12 13 01 02 03', 'b1df2acb5bfa6a12'],
    ['table', 'columns', '00 11 22 33 01 12 02 23 13 03', '92dbec61bf835454'],
    ['rolling', 'length', '00 11 22 33 01 12 23 02 13 03', 'a5d4b12dead95a36'],
    [
      'recursion',
      'length',
      '03 13 23 33 22 23 12 22 11 12 13 02 12 22 11 12 01 11 00 01 02 03',
      '39a8e14bb442841d',
    ],
    [
      'memo',
      'length',
      '03 13 23 33 22 23 12 22 11 12 13 02 12 01 11 00 01 02 03',
      '97c31353924a3b6c',
    ],
    ['linear', 'length', '00 11 22 02 33 33 02', '32a2646f3dfc3adb'],
  ];
  const fields =
    `kind i j value takeLeft takeRight best afterLeft afterRight call depth calls repeats
    slot end player lead`.split(/\s+/);

  for (const [method, order, intervals, digest] of sequences) {
    test(`the steps of ${method}, by ${order}, keep their order and their fields`, () => {
      const stepsOn = (row) => [...solver.trace(row, { method, order })];
      expect(stepsOn(nums).map(({ i, j }) => `${i}${j}`)).toEqual(intervals.split(' '));
      expect(digestOf(JSON.stringify(stepsOn(longer), fields))).toBe(digest);
    });
  }

  for (const [property, row, digest] of [
    ['any', [6, 20, 11, 16, 2], '0a9700bef6b29174'],
    ['greedy-loses', [10, 19, 6, 5, 8], 'ccfc2729adf91641'],
    ['second-wins', [6, 20, 11, 16, 2], 'ace101eaf6d37dbe'],
    ['tie', [13, 20, 18, 20, 9], '861665c1cb82a3b4'],
    ['smaller-end', [10, 19, 6, 5, 8], '7806a98cc33cd52f'],
  ]) {
    test(`a seed gives the same ${property} row`, () => {
      expect(solver.makeRow({ length: 5, property, seed: 1 })).toEqual(row);
      const lengths = property === 'second-wins' ? [5, 9, 101] : [4, 5, 6, 9, 12, 100, 101];
      const rows = lengths.flatMap((length) =>
        [0, -1, 486, 2 ** 40].flatMap((seed) => [
          solver.makeRow({ length, property, seed }),
          solver.makeRow({ length, property, seed, min: -50, max: 1e9 }),
        ]),
      );
      expect(digestOf(rows)).toBe(digest);
    });
  }

  test('each strategy takes the same ends', () => {
    const games = {
      optimal: 'llrlrlrlrl rrrrrllrll rlllrrrrrl',
      greedy: 'llrlrlrlrl lrlrlllrll rllllrlrrl',
      random: 'rlrlrlrlrl rrlrrlrrll llrlrrlrrl',
      'anti-greedy': 'llrlrlrlrl rrrrrllrll rlllrrrrrl',
      parity: 'llllllllll rrrrrllrrl rllllrrrrl',
    };
    for (const [first, expected] of Object.entries(games)) {
      const endsOf = (seed) => {
        const row = solver.makeRow({ length: 10, max: 9, seed });
        const { moves } = solver.play(row, { first, second: 'random', seed });
        return moves.map(({ end }) => end[0]).join('');
      };
      expect([0, 1, 2].map(endsOf).join(' '), first).toBe(expected);
    }
  });
});

test.describe('any game', () => {
  const inputs = {
    coins: [{ nums: [4, -5, 1, 3, 9] }, 'fcb5f997c782ff62'],
    'stone-game-ii': [{ nums: [2, 7, 9, 4, 4, 1] }, '2d348dfca85efb98'],
    'stone-game-iii': [{ nums: [1, -2, 3, 7, -4] }, '37546aab44e15089'],
    'stone-game-vii': [{ nums: [5, 3, 1, 4, 2] }, 'fb081ec54ae735e7'],
    nim: [{ stones: 9, take: [1, 3, 4] }, 'aa9dbd34ec15d2e6'],
    'can-i-win': [{ max: 5, target: 9 }, '224f46f0167664ee'],
  };
  const fields =
    `answer firstWins difference firstScore secondScore kind state value options move gain
    next rest best moves player winner i j m stones mask left`.split(/\s+/);

  for (const [id, [input, digest]] of Object.entries(inputs)) {
    test(`${id} keeps its result, its steps and its games`, () => {
      const game = solver.game(id);
      const traces = ['table', 'memo', 'recursion'].map((method) => [
        ...game.trace(input, { method }),
      ]);
      const games = ['optimal', 'greedy', 'random'].map((first) =>
        game.play(input, { first, second: 'random', seed: 5 }),
      );
      expect(solver.games).toContain(id);
      expect(digestOf(JSON.stringify([game.solve(input), traces, games], fields))).toBe(digest);
    });
  }

  test('refusals keep their codes', () => {
    const [nim, row] = [solver.game('nim'), (length) => ({ nums: Array(length).fill(1) })];
    const refusals = {
      'not-a-row': () => solver.solve('1'),
      'not-text': () => solver.parse(1),
      'unknown-option': () => solver.game('chess'),
      'missing-field': () => solver.game('can-i-win').solve({ max: 3 }),
      'unknown-field': () => nim.solve({ stones: 1, pile: 1 }),
      'not-one-number': () => nim.solve({ stones: [1] }),
      'not-a-list': () => nim.solve({ stones: 1, take: 1 }),
      'repeated-field': () => nim.parse('n = 4, n = 5'),
      'unnamed-numbers': () => nim.parse('10 1 3 4'),
      'wrong-count': () => solver.parse('5 1 2', { count: true }),
      'several-rows': () => solver.parse('[[1,2],[3,4]]'),
      'scores-too-large': () => solver.game('stone-game-vii').solve({ nums: Array(40).fill(2e14) }),
      'out-of-range': () => solver.game('can-i-win').solve({ max: 21, target: 1 }),
      'too-many-values': () => solver.game('stone-game-ii').solve(row(1e6)),
      'too-many-calls': () => solver.game('stone-game-iii').trace(row(60), { method: 'recursion' }),
      'too-many-moves': () => nim.play({ stones: 1e9 }),
      'several-tables': () =>
        solver.checkTable([1, 5, 2], '[[1,4,-2],[0,5,3],[0,0,2]] [[1,6,8],[0,5,7],[0,0,2]]'),
      'table-truncated': () => solver.checkTable([1, 5, 2], '[[1, ..., -2], [0, 5, 3], [0, 0, 2]]'),
      'table-of-booleans': () => solver.checkTable([3, 8], '[[true, true], [false, true]]'),
    };
    for (const [code, call] of Object.entries(refusals))
      expect(call, code).toThrow(expect.objectContaining({ code }));
  });

  test('a verdict on a table says how it was read, and a seed gives the same strict row', () => {
    expect(solver.checkTable([1, 5, 2], '0 0 0 0\n0 1 5 3\n0 0 5 5\n0 0 0 2')).toMatchObject({
      ...{ correct: true, meaning: 'total', layout: 'dp[i+1][j+1]', unvisited: 0 },
      testRow: expect.any(Array),
    });
    const row = solver.makeRow({ length: 6, property: 'greedy-loses-strictly', seed: 1 });
    expect(digestOf(row)).toBe('86576b9ae8cdb546');
  });
});

test.describe('the command', () => {
  const command = (args, options) =>
    run(process.execPath, [pathOf('dist/modules/command.js'), ...args.split(' ')], options);

  test('solve prints one line of JSON, and fails with status 1', () => {
    const json = '{"firstWins":false,"difference":-4,"firstScore":1,"secondScore":5}\n';
    expect(command('solve -1 5 2 --json').stdout).toBe(json);
    expect(command('solve - --json', { input: '3\n-1 5 2' }).stdout).toBe(json);
    expect(command('solve a.txt --json', { files: { 'a.txt': '-1,5,2' } }).stdout).toBe(json);
    expect(command('solve 1,x')).toMatchObject({ status: 1, stdout: '' });
    expect(command('solve 1,5 --lang es').stdout).toContain('Jugador 1');
    for (const flag of ['--help', '-h']) expect(command(flag).stdout).toContain('solve');
  });

  test('solve takes a game, a count and a choice of rows', () => {
    const json = (args, input) => JSON.parse(command(`solve ${args} --json`, { input }).stdout);
    expect(json('--game nim --stones 7 --take 1,3,4')).toEqual({ answer: false, firstWins: false });
    expect(json('--game can-i-win --max 10 --target 1').answer).toBe(true);
    expect(json('2 8 5 --count').difference).toBe(3);
    expect(json('- --pick 2', '[[1,2],[3,9]]').difference).toBe(6);
  });

  test('judge prints its verdict, and fails unless that is right', () => {
    const judge = (source, args = '') => {
      const { stdout, status } = command(`judge a.js --json${args}`, { files: { 'a.js': source } });
      return { ...JSON.parse(stdout), status };
    };
    expect(judge('const canWinNim = (n) => n % 4 > 0;')).toMatchObject({
      ...{ verdict: 'right', problem: 'nim-game', cases: expect.any(Number), status: 0 },
    });
    expect(judge('const solve = (n) => n % 2 > 0;', ' --problem nim-game')).toMatchObject({
      ...{ verdict: 'wrong', input: { stones: 2 }, expected: true, found: false, status: 1 },
    });
  });

  test('each flag of figure changes the figure', () => {
    const flags =
      `--step=2|--method=memo|--order=rows --step=6|--step=6|--layout=pyramid|--panels=table
      |--method=recursion|--method=recursion --labels=minimax|--theme=dark|--lang=es|--animate
      |--animate --from=2|--animate --to=filled|--animate --speed=2|--step=filled`.split(/\s*\|/);
    const figures = flags.map((flag, at) => {
      expect(command(`figure 4,5,1,3 ${flag} ${at ? '-o' : '--output'} a.svg`).status).toBe(0);
      return readFileSync(test.info().outputPath('a.svg'), 'utf8');
    });
    expect(new Set(figures).size).toBe(flags.length);
  });
});

test.describe('the element', () => {
  /** Opens a page that loads the classic script, and gives its first element. */
  async function host(page, body) {
    await page.setContent(`<!doctype html><html lang="en">${body}`);
    await page.addScriptTag({ path: pathOf('dist/predict-the-winner.js') });
    const elements = page.locator('predict-the-winner');
    await elements.evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
    return elements.first();
  }
  const tag = (attributes) => `<predict-the-winner ${attributes}></predict-the-winner>`;

  const values = {
    mode: ['watch', 'challenge', 'compare', 'practice', 'check'],
    first: ['', 'optimal', 'greedy', 'random', 'anti-greedy', 'parity'],
    second: ['', 'optimal', 'greedy', 'random', 'anti-greedy'],
    seed: [0, 7],
    method: ['table', 'recursion', 'memo', 'rolling', 'linear'],
    order: ['length', 'rows', 'columns', 'top-down'],
    labels: ['lead', 'minimax'],
    code: ['none', 'js', 'python', 'cpp'],
    layout: ['grid', 'pyramid'],
    heat: ['lead', 'end'],
    from: ['', '2', 'filled', 'cell:0,2'],
    to: ['', '2', 'end'],
    panels: ['row table explanation players controls', 'log'],
    speed: [1, 0.5],
    theme: ['auto', 'light', 'dark'],
    autoplay: [false, true],
    loop: [false, true],
    editable: [false, true],
    ask: [false, true],
  };

  test('each attribute has its default and its values, and is a property', async ({ page }) => {
    const element = await host(page, tag(''));
    const seen = await element.evaluate(async (element, values) => {
      const seen = { nums: element.nums, step: element.step, errors: [] };
      element.addEventListener('ptw-error', ({ detail }) => seen.errors.push(detail));
      for (const [name, [, ...others]] of Object.entries(values)) {
        seen[name] = [element[name]];
        for (const value of others) {
          element.setAttribute(name, value === true ? '' : value);
          await element.ready;
          seen[name].push(element[name]);
        }
        element.removeAttribute(name);
      }
      return seen;
    }, values);
    expect(seen).toEqual({ nums: [1, 5, 233, 7], step: 0, errors: [], ...values });
  });

  test('its steps keep their numbers and their names', async ({ page }) => {
    const element = await host(page, tag('nums="4 5 1 3"'));
    for (const [settings, steps] of [
      [{ method: 'table' }, [8, 10, 14]],
      [{ order: 'rows' }, [9, 10, 14]],
      [{ order: 'columns' }, [7, 10, 14]],
      [{ order: 'top-down' }, [6, 6, 6]],
      [{ method: 'rolling' }, [8, 10, 14]],
      [{ method: 'recursion' }, [21, 22, 26]],
      [{ method: 'memo' }, [18, 19, 23]],
      [{ method: 'linear' }, [4, 7, 11]],
    ]) {
      const found = await element.evaluate(
        (element, settings) =>
          ['cell:0,2', 'filled', 'end'].map(
            (step) => Object.assign(element, settings, { step }).step,
          ),
        settings,
      );
      expect(found, JSON.stringify(settings)).toEqual(steps);
    }
    const counts = await element.evaluate((element) =>
      ['compare', 'challenge'].map((mode) => Object.assign(element, { mode }).stepCount),
    );
    expect(counts).toEqual([4, 0]);
  });

  test('it has the other games, with their inputs and the numbers of their steps', async ({
    page,
  }) => {
    const element = await host(page, tag(''));
    const found = await element.evaluate((element) =>
      [
        [{ game: 'stone-game-ii', nums: '2 7 9 4 4' }, '1,1'],
        [{ game: 'stone-game-iii', nums: '1 2 3 7' }, '1'],
        [{ game: 'stone-game-vii', nums: '5 3 1 4' }, '1,3'],
        [{ game: 'nim', stones: 7, take: '1, 3, 4' }, '4'],
        [{ game: 'can-i-win', max: 4, target: 6 }, '1'],
      ].map(([input, cell]) => {
        const stepsOf = (method) =>
          [`cell:${cell}`, 'filled', 'move:1', 'end'].map(
            (step) => Object.assign(element, input, { method, step }).step,
          );
        return ['table', 'memo', 'recursion'].map(stepsOf).join(' ');
      }),
    );
    expect(digestOf(found)).toBe('51d80db620400656');
  });

  test('it takes a notation, moves, a cell and a question', async ({ page }) => {
    const notation = 'nums="8 15 3 7" players="Alice, Bob" base="1" cells="total" symbol="F()"';
    await host(
      page,
      [
        `${notation} step="end" cell="1,3"`,
        'bare ask step="question:5"',
        'mode="challenge" first="human" second="human" players="Alice, Bob" moves="l"',
      ]
        .map(tag)
        .join(''),
    );
    const elements = page.locator('predict-the-winner');
    await expect(elements.nth(0)).toHaveJSProperty('cell', '1,3');
    await expect(elements.nth(0).locator('[part=formula]')).toContainText('F(2,4)');
    await expect(elements.nth(1)).toHaveJSProperty('step', 4);
    await expect(elements.nth(1)).toHaveJSProperty('asking', true);
    await expect(elements.nth(2)).toContainText('Bob to move');
  });

  test('its methods step, ask and play', async ({ page }) => {
    const element = await host(page, tag('nums="1 5 2" step="2" ask'));
    const states = await element.evaluate((element) =>
      ['next', 'next', 'next', 'previous', 'previous', 'play', 'pause'].map((method) => {
        element[method]();
        return [element.step, element.asking, element.playing].join();
      }),
    );
    expect(states.join(' ')).toBe(
      '3,false,false 3,true,false 4,false,false 3,false,false 2,false,false 3,false,true 3,false,false',
    );
    expect(await element.evaluate(({ result }) => result)).toEqual(solver.solve([1, 5, 2]));
  });

  test('its events bubble, are composed and have their details', async ({ page }) => {
    const element = await host(page, tag('editable'));
    const events = await page.evaluateHandle(() => {
      const events = {};
      for (const name of ['step', 'change', 'setting', 'answer', 'error'])
        document.addEventListener(`ptw-${name}`, ({ composed, detail }) => {
          events[name] ??= { composed, ...detail };
        });
      return events;
    });
    await element.evaluate((element) => Object.assign(element, { step: 3 }).ready);
    for (const text of ['x', '1 5']) {
      await element.locator('[part=input]').fill(text);
      await element.locator('[part=input]').press('Enter');
    }
    await element.getByLabel('Speed').selectOption('2');
    await element.evaluate((element) => Object.assign(element, { mode: 'practice' }).ready);
    await element.getByRole('button', { name: 'Player 1' }).click();
    expect(await events.jsonValue()).toMatchObject({
      step: { composed: true, step: 3 },
      change: { composed: true, nums: [1, 5] },
      setting: { composed: true, name: 'speed' },
      answer: { composed: true, correct: true },
      error: { composed: true, code: 'not-a-number', message: expect.any(String) },
    });
  });

  const views = [
    'editable method="recursion" code="js" step="end" panels="row table explanation players controls log"',
    'step="filled"',
    'nums="x"',
  ].map(tag);

  test('it has its parts', async ({ page }) => {
    await host(page, views.join(''));
    const parts = `frame toolbar input messages stage board explanation players call-stack log code
      controls`.split(/\s+/);
    for (const part of parts)
      await expect(page.locator(`[part~=${part}]`).first(), part).toBeAttached();
  });

  test('each custom property reaches the screen', async ({ page }) => {
    const colours = 'background surface fill line text muted error left right first second';
    const properties = Object.fromEntries([
      ...colours.split(' ').map((name, at) => [`--ptw-${name}`, `rgb(1, 2, ${at})`]),
      ['--ptw-font', 'HostFont'],
      ['--ptw-code-font', 'HostCodeFont'],
    ]);
    const declarations = Object.entries(properties).map((pair) => pair.join(':'));
    await host(page, `<body style="${declarations.join(';')}">${views.join('')}`);
    const used = await page.locator('predict-the-winner *').evaluateAll((all) =>
      all.flatMap((element) => {
        const { color, backgroundColor, fill, stroke, fontFamily } = getComputedStyle(element);
        return [color, backgroundColor, fill, stroke, fontFamily];
      }),
    );
    expect(Object.keys(properties).filter((name) => !used.includes(properties[name]))).toEqual([]);
  });
});

test.describe('a link', () => {
  async function open(page, address) {
    await page.goto('about:blank');
    await page.goto(pageUrl + address);
    const element = page.locator('predict-the-winner').first();
    await element.evaluate(({ ready }) => ready);
    return element;
  }

  test('gives the element its attributes, after # or ?', async ({ page }) => {
    for (const mark of '#?') {
      const settings = 'nums=1e+3,-5,233,7&step=7&method=memo&layout=pyramid&speed=2&loop&lang=es';
      const element = await open(page, mark + settings);
      const view = { nums: [1000, -5, 233, 7], step: 7, method: 'memo', layout: 'pyramid' };
      for (const [name, value] of Object.entries({ ...view, speed: 2, loop: true, editable: true }))
        await expect(element).toHaveJSProperty(name, value);
      await expect(page.locator('html')).toHaveAttribute('lang', 'es');
    }
  });

  test('opens the embedded page, the projector view and each part of the lesson', async ({
    page,
  }) => {
    await expect(await open(page, '#embed&nums=1,2')).toHaveJSProperty('editable', false);
    await expect(page.getByRole('banner')).toBeHidden();
    await expect(await open(page, '#embed&editable')).toHaveJSProperty('editable', true);
    await open(page, '#present&nums=1,2');
    await expect(page.getByRole('button', { name: 'Exit' })).toBeVisible();

    const parts = `play greedy everything repeats difference fill game array ties parity linear
      practise judges`.split(/\s+/);
    for (const part of parts) {
      await page.goto(`${pageUrl}#lesson=${part}`);
      await expect(page.locator(`#part-${part}`), part).toBeInViewport();
    }
  });

  test('opens a program, the recall check, the family, a plan and the later parts', async ({
    page,
  }) => {
    const source = 'const f = (n) => n % 2 > 0;';
    const element = await open(
      page,
      `#mode=code&code=js&problem=nim-game&source=${encodeURIComponent(source)}`,
    );
    await expect(element).toHaveJSProperty('source', source);
    await expect(element.locator('[part=editor]')).toBeVisible();
    expect(await element.evaluate((it) => it.run())).toMatchObject({
      verdict: 'wrong',
      problem: 'nim-game',
    });
    await expect(await open(page, '#mode=recall')).toHaveJSProperty('mode', 'recall');
    for (const [address, shown] of [
      ['family', 'text=Stone Game VII >> visible=true'],
      ['plan=20', 'text=Exit'],
      ['lesson=two', '#part-two'],
      ['lesson=summary', '#part-summary'],
      ['lesson=code&game=nim', '#part-code'],
    ]) {
      await page.goto(`${pageUrl}#${address}`);
      await expect(page.locator(shown).first(), address).toBeVisible();
    }
  });

  test('gives the same worksheets for the other games', async ({ page }) => {
    const sheets = [];
    for (const game of [
      'stone-game-ii',
      'stone-game-iii',
      'stone-game-vii',
      'nim&take=1,2,3',
      'can-i-win',
    ]) {
      await open(page, `#worksheets=11&sheets=3&paper=sheets&game=${game}`);
      await expect(page.locator('.handout')).toHaveCount(3);
      sheets.push((await page.locator('.handout p > b').allTextContents()).join().match(/-?\d+/g));
    }
    expect(digestOf(sheets)).toBe('2aaa7634d242ac53');
  });

  test('gives the same worksheets', async ({ page }) => {
    for (const [address, rows] of [
      ['#worksheets=11&sheets=3', '5 17 9 1 1 | 6 13 3 12 6 | 17 18 5 1 14'],
      [
        '#worksheets=7&sheets=2&length=7&property=greedy-loses',
        '13 20 7 4 5 17 16 | 15 20 8 18 9 2 8',
      ],
    ]) {
      await open(page, address);
      const pictures = page.getByRole('img', { name: /^The row/ });
      await pictures.first().waitFor();
      const labels = await pictures.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
      expect(labels.map((label) => label.match(/\d+/g).join(' ')).join(' | ')).toBe(rows);
    }
  });
});
