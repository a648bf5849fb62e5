// Which states of a game are drawn in layers, and where each of them lies.
import type { State } from '../../wasm/internal.js';
import { clamp, range, type Box, type Size } from './box.js';
import { addTo } from './groups.js';
import { partAround, placesAround } from './neighbours.js';
import { buttonRoom, nearlyWhole } from './picture.js';
import { smallestFont } from './shapes.js';
import { cardSizeFor, type StateNames } from './state-card.js';
import type { TableScene } from './table-scene.js';

export interface Layers extends StateNames {
  /** A move always leads to a lower one. */
  readonly layerOf: (state: State) => number;
  /** The first id of each, if the table is filled layer by layer. */
  readonly starts?: readonly number[];
  /** What stands over a layer of which only a part is drawn. */
  readonly headingOf?: (layer: number, scene: TableScene) => string;
  /** The states that lead to one, where it is worth seeing that they meet. */
  readonly parentsOf?: (state: State) => State[];
  readonly hasPieces: boolean;
}

/** The ids that are drawn of one layer. */
interface Row {
  readonly layer: number;
  readonly ids: readonly number[];
}

interface Layout {
  readonly font: number;
  readonly size: Size;
  readonly boxes: ReadonlyMap<number, Box>;
  readonly between: number;
  /** What holds the lines of a wrapped layer together. */
  readonly bands: readonly Box[];
}

interface Arrangement extends Layout {
  /** Its layers, if it shows only a part of the table. */
  readonly near: readonly Row[];
  /** The scene for its cells, which has no miniatures if they did not fit. */
  readonly scene: TableScene;
}

const fonts = { least: smallestFont, readable: 15, large: 24, most: 32 };
const gap = 8;
const mostDrawnWhole = 120;
/** So many states can be sorted into their layers for every drawing. */
const mostSorted = 600;
/** The line above a layer, for its count. */
export const heading = 22;

/** A layer spreads over the room, and one that is wider is wrapped into lines of about equal length. */
function layOut(rows: readonly Row[], font: number, cell: Size, room: Size, above: number): Layout {
  const widest = Math.max(...rows.map(({ ids }) => ids.length));
  const most = clamp(Math.floor((room.width - gap) / (cell.width + gap)), 1, widest);
  const pitch = clamp(Math.floor((room.width - gap) / most), cell.width + gap, cell.width * 1.35);
  const width = Math.max(most * pitch + gap, above > 0 ? Math.min(room.width, 680) : 0);
  const linesOf = ({ ids }: Row): number => Math.ceil(ids.length / most);
  const lineHeight = cell.height + gap / 2;
  const taken = rows.reduce((sum, row) => sum + linesOf(row) * lineHeight, above + gap);
  const spare = (room.height - taken) / Math.max(rows.length - 1, 1);
  const between = Math.floor(clamp(spare, Math.max(above, gap), 3 * font));
  const [boxes, bands] = [new Map<number, Box>(), new Array<Box>()];
  let y = above + gap / 2;
  for (const row of rows) {
    const [lines, { ids }] = [linesOf(row), row];
    if (lines > 1)
      bands.push({ x: 0, y: y - gap / 2, width, height: lines * lineHeight + gap / 2 });
    const across = Math.ceil(ids.length / lines);
    for (let first = 0; first < ids.length; first += across, y += lineHeight) {
      const own = ids.slice(first, first + across);
      const left = (width - (own.length - 1) * pitch - cell.width) / 2;
      for (const [at, id] of own.entries()) boxes.set(id, { ...cell, x: left + at * pitch, y });
    }
    y += between;
  }
  return { font, boxes, between, bands, size: { width, height: y - between } };
}

function byLayer({ layerOf }: Layers, states: readonly State[]): Row[] {
  const layers = new Map<number, number[]>();
  for (const state of states) addTo(layers, layerOf(state), state.id);
  return [...layers]
    .map(([layer, ids]) => ({ layer, ids: [...new Set(ids)] }))
    .sort((a, b) => b.layer - a.layer);
}

/** How many states a layer has, and the id at each of its places. */
type Roster = (layer: number) => {
  size: number;
  idAt: (place: number) => number;
  placeOf: (id: number) => number;
};

