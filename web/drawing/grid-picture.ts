// The picture of a game whose states lie in a grid, beside its row of pieces.
import type { State } from '../../wasm/internal.js';
import { signed } from '../words/format.js';
import { drawArcs } from './arcs.js';
import { centreOf, clamp, nowhere, range, union, type Box, type Point, type Size } from './box.js';
import { drawCell } from './cell.js';
import { idsAt, lineText, type Grid } from './grid.js';
import { addTo } from './groups.js';
import type { Picture, Place, Shape, Strip, Viewport } from './picture.js';
import { coinsIn, drawRow } from './row-strip.js';
import { arrows, captionFont, curve, label } from './shapes.js';
import { TableGeometry } from './table-geometry.js';
import type { StateCell, TableScene } from './table-scene.js';
import { drawTowers } from './towers.js';

/** A line of slots between the row and the table, as a method with a single array has it. */
export interface Slots {
  /** The columns that must be in view, in place of those of the scene's focus. */
  readonly focus?: readonly number[];
  draw(table: TableGeometry, window: Box): Shape[];
}

/** The room under the last line, for the moves that jump along it. */
const footroom = 20;

export function drawGrid(
  grid: Grid,
  scene: TableScene,
  viewport: Viewport,
  slots?: Slots,
): Picture {
  const { room, window, favoursDigits } = viewport;
  const { row, words, solved } = scene;
  const { isTriangle } = grid;
  const layout = isTriangle ? scene.layout : 'grid';
  // The ends of the row show which index is which, so a triangle on screen needs no letters.
  const letters = isTriangle && !scene.namesAxes ? undefined : grid.letters;
  const arcs = grid.lines === 1 && !isTriangle && Math.round(clamp(room.height * 0.24, 66, 150));
  const table = TableGeometry.fit(
    {
      ...grid,
      layout,
      letters,
      parts: slots ? 'with-slots' : 'table',
      characters: solved.isScored ? signed(-scene.magnitude).length : 4,
      footroom: arcs || (isTriangle ? 0 : footroom),
      isAiry: !arcs && !isTriangle,
      hasBracket: row.bracket !== undefined,
    },
    room,
    favoursDigits,
  );
  const boxOf = (state: State): Box => table.cellBox(grid.placeOf(state));
  const cells = scene.cellsOf(idsAt(grid, solved, table.placesIn(window)), boxOf);
  const hasLabels = layout === 'grid' && grid.letters?.lines !== undefined;
  const inGutter = hasLabels && table.size.width > room.width;
  const lineLabel = (line: number): Shape => {
    const box = table.cellBox({ line, column: isTriangle && !inGutter ? line : 0 });
    const text = lineText(grid, line, words.notation, letters !== undefined);
    return label({ x: box.x - 6, y: centreOf(box).y }, text, captionFont(table.font), 'label end');
  };
  const labels = hasLabels ? range(...table.linesIn(window)).map(lineLabel) : [];
  const [curves = [], straight = []] = arcs
    ? drawArcs(cells, scene, arcs)
    : drawLinks(cells, grid, scene, table);
  const towers =
    grid.towers &&
    drawTowers(grid.towers, cells, scene, {
      top: table.stripHeight,
      room: room.height - table.stripHeight - table.size.height,
    });
  const strip: Strip = {
    edge: layout === 'grid' ? 'top' : 'bottom',
    height: towers?.height ?? table.stripHeight,
    shapes: [
      ...drawRow(row, table, window, words),
      slots?.draw(table, window) ?? [],
      ...(towers?.shapes ?? []),
    ],
  };

  return {
    size: table.size,
    gutter: inGutter ? { width: table.left - 3, shapes: labels } : undefined,
    shapes: [
      // Under the cells, whose digits they would strike out.
      curves,
      cells.map((cell) => drawCell(cell, scene, table.font)),
      inGutter ? [] : labels,
      straight,
    ],
    strip: row.numbers.length > 0 ? strip : undefined,
    focus: focusOf(scene.focus.map(boxOf), slots, table, room),
    cells,
    coins: coinsIn(row, table, window),
    flights: scene.flights,
  };
}

/** Where the cells of a step do not fit the room together, the first of them counts. */
function focusOf(
  boxes: readonly Box[],
  slots: Slots | undefined,
  table: TableGeometry,
  room: Size,
): Box {
  const around = (all: readonly Box[], fits: (box: Box) => boolean): Box => {
    const [first = nowhere, ...others] = all;
    return fits(union(first, ...others)) ? union(first, ...others) : first;
  };
  const columns = slots?.focus?.map((column) => table.slotBox(column)) ?? boxes;
  const { x, width } = around(columns, (box) => box.width <= room.width - table.left);
  return { ...around(boxes, (box) => box.height <= room.height - table.stripHeight), x, width };
}

/** A move that was made points onward, and a cell that is read points at its reader. */
export function drawLinks(
  cells: readonly StateCell[],
  grid: Grid,
  scene: TableScene,
  table: TableGeometry,
): [curves: Shape[], straight: Shape[]] {
  const curves: Shape[] = [];
  const straight = new Map<string, [Point, Point][]>();
  for (const { state } of cells) {
    for (const { to, kind, isPlayed } of scene.linksFrom(state)) {
      const { start, via, end } = routeOf(grid.placeOf(state), grid.placeOf(to), table);
      const [tail, tip] = isPlayed ? [start, end] : [end, start];
      if (via) curves.push(...curvedArrow(tail, via, tip, kind));
      else addTo(straight, kind, [tail, tip]);
    }
  }
  return [curves, [...straight].map(([kind, ends]) => arrows(ends, kind))];
}

function curvedArrow(tail: Point, via: Point, tip: Point, kind: string): Shape[] {
  const share = Math.min(14 / Math.hypot(tip.x - via.x, tip.y - via.y), 1);
  const neck = { x: tip.x + (via.x - tip.x) * share, y: tip.y + (via.y - tip.y) * share };
  return [curve(tail, via, neck, `edge lit ${kind}`), arrows([[neck, tip]], kind)];
}

/** Straight to a neighbour. Otherwise it leaves from below, and keeps to the gaps between the lines. */
function routeOf(
  from: Place,
  to: Place,
  table: TableGeometry,
): { start: Point; via?: Point; end: Point } {
  const [down, across] = [to.line - from.line, to.column - from.column];
  if (Math.abs(down) + Math.abs(across) === 1) {
    const [start, end] = table.link(from, to);
    return { start, end };
  }
  const [source, target] = [table.cellBox(from), table.cellBox(to)];
  const [a, b] = [centreOf(source), centreOf(target)];
  if (down < 0 || (down > 0 && across <= 0)) {
    // It leaves and arrives at the side that faces the other cell, or at the right within a column.
    const side = (box: Box, towards: number): Point => ({
      x: box.x + (towards < 0 ? 0 : box.width),
      y: centreOf(box).y,
    });
    const [start, end] = [side(source, across), side(target, -across)];
    const bow = across === 0 ? table.gap * 1.5 : 0;
    return { start, via: { x: (start.x + end.x) / 2 + bow, y: (start.y + end.y) / 2 }, end };
  }
  const start = { x: a.x, y: source.y + source.height };
  const middle = (a.x + b.x) / 2;
  if (down > 0) {
    return {
      start,
      via: { x: middle, y: target.y - (table.gap + table.air) / 2 },
      end: { x: target.x + 4, y: target.y },
    };
  }
  return {
    start,
    via: { x: middle, y: start.y + table.gap * 1.5 + table.air },
    end: { x: b.x, y: target.y + target.height },
  };
}
