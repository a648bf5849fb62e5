// The solver's own words. They also serve as the English of the element's catalogue.
import { describeFlaw, flawWords, type FlawWords } from './rules/messages.js';
import type { Flaw } from './rules/types.js';
import type { ErrorCode, NoteCode } from './types.js';

/** The facts of a refusal, from which a message in any language can be made. */
export interface Refusal {
  readonly code: ErrorCode;
  /** The offending text or value, shortened if long. */
  readonly excerpt?: string;
  readonly limit?: number;
  /** How many lines a table has, or how many numbers follow a count. */
  readonly found?: number;
  readonly allowed?: readonly string[];
  /** The field of a game's input that holds the cause, and the values that it takes. */
  readonly field?: string;
  readonly min?: number;
  readonly max?: number;
  /** The rows that a text holds, and whether they stood as its columns. */
  readonly rows?: number[][];
  readonly inColumns?: boolean;
  /** Where in a text. */
  readonly location?: TextLocation;
  /** Where in an array. */
  readonly index?: number;
  /** What is wrong with a game's own rules. */
  readonly flaw?: Flaw;
}

type RulesCode = 'rules-error' | 'rules-cycle';

export interface TextLocation {
  readonly position: number;
  readonly length: number;
  readonly line: number;
  readonly column: number;
}

export interface InputWords {
  causes: Record<
    Exclude<ErrorCode, RulesCode>,
    (facts: Required<Omit<Refusal, 'code' | 'location' | 'index' | 'flaw'>>) => string
  >;
  rules: FlawWords;
  inText: (location: TextLocation, cause: string) => string;
  inArray: (index: number, cause: string) => string;
  notes: Record<NoteCode, (excerpt: string) => string>;
}

/** With commas between thousands. */
export const count = (number: number | bigint): string => number.toLocaleString('en');

