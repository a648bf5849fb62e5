import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon, type IconName } from './icons.js';

interface ButtonOptions {
  readonly kind?: string;
  /** It is only marked so: a disabled button would drop the focus. */
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** Where the content does not say what it does. */
  readonly label?: string;
}

export function button(
  content: unknown,
  action: (event: Event) => void,
  { kind = 'button', disabled, pressed, label }: ButtonOptions = {},
): TemplateResult {
  return html`<button
    class=${kind}
    aria-disabled=${disabled ?? nothing}
    aria-pressed=${pressed ?? nothing}
    aria-label=${label ?? nothing}
    title=${label ?? nothing}
    @click=${disabled ? nothing : action}
  >
    ${content}
  </button>`;
}

/** The way on that an explanation suggests. */
export function offer(text: string, action: () => void): TemplateResult {
  return button(text, action, { kind: 'button primary offer' });
}

export function link(text: string, action: () => void): TemplateResult {
  return button(text, action, { kind: 'link' });
}

/** A round button that shows only an icon. */
export function iconButton(
  name: IconName,
  label: string,
  action: (event: Event) => void,
  { kind = '', ...options }: ButtonOptions = {},
): TemplateResult {
  return button(icon(name), action, { ...options, kind: `button round ${kind}`, label });
}

/** The `rare` values come last, under a heading of their own. */
export function select<Value extends string | number>(
  label: string,
  values: readonly Value[],
  chosen: Value,
  nameOf: (value: Value) => string,
  pick: (value: Value) => void,
  rare?: { readonly heading: string; readonly values: readonly Value[] },
): TemplateResult {
  const change = ({ target }: Event): void => {
    const { value: picked } = target as HTMLSelectElement;
    pick(values.find((value) => String(value) === picked) ?? chosen);
  };
  const option = (value: Value): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${nameOf(value)}</option>`;
  return html`<select class="button" aria-label=${label} title=${label} @change=${change}>
    ${values.filter((value) => !rare?.values.includes(value)).map(option)}
    ${rare ? html`<optgroup label=${rare.heading}>${rare.values.map(option)}</optgroup>` : nothing}
  </select>`;
}
