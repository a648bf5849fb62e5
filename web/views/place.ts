// Styles are set through the CSSOM, which a strict policy allows where it blocks attributes.
import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import type { Box } from '../drawing/box.js';

type Declarations = Readonly<Record<string, string | number>>;

export function px(length: number): string {
  return `${String(length)}px`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

export function setStyles({ style }: HTMLElement, declarations: Declarations): void {
  for (const [name, value] of Object.entries(declarations)) style.setProperty(name, String(value));
}

/** The styles that put an absolutely positioned element on a box. */
export function onBox({ x, y, width, height }: Box): Declarations {
  return { left: px(x), top: px(y), width: px(width), height: px(height) };
}

class Styled extends Directive {
  render(declarations: Declarations): unknown {
    return declarations;
  }

  override update({ element }: ElementPart, [declarations]: [Declarations]): unknown {
    setStyles(element as HTMLElement, declarations);
    return noChange;
  }
}

/** `<div ${styled({ '--scale': 2 })}>` gives an element these styles. */
export const styled = directive(Styled);
