import type { State } from '../../../wasm/internal.js';
import type { Emphasis } from '../../drawing/table-scene.js';
import { tablePanel } from '../../methods/panels.js';
import type { Panel } from '../../methods/run.js';
import { plainEmphasis, spotEmphasis } from '../../model/emphasis.js';
import type { GameModel } from '../../model/game-model.js';
import type { Words } from '../../words/words.js';
import type { TracedCell, Tracing } from './tracing.js';

/** A game's own picture, with what a learner's program has put into its cells. */
export function tracingPanel(model: GameModel, tracing: Tracing, words: Words): Panel {
  const { spot, magnitude } = tracing;
  const traced = new Map<number, TracedCell>();
  for (const cell of tracing.cells)
    traced.set(cell.state.id, { ...traced.get(cell.state.id), ...cell });
  const emphasis: Emphasis = {
    ...(spot ? spotEmphasis(model, spot, {}) : plainEmphasis(model, model.solved.start)),
    styleOf: ({ id }) => traced.get(id) ?? {},
    linksFrom: ({ id }) =>
      tracing.links.filter(({ from }) => from.id === id).map((link) => ({ ...link, text: '' })),
  };
  const valuesOf = (states: readonly State[]): (number | undefined)[] =>
    states.map(({ id }) => traced.get(id)?.value);
  return {
    ...tablePanel(model, emphasis, { words, magnitude, valuesOf, namesAxes: true }),
    large: false,
  };
}
