import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Interval } from '../../../wasm/internal.js';
import { boxAround, overlaps, range } from '../../drawing/box.js';
import { addTo } from '../../drawing/groups.js';
import { marks, type DrawnCell } from '../../drawing/picture.js';
import { signed } from '../../words/format.js';
import type { Context } from '../context.js';
import { place } from './place.js';

/** For each key, the moves in `i` and `j` to try in turn. */
const moves: Record<string, Record<string, [number, number][] | undefined>> = {
  grid: { ArrowUp: [[-1, 0]], ArrowDown: [[1, 0]], ArrowLeft: [[0, -1]], ArrowRight: [[0, 1]] },
  // prettier-ignore
  pyramid: {
    ArrowUp: [[0, 1], [-1, 0]],
    ArrowDown: [[0, -1]],
    ArrowLeft: [[-1, -1]],
    ArrowRight: [[1, 1]],
  },
};

/** What a filled cell is for: to be explained, to be given as an answer, or only to be read. */
export type CellUse = 'inspect' | { readonly pick: (cell: Interval) => void } | 'none';

/**
 * A real table whose unseen cells lie over the drawn ones. Pointers, keys and screen readers all
 * meet this table, and the drawing is only looked at. While the board has set the table aside, a
 * pointer's cell is found by its place.
 */
export class CellTable {
  /** The one cell that Tab stops at. */
  #cursor: Interval = { i: 0, j: 0 };
  /** The cell that stays explained when the pointer leaves. */
  #pinned: Interval | undefined;
  /** Arrows move between cells for someone who came by Tab. After a click they go on stepping. */
  #byKeyboard = true;
  /** The cell from which the keys of the elements count. */
  #origin: Interval = this.#cursor;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** With `reuse`, each element serves the cell that takes its place; otherwise it keeps its cell. */
  render(
    cells: readonly DrawnCell[],
    context: Context,
    use: CellUse,
    reuse: boolean,
  ): TemplateResult {
    const { store, words } = context;
    if (reuse) this.#origin = cells[0] ?? this.#origin;
    if (!store.inspected) this.#pinned = undefined;
    const columns = cells.map(({ j }) => j);
    const [firstColumn, lastColumn] = [Math.min(...columns), Math.max(...columns)];
    const rows = new Map<number, DrawnCell[]>();
    for (const cell of cells) addTo(rows, cell.i, cell);
    const stop = cells.find(({ i, j }) => i === this.#cursor.i && j === this.#cursor.j) ?? cells[0];

    const cellOf = (event: Event): DrawnCell | undefined => {
      const mark = (event.target as Element).closest('td')?.dataset.cell;
      const { offsetX: x, offsetY: y } = event as MouseEvent;
      // As a browser does for a finger, it takes a cell that is only just missed.
      const reach = boxAround({ x, y }, { width: 10, height: 10 });
      return cells.find((cell) => (mark ? marks.cell(cell) === mark : overlaps(cell.box, reach)));
    };
    const hover = (event: PointerEvent): void => {
      // A table that scrolls under a resting pointer, or a finger that scrolls it, is no hover.
      if (event.pointerType === 'touch' || (!event.movementX && !event.movementY)) return;
      const cell = cellOf(event);
      (event.currentTarget as HTMLElement).style.cursor =
        cell?.value === undefined ? '' : 'pointer';
      if (cell && use === 'inspect') store.inspect(cell.value === undefined ? this.#pinned : cell);
    };
    const pin = (event: Event): void => {
      const cell = cellOf(event);
      this.#cursor = cell ?? this.#cursor;
      // A click has missed the table if that is set aside.
      if (cell) dataCellOf(cell, event)?.focus({ preventScroll: true });
      this.#host.requestUpdate();
      if (use === 'inspect') this.#pin(cell, context);
      else if (use !== 'none' && cell?.value !== undefined && event.type === 'click')
        use.pick(cell);
    };

    const row = (i: number, own: DrawnCell[]): TemplateResult => {
      const skipped = (own[0]?.j ?? firstColumn) - firstColumn;
      return html`<tr role="row">
        <th role="rowheader" scope="row" class="unseen">${words.table.rowHeader(i)}</th>
        ${skipped > 0 ? html`<td role="cell" class="unseen" colspan=${skipped}></td>` : nothing}
        ${repeat(
          own,
          ({ j }) => j - this.#origin.j,
          (cell) => dataCell(cell, cell === stop, context),
        )}
      </tr>`;
    };
    // A step changes few rows, and the others are passed over.
    const rowIfChanged = ([i, own]: [number, DrawnCell[]]): unknown => {
      const { j, box } = own.at(-1) as DrawnCell;
      const frame = [
        words,
        firstColumn,
        j,
        box.x,
        box.y,
        box.width,
        box.height,
        i === stop?.i && stop.j,
      ];
      const content = [...own.map(({ value }) => value), ...own.map(({ note }) => note)];
      return guard([...frame, ...content], () => row(i, own));
    };
    const header = (j: number): TemplateResult =>
      html`<th role="columnheader" scope="col">${words.table.columnHeader(j)}</th>`;

    // The roles are spelled out because Safari drops them from a table that is laid out otherwise.
    return html`<div
      class="cells"
      @pointermove=${hover}
      @pointerleave=${() => {
        store.inspect(this.#pinned);
      }}
      @pointerdown=${() => (this.#byKeyboard = false)}
      @click=${pin}
      @focusin=${pin}
      @focusout=${() => {
        this.#pin(undefined, context);
      }}
      @keyup=${({ key }: KeyboardEvent) => (this.#byKeyboard ||= key === 'Tab')}
      @keydown=${(event: KeyboardEvent) => {
        this.#press(event, context, use);
      }}
    >
      <table role="table" aria-label=${words.table.caption}>
        <tbody role="rowgroup">
          <tr role="row" class="unseen">
            <td role="cell"></td>
            ${range(firstColumn, lastColumn).map(header)}
          </tr>
          ${repeat(rows, ([i]) => i - this.#origin.i, rowIfChanged)}
        </tbody>
      </table>
    </div>`;
  }

  #pin(cell: DrawnCell | undefined, { store }: Context): void {
    const filled = cell?.value === undefined ? undefined : cell;
    if (filled) store.playback.pause();
    this.#pinned = filled;
    store.inspect(filled);
  }

  #press(event: KeyboardEvent, context: Context, use: CellUse): void {
    if (typeof use === 'object' && (event.key === 'Enter' || event.key === ' ')) {
      event.preventDefault();
      (event.target as HTMLElement).click();
    }
    const tries = moves[context.store.settings.layout]?.[event.key];
    if (!tries || (!this.#byKeyboard && use === 'inspect')) return;
    event.preventDefault();
    event.stopPropagation();
    const { i, j } = this.#cursor;
    const next = tries
      .map(([down, right]) => dataCellOf({ i: i + down, j: j + right }, event))
      .find(Boolean);
    // Focus alone leaves a cell that is partly in view where it is, and the one past it undrawn.
    next?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    next?.focus();
  }
}

function dataCellOf(cell: Interval, { currentTarget }: Event): HTMLElement | null {
  return (currentTarget as Element).querySelector(`[data-cell="${marks.cell(cell)}"]`);
}

function dataCell(cell: DrawnCell, isStop: boolean, { words }: Context): TemplateResult {
  const value = cell.value === undefined ? words.table.empty : signed(cell.value);
  return html`<td
    role="cell"
    data-cell=${marks.cell(cell)}
    tabindex=${isStop ? 0 : -1}
    ${place(cell.box)}
  >
    ${cell.note ? `${value} ${cell.note}` : value}
  </td>`;
}
