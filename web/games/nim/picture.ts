// A strip of piles. A long one is seen through a window that slides.
import type { State } from '../../../wasm/internal.js';
import { clamp, range, union, type Box } from '../../drawing/box.js';
import type { Picture, Shape, Viewport } from '../../drawing/picture.js';
import { label, line } from '../../drawing/shapes.js';
import { drawStrip, pitchIn } from '../../drawing/strip-picture.js';
import type { StateCell, TableScene } from '../../drawing/table-scene.js';
import { stonesIn } from '../piles.js';
import type { Pattern, Words } from './pattern.js';

export type Pile = State<readonly [stones: number]>;

export function drawPiles(
  all: number,
  pattern: Pattern | undefined,
  scene: TableScene,
  viewport: Viewport,
): Picture {
  const fitting = Math.floor(
    viewport.room.width / Math.ceil(pitchIn(scene, String(all).length, 14)),
  );
  const count = scene.isWhole ? all + 1 : clamp(fitting, 1, all + 1);
  const first = firstShown(all, count, scene);
  // The piles that a long move leaves take the places of the smallest in the window.
  const needed = scene.focus.map(stonesIn);
  const far = needed.filter((stones) => stones < first);
  const spare = range(first, first + count - 1).filter((stones) => !needed.includes(stones));
  const values = [...new Set([...needed, ...spare.slice(far.length)])].sort((a, b) => a - b);
  const axis = { part: 0, name: undefined, values };
  const under = (cells: readonly StateCell[]): Shape[] =>
    pattern ? drawRounds(pattern, cells, scene.words as Words) : [];
  return drawStrip({ axis, above: 'towers', under }, scene, viewport);
}

/** Moves lead to the left, so the window ends soon after the pile in question. */
function firstShown(all: number, count: number, { anchor, focus: [spot] }: TableScene): number {
  const around = (pile: State): number => clamp(stonesIn(pile) + 2 - count, 0, all + 1 - count);
  const first = around(anchor ?? spot);
  return stonesIn(spot) >= first && stonesIn(spot) < first + count ? first : around(spot);
}

/** A bracket under each round of the pattern, once enough piles are known to see it. */
function drawRounds(
  { start, length, seenAt }: Pattern,
  cells: readonly StateCell[],
  words: Words,
): Shape[] {
  const known = cells.filter(({ value, state }) => value !== undefined && stonesIn(state) >= start);
  if (!known.some(({ state }) => stonesIn(state) >= seenAt)) return [];
  const rounds = new Map<number, Box>();
  for (const { state, box } of known) {
    const round = Math.floor((stonesIn(state) - start) / length);
    rounds.set(round, union(rounds.get(round) ?? box, box));
  }
  return [...rounds.values()].flatMap(({ x, y, width, height }, at) => {
    const [left, right, top] = [x + 3, x + width - 3, y + height + 3];
    const corners = [
      { x: left, y: top },
      { x: left, y: top + 5 },
      { x: right, y: top + 5 },
      { x: right, y: top },
    ];
    const name = label(
      { x: left, y: top + 18 },
      words.own.period(length),
      14,
      'label strong halo start',
    );
    return [line(corners, 'edge'), ...(at === 0 ? [name] : [])];
  });
}
