import type { Interval } from '../../wasm/internal.js';

/** The names of things on screen, by which words, bars and flights refer to them. */
export const marks = {
  cell: ({ i, j }: Interval): string => `cell:${String(i)},${String(j)}`,
  block: ({ i, j }: Interval): string => `block:${String(i)},${String(j)}`,
  call: (id: number): string => `call:${String(id)}`,
  slot: (index: number): string => `slot:${String(index)}`,
  coin: (index: number): string => `coin:${String(index)}`,
  /** A coin in a player's tray. */
  chip: (index: number): string => `chip:${String(index)}`,
  /** A coin on the bar of the option that takes it. */
  gain: (index: number): string => `gain:${String(index)}`,
};
