// An input is named numbers and lists. A game on a row has that row as its whole input.
import type { Input } from '../../wasm/internal.js';

/** The name of such a row, in an input and as an attribute. */
export const rowName = 'nums';

export function rowIn(input: Input): readonly number[] | undefined {
  return input[rowName] as readonly number[] | undefined;
}

export function rowInput(row: readonly number[]): Input {
  return { [rowName]: row };
}

/** Each value after its name. */
export function namedText(input: Input): string {
  const written = ([name, value]: [string, Input[string]]): string =>
    `${name} = ${typeof value === 'number' ? String(value) : `[${value.join(', ')}]`}`;
  return Object.entries(input).map(written).join(', ');
}

/** An input as the field shows it, and as the core reads it back. A row needs no name. */
export function textOf(input: Input): string {
  return rowIn(input)?.join(', ') ?? namedText(input);
}

export function sameInput(a: Input, b: Input): boolean {
  return Object.entries(a).every(([name, value]) => {
    const other = b[name];
    if (typeof value === 'number' || typeof other !== 'object') return value === other;
    return value.length === other.length && value.every((number, at) => number === other[at]);
  });
}
