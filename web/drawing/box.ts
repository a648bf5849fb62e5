// Plane geometry, in CSS pixels.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround({ x, y }: Point, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function grown(box: Box, by: number): Box {
  return boxAround(centreOf(box), { width: box.width + 2 * by, height: box.height + 2 * by });
}

export function union(first: Box, ...others: Box[]): Box {
  return others.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const width = Math.max(a.x + a.width, b.x + b.width) - x;
    return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
  }, first);
}

export function scaled({ x, y, width, height }: Box, by: number): Box {
  return { x: x * by, y: y * by, width: width * by, height: height * by };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

export const nowhere: Box = { x: 0, y: 0, width: 0, height: 0 };
