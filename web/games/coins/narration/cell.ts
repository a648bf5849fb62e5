import type { BlockedStep, WorkedCell } from '../../../../wasm/internal.js';
import { cellName, plain, signed, quoted } from '../../../words/format.js';
import type { Words } from '../words/words.js';
import type { Narration } from '../../../narration/narration.js';
import { unanswered } from '../../../narration/bars.js';
import { optionsOf } from './options.js';
import { notations, recurrenceOf, type Notation } from './recurrence.js';

export function narrateCell(
  nums: readonly number[],
  cell: WorkedCell,
  words: Words,
  notation: Notation = notations.table,
): Narration {
  const whole = cell.j - cell.i + 1 === nums.length;
  const headline = whole
    ? words.cell.top(cell.value)
    : words.cell.headline(quoted(nums, cell), cell.value);
  const name = notation.nameOf(cell);
  const recurrence = recurrenceOf(nums, cell, notation);
  if (cell.kind === 'base') {
    return {
      headline,
      text: [words.cell.base(cell.value)],
      formula: `${name} = nums[${plain(cell.i)}] = ${signed(cell.value)}`,
      recurrence,
    };
  }
  return {
    headline,
    text: [words.cell.why],
    options: optionsOf(nums, cell, words),
    formula: `${name} = max(${signed(cell.takeLeft)}, ${signed(cell.takeRight)}) = ${signed(cell.value)}`,
    recurrence,
  };
}

export function narrateQuestion(
  nums: readonly number[],
  cell: WorkedCell,
  words: Words,
  notation: Notation = notations.table,
): Narration {
  return {
    headline: words.practice.value(quoted(nums, cell)),
    text: [words.ask.hidden],
    options: cell.kind === 'fill' ? optionsOf(nums, cell, words).map(unanswered) : undefined,
    formula: `${notation.nameOf(cell)} = ?`,
  };
}

export function narrateBlocked(step: BlockedStep, words: Words): Narration {
  return {
    headline: words.blocked.headline(cellName(step), cellName(step.empty)),
    text: [words.blocked.why],
    conclusion: words.blocked.inPrograms,
  };
}
