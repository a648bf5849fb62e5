// The sets of used numbers, in levels by their size, each drawn as its bits.
import { svg } from 'lit';
import type { SolvedGame, State } from '../../../wasm/internal.js';
import { centreOf, range, type Box, type Point, type Size } from '../../drawing/box.js';
import { marks } from '../../drawing/marks.js';
import type { Picture, Shape, Viewport } from '../../drawing/picture.js';
import {
  classes,
  fits,
  label,
  line,
  outline,
  shadeOf,
  smallestFont,
} from '../../drawing/shapes.js';
import type { StateCell, TableScene } from '../../drawing/table-scene.js';
import { plain } from '../../words/format.js';
import type { Words as Shared } from '../../words/words.js';
import type { elementWords } from './words/en.js';

export type Words = Shared & typeof elementWords;

/** The mask has a bit for each number that is used, and `left` is what the total still lacks. */
export type Used = State<readonly [mask: number, left: number]>;

export function numbersIn({ parts: [mask] }: Used): number[] {
  return range(1, 32 - Math.clz32(mask)).filter((number) => (mask >> (number - 1)) % 2 === 1);
}

export interface Sets {
  readonly max: number;
  /** How many sets the table has of each size. */
  readonly counts: readonly number[];
  /** For a target that all the numbers together do not reach. */
  readonly shortfall: { readonly sum: number; readonly target: number } | undefined;
}

/** With more numbers than this, only the sets near the current one are drawn. */
const mostDrawnWhole = 6;
const bitsInLine = 10;
const largestBit = 30;
const padding = 3;
const gap = 4;
/** The line above a level, for its count. */
const heading = 22;

export function drawSets(sets: Sets, scene: TableScene, { room }: Viewport): Picture {
  const { max, counts, shortfall } = sets;
  const { solved } = scene;
  const words = scene.words as Words;
  const whole = max <= mostDrawnWhole || scene.isWhole;
  const side = Math.max(
    Math.floor(room.width / (sizeOf(max, smallestBit(max) + 2).width + gap)),
    2,
  );
  const levels = levelsOf(
    whole
      ? (solved.statesAt(range(0, solved.size - 1)) as Used[])
      : setsNear(scene, Math.min(side, 4)),
  );
  const { bit, size, boxOf } = layOut(levels, max, room);
  const cells = scene.cellsOf<Used['parts']>(
    levels.flat().map(({ id }) => id),
    boxOf,
  );
  const drawn = new Set(cells.map(({ state }) => state.id));

  const edge = (from: State, to: State, kind: string): Shape[] => {
    const [above, below] = [boxOf(from), boxOf(to)];
    const ends: Point[] = [
      { x: centreOf(above).x, y: above.y + above.height },
      { x: centreOf(below).x, y: below.y },
    ];
    return drawn.has(from.id) && drawn.has(to.id) ? [line(ends, `edge ${kind}`)] : [];
  };
  const spot = scene.focus[0];
  // The ways into the current set show that different orders meet in it. Where its sources are asked for, they would tell.
  const allEdges = (scene.isWhole ? [] : cells).flatMap(({ state }) =>
    nextsOf(solved, state).flatMap((next) => edge(state, next, next.id === spot.id ? '' : 'faint')),
  );
  const count = ([first]: Used[]): Shape[] => {
    if (whole || !first) return [];
    const used = numbersIn(first).length;
    const text = words.own.count(used, counts[used] ?? 0);
    return [
      label({ x: 2, y: boxOf(first).y - heading / 2 }, text, smallestFont + 1, 'label halo start'),
    ];
  };
  const tooFew =
    shortfall &&
    cells[0]?.value !== undefined &&
    `1 + … + ${plain(max)} = ${plain(shortfall.sum)} < ${plain(shortfall.target)}`;

  return {
    size,
    shapes: [
      allEdges,
      cells.flatMap(({ state }) =>
        scene.linksFrom(state).flatMap(({ to, kind }) => edge(state, to, `lit ${kind}`)),
      ),
      cells.map((cell) => drawSet(cell, max, bit, words)),
      [
        ...levels.flatMap(count),
        ...(tooFew
          ? [label({ x: size.width / 2, y: heading / 2 }, tooFew, 16, 'label strong')]
          : []),
      ],
    ],
    focus: boxOf(spot),
    cells,
    flights: scene.flights,
  };
}

function nextsOf(solved: SolvedGame, used: State): Used[] {
  return solved.worked(used).options.flatMap(({ next }) => (next ? (next as Used) : []));
}

