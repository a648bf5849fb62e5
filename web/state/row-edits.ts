// What handling a coin does to the row.

export function withValue(row: readonly number[], index: number, value: number): number[] {
  return row.map((number, at) => (at === index ? value : number));
}

export function withInserted(row: readonly number[], index: number, value: number): number[] {
  return [...row.slice(0, index), value, ...row.slice(index)];
}

export function without(row: readonly number[], index: number): number[] {
  return row.filter((_, at) => at !== index);
}

export function withMoved(row: readonly number[], from: number, to: number): number[] {
  return withInserted(without(row, from), to, row[from] ?? 0);
}

/** Values are counted in ones up to about this size, and in ever larger strides beyond it. */
const evenUpTo = 10;
/** So many pixels make a large value about e times as large. */
const stride = 70;

/** The value of a coin that has been dragged upwards by so many pixels. */
export function dragged(value: number, rise: number): number {
  const height = Math.asinh(value / evenUpTo) + rise / stride;
  // Adding 0 turns −0 into 0.
  return Math.round(evenUpTo * Math.sinh(height)) + 0;
}
