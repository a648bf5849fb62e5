import { html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { centreOf, clamp, type Point } from '../../drawing/box.js';
import { marks } from '../../drawing/marks.js';
import type { DrawnCoin } from '../../drawing/picture.js';
import { rowIn } from '../../model/input.js';
import { dragged, withInserted, withMoved, withValue, without } from '../../state/row-edits.js';
import type { Context } from '../context.js';
import { cameByKeyboard } from '../keys.js';
import { onBox, styled } from '../place.js';

/** A press becomes a drag after so many pixels. */
const slack = 6;
const newValue = 1;

/** Only a game that is played on a row has coins to handle. */
export const rowOf = ({ instance }: Context['store']): readonly number[] =>
  rowIn(instance.input) ?? [];

interface Drag {
  readonly from: number;
  readonly start: Point;
  /** The row, and the middle of each coin in the window, when the drag began. */
  readonly row: readonly number[];
  readonly centres: readonly number[];
  /** The first movement decides: up and down for the value, sideways for the place. */
  changes?: 'value' | 'place';
}

/** Lets the coins be handled. Unseen handles lie over the drawn coins, as cells do over theirs. */
export class Handles implements ReactiveController {
  /** The coin that the tools act on. */
  selected: number | undefined;
  #drag: Drag | undefined;
  #wantsFocus = false;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  render(coins: readonly DrawnCoin[], context: Context): TemplateResult {
    const { store, words } = context;
    const row = rowOf(store);
    if ((this.selected ?? 0) >= row.length) this.selected = undefined;
    const handle = ({ index, box }: DrawnCoin): TemplateResult =>
      html`<div
        class=${index === this.selected ? 'handle selected' : 'handle'}
        role="spinbutton"
        tabindex=${index === (this.selected ?? 0) ? 0 : -1}
        aria-label=${words.coins.name(index + words.notation.base)}
        aria-valuenow=${row[index] ?? 0}
        aria-description=${words.coins.keys}
        data-about=${marks.coin(index)}
        ${styled(onBox(box))}
        @focus=${() => {
          if (!this.#drag) this.select(index);
        }}
        @pointerdown=${(event: PointerEvent) => {
          this.#grab(event, index, row);
        }}
      ></div>`;
    return html`<div
      class="handles"
      @pointermove=${(event: PointerEvent) => {
        this.#pull(event, context);
      }}
      @lostpointercapture=${() => {
        this.#drop(context);
      }}
      @keydown=${(event: KeyboardEvent) => {
        this.#press(event, context);
      }}
      @keyup=${({ key }: KeyboardEvent) => {
        if (/^Arrow(Up|Down)/.test(key)) finish(context);
      }}
      @focusout=${this.leave}
    >
      ${coins.map(handle)}
    </div>`;
  }

  select(index: number | undefined): void {
    this.selected = index;
    this.host.requestUpdate();
  }

  /** A listener for `focusout`: a coin is selected while the focus is on it or on its tools. */
  readonly leave = ({ relatedTarget }: FocusEvent): void => {
    const stays = (relatedTarget as Element | null)?.closest('.handles, .coin-tools');
    if (!stays && !this.#wantsFocus) this.select(undefined);
  };

  change(by: number, { store, reshapeRow }: Context, finished = true): void {
    const [row, index = 0] = [rowOf(store), this.selected];
    reshapeRow(withValue(row, index, (row[index] ?? 0) + by), finished);
  }

  move(by: number, { store, reshapeRow }: Context): void {
    const [row, from = 0] = [rowOf(store), this.selected];
    this.selected = clamp(from + by, 0, row.length - 1);
    reshapeRow(withMoved(row, from, this.selected), true);
  }

  /** After the selected coin, or else at the end. */
  add({ store, reshapeRow }: Context): void {
    const row = rowOf(store);
    const index = (this.selected ?? row.length - 1) + 1;
    reshapeRow(withInserted(row, index, newValue), true);
    this.focusOn(index);
  }

  remove({ store, reshapeRow }: Context): void {
    const [row, index = 0] = [rowOf(store), this.selected];
    if (row.length === 1) return;
    reshapeRow(without(row, index), true);
    this.focusOn(Math.min(index, row.length - 2));
  }

  focusOn(index: number | undefined): void {
    this.#wantsFocus = true;
    this.select(index);
  }

  hostUpdated(): void {
    if (this.#wantsFocus) this.#find('.handle.selected')?.focus({ preventScroll: true });
    this.#wantsFocus = false;
  }

  #find(selector: string): HTMLElement | null {
    return this.host.renderRoot.querySelector(selector);
  }

  #grab(event: PointerEvent, from: number, row: readonly number[]): void {
    const layer = (event.target as Element).parentElement;
    if (event.button !== 0 || !layer) return;
    event.preventDefault();
    layer.setPointerCapture(event.pointerId);
    const centres = [...layer.children].map((coin) => centreOf(coin.getBoundingClientRect()).x);
    this.#drag = { from, row, centres, start: { x: event.x, y: event.y } };
    this.focusOn(from);
  }

  #pull({ x, y, pointerType, target }: PointerEvent, { reshapeRow }: Context): void {
    const drag = this.#drag;
    if (!drag) return;
    const { from, start, row, centres } = drag;
    const [across, rise] = [x - start.x, start.y - y];
    if (!drag.changes && Math.hypot(across, rise) < slack) return;
    drag.changes ??= Math.abs(rise) > Math.abs(across) ? 'value' : 'place';
    if (drag.changes === 'value') {
      reshapeRow(withValue(row, from, dragged(row[from] ?? 0, rise)), false);
      return;
    }
    // The first pixels of a swipe arrive before the browser takes it over.
    if (pointerType === 'touch' && (target as Element).closest('.zoomable')) return;
    const distances = centres.map((centre) => Math.abs(centre - x));
    const to = distances.indexOf(Math.min(...distances));
    this.focusOn(to);
    reshapeRow(withMoved(row, from, to), false);
  }

  #drop(context: Context): void {
    if (this.#drag?.changes) finish(context);
    this.#drag = undefined;
  }

  #press(event: KeyboardEvent, context: Context): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const up = { ArrowUp: 1, ArrowDown: -1 }[key];
    const along = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (/^([\d-]|Enter)$/.test(key)) {
      // The key is then typed into the field, over its value.
      const field = this.#find('.coin-tools input') as HTMLInputElement | null;
      field?.focus();
      field?.select();
      if (key !== 'Enter') return;
    } else if (up) this.change(shiftKey ? 10 * up : up, context, false);
    else if (along && shiftKey) {
      this.move(along, context);
      this.focusOn(this.selected);
    } else if (along && cameByKeyboard())
      this.focusOn(clamp((this.selected ?? 0) + along, 0, rowOf(context.store).length - 1));
    else if (key === 'Delete' || key === 'Backspace') this.remove(context);
    else if (key === 'Insert' || key === '+') this.add(context);
    else return;
    event.preventDefault();
  }
}

/** Ends a gesture that has already changed the row. */
export function finish({ store, reshapeRow }: Context): void {
  reshapeRow(rowOf(store), true);
}
