import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { describeProblem, loadCore, problemOf, rowProperties } from '../../../wasm/internal.js';
import { offeredProperties, type Core } from '../../../wasm/internal.js';
import { unknownOption } from '../../settings/settings.js';
import type { Page } from '../page.js';
import { key, sheet } from './paper.js';
import { rowsFor, type SheetRequest } from '../../games/coins/worksheet-rows.js';

/** The form's numbers, by their names in the address. Twelve numbers fill a sheet. */
const fields = {
  sheets: { usual: 30, least: 1, most: 500 },
  length: { usual: 5, least: 2, most: 12 },
  worksheets: { usual: 0, least: 0, most: 999_999_999 },
};
type Field = keyof typeof fields;
const fieldNames = Object.keys(fields) as Field[];

/** The form that orders worksheets, over the paper as it will be printed. */
export class Worksheets {
  #core: Core | undefined;
  #kind: 'sheets' | 'key' = 'sheets';
  /** The last request that could be met. It stays on the paper while the form is wrong. */
  #made: { request: SheetRequest; rows: number[][] } | undefined;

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
    const refusal = this.#core ? this.#make(this.#core) : elementWords.noEngine;
    const print = (): void => {
      if (!refusal) window.print();
    };
    return html`<div class="worksheets">
      <div class="order">
        ${this.#field('sheets')} ${this.#field('length')} ${this.#property()}
        ${this.#field('worksheets')}
        <div class="kinds" role="group" aria-label=${words.worksheets.show}>
          ${this.#kindButton('sheets')} ${this.#kindButton('key')}
        </div>
        <button class="button primary" aria-disabled=${Boolean(refusal)} @click=${print}>
          ${words.worksheets.print}
        </button>
        <p role="status" class=${refusal ? 'refusal' : ''}>
          ${refusal ?? [words.worksheets.ready(this.#made?.rows.length ?? 0), ' ', words.worksheets.keepSeed]}
        </p>
      </div>
      <div class="papers" data-theme="light">
        ${guard([this.#made, this.#kind, tag], () => this.#papers())}
      </div>
    </div>`;
  }

  #labelOf(name: Field): string {
    const { editor } = this.page.elementWords;
    const { sheets } = this.page.words.worksheets;
    return { sheets, length: editor.length, worksheets: editor.seed }[name];
  }

  #textOf(name: Field): string {
    const text = this.page.parameters[name] ?? '';
    return text === '' ? String(fields[name].usual) : text;
  }

  /** Makes the rows that the address orders, or says why not. */
  #make({ solver }: Core): string | undefined {
    const { words, elementWords, parameters } = this.page;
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
      const rows = rowsFor(solver, request);
      if (rows.length < sheets) return words.worksheets.tooFew(rows.length);
      this.#made = { request, rows };
      return undefined;
    } catch (error) {
      return describeProblem(problemOf(error), elementWords.input);
    }
  }

  #papers(): unknown {
    const core = this.#core;
    if (!this.#made || !core) return nothing;
    const { rows, request } = this.#made;
    return this.#kind === 'key'
      ? key(rows, request.seed, core, this.page)
      : rows.map((nums, index) => sheet(nums, index + 1, core, this.page));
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

  #property(): TemplateResult {
    const { editor } = this.page.elementWords;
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
