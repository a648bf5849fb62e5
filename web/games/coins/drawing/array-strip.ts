// The rolling method's single array, under the numbers of the row.
import type { State, Worked } from '../../../../wasm/internal.js';
import { centreOf } from '../../../drawing/box.js';
import type { Slots } from '../../../drawing/grid-picture.js';
import type { Shape } from '../../../drawing/picture.js';
import { arrows, captionFont, classes, shadeOf, tile } from '../../../drawing/shapes.js';
import type { TableGeometry } from '../../../drawing/table-geometry.js';
import type { Emphasis } from '../../../drawing/table-scene.js';
import { gainFlights } from '../../../model/emphasis.js';
import type { GameModel } from '../../../model/game-model.js';
import type { Notation } from '../../../words/notation.js';
import type { Ends } from '../../rows.js';
import type { Words } from '../words/words.js';

export type Writing = Worked<Ends['parts']>;

export interface ArrayScene {
  /** The state whose value a slot holds, if it has been written. */
  heldIn(slot: number): State | undefined;
  readonly writing?: Writing;
  readonly words: Words;
}

const slotMark = (index: number): string => `slot:${String(index)}`;

export const slotName = (index: number, notation: Notation): string =>
  `d[${notation.index(index)}]`;

/** As in the table, but cells that the array no longer holds are ghosts, and slots do the moving. */
export function rollingEmphasis(
  model: GameModel,
  inTable: Emphasis,
  array: Required<ArrayScene>,
): Emphasis {
  const { writing, words } = array;
  const [i] = writing.state.parts;
  const to = slotMark(i);
  const oldValues = writing.options.map(({ move, rest }) => ({
    from: slotMark(move === 0 ? i + 1 : i),
    to,
    text: words.notation.value(rest),
    tone: model.toneOf(move),
  }));
  return {
    ...inTable,
    flights: writing.isBase
      ? inTable.flights.map((flight) => ({ ...flight, to }))
      : [...gainFlights(model, writing), ...oldValues],
    styleOf(state) {
      const isHeld = state.id === array.heldIn(state.parts[0] ?? 0)?.id;
      return { kind: inTable.styleOf(state).kind ?? (isHeld ? undefined : 'ghost') };
    },
  };
}

export function arraySlots(model: GameModel, array: ArrayScene): Slots {
  const { solved } = model;
  const { writing, words } = array;
  const [written = -2, j = 0] = writing?.state.parts ?? [];
  const [left, right] = writing?.options ?? [];

  function slot(index: number, table: TableGeometry): Shape {
    const name = slotName(index, words.notation);
    const held = array.heldIn(index);
    const common = {
      box: table.slotBox(index),
      mark: slotMark(index),
      about: held && model.markOf(held),
      font: table.font,
    };
    if (!held)
      return tile({ ...common, kind: 'slot empty', text: name, font: captionFont(table.font) });

    const [value = 0] = solved.values([held.id]);
    const filled = (kind: string, ...captions: string[]): Shape =>
      tile({
        ...common,
        kind: `slot ${kind}`,
        text: words.notation.value(value),
        captions: [...captions, name],
      });
    const shade = shadeOf(value, solved.magnitude);
    if (right && index === written) {
      const old = words.notation.value(right.rest);
      return filled('active', words.rolling.was(old), `(${old})`);
    }
    if (right && index === written + 1)
      return filled(`${shade} source left`, words.rolling.old(name));
    return filled(index === written ? 'active' : shade);
  }

  return {
    focus: writing && [written, Math.min(written + 1, j)],
    draw(table, window) {
      const slots = table.indicesIn(window).map((index) => slot(index, table));
      if (!left || !right) return slots;
      const source = table.slotBox(written + 1);
      const from = { x: source.x, y: centreOf(source).y };
      return [
        ...slots,
        arrows(
          [[from, { ...from, x: from.x - table.gap }]],
          classes('left', !left.isBest && 'worse'),
        ),
      ];
    },
  };
}
