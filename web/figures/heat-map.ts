// A heat map as shapes. On screen it is a canvas, which a figure cannot hold.
import { svg } from 'lit';
import type { Heat } from '../../wasm/internal.js';
import { addTo } from '../drawing/groups.js';
import type { HeatImage, Shape } from '../drawing/picture.js';
import { label, outline, smallestFont } from '../drawing/shapes.js';
import type { Words } from '../words/words.js';

const neutral = 128;

/** The tones of the lowest and the highest samples. */
const tones: Record<Heat, [string, string]> = { lead: ['second', 'first'], end: ['cold', 'hot'] };

export const legendHeight = 24;

export function drawSamples({ table, kind, lattice, transform }: HeatImage): Shape {
  const squares = new Map<number, string[]>();
  table.heat(kind, lattice).forEach((level, at) => {
    const [x, y] = [at % lattice.columns, Math.floor(at / lattice.columns)];
    if (level > 0) addTo(squares, level, `M${String(x)} ${String(y)}h1v1h-1z`);
  });
  const shades = [...squares].map(([level, own]) => {
    const shade = `shade ${tones[kind][level < neutral ? 0 : 1]}`;
    const opacity = (Math.abs(level - neutral) / (neutral - 1)).toFixed(2);
    return svg`<path class=${shade} fill-opacity=${opacity} d=${own.join('')}></path>`;
  });
  const all = [...squares.values()].flat().join('');
  return svg`<g transform=${transform} shape-rendering="crispEdges"><path class="face" d=${all}></path>${shades}</g>`;
}

/** What the two colours stand for. */
export function drawLegend({ table, kind, area }: HeatImage, { heat: words }: Words): Shape[] {
  const names = words.legends[kind](table.magnitude());
  const y = legendHeight / 2;
  const key = (name: string | undefined, side: 0 | 1): Shape[] => {
    const x = area.x + ((1 + side) * area.width) / 3;
    return [
      outline({ x, y: y - 6, width: 12, height: 12 }, 2, `shade ${tones[kind][side]}`),
      label({ x: x + 18, y }, name ?? '', smallestFont, 'label start'),
    ];
  };
  const title = label({ x: area.x, y }, words.names[kind], smallestFont, 'label start');
  return [title, ...key(names[0], 0), ...key(names.at(-1), 1)];
}
