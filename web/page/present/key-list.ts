import { html, type TemplateResult } from 'lit';
import type { Page } from '../page.js';

export function keyList(page: Page): TemplateResult {
  const { spaceBar, does, shortcut } = page.words.keys;
  const toggle = ({ target }: Event): void => {
    page.go({ shortcuts: (target as HTMLInputElement).checked ? undefined : 'off' });
  };
  const lines: [string[], string][] = [
    [['PageDown', '→'], does.next],
    [['PageUp', '←'], does.previous],
    [[spaceBar], does.play],
    [['Home', 'End'], does.ends],
    [['Esc'], does.leave],
    [['?'], does.list],
  ];
  return html`<dl>
      ${lines.map(
        ([keys, meaning]) =>
          html`<dt>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dt>
            <dd>${meaning}</dd>`,
      )}
    </dl>
    <label class="shortcut"
      ><input type="checkbox" .checked=${page.hasShortcuts} @change=${toggle} /> ${shortcut}</label
    >`;
}
