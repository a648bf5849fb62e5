// How numbers are written, in every language.

/** With a true minus sign, and no thousands separator, so that it can be pasted back. */
export function plain(number: number): string {
  return String(number).replace('-', '−');
}

/** A lead always shows its sign, which tells it from a number of the row. */
export function signed(number: number): string {
  return number > 0 ? `+${plain(number)}` : plain(number);
}

/** The right-hand side of a sum or difference. */
export function operand(number: number): string {
  return number < 0 ? `(${plain(number)})` : plain(number);
}

export function raised(exponent: number): string {
  return String(exponent).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
}

/** The numbers of a row from place `i` to place `j`. */
export interface Stretch {
  readonly i: number;
  readonly j: number;
}

/** The numbers of a stretch or of the whole row, with the middle left out if they take more than `room` characters. */
export function stretch(
  row: readonly number[],
  { i, j }: Stretch = { i: 0, j: row.length - 1 },
  room = 24,
): string {
  const count = j - i + 1;
  const shown = Math.min(count, room);
  const head = row.slice(i, i + shown).map(plain);
  const tail = row.slice(j + 1 - shown, j + 1).map(plain);
  // "3 −2" would read as a subtraction.
  const separator = [head, tail].join().includes('−') ? ', ' : ' ';
  const join = (numbers: string[]): string => numbers.join(separator);

  let text = join(head);
  for (let kept = (shown - 1) >> 1; text.length > room && kept > 0; kept--) {
    text = `${join(head.slice(0, kept))} … ${join(tail.slice(-kept))}`;
  }
  return text;
}

/** A stretch inside a sentence, where brackets tell it from the numbers that are said about it. */
export function quoted(...stretchOf: Parameters<typeof stretch>): string {
  return `[${stretch(...stretchOf)}]`;
}

/** Picks the sentence for a lead, and gives it the lead's size. */
export function bySign(
  lead: number,
  sentences: { ahead: (by: string) => string; behind: (by: string) => string; level: string },
): string {
  if (lead === 0) return sentences.level;
  return sentences[lead > 0 ? 'ahead' : 'behind'](plain(Math.abs(lead)));
}

/** Writes an amount with a language's thousands separators. */
export function countIn(tag: string): (amount: number | bigint) => string {
  return (amount) => amount.toLocaleString(tag);
}

/** From a million on, as a power of ten. */
export function compact(amount: number, count: (amount: number) => string): string {
  return amount < 1e6 ? count(amount) : amount.toExponential(1).replace('+', '');
}

/** Picks the sentence that a language uses for an amount. */
export function plural(
  tag: string,
  amount: number,
  sentences: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string },
): string {
  return sentences[new Intl.PluralRules(tag).select(amount)] ?? sentences.other;
}

/** "a, b or c" */
export function anyOf(tag: string, names: readonly string[]): string {
  return new Intl.ListFormat(tag, { type: 'disjunction' }).format(names);
}

/** "a, b and c" */
export function allOf(tag: string, names: readonly string[]): string {
  return new Intl.ListFormat(tag).format(names);
}
