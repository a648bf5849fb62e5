// `npm run bench` prints the figures of docs/performance.md, and more. `npm run bench -- --opening` measures only
// how the page opens, and `--against FILE` lets another build of the page take turns with this one.
// `--marking 300` only marks a class of that size, which is a multiple of thirty.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { installPackages } from '../../wasm/tools/packages.js';
import { main, root } from '../../wasm/tools/shell.js';
import { compilerPartNames } from '../../web/side-files/compiler-parts.js';
import { medians } from './timing.js';

const rounded = (number) => number.toLocaleString('en', { maximumSignificantDigits: 3 });
const ms = (time) => `${rounded(time)} ms`;
const times = (slow, fast) => `${rounded(slow / fast)}×`;
const print = (...cells) => console.log(`| ${cells.join(' | ')} |`);

/** Loads a module of this folder into the page, and gives a way to call its exports. */
async function openModule(page, file) {
  await page.route('http://localhost/**', (route) =>
    route.fulfill({ path: join(root, new URL(route.request().url()).pathname) }),
  );
  await page.goto('http://localhost/tests/bench/empty.html');
  const bench = await page.evaluateHandle((file) => import(`/tests/bench/${file}`), file);
  return (name, ...args) =>
    bench.evaluate((bench, [name, args]) => bench[name](...args), [name, args]);
}

async function measureSolver(page) {
  const call = await openModule(page, 'solver.js');
  for (const [most, values, target] of [
    [1e4, '10^4', '150×'],
    [1e9, '10^9', '75×'],
  ]) {
    const { solve, rolling, byLength, byRows, branchFree } = await call('fillTimes', most);
    const against = (name, time, target) =>
      print(
        `\`rolling\` on 5,000 to ${values}, against ${name}`,
        target,
        `${times(time, rolling)} (${ms(rolling)}, ${ms(time)})`,
      );
    against('the textbook', byLength, target);
    against('the textbook by rows', byRows, '');
    if (!branchFree) continue;
    against('branch-free', branchFree, '8×');
    print(
      '`solve` on 5,000, against the textbook',
      '5,000×',
      `${times(byLength, solve)} (${ms(solve)})`,
    );
  }
  const { short, long } = await call('growthTimes');
  print(
    '`solve` from 10^5 to 10^6 numbers',
    'at most 12×',
    `${times(long, short)} (${ms(short)}, ${ms(long)})`,
  );
  return (length) => call('rowOf', length, 1e9);
}

async function measureRelatives(page) {
  const { readListings } = await import('../tools/listings.js');
  const { engineMemory, watchEngine } = await import('../browser/support.js');
  await watchEngine(page);
  const call = await openModule(page, 'relatives.js');
  for (const [id, entry, work, method, target] of [
    ['stone-game-ii', 'stoneGameII', 'Stone Game II on 100', 'memo', '10×'],
    ['stone-game-iii', 'stoneGameIII', 'Stone Game III on 50,000', 'table', ''],
    ['stone-game-vii', 'stoneGameVII', 'Stone Game VII on 1,000', 'memo', '10×'],
    ['can-i-win', 'canIWin', 'Can I Win on 20, target 132', 'memo', '10×'],
    ['nim', 'canWinNim', 'Nim on 2,000', 'memo', ''],
  ]) {
    const { text } = readListings(id)[method].js;
    const { solve, listing } = await call('gameTimes', id, text, entry);
    const why = method === 'memo' ? '' : ' (the memo overflows the stack)';
    print(
      `${work}, against its ${method} listing${why}`,
      target,
      `${times(listing, solve)} (${ms(solve)}, ${ms(listing)})`,
    );
  }
  print('Nim on 2^31 − 1, where no listing can run', '', ms((await call('nimLimitTime')).solve));

  await call('solveLargest');
  print(
    'Engine memory after each relative at its largest',
    '128 MB',
    `${rounded((await engineMemory(page)) / 2 ** 20)} MB`,
  );
  await page.close();
}

async function measurePage(newPage, rowOf) {
  const { pasteTimes, stepTimes } = await import('./page.js');
  const onNewPage = async (measure, ...args) => {
    const page = await newPage();
    return measure(page, ...args).finally(() => page.close());
  };
  for (const [length, method, zoomedIn] of [
    [4, 'table'],
    [20, 'table'],
    [20, 'memo'],
    [1000, 'table'],
    [10_000, 'table'],
    [10_000, 'table', true],
    [10_000, 'rolling'],
    [10_000, 'linear'],
  ]) {
    const { step, seek } = await onNewPage(stepTimes, await rowOf(length), method, zoomedIn);
    print(
      `A step, a seek: \`${method}\` on ${rounded(length)}${zoomedIn ? ', zoomed in to digits' : ''}`,
      '',
      `${ms(step.painted)}, ${ms(seek.painted)} (${ms(step.ready)}, ${ms(seek.ready)})`,
    );
  }

  const pastes = [];
  for (let round = 0; round < 5; round++)
    pastes.push(await onNewPage(pasteTimes, await rowOf(10_000)));
  const { result, table, longestTask, memory } = medians(pastes);
  print('Pasting 10,000: until the result, the table', 'at once', `${ms(result)}, ${ms(table)}`);
  print(
    'Pasting 10,000: the longest task',
    '100 ms',
    longestTask ? ms(longestTask) : 'under 50 ms',
  );
  print('Engine memory with 10,000', '128 MB', `${rounded(memory / 2 ** 20)} MB`);
}

