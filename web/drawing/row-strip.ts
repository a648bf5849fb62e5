import type { Player } from '../../wasm/internal.js';
import { plain, type Stretch } from '../words/format.js';
import type { Words } from '../words/words.js';
import { union, type Box } from './box.js';
import { coin } from './coin.js';
import { marks } from './marks.js';
import type { DrawnCoin, Picture, Shape, Shapes, Viewport } from './picture.js';
import { captionFont, classes, label, outline, playerTone } from './shapes.js';
import { TableGeometry } from './table-geometry.js';

/** Something that has gone to a player in the move of this index. `index` names the coin that it came from. */
export interface Taking {
  readonly turn: number;
  readonly player: Player;
  readonly index: number;
  readonly value: number;
}

export interface RowScene {
  readonly numbers: readonly number[];
  /** The stretch that lights up. */
  readonly lit?: Stretch;
  /** Whether its ends are being weighed against each other. */
  readonly choosing?: boolean;
  /** Which coins are out of play, if not just those outside `lit`. */
  readonly isGone?: (index: number) => boolean;
  /** What a coin shows, if not its number. */
  readonly faceOf?: (index: number) => string;
  /** Whether the places of the coins mean nothing, and so are not written. */
  readonly unnumbered?: boolean;
  /** The moves made so far. */
  readonly moves?: readonly Taking[];
}

export function drawRow(scene: RowScene, table: TableGeometry, window: Box, words: Words): Shapes {
  const { numbers, lit, choosing, isGone, faceOf, moves = [] } = scene;
  const indices = table.indicesIn(window).filter((index) => index < numbers.length);
  const boxOf = (index: number): Box => coinBoxOf(numbers, index, table);
  const [from = 0, to = 0] = [indices[0], indices.at(-1)];
  const shownMoves = moves.filter(({ index }) => index >= from && index <= to);
  const small = captionFont(table.font);

  function coinAt(index: number): Shape {
    const common = { box: boxOf(index), mark: marks.coin(index) };
    const taker = shownMoves.find((move) => move.index === index)?.player;
    if (taker) {
      const text = words.game.shortPlayer(taker);
      return coin({ ...common, kind: classes('taken', playerTone[taker]), text, font: small });
    }
    const kind = classes(
      (isGone?.(index) ?? (lit && (index < lit.i || index > lit.j))) && 'outside',
      choosing && index === lit?.i && 'left',
      choosing && index === lit?.j && 'right',
    );
    const text = faceOf?.(index) ?? plain(numbers[index] ?? 0);
    return coin({ ...common, kind, text, font: table.font });
  }

  function indexLabel(index: number): Shape {
    const letter = choosing && (index === lit?.i ? 'i' : index === lit?.j && 'j');
    const named = letter || table.spec.letters?.columns;
    const text = (named ? `${named}=` : '') + words.notation.index(index);
    return label(table.indexLabelAt(index), text, small, classes('label', letter && 'strong'));
  }

  const band = lit && table.bandAround(union(boxOf(lit.i), boxOf(lit.j)));
  return [
    band ? [outline(band, band.height / 2, 'band')] : [],
    indices.map(coinAt),
    scene.unnumbered ? [] : table.indicesIn(window).map(indexLabel),
  ];
}

function coinBoxOf(numbers: readonly number[], index: number, table: TableGeometry): Box {
  return table.coinBox(index, plain(numbers[index] ?? 0).length);
}

/** Where the coins in a window lie, for whatever lets them be handled. */
export function coinsIn({ numbers }: RowScene, table: TableGeometry, window: Box): DrawnCoin[] {
  return table
    .indicesIn(window)
    .filter((index) => index < numbers.length)
    .map((index) => ({ index, box: coinBoxOf(numbers, index, table) }));
}

/** For methods that have no table. */
export function drawRowAlone(scene: RowScene, { room, window }: Viewport, words: Words): Picture {
  const { numbers, lit, moves } = scene;
  const characters = numbers.reduce((most, number) => Math.max(most, String(number).length), 1);
  const row = TableGeometry.fit(
    { parts: 'row', layout: 'pyramid', columns: numbers.length, lines: numbers.length, characters },
    room,
  );
  const boxOf = (index: number): Box => row.coinBox(index, characters);
  const litBox = union(boxOf(lit?.i ?? 0), boxOf(lit?.j ?? 0));
  const latest = moves?.at(-1)?.index;
  const fallback = litBox.width < room.width ? litBox : boxOf(lit?.j ?? 0);
  return {
    size: { width: row.size.width, height: row.stripHeight },
    shapes: drawRow(scene, row, window, words),
    coins: coinsIn(scene, row, window),
    focus: latest === undefined ? fallback : boxOf(latest),
    flights: [],
  };
}
