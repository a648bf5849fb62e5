// The small pieces that the coins' exercises share.
import { html, type TemplateResult } from 'lit';
import type { End, Interval, TableSteps } from '../../../../wasm/internal.js';
import type { Panel } from '../../../methods/run.js';
import { marks } from '../../../narration/marks.js';
import { button } from '../../../views/buttons.js';
import type { Scene } from '../../../views/modes/scene.js';
import { rowOf, type Context } from '../context.js';
import type { Emphasis } from '../drawing/emphasis.js';
import type { TableScene } from '../drawing/table-picture.js';
import { tablePanel } from '../methods/panels.js';
import { ends } from '../narration/options.js';

/** Our table, with so many of its steps done. */
export function ourTable(
  table: TableSteps,
  emphasis: Emphasis,
  { store, words }: Context,
  filled?: number,
): Panel {
  const valuesOf: TableScene['valuesOf'] = (intervals) => table.values(intervals, filled);
  return tablePanel({
    valuesOf,
    magnitude: table.magnitude(),
    emphasis,
    layout: store.settings.layout,
    words,
  });
}

/** A tap on the coin at either end takes it. */
export function endTaps({ i, j }: Interval, take: (end: End) => void): Scene['taps'] {
  return {
    [marks.coin(j)]: () => {
      take('right');
    },
    [marks.coin(i)]: () => {
      take('left');
    },
  };
}

export function endButtons(
  { i, j }: Interval,
  take: ((end: End) => void) | undefined,
  { store, words }: Context,
): TemplateResult {
  const choice = (end: End): TemplateResult => {
    const number = rowOf(store).nums[end === 'left' ? i : j] ?? 0;
    const text = i < j ? words.cell.take(number, end) : words.cell.takeThe(number);
    return button(text, () => take?.(end), { kind: `button ${end}`, disabled: !take });
  };
  return html`<div class="answers">${ends.slice(0, j - i + 1).map(choice)}</div>`;
}
