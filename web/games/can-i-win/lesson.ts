// The lesson's parts in their order, each with the attributes of its illustration. A part's name is its
// link, so it must stay.
import type { LessonPlan } from '../../model/lesson-plan.js';

/** The game of `play` is over before two orders can meet, so the lesson goes on with this one. */
const game = { max: '4', target: '8' };

export const lesson: LessonPlan = {
  parts: {
    play: { illustration: { ...game, target: '6', mode: 'challenge' } },
    orders: {
      illustration: { ...game, method: 'recursion', step: 'filled', panels: 'row table' },
      answered: { method: 'memo' },
      reply: { choice: 0 },
    },
    mask: {
      illustration: { ...game, step: 'filled', panels: 'row table' },
      answered: { step: 'cell:5' },
      reply: { number: 4, slips: [5] },
    },
    choice: {
      illustration: { ...game, ask: '', step: 'question:10', panels: 'row table explanation' },
      answered: { step: '10' },
      reply: { choice: 1 },
    },
    reach: {
      illustration: { max: '3', target: '7', step: '0', panels: 'row' },
      answered: { step: 'end', panels: 'row explanation' },
      reply: { choice: 1 },
    },
    code: {
      illustration: { ...game, code: 'python', step: 'cell:3', panels: 'row table controls' },
      reply: { choice: 1 },
    },
  },
};
