import { html, type TemplateResult } from 'lit';
import { declared, type ChoiceName, type Settings } from '../settings/settings.js';
import { button } from './buttons.js';
import type { Context } from './context.js';

/** One button for each value of a setting that has a name in `names`. */
export function segments<Name extends ChoiceName>(
  setting: Name,
  label: string,
  names: Partial<Record<Settings[Name], string>>,
  { store, choose }: Context,
): TemplateResult {
  const values = declared[setting].values as readonly Settings[Name][];
  const segment = (value: Settings[Name]): TemplateResult => {
    const pick = (): void => {
      choose({ [setting]: value });
    };
    return button(names[value], pick, {
      kind: 'button small',
      pressed: store.settings[setting] === value,
    });
  };
  return html`<div class="segments" role="group" aria-label=${label}>
    ${values.filter((value) => value in names).map(segment)}
  </div>`;
}

/** The same with its label, as a line of a menu. */
export function settingRow<Name extends ChoiceName>(
  ...given: Parameters<typeof segments<Name>>
): TemplateResult {
  return html`<div class="option-row">
    <span aria-hidden="true">${given[1]}</span>${segments(...given)}
  </div>`;
}
