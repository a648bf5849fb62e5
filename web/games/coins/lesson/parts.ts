import type { LessonPlan, Part } from '../../../model/lesson-plan.js';
import type { PageWords } from '../words/words.js';
import { judgeLines, judges } from './judges.js';
import { points } from './points.js';

/** The row that the lesson follows. Trees grow too wide on it, so they take its last coins. */
const nums = '3, 6, 5, 8, 4, 1';
const barsOnly = { nums, ask: '', panels: 'row explanation', class: 'narrow' };

/** The game that is traced for a reader who has not finished their own: it starts with the 3. */
const sampleGame = 'llllll';

const parts: Record<keyof PageWords['lesson']['parts'], Part> = {
  play: { illustration: { nums, mode: 'challenge' } },
  two: {
    illustration: { ...barsOnly, step: 'question:11', class: 'narrow without-formula' },
    answered: { step: '11' },
  },
  difference: { illustration: { ...barsOnly, step: 'question:17' }, answered: { step: '17' } },
  fill: { illustration: { nums, to: 'filled' } },
  game: { illustration: { nums, mode: 'challenge', moves: sampleGame } },
  greedy: { illustration: { nums, mode: 'compare' } },
  everything: { illustration: { nums: '8, 4, 1', method: 'recursion', from: '1', to: 'filled' } },
  repeats: {
    illustration: { nums: '5, 8, 4, 1', method: 'recursion', step: 'filled', panels: 'row table' },
    answered: { method: 'memo' },
  },
  array: { illustration: { nums, method: 'rolling', from: '6', to: 'filled' } },
  ties: {
    illustration: { nums: '5, 8, 4, 1', step: 'filled', panels: 'row table' },
    answered: { step: 'end', panels: 'row table explanation players' },
  },
  parity: { illustration: { nums, mode: 'challenge', first: 'parity' } },
  linear: { illustration: { nums, method: 'linear', from: '3', to: 'filled' } },
  practise: { illustration: { nums: '8, 15, 3, 7', mode: 'practice' } },
  code: { illustration: { nums, code: 'python', step: '17', panels: 'row table controls' } },
};

export const lesson: LessonPlan = {
  parts,
  leaves: {
    judges: {
      titleOf: ({ lesson }: PageWords) => lesson.judges.title,
      render: ({ lesson }: PageWords) => judges(lesson.judges),
      linesOf: ({ lesson }: PageWords) => judgeLines(lesson.judges),
    },
    sheets: points(({ lesson }) => lesson.sheets),
    summary: points(({ lesson }) => lesson.summary),
  },
  order: [...Object.keys(parts).filter((name) => name !== 'code'), 'judges', 'code', 'summary'],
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
