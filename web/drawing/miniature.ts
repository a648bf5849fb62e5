// The pieces of one state, small enough for a cell or a card.
import { svg } from 'lit';
import { boxAround, centreOf, type Box, type Size } from './box.js';
import type { Shape } from './picture.js';
import { classes, label, outline, smallestFont } from './shapes.js';

export interface Token {
  /** One without a text is a stone. */
  readonly text?: string;
  /** It is out of play, it belongs to the set that the state is, or a move takes it. */
  readonly kind?: 'gone' | 'member' | 'chosen' | undefined;
  readonly startsHeap?: boolean;
}

/** More would not fit a cell or a card. */
export const mostTokens = 20;
/** The same, for signs and for stones in several heaps. */
export const mostInLine = 12;
/** The space before a heap, as a share of a token. */
const heapGap = 0.8;

const textFont = (font: number): number => Math.max(Math.round(font * 0.85), smallestFont);

function layOut(tokens: readonly Token[], font: number): { size: Size; boxes: Box[] } {
  const characters = Math.max(...tokens.map(({ text = '' }) => text.length), 0);
  const pitch = characters === 0 ? font * 0.8 : textFont(font) * (1 + characters * 0.3);
  // Numbers of two digits are wide, and many.
  const isWrapped = characters > 1;
  const across = Math.ceil(tokens.length / (isWrapped ? 2 : 1));
  let gaps = 0;
  const boxes = tokens.map(({ startsHeap }, at): Box => {
    if (startsHeap) gaps += heapGap;
    const [column, line] = [(at % across) + gaps, Math.floor(at / across)];
    return { x: column * pitch, y: line * pitch, width: pitch, height: pitch };
  });
  return { boxes, size: { width: (across + gaps) * pitch, height: (isWrapped ? 2 : 1) * pitch } };
}

export function miniatureSize(tokens: readonly Token[], font: number): Size {
  return layOut(tokens, font).size;
}

/** It lies in the middle of `box`. */
export function drawMiniature(tokens: readonly Token[], font: number, box: Box): Shape[] {
  const { size, boxes } = layOut(tokens, font);
  const corner = boxAround(centreOf(box), size);
  return boxes.map(({ x, y, width: pitch }, at) => {
    const { text, kind } = tokens[at] ?? {};
    const centre = { x: corner.x + x + pitch / 2, y: corner.y + y + pitch / 2 };
    const disc = boxAround(centre, {
      width: pitch - 1.5,
      height: (pitch - 1.5) * (text ? 1 : 0.8),
    });
    const face = text ? label(centre, text, textFont(font), '') : '';
    return svg`<g class=${classes('token', !text && 'stone', kind)}>${outline(disc, pitch, '')}${face}</g>`;
  });
}
