import { html, type TemplateResult } from 'lit';
import { describeRefusal, loadCore, refusalOf, type Refusal } from '../../../wasm/internal.js';
import { rowIn, rowName, textOf } from '../../model/input.js';
import type { Given } from '../../state/inputs.js';
import { button } from '../../views/buttons.js';
import { icon } from '../../views/icons.js';
import { InputField, mostCharacters } from '../../views/input-field.js';
import type { Page } from '../page.js';

/** The field on the first screen, which has an input solved in Watch. */
export class OwnRow {
  readonly #field: InputField;

  constructor(private readonly page: Page) {
    this.#field = new InputField(page.redraw);
  }

  render(): TemplateResult {
    const { words, elementWords, game, redraw } = this.page;
    const field = this.#field;
    const { solve, ...labels } = words.lesson.ownRow;
    const label = rowIn(game.example) ? labels.label : labels.otherLabel;
    const enter = (): void => void this.#submit(field.text);
    const replace = (text: string): void => {
      if (text.length > mostCharacters) void this.#submit(text);
      else field.show(text);
      redraw();
    };
    const [id, describedBy] = ['own-row', 'own-row-refusal'];
    return html`<div class="own-row">
      <label for=${id}>${label}</label>
      ${field.render({ id, describedBy, placeholder: textOf(game.example), replace, enter })}
      ${button([icon('play'), solve], enter, { kind: 'button primary' })}
      <p id=${describedBy} role="alert">
        ${field.refusal && describeRefusal(field.refusal, elementWords.input)}
      </p>
    </div>`;
  }

  async #submit(typed: string): Promise<void> {
    const { page } = this;
    const { game, element } = page;
    const text = typed.trim() ? typed : textOf(game.example);
    const core = await loadCore();
    let input: Given = { [rowName]: text };
    let refusal: Refusal | undefined;
    try {
      const form = core.form(game.id);
      const read = form.parse(text, false, element.input).input;
      form.solve(read);
      // A row goes on as its text, so that Watch can say how it was read.
      if (!rowIn(read)) input = read;
    } catch (error) {
      refusal = refusalOf(error);
    }
    // Watch offers the choice between several rows.
    const stays = refusal !== undefined && !refusal.rows;
    this.#field.show(this.#field.text, stays ? refusal : undefined);
    if (stays) {
      page.redraw();
      return;
    }
    page.open('watch', { ...input, step: 0, cell: '' });
    this.page.focusMain();
    if (!refusal) element.play();
  }
}
