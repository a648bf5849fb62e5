import { nothing, svg } from 'lit';
import { centreOf, grown, range, type Box, type Size } from './box.js';
import type { Shape } from './picture.js';
import { classes, label, outline, textWidth } from './shapes.js';

export interface Coin {
  /** Of its face. The rim lies under that. */
  readonly box: Box;
  readonly text: string;
  readonly font: number;
  readonly kind?: string;
  readonly mark?: string;
  /** How many coins thick it is. */
  readonly pile?: number;
}

/** A circle, or longer where the number needs that. */
export function coinSize(characters: number, font: number): Size {
  const height = Math.round(font * 2.2);
  return { width: Math.max(height, textWidth(characters + 0.9, font)), height };
}

export function thicknessOf({ height }: Size): number {
  return height * 0.055;
}

export function coin({ box, text, font, kind, mark, pile = 1 }: Coin): Shape {
  const disc = (disc: Box, kind: string): Shape => outline(disc, disc.height / 2, kind);
  const rims = range(0, pile - 1).map((level) =>
    disc({ ...box, y: box.y + (pile - level) * thicknessOf(box) }, 'rim'),
  );
  const milling = disc(grown(box, -box.height * 0.085), 'milling');
  const value = label(centreOf(box), text, font, 'value');
  return svg`<g class=${classes('coin', kind)} data-mark=${mark ?? nothing}>${rims}${disc(box, 'face')}${milling}${value}</g>`;
}
