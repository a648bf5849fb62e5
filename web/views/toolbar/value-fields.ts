// A control for each value of an input that has numbers by name.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Input } from '../../../wasm/internal.js';
import type { Instance } from '../../model/instance.js';
import { button } from '../buttons.js';
import type { Context } from '../context.js';
import { InputField } from '../input-field.js';
import { styled } from '../place.js';

/** More would not fit a toolbar. */
const [mostValues, longestList] = [3, 100];

const isNumber = (value: unknown): boolean => typeof value === 'number';

export function hasValueFields(input: Input): boolean {
  const values = Object.values(input);
  const isPlain = (value: unknown): boolean =>
    isNumber(value) ||
    (Array.isArray(value) && value.length <= longestList && value.every(isNumber));
  return values.length <= mostValues && values.some(isNumber) && values.every(isPlain);
}

/** Whichever field it goes into, a text with names, with lines or with too many numbers is a whole input. */
function isWhole(text: string, isList: boolean): boolean {
  return (isList ? /[=:\n]/ : /[=:\n]|\d\s*[,;]?\s+\D*\d/).test(text.trim());
}

export class ValueFields {
  readonly #fields = new Map<string, InputField>();
  #shown: Instance | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

  render(context: Context): TemplateResult {
    const { instance } = context.store;
    if (instance !== this.#shown) this.#fields.clear();
    this.#shown = instance;
    return html`<div class="values" role="group" aria-label=${context.words.editor.label}>
      ${Object.entries(instance.input).map(([name, value]) => this.#control(name, value, context))}
    </div>`;
  }

  #fieldFor(name: string, text: string): InputField {
    const known = this.#fields.get(name);
    if (known) return known;
    const field = new InputField(() => {
      this.host.requestUpdate();
    });
    field.show(text);
    this.#fields.set(name, field);
    return field;
  }

  #control(name: string, value: Input[string], { store, words, edit }: Context): TemplateResult {
    const label = Object.hasOwn(words.editor.values, name)
      ? (words.editor.values[name] ?? '')
      : name;
    const field = this.#fieldFor(name, [value].flat().join(', '));
    const take = (text: string): void => {
      const whole = isWhole(text, !isNumber(value));
      const refusal = edit(whole ? text : { ...store.instance.input, [name]: text });
      // Someone who uses a control knows the value by its label, and needs no line and column.
      if (refusal && !whole)
        store.notices.refuseInput({
          ...refusal,
          field: label,
          location: undefined,
          index: undefined,
        });
      if (refusal) field.show(field.text, refusal);
      else this.#fields.clear();
      this.host.requestUpdate();
    };
    const commit = (): void => {
      if (field.isEdited) take(field.text);
    };
    const stepper = (change: number, sign: string, says: string): unknown => {
      const step = (): void => {
        take(String(Number(value) + change));
      };
      const options = { kind: 'button round quiet', label: `${label}: ${says}` };
      return isNumber(value) ? button(sign, step, options) : nothing;
    };
    return html`<div
      class="value-control"
      ${styled({ '--characters': Math.min(field.text.replaceAll(', ', ',').length, 24) })}
    >
      <span aria-hidden="true">${label}</span>${stepper(-1, '−', words.coins.lower)}
      ${field.render({ label, placeholder: '', describedBy: 'messages', replace: take, enter: commit, leave: commit, isWhole: (text) => isWhole(text, true) })}
      ${stepper(1, '+', words.coins.raise)}
    </div>`;
  }
}
