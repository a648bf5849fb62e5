// The sets of used numbers, in levels by their size, each drawn as its bits.
import { svg } from 'lit';
import type { Analysis } from '../../../wasm/internal.js';
import type { Moment } from '../../dp/moment.js';
import { centreOf, range, type Box, type Point, type Size } from '../../drawing/box.js';
import type { DrawnCell, Picture, Shape, Viewport } from '../../drawing/picture.js';
import {
  classes,
  fits,
  label,
  line,
  outline,
  shadeOf,
  smallestFont,
} from '../../drawing/shapes.js';
import { marks } from '../../narration/marks.js';
import { plain } from '../../words/format.js';
import { numbersIn, type Used, type Words } from './types.js';

export interface Sets {
  readonly analysis: Analysis;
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

export function drawSets(sets: Sets, moment: Moment, { room }: Viewport): Picture {
  const { analysis, max, counts, shortfall } = sets;
  const words = moment.look.words as Words;
  const whole = max <= mostDrawnWhole;
  const side = Math.max(
    Math.floor(room.width / (sizeOf(max, smallestBit(max) + 2).width + gap)),
    2,
  );
  const levels = levelsOf(
    whole ? allSets(analysis) : setsNear(analysis, moment, Math.min(side, 4)),
  );
  const { bit, size, boxOf } = layOut(levels, max, room);
  const cells = moment.cellsOf(levels.flat(), boxOf);
  const drawn = new Set(cells.map(({ j }) => j));

  const edge = (from: Used, to: Used, kind: string): Shape[] => {
    const [above, below] = [boxOf(from), boxOf(to)];
    const ends: Point[] = [
      { x: centreOf(above).x, y: above.y + above.height },
      { x: centreOf(below).x, y: below.y },
    ];
    return drawn.has(from.mask) && drawn.has(to.mask) ? [line(ends, `edge ${kind}`)] : [];
  };
  const spot = moment.spot as Used;
  // The ways into the current set show that different orders meet in it.
  const allEdges = cells.flatMap(({ state }) =>
    nextsOf(analysis, state).flatMap((next) =>
      edge(state, next, next.mask === spot.mask ? '' : 'faint'),
    ),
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
      moment.links.flatMap(({ from, to, kind }) => edge(from, to, `lit ${kind}`)),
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
    flights: moment.flights,
  };
}

function allSets(analysis: Analysis): Used[] {
  return range(0, analysis.stateCount - 1).map((index) => analysis.stateAt(index) as Used);
}

function nextsOf(analysis: Analysis, used: Used): Used[] {
  return analysis.worked(used).options.flatMap(({ next }) => (next ? (next as Used) : []));
}

/** A set, with a few of those that lead to it and of those that it leads to. */
function setsNear(analysis: Analysis, { anchor, spot, links }: Moment, few: number): Used[] {
  const around = (centre: Used): Used[] => {
    const before = numbersIn(centre).map((number) => ({
      mask: centre.mask - 2 ** (number - 1),
      left: centre.left + number,
    }));
    const linked = (end: 'from' | 'to', other: 'from' | 'to'): Used[] =>
      links.filter((link) => link[other].mask === centre.mask).map((link) => link[end] as Used);
    const some = (all: Used[]): Used[] =>
      [...new Map(all.map((used) => [used.mask, used])).values()].slice(0, few);
    const after = nextsOf(analysis, centre);
    const winning = after.find((next) => (analysis.values([next])[0] ?? 0) < 0);
    return [
      ...some([...linked('from', 'to'), ...before]),
      centre,
      ...some(winning ? [winning, ...after] : after),
    ];
  };
  const near = around(anchor);
  return near.some(({ mask }) => mask === spot.mask) ? near : around(spot);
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
): { bit: number; size: Size; boxOf: (used: Used) => Box } {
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
      level.map(({ mask }, across): [number, Box] => {
        const x = ((across + 0.5) * size.width) / level.length - cell.width / 2;
        return [mask, { ...cell, x, y: heading + down * (cell.height + heading + bit) }];
      }),
    ),
  );
  return { bit, size, boxOf: ({ mask }) => boxes.get(mask) ?? { ...cell, x: 0, y: 0 } };
}

function drawSet(
  cell: DrawnCell & { state: Used },
  max: number,
  bit: number,
  { own, dp }: Words,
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
  const isRoomy = [dp.win, dp.lose].every((word) =>
    fits(own.verdict(state.left, word), font, box.width + 6),
  );
  const verdict = result && (isRoomy ? own.verdict(state.left, result) : result);
  const caption = verdict ?? own.left(state.left);
  const below = { x: centreOf(box).x, y: box.y + box.height - padding - bit / 2 };
  return svg`<g class=${classes('cell', value === undefined ? 'empty' : shadeOf(value, 1), kind)} data-mark=${marks.cell(cell)}>${outline(box, 8, 'face')}${range(1, max).map(drawBit)}${label(below, caption, font, 'value')}</g>`;
}
