// A strip of piles, with an arc for each move. A long strip is seen through a window that slides.
import type { Link, Moment } from '../../dp/moment.js';
import { centreOf, clamp, range, type Box } from '../../drawing/box.js';
import { drawCell } from '../../drawing/cell.js';
import { coin } from '../../drawing/coin.js';
import type { DrawnCell, Picture, Shape, Strip, Viewport } from '../../drawing/picture.js';
import { classes, curve, fits, label, line, playerTone, textWidth } from '../../drawing/shapes.js';
import { marks } from '../../narration/marks.js';
import { plain } from '../../words/format.js';
import type { Pattern } from './pattern.js';
import type { Pile, Words } from './types.js';

const pitches = { least: 25, most: 88 };
const heights = { arcs: 96, cell: 48, labels: 26, pattern: 40 };
const small = 13;

export function drawPiles(
  all: number,
  pattern: Pattern | undefined,
  moment: Moment,
  { room }: Viewport,
): Picture {
  const words = moment.look.words as Words;
  const count = clamp(Math.floor(room.width / pitches.least), 1, all + 1);
  const pitch = Math.min(Math.floor(room.width / count), pitches.most);
  const first = firstShown(all, count, moment);
  const piles = range(first, first + count - 1);
  const gap = pitch > 50 ? 8 : 3;
  const boxOf = ({ stones }: Pile): Box => ({
    x: (stones - first) * pitch + gap / 2,
    y: heights.arcs,
    width: pitch - gap,
    height: heights.cell,
  });

  const font = clamp(Math.round(pitch / 3.4), 14, 20);
  const spelt = [words.dp.win, words.dp.lose].every((word) => fits(word, font, pitch - gap));
  const shorten = <Cell extends DrawnCell>(cell: Cell): Cell =>
    spelt || cell.value === undefined
      ? cell
      : { ...cell, text: cell.value > 0 ? words.own.w : words.own.l };
  const cells = moment.cellsOf(
    piles.map((stones) => ({ stones })),
    boxOf,
  );

  const spot = (moment.spot as Pile).stones;
  const every = Math.ceil(textWidth(1.4 * String(piles.at(-1)).length, small) / pitch);
  const number = (stones: number): Shape => {
    const half = textWidth(String(stones).length, small) / 2;
    const x = clamp(centreOf(boxOf({ stones })).x, half, count * pitch - half);
    return label(
      { x, y: heights.arcs + heights.cell + 14 },
      plain(stones),
      small,
      stones === spot ? 'label strong' : 'label',
    );
  };
  const reached = cells.findLast(({ value }) => value !== undefined)?.j ?? -1;
  const seen = pattern && reached >= pattern.seenAt ? pattern : undefined;
  const width = count * pitch;

  return {
    size: { width, height: Object.values(heights).reduce((sum, height) => sum + height) },
    shapes: [
      cells.map((cell) => drawCell(shorten(cell), { ...moment.look, font })),
      piles.filter((stones) => (stones - spot) % every === 0).map(number),
      seen ? drawRounds(seen, first, reached, boxOf, words) : [],
      ...drawArcs(moment.links, piles, boxOf),
    ],
    strip: drawStones(moment, width),
    focus: boxOf({ stones: spot }),
    cells,
    flights: moment.flights,
  };
}

/** Moves lead to the left, so the window ends soon after the pile in question. */
function firstShown(all: number, count: number, { anchor, spot }: Moment): number {
  const around = ({ stones }: Pile): number => clamp(stones + 2 - count, 0, all + 1 - count);
  const first = around(anchor as Pile);
  const { stones } = spot as Pile;
  return stones >= first && stones < first + count ? first : around({ stones });
}

/** The arcs, and then their labels. An arc to a pile outside the window is left to its card. */
function drawArcs(
  links: readonly Link[],
  piles: readonly number[],
  boxOf: (pile: Pile) => Box,
): Shape[][] {
  const arcs = links
    .filter(({ from, to }) => [from, to].every(({ stones = -1 }) => piles.includes(stones)))
    .map((link) => ({
      ...link,
      start: centreOf(boxOf(link.from as Pile)).x,
      end: centreOf(boxOf(link.to as Pile)).x,
    }));
  const longest = Math.max(...arcs.map(({ start, end }) => start - end));
  const y = heights.arcs - 3;
  const drawn = arcs.map(({ start, end, text, kind }) => {
    const [x, rise] = [(start + end) / 2, ((heights.arcs - 24) * (start - end)) / longest];
    return {
      arc: curve({ x: start, y }, { x, y: y - 2 * rise }, { x: end, y }, `edge lit ${kind}`),
      name: label({ x, y: y - rise - 10 }, text, small + 2, `label strong halo ${kind}`),
    };
  });
  return [drawn.map(({ arc }) => arc), drawn.map(({ name }) => name)];
}

/** A bracket under each round of the pattern, as far as the piles are known. */
function drawRounds(
  { start, length }: Pattern,
  first: number,
  reached: number,
  boxOf: (pile: Pile) => Box,
  words: Words,
): Shape[] {
  const y = heights.arcs + heights.cell + heights.labels;
  const rounds = range(
    Math.max(Math.floor((first - start) / length), 0),
    Math.floor((reached - start) / length),
  );
  const brackets = rounds.map((round) => {
    const [from, to] = [
      Math.max(start + round * length, first),
      Math.min(start + (round + 1) * length - 1, reached),
    ];
    const [left, last] = [boxOf({ stones: from }).x + 2, boxOf({ stones: to })];
    const right = last.x + last.width - 2;
    return line(
      [
        { x: left, y },
        { x: left, y: y + 7 },
        { x: right, y: y + 7 },
        { x: right, y },
      ],
      'edge',
    );
  });
  const at = { x: boxOf({ stones: Math.max(start, first) }).x, y: y + 24 };
  return [...brackets, label(at, words.own.period(length), small + 1, 'label strong start')];
}

/** The stones themselves, where there is room for them. */
function drawStones({ row, links }: Moment, width: number): Strip | undefined {
  const { nums, isGone, moves = [] } = row;
  const pitch = Math.min(width / nums.length, 40);
  if (!isGone || pitch < 12) return undefined;
  const winning = links.find(({ kind }) => kind === 'move');
  const isChosen = (index: number): boolean =>
    winning !== undefined && index >= (winning.to as Pile).stones;
  const stone = (index: number): Shape => {
    const taker = moves.find((move) => move.index === index)?.player;
    const box = {
      x: (width - nums.length * pitch) / 2 + (index + 0.06) * pitch,
      y: 2,
      width: pitch * 0.88,
      height: pitch * 0.88,
    };
    const kind = taker
      ? `taken ${playerTone[taker]}`
      : classes(isGone(index) ? 'outside' : isChosen(index) && 'chosen');
    return coin({ box, kind, text: '', font: small, mark: marks.coin(index) });
  };
  return {
    edge: 'top',
    height: Math.ceil(pitch) + 6,
    shapes: [range(0, nums.length - 1).map(stone)],
  };
}
