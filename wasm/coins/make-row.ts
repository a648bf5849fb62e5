import { nameOf, valueOf } from '../enums.js';
import { InputError, checkOption, checkWhole } from '../input-error.js';
import { toSeed } from '../seed.js';
import type { Engine } from '../start.js';
import type { RowProperty, RowRequest } from './types.js';

const rowProperties: readonly RowProperty[] = [
  'any',
  'greedy-loses',
  'greedy-loses-strictly',
  'second-wins',
  'tie',
  'smaller-end',
];

/** `greedy-loses` often gives a tie. It stays for the rows and worksheets that were made with it. */
export const offeredProperties: readonly RowProperty[] = rowProperties.filter(
  (name) => name !== 'greedy-loses',
);

/** The engine's scores have 64 bits. One that is just past its limit is refused as well. */
const toScore = (value: number): bigint => BigInt(Math.min(Math.max(value, -(2 ** 53)), 2 ** 53));

export function makeRow(engine: Engine, request?: Partial<RowRequest> | null): number[] {
  const { length = 0, min = 1, max = 20, property = 'any', seed = 0 } = request ?? {};
  // A whole number that is too large gets the engine's refusal, which names the limit.
  for (const [name, value] of Object.entries({ length, min, max }))
    if (!Number.isInteger(value)) checkWhole(name, value);
  checkWhole('seed', seed);
  if (length < 1) throw new InputError({ code: 'empty', excerpt: String(length) });
  checkOption('property', property, rowProperties);
  const { value, error } = engine.makeRow({
    // The engine's lengths have 32 bits.
    length: Math.min(length, engine.maxRowLength + 1),
    low: toScore(min),
    high: toScore(max),
    property: valueOf(engine.Property, property),
    seed: toSeed(seed),
  });
  if (!error) return Array.from(value?.nums ?? []);
  const code = nameOf(engine.ErrorCode, error.code);
  throw new InputError({ code, limit: error.limit, excerpt: String(-min > max ? min : max) });
}
