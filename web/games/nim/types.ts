import type { Words as Shared } from '../../words/words.js';
import type { elementWords } from './words/en.js';

export type Words = Shared & typeof elementWords;
export type Pile = Readonly<{ stones: number }>;
