import type { LessonPlan, Part } from '../../../model/lesson-plan.js';
import type { PageWords } from '../words/words.js';

/** The row that the lesson follows. Trees grow too wide on it, so they take its last coins. */
const nums = '3, 6, 5, 8, 4, 1';
const barsOnly = { nums, ask: '', panels: 'row explanation' };

/** The game that is traced for a reader who has not finished their own: it starts with the 3. */
const sampleGame = 'llllll';

const parts: Record<keyof PageWords['lesson']['parts'], Part> = {
  play: { illustration: { nums, mode: 'challenge' } },
  two: {
    illustration: { ...barsOnly, step: 'question:11', class: 'without-formula' },
    answered: { step: '11' },
    reply: { number: 3, slips: [4] },
  },
  difference: {
    illustration: { ...barsOnly, step: 'question:17' },
    answered: { step: '17' },
    reply: { number: 5, slips: [7, 6] },
  },
  fill: { illustration: { nums, to: 'filled' }, reply: { choice: 2 } },
  game: { illustration: { nums, mode: 'challenge', moves: sampleGame }, reply: { choice: 1 } },
  // Its first step would ask the lesson's question again.
  greedy: { illustration: { nums, mode: 'compare', step: '1' }, reply: { choice: 1 } },
  everything: {
    illustration: { nums: '8, 4, 1', method: 'recursion', from: '1', to: 'filled' },
    reply: { number: 4, slips: [8, 6] },
  },
  repeats: {
    illustration: { nums: '5, 8, 4, 1', method: 'recursion', step: 'filled', panels: 'row table' },
    answered: { method: 'memo' },
    reply: { number: 10, slips: [15] },
  },
  array: {
    illustration: { nums, method: 'rolling', from: '6', to: 'filled' },
    reply: { choice: 1 },
  },
  ties: {
    illustration: { nums: '5, 8, 4, 1', step: 'filled', panels: 'row table' },
    answered: { step: 'end', panels: 'row table explanation players' },
    reply: { choice: 0 },
  },
  parity: { illustration: { nums, mode: 'challenge', first: 'parity' }, reply: { choice: 1 } },
  linear: {
    illustration: { nums, method: 'linear', from: '3', to: 'filled' },
    reply: { number: 2, slips: [8] },
  },
  practise: {
    illustration: { nums: '8, 15, 3, 7', mode: 'practice' },
    onSlide: { nums: '8, 15, 3, 7', ask: '', from: '4', to: 'filled' },
    reply: { number: 11, slips: [22] },
  },
  code: {
    illustration: { nums, code: 'python', step: '17', panels: 'row table controls' },
    reply: { choice: 1 },
  },
  sheets: {
    illustration: { nums: '5, 8, 4, 1', step: '4', panels: 'row table' },
    answered: { step: 'end', panels: 'row table explanation players' },
    reply: { choice: 1 },
  },
  judges: {
    illustration: { nums: '6, 5, 8, 4, 1', step: 'filled', panels: 'row table' },
    answered: { step: 'end', panels: 'row table explanation players' },
    reply: { number: 15, slips: [6] },
  },
  summary: {
    recap: ({ lesson }: PageWords) => Object.values(lesson.recap),
    illustration: { nums, step: 'filled', panels: 'row table' },
    answered: { panels: 'row explanation' },
    reply: { choice: 1 },
  },
};

export const lesson: LessonPlan = {
  parts,
  order: [
    'play',
    'two',
    'difference',
    'fill',
    'game',
    'code',
    'greedy',
    'everything',
    'repeats',
    'array',
    'ties',
    'practise',
    'judges',
    'summary',
    'parity',
    'linear',
  ],
  optional: ['parity', 'linear'],
  path: 'judges',
  core: ['play', 'two', 'difference', 'fill', 'game', 'code', 'summary'],
  plans: {
    20: ['play', 'two', 'difference', 'fill', 'summary'],
    45: ['play', 'two', 'difference', 'fill', 'game', 'sheets', 'code', 'summary', 'judges'],
  },
  traced: {
    part: 'game',
    textOf: ({ lesson }: PageWords, isOwn) => lesson.traced[isOwn ? 'own' : 'sample'],
  },
};
