// The picture that serves any game: its states in layers, from the start down to where it ends.
import type { State } from '../../wasm/internal.js';
import { centreOf, nowhere, type Box } from './box.js';
import { arrange, heading, type Layers } from './layers.js';
import type { Picture, Shape, Viewport } from './picture.js';
import { drawPieceStrip, pieceStripHeight } from './piece-strip.js';
import { label, line, outline, smallestFont } from './shapes.js';
import { drawStateCard } from './state-card.js';
import type { TableScene } from './table-scene.js';

const mostEdges = 200;

export function drawLayers(layers: Layers, scene: TableScene, { room }: Viewport): Picture {
  const { solved, words, row } = scene;
  const isLow = room.height < 420;
  const pieceFont = isLow ? 15 : 19;
  // Where room is short, the miniatures stand for the pieces.
  const hasPieces = layers.hasPieces && !(scene.miniatureOf && isLow);
  const top = hasPieces ? pieceStripHeight(pieceFont) : 0;
  const arrangement = arrange(layers, scene, { ...room, height: room.height - top });
  const { font, size, boxes, bands, near } = arrangement;
  const boxOf = ({ id }: State): Box => boxes.get(id) ?? nowhere;
  const cells = scene.cellsOf([...boxes.keys()], boxOf);
  const [spot] = scene.focus;

  const edge = (from: State, to: State | undefined, kind: string): Shape[] => {
    if (!to || !boxes.has(to.id)) return [];
    const [upper, lower] = [boxOf(from), boxOf(to)];
    const ends = [
      { x: centreOf(upper).x, y: upper.y + upper.height },
      { x: centreOf(lower).x, y: lower.y },
    ];
    return [line(ends, `edge ${kind}`)];
  };
  // Where a cell's sources are asked for, the edges would tell them.
  const all = (scene.isWhole || near.length > 0 ? [] : cells).flatMap(({ state }) =>
    solved.worked(state).options.flatMap(({ next }) => edge(state, next, 'faint')),
  );
  const meeting = (scene.isWhole || scene.path ? [] : (layers.parentsOf?.(spot) ?? []))
    .filter(({ id }) => boxes.has(id))
    .flatMap((parent) => edge(parent, spot, ''));
  const headings = near
    .slice(0, layers.headingOf ? Infinity : 1)
    .map(({ layer, ids: [id = 0] }) =>
      label(
        { x: 2, y: (boxes.get(id)?.y ?? 0) - heading / 2 - 2 },
        layers.headingOf?.(layer, scene) ?? words.table.part(solved.size),
        smallestFont + 1,
        'label halo start',
      ),
    );
  const pieces = drawPieceStrip(row, { width: size.width, font: pieceFont }, words);
  return {
    size,
    shapes: [
      bands.map((band) => outline(band, 12, 'layer')),
      all.length <= mostEdges ? all : [],
      meeting,
      cells.flatMap(({ state }) =>
        scene.linksFrom(state).flatMap(({ to, kind }) => edge(state, to, `lit ${kind}`)),
      ),
      cells.map((cell) => drawStateCard(cell, layers, arrangement.scene, font)),
      headings,
    ],
    strip: top > 0 ? { edge: 'top', height: top, shapes: pieces } : undefined,
    focus: boxOf(spot),
    cells,
    flights: scene.flights,
  };
}
