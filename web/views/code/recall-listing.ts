// Our program with its blanks to be filled, or with its lines to be suspected.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { classes } from '../../drawing/shapes.js';
import { blanks, textOfLine, type Blank, type RecipeLine } from '../../model/recipe.js';
import type { Recall } from '../../modes/code/recall.js';
import type { EditorContent } from '../../side-files/editor.js';
import type { Context } from '../context.js';
import { highlighted } from '../highlight.js';

export function recallListing(
  recall: Recall,
  lit: EditorContent['lit'],
  context: Context,
): TemplateResult {
  const { go, bugLine } = recall;
  const isOver = go.hasGivenUp || go.accused.includes(bugLine);
  const row = (line: RecipeLine, index: number): TemplateResult => {
    const kind = classes('numbered', lit?.line === index + 1 && lit.kind);
    const number = html`<span class="line-number">${index + 1}</span>`;
    const code = html`<code>${highlighted(textOfLine(line, go.picks))}</code>`;
    if (go.rung === 'blanks') {
      const { blank, indent } = line;
      const open = blank && html`<code>${indent}</code>${choice(blank, line, recall, context)}`;
      return html`<div class=${kind}>${number}${open ?? code}</div>`;
    }

    const isAccused = go.accused.includes(index);
    const mark = index === bugLine ? isOver && 'guilty' : isAccused && 'innocent';
    const accuse = (): void => {
      if (!isOver && !isAccused) recall.accuse(index);
    };
    return html`<button
      class=${classes(kind, mark)}
      aria-disabled=${isOver || isAccused}
      @click=${accuse}
    >
      ${number}${code}
    </button>`;
  };
  return html`<div class="recipe" role="group" tabindex="0" aria-label=${context.words.code.label}>
    ${recall.lines.map(row)}
  </div>`;
}

function choice(
  blank: Blank,
  { choices }: RecipeLine,
  recall: Recall,
  { words }: Context,
): TemplateResult {
  const said = words.program.recall;
  const { seed, picks } = recall.go;
  // Each blank takes its own digits of the seed, so the right choice may stand anywhere.
  const turn = Math.floor(seed / 12 ** blanks.indexOf(blank));
  const order = choices.map((_, place) => (place + turn) % choices.length);
  const label = said.choose(said.blanks[blank]);
  const pick = ({ target }: Event): void => {
    recall.pick(blank, order[(target as HTMLSelectElement).selectedIndex - 1] ?? 0);
  };
  const option = (index: number): TemplateResult =>
    html`<option .selected=${live(picks[blank] === index)}>${choices[index]}</option>`;
  return html`<select
    class=${picks[blank] === undefined ? 'blank open' : 'blank'}
    aria-label=${label}
    @change=${pick}
  >
    <option disabled .selected=${live(picks[blank] === undefined)}>${label}</option>
    ${order.map(option)}
  </select>`;
}
