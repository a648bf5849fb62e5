// The listing of a figure, with the lines that are running.
import { svg } from 'lit';
import type { Size } from '../drawing/box.js';
import type { Shape } from '../drawing/picture.js';
import { baseline, outline } from '../drawing/shapes.js';
import type { StepView } from '../methods/run.js';
import { nearestListing, programName, withoutPreamble } from '../model/listing.js';
import type { ExportSource } from './source.js';

const font = 14;
const letter = 0.602 * font;
const lineHeight = 20;
const padding = 12;

/** None unless a listing is open. */
export function drawListing(
  { store, run, view }: ExportSource,
  { running }: StepView,
): (Size & { shapes: Shape[] }) | undefined {
  const { code } = store.settings;
  const name = programName(run.listing(view), store.notation.cells);
  const nearest = code !== 'none' && nearestListing(store.game.listings, code, name);
  if (!nearest) return undefined;
  const lines = withoutPreamble(nearest.lines);
  const width = Math.max(...lines.map(({ text }) => text.length)) * letter + 2 * padding;
  const height = lines.length * lineHeight + 2 * padding;
  const shapes = lines.flatMap(({ text, markers }, at) => {
    const y = padding + at * lineHeight;
    // A drawing program would drop the spaces at the start of a line.
    const x = (padding + text.search(/\S|$/) * letter).toFixed(1);
    const written = svg`<text class="prose" x=${x} y=${baseline(y + lineHeight / 2, font)} font-size=${font} font-family="ui-monospace, Menlo, Consolas, monospace">${text.trim()}</text>`;
    const lit = outline({ x: 1, y, width: width - 2, height: lineHeight }, 0, 'running');
    return running && markers.includes(running.marker) ? [lit, written] : written;
  });
  return { width, height, shapes: [outline({ x: 0, y: 0, width, height }, 14, 'card'), ...shapes] };
}
