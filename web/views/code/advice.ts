// What a learner can do about a report. A hint comes before the fix.
import { html, nothing, type TemplateResult } from 'lit';
import type { Judgement } from '../../../wasm/internal.js';
import type { Judged, Tried } from '../../judge/report.js';
import type { Listings } from '../../model/listing.js';
import { blankAbout, recipeIn, textOfLine, type Blank } from '../../model/recipe.js';
import type { Tester } from '../../modes/code/tester.js';
import { link } from '../buttons.js';
import type { Context } from '../context.js';
import { percent } from '../place.js';
import { highlighted } from '../highlight.js';

export function hint(report: Judged | Tried, tester: Tester, context: Context): TemplateResult {
  const { store, words, open } = context;
  const { faults, slips, wrong, fix } = words.program;
  const { game } = report.problem;
  const fault = report.replay?.diagnosis.fault;
  const input = report.kind === 'judged' ? report.judgement.verdict.input : report.input;
  const text = fault ? (fault.slip ? slips[fault.slip] : faults[fault.kind].hint) : wrong.hint;
  const showFix = (): void => {
    tester.showFix();
  };
  const watch = (): void => {
    open({ mode: 'watch', method: '' }, { game, input });
  };
  const marked = fault ? [blankAbout[fault.kind]] : [];
  return html`<div class="hint">
    <p>${text}</p>
    ${tester.showsFix ? ourSolution(store.gameNamed(game).listings, marked, tester.program?.language, context) : nothing}
    <div class="links">
      ${tester.showsFix ? nothing : link(fix.show, showFix)} ${link(wrong.watch, watch)}
    </div>
  </div>`;
}

export function ourSolution(
  listings: Listings,
  marked: readonly Blank[],
  language: string | undefined,
  { words }: Context,
): TemplateResult {
  const { fix } = words.program;
  const lines = recipeIn(listings, language).map((line) => {
    const code = html`<code>${highlighted(textOfLine(line, {}))}</code>`;
    return line.blank && marked.includes(line.blank)
      ? html`<mark class="line running">${code}</mark>`
      : html`<div class="line">${code}</div>`;
  });
  return html`<p class="conclusion">${marked.length > 0 ? fix.marked : fix.ours}</p>
    <div class="listing" role="group" tabindex="0" aria-label=${words.code.label}>${lines}</div>`;
}

/** The bars share one scale, so that calls which double are seen to run away. */
export function growth({ growth = [] }: Judgement, { words }: Context): unknown {
  const said = words.program.exhausted.growth;
  const most = Math.max(...growth.flatMap(({ calls, states }) => [calls, states]));
  const amount = (value: number): TemplateResult =>
    html`<td>
      ${said.amount(value)}
      <svg aria-hidden="true"><rect width=${percent(value / most)} height="6" rx="3"></rect></svg>
    </td>`;
  // A program of loops makes one call, whatever its input.
  if (growth.every(({ calls }) => calls === growth[0]?.calls)) return nothing;
  return html`<table class="growth">
    <tr>
      ${[said.size, said.calls, said.states].map((name) => html`<th scope="col">${name}</th>`)}
    </tr>
    ${growth.map(
      ({ size, calls, states }) =>
        html`<tr>
          <th scope="row">${said.amount(size)}</th>
          ${amount(calls)}${amount(states)}
        </tr>`,
    )}
  </table>`;
}
