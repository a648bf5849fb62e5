// A table with many cells, drawn so that a step changes little. Its numbers are written once, as in
// the finished table. All boxes of a kind are one shape, and those of empty cells cover their numbers.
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

/** `covers` go over the layers, and leave blank the places of the cells that stand out. */
export function drawLayers(
  cells: readonly DrawnCell[],
  table: TableGeometry,
  finished: TableSteps,
): { layers: Layers; covers: Shape[] } {
  const { font, cell, spec } = table;
  const filled = cells.filter(({ value }) => value !== undefined);
  const draw = (cells: readonly DrawnCell[], kind: string, part = 'face'): Shape =>
    outlines(
      cells.map(({ box }) => box),
      table.cell,
      cornerOf(font),
      kind,
      part,
    );
  const ofKind = (kind?: string): DrawnCell[] => filled.filter((cell) => cell.kind === kind);
  const numbers = (): Shape[] => {
    const values = finished.values(cells, Infinity);
    return cells.map(({ box }, at) => label(centreOf(box), signed(values[at] ?? 0), font, 'value'));
  };
  const [first, last] = [cells[0], cells.at(-1)];

  return {
    layers: {
      faces: plainKinds.map((kind) => draw(ofKind(kind), kind ?? '')),
      numbers,
      key: [
        finished,
        spec.layout,
        font,
        cell.width,
        cells.length,
        first?.i,
        first?.j,
        last?.i,
        last?.j,
      ],
    },
    covers: [
      draw(fadedKinds.flatMap(ofKind), 'thin', 'veil'),
      draw(
        cells.filter((cell) => !isPlain(cell)),
        '',
        'veil',
      ),
      draw(
        cells.filter(({ value }) => value === undefined),
        'empty many',
      ),
    ],
  };
}
