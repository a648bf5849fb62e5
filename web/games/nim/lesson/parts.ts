// The lesson's parts in their order, each with the attributes of its figure. A part's name is its
// link, so it must stay.
import type { LessonPlan } from '../../../views/lesson-plan.js';

const pile = { stones: '10', take: '1, 2, 3' };
/** Long enough for a pattern to come round again. */
const strip = { stones: '12', take: '1, 2, 3', panels: 'row table' };

export const lesson: LessonPlan = {
  parts: {
    play: { figure: { ...pile, mode: 'challenge' } },
    small: {
      figure: { ...pile, ask: '', step: 'question:5', panels: 'row table explanation' },
      answered: { step: '5' },
    },
    period: { figure: { ...strip, step: 'cell:8' }, answered: { step: 'filled' } },
    reply: { figure: { ...pile, stones: '8', mode: 'challenge' } },
    amounts: {
      figure: { ...strip, take: '1, 3, 4', step: 'cell:6' },
      answered: { step: 'filled' },
    },
    code: { figure: { ...pile, code: 'python', step: 'cell:6', panels: 'row table controls' } },
  },
};
