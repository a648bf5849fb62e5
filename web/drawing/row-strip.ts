import type { Player } from '../../wasm/internal.js';
import { plain, type Stretch } from '../words/format.js';
import type { Words } from '../words/words.js';
import { centreOf, nowhere, union, type Box } from './box.js';
import { coin } from './coin.js';
import { marks } from './marks.js';
import type { DrawnCoin, Picture, Shape, Shapes, Viewport } from './picture.js';
import {
  captionFont,
  classes,
  fits,
  label,
  line,
  outline,
  playerTone,
  smallestFont,
} from './shapes.js';
import { TableGeometry } from './table-geometry.js';

/** Something that has gone to a player in the move of this index. `index` names the coin that it came from. */
export interface Taking {
  readonly turn: number;
  readonly player: Player;
  readonly index: number;
  readonly value: number;
  /** How it is written. */
  readonly text: string;
}

export interface RowScene {
  readonly numbers: readonly number[];
  /** For pieces that are not all numbers: what each one is. */
  readonly texts?: readonly string[];
  /** What stands on the board of a game that has no pieces. */
  readonly label?: string;
  /** A number that matters beside the pieces, and how far it has come towards a goal. */
  readonly counter?: { readonly text: string; readonly share?: number };
  /** What the pieces look like, if not like coins. */
  readonly look?: 'stone';
  /** The places at which a new heap starts. */
  readonly breaks?: readonly number[];
  /** The stretch that lights up. */
  readonly lit?: Stretch;
  /** What stands over it, on a bracket. */
  readonly bracket?: string;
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

export const textAt = ({ numbers, texts }: RowScene, index: number): string =>
  texts?.[index] ?? plain(numbers[index] ?? 0);

/** The most that any piece has. */
export function charactersIn({ numbers, texts }: RowScene): number {
  return (texts ?? numbers).reduce<number>(
    (most, piece) => Math.max(most, String(piece).length),
    1,
  );
}

export function drawPiece(
  scene: RowScene,
  index: number,
  box: Box,
  font: number,
  words: Words,
): Shape {
  const { lit, choosing, isGone, faceOf, moves } = scene;
  const common = { box, mark: marks.coin(index) };
  const taker = moves?.findLast((move) => move.index === index)?.player;
  if (taker) {
    const text = words.game.shortPlayer(taker);
    return coin({
      ...common,
      kind: classes('taken', playerTone[taker]),
      text,
      font: captionFont(font),
    });
  }
  const kind = classes(
    scene.look,
    (isGone?.(index) ?? (lit && (index < lit.i || index > lit.j))) && 'outside',
    choosing && index === lit?.i && 'left',
    choosing && index === lit?.j && 'right',
  );
  return coin({ ...common, kind, text: faceOf?.(index) ?? textAt(scene, index), font });
}

export function drawRow(scene: RowScene, table: TableGeometry, window: Box, words: Words): Shapes {
  const { numbers, lit, choosing } = scene;
  const indices = table.indicesIn(window).filter((index) => index < numbers.length);
  const boxOf = (index: number): Box => coinBoxOf(scene, index, table);
  const [from = 0, to = 0] = [indices[0], indices.at(-1)];
  const shown = {
    ...scene,
    moves: scene.moves?.filter(({ index }) => index >= from && index <= to),
  };
  const small = captionFont(table.font);
  const coinAt = (index: number): Shape => drawPiece(shown, index, boxOf(index), table.font, words);

  function indexLabel(index: number): Shape {
    const letter = choosing && (index === lit?.i ? 'i' : index === lit?.j && 'j');
    const named = letter || table.spec.letters?.columns;
    const text = (named ? `${named}=` : '') + words.notation.index(index);
    return label(table.indexLabelAt(index), text, small, classes('label', letter && 'strong'));
  }

  const band = lit && table.bandAround(union(boxOf(lit.i), boxOf(lit.j)));
  return [
    band ? [outline(band, band.height / 2, 'band')] : [],
    band && scene.bracket ? drawBracket(band, scene.bracket, small) : [],
    indices.map(coinAt),
    scene.unnumbered ? [] : table.indicesIn(window).map(indexLabel),
  ];
}

function drawBracket({ x, y, width }: Box, text: string, font: number): Shape[] {
  const [left, right] = [x + 3, x + width - 3];
  const corners = [
    { x: left, y: y + 3 },
    { x: left, y: y - 5 },
    { x: right, y: y - 5 },
    { x: right, y: y + 3 },
  ];
  return [
    line(corners, 'edge bracket'),
    label({ x: x + width / 2, y: y - 8 - font / 2 }, text, font, 'label strong'),
  ];
}

function coinBoxOf(scene: RowScene, index: number, table: TableGeometry): Box {
  return table.coinBox(index, textAt(scene, index).length);
}

/** Where the coins in a window lie, for whatever lets them be handled. */
export function coinsIn(scene: RowScene, table: TableGeometry, window: Box): DrawnCoin[] {
  return table
    .indicesIn(window)
    .filter((index) => index < scene.numbers.length)
    .map((index) => ({ index, box: coinBoxOf(scene, index, table) }));
}

/** For methods that have no table. */
export function drawRowAlone(scene: RowScene, { room, window }: Viewport, words: Words): Picture {
  const { numbers, lit, moves } = scene;
  if (numbers.length === 0) {
    const size = { width: Math.min(room.width, 560), height: 40 };
    const text = scene.label ?? '';
    const font = fits(text, 22, size.width) ? 22 : smallestFont;
    return {
      size,
      shapes: [label(centreOf({ ...nowhere, ...size }), text, font, 'label strong')],
      focus: nowhere,
      flights: [],
    };
  }
  const characters = charactersIn(scene);
  const row = TableGeometry.fit(
    {
      parts: 'row',
      layout: 'pyramid',
      columns: numbers.length,
      lines: numbers.length,
      characters,
      hasBracket: scene.bracket !== undefined,
    },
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
