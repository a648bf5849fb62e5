import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import type { Box } from '../../drawing/box.js';

/** Sets the styles through the CSSOM, which a strict policy allows where it blocks attributes. */
export function placeElement({ style }: HTMLElement, { x, y, width, height }: Box): void {
  Object.assign(style, { left: px(x), top: px(y), width: px(width), height: px(height) });
}

export function px(length: number): string {
  return `${String(length)}px`;
}

class PlaceOnBox extends Directive {
  render(box: Box): unknown {
    return box;
  }

  override update({ element }: ElementPart, [box]: [Box]): unknown {
    placeElement(element as HTMLElement, box);
    return noChange;
  }
}

/** `<div ${place(box)}>` puts an absolutely positioned element on a box. */
export const place = directive(PlaceOnBox);
