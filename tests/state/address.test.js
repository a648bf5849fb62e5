import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../wasm/index.js';
import { defaults } from '../../web/settings/settings.js';
import { app } from './support.js';

const { attributesOf, fragmentOf, readAddress } = app;
const solver = await load();
const read = (address) => {
  const { hash, search } = new URL(address, 'http://localhost/');
  return readAddress(hash, search);
};

test('every row survives the trip to a link and back', () => {
  const value = fc.oneof(
    fc.integer({ min: -1200, max: 1200 }),
    fc.integer({ min: -9e14, max: 9e14 }),
  );
  const property = fc.property(fc.array(value, { minLength: 1, maxLength: 9 }), (nums) => {
    const link = fragmentOf(attributesOf({ ...defaults, game: 'coins', input: { nums }, step: 0 }));
    assert.deepEqual(solver.parse(read(link).nums), { nums, notes: [] });
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

test('the query is read until there is a fragment', () => {
  assert.deepEqual(read('?nums=1+2+1e+3&utm=x#top'), { nums: '1 2 1e+3' });
  assert.deepEqual(read('?nums=1&step=1#nums=2'), { nums: '2' });
});

test('a language alone opens the lesson', () => {
  assert.deepEqual(read('#lang=es'), { lesson: '', lang: 'es' });
  assert.deepEqual(read('#lang=es&step=1'), { lang: 'es', step: '1' });
});
