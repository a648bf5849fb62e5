import type { StepSequence } from '../modes/activity.js';

/** The ways to name a step, for messages. Every run has the first cell, though not every other. */
export const stepForms = ['0', '1', '2', '…', 'filled', 'end', 'cell:0,0', '…'];

/** The step that a name stands for, if any. It may lie past the last one. */
export function findStep(
  name: string | number,
  steps: StepSequence,
  rowLength: number,
): number | undefined {
  const text = String(name).trim();
  if (text === 'filled') return steps.filled;
  if (text === 'end') return Infinity;

  const cell = /^cell:\s*(\d+)\s*,\s*(\d+)$/.exec(text);
  if (!cell) return Number.isNaN(Number(text)) ? undefined : Number(text);
  const [i, j] = [Number(cell[1]), Number(cell[2])];
  return i <= j && j < rowLength ? steps.stepOf?.({ i, j }) : undefined;
}
