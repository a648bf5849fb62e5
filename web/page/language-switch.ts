import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { invitations, tags } from 'ptw:languages';
import { icon } from '../views/icons.js';
import { matchLanguage } from '../words/match.js';
import type { Page } from './page.js';

/** A native list, unseen over its icon. Each language is named in its own words. */
export function languageSwitch(page: Page): TemplateResult {
  const label = page.words.language;
  const choose = ({ target }: Event): void => {
    page.go({ lang: (target as HTMLSelectElement).value });
  };
  const option = (tag: string): TemplateResult =>
    html`<option value=${tag} lang=${tag} .selected=${live(tag === page.tag)}>
      ${invitations[tag]?.name}
    </option>`;
  return html`<span class="language button quiet round">
    ${icon('language')}
    <select aria-label=${label} title=${label} @change=${choose}>
      ${tags.map(option)}
    </select>
  </span>`;
}

/** The first of the browser's languages that the page has, until the address names one. */
export function languageOffer(page: Page): TemplateResult | typeof nothing {
  const tag = navigator.languages.map((wanted) => matchLanguage(wanted, tags)).find(Boolean);
  if (!tag || tag === page.tag || page.parameters.lang) return nothing;
  const accept = (): void => {
    page.go({ lang: tag });
    page.focusMain();
  };
  return html`<button class="link offer" lang=${tag} @click=${accept}>
    ${invitations[tag]?.offer}
  </button>`;
}
