import type { elementWords } from './words/en.js';

export const examples: Record<keyof typeof elementWords.examples, readonly number[]> = {
  smallest: [1, 2, 3],
  losing: [1, 5, 2],
  greedy: [1, 5, 233, 7],
  tie: [1, 1],
  one: [7],
  two: [3, 8],
  equal: [4, 4, 4, 4, 4],
  negative: [-3, 7, -8, 2, -5],
  parity: [0, 0, 7, 6, 5, 6, 1],
  stoneGame: [5, 3, 4, 5],
  long: [12, 3, 25, 8, 17, 30, 4, 21, 9, 14, 27, 6, 19, 2, 23, 11, 28, 5, 16, 10],
};
