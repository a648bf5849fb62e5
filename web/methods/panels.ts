import { drawRowAlone, type RowScene } from '../drawing/row-strip.js';
import type { Words } from '../words/words.js';
import type { Panel } from './run.js';

/** Up to here a table is drawn whole, so that a screen reader finds all of it. */
export const mostDrawnWhole = 32;

/** For a panel whose strip is the row, which an author may want without it, or alone. */
export function withRow(
  whole: Panel,
  row: RowScene,
  words: Words,
): Panel & Required<Pick<Panel, 'parts'>> {
  const rest: Panel = {
    ...whole,
    draw: (viewport) => ({ ...whole.draw(viewport), strip: undefined, coins: undefined }),
  };
  return { ...whole, parts: { row: rowPanel(row, words), rest } };
}

export function rowPanel(scene: RowScene, words: Words): Panel {
  const large = scene.nums.length > mostDrawnWhole;
  return {
    name: 'row',
    label: words.panels.row,
    large,
    draw: (viewport) => drawRowAlone(scene, viewport, words),
  };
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
