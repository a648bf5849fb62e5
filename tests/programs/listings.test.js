// Runs the listings as the page shows and copies them, and compares them with brute force.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readListings } from '../tools/listings.js';
import { solver } from '../solver/support.js';
import { leadOf } from './command.js';
import { run, runTogether } from './support.js';

const listings = readListings('coins');
const names = Object.keys(listings);
const sourceOf = (name, language) => listings[name][language].text;

// Small values make ties, and large ones would overflow a 32-bit sum.
const rows = [3, 2e9].flatMap((most) =>
  fc.sample(fc.array(fc.integer({ min: -most, max: most }), { minLength: 1, maxLength: 11 }), {
    seed: 877,
    numRuns: 200,
  }),
);
const leads = rows.map(leadOf);

/** A listing only says who wins. Its twin returns the lead, from the two sides of that comparison. */
const twinOf = (source) =>
  source
    .replace(/^( +return .*) >= (.*)$/m, '$1 - $2')
    .replace('bool predictTheWinner', 'long long predictTheWinner');

/** `answersTo` takes programs, and gives each one's answers to all the rows. */
function check(language, answersTo) {
  assert.equal(names.length, 16);
  const sources = names.map((name) => sourceOf(name, language));
  const answers = answersTo([...sources, ...sources.map(twinOf)]);
  names.forEach((name, at) => {
    // These show what goes wrong in the wrong order.
    const compare = name.endsWith('top-down') ? assert.notDeepEqual : assert.deepEqual;
    const [wins, found] = [answers[at], answers[names.length + at]];
    compare(
      wins.map(Boolean),
      leads.map((lead) => lead >= 0),
      name,
    );
    compare(
      found.map((lead) => lead + 0),
      leads,
      name,
    );
  });
}

test('the JavaScript listings', () => {
  check('js', (sources) =>
    sources.map((source) => rows.map(new Function(`${source}\nreturn predictTheWinner;`)())),
  );
});

test('the Python listings', () => {
  const driver = `
import json, sys
sources, rows = json.load(sys.stdin)
def answers(source):
    scope = {}
    exec(source, scope)
    return [scope["predict_the_winner"](row) for row in rows]
print(json.dumps([answers(source) for source in sources]))`;
  check('python', (sources) =>
    JSON.parse(run('python3', ['-c', driver], JSON.stringify([sources, rows]))),
  );
});

test('the C++ listings', (t) => {
  const helpers = `
    const int rows[][12] = {${rows.map((nums) => `{${[nums.length, ...nums]}}`)}};
    template <typename Solve> void answer(Solve solve) {
      for (const auto& row : rows) printf("%lld ", 0LL + solve({row + 1, row + 1 + row[0]}));
      puts("");
    }`;
  check('cpp', (sources) => runTogether(t, sources, helpers, () => 'answer(predictTheWinner);'));
});

test('every kind of step has its running line, in every language', () => {
  const options = (name) => ({
    method: name.replace('total-', '').split('-')[0].replace('minimax', 'recursion'),
  });
  for (const name of names) {
    const kinds = new Set([...solver.trace([1, 5, 233, 7], options(name))].map(({ kind }) => kind));
    for (const [language, listing] of Object.entries(listings[name])) {
      const markers = listing.lines.flatMap((line) => line.markers);
      for (const kind of [...kinds, 'result'])
        assert.ok(markers.includes(kind), `${name} ${language} ${kind}`);
    }
  }
});

test('Check takes what each listing prints of its table, and of its array after each pass', () => {
  const nums = [4, 7, 2, 9, 5, 12, 1, 8];
  const row = JSON.stringify(nums);
  const printing = (name, language, print) =>
    name === 'rolling'
      ? sourceOf(name, language).replace(
          /^(?= +(return|for .*- length|for .*i \+ length))/gm,
          (_, next, at, all) => `${/^ +/.exec(all.slice(at))[0]}${print}(d);\n`,
        )
      : sourceOf(name, language).replace(/^( +)return (.* >= 0);?$/m, `$1$2;\n$1${print}(dp);`);
  for (const name of ['memo', 'table-length', 'table-rows', 'table-columns', 'rolling']) {
    const python = `${printing(name, 'python', 'print')}\npredict_the_winner(${row})`;
    const js = `${printing(name, 'js', 'console.log')}\npredictTheWinner(${row})`;
    for (const text of [run('python3', ['-c', python]), run(process.execPath, ['-e', js])])
      assert.ok(solver.checkTable(nums, text).correct, `${name}: ${text}`);
  }
  assert.throws(() => solver.checkTable(nums, row), /one array.*after each pass/);
});
