// A machine that is busy, or that lacks a file, fails nobody.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strToU8 } from 'fflate';
import { mark } from '../../web/homework/marking.js';
import { core } from '../state/support.js';
import { js, wrongSign } from './class.js';
import { confinedRunner } from './judging.js';

/** The first runner has no time for any case. */
async function markedWhileBusy(source) {
  let runners = 0;
  const runnerFor = () => {
    const runner = confinedRunner('js', source);
    if (runners++ === 0) runner.run = async () => [{ kind: 'exhausted', resource: 'time' }];
    return runner;
  };
  const submission = { path: 'a.js', bytes: strToU8(source) };
  const { verdict } = await mark(submission, { core, hint: {}, runnerFor, reportOf: assert.fail });
  return [verdict.verdict, runners];
}

test('a program that ran out of time gets the verdict of its second run', async () => {
  assert.deepEqual(await markedWhileBusy(js()), ['right', 2]);
  assert.deepEqual(await markedWhileBusy(wrongSign.js), ['wrong', 2]);
});

test('a side file that we lack fails nobody', async () => {
  const runnerFor = () => ({ kind: 'missing-file', file: 'predict-the-winner.python.js' });
  const { verdict, look } = await mark({ path: 'a.py', bytes: strToU8('x') }, { core, runnerFor });
  assert.deepEqual([verdict.verdict, look], ['unsure', 'unsure']);
});
