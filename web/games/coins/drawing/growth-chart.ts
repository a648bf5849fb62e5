import { plain, raised } from '../../../words/format.js';
import { range, type Point, type Size } from '../../../drawing/box.js';
import type { Shape } from '../../../drawing/picture.js';
import { label, line, smallestFont } from '../../../drawing/shapes.js';

export interface Series {
  readonly name: string;
  readonly current: boolean;
  /** The cost for a row of this length. */
  readonly costOf: (length: number) => number;
}

export const chartSize: Size = { width: 320, height: 136 };
const plot = { left: 34, right: 222, top: 10, bottom: 116 };
const longestRow = 100;
const labelPitch = smallestFont + 1;

/** How costs grow with the row, on a logarithmic scale that goes up to 10^`decades`. */
export function drawGrowth(series: readonly Series[], decades: number): Shape[] {
  const pointAt = (length: number, cost: number): Point => ({
    x: plot.left + ((plot.right - plot.left) * length) / longestRow,
    y: plot.bottom - ((plot.bottom - plot.top) * Math.log10(cost)) / decades,
  });
  const grid = range(0, decades)
    .filter((power) => power % 2 === 0)
    .flatMap((power) => {
      const [start, end] = [pointAt(0, 10 ** power), pointAt(longestRow, 10 ** power)];
      const at = { x: start.x - 5, y: start.y };
      return [
        line([start, end], 'rule'),
        label(at, power === 0 ? '1' : `10${raised(power)}`, smallestFont, 'label end'),
      ];
    });
  const ticks = [1, longestRow / 2, longestRow].map((length) =>
    label({ x: pointAt(length, 1).x, y: plot.bottom + 11 }, plain(length), smallestFont),
  );

  const curves = series
    .map(({ costOf, ...rest }) => {
      const points = range(1, longestRow).map((length) => pointAt(length, costOf(length)));
      return { ...rest, points: points.filter(({ y }) => y >= plot.top - 4) };
    })
    .sort((a, b) => (a.points.at(-1)?.y ?? 0) - (b.points.at(-1)?.y ?? 0));

  // Each curve is named at its end. Names that would overlap move down, on a short lead.
  let lowest = -Infinity;
  const named = curves.flatMap(({ name, current, points }) => {
    const end = points.at(-1) ?? pointAt(1, 1);
    lowest = Math.max(end.y, lowest + labelPitch);
    const at = { x: end.x + 12, y: lowest };
    const tone = current ? 'lit strong' : '';
    return [
      line([end, { ...at, x: at.x - 2 }], 'rule'),
      line(points, `edge ${tone}`),
      label(at, name, smallestFont, `label halo start ${tone}`),
    ];
  });
  return [...grid, ...ticks, ...named];
}
