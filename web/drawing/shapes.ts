// The few shapes that every picture is made of. picture.css gives them their colours.
import { nothing, svg } from 'lit';
import { centreOf, type Box, type Point, type Size } from './box.js';
import type { Shape } from './picture.js';

/** No text is drawn smaller. */
export const smallestFont = 12;

/** An upper estimate for digits in the system fonts, since measuring would need a DOM. */
export function textWidth(characters: number, font: number): number {
  return characters * font * 0.68;
}

/** Whether a text fits a width. Spaces and punctuation are half as wide as digits, signs and Han wider. */
export function fits(text: string, font: number, width: number): boolean {
  const narrow = text.match(/[ .,[\]]/g)?.length ?? 0;
  const wide = text.match(/[…−+→\u3000-\u9fff]/g)?.length ?? 0;
  return textWidth(text.length - narrow / 2 + wide / 3, font) <= width;
}

export function captionFont(font: number): number {
  return Math.max(smallestFont, Math.round(font * 0.58));
}

const round = (value: number): number => Math.round(value * 10) / 10;

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

/** Text whose middle line runs through `at`. */
export function label(at: Point, text: string, font: number, kind = 'label'): Shape {
  return svg`<text class=${kind} x=${round(at.x)} y=${round(at.y + font * 0.35)} font-size=${font}>${text}</text>`;
}

export function outline(box: Box, radius: number, kind: string): Shape {
  return svg`<rect class=${kind} x=${round(box.x)} y=${round(box.y)} width=${round(box.width)} height=${round(box.height)} rx=${round(radius)}></rect>`;
}

/** The path data of many boxes of one size, with corners of the radius `r`. */
export function outlines(
  things: readonly { box: Point }[],
  { width, height }: Size,
  r = 0,
): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  // A browser reads these curves faster than arcs. Clockwise, every other one starts out sideways.
  const turn = (x: number, y: number): unknown[] =>
    r ? ['q', x === y ? [x, 0] : [0, y], x, y] : [];
  // prettier-ignore
  const around = [
    'h', across, turn(r, r), 'v', down, turn(-r, r),
    'h', -across, turn(-r, -r), 'v', -down, turn(r, -r), 'z',
  ].flat(2).join(' ');
  return things.map(({ box }) => `M${String(round(box.x + r))} ${String(box.y)}${around}`).join('');
}

/** Puts the first shape of each thing in one list, and the labels that follow it in another. */
export function byKind(things: readonly Shape[][]): Shape[][] {
  return [
    things.flatMap((shapes) => shapes.slice(0, 1)),
    things.flatMap((shapes) => shapes.slice(1)),
  ];
}

export function cornerOf(font: number): number {
  return Math.round(font * 0.38);
}

export interface Tile {
  readonly box: Box;
  readonly kind: string;
  readonly text: string;
  readonly font: number;
  readonly mark?: string;
  /** The first of these that fits makes a smaller line under the text. */
  readonly captions?: readonly string[];
  readonly round?: boolean;
}

/** A box with a number in it: a cell, or a number of the row. */
export function tile({ box, kind, text, font, mark, captions, round }: Tile): Shape {
  const { x, y } = centreOf(box);
  const small = captionFont(font);
  const caption = captions?.find((text) => fits(text, small, box.width));
  const face = outline(box, round ? box.height / 2 : cornerOf(font), 'face');
  const value = label({ x, y: caption ? y - small / 2 : y }, text, font, 'value');
  const below = caption ? label({ x, y: y + font / 2 }, caption, small, 'caption') : nothing;
  return svg`<g class=${kind} data-mark=${mark ?? nothing}>${face}${value}${below}</g>`;
}

export function line(points: readonly Point[], kind: string): Shape {
  const pairs = points.map(({ x, y }) => [round(x), round(y)].join());
  return svg`<polyline class=${kind} points=${pairs.join(' ')}></polyline>`;
}

export function arrow(from: Point, to: Point, kind: string): Shape {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const head = Math.min(length * 0.7, 12);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const [neck, wing] = [round(length - head), round(head * 0.62)];
  const place = ['translate(', round(from.x), round(from.y), ') rotate(', round(angle), ')'];
  const outline = ['M0 0H', neck, 'M', neck, -wing, 'L', round(length - 1), 0, neck, wing, 'Z'];
  return svg`<path class=${`arrow ${kind}`} transform=${place.join(' ')} d=${outline.join(' ')}></path>`;
}
