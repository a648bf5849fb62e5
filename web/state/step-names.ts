import type { StepSequence } from '../methods/run.js';

/** The ways to name a step, for messages. */
export function stepForms(cell: string | undefined): string[] {
  return ['0', '1', '2', '…', 'filled', 'end', ...(cell ? [`cell:${cell}`] : []), 'move:1', '…'];
}

/** `question:8` is step 7, with the question open that step 8 answers. */
const question = /^\s*question:\s*(\d+)\s*$/;

export const isQuestionName = (name: unknown): boolean => question.test(String(name));

/** A cell's name without the spaces and the leading zeros that people may write in it. */
export function cellNamed(name: string): string {
  return name
    .split(',')
    .map((part) => part.trim().replace(/^0+(?=\d)/, ''))
    .join();
}

/** The step that a name stands for, if any. It may lie past the last one. */
export function findStep(name: string | number, steps: StepSequence): number | undefined {
  const text = String(name).trim();
  if (text === 'filled') return steps.filled;
  if (text === 'end') return Infinity;
  if (/^move:\s*\d+$/.test(text)) return steps.filled + Number(text.slice('move:'.length));
  if (isQuestionName(text)) return Number(text.replace(question, '$1')) - 1;
  if (text.startsWith('cell:')) return steps.stepOf?.(cellNamed(text.slice('cell:'.length)));
  return Number.isNaN(Number(text)) ? undefined : Number(text);
}
