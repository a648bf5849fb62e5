// Carries a row into the engine, and the engine's refusals back out.
import type * as native from './engine.js';
import { nameOf } from './enums.js';
import { InputError, excerptOfValue } from './input-error.js';
import type { Engine } from './start.js';

export interface Answer<Value> {
  readonly value: Value | undefined;
  readonly error: native.InputError | undefined;
}

/** Refuses what only JavaScript can hold. The limits are the engine's to check. */
export function checkedRow(engine: Engine, nums: unknown): ArrayLike<number> {
  if (!isList(nums)) throw new InputError({ code: 'not-a-row', excerpt: excerptOfValue(nums) });
  if (nums.length > engine.maxRowLength) {
    throw new InputError({ code: 'too-long', limit: engine.maxRowLength });
  }

  let allNumbers = true;
  for (let index = 0; index < nums.length; index++) {
    const value = nums[index];
    if (Number.isInteger(value)) continue;
    if (typeof value !== 'bigint') throw notWhole(value, index);
    allNumbers = false;
  }
  return allNumbers ? (nums as ArrayLike<number>) : Array.from(nums, Number);
}

/** A checked copy, for whatever keeps a row. */
export function toRow(engine: Engine, nums: unknown): Float64Array {
  return new Float64Array(checkedRow(engine, nums)).map((number) => number + 0); // turns -0 into 0
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

function notWhole(value: unknown, index: number): InputError {
  if (value === undefined) return new InputError({ code: 'missing-value', index });
  const code = Number.isFinite(value) ? 'fraction' : 'not-a-number';
  return new InputError({ code, excerpt: excerptOfValue(value), index });
}

/** Throws the engine's refusal of a row, if there is one. */
export function refuse(
  engine: Engine,
  error: native.InputError | undefined,
  row: ArrayLike<number>,
): void {
  if (!error) return;
  const { begin, end } = error.where;
  const culprit = end > begin ? { index: begin, excerpt: String(row[begin]) } : {};
  const code = nameOf(engine.ErrorCode, error.code);
  throw new InputError({ code, limit: error.limit, ...culprit });
}

export function unwrap<Value>(
  engine: Engine,
  answer: Answer<Value>,
  row: ArrayLike<number>,
): Value {
  refuse(engine, answer.error, row);
  return answer.value as Value;
}