/** A set, with a few of its neighbours on the levels above and below it. */
function setsNear({ solved, anchor, focus }: TableScene, few: number): Used[] {
  const around = (centre: Used): Used[] => {
    const above = numbersIn(centre).flatMap(
      (number) => solved.find([centre.parts[0] - 2 ** (number - 1)]) ?? [],
    );
    const below = nextsOf(solved, centre);
    const winning = below.find(({ id }) => (solved.values([id])[0] ?? 0) < 0);
    const rank = ({ id }: State): number =>
      id === winning?.id ? 2 : Number(focus.some((state) => state.id === id));
    const some = (all: State[]): Used[] =>
      all.sort((a, b) => rank(b) - rank(a)).slice(0, few) as Used[];
    return [...some(above), centre, ...some(below)];
  };
  const [spot] = focus;
  const near = around((anchor ?? spot) as Used);
  return near.some(({ id }) => id === spot.id) ? near : around(spot as Used);
}

/** Within a level, in the order of a dictionary. */
function levelsOf(sets: readonly Used[]): Used[][] {
  const keyOf = (used: Used): string => String.fromCodePoint(...numbersIn(used));
  const sorted = [...sets].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  const sizes = [...new Set(sets.map((used) => numbersIn(used).length))].sort((a, b) => a - b);
  return sizes.map((size) => sorted.filter((used) => numbersIn(used).length === size));
}

function smallestBit(max: number): number {
  return max > 9 ? 17 : 14;
}

function sizeOf(max: number, bit: number): Size {
  const across = Math.max(Math.min(max, bitsInLine), 4);
  return {
    width: across * bit + 2 * padding,
    height: (Math.ceil(max / bitsInLine) + 1) * bit + 2 * padding + 2,
  };
}

/** The largest bits with which the levels fit the room; if none do, the smallest legible ones. */
function layOut(
  levels: readonly Used[][],
  max: number,
  room: Size,
): { bit: number; size: Size; boxOf: (used: State) => Box } {
  const widest = Math.max(...levels.map(({ length }) => length));
  const measure = (bit: number): Size => {
    const { width, height } = sizeOf(max, bit);
    return {
      width: Math.max(widest * (width + gap), 220),
      height: levels.length * (height + heading + bit) - bit + padding,
    };
  };
  const isSmallEnough = (bit: number): boolean =>
    measure(bit).width <= room.width && measure(bit).height <= room.height;
  const bit = range(smallestBit(max), largestBit).findLast(isSmallEnough) ?? smallestBit(max);
  const [cell, size] = [sizeOf(max, bit), measure(bit)];

  const boxes = new Map(
    levels.flatMap((level, down) =>
      level.map(({ id }, across): [number, Box] => {
        const x = ((across + 0.5) * size.width) / level.length - cell.width / 2;
        return [id, { ...cell, x, y: heading + down * (cell.height + heading + bit) }];
      }),
    ),
  );
  return { bit, size, boxOf: ({ id }) => boxes.get(id) ?? { ...cell, x: 0, y: 0 } };
}

function drawSet(
  cell: StateCell<Used['parts']>,
  max: number,
  bit: number,
  { own, table }: Words,
): Shape {
  const { box, kind, value, text, state } = cell;
  const used = numbersIn(state);
  const font = Math.max(Math.round(bit * 0.6), smallestFont);
  const left = centreOf(box).x - (Math.min(max, bitsInLine) * bit) / 2;
  const drawBit = (number: number): Shape => {
    const [across, down] = [(number - 1) % bitsInLine, Math.floor((number - 1) / bitsInLine)];
    const place = {
      x: left + across * bit + 1,
      y: box.y + padding + down * bit + 1,
      width: bit - 2,
      height: bit - 2,
    };
    const digits = label(centreOf(place), plain(number), number > 9 ? font - 1 : font, 'digit');
    return svg`<g class=${used.includes(number) ? 'bit on' : 'bit'}>${outline(place, 3, '')}${digits}</g>`;
  };
  const result = text ?? (kind?.includes('waiting') ? '?' : undefined);
  const isRoomy = [table.win, table.lose].every((word) =>
    fits(own.verdict(state.parts[1], word), font, box.width + 6),
  );
  const verdict = result && (isRoomy ? own.verdict(state.parts[1], result) : result);
  const caption = verdict ?? own.left(state.parts[1]);
  const below = { x: centreOf(box).x, y: box.y + box.height - padding - bit / 2 };
  return svg`<g class=${classes('cell', value === undefined ? 'empty' : shadeOf(value, 1), kind)} data-mark=${marks.cell(cell.name)}>${outline(box, 8, 'face')}${range(1, max).map(drawBit)}${label(below, caption, font, 'value')}</g>`;
}
