// A table with many cells, drawn so that a step changes little. The boxes of a kind are one area, filled
// with a pattern. The numbers are written once, as in the finished table, and clipped to the filled cells.
import { svg } from 'lit';
import type { TableSteps } from '../../wasm/internal.js';
import { signed } from '../words/format.js';
import { centreOf, type Size } from './box.js';
import { addTo } from './groups.js';
import type { DrawnCell, Layers, Shape } from './picture.js';
import { baseline, cornerOf, outline } from './shapes.js';
import type { TableGeometry } from './table-geometry.js';

/** A cell's place starts so far before its box, and takes in its border. */
const rim = 4;

const plainKinds = ['', 'past', 'ghost', 'path first', 'path second'];

/** Any other cell stands out, and is drawn on its own. */
export function isPlain({ kind = '', captions }: DrawnCell): boolean {
  return plainKinds.includes(kind) && !captions?.length;
}

/** The `veil` goes over the layers, and fades the numbers that are done with. */
export function drawLayers(
  cells: readonly DrawnCell[],
  table: TableGeometry,
  finished: TableSteps,
): { layers: Layers; veil: Shape } {
  const { font, pitch, spec } = table;
  const groups = new Map<string, DrawnCell[]>();
  for (const cell of cells) {
    if (cell.value === undefined) addTo(groups, 'empty', cell);
    else if (isPlain(cell)) addTo(groups, cell.kind ?? '', cell);
  }
  const areas = new Map([...groups].map(([kind, own]) => [kind, areaOf(own, pitch)]));
  const area = (...kinds: string[]): string => kinds.map((kind) => areas.get(kind)).join('');
  const [first, last] = [cells[0], cells.at(-1)];

  return {
    layers: {
      faces: ['empty', ...plainKinds].map((kind, id) => drawFaces(area(kind), kind, id, table)),
      numbers: () => drawNumbers(cells, finished.values(cells, Infinity), table),
      key: [
        finished,
        spec.layout,
        font,
        pitch.width,
        first?.i,
        first?.j,
        last?.i,
        last?.j,
        cells.length,
      ],
      clip: `M0 0${area(...plainKinds)}`,
    },
    veil: svg`<path class="veil" d=${area('past', 'ghost')}></path>`,
  };
}

/** A column is one text, of which a leap changes only the place and the digits. */
function drawNumbers(
  cells: readonly DrawnCell[],
  values: readonly (number | undefined)[],
  { font, pitch, spec }: TableGeometry,
): Shape[] {
  const spacing = pitch.height * (spec.layout === 'grid' ? 1 : 2);
  const columns = new Map<number, DrawnCell[]>();
  cells.forEach((cell, at) => {
    addTo(columns, cell.box.x, { ...cell, value: values[at] });
  });
  return [...columns.values()].map((column) => {
    const { x, y } = centreOf((column[0] as DrawnCell).box);
    const lines = column.map(
      ({ value = 0 }) => svg`<tspan x="0" dy=${spacing}>${signed(value)}</tspan>`,
    );
    return svg`<text transform="translate(${x} ${baseline(y, font) - spacing})" font-size=${font}>${lines}</text>`;
  });
}

/** As path data. Cells that follow each other in a line share a rectangle. */
function areaOf(cells: readonly DrawnCell[], { width, height }: Size): string {
  let [data, start] = ['', 0];
  cells.forEach(({ box: { x, y } }, at) => {
    const next = cells[at + 1]?.box;
    if (next?.y === y && next.x === x + width) return;
    const length = (at + 1 - start) * width;
    data += ['M', x + width - rim, y - rim, 'v', height, 'h', -length, 'v', -height, 'z'].join(' ');
    start = at + 1;
  });
  return data;
}

/**
 * The pattern is two lines high, since in the pyramid every other line is shifted. It starts on a
 * whole pixel, or it would be blurred.
 */
function drawFaces(area: string, kind: string, id: number, table: TableGeometry): Shape {
  const top = table.cellBox({ i: 0, j: 1 });
  const boxes = [top, ...[0, 1].map((i) => table.cellBox({ i, j: i }))];
  const [x, y, width, height] = [
    Math.floor(top.x) - rim,
    top.y - rim,
    table.pitch.width,
    2 * table.pitch.height,
  ];
  return svg`<pattern id="faces${id}" class=${kind} patternUnits="userSpaceOnUse" x=${x} y=${y} width=${width} height=${height} viewBox="${x} ${y} ${width} ${height}">${boxes.map((box) => outline(box, cornerOf(table.font), 'face'))}</pattern><path fill="url(#faces${id})" d=${area}></path>`;
}
