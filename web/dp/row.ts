// What games on a row of coins have in common.
import type { Interval } from '../../wasm/internal.js';
import { range } from '../drawing/box.js';
import type { RowScene } from '../drawing/row-strip.js';

export type Row = Readonly<{ nums: readonly number[] }>;

/** Examples by their names. */
export function rows(examples: Record<string, number[]>): Record<string, Row> {
  return Object.fromEntries(Object.entries(examples).map(([name, nums]) => [name, { nums }]));
}

/** The places of so many coins from `i` on. */
export function placesFrom(i: number, count: number): number[] {
  return range(i, i + count - 1);
}

/** A row that is taken from the left, with the coins that are within reach lit. */
export function rowFrom(nums: readonly number[], i: number, reach: number): RowScene {
  const lit: Interval | undefined = reach > 0 ? { i, j: i + reach - 1 } : undefined;
  return { nums, lit, isGone: (index) => index < i };
}
