// One step laid out as a figure: the same pictures as on screen, with the explanation beside them.
import type { Point, Size } from '../drawing/box.js';
import { everything, type Shapes } from '../drawing/picture.js';
import { chosenPanels } from '../methods/panels.js';
import { shows } from '../settings/settings.js';
import { captionWidth, drawCaption } from './caption.js';
import { markupOf } from './markup.js';
import { ExportError, type ExportSource } from './source.js';

/** Shapes, as SVG text, that share an origin. A run has the same layers at every step. */
export interface Layer extends Point {
  readonly shapes: readonly string[];
}

export interface Still extends Size {
  readonly layers: readonly Layer[];
}

const margin = 20;
const room = { width: 560, height: 420 };
const rowRoom = { ...room, height: 76 };
/** A tree of 256 leaves still fits. */
const widestPicture = 17_000;
const longestRow = 64;

export function stillOf(source: ExportSource, step: number): Still {
  source.limitLength(longestRow);
  const { settings } = source.store;
  const stepView = source.run.show(step, source.view);
  const chosen = chosenPanels(stepView.panels, {
    row: shows(settings, 'row'),
    table: shows(settings, 'table'),
  });

  const bands = chosen.flatMap((panel): (Size & { shapes: Shapes })[] => {
    const viewport = { room: panel.name === 'row' ? rowRoom : room, window: everything, zoom: 1 };
    const { size, shapes, strip, gutter } = panel.draw(viewport);
    const sheet = { ...size, shapes: [...shapes, ...(gutter?.shapes ?? [])] };
    if (!strip) return [sheet];
    return strip.edge === 'top' ? [{ ...size, ...strip }, sheet] : [sheet, { ...size, ...strip }];
  });
  const width = Math.max(0, ...bands.map((band) => band.width));
  if (width > widestPicture) throw new ExportError(source.words.tooWide);

  let y = margin;
  const layers = bands.map((band) => {
    const layer = {
      x: margin + (width - band.width) / 2,
      y,
      shapes: band.shapes.flat().map(markupOf),
    };
    y += band.height;
    return layer;
  });
  if (!shows(settings, 'explanation'))
    return { layers, width: width + 2 * margin, height: y + margin };

  const caption = drawCaption(stepView, source.view.words);
  const x = width + 2 * margin;
  return {
    layers: [...layers, { x, y: margin, shapes: caption.shapes.map(markupOf) }],
    width: x + captionWidth + margin,
    height: Math.max(y, margin + caption.height) + margin,
  };
}

/** The smallest size that holds each of the stills. */
export function sizeOf(stills: readonly Still[]): Size {
  return {
    width: Math.ceil(Math.max(...stills.map(({ width }) => width))),
    height: Math.ceil(Math.max(...stills.map(({ height }) => height))),
  };
}
