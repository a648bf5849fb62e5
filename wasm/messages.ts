// The solver's own words. They also serve as the English of the element's catalogue.
import type { ErrorCode, NoteCode } from './types.js';

/** The facts of a refusal, from which a message in any language can be made. */
export interface Problem {
  readonly code: ErrorCode;
  /** The offending text or value, shortened if long. */
  readonly excerpt?: string;
  readonly limit?: number;
  /** How many lines a table has. */
  readonly found?: number;
  readonly allowed?: readonly string[];
  /** Where in a text. */
  readonly location?: TextLocation;
  /** Where in an array. */
  readonly index?: number;
}

export interface TextLocation {
  readonly position: number;
  readonly length: number;
  readonly line: number;
  readonly column: number;
}

export interface InputWords {
  causes: Record<
    ErrorCode,
    (facts: Required<Pick<Problem, 'excerpt' | 'limit' | 'found' | 'allowed'>>) => string
  >;
  inText: (location: TextLocation, cause: string) => string;
  inArray: (index: number, cause: string) => string;
  notes: Record<NoteCode, (excerpt: string) => string>;
}

const english = new Intl.NumberFormat('en');

/** With commas between thousands. */
export const count = (number: number | bigint): string => english.format(number);

export const inputWords: InputWords = {
  causes: {
    empty: () => 'The row is empty. Give at least one number, such as 1, 5, 2.',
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
    'several-rows': ({ excerpt }) => `A second row starts at “${excerpt}”. Give one row at a time.`,
    'stray-number': ({ excerpt }) =>
      `“${excerpt}” stands outside the brackets. Move it inside, or remove the brackets.`,
    unbalanced: ({ excerpt }) => `This ${excerpt} has no partner. Is part of the text missing?`,
    'parity-needs-even': () =>
      'Parity is only for the player who faces an even count: Player 1 on a row of even length, Player 2 on an odd one.',
    'table-shape': ({ excerpt, limit, found }) =>
      found === limit
        ? `“${excerpt}” has too many or too few values. This row needs a table of ${count(limit)} × ${count(limit)}, or a triangle whose lines start at the diagonal.`
        : `This row needs a table of ${count(limit)} × ${count(limit)}, or a triangle whose lines start at the diagonal. Lines found: ${count(found)}.`,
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
      `“${excerpt}” is not one of: ${allowed.join(', ')}.`,
  },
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
    'lines-joined': () => 'Read all the lines as one row.',
  },
};

export function describeProblem(problem: Problem, words: InputWords): string {
  const cause = words.causes[problem.code]({
    excerpt: '',
    limit: 0,
    found: 0,
    allowed: [],
    ...problem,
  });
  if (problem.location?.length) return words.inText(problem.location, cause);
  return problem.index === undefined ? cause : words.inArray(problem.index, cause);
}
