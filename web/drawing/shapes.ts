// The few shapes that every picture is made of. picture.css gives them their colours.
import { nothing, svg } from 'lit';
import { centreOf, type Box, type Point } from './box.js';
import type { Shape } from './picture.js';

/** No text is drawn smaller. */
export const smallestFont = 12;

/** An upper estimate for digits in the system fonts, since measuring would need a DOM. */
export function textWidth(characters: number, font: number): number {
  return characters * font * 0.68;
}

/** Punctuation and small letters are narrower than digits, and signs and Han are wider. */
export function widthOf(text: string, font: number): number {
  const narrow = text.match(/[ .,()[\]]/g)?.length ?? 0;
  const wide = text.match(/[…−+→\u3000-\u9fff]/g)?.length ?? 0;
  const small = text.match(/[a-z]/g)?.length ?? 0;
  return textWidth(text.length - narrow / 2 - small / 6 + wide / 3, font);
}

export function fits(text: string, font: number, width: number): boolean {
  return widthOf(text, font) <= width;
}

export function captionFont(font: number): number {
  return Math.max(smallestFont, Math.round(font * 0.54));
}

const round = (value: number): number => Math.round(value * 10) / 10;
const pair = ({ x, y }: Point): string => [round(x), round(y)].join();

export const playerTone = { 1: 'first', 2: 'second' } as const;

/** The class that colours a value: by its sign, and in three depths by its size. */
export function shadeOf(value: number, magnitude: number): string {
  if (value === 0) return 'level';
  const depth = Math.min(Math.ceil((3 * Math.abs(value)) / magnitude), 3);
  return `${value > 0 ? 'ahead' : 'behind'}-${String(depth)}`;
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

/** Where digits stand whose middle line is at `y`. */
export function baseline(y: number, font: number): number {
  return round(y + font * 0.35);
}

/** Text whose middle line runs through `at`. */
export function label(at: Point, text: string, font: number, kind = 'label'): Shape {
  return svg`<text class=${kind} x=${round(at.x)} y=${baseline(at.y, font)} font-size=${font}>${text}</text>`;
}

export function outline(box: Box, radius: number, kind: string): Shape {
  return svg`<rect class=${kind} x=${round(box.x)} y=${round(box.y)} width=${round(box.width)} height=${round(box.height)} rx=${round(radius)}></rect>`;
}

/** Puts the first shape of each thing in one list, and the labels that follow it in another. */
export function byKind(things: readonly Shape[][]): Shape[][] {
  return [
    things.flatMap((shapes) => shapes.slice(0, 1)),
    things.flatMap((shapes) => shapes.slice(1)),
  ];
}

function cornerOf(font: number): number {
  return Math.round(font * 0.42);
}

export interface Tile {
  readonly box: Box;
  readonly kind: string;
  readonly text: string;
  readonly font: number;
  readonly mark?: string;
  /** The first of these that fits makes a smaller line under the text. */
  readonly captions?: readonly string[];
  /** A smaller line over the text. */
  readonly heading?: string | undefined;
  /** The mark of the cell that it stands for, if it is not that cell itself. */
  readonly about?: string;
}

/** A box with a number in it: a cell, a call or a block. */
export function tile({ box, kind, text, font, mark, captions, heading, about }: Tile): Shape {
  const { x, y } = centreOf(box);
  const small = captionFont(font);
  const caption =
    box.height > font * 1.3 ? captions?.find((text) => fits(text, small, box.width)) : undefined;
  const face = outline(box, cornerOf(font), 'face');
  const shift = heading ? box.height * 0.16 : caption ? -small / 2 : 0;
  const value = label({ x, y: y + shift }, text, font, 'value');
  const above =
    heading &&
    label(
      { x, y: y - box.height * 0.24 },
      heading,
      Math.round(smallestFont + Math.max(box.width - 40, 0) / 14),
      'heading',
    );
  const below = caption && label({ x, y: y + font / 2 }, caption, small, 'caption');
  return svg`<g class=${kind} data-mark=${mark ?? nothing} data-about=${about ?? nothing}>${face}${above ?? nothing}${value}${below ?? nothing}</g>`;
}

export function line(points: readonly Point[], kind: string): Shape {
  return svg`<polyline class=${kind} points=${points.map(pair).join(' ')}></polyline>`;
}

/** All arrows of a kind are one shape, since a game has one for each move. */
export function arrows(ends: readonly (readonly [from: Point, to: Point])[], kind: string): Shape {
  const outlines = ends.map(([from, to]) => {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const [cos, sin] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const at = (along: number, across = 0): string =>
      pair({ x: from.x + along * cos - across * sin, y: from.y + along * sin + across * cos });
    const head = Math.min(length * 0.7, 12);
    const [neck, wing] = [length - head, head * 0.62];
    return `M${at(0)} ${at(neck)}M${at(neck, -wing)} ${at(length - 1)} ${at(neck, wing)}Z`;
  });
  return svg`<path class=${`arrow ${kind}`} d=${outlines.join('')}></path>`;
}

/** A line that is drawn towards `via` on its way. */
export function curve(from: Point, via: Point, to: Point, kind: string): Shape {
  return svg`<path class=${kind} d=${`M${pair(from)}Q${pair(via)} ${pair(to)}`}></path>`;
}
