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
