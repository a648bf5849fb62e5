// A heat map as shapes. On screen it is a canvas, which a figure cannot hold.
import { svg } from 'lit';
import { addTo } from '../drawing/groups.js';
import type { HeatImage, Shape } from '../drawing/picture.js';
import { label, outline, smallestFont } from '../drawing/shapes.js';

const neutral = 128;
/** Of the lowest and the highest samples. */
const tones = { lead: ['second', 'first'], value: ['cold', 'hot'], end: ['cold', 'hot'] } as const;

export const legendHeight = 24;

export function drawSamples({ sample, legend, lattice, transform }: HeatImage): Shape {
  const squares = new Map<number, string[]>();
  sample().forEach((level, at) => {
    const [x, y] = [at % lattice.columns, Math.floor(at / lattice.columns)];
    if (level > 0) addTo(squares, level, `M${String(x)} ${String(y)}h1v1h-1z`);
  });
  const shades = [...squares].map(([level, own]) => {
    const shade = `shade ${tones[legend.kind][level < neutral ? 0 : 1]}`;
    const opacity = (Math.abs(level - neutral) / (neutral - 1)).toFixed(2);
    return svg`<path class=${shade} fill-opacity=${opacity} d=${own.join('')}></path>`;
  });
  const all = [...squares.values()].flat().join('');
  return svg`<g transform=${transform} shape-rendering="crispEdges"><path class="face" d=${all}></path>${shades}</g>`;
}

/** What the two colours stand for. */
export function drawLegend({ legend, area }: HeatImage): Shape[] {
  const y = legendHeight / 2;
  const keys = tones[legend.kind].flatMap((tone, side) => {
    const x = area.x + ((1 + side) * area.width) / 3;
    return [
      outline({ x, y: y - 6, width: 12, height: 12 }, 2, `shade ${tone}`),
      label({ x: x + 18, y }, legend.names.at(-side) ?? '', smallestFont, 'label start'),
    ];
  });
  return [label({ x: area.x, y }, legend.title, smallestFont, 'label start'), ...keys];
}
