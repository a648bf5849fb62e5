import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Refusal } from '../../wasm/internal.js';
import { replacementIn, type Surroundings } from './paste.js';

/** A longer text in a field holds a browser up for more than a few frames. */
export const mostCharacters = 20_000;
const mostLines = 3;

/** Two numbers or more, with no comma at an end that joins them to the numbers on that side. */
function isWholeRow(text: string, { before, after }: Surroundings): boolean {
  const joinsBefore = /^\s*,/.test(text) && /\d\s*$/.test(before);
  const joinsAfter = /, *$/.test(text) && /\d/.test(after) && !/\d$/.test(before);
  return /\d[^\d\s,;，、]*[\s,;，、]\D*\d/.test(text) && !joinsBefore && !joinsAfter;
}

export interface FieldUse {
  readonly id?: string;
  readonly kind?: string;
  /** None where a label element names the field. */
  readonly label?: string;
  readonly placeholder: string;
  /** The id of what tells of a refusal. */
  readonly describedBy: string;
  /** Takes a pasted text that is a whole input. */
  readonly replace: (text: string) => void;
  /** Which texts those are, besides rows of numbers. */
  readonly isWhole?: (text: string) => boolean;
  readonly enter: () => void;
  readonly leave?: () => void;
}

/**
 * A field in which a game's input is typed or pasted. It is a textarea, because an input would
 * flatten the lines of a paste, and they carry meaning.
 */
export class InputField {
  text = '';
  /** Whether the text has been typed in since it was last shown. */
  isEdited = false;
  /** Why the text was refused, until it is edited. */
  refusal: Refusal | undefined;

  constructor(private readonly redraw: () => void) {}

  show(text: string, refusal?: Refusal): void {
    this.text = text;
    this.refusal = refusal;
    this.isEdited = false;
  }

  render(use: FieldUse): TemplateResult {
    const type = ({ target }: InputEvent): void => {
      this.show((target as HTMLTextAreaElement).value);
      this.isEdited = true;
      this.redraw();
    };
    const paste = (event: ClipboardEvent | DragEvent): void => {
      // While a row is being typed, a paste becomes part of it.
      const isWhole = (text: string, around: Surroundings): boolean =>
        text.length > mostCharacters ||
        use.isWhole?.(text) === true ||
        (!this.isEdited && isWholeRow(text, around));
      const text = replacementIn(event, isWhole);
      if (text) use.replace(text);
    };
    const press = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      use.enter();
      this.#selectFault(event.target as HTMLTextAreaElement);
    };
    return html`<textarea
      part="input"
      id=${use.id ?? nothing}
      class=${use.kind ?? ''}
      aria-label=${use.label ?? nothing}
      aria-describedby=${use.describedBy}
      aria-invalid=${this.refusal !== undefined}
      placeholder=${use.placeholder}
      rows=${this.text.split('\n', mostLines).length}
      wrap="off"
      enterkeyhint="go"
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      .value=${live(this.text)}
      @input=${type}
      @paste=${paste}
      @drop=${paste}
      @keydown=${press}
      @blur=${use.leave ?? nothing}
    ></textarea>`;
  }

  #selectFault(field: HTMLTextAreaElement): void {
    const location = this.refusal?.location;
    if (!location?.length || this.refusal?.rows) return;
    field.setSelectionRange(location.position, location.position + location.length);
    // All characters are equally wide.
    const longest = Math.max(...field.value.split('\n').map(({ length }) => length));
    field.scrollLeft = (field.scrollWidth * location.column) / longest - field.clientWidth / 2;
    field.scrollTop = (location.line - 1) * parseFloat(getComputedStyle(field).lineHeight);
  }
}
