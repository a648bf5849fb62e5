// What stands under the editor: the variables, the groups of tests, and what was printed.
import { html, nothing, type TemplateResult } from 'lit';
import type { ProgramEvent } from '../../../wasm/internal.js';
import type { Report } from '../../judge/report.js';
import { plain } from '../../words/format.js';
import type { Words } from '../../words/words.js';

export function variables(event: ProgramEvent | undefined): TemplateResult {
  const one = ([name, value]: [string, number | boolean]): TemplateResult =>
    html`<span
      >${name} = <b>${typeof value === 'number' ? plain(value) : String(value)}</b></span
    > `;
  return html`<p class="variables">${Object.entries(event?.variables ?? {}).map(one)}</p>`;
}

export function groups(report: Report | undefined, { program }: Words): unknown {
  if (report?.kind !== 'judged') return nothing;
  const { label, names, status: said } = program.groups;
  return html`<ul class="groups" aria-label=${label}>
    ${report.judgement.groups.map(
      ({ name, status }) => html`<li class=${status}>${names[name]} <b>${said[status]}</b></li>`,
    )}
  </ul>`;
}

export function printed(report: Report | undefined, { program }: Words): unknown {
  const text = report && 'printed' in report ? report.printed.trimEnd() : '';
  if (!text) return nothing;
  return html`<figure class="output">
    <figcaption>${program.printed}</figcaption>
    <pre role="group" tabindex="0" aria-label=${program.printed}>${text}</pre>
  </figure>`;
}
