// A tower over each cell of a strip, made of the stones or the coins that remain in its state.
import { nothing, svg } from 'lit';
import type { State } from '../../wasm/internal.js';
import { centreOf, range } from './box.js';
import { marks } from './marks.js';
import type { Shape, Strip } from './picture.js';
import { classes, fits, label, outline, smallestFont } from './shapes.js';
import type { StateCell, TableScene } from './table-scene.js';

export interface Towers {
  /** The height of the tallest, if that may be out of view. */
  readonly tallest?: number;
  heightOf(state: State): number;
  /** What the coins show, from the top down. A tower without these is of stones. */
  facesOf?(state: State): string[];
  /** Whether a move puts one piece back in the place of those that it takes. */
  readonly merges?: boolean;
}

export const stoneTowers: Towers = { heightOf: ({ parts: [count = 0] }) => count };

/** Thinner pieces could not be counted. */
const thinnest = 4;

/** It lies `top` below the top of its strip. None if it would not fit. What the best move takes stands out. */
export function drawTowers(
  towers: Towers,
  cells: readonly StateCell[],
  scene: TableScene,
  { top, room }: { readonly top: number; readonly room: number },
): Strip | undefined {
  const tallest =
    towers.tallest ?? Math.max(...cells.map(({ state }) => towers.heightOf(state)), 1);
  const width = (cells[0]?.box.width ?? 0) * 0.86;
  const rise = Math.min(width * (towers.facesOf ? 0.48 : 0.56), (room - 8) / (tallest + 0.5));
  if (rise < thinnest) return undefined;
  const thickness = towers.facesOf ? rise : Math.min(rise * 1.2, width * 0.62);
  const height = top + Math.ceil((tallest - 1) * rise + thickness + 8);
  const font = Math.max(Math.floor(rise * 0.62), smallestFont);

  const tower = ({ state, box, kind = '', value }: StateCell): Shape => {
    const [count, faces] = [towers.heightOf(state), towers.facesOf?.(state)];
    const links = scene.linksFrom(state).filter((link) => !link.kind.includes('worse'));
    const [made] = value === undefined ? [] : links;
    const kept = made ? towers.heightOf(made.to) - Number(towers.merges ?? false) : count;
    const piece = (level: number): Shape => {
      // No real tower is quite straight.
      const x = centreOf(box).x + Math.sin(level * 2.4 + count) * width * 0.035;
      const y = height - 6 - thickness / 2 - level * rise;
      const look = classes(
        'stacked',
        level >= kept && `chosen ${made?.isPlayed ? made.kind : 'first'}`,
      );
      const face = faces?.[count - 1 - level];
      if (face === undefined)
        return svg`<ellipse class=${look} cx=${x.toFixed(1)} cy=${y.toFixed(1)} rx=${(width / 2).toFixed(1)} ry=${(thickness / 2).toFixed(1)}></ellipse>`;
      const edge = { x: x - width / 2, y: y - thickness / 2, width, height: thickness };
      const size = fits(face, font, width) ? font : smallestFont;
      const text =
        rise > smallestFont
          ? label({ x, y }, face, size, level >= kept ? 'on-chosen' : '')
          : nothing;
      return svg`${outline(edge, thickness * 0.36, look)}${text}`;
    };
    const role = /active|waiting/.test(kind) ? 'current' : /source|path/.test(kind) && 'read';
    const mark = faces ? undefined : marks.coin(count - 1);
    return svg`<g class=${classes('tower', faces && 'golden', role)} data-mark=${mark ?? nothing}>${range(0, count - 1).map(piece)}</g>`;
  };
  return { edge: 'top', height, shapes: [cells.map(tower)] };
}
