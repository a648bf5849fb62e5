// The picture of a game whose state is one number.
import type { State } from '../../wasm/internal.js';
import { plain, signed } from '../words/format.js';
import { drawArcs } from './arcs.js';
import { axisAround, digitsOn, placeOn, type Axis } from './axis.js';
import { clamp, type Box } from './box.js';
import { drawCell } from './cell.js';
import { partAround } from './neighbours.js';
import type { Picture, Shape, Strip, Viewport } from './picture.js';
import { drawPieceStrip, pieceStripHeight } from './piece-strip.js';
import { fits, smallestFont, textWidth } from './shapes.js';
import type { StateCell, TableScene } from './table-scene.js';
import { drawTowers, stoneTowers } from './towers.js';

export interface StateStrip {
  readonly axis: Axis;
  /** What stands over the cells. An `aligned` piece lies over the cell of its own place. */
  readonly above?: 'towers' | 'pieces' | 'aligned' | undefined;
  /** What else lies under the cells. */
  readonly under?: (cells: readonly StateCell[]) => Shape[];
}

const gap = 4;
const widestPitch = 104;

/** The least width that a cell takes up, with its number over its value. */
export function pitchIn({ solved, magnitude }: TableScene, digits: number, font: number): number {
  const characters = solved.isScored ? signed(-magnitude).length + 0.6 : 2.2;
  return Math.max(textWidth(characters, font), textWidth(digits + 0.3, smallestFont)) + gap;
}

function shownPart(axis: Axis, scene: TableScene, width: number): Axis {
  const pitchAt = (font: number): number => pitchIn(scene, digitsOn(axis), font);
  const fitsWhole = axis.values.length * pitchAt(smallestFont) <= width;
  if (fitsWhole || scene.isWhole || scene.namesAxes) return axis;
  return partAround(scene, (states) => {
    const part = axisAround(axis, states, Math.floor(width / pitchAt(20)));
    return { part, holds: (state: State) => placeOn(part, state) >= 0 };
  }).part;
}

export function drawStrip(strip: StateStrip, scene: TableScene, { room }: Viewport): Picture {
  const { solved, words, magnitude } = scene;
  const axis = shownPart(strip.axis, scene, room.width);
  const { values } = axis;
  const least = Math.ceil(pitchIn(scene, digitsOn(axis), smallestFont));
  const pitch = Math.floor(clamp(room.width / values.length, least, widestPitch));
  const characters = solved.isScored ? signed(-magnitude).length + 0.6 : 3.8;
  const font = clamp(Math.floor((pitch - gap) / textWidth(characters, 1)), 14, 24);
  const height = clamp(pitch + 4, 46, 76);
  const arcs = Math.round(clamp(room.height * 0.27, 66, 150));
  const boxOf = (state: State): Box => ({
    x: placeOn(axis, state) * pitch + gap / 2,
    y: 2,
    width: pitch - gap,
    height,
  });
  const cells = scene.cellsOf(solved.idsOf(values.map((value) => [value])), boxOf);
  const width = values.length * pitch;

  const isSpelt =
    solved.isScored ||
    [words.table.win, words.table.lose].every((word) => fits(word, font, pitch - gap));
  const drawn = (cell: StateCell): Shape => {
    const text = isSpelt ? cell.text : cell.text?.charAt(0).toUpperCase();
    const size = solved.isScored && !fits(text ?? '', font, pitch - gap) ? smallestFont : font;
    return drawCell({ ...cell, text, captions: [] }, scene, size, plain(cell.state.parts[0] ?? 0));
  };
  const pieces = (): Strip => {
    const isAligned = strip.above === 'aligned' && axis === strip.axis;
    const overCell = (index: number): number => (values.indexOf(index) + 0.5) * pitch;
    const shapes = drawPieceStrip(
      scene.row,
      { width, font },
      words,
      isAligned ? overCell : undefined,
    );
    return { edge: 'top', height: pieceStripHeight(font), shapes };
  };
  return {
    size: { width, height: height + arcs },
    shapes: [cells.map(drawn), ...drawArcs(cells, scene, arcs), strip.under?.(cells) ?? []],
    strip:
      strip.above === 'towers'
        ? drawTowers(stoneTowers, cells, scene, { top: 0, room: room.height - height - arcs })
        : strip.above && pieces(),
    focus: boxOf(scene.focus[0]),
    cells,
    flights: scene.flights,
  };
}
