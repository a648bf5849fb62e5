import { drawHeat } from '../games/coins/drawing/heat-picture.js';
import { drawRowAlone, type RowScene } from '../drawing/row-strip.js';
import { drawTable, type TableScene } from '../games/coins/drawing/table-picture.js';
import type { Words } from '../words/words.js';
import type { Panel } from './run.js';

/** Up to here a table is drawn whole, so that a screen reader finds all of it. */
export const mostDrawnWhole = 32;

export function tablePanel(scene: TableScene): Panel {
  const { row, array } = scene.emphasis;
  const large = row.nums.length > mostDrawnWhole;
  const heat = large ? scene.heat : undefined;
  const whole: Panel = {
    name: 'table',
    large,
    zooms: heat ? 'heat' : 'scaling',
    draw: (viewport) =>
      heat && viewport.zoom < 1 ? drawHeat(scene, heat, viewport) : drawTable(scene, viewport),
  };
  // The rolling method's array lies in the strip, which therefore has to stay.
  const bare: Panel = array
    ? whole
    : {
        ...whole,
        draw: (viewport) => ({ ...whole.draw(viewport), strip: undefined, coins: undefined }),
      };
  return { ...whole, parts: { row: rowPanel(row, scene.words), rest: bare } };
}

export function rowPanel(scene: RowScene, words: Words): Panel {
  const large = scene.nums.length > mostDrawnWhole;
  return { name: 'row', large, draw: (viewport) => drawRowAlone(scene, viewport, words) };
}

/** `table` stands for whatever the method draws: its table, tree or stack. */
export function chosenPanels(
  panels: readonly Panel[],
  { row, table }: { row: boolean; table: boolean },
): Panel[] {
  if (row && table) return [...panels];
  return panels
    .flatMap((panel) => (panel.parts ? [panel.parts.row, panel.parts.rest] : panel))
    .filter(({ name }) => (name === 'row' ? row : table));
}
