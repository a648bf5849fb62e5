import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { problemOf } from '../../../wasm/internal.js';
import type { Row } from '../../narration/game.js';
import { readDroppedFile } from '../../state/text-file.js';
import type { Context } from '../context.js';
import { icon } from '../icons.js';

/** A longer text in a field holds a browser up for more than a few frames. */
const mostCharacters = 20_000;
const mostLines = 3;

/**
 * The field in which the row is typed. It is a textarea, because an input would flatten the lines
 * of a paste, and they carry meaning. Typing changes nothing until Enter, a paste or leaving.
 */
export class RowField {
  #text = '';
  #unsent = false;
  #shownRow: Row | undefined;
  #offered: string | undefined;
  #tooLong = false;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Shows a row that came from elsewhere, or its text if that was refused. */
  offer(text?: string): void {
    this.#shownRow = undefined;
    this.#unsent = false;
    this.#offered = text;
  }

  async drop(file: File, context: Context): Promise<void> {
    try {
      this.#submit(await readDroppedFile(file, context.store.core.maxTextBytes), context);
    } catch (error) {
      context.store.report(problemOf(error));
    }
  }

  render(context: Context): TemplateResult {
    const { store, words } = context;
    if (store.row !== this.#shownRow) {
      const refused = store.problem?.location ? this.#offered : undefined;
      this.#show(refused ?? store.row.nums.join(', '), store.row);
    }
    const { length } = store.row.nums;
    const commit = (): void => {
      if (this.#unsent) this.#submit(this.#text, context);
    };

    return html`<div class="field">
      <textarea
        part="input"
        aria-label=${words.editor.label}
        aria-describedby="messages"
        aria-invalid=${store.problem?.location ? 'true' : 'false'}
        placeholder=${this.#tooLong ? words.editor.tooLongToEdit(length) : words.editor.placeholder}
        rows=${this.#text.split('\n', mostLines).length}
        wrap="off"
        enterkeyhint="go"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        .value=${live(this.#text)}
        @input=${(event: InputEvent) => {
          this.#type(event, context);
        }}
        @paste=${(event: ClipboardEvent) => {
          this.#takeLongPaste(event, context);
        }}
        @keydown=${(event: KeyboardEvent) => {
          this.#enter(event, context);
        }}
        @blur=${commit}
      ></textarea>
      ${
        this.#unsent
          ? html`<button
              class="button primary apply"
              tabindex="-1"
              aria-label=${words.editor.apply}
              title=${words.editor.apply}
              @click=${commit}
            >
              ${icon('enter')}
            </button>`
          : nothing
      }
    </div>`;
  }

  #show(text: string, row: Row): void {
    this.#tooLong = text.length > mostCharacters;
    this.#text = this.#tooLong ? '' : text;
    this.#shownRow = row;
    this.#unsent = false;
    this.#offered = undefined;
  }

  #submit(text: string, { store, editRow }: Context): void {
    editRow(text);
    // Lines that were read become one, so that the field shows the row as it was understood.
    const tidy = !store.problem && (text.includes('\n') || text.length > mostCharacters);
    if (tidy || text.length <= mostCharacters) {
      this.#show(tidy ? store.row.nums.join(', ') : text, store.row);
    }
  }

  #type(event: InputEvent, context: Context): void {
    this.#text = (event.target as HTMLTextAreaElement).value;
    this.#unsent = true;
    if (/^insertFrom(Paste|Drop)/.test(event.inputType)) this.#submit(this.#text, context);
    this.#host.requestUpdate();
  }

  #takeLongPaste(event: ClipboardEvent, context: Context): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= mostCharacters) return;
    event.preventDefault();
    this.#submit(text, context);
  }

  #enter(event: KeyboardEvent, context: Context): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (this.#unsent) this.#submit(this.#text, context);
    const place = context.store.problem?.location;
    const field = event.target as HTMLTextAreaElement;
    if (!place?.length) return;
    field.setSelectionRange(place.position, place.position + place.length);
    // All characters are equally wide.
    const longest = Math.max(...field.value.split('\n').map(({ length }) => length));
    field.scrollLeft = (field.scrollWidth * place.column) / longest - field.clientWidth / 2;
    field.scrollTop = (place.line - 1) * parseFloat(getComputedStyle(field).lineHeight);
  }
}
