import { html, type TemplateResult } from 'lit';
import type { PageWords } from '../words/words.js';
import { prose } from '../../../views/prose.js';

/** The whole method on one page. */
export function summary({ points }: PageWords['lesson']['summary']): TemplateResult {
  const point = ({ name, text }: { name: string; text: string }): TemplateResult =>
    html`<dt>${name}</dt>
      <dd>${prose(text)}</dd>`;
  return html`<dl class="recap">${Object.values(points).map(point)}</dl>`;
}
