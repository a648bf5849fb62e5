// What is printed: the students' sheets, and the teacher's key.
import { html, nothing, type TemplateResult } from 'lit';
import type { Core, Input } from '../../../wasm/internal.js';
import { blank } from '../../views/paper.js';
import type { Page } from '../page.js';

export function sheet(
  input: Input,
  number: number,
  core: Core,
  { game, language }: Page,
): TemplateResult {
  const { worksheets: words } = language.pageWords;
  return html`<section class="paper handout">
    <div class="sheet-head">
      <h2>${game.title} · ${words.sheet(number)}</h2>
      ${blank(words.name)}
    </div>
    <p>${language.elementWords.start.rules}</p>
    ${game.worksheet.tasks(core, input, language)}
  </section>`;
}

export function key(
  inputs: readonly Input[],
  seed: number,
  core: Core,
  { game, language }: Page,
): TemplateResult {
  const { worksheets: words } = language.pageWords;
  const legend = game.worksheet.legend?.(language);
  const answer = (input: Input, index: number): TemplateResult => {
    const { result, wide, body } = game.worksheet.solution(core, input, language);
    return html`<div class=${wide ? 'solution wide' : 'solution'}>
      <h3>${words.sheet(index + 1)} · ${result}</h3>
      ${body}
    </div>`;
  };
  return html`<section class="paper key">
    <h2>${words.keyTitle(seed)}</h2>
    ${legend ? html`<p>${legend}</p>` : nothing}
    <div class="solutions">${inputs.map(answer)}</div>
  </section>`;
}
