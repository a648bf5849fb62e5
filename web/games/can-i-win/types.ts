import { range } from '../../drawing/box.js';
import type { Words as Shared } from '../../words/words.js';
import type { elementWords } from './words/en.js';

export type Words = Shared & typeof elementWords;

/** `mask` has a bit for each number that is used, and `left` is what the total still lacks. */
export type Used = Readonly<Record<'mask' | 'left', number>>;

export function numbersIn({ mask }: Pick<Used, 'mask'>): number[] {
  return range(1, 32 - Math.clz32(mask)).filter((number) => (mask >> (number - 1)) % 2 === 1);
}
