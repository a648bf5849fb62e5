import type { Bars } from '../drawing/bars.js';
import type { Token } from '../drawing/miniature.js';
import type { Equation, Side } from '../model/skin.js';
import type { Words } from '../words/words.js';

/** What is said about one step: once in words, then in numbers. It is text only, with no markup. */
export interface Narration {
  readonly headline: string;
  /** Whether the headline and the text ask for a cell. */
  readonly asks?: boolean;
  /** The rules of the game, for a reader who has not met them. */
  readonly rules?: string;
  readonly text?: readonly string[];
  readonly options?: readonly OptionCard[];
  /** The recurrence in symbols, over the formula. */
  readonly rule?: string;
  readonly formula?: string;
  /** In symbols, in indices and in values. Where there is room, it stands in the formula's place. */
  readonly recurrence?: readonly Equation[];
  readonly sum?: readonly Term[];
  readonly conclusion?: string;
  readonly verdict?: { readonly label: string; readonly value: boolean | number | string };
}

/** One move, worked out. */
export interface OptionCard {
  /** For a move that is made at one end of a row. */
  readonly side?: Side;
  readonly title: string;
  /** The title, for where an arrow tells the end. */
  readonly label: string;
  /** The marks of what it takes, and of the cell that it reads. */
  readonly about: string;
  /** Present if no other option is better. */
  readonly mark: string | undefined;
  readonly arithmetic: string;
  readonly result: string;
  readonly reason: string;
  readonly bars?: Bars;
  /** In a game without scores: what the cell that it reads holds. */
  readonly read?: { readonly text: string; readonly wins: boolean } | undefined;
  /** The pieces, among which those of the move stand out. */
  readonly miniature?: readonly Token[] | undefined;
}

/** One labelled number of an equation, after its operator. */
export interface Term {
  readonly operator?: '+' | '−' | '=';
  readonly value: string;
  readonly label: string;
  readonly tone?: 'first' | 'second' | 'current';
}

/** The narration as lines of plain text. */
export function linesOf(narration: Narration, words: Words): string[] {
  const { headline, rules, text = [], options = [], formula, sum, conclusion, verdict } = narration;
  return [
    headline,
    rules,
    ...text,
    ...options.map(
      (option) =>
        `${words.cell.option(option.title, workingOf(option), option.mark)} ${option.reason}`,
    ),
    formula,
    sum && sumText(sum),
    conclusion,
    verdict && `${verdict.label} ${String(verdict.value)}`,
  ].filter((line) => line !== undefined);
}

export function workingOf({ arithmetic, result }: OptionCard): string {
  return arithmetic ? `${arithmetic} = ${result}` : result;
}

export function sumText(terms: readonly Term[]): string {
  return terms
    .map(({ operator = '', value, label }) => `${operator} ${value} (${label})`.trim())
    .join(' ');
}

/** Only the numbers of a narration, on one line. */
export function arithmeticOf({ options = [], formula, sum }: Narration): string {
  return [...options.map(workingOf), formula ?? (sum && sumText(sum))].filter(Boolean).join('; ');
}

export function equationText({ result, options }: Equation): string {
  const terms = options.map(({ gain, rest }) => (rest ? `${gain.text} − ${rest.text}` : gain.text));
  return `${result.text} = ${terms.length > 1 ? `max(${terms.join(', ')})` : terms.join()}`;
}
