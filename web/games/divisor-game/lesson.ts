// The lesson's parts in their order, each with the attributes of its illustration. A part's name is its
// link, so it must stay.
import type { LessonPlan } from '../../model/lesson-plan.js';

/** Another game, whose pattern does not last. */
const squares = { game: 'nim', stones: '25', take: '1, 4, 9, 16, 25', panels: 'row table' };

export const lesson: LessonPlan = {
  parts: {
    play: { illustration: { n: '8', mode: 'challenge' } },
    pattern: {
      illustration: { n: '12', step: 'cell:6', panels: 'row table' },
      answered: { step: 'filled' },
      reply: { number: 7, slips: [9] },
    },
    doubt: {
      illustration: { ...squares, step: 'cell:22' },
      answered: { step: 'filled' },
      reply: { choice: 0 },
    },
    proof: {
      illustration: { n: '9', step: 'cell:8', panels: 'row table' },
      answered: { step: 'filled' },
      reply: { choice: 1 },
    },
    code: {
      illustration: { n: '10', code: 'python', step: 'cell:9', panels: 'row table controls' },
      reply: { choice: 1 },
    },
  },
};
