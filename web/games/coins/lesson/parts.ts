// The lesson's parts in their order, each with the attributes of its figure. A part's name is its
// link, so it must stay.
import type { PageWords } from '../../../words/words.js';
import type { Attributes } from '../../../page/address.js';

export type PartName = keyof PageWords['lesson']['parts'];

export interface Part {
  readonly figure: Attributes;
  /** What changes in the figure while the answer is open. A clicker goes straight there. */
  readonly answered?: Attributes;
}

/** The row that the lesson follows. Trees grow too wide on it, so they take its last coins. */
const nums = '3, 6, 5, 8, 4, 1';
const barsOnly = { nums, ask: '', panels: 'row explanation' };

/** The game that is traced for a reader who has not finished their own: it starts with the 3. */
export const sampleGame = 'llllll';

export const parts: Record<PartName, Part> = {
  play: { figure: { nums, mode: 'challenge' } },
  two: { figure: { ...barsOnly, step: 'question:11' }, answered: { step: '11' } },
  difference: { figure: { ...barsOnly, step: 'question:17' }, answered: { step: '17' } },
  fill: { figure: { nums, to: 'filled' } },
  game: { figure: { nums, mode: 'challenge', moves: sampleGame } },
  greedy: { figure: { nums, mode: 'compare' } },
  everything: { figure: { nums: '8, 4, 1', method: 'recursion', from: '1', to: 'filled' } },
  repeats: {
    figure: { nums: '5, 8, 4, 1', method: 'recursion', step: 'filled', panels: 'row table' },
    answered: { method: 'memo' },
  },
  array: { figure: { nums, method: 'rolling', from: '6', to: 'filled' } },
  ties: {
    figure: { nums: '5, 8, 4, 1', step: 'filled', panels: 'row table' },
    answered: { step: 'end', panels: 'row table explanation players' },
  },
  parity: { figure: { nums, mode: 'challenge', first: 'parity' } },
  linear: { figure: { nums, method: 'linear', from: '3', to: 'filled' } },
  practise: { figure: { nums: '8, 15, 3, 7', mode: 'practice' } },
  code: { figure: { nums, code: 'python', step: '17', panels: 'row table controls' } },
};

/** The parts, and the two pages that have no figure. */
export type Stop = PartName | 'judges' | 'summary';

export const stops: readonly Stop[] = [
  ...(Object.keys(parts) as PartName[]).filter((name) => name !== 'code'),
  'judges',
  'code',
  'summary',
];

export function isPart(stop: Stop): stop is PartName {
  return stop in parts;
}

/** These make a single class. */
export function isCore(stop: Stop): boolean {
  return ['play', 'two', 'difference', 'fill', 'game', 'code', 'summary'].includes(stop);
}
