// A Still is one step laid out as a figure: the same pictures as on screen, with the explanation
// and the listing beside them.
import { grown, type Point, type Size } from '../drawing/box.js';
import { everything, overscan, type Shapes } from '../drawing/picture.js';
import { chosenPanels } from '../methods/panels.js';
import { isMapAtFirst, type Panel, type StepView } from '../methods/run.js';
import { shows } from '../settings/settings.js';
import { captionWidth, drawCaption } from './caption.js';
import { drawLegend, drawSamples, legendHeight } from './heat-map.js';
import { drawListing } from './listing.js';
import { markupOf } from './markup.js';
import { ExportError, type ExportSource } from './source.js';

/** Shapes, as SVG text, that share an origin. A run has the same layers at every step. */
export interface Layer extends Point {
  readonly shapes: readonly string[];
}

export interface Still extends Size {
  readonly layers: readonly Layer[];
}

/** A part of the pictures that has the full width to itself. Its layers lie on each other. */
interface Band extends Size {
  readonly layers: readonly Shapes[];
}

const margin = 20;
const room = { width: 560, height: 420 };
const rowRoom = { ...room, height: 76 };
const longestRow = 64;
/** A larger tree, shrunk to a page or a slide, could not be read. */
const mostCalls = 100;

export function stillOf(source: ExportSource, stepView: StepView): Still {
  source.limitLength(longestRow);
  const { settings } = source.store;
  const chosen = chosenPanels(stepView.panels, {
    row: shows(settings, 'row'),
    table: shows(settings, 'table'),
  });
  if (chosen.some(({ calls = 0 }) => calls > mostCalls))
    throw new ExportError(source.words.treeTooLarge(mostCalls));

  const painted = (shapes: Shapes): string[] =>
    shapes.flat().map((shape) => source.painter.paint(markupOf(shape)));
  const bands = chosen.flatMap((panel) => bandsOf(panel));
  const width = Math.max(0, ...bands.map((band) => band.width));
  let y = margin;
  const layers = bands.flatMap((band) => {
    const origin = { x: margin + (width - band.width) / 2, y };
    y += band.height;
    return band.layers.map((shapes) => ({ ...origin, shapes: painted(shapes) }));
  });
  const caption = shows(settings, 'explanation')
    ? drawCaption(stepView, source.view.words)
    : undefined;
  const beside = [
    caption && { shapes: caption.shapes, height: caption.height, width: captionWidth },
    drawListing(source, stepView),
  ];
  let x = width + 2 * margin;
  for (const column of beside.filter((own) => own !== undefined)) {
    layers.push({ x, y: margin, shapes: painted(column.shapes) });
    x += column.width + margin;
    y = Math.max(y, margin + column.height);
  }
  return { layers, width: x, height: y + margin };
}

/** A table that starts as a heat map on screen is one here too. */
function bandsOf(panel: Panel): Band[] {
  const viewport = isMapAtFirst(panel)
    ? { room, window: grown({ x: 0, y: 0, ...room }, overscan), zoom: 0 }
    : { room: panel.name === 'row' ? rowRoom : room, window: everything, zoom: 1 };
  const { size, shapes, strip, gutter, heat } = panel.draw(viewport);
  const drawn = [...shapes, ...(gutter?.shapes ?? [])];
  const bands: Band[] = [{ ...size, layers: heat ? [[drawSamples(heat)], drawn] : [drawn] }];
  if (heat) bands.push({ ...size, height: legendHeight, layers: [drawLegend(heat)] });
  if (!strip) return bands;
  const row = { ...size, height: strip.height, layers: [strip.shapes] };
  return strip.edge === 'top' ? [row, ...bands] : [...bands, row];
}

/** The smallest size that holds each of the stills. */
export function sizeOf(stills: readonly Still[]): Size {
  return {
    width: Math.ceil(Math.max(...stills.map(({ width }) => width))),
    height: Math.ceil(Math.max(...stills.map(({ height }) => height))),
  };
}
