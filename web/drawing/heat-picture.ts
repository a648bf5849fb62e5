// A table whose cells are too small for digits. The heat is one image of the finished table, which
// stays as it is from step to step; the part that is still empty is covered over.
import { svg } from 'lit';
import type { Heat, SolvedGame } from '../../wasm/internal.js';
import { quoted } from '../words/format.js';
import type { Notation } from '../words/notation.js';
import type { Words } from '../words/words.js';
import { boxAround, clamp, grown, range, type Box, type Point } from './box.js';
import { idsAt, lineText, type Grid } from './grid.js';
import { Samples, type HeatSource } from './heat-samples.js';
import {
  overscan,
  type HeatLegend,
  type Lattice,
  type Picture,
  type Place,
  type Shape,
  type Viewport,
} from './picture.js';
import { label, line, outline, smallestFont } from './shapes.js';
import type { TableScene } from './table-scene.js';

/** The side of a cell at zoom 1, where digits take over. */
const largestPitch = 24;
const stripHeight = 20;
/** The room for the labels of the axes. */
const left = 50;
const edge = 20;
/** The image grows and moves by so many samples at a time, so that panning seldom needs a new one. */
const block = 128;

/** Maps between cells and the picture. A cell spans the unit square from its line and column. */
class HeatGeometry {
  readonly area: Box;

  constructor(
    readonly grid: Grid,
    readonly pitch: number,
    readonly isPyramid: boolean,
  ) {
    this.area = { x: left, y: edge, width: grid.columns * pitch, height: grid.lines * pitch };
  }

  pointOf(line: number, column: number): Point {
    const [x, y] = this.isPyramid
      ? [(line + column) / 2, this.grid.lines - 0.5 + line - column]
      : [column, line];
    return { x: left + x * this.pitch, y: edge + y * this.pitch };
  }

  centreOf({ line, column }: Place): Point {
    return this.pointOf(line + 0.5, column + 0.5);
  }

  /** It need not hold a state. */
  placeAt(point: Point): Place {
    const { lines, columns } = this.grid;
    const [x, y] = [(point.x - left) / this.pitch, (point.y - edge) / this.pitch];
    const half = (lines - 0.5 - y) / 2;
    const [line, column] = this.isPyramid ? [x - half, x + half] : [y, x];
    return {
      line: clamp(Math.floor(line), 0, lines - 1),
      column: clamp(Math.floor(column), 0, columns - 1),
    };
  }

  /** The first and the last line and column in a window. */
  cornersOf({ x, y, width, height }: Box): [Place, Place] {
    const places = [x, x + width].flatMap((x) =>
      [y, y + height].map((y) => this.placeAt({ x, y })),
    );
    const corner = (pick: typeof Math.min): Place => ({
      line: pick(...places.map(({ line }) => line)),
      column: pick(...places.map(({ column }) => column)),
    });
    return [corner(Math.min), corner(Math.max)];
  }

  latticeOver(first: Place, last: Place): Lattice {
    // Odd, so that the samples have both odd and even lines and columns.
    const step = (2 ** Math.ceil(-Math.log2(this.pitch))) | 1;
    const span = block * step;
    const corner = {
      line: first.line - (first.line % span),
      column: first.column - (first.column % span),
    };
    const samples = (from: number, to: number, count: number): number =>
      Math.ceil((Math.min(to - (to % span) + span, count) - from) / step);
    return {
      corner,
      lines: samples(corner.line, last.line, this.grid.lines),
      columns: samples(corner.column, last.column, this.grid.columns),
      step,
    };
  }

  transformOf({ corner, step }: Lattice): string {
    const { x, y } = this.pointOf(corner.line, corner.column);
    const axes = this.isPyramid ? [0.5, -1, 0.5, 1] : [1, 0, 0, 1];
    return `matrix(${[...axes.map((part) => part * step * this.pitch), x, y].join()})`;
  }
}

