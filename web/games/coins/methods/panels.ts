import { mostDrawnWhole, withRow } from '../../../methods/panels.js';
import type { Panel } from '../../../methods/run.js';
import { drawHeat } from '../drawing/heat-picture.js';
import { drawTable, type TableScene } from '../drawing/table-picture.js';

export function tablePanel(scene: TableScene): Panel {
  const { row, array } = scene.emphasis;
  const large = row.nums.length > mostDrawnWhole;
  const heat = large ? scene.heat : undefined;
  const whole: Panel = {
    name: 'table',
    label: scene.words.panels.table,
    large,
    zooms: heat ? 'heat' : 'scaling',
    draw: (viewport) =>
      heat && viewport.zoom < 1 ? drawHeat(scene, heat, viewport) : drawTable(scene, viewport),
  };
  const panel = withRow(whole, row, scene.words);
  // The rolling method's array lies in the strip, which therefore has to stay.
  return array ? { ...panel, parts: { ...panel.parts, rest: whole } } : panel;
}
