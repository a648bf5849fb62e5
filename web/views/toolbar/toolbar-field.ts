import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Refusal } from '../../../wasm/internal.js';
import { rowIn, textOf } from '../../model/input.js';
import type { Instance } from '../../model/instance.js';
import type { Context } from '../context.js';
import { filePicker } from '../files.js';
import { icon } from '../icons.js';
import { InputField, mostCharacters } from '../input-field.js';
import { ValueFields } from './value-fields.js';

/** The field that holds the element's input. Typing changes nothing until Enter, a paste or leaving. */
export class ToolbarField {
  /** They take its place in the toolbar, for an input that suits them. */
  readonly values: ValueFields;
  readonly #field: InputField;
  #shown: Instance | undefined;
  #offered: string | undefined;
  #tooLong = false;

  constructor(host: ReactiveControllerHost) {
    this.values = new ValueFields(host);
    this.#field = new InputField(() => {
      host.requestUpdate();
    });
  }

  /** Shows an input that came from elsewhere, or its text if that was refused. */
  offer(text?: string): void {
    this.#shown = undefined;
    this.#field.isEdited = false;
    this.#offered = text;
  }

  submit(text: string, { store, edit }: Context): void {
    const refusal = edit(text);
    const fits = text.length <= mostCharacters;
    // A refused text that is too long to show leaves the field as it was.
    if (refusal && !fits) return;
    // The field shows the input as it was understood: on one line, and with what was not typed.
    const tidy =
      !refusal &&
      !store.rules.pending &&
      (text.includes('\n') || !fits || !rowIn(store.instance.input));
    this.#show(tidy ? textOf(store.instance.input) : text, store.instance, refusal);
  }

  render(context: Context): TemplateResult {
    const { store, words } = context;
    const field = this.#field;
    if (store.instance !== this.#shown) {
      const fits = this.#offered !== undefined && this.#offered.length <= mostCharacters;
      const refusal = fits ? store.notices.inputRefusal : undefined;
      this.#show(
        (refusal && this.#offered) ?? textOf(store.instance.input),
        store.instance,
        refusal,
      );
    }
    const length = rowIn(store.instance.input)?.length ?? 0;
    const use = (text: string): void => {
      this.submit(text, context);
    };
    const commit = (): void => {
      if (field.isEdited) use(field.text);
    };
    const enter = (): void => {
      if (field.isEdited || field.refusal) use(field.text);
    };

    return html`<div class="field">
      ${field.render({
        kind: length > 0 ? '' : 'named',
        label: words.editor.label,
        describedBy: 'messages',
        placeholder: this.#tooLong ? words.editor.tooLongToEdit(length) : words.editor.placeholder,
        replace: use,
        enter,
        leave: commit,
      })}
      ${
        field.isEdited
          ? html`<button
              class="button round primary apply"
              tabindex="-1"
              aria-label=${words.editor.apply}
              title=${words.editor.apply}
              @click=${commit}
            >
              ${icon('enter')}
            </button>`
          : filePicker(icon('file'), 'button round quiet apply', use, context)
      }
    </div>`;
  }

  #show(text: string, instance: Instance, refusal: Refusal | undefined): void {
    this.#tooLong = text.length > mostCharacters;
    this.#field.show(this.#tooLong ? '' : text, refusal);
    this.#shown = instance;
    this.#offered = undefined;
  }
}