export function drawHeat(scene: TableScene, source: HeatSource, viewport: Viewport): Picture {
  const { room, window, zoom } = viewport;
  const { row, focus, solved, words } = scene;
  const { grid, kind } = source;
  const fitting = Math.min(
    Math.max(room.width - left - edge, 40) / grid.columns,
    Math.max(room.height - stripHeight - 2 * edge, 40) / grid.lines,
  );
  const wholeZoom = Math.min(fitting / largestPitch, 0.9);
  const isPyramid = scene.layout === 'pyramid' && grid.isTriangle === true;
  const map = new HeatGeometry(grid, Math.max(zoom, wholeZoom) * largestPitch, isPyramid);
  const { area } = map;
  const [first, last] = map.cornersOf(window);
  const lattice = map.latticeOver(first, last);
  const [samples, transform] = [Samples.on(lattice, source, solved), map.transformOf(lattice)];
  const size = { width: left + area.width + edge, height: area.height + 2 * edge };

  // Of the game's path, about one point to a sample. In a wrapped grid it would be only a scribble.
  const points = (grid.partsAt ? (scene.path ?? []) : [])
    .filter((_, turn, { length }) => turn % lattice.step === 0 || turn === length - 1)
    .map((state) => map.centreOf(grid.placeOf(state)));
  const ringSide = Math.max(map.pitch + 4, 12);
  const ring = boxAround(map.centreOf(grid.placeOf(focus[0])), {
    width: ringSide,
    height: ringSide,
  });
  const numbers = quoted(row.numbers, row.lit, Math.min(room.width, size.width) / 8);
  const middle = size.width > room.width ? window.x + window.width / 2 : size.width / 2;

  return {
    size,
    shapes: [
      svg`<path class="cover" shape-rendering="crispEdges" transform=${transform} d=${samples.emptyAfter(source.done)}></path>`,
      ...['trail-edge', 'trail'].map((kind) => [
        line(points, kind),
        outline(ring, ringSide / 2, kind),
      ]),
      ticks(map, first, last, window, words.notation),
    ],
    strip: {
      edge: 'top',
      height: stripHeight,
      shapes: row.unnumbered
        ? []
        : [label({ x: middle, y: stripHeight / 2 }, numbers, smallestFont, 'value')],
    },
    focus: ring,
    flights: [],
    heat: {
      source: samples,
      sample: () => samples.levels(kind),
      label: words.heat.map,
      legend: legendOf(kind, solved, words),
      lattice,
      wholeZoom,
      transform,
      area,
      cellAt({ x, y }) {
        const place = map.placeAt({ x: left + x * area.width, y: edge + y * area.height });
        return scene.cellsOf(idsAt(grid, solved, [place]), () => area)[0]?.name;
      },
    },
  };
}

/** Hue means a player, so only a lead that counts for Player 1 has the players' colours. */
export function legendOf(kind: Heat, solved: SolvedGame, { heat, table }: Words): HeatLegend {
  const title = heat.names[kind];
  if (kind === 'end') return { title, kind, names: heat.legends.end() };
  const { magnitude } = solved.withCells('lead');
  if (solved.knowsMover) return { title, kind, names: heat.legends.lead(magnitude) };
  const names = solved.isScored ? heat.legends.value(magnitude) : [table.lose, table.win];
  return { title: heat.mover, kind: 'value', names };
}

/** Round indices along the edges of what is in view. */
function ticks(
  map: HeatGeometry,
  first: Place,
  last: Place,
  window: Box,
  notation: Notation,
): Shape[] {
  const { base, index } = notation;
  const { letters, firstLine = base } = map.grid;
  if (!letters) return [];
  const least = 56 / map.pitch;
  const power = 10 ** Math.floor(Math.log10(least));
  const every = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const between = (from: number, to: number, origin: number): number[] =>
    range(Math.ceil((from + origin) / every), Math.floor((to + origin) / every)).map(
      (round) => round * every - origin,
    );
  const { x: shownX, y: shownY, height } = grown(window, -overscan);
  const tick = (at: Point, text: string, kind = ''): Shape =>
    label(at, text, smallestFont, `label halo ${kind}`);

  if (map.isPyramid) {
    const y = Math.min(edge + map.area.height + edge / 2, shownY + height - stripHeight - edge);
    return between(first.line, last.column, base).map((at) =>
      tick({ x: map.centreOf({ line: at, column: at }).x, y }, index(at)),
    );
  }
  return [
    ...between(first.column, last.column, base).map((column) =>
      tick(
        { x: map.centreOf({ line: 0, column }).x, y: shownY + edge / 3 },
        `${letters.columns}=${index(column)}`,
      ),
    ),
    ...between(first.line, last.line, firstLine).map((line) =>
      tick(
        { x: shownX + left - 3, y: map.centreOf({ line, column: 0 }).y },
        lineText(map.grid, line, notation),
        'end',
      ),
    ),
  ];
}
