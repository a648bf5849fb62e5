// The recurrence for one cell, as each method writes it.
import type { CellStep, Interval } from '../../../../wasm/internal.js';
import { cellName, operand, plain, signed, slotName } from '../../../words/format.js';
import { marks } from '../../../narration/marks.js';
import type { Equation } from '../../../narration/narration.js';

export interface Notation {
  readonly nameOf: (cell: Interval) => string;
  /** In symbols: a single number's cell, any other cell, and the two that it reads. */
  readonly symbols: readonly [base: string, own: string, left: string, right: string];
}

export const notations = {
  table: { nameOf: cellName, symbols: ['dp[i][i]', 'dp[i][j]', 'dp[i+1][j]', 'dp[i][j−1]'] },
  array: { nameOf: ({ i }) => slotName(i), symbols: ['d[i]', 'd[i]', 'd[i+1]', 'd[i]'] },
  call: {
    nameOf: ({ i, j }) => `lead(${plain(i)}, ${plain(j)})`,
    symbols: ['lead(i, i)', 'lead(i, j)', 'lead(i+1, j)', 'lead(i, j−1)'],
  },
} satisfies Record<string, Notation>;

export function recurrenceOf(
  nums: readonly number[],
  cell: CellStep,
  { nameOf, symbols: [base, own, left, right] }: Notation,
): Equation[] {
  // Each of these holds the three ways to write one quantity.
  const result = [cell.kind === 'base' ? base : own, nameOf(cell), signed(cell.value)];
  const option = (letter: 'i' | 'j', rest?: Interval & { value: number }, symbol = '') => ({
    coin: marks.coin(cell[letter]),
    gains: [`nums[${letter}]`, `nums[${plain(cell[letter])}]`, plain(nums[cell[letter]] ?? 0)],
    source: rest && marks.cell(rest),
    rests: rest ? [symbol, nameOf(rest), operand(rest.value)] : [],
  });
  const options =
    cell.kind === 'base'
      ? [option('i')]
      : [option('i', cell.afterLeft, left), option('j', cell.afterRight, right)];

  return result.map((text, way) => ({
    result: { text, about: marks.cell(cell) },
    options: options.map(({ coin, gains, source, rests }) => ({
      gain: { text: gains[way] ?? '', about: coin },
      rest: source ? { text: rests[way] ?? '', about: source } : undefined,
    })),
  }));
}
