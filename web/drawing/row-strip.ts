import type { Interval, Move } from '../../wasm/internal.js';
import { plain } from '../words/format.js';
import type { Words } from '../words/words.js';
import { grown, union, type Box } from './box.js';
import {
  marks,
  type Flight,
  type Picture,
  type Shape,
  type Shapes,
  type Viewport,
} from './picture.js';
import { captionFont, classes, label, outline, tile } from './shapes.js';
import { TableGeometry } from './table-geometry.js';

export interface RowScene {
  readonly nums: readonly number[];
  /** The interval that lights up. */
  readonly lit?: Interval;
  /** Whether its ends are being weighed against each other. */
  readonly choosing?: boolean;
  /** The moves made so far. */
  readonly moves?: readonly Move[];
}

export const playerTone = { 1: 'first', 2: 'second' } as const;

export function drawRow(scene: RowScene, table: TableGeometry, window: Box, words: Words): Shapes {
  const { nums, lit, choosing, moves = [] } = scene;
  const grid = table.spec.layout === 'grid';
  const indices = table.indicesIn(window);
  const textOf = (index: number): string => plain(nums[index] ?? 0);
  const boxOf = (index: number): Box => table.coinBox(index, textOf(index).length);
  const [from = 0, to = 0] = [indices[0], indices.at(-1)];
  const shownMoves = moves.filter(({ index }) => index >= from && index <= to);

  function coin(index: number): Shape {
    const common = { box: boxOf(index), mark: marks.coin(index), round: true };
    const taker = shownMoves.find((move) => move.index === index)?.player;
    if (taker) {
      const text = words.game.shortPlayer(taker);
      const kind = classes('coin taken', playerTone[taker]);
      return tile({ ...common, kind, text, font: captionFont(table.font) });
    }
    const kind = classes(
      'coin',
      lit && (index < lit.i || index > lit.j) && 'outside',
      choosing && index === lit?.i && 'left',
      choosing && index === lit?.j && 'right',
    );
    return tile({ ...common, kind, text: textOf(index), font: table.font });
  }

  const band = lit && grown(union(boxOf(lit.i), boxOf(lit.j)), 4);
  const indexLabel = (index: number): Shape =>
    label(table.indexLabelAt(index), `${grid ? 'j=' : ''}${plain(index)}`, captionFont(table.font));
  return [
    band ? [outline(band, band.height / 2, 'band')] : [],
    indices.map(coin),
    indices.map(indexLabel),
  ];
}

/** The number that was taken last travels to its player. */
export function rowFlights({ moves = [] }: RowScene): Flight[] {
  return moves.slice(-1).map(({ index, value, player }) => ({
    from: marks.coin(index),
    to: marks.chip(index),
    text: plain(value),
    tone: playerTone[player],
  }));
}

/** For methods that have no table. */
export function drawRowAlone(scene: RowScene, { room, window }: Viewport, words: Words): Picture {
  const { nums, lit, moves } = scene;
  const characters = Math.max(
    ...[Math.min(...nums), Math.max(...nums)].map((number) => plain(number).length),
  );
  const row = TableGeometry.fit(
    { parts: 'row', layout: 'pyramid', count: nums.length, characters },
    room,
  );
  const boxOf = (index: number): Box => row.coinBox(index, characters);
  const interval = union(boxOf(lit?.i ?? 0), boxOf(lit?.j ?? 0));
  const latest = moves?.at(-1)?.index;
  const fallback = interval.width < room.width ? interval : boxOf(lit?.j ?? 0);
  return {
    size: { width: row.size.width, height: row.stripHeight },
    shapes: drawRow(scene, row, window, words),
    focus: latest === undefined ? fallback : boxOf(latest),
    flights: rowFlights(scene),
  };
}
