import {
  boxAround,
  centreOf,
  clamp,
  grown,
  range,
  type Box,
  type Point,
  type Size,
} from './box.js';
import { coinSize, thicknessOf } from './coin.js';
import type { Place } from './picture.js';
import { captionFont, smallestFont, textWidth } from './shapes.js';

export type Layout = 'grid' | 'pyramid';

export interface TableSpec {
  /** The row alone; the row and the table; or both, with a line of slots between them. */
  readonly parts: 'row' | 'table' | 'with-slots';
  readonly layout: Layout;
  readonly columns: number;
  readonly lines: number;
  /** Whether each line starts at the diagonal. */
  readonly isTriangle?: boolean;
  /** The room that has to stay free under the table. */
  readonly footroom?: number;
  /** The most characters that a cell holds. */
  readonly characters: number;
  /** The most characters in the label of a line, if that is not its index. */
  readonly labelLength?: number;
  /** Whether only the labels of the columns stand over the table. */
  readonly isWithoutRow?: boolean;
  /** Whether the row needs room for a bracket over it. */
  readonly hasBracket?: boolean;
  /** Whether the lines move apart where there is room, for arrows that pass between them. */
  readonly isAiry?: boolean;
  /** Whether a cell holds nothing but its digits. */
  readonly isTight?: boolean;
  /** The letters with which indices are written, as in `i=2`. */
  readonly letters?: { readonly lines?: string; readonly columns: string };
}

const largestFont = 32;
/** The least that the back of a room can read, before the projector view enlarges it. */
const projectedFont = 22;
const margin = 4;

/** Where the cells of a table and the numbers of its row lie. */
export class TableGeometry {
  readonly cell: Size;
  readonly gap: number;
  readonly stripHeight: number;
  readonly size: Size;
  readonly pitch: Size;
  /** The room for the labels of the rows. */
  readonly left: number;
  readonly #rowHeight: number;
  readonly #coinHeight: number;
  readonly #bandReach: number;
  readonly #headroom: number;

  /** The largest table that fits `room`; if none does, the smallest legible one, to be scrolled. */
  static fit(spec: TableSpec, room: Size, favoursDigits = false): TableGeometry {
    const usual = this.#largest(spec, room);
    const isSmall = favoursDigits && usual.font < projectedFont;
    const table = isSmall ? this.#largest({ ...spec, isTight: true }, room) : usual;
    if (!spec.isAiry) return table;
    const spare = (room.height - table.stripHeight - table.size.height) / spec.lines;
    return new TableGeometry(table.spec, table.font, room.width, Math.floor(clamp(spare, 0, 28)));
  }

