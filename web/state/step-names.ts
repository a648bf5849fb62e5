import type { Interval } from '../../wasm/internal.js';
import type { StepSequence } from '../modes/activity.js';

/** The ways to name a step, for messages. Every run has the first cell, though not every other. */
export const stepForms = ['0', '1', '2', '…', 'filled', 'end', 'cell:0,0', '…'];

/** `question:8` is step 7, with the question open that step 8 answers. */
const question = /^\s*question:\s*(\d+)\s*$/;

export const isQuestionName = (name: unknown): boolean => question.test(String(name));

/** The cell that `i,j` names, if the row has it. */
export function findCell(name: string, rowLength: number): Interval | undefined {
  const [i = NaN, j = NaN] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(name)?.slice(1).map(Number) ?? [];
  return i <= j && j < rowLength ? { i, j } : undefined;
}

/** The step that a name stands for, if any. It may lie past the last one. */
export function findStep(
  name: string | number,
  steps: StepSequence,
  rowLength: number,
): number | undefined {
  const text = String(name).trim();
  if (text === 'filled') return steps.filled;
  if (text === 'end') return Infinity;
  if (isQuestionName(text)) return Number(text.replace(question, '$1')) - 1;
  if (!text.startsWith('cell:')) return Number.isNaN(Number(text)) ? undefined : Number(text);
  const cell = findCell(text.slice('cell:'.length), rowLength);
  return cell && steps.stepOf?.(cell);
}
