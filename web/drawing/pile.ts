// A coin on the board of a game, where a larger number is a taller pile.
import { clamp, grown, type Size } from './box.js';
import { coin, thicknessOf, type Coin } from './coin.js';
import type { Shape } from './picture.js';
import { outline, textWidth } from './shapes.js';

interface Pile extends Pick<Coin, 'text' | 'kind' | 'mark'> {
  /** The most that any number of the row has, so that all are written alike. */
  readonly characters: number;
  /** Its height, from 0 for a single coin to 1. */
  readonly share: number;
}

const side = 88;
const tallest = 7;
/** The room for the ring around a pile that can be taken. */
const margin = 9;
const thickness = thicknessOf({ width: side, height: side });

/** Digits shrink to keep a coin round, as far as they stay legible. */
function faceOf(characters: number): Size & { font: number } {
  const font = Math.round(clamp(side / textWidth(characters + 0.8, 1), 27, 40));
  return { font, width: Math.max(side, textWidth(characters + 0.7, font)), height: side };
}

export function pileSize(characters: number): Size {
  const { width, height } = faceOf(characters);
  return { width: width + 2 * margin, height: height + tallest * thickness + 2 * margin };
}

export function drawPile({ characters, share, ...look }: Pile): Shape[] {
  const { font, ...face } = faceOf(characters);
  const pile = Math.max(Math.ceil(share * tallest), 1);
  const box = { ...face, x: margin, y: margin + (tallest - pile) * thickness };
  const ring = grown({ ...box, height: side + pile * thickness }, margin - 2);
  return [outline(ring, side / 2 + margin - 2, 'ring'), coin({ ...look, box, font, pile })];
}
