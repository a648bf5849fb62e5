// Where an author sets their own notation: under More in the element, and over the worksheets.
import { html, nothing, type TemplateResult } from 'lit';
import { offersOf, type Game } from '../model/game.js';
import { canShowTotals } from '../settings/notation.js';
import { defaults, type RawSettings, type Settings } from '../settings/settings.js';
import type { Words } from '../words/words.js';
import { button } from './buttons.js';

export interface NotationForm {
  readonly game: Game;
  readonly settings: Settings;
  readonly words: Words;
  readonly choose: (settings: RawSettings) => void;
}

export function notationForm({ game, settings, words, choose }: NotationForm): TemplateResult {
  const says = words.notationForm;

  const field = (name: 'players' | 'symbol'): TemplateResult => {
    const take = ({ target }: Event): void => {
      choose({ [name]: (target as HTMLInputElement).value.trim() || defaults[name] });
    };
    return html`<label class="option-row">
      <span>${says[name]}</span>
      <input
        placeholder=${name === 'players' ? 'Alice, Bob' : 'F'}
        autocapitalize="off"
        spellcheck="false"
        .value=${settings[name] === defaults[name] ? '' : settings[name]}
        @change=${take}
      />
    </label>`;
  };

  const choice = (name: 'base' | 'cells', names: Record<string, string>): TemplateResult => {
    const option = ([value, text]: [string, string]): TemplateResult => {
      const pick = (): void => {
        choose({ [name]: name === 'base' ? Number(value) : value });
      };
      return button(text, pick, {
        kind: 'button small',
        pressed: String(settings[name]) === value,
      });
    };
    return html`<div class="option-row">
      <span aria-hidden="true">${says[name]}</span>
      <div class="segments" role="group" aria-label=${says[name]}>
        ${Object.entries(names).map(option)}
      </div>
    </div>`;
  };

  return html`<div class="notation" role="group" aria-label=${says.title}>
    <b aria-hidden="true">${says.title}</b>
    ${canShowTotals(settings, offersOf(game)) ? choice('cells', says.cellNames) : nothing}
    ${game.places ? choice('base', { 0: '0', 1: '1' }) : nothing} ${field('players')}
    ${field('symbol')}
  </div>`;
}