async function measureOpening(newPage, other) {
  const { conditions, openingTimes } = await import('./opening.js');
  const files = [join(root, 'dist/index.html'), ...(other ? [other] : [])];
  for (const [name, condition] of Object.entries(conditions)) {
    for (const [view, fragment] of Object.entries({ Learn: '', Watch: '#mode=watch' })) {
      const times = await openingTimes(newPage, files, fragment, condition);
      const told = times.map(({ painted, playable }) => `${ms(painted)}, ${ms(playable)}`);
      print(`Opening ${view} ${name}`, '', told.join(' against '));
    }
  }
}

async function measureVerdicts(newPage) {
  const { readListings } = await import('../tools/listings.js');
  const { verdictTimes } = await import('./page.js');
  for (const [id, method, title] of [
    ['coins', 'memo', 'Predict the Winner'],
    ['stone-game-ii', 'memo', 'Stone Game II'],
    ['stone-game-iii', 'table', 'Stone Game III'],
    ['stone-game-vii', 'table', 'Stone Game VII'],
    ['can-i-win', 'memo', 'Can I Win'],
  ]) {
    const times = [];
    for (const language of ['js', 'python', 'cpp']) {
      const page = await newPage();
      times.push(await verdictTimes(page, readListings(id)[method][language].text));
      await page.close();
    }
    const each = (name) => times.map((time) => ms(time[name])).join(', ');
    print(
      `A verdict on ${title}: JavaScript, Python, C++`,
      '2,000 ms, and 4,000 ms in C++',
      each('loaded'),
    );
    if (id === 'coins')
      print('The same, with the language still to load', '30,000 ms in C++', each('first'));
  }
}

async function measureRules(newPage) {
  const { rulesTime } = await import('./page.js');
  const starterIn = (language) =>
    readFileSync(join(root, `web/games/own/starters/${language}.txt`), 'utf8').split(
      /^== .*\n/m,
    )[1];
  const pile = `const goal = 'last-move', example = { n: 99999 }, start = (n) => n;
    const moves = (n) => [1, 3, 4].filter((x) => x <= n).map((x) => [String(x), n - x]);`;
  for (const [work, rules, aim] of [
    ['The example rules in JavaScript', starterIn('js'), '1,000 ms'],
    ['The example rules in Python', starterIn('python'), '1,000 ms'],
    ['100,000 states in JavaScript', pile, '3,000 ms'],
  ]) {
    const page = await newPage();
    print(work, aim, ms(await rulesTime(page, rules)));
    await page.close();
  }
}

async function measureMarking(newPage, size) {
  const { markingTime } = await import('./homework.js');
  const page = await newPage();
  const { time, bytes } = await markingTime(page, size);
  const measured = `${rounded(time / 1000)} s, ${rounded(bytes / 1e6)} MB`;
  print(`Marking ${size} Python programs`, `${size * 4} s`, measured);
  await page.close();
}

function measureSizes() {
  for (const file of ['predict-the-winner.js', 'index.html', 'predict-the-winner.python.js']) {
    const { length } = gzipSync(readFileSync(join(root, 'dist', file)));
    print(`\`${file}\`, gzipped`, '', `${rounded(length / 1000)} KB`);
  }
  const parts = compilerPartNames.map((name) =>
    readFileSync(join(root, `dist/predict-the-winner.${name}.js`)),
  );
  print(
    'The C++ compiler, gzipped',
    '27,000 KB',
    `${rounded(gzipSync(Buffer.concat(parts)).length / 1000)} KB`,
  );
}

await main(async () => {
  const options = {
    opening: { type: 'boolean' },
    against: { type: 'string' },
    marking: { type: 'string' },
  };
  const { opening, against, marking } = parseArgs({ options }).values;
  installPackages();
  const { findChromium, installChromium } = await import('../tools/browser.js');
  const { buildAll } = await import('../../web/tools/bundle.js');
  const { chromium } = await import('@playwright/test');
  installChromium();
  await buildAll();

  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--js-flags=--expose-gc'],
  });
  const newPage = () => browser.newPage({ viewport: { width: 1280, height: 720 } });
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
  print('Work', 'Aim', 'Measured');
  print('---', '---', '---');
  try {
    if (marking) return await measureMarking(newPage, Number(marking));
    await measureOpening(newPage, against);
    if (opening) return;
    const rowOf = await measureSolver(await newPage());
    await measureRelatives(await newPage());
    await measurePage(newPage, rowOf);
    await measureVerdicts(newPage);
    await measureRules(newPage);
    await measureMarking(newPage, 30);
    measureSizes();
  } finally {
    await browser.close();
  }
});
