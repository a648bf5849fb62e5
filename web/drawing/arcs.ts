// The moves of a strip, as arcs under its cells. Each bears its move.
import { svg } from 'lit';
import type { State } from '../../wasm/internal.js';
import { boxAround, centreOf, clamp, type Box } from './box.js';
import type { Shape } from './picture.js';
import { arrows, byKind, label, outline, textWidth } from './shapes.js';
import type { Link, StateCell, TableScene } from './table-scene.js';

const font = 13;
const badge = 22;
const head = 11;

/** The arcs of one state lie inside each other, so that their badges never meet. */
function arcsFrom(from: Box, links: readonly (Link & { box: Box })[], depth: number): Shape[][] {
  const source = centreOf(from).x;
  const distanceOf = (box: Box): number => Math.abs(centreOf(box).x - source);
  const step = clamp((depth - badge - head) / links.length, badge / 2, 2 * badge);
  const fan = Math.min(from.width / 2 / links.length, 9);
  return links
    .toSorted((a, b) => distanceOf(a.box) - distanceOf(b.box))
    .map(({ box, text, kind }, rank) => {
      const end = centreOf(box).x;
      const start = source + Math.sign(end - source) * fan * (links.length - 1 - rank);
      const [top, neck] = [from.y + from.height + 2, from.y + from.height + 2 + head];
      const radii = [Math.abs(start - end) / 2, step * (rank + 1)] as const;
      const path = [
        'M',
        start,
        top,
        'V',
        neck,
        'A',
        ...radii,
        0,
        0,
        Number(end < start),
        end,
        neck,
      ];
      // Arcs that lie close together part as they near their ends.
      const turn = step < badge ? 0.8 : 0;
      const at = {
        x: (start + end) / 2 + ((end - start) / 2) * Math.sin(turn),
        y: neck + radii[1] * Math.cos(turn) + (turn && badge / 3),
      };
      const size = { width: Math.max(badge, textWidth(text.length, font) + 6), height: badge };
      return [
        svg`<path class=${`edge lit ${kind}`} d=${path.join(' ')}></path>${arrows(
          [
            [
              { x: end, y: neck + 1 },
              { x: end, y: top },
            ],
          ],
          kind,
        )}`,
        svg`<g class=${`badge ${kind}`}>${outline(boxAround(at, size), badge / 2, 'face')}${label(at, text, font, 'value')}</g>`,
      ];
    });
}

/** The arcs, and then their badges, at most `depth` deep. A move to a cell that is not drawn is left to its card. */
export function drawArcs(cells: readonly StateCell[], scene: TableScene, depth: number): Shape[][] {
  const boxOf = ({ id }: State): Box | undefined => cells.find(({ state }) => state.id === id)?.box;
  const withBox = (link: Link): (Link & { box: Box })[] => {
    const box = boxOf(link.to);
    return box ? [{ ...link, box }] : [];
  };
  return byKind(
    cells.flatMap(({ state, box }) =>
      arcsFrom(box, scene.linksFrom(state).flatMap(withBox), depth),
    ),
  );
}
