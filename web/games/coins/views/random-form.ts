import { html, nothing, type TemplateResult } from 'lit';
import {
  offeredProperties,
  type RowProperty,
  type RowRequest,
} from '../../../../wasm/coins/index.js';
import { describeRefusal, refusalOf } from '../../../../wasm/internal.js';
import { button } from '../../../views/buttons.js';
import { closeMenu } from '../../../views/menu.js';
import { coinsOf, type Context } from '../context.js';

/** Puts a new row in place, or says why there is none. Without a seed it is another each time. */
function useRandomRow(request: RowRequest, { store, edit }: Context): void {
  const { seed = Math.floor(Math.random() * 2 ** 32) } = request;
  try {
    edit({ nums: coinsOf(store.core).makeRow({ ...request, seed }) });
  } catch (error) {
    store.notices.report(refusalOf(error));
  }
}

/** Not a form element, whose submit event never fires in a sandboxed frame. */
export function randomForm(context: Context): TemplateResult {
  const { editor: words } = context.words;
  // The open menu may cover the message, which a screen reader has been told already.
  const { refusal, inputRefusal } = context.store.notices;
  const message =
    refusal && refusal !== inputRefusal && describeRefusal(refusal, context.words.input);
  const make = (event: Event): void => {
    const form = (event.target as Element).closest('.random');
    const inputs = [...(form?.querySelectorAll('input') ?? [])];
    if (!inputs.every((input) => input.reportValidity())) return;
    const [length = 0, min, max, seed] = inputs.map(({ value }) =>
      value ? Number(value) : undefined,
    );
    const property = form?.querySelector('select')?.value as RowProperty;
    useRandomRow({ length, min, max, property, seed }, context);
    if (!context.store.notices.refusal) closeMenu(event);
  };
  const makeOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    make(event);
  };
  const field = (label: string, value?: number): TemplateResult =>
    html`<label>
      ${label}
      <input
        type="number"
        ?required=${value !== undefined}
        value=${value ?? nothing}
        placeholder=${value ?? words.anySeed}
        @keydown=${makeOnEnter}
      />
    </label>`;

  return html`<div class="random">
    ${field(words.length, 6)} ${field(words.min, 1)} ${field(words.max, 20)}
    <label class="kind">
      ${words.property}
      <select class="button">
        ${offeredProperties.map((name) => html`<option value=${name}>${words.properties[name]}</option>`)}
      </select>
    </label>
    ${field(words.seed)} ${button(words.newRow, make, { kind: 'button primary' })}
    ${message ? html`<p class="slip" aria-hidden="true">${message}</p>` : nothing}
  </div>`;
}
