import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from '../views/icons.js';

interface HeaderButtonOptions {
  /** It stands for the text. */
  readonly symbol?: IconName;
  readonly pressed?: boolean;
  readonly current?: boolean;
  readonly opensDialog?: boolean;
}

export function headerButton(
  text: string,
  action: (event: Event) => void,
  { symbol, pressed, current, opensDialog }: HeaderButtonOptions = {},
): TemplateResult {
  return html`<button
    class=${symbol ? 'button quiet round' : 'button quiet'}
    title=${symbol ? text : nothing}
    aria-label=${symbol ? text : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-current=${current ? 'true' : nothing}
    aria-haspopup=${opensDialog ? 'dialog' : nothing}
    @click=${action}
  >
    ${symbol ? icon(symbol) : text}
  </button>`;
}
