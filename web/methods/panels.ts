import type { Parts, State } from '../../wasm/internal.js';
import type { Box } from '../drawing/box.js';
import { drawGrid, type Slots } from '../drawing/grid-picture.js';
import { wrappedGrid } from '../drawing/grid.js';
import { drawHeat } from '../drawing/heat-picture.js';
import type { HeatSource } from '../drawing/heat-samples.js';
import { drawHeapsAlone } from '../drawing/piece-strip.js';
import { drawRowAlone } from '../drawing/row-strip.js';
import type { Emphasis, TableScene } from '../drawing/table-scene.js';
import type { GameModel } from '../model/game-model.js';
import type { Words } from '../words/words.js';
import type { Panel } from './run.js';

/** Up to so many columns a table is drawn whole, so that a screen reader finds all of it. */
export const mostDrawnWhole = 32;
/** A picture of more cells would hold a browser up, so it never shrinks to fit. */
const mostShrunk = 6000;
/** A picture that is no grid has a heat map for so many states. A browser could not scroll a larger one. */
const wrappedMap = { least: 400, most: 2 ** 21 };

export interface TableOptions
  extends
    Pick<TableScene, 'words'>,
    Partial<Pick<TableScene, 'layout' | 'magnitude' | 'isWhole' | 'namesAxes'>> {
  /** What the cells hold. One that is still empty has none. By default the table is full. */
  readonly valuesOf?: (states: readonly State[]) => ArrayLike<number | undefined>;
  /** For a table that can also be shown as a heat map. */
  readonly heat?: Omit<HeatSource, 'grid'>;
  readonly slots?: Slots;
}

/** The values of those states whose steps, given by `indicesOf`, lie before `done`. */
export function filledUpTo(
  { solved }: GameModel,
  done: number,
  indicesOf: (ids: number[]) => ArrayLike<number> = (ids) => ids,
): Required<TableOptions>['valuesOf'] {
  return (states) => {
    const ids = states.map(({ id }) => id);
    const indices = indicesOf(ids);
    return Array.from(solved.values(ids), (value, at) =>
      (indices[at] ?? 0) < done ? value : undefined,
    );
  };
}

function sceneOf(model: GameModel, emphasis: Emphasis, options: TableOptions): TableScene {
  const { solved } = model;
  const { words, valuesOf = filledUpTo(model, Infinity) } = options;
  return {
    layout: 'grid',
    magnitude: solved.magnitude,
    ...options,
    ...emphasis,
    solved,
    miniatureOf: model.skin.miniatureOf,
    cellsOf<Own extends Parts>(ids: ArrayLike<number>, boxOf: (state: State<Own>) => Box) {
      const states = solved.statesAt(Array.from(ids).filter((id) => id >= 0)) as State<Own>[];
      const values = valuesOf(states);
      return states.map((state, at) => {
        const [key, value] = [model.keyOf(state), values[at]];
        const text = value === undefined ? undefined : model.valueText(value, words);
        return {
          state,
          key,
          name: key.join(),
          box: boxOf(state),
          value,
          text,
          ...emphasis.styleOf(state),
        };
      });
    },
  };
}

export function tablePanel(model: GameModel, emphasis: Emphasis, options: TableOptions): Panel {
  const { skin, solved } = model;
  const { words, heat, slots } = options;
  const scene = sceneOf(model, emphasis, options);
  const isPlane = !skin.draw && skin.grid.lines > 1;
  const large = (skin.draw ? skin.pieceCount : skin.grid.columns) > mostDrawnWhole;
  const hasMap = isPlane ? large : solved.size > wrappedMap.least && solved.size <= wrappedMap.most;
  const map = heat && hasMap && { ...heat, grid: isPlane ? skin.grid : wrappedGrid(solved) };
  const whole: Panel = {
    name: 'table',
    label: words.panels.table,
    large: large || hasMap,
    zooms: map ? 'heat' : !skin.draw && solved.size > mostShrunk ? undefined : 'scaling',
    startsAsMap: isPlane,
    draw(viewport) {
      if (map && viewport.zoom < 1) return drawHeat(scene, map, viewport);
      return skin.draw?.(scene, viewport) ?? drawGrid(skin.grid, scene, viewport, slots);
    },
  };
  // Slots lie in the strip, which therefore has to stay.
  const rest: Panel = slots
    ? whole
    : {
        ...whole,
        draw: (viewport) => ({ ...whole.draw(viewport), strip: undefined, coins: undefined }),
      };
  return { ...whole, parts: { row: rowPanel(emphasis, words), rest } };
}

export function rowPanel({ row, flights }: Pick<Emphasis, 'row' | 'flights'>, words: Words): Panel {
  return {
    name: 'row',
    label: words.panels.row,
    large: row.numbers.length > mostDrawnWhole,
    draw: (viewport) => ({
      ...(row.breaks ? drawHeapsAlone : drawRowAlone)(row, viewport, words),
      flights: row.moves ? flights : [],
    }),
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
