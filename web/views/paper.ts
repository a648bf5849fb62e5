// What a game gives to the worksheets, and the pieces that it makes them of.
import { html, type TemplateResult } from 'lit';
import type { Core, Input } from '../../wasm/internal.js';
import { range, type Size } from '../drawing/box.js';
import { inTableOrder } from '../drawing/groups.js';
import { everything } from '../drawing/picture.js';
import { tablePanel } from '../methods/panels.js';
import { plainEmphasis } from '../model/emphasis.js';
import { partText, type GameModel } from '../model/game-model.js';
import { rowIn, textOf } from '../model/input.js';
import type { Language, Words } from '../words/words.js';

export interface SheetRequest {
  readonly seed: number;
  readonly sheets: number;
  readonly length: number;
  readonly property: string;
  /** An input whose rules every sheet is to have. Without one, they are drawn too. */
  readonly model?: Input;
}

/** The labels of the request's length and property, and of each value of that. Only some of those are `offered`. */
export interface RowFields {
  readonly length: string;
  readonly property: string;
  readonly properties: Readonly<Record<string, string>>;
  readonly offered: readonly string[];
}

export interface Worksheet {
  /** For a game that heeds the request's length and property. */
  rowFields?(language: Language): RowFields;
  /** The input for one sheet. Throws an InputError if there is none of that kind. */
  inputOf(core: Core, game: string, seed: number, request: SheetRequest): Input;
  /** What follows the rules on a student's sheet. */
  tasks(model: GameModel, language: Language): unknown;
  /** What explains the key's notation. */
  legend?(language: Language): string;
  solution(model: GameModel, language: Language): { wide: boolean; body: unknown };
}

/** In CSS pixels. With it, a sheet fits both A4 and Letter. */
export const sheetRoom: Size = { width: 680, height: 500 };
export const keyRoom: Size = { width: 330, height: 230 };

export function blank(label: string): TemplateResult {
  return html`<span class="blank">${label}</span>`;
}

/** One line of a table to be filled in by hand. */
export function tableLine(label: string, cells: readonly string[]): TemplateResult {
  return html`<tr>
    <th scope="row">${label}</th>
    ${cells.map((text) => html`<td>${text}</td>`)}
  </tr>`;
}

/** A longer strip would leave no room to write. */
const longestStrip = 14;

const isStrip = ({ axes, game, skin }: GameModel): boolean =>
  axes.length === 1 && !game.hasSetsAsStates && !skin.partsOf;

/** A box for each state, over its name. */
function listedTable(model: GameModel, cells: 'empty' | 'full', words: Words): TemplateResult {
  const { solved, game, skin } = model;
  const ids = range(0, solved.size - 1);
  const values = solved.values(ids);
  const states = solved.statesAt(ids).map((state) => ({ state, key: model.keyOf(state) }));
  const box = ({ state, key }: (typeof states)[number]): TemplateResult =>
    html`<li>
      <span class="cell ${cells}"
        >${cells === 'full' ? model.valueText(values[state.id] ?? 0, words) : ''}</span
      >
      ${isStrip(model) ? partText(game, 0, key[0] ?? 0, words.notation) : skin.position(state, words)}
    </li>`;
  return html`<ol class="listed ${isStrip(model) ? '' : 'named'}" aria-label=${words.panels.table}>
    ${inTableOrder(states).map(box)}
  </ol>`;
}

/** A game's table, as the screen draws it. */
export function printedTable(
  model: GameModel,
  cells: 'empty' | 'full',
  room: Size,
  words: Words,
): TemplateResult {
  if (isStrip(model) && model.solved.size > longestStrip) return listedTable(model, cells, words);
  // The room in an empty cell must not tell how large its value is.
  const empty = cells === 'empty' && { valuesOf: () => [], magnitude: 99 };
  const panel = tablePanel(model, plainEmphasis(model, model.solved.start), {
    words,
    namesAxes: true,
    ...empty,
  });
  const picture = panel.draw({ room, window: everything, zoom: 1 });
  const { size, shapes, strip, gutter, cells: drawn = [] } = picture;
  // A picture with too little room shows only the part around the start.
  if (drawn.length < model.solved.size) return listedTable(model, cells, words);
  const label = rowIn(model.input) ? `${words.panels.row}: ${textOf(model.input)}` : panel.label;
  const top = strip?.height ?? 0;
  return html`<svg
    width=${size.width}
    viewBox="0 0 ${size.width} ${top + size.height}"
    role="img"
    aria-label=${label}
  >
    ${strip?.shapes}
    <g transform="translate(0 ${top})">${shapes}${gutter?.shapes}</g>
  </svg>`;
}
