import { toSeed } from './convert.js';
import { nameOf, valueOf } from './enums.js';
import { InputError, checkOption, checkWhole } from './input-error.js';
import type { Engine } from './start.js';
import type { RowProperty, RowRequest } from './types.js';

export const rowProperties: readonly RowProperty[] = [
  'any',
  'greedy-loses',
  'second-wins',
  'tie',
  'smaller-end',
];

export function makeRow(engine: Engine, request: Partial<RowRequest> = {}): number[] {
  const { length = 0, min = 1, max = 20, property = 'any', seed = 0 } = request;
  for (const whole of Object.entries({ length, min, max, seed })) checkWhole(...whole);
  checkOption('property', property, rowProperties);
  const { value, error } = engine.makeRow({
    // The engine's lengths have 32 bits.
    length: Math.min(Math.max(length, 0), engine.maxRowLength + 1),
    low: BigInt(min),
    high: BigInt(max),
    property: valueOf(engine.Property, property),
    seed: toSeed(seed),
  });
  if (!error) return Array.from(value?.nums ?? []);
  const code = nameOf(engine.ErrorCode, error.code);
  throw new InputError({ code, limit: error.limit, excerpt: String(-min > max ? min : max) });
}
