// The lesson's parts in their order, each with the attributes of its illustration. A part's name is its
// link, so it must stay.
import type { LessonPlan } from '../../model/lesson-plan.js';

const nums = '9, 6, 4, 5, 8, 2';
const grid = { nums, panels: 'row table' };
const explained = { nums, panels: 'row table explanation' };

export const lesson: LessonPlan = {
  parts: {
    play: { illustration: { nums, mode: 'challenge' } },
    reach: { illustration: { ...grid, step: '0' }, answered: { step: 'cell:2,2' } },
    state: { illustration: { ...explained, step: 'cell:2,1' }, answered: { step: 'cell:2,2' } },
    choice: {
      illustration: { ...grid, step: 'cell:1,1' },
      answered: { step: 'cell:0,1', panels: explained.panels },
    },
    total: {
      illustration: { ...grid, step: 'filled' },
      answered: { step: 'end', panels: 'row table players' },
    },
    code: {
      illustration: { nums, code: 'python', step: 'cell:2,1', panels: 'row table controls' },
    },
  },
};
