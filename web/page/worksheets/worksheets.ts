import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { describeProblem, loadCore, problemOf, rowProperties } from '../../../wasm/internal.js';
import { offeredProperties, type Core, type Input } from '../../../wasm/internal.js';
import { unknownOption } from '../../settings/settings.js';
import type { SheetRequest, Worksheet } from '../../views/paper.js';
import type { Page } from '../page.js';
import { key, sheet } from './paper.js';
import { inputsFor } from './inputs.js';

/** The form's numbers, by their names in the address. Twelve numbers fill a sheet. */
const fields = {
  sheets: { usual: 30, least: 1, most: 500 },
  length: { usual: 5, least: 2, most: 12 },
  worksheets: { usual: 0, least: 0, most: 999_999_999 },
};
type Field = keyof typeof fields;
type RowFields = ReturnType<Required<Worksheet>['rowFields']>;
const fieldNames = Object.keys(fields) as Field[];

/** The form that orders worksheets, over the paper as it will be printed. */
export class Worksheets {
  #core: Core | undefined;
  #kind: 'sheets' | 'key' = 'sheets';
  /** The last request that could be met. It stays on the paper while the form is wrong. */
  #made: { game: string; request: SheetRequest; inputs: Input[]; different: number } | undefined;

  constructor(private readonly page: Page) {
    loadCore().then(
      (core) => {
        this.#core = core;
        if (page.destination === 'worksheets') page.redraw();
      },
      () => undefined,
    );
  }

  render(): TemplateResult {
    const { words, elementWords, tag } = this.page;
    if (this.#made?.game !== this.page.game.id) this.#made = undefined;
    const rowFields = this.#rowFields;
    const refusal = this.#core ? this.#make(this.#core) : elementWords.noEngine;
    const print = (): void => {
      if (!refusal) window.print();
    };
    return html`<div class="worksheets">
      <div class="order">
        ${this.#field('sheets')}
        ${rowFields ? [this.#field('length'), this.#property(rowFields)] : nothing}
        ${this.#field('worksheets')}
        <div class="kinds" role="group" aria-label=${words.worksheets.show}>
          ${this.#kindButton('sheets')} ${this.#kindButton('key')}
        </div>
        <button class="button primary" aria-disabled=${Boolean(refusal)} @click=${print}>
          ${words.worksheets.print}
        </button>
        <p role="status" class=${refusal ? 'refusal' : ''}>
          ${refusal ?? [this.#status, ' ', words.worksheets.keepSeed]}
        </p>
      </div>
      <div class="papers" data-theme="light">
        ${guard([this.#made, this.#kind, tag], () => this.#papers())}
      </div>
    </div>`;
  }

  get #rowFields(): RowFields | undefined {
    return this.page.game.worksheet.rowFields?.(this.page.language);
  }

  get #status(): string {
    const { inputs = [], different = 0 } = this.#made ?? {};
    const { ready, someAlike } = this.page.words.worksheets;
    return different < inputs.length ? someAlike(inputs.length, different) : ready(different);
  }

  #labelOf(name: Field): string {
    const { editor } = this.page.elementWords;
    const { sheets } = this.page.words.worksheets;
    return { sheets, length: this.#rowFields?.length ?? name, worksheets: editor.seed }[name];
  }

  #textOf(name: Field): string {
    const text = this.page.parameters[name] ?? '';
    return text === '' ? String(fields[name].usual) : text;
  }

  /** Makes the inputs that the address orders, or says why not. */
  #make(core: Core): string | undefined {
    const { words, elementWords, parameters, game } = this.page;
    const valueOf = (name: Field): number => Number(this.#textOf(name));
    for (const name of fieldNames) {
      const [value, { least, most }] = [valueOf(name), fields[name]];
      if (!Number.isInteger(value) || value < least || value > most)
        return words.worksheets.between(this.#labelOf(name), least, most);
    }
    const property = rowProperties.find((known) => known === (parameters.property ?? 'any'));
    if (!property)
      return describeProblem(
        unknownOption('property', parameters.property, rowProperties),
        elementWords.input,
      );

    const [sheets, length, seed] = [valueOf('sheets'), valueOf('length'), valueOf('worksheets')];
    const request = { sheets, length, seed, property };
    if (JSON.stringify(request) === JSON.stringify(this.#made?.request)) return undefined;
    try {
      const found = inputsFor(core, game.worksheet, request);
      // Where a teacher cannot ask for longer rows, sheets repeat rather than run out.
      if (found.length < sheets && this.#rowFields) return words.worksheets.tooFew(found.length);
      const inputs = Array.from({ length: sheets }, (_, at) => found[at % found.length] as Input);
      this.#made = { game: game.id, request, inputs, different: found.length };
      return undefined;
    } catch (error) {
      return describeProblem(problemOf(error), elementWords.input);
    }
  }

  #papers(): unknown {
    const core = this.#core;
    if (!this.#made || !core) return nothing;
    const { inputs, request } = this.#made;
    return this.#kind === 'key'
      ? key(inputs, request.seed, core, this.page)
      : inputs.map((input, index) => sheet(input, index + 1, core, this.page));
  }

  #field(name: Field): TemplateResult {
    const change = ({ target }: Event): void => {
      this.page.go({ [name]: (target as HTMLInputElement).value });
    };
    const { least, most } = fields[name];
    return html`<label>
      ${this.#labelOf(name)}
      <input
        type="number"
        min=${least}
        max=${most}
        .value=${this.#textOf(name)}
        @change=${change}
      />
    </label>`;
  }

  #property(editor: RowFields): TemplateResult {
    const chosen = this.page.parameters.property ?? 'any';
    const names = rowProperties.filter(
      (name) => name === chosen || offeredProperties.includes(name),
    );
    const change = ({ target }: Event): void => {
      this.page.go({ property: (target as HTMLSelectElement).value });
    };
    return html`<label class="property">
      ${editor.property}
      <select @change=${change}>
        ${names.map((name) => html`<option value=${name} .selected=${live(name === chosen)}>${editor.properties[name]}</option>`)}
      </select>
    </label>`;
  }

  #kindButton(kind: 'sheets' | 'key'): TemplateResult {
    const choose = (): void => {
      this.#kind = kind;
      this.page.redraw();
    };
    return html`<button class="button" aria-pressed=${kind === this.#kind} @click=${choose}>
      ${this.page.words.worksheets.kinds[kind]}
    </button>`;
  }
}
