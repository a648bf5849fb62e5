// The lesson as it is read. As slides it is the same article, of which CSS shows one section.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { PageWords } from '../../words/words.js';
import { judges } from './judges.js';
import { isCore, stops, type PartName, type Stop } from './parts.js';
import { prose } from './prose.js';

export interface ArticleState {
  readonly words: PageWords['lesson'];
  readonly current: Stop;
  readonly answered: ReadonlySet<PartName>;
  readonly figureOf: (name: PartName) => HTMLElement;
  readonly linkTo: (stop: Stop) => string;
  readonly goTo: (stop: Stop) => void;
  readonly showAnswer: (name: PartName, shown: boolean) => void;
}

export function article(state: ArticleState): TemplateResult {
  const { words } = state;
  return html`<article class="lesson">
    <div class="opening">
      <h2>${words.title}</h2>
      <p>${words.opening} ${words.coreMeans}</p>
    </div>
    <nav aria-label=${words.contents}>
      <ol>
        ${stops.map((stop) => html`<li aria-current=${stop === state.current ? 'true' : nothing}>${heading(stop, state)}</li>`)}
      </ol>
    </nav>
    ${stops.map((stop) => section(stop, state))}
  </article>`;
}

export function sectionNamed(name = ''): HTMLElement | null {
  return document.getElementById(`part-${name}`);
}

export function titleOf(stop: Stop, words: ArticleState['words']): string {
  return (stop === 'judges' ? words.judges : words.parts[stop]).title;
}

function heading(stop: Stop, { words, linkTo, goTo }: ArticleState): TemplateResult {
  const title = titleOf(stop, words);
  // Followed as a link, it would also put the row back to its default.
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(stop);
  };
  return html`<a href=${linkTo(stop)} title=${words.link(title)} @click=${follow}>${title}</a>
    ${isCore(stop) ? html`<small>${words.core}</small>` : nothing}`;
}

function section(stop: Stop, state: ArticleState): TemplateResult {
  return html`<section
    id="part-${stop}"
    class=${stop === state.current ? 'current' : ''}
    tabindex="-1"
  >
    <h2>${heading(stop, state)}</h2>
    ${stop === 'judges' ? judges(state.words.judges) : part(stop, state)}
  </section>`;
}

function part(
  name: PartName,
  { words, answered, figureOf, showAnswer }: ArticleState,
): TemplateResult {
  const { text, question, answer, why } = words.parts[name];
  const toggle = (event: Event): void => {
    event.preventDefault();
    showAnswer(name, !answered.has(name));
  };
  return html`<p class="text">${prose(text)}</p>
    <p class="question">${prose(question)}</p>
    ${figureOf(name)}
    <details .open=${live(answered.has(name))}>
      <summary @click=${toggle}>${words.showAnswer}</summary>
      <p class="answer">${prose(answer)}</p>
      <p class="why">${prose(why)}</p>
    </details>`;
}
