import type { SVGTemplateResult } from 'lit';
import type { Box, Point, Size } from './box.js';

/** One piece of SVG. It binds only attributes and text, so it can be written out with no DOM. */
export type Shape = SVGTemplateResult;

/** From the bottom up. Shapes of a kind are in one list, so that the next step can reuse their elements. */
export type Shapes = readonly (Shape | readonly Shape[])[];

/** What the board shows at one step. */
export interface Picture {
  readonly size: Size;
  readonly shapes: Shapes;
  /** The row of numbers. It is as wide as the shapes, and stays in view while they scroll. */
  readonly strip?: Strip;
  /** Labels that stay in view while the shapes scroll sideways. It hides `width` of them. */
  readonly gutter?: { readonly width: number; readonly shapes: readonly Shape[] };
  /** What must be in view. */
  readonly focus: Box;
  /** The cells of a table that are drawn, row by row. */
  readonly cells?: readonly DrawnCell[];
  /** The coins that are drawn: in the strip, if there is one. */
  readonly coins?: readonly DrawnCoin[];
  /** What lies under the shapes of a heat map. */
  readonly heat?: HeatImage;
  /** What travels when this picture follows the one before it. */
  readonly flights: readonly Flight[];
}

/** Of a cell in a table's picture, both from 0. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Every `step`-th cell both ways, from the `corner` on. */
export interface Lattice {
  readonly corner: Place;
  readonly lines: number;
  readonly columns: number;
  readonly step: number;
}

/** What a heat map shows, and the names of its samples from the lowest up. The kind chooses the colours. */
export interface HeatLegend {
  readonly title: string;
  readonly kind: 'lead' | 'value' | 'end';
  readonly names: readonly string[];
}

/** Samples of a table, one a pixel. */
export interface HeatImage {
  /** With the legend's `kind`, it tells whether the samples are still the same. */
  readonly source: unknown;
  readonly lattice: Lattice;
  /** Line by line, from 1 to 255; 0 where there is no cell. */
  readonly sample: () => Uint8Array;
  /** What a screen reader calls it. */
  readonly label: string;
  readonly legend: HeatLegend;
  /** A CSS transform from the pixels to the picture. */
  readonly transform: string;
  /** The zoom at which the whole table fits. */
  readonly wholeZoom: number;
  /** What the table takes up in the picture. */
  readonly area: Box;
  /** The name of the cell at a point, which is given as shares of `area`. */
  readonly cellAt: (share: Point) => string | undefined;
}

export interface Strip {
  readonly edge: 'top' | 'bottom';
  readonly height: number;
  readonly shapes: Shapes;
}

export interface CellStyle {
  readonly kind?: string;
  /** The first that fits is written under the value. */
  readonly captions?: readonly string[];
  /** What a screen reader says after the value. */
  readonly note?: string;
}

export interface DrawnCell extends CellStyle {
  /** The parts that name it, and the name that they make, such as `0,2`. */
  readonly key: readonly number[];
  readonly name: string;
  readonly box: Box;
  /** None while the cell is empty. */
  readonly value: number | undefined;
  /** How the value is written. */
  readonly text: string | undefined;
}

export interface DrawnCoin {
  readonly index: number;
  readonly box: Box;
}

/** `from` and `to` are the `data-mark` of two things on screen. */
export interface Flight {
  readonly from: string;
  readonly to: string;
  readonly text: string;
  readonly tone: string;
}

/** The space for a picture, and the part of the picture that is worth drawing. */
export interface Viewport {
  readonly room: Size;
  readonly window: Box;
  readonly zoom: number;
  /** For a projector: whether a table gives up its captions and gaps, where its digits would be small. */
  readonly favoursDigits?: boolean;
}

/** How far a large picture's window reaches past what is in view, so that scrolling shows no blanks. */
export const overscan = 64;

/** The window for a picture that is drawn whole. */
export const everything: Box = { x: -1, y: -1, width: 1e6, height: 1e6 };

/** A picture that fits at this zoom is shrunk, rather than scrolled for the last few pixels. */
export const nearlyWhole = 0.84;

/** What the zoom buttons take from a picture that is scaled, once they are there. */
export const buttonRoom = 34;
