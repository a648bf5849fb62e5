// A tower of stones over each cell of a strip, where a state is how many there are.
import { svg } from 'lit';
import { centreOf, range } from './box.js';
import { marks } from './marks.js';
import type { Shape, Strip } from './picture.js';
import { classes } from './shapes.js';
import type { StateCell, TableScene } from './table-scene.js';

/** Thinner stones could not be counted. */
const thinnest = 4;

const countIn = ({ state }: StateCell): number => state.parts[0] ?? 0;

/** None if the tallest would not fit. The stones of a winning move stand out. */
export function drawTowers(
  cells: readonly StateCell[],
  scene: TableScene,
  room: number,
): Strip | undefined {
  const tallest = Math.max(...cells.map(countIn), 1);
  const width = (cells[0]?.box.width ?? 0) * 0.86;
  const rise = Math.min(width * 0.56, (room - 8) / (tallest + 0.5));
  if (rise < thinnest) return undefined;
  const thickness = Math.min(rise * 1.2, width * 0.62);
  const height = Math.ceil((tallest - 1) * rise + thickness + 8);

  const tower = (cell: StateCell): Shape => {
    const count = countIn(cell);
    const isCurrent = /active|waiting/.test(cell.kind ?? '');
    const links = scene.linksFrom(cell.state).filter(({ kind }) => !kind.includes('worse'));
    const [made] = cell.value === undefined ? [] : links;
    const stone = (level: number): Shape => {
      const isTaken = made && level >= (made.to.parts[0] ?? 0);
      // No real tower is quite straight.
      const lean = Math.sin(level * 2.4 + count) * width * 0.035;
      const x = (centreOf(cell.box).x + lean).toFixed(1);
      const y = (height - 6 - thickness / 2 - level * rise).toFixed(1);
      const kind = classes('stacked', isTaken && `chosen ${made.isPlayed ? made.kind : 'first'}`);
      return svg`<ellipse class=${kind} cx=${x} cy=${y} rx=${(width / 2).toFixed(1)} ry=${(thickness / 2).toFixed(1)}></ellipse>`;
    };
    const isRead = /source|path/.test(cell.kind ?? '');
    const kind = classes('tower', isCurrent ? 'current' : isRead && 'read');
    return svg`<g class=${kind} data-mark=${marks.coin(count - 1)}>${range(0, count - 1).map(stone)}</g>`;
  };
  return { edge: 'top', height, shapes: [cells.map(tower)] };
}