  static #largest(spec: TableSpec, room: Size): TableGeometry {
    for (let font = largestFont; font >= smallestFont; font--) {
      const table = new TableGeometry(spec, font, room.width);
      const { width, height } = table.size;
      const below = spec.parts === 'row' ? 0 : height;
      if (width <= room.width && below + table.stripHeight <= room.height) return table;
    }
    const smallest = new TableGeometry(spec, smallestFont, room.width);
    const scrollsBothWays = smallest.size.width > room.width;
    return scrollsBothWays ? new TableGeometry(spec, smallestFont + 1, room.width) : smallest;
  }

  constructor(
    readonly spec: TableSpec,
    readonly font: number,
    roomWidth: number,
    /** What lies between two lines beyond the gap. */
    readonly air = 0,
  ) {
    const small = captionFont(font);
    // Rounded, so that the boxes lie on whole pixels.
    const rowLabel = Math.ceil(
      textWidth(
        spec.labelLength ?? String(spec.lines).length + (spec.letters?.lines ? 2 : 0),
        small,
      ),
    );
    this.left = margin + (spec.layout === 'grid' ? rowLabel + margin : 0);
    this.gap = spec.isTight ? 6 : Math.max(8, Math.round(font * 0.56));

    // In a long row a cell holds at least the caption (10,11). Spare width goes to captions too.
    const caption = spec.columns > 10 && spec.parts !== 'row' ? textWidth(6.1, small) : 0;
    const least = spec.isTight
      ? Math.max(textWidth(spec.characters + 0.2, font), coinSize(spec.characters - 1, font).width)
      : Math.max(textWidth(spec.characters + 1.1, font), font * 2.7, caption);
    const spare = (roomWidth - this.left - margin + this.gap) / spec.columns - this.gap;
    const width = Math.floor(clamp(spare, least, Math.max(least, font * 2 + 44)));
    this.cell = {
      width,
      height: spec.isTight
        ? Math.round(font * 1.25)
        : Math.max(
            font + small + 3,
            Math.round(font * (spec.lines < 4 && !spec.isTriangle ? 2.7 : 2.1)),
          ),
    };
    this.pitch = { width: width + this.gap, height: this.cell.height + this.gap + air };

    this.#coinHeight = coinSize(1, font).height;
    this.#bandReach = Math.round(font * 0.24);
    this.#headroom = spec.hasBracket ? small + 14 : 0;
    this.#rowHeight =
      this.#headroom +
      (spec.isWithoutRow ? 0 : this.#coinHeight + 2 * this.#bandReach) +
      small +
      2 * margin;
    this.stripHeight =
      this.#rowHeight + (spec.parts === 'with-slots' ? this.cell.height + 3 * margin : 0);
    this.size = {
      width: this.left + spec.columns * this.pitch.width - this.gap + margin,
      height: this.spec.lines * this.pitch.height - this.gap + 2 * margin + (spec.footroom ?? 0),
    };
  }

  get #grid(): boolean {
    return this.spec.layout === 'grid';
  }

  cellBox({ line: i, column: j }: Place): Box {
    const [column, line] = this.#grid ? [j, i] : [(i + j) / 2, this.spec.columns - 1 - (j - i)];
    return {
      x: this.left + column * this.pitch.width,
      y: margin + line * this.pitch.height,
      width: this.cell.width,
      height: this.cell.height,
    };
  }

  /** In the strip. */
  coinBox(index: number, characters: number): Box {
    const centre = {
      x: this.#columnCentre(index),
      y: this.#headroom + this.#bandReach + this.#coinHeight / 2,
    };
    return boxAround(centre, coinSize(characters, this.font));
  }

  /** What lies behind some coins, rims included. */
  bandAround(coins: Box): Box {
    return grown({ ...coins, height: coins.height + thicknessOf(coins) }, this.#bandReach);
  }

  indexLabelAt(index: number): Point {
    const y = this.#rowHeight - captionFont(this.font) / 2 - 1;
    return { x: this.#columnCentre(index), y };
  }

  /** In the strip, under the row. */
  slotBox(index: number): Box {
    return { ...this.cellBox({ line: index, column: index }), y: this.#rowHeight + margin };
  }

  /** The two ends of an arrow between neighbouring cells. */
  link(from: Place, to: Place): [Point, Point] {
    const a = centreOf(this.cellBox(from));
    const b = centreOf(this.cellBox(to));
    const [right, down] = [Math.sign(b.x - a.x), Math.sign(b.y - a.y)];
    const sideways = down === 0 ? this.cell.width / 2 : this.pitch.width / 4 - this.gap / 2;
    const [dx, dy] = [right * sideways, (down * this.cell.height) / 2];
    return [
      { x: a.x + dx, y: a.y + dy },
      { x: b.x - dx, y: b.y - dy },
    ];
  }

  indicesIn(window: Box): number[] {
    const { first, last } = this.#columnsIn(window);
    return range(Math.max(first, 0), Math.min(last, this.spec.columns - 1));
  }

  linesIn({ y, height }: Box): [top: number, bottom: number] {
    const lineAt = (y: number): number => Math.floor(y / this.pitch.height);
    return [Math.max(lineAt(y), 0), Math.min(lineAt(y + height), this.spec.lines - 1)];
  }

  /** Row by row. It costs what is in the window, not what is in the table. */
  placesIn(window: Box): Place[] {
    const end = this.spec.columns - 1;
    const { first, last } = this.#columnsIn(window);
    const [top, bottom] = this.linesIn(window);
    const row = (i: number, from: number, to: number): Place[] =>
      range(Math.max(from, this.spec.isTriangle ? i : 0), Math.min(to, end)).map((j) => ({
        line: i,
        column: j,
      }));
    if (this.#grid) return range(top, bottom).flatMap((i) => row(i, first, last));

    // In the pyramid, the cell of line i and column j lies j − i high, and (i + j) / 2 across. Half a cell may reach in.
    const [shortest, longest] = [end - bottom, end - top];
    const [least, most] = [2 * first - 1, 2 * last + 1];
    const firstRow = Math.max((least - longest) >> 1, 0);
    const lastRow = Math.min((most - shortest) >> 1, end);
    return range(firstRow, lastRow).flatMap((i) =>
      row(i, Math.max(i + shortest, least - i), Math.min(i + longest, most - i)),
    );
  }

  #columnCentre(index: number): number {
    return this.left + index * this.pitch.width + this.cell.width / 2;
  }

  #columnsIn({ x, width }: Box): { first: number; last: number } {
    const columnAt = (x: number): number => Math.floor((x - this.left) / this.pitch.width);
    return { first: columnAt(x), last: columnAt(x + width) };
  }
}