/** None where it would be costly, or where a state is shown with its parents. */
function rosterOf(layers: Layers, { solved }: TableScene): Roster | undefined {
  const { starts } = layers;
  if (starts) {
    return (layer) => {
      const [first = 0, end = solved.size] = starts.slice(layer, layer + 2);
      return { size: end - first, idAt: (place) => first + place, placeOf: (id) => id - first };
    };
  }
  if (solved.size > mostSorted || layers.parentsOf) return undefined;
  const rows = byLayer(layers, solved.statesAt(range(0, solved.size - 1)));
  return (layer) => {
    const { ids = [] } = rows.find((row) => row.layer === layer) ?? {};
    return {
      size: ids.length,
      idAt: (place) => ids[place] ?? -1,
      placeOf: (id) => ids.indexOf(id),
    };
  };
}

/**
 * The layers of a state and of those that it leads to, each with as many neighbours as fit. The
 * states that a game has come through, or those that lead to this one, fill the room that is left.
 */
function rowsNear(
  layers: Layers,
  scene: TableScene,
  most: { across: number; down: number },
): Row[] {
  const roster = rosterOf(layers, scene);
  const withNeighbours = ({ layer, ids }: Row): Row => {
    if (!roster) return { layer, ids: ids.toSorted((a, b) => a - b) };
    const { size, idAt, placeOf } = roster(layer);
    const places = placesAround(ids.map(placeOf), size, Math.max(most.across, ids.length));
    return { layer, ids: places.map(idAt) };
  };
  return partAround(scene, (states) => {
    const spare = most.down - byLayer(layers, states).length;
    const parents = (states[0] && layers.parentsOf?.(states[0]).slice(0, most.across)) ?? [];
    const before = spare > 0 ? (scene.path?.slice(-spare - 1) ?? parents) : [];
    const rows = byLayer(layers, [...states, ...before]).map(withNeighbours);
    return { rows, holds: ({ id }: State) => rows.some(({ ids }) => ids.includes(id)) };
  }).rows;
}

/** None if they do not fit the room, and need not be drawn. */
function allLayers(layers: Layers, scene: TableScene, room: Size): Arrangement | undefined {
  const { solved } = scene;
  const mustBeWhole = scene.isWhole === true || scene.namesAxes === true;
  if (!mustBeWhole && solved.size > mostDrawnWhole) return undefined;
  const states = solved.statesAt(range(0, solved.size - 1));
  const [rows, cellAt] = [byLayer(layers, states), cardSizeFor(states, layers, scene)];
  const all = range(fonts.least, fonts.most).map((font) =>
    layOut(rows, font, cellAt(font), room, 0),
  );
  const fitting = all.filter(({ size }) => size.height <= room.height);
  // Letters take less room than a miniature.
  if (fitting.length === 0 && scene.miniatureOf && layers.captions)
    return allLayers(layers, { ...scene, miniatureOf: undefined }, room);
  // A layer reads best on one line, and with room for its edges, even in smaller letters.
  const airy = fitting.filter(({ between, font }) => between >= 1.5 * font);
  const layout =
    airy.findLast(({ bands }) => bands.length === 0) ??
    airy.at(-1) ??
    (mustBeWhole ? all : fitting)[0];
  return layout && { ...layout, near: [], scene };
}

function nearLayers(layers: Layers, scene: TableScene, room: Size): Arrangement {
  const { solved } = scene;
  // The size of the cells must not change from step to step, so it is taken from states all over the table.
  const spread = range(0, 40).map((at) => Math.floor((at * (solved.size - 1)) / 40));
  const cellAt = cardSizeFor(solved.statesAt(spread), layers, scene);
  const mostAt = (font: number) => ({
    across: Math.floor((room.width - gap) / (cellAt(font).width + gap)),
    down: Math.floor(room.height / (cellAt(font).height + heading + gap)),
  });
  const isRoomy = (font: number): boolean =>
    mostAt(font).across >= (font > 19 ? 4 : 3) && mostAt(font).down >= 4;
  const least = scene.miniatureOf ? fonts.least : fonts.readable;
  const font = range(least, layers.starts ? least : fonts.large).findLast(isRoomy) ?? least;
  const near = rowsNear(layers, scene, mostAt(font));
  return { ...layOut(near, font, cellAt(font), room, heading), near, scene };
}

export function arrange(layers: Layers, scene: TableScene, room: Size): Arrangement {
  const within = (width: number): Arrangement =>
    allLayers(layers, scene, { ...room, width }) ?? nearLayers(layers, scene, { ...room, width });
  const widest = within(room.width);
  return widest.size.height * nearlyWhole > room.height ? within(room.width - buttonRoom) : widest;
}
