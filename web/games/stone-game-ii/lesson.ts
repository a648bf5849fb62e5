// The lesson's parts in their order, each with the attributes of its illustration. A part's name is its
// link, so it must stay.
import type { LessonPlan } from '../../model/lesson-plan.js';

const nums = '9, 6, 4, 5, 8, 2';
const grid = { nums, panels: 'row table' };
const explained = { nums, panels: 'row table explanation' };

export const lesson: LessonPlan = {
  parts: {
    play: { illustration: { nums, mode: 'challenge' } },
    reach: {
      illustration: { ...grid, step: '0' },
      answered: { step: 'cell:2,2' },
      reply: { number: 4, slips: [2] },
    },
    state: {
      illustration: { ...explained, step: 'cell:2,1' },
      answered: { step: 'cell:2,2' },
      reply: { number: 19, slips: [-1] },
    },
    choice: {
      illustration: { ...grid, ask: '', step: 'question:11' },
      answered: { step: '11', panels: explained.panels },
      reply: { number: 2, slips: [-4, 15] },
    },
    total: {
      illustration: { ...grid, step: 'filled' },
      answered: { step: 'end', panels: 'row table players' },
      reply: { number: 18, slips: [19, 16] },
    },
    code: {
      illustration: { nums, code: 'python', step: 'cell:3,1', panels: 'row table controls' },
      answered: { step: 'cell:2,1' },
      reply: { choice: 1 },
    },
  },
};
