import { html, type TemplateResult } from 'lit';
import type { Practice } from '../../modes/practice/practice.js';
import type { Words } from '../../words/words.js';
import { button } from '../buttons.js';

export function valueField(practice: Practice, name: string, words: Words): TemplateResult {
  const inputOf = ({ target }: Event): HTMLInputElement | null | undefined =>
    (target as Element).closest('.typed')?.querySelector('input');
  const submit = (event: Event): void => {
    const input = inputOf(event);
    input?.select();
    practice.do({ type: input?.value ?? '' });
  };
  // A phone's number pad has no minus.
  const negate = (event: Event): void => {
    const input = inputOf(event);
    if (!input) return;
    const isSelected = input.selectionStart !== input.selectionEnd;
    input.value = /^[-−]/.test(input.value)
      ? input.value.slice(1)
      : `−${input.value.replace('+', '')}`;
    input.focus({ preventScroll: true });
    // The digits of an answer that has been given are still to be typed over.
    if (isSelected)
      input.setSelectionRange(Number(input.value.startsWith('−')), input.value.length);
  };
  return html`<div class="typed">
    <label for="value" class="formula">${name} =</label>
    ${button('±', negate, { label: words.practice.minus })}
    <input
      id="value"
      inputmode="numeric"
      enterkeyhint="done"
      autocomplete="off"
      @keydown=${(event: KeyboardEvent) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        submit(event);
      }}
    />
    ${button(words.practice.check, submit, { kind: 'button primary' })}
  </div>`;
}
