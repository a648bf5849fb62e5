// The lesson's parts in their order, each with the attributes of its illustration. A part's name is its
// link, so it must stay.
import type { LessonPlan } from '../../model/lesson-plan.js';

const xor = { heaps: '3, 4, 5', method: 'formula' };

export const lesson: LessonPlan = {
  parts: {
    play: { illustration: { heaps: '1, 2, 4', mode: 'challenge' } },
    twins: {
      illustration: { heaps: '3, 4', step: 'filled', panels: 'row table' },
      reply: { number: 3, slips: [10] },
    },
    explosion: {
      illustration: { heaps: '1, 2, 4', step: 'filled', panels: 'table' },
      reply: { number: 120, slips: [60] },
    },
    bundles: {
      illustration: { ...xor, step: '1', panels: 'table' },
      answered: { step: 'filled' },
      reply: { number: 2 },
    },
    pairs: { illustration: { ...xor, heaps: '1, 4, 5', mode: 'challenge' }, reply: { choice: 1 } },
    code: {
      illustration: { ...xor, code: 'python', step: '4', panels: 'table controls' },
      reply: { number: 0, slips: [6] },
    },
  },
};
