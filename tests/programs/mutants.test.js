// Our own listings, each changed in one place. Brute force says whether a mutant is still right.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createContext, runInContext } from 'node:vm';
import { readListings } from '../tools/listings.js';
import { references } from '../games/references.js';
import { core, leadAt } from '../games/support.js';
import { judged } from './judging.js';

const changes = [
  [' - ', ' + '],
  [' <= ', ' < '],
  [' >= ', ' > '],
  [' < ', ' <= '],
  [' > ', ' >= '],
  [' + 1', ''],
  ['max(', 'min('],
  ['= 0;', '= 1;'],
  ['false', 'true'],
];

const mutantsOf = (source) =>
  changes.flatMap(([old, text]) =>
    source
      .split(old)
      .slice(1)
      .map((_, at, { length }) => {
        const parts = source.split(old);
        return parts.slice(0, at + 1).join(old) + text + parts.slice(at - length).join(old);
      }),
  );

/** Runs a mutant outside the judge. A crash or a loop without end is not right. */
function checkerOf(source, { id, game, entry }) {
  const context = createContext();
  runInContext(source, context);
  return (given) => {
    const { input, arguments: values } = core.judge.caseOf(id, given).case;
    const expected = references[game].answer(leadAt(references[game].start(input)), input);
    try {
      const call = `${entry}(...${JSON.stringify(values)})`;
      const found = runInContext(call, context, { timeout: 500 });
      return typeof expected === 'boolean' ? Boolean(found) === expected : found === expected;
    } catch {
      return false;
    }
  };
}

for (const game of core.gameIds) {
  test(`every wrong mutant of ${game} is caught, and no right one is called wrong`, async () => {
    const problem = core.judge.problems.find((problem) => problem.game === game);
    const { memo, table, rolling = table } = readListings(game);
    const samples = fc
      .sample(references[game].inputs, { seed: 1, numRuns: 200 })
      .filter((input) => core.judge.caseOf(problem.id, input).isWithinLimits);
    let caught = 0;
    for (const source of [memo, rolling].flatMap(({ js }) => mutantsOf(js.text))) {
      const isRightOn = checkerOf(source, problem);
      const { verdict, input } = await judged(source, { language: 'js' });
      if (verdict === 'right') assert.ok(samples.every(isRightOn), source);
      else assert.ok(!isRightOn(input) && ++caught, source);
    }
    assert.ok(caught > 5 && samples.length > 20);
  });
}
