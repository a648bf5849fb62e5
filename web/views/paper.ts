// What a game gives to the worksheets, and the pieces that it makes them of.
import { html, type TemplateResult } from 'lit';
import type { Core, Input, RowProperty } from '../../wasm/internal.js';
import type { Size } from '../drawing/box.js';
import { everything, type Picture, type Viewport } from '../drawing/picture.js';
import type { Language } from '../words/words.js';

export interface SheetRequest {
  readonly seed: number;
  readonly sheets: number;
  readonly length: number;
  readonly property: RowProperty;
  /** An input whose rules every sheet is to have. Without one, they are drawn too. */
  readonly model?: Input;
}

export interface Worksheet {
  /** The names of the inputs that set the game's rules, if it has any. */
  readonly rules?: readonly string[];
  /** The names of the request's length and property, for a game that heeds them. */
  rowFields?(language: Language): {
    length: string;
    property: string;
    properties: Record<RowProperty, string>;
  };
  /** The input for one sheet. Throws an InputError if there is none of that kind. */
  inputOf(core: Core, seed: number, request: SheetRequest): Input;
  /** What follows the rules on a student's sheet. */
  tasks(core: Core, input: Input, language: Language): unknown;
  /** What explains the key's notation. */
  legend?(language: Language): string;
  solution(
    core: Core,
    input: Input,
    language: Language,
  ): { result: string; wide: boolean; body: unknown };
}

/** In CSS pixels. With it, a sheet fits both A4 and Letter. */
export const sheetRoom: Size = { width: 680, height: 500 };
export const keyRoom: Size = { width: 330, height: 230 };

export function blank(label: string): TemplateResult {
  return html`<span class="blank">${label}</span>`;
}

/** One line of a table to be filled in by hand. */
export function tableLine(label: string, cells: readonly string[]): TemplateResult {
  return html`<tr>
    <th scope="row">${label}</th>
    ${cells.map((text) => html`<td>${text}</td>`)}
  </tr>`;
}

/** A picture, as the screen draws it. */
export function printed(
  draw: (viewport: Viewport) => Picture,
  room: Size,
  label: string,
): TemplateResult {
  const { size, shapes, strip, gutter } = draw({ room, window: everything, zoom: 1 });
  const top = strip?.height ?? 0;
  return html`<svg
    width=${size.width}
    viewBox="0 0 ${size.width} ${top + size.height}"
    role="img"
    aria-label=${label}
  >
    ${strip?.shapes}
    <g transform="translate(0 ${top})">${shapes}${gutter?.shapes}</g>
  </svg>`;
}
