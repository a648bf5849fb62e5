// A dialog's text to be copied, such as a link.
import { html, type TemplateResult } from 'lit';
import { button } from '../views/buttons.js';
import { copyText } from '../views/copy.js';
import type { Page } from './page.js';

interface CopyField {
  readonly id: string;
  readonly text: string;
  readonly label: string;
  /** What stands over the text, if not its label. */
  readonly heading?: unknown;
  readonly say: (status: string) => void;
}

export function copyField(
  page: Page,
  { id, text, label, heading, say }: CopyField,
): TemplateResult {
  const { copy: name, copied } = page.elementWords.code;
  const copy = async (): Promise<void> => {
    document.querySelector<HTMLTextAreaElement>(`#${id}`)?.select();
    say((await copyText(text, undefined)) ? copied : page.words.share.copyByHand);
  };
  return html`<div class="line">
      <span>${heading ?? label}</span>
      ${button(name, () => void copy(), { kind: 'button small' })}
    </div>
    <textarea
      id=${id}
      aria-label=${label}
      readonly
      rows=${text.startsWith('<') ? 5 : 3}
      .value=${text}
    ></textarea>`;
}