export const inputWords: InputWords = {
  causes: {
    empty: ({ excerpt }) =>
      excerpt
        ? `The length must be at least 1, not ${excerpt}.`
        : 'The row is empty. Give at least one number, such as 1, 5, 2.',
    'too-large': ({ excerpt }) =>
      `With “${excerpt}” the absolute values add up to more than 2^53 − 1, too much to stay exact.`,
    'too-long': ({ limit }) => `The row is too long: the limit is ${count(limit)} numbers.`,
    'too-long-for-method': ({ limit }) =>
      `The row is too long for this method, which takes up to ${count(limit)} numbers.`,
    'text-too-long': ({ limit }) =>
      `The text is too long: the limit is ${count(limit / 2 ** 20)} MB.`,
    'not-a-number': ({ excerpt }) => `“${excerpt}” is not a number.`,
    fraction: ({ excerpt }) =>
      `“${excerpt}” is not a whole number. Multiply all values by 10 or 100: the winner stays the same.`,
    'decimal-comma': ({ excerpt }) =>
      `“${excerpt}” looks like a fraction with a decimal comma. Use whole numbers, with the same separator throughout.`,
    'missing-value': () => 'A value is missing here. Add it, or remove the extra separator.',
    'ambiguous-separator': ({ excerpt }) =>
      `“${excerpt}” could be one number or several. Leave out thousands separators, and use the same separator throughout.`,
    'ambiguous-point': ({ excerpt }) =>
      `The point in “${excerpt}” could mark thousands or a fraction. Write the number without it.`,
    'leading-zero': ({ excerpt }) =>
      `“${excerpt}” could be the end of a larger number. Leave out thousands separators and leading zeros.`,
    range: ({ excerpt }) =>
      `“${excerpt}” could be a range, a subtraction or two numbers. Write each number out, with commas between.`,
    'several-rows': ({ rows, inColumns }) =>
      inColumns
        ? 'The text has several columns of numbers. Choose the one that holds the row.'
        : `The text holds ${count(rows.length)} rows. Choose one.`,
    'stray-number': ({ excerpt }) =>
      `“${excerpt}” stands outside the brackets. Move it inside, or remove the brackets.`,
    unbalanced: ({ excerpt }) => `This ${excerpt} has no partner. Is part of the text missing?`,
    'parity-needs-even': () =>
      'Parity is only for the player who faces an even count: Player 1 on a row of even length, Player 2 on an odd one.',
    'table-shape': ({ excerpt, limit, found }) => {
      const need = `This row needs a table of ${count(limit)} × ${count(limit)}, or a triangle whose lines start at the diagonal.`;
      if (found === limit) return `“${excerpt}” has too many or too few values. ${need}`;
      return found === 1
        ? `This is only one line. If your program keeps one array, print it once it holds the base cases and again after each pass of the outer loop, and paste all ${count(limit)} lines.`
        : `${need} Lines found: ${count(found)}.`;
    },
    'empty-range': () => 'The lowest value is above the highest.',
    'impossible-even': () =>
      'Player 2 never wins a row of even length: Player 1 can take all the even places or all the odd ones, whichever add up to more. Choose an odd length.',
    'impossible-length': ({ limit }) =>
      `On fewer than ${count(limit)} numbers, taking the larger end is always best. Choose a longer row.`,
    'impossible-range': () =>
      'No row of this length has that property with these values. Widen their range.',
    'not-found': () => 'No such row was found. Widen the range of values, or change the length.',
    'not-a-row': ({ excerpt }) => `A row is an array of whole numbers, not ${excerpt}.`,
    'not-text': ({ excerpt }) => `Only plain text can be read, not ${excerpt}.`,
    'unknown-option': ({ excerpt, allowed }) =>
      allowed.length > 0
        ? `“${excerpt}” is not one of: ${allowed.join(', ')}.`
        : `“${excerpt}” must be a whole number between −2^53 and 2^53.`,
    'wrong-count': ({ excerpt, found }) =>
      `“${excerpt}” is not the count of the numbers after it, which is ${count(found)}.`,
    'table-truncated': () =>
      'The “...” here stands for values that were not printed. Print the table line by line, or use a shorter row.',
    'table-rounded': () =>
      'Some values of this table are rounded or are not whole, so it cannot be judged. Print them as whole numbers, with every digit.',
    'table-of-booleans': () =>
      'This table holds only true and false, so it cannot be judged. Print the leads or the totals that they come from.',
    'table-without-answer': () =>
      'Every value in this table is right, but the cell for the whole row is empty. That is fine if your program works out the answer without storing it. Otherwise a loop stops too soon.',
    'several-tables': () =>
      'This text holds more than one table, and not all of them are right. Paste only the table that you want checked.',
    'table-unknown': () =>
      'This table is like none that we know for this row, so it cannot be judged. Was it printed for this row, and does each cell hold a lead or a total?',
    'missing-field': ({ field }) => `This game needs a value for “${field}”.`,
    'repeated-field': ({ field }) => `“${field}” is given twice. Keep only one.`,
    'unknown-field': ({ excerpt, allowed }) =>
      `This game has no input called “${excerpt}”. It takes: ${allowed.join(', ')}.`,
    'not-one-number': ({ field, excerpt }) =>
      `“${field}” must be one whole number, not ${excerpt}.`,
    'not-a-list': ({ field, excerpt }) =>
      `“${field}” must be a list of whole numbers, not ${excerpt}.`,
    'out-of-range': ({ field, excerpt, min, max }) =>
      `“${field}” takes whole numbers from ${count(min)} to ${count(max)}, not ${excerpt}.`,
    'too-many-values': ({ field, limit }) =>
      `“${field}” is too long for this game, which takes up to ${count(limit)} values.`,
    'too-few-values': ({ field, limit }) =>
      `“${field}” is too short for this game, which needs at least ${count(limit)} numbers.`,
    'unknown-letter': ({ field, excerpt, allowed }) =>
      `“${field}” is made of ${allowed.join(' and ')} alone, and cannot hold “${excerpt}”.`,
    'too-many-states': ({ limit }) =>
      `The table would have more than ${count(limit)} states, too many to go through.`,
    'unnamed-numbers': ({ excerpt, allowed }) =>
      `It is not clear what “${excerpt}” stands for. Write each value after its name: ${allowed.map((name) => `${name} = …`).join(', ')}`,
    'scores-too-large': () =>
      'In this game the scores could pass 2^53 − 1, too much to stay exact. Use smaller or fewer numbers.',
    'no-period': ({ field, limit }) =>
      `With these moves, no repeating pattern of wins and losses was found, so “${field}” can be at most ${count(limit)}.`,
    'too-many-calls': ({ limit }) =>
      `This method would make more than ${count(limit)} calls here, too many to show. Use the table, or a smaller input.`,
    'too-many-moves': ({ limit }) =>
      `This game has more than ${count(limit)} moves, too many to list.`,
  },
  rules: flawWords,
  inText: ({ line, column }, cause) => `Line ${count(line)}, column ${count(column)}: ${cause}`,
  inArray: (index, cause) => `nums[${String(index)}]: ${cause}`,
  notes: {
    'title-skipped': (excerpt) => `Skipped “${excerpt}” as a title.`,
    'text-ignored': (excerpt) => `Left out “${excerpt}”, which stands beside the row.`,
    thousands: (excerpt) => `Read “${excerpt}” as one number, with a thousands separator.`,
    'count-dropped': (excerpt) => `Read ${excerpt} as the count, and what follows as the row.`,
    'maybe-count': (excerpt) =>
      `Kept the first number, ${excerpt}, in the row. It could also be the count of the others.`,
    'count-mismatch': (excerpt) =>
      `Kept the first number, ${excerpt}, in the row: it is not the count of the others.`,
    'gap-skipped': (excerpt) =>
      `Passed over the empty line after ${excerpt}. If it is an empty cell, put its value in.`,
    'lines-joined': () => 'Read all the lines as one row.',
    'index-skipped': (excerpt) => `Left out the numbering that starts with ${excerpt}.`,
    'maybe-title': (excerpt) =>
      `Kept the first number, ${excerpt}, in the row. It could also be a title, or part of one.`,
  },
};

export function describeRefusal(refusal: Refusal, words: InputWords): string {
  if (refusal.flaw) return describeFlaw(refusal.flaw, words.rules);
  const cause = words.causes[refusal.code as Exclude<ErrorCode, RulesCode>]({
    excerpt: '',
    limit: 0,
    found: 0,
    allowed: [],
    field: '',
    min: 0,
    max: 0,
    rows: [],
    inColumns: false,
    ...refusal,
  });
  // Several rows are a fact about the whole text.
  if (refusal.location?.length && !refusal.rows) return words.inText(refusal.location, cause);
  return refusal.index === undefined ? cause : words.inArray(refusal.index, cause);
}
