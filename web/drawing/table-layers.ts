// A table with many cells, drawn so that a step changes little. All boxes of a kind are one shape. The
// numbers are written once, as in the finished table, and clipped to the cells that are filled.
import { svg } from 'lit';
import type { TableSteps } from '../../wasm/internal.js';
import { signed } from '../words/format.js';
import { centreOf } from './box.js';
import type { DrawnCell, Layers, Shape } from './picture.js';
import { cornerOf, label, outlines } from './shapes.js';
import type { TableGeometry } from './table-geometry.js';

const fadedKinds = ['past', 'ghost'];
const plainKinds = [undefined, ...fadedKinds, 'path first', 'path second'];

/** Any other cell stands out, and is drawn on its own. */
export function isPlain({ kind, captions }: DrawnCell): boolean {
  return plainKinds.includes(kind) && !captions?.length;
}

/** The `veil` goes over the layers, and fades the numbers that are done with. */
export function drawLayers(
  cells: readonly DrawnCell[],
  { font, cell: size, spec }: TableGeometry,
  finished: TableSteps,
): { layers: Layers; veil: Shape } {
  const filled = cells.filter((cell) => cell.value !== undefined && isPlain(cell));
  const empty = cells.filter((cell) => cell.value === undefined);
  const ofKind = (kind?: string): DrawnCell[] => filled.filter((cell) => cell.kind === kind);
  const draw = (cells: readonly DrawnCell[], kind = ''): Shape =>
    svg`<g class=${kind}><path class="face" d=${outlines(cells, size, cornerOf(font))}></path></g>`;
  const numbers = (): Shape[] => {
    const values = finished.values(cells, Infinity);
    return cells.map(({ box }, at) => label(centreOf(box), signed(values[at] ?? 0), font, 'value'));
  };
  const [first, last] = [cells[0], cells.at(-1)];

  return {
    layers: {
      faces: [draw(empty, 'empty many'), ...plainKinds.map((kind) => draw(ofKind(kind), kind))],
      numbers,
      key: [
        finished,
        spec.layout,
        font,
        size.width,
        first?.i,
        first?.j,
        last?.i,
        last?.j,
        cells.length,
      ],
      clip: `M0 0${outlines(filled, size)}`,
    },
    veil: draw(fadedKinds.flatMap(ofKind), 'veil'),
  };
}
