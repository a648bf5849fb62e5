// The lesson as it is read. As slides it is the same article, of which CSS shows one section.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../../views/icons.js';
import { closeMenu } from '../../views/menu.js';
import type { PageWords } from '../../words/words.js';
import { judges } from '../../games/coins/lesson/judges.js';
import { isCore, isPart, stops, type PartName, type Stop } from '../../games/coins/lesson/parts.js';
import { prose } from '../../views/prose.js';
import { summary } from '../../games/coins/lesson/summary.js';

export interface ArticleState {
  readonly words: PageWords['lesson'];
  readonly current: Stop;
  readonly answered: ReadonlySet<PartName>;
  /** Whether the reader has finished the first game. */
  readonly hasPlayed: boolean;
  readonly ownRow: unknown;
  readonly figureOf: (name: PartName) => HTMLElement;
  readonly linkTo: (stop: Stop) => string;
  readonly goTo: (stop: Stop) => void;
  readonly showAnswer: (name: PartName, shown: boolean) => void;
}

export function article(state: ArticleState): TemplateResult {
  const [first, ...others] = stops.map((stop) => section(stop, state));
  return html`<article class="lesson">${first} ${contents(state)} ${others}</article>`;
}

export function sectionNamed(name = ''): HTMLElement | null {
  return document.getElementById(`part-${name}`);
}

export function titleOf(stop: Stop, words: ArticleState['words']): string {
  return (isPart(stop) ? words.parts[stop] : words[stop]).title;
}

function linkToStop(stop: Stop, content: unknown, { linkTo, goTo }: ArticleState): TemplateResult {
  // Followed as a link, it would also put the row back to its default.
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    closeMenu(event);
    goTo(stop);
  };
  return html`<a href=${linkTo(stop)} @click=${follow}>${content}</a>`;
}

function contents(state: ArticleState): TemplateResult {
  const { words, current } = state;
  const entry = (stop: Stop): TemplateResult =>
    html`<li aria-current=${stop === current ? 'true' : nothing}>
      ${linkToStop(stop, titleOf(stop, words), state)}
      ${isCore(stop) ? html`<small>${words.core}</small>` : nothing}
    </li>`;
  return html`<details class="contents">
    <summary class="button small">${icon('list')}${words.contents}</summary>
    <nav aria-label=${words.contents}>
      <ol>
        ${stops.map(entry)}
      </ol>
      <p>${words.coreMeans}</p>
    </nav>
  </details>`;
}

function section(stop: Stop, state: ArticleState): TemplateResult {
  const { words } = state;
  const page = (): TemplateResult =>
    stop === 'judges' ? judges(words.judges) : summary(words.summary);
  const onward = (): TemplateResult =>
    html`${state.ownRow}
      <p class="onward">${linkToStop('two', [words.onward, icon('down')], state)}</p>`;
  return html`<section
    id="part-${stop}"
    class=${stop === state.current ? 'current' : ''}
    tabindex="-1"
  >
    <h2>${linkToStop(stop, titleOf(stop, words), state)}</h2>
    ${isPart(stop) ? part(stop, state) : page()} ${stop === 'play' ? onward() : nothing}
  </section>`;
}

function part(name: PartName, state: ArticleState): TemplateResult {
  const { words, answered, hasPlayed, figureOf, showAnswer } = state;
  const { text, question, answer, why } = words.parts[name];
  const whoseGame = name === 'game' ? words.traced[hasPlayed ? 'own' : 'sample'] : '';
  const toggle = (event: Event): void => {
    event.preventDefault();
    showAnswer(name, !answered.has(name));
  };
  return html`<p class="text">${prose(text)} ${whoseGame}</p>
    <p class="question">${prose(question)}</p>
    ${figureOf(name)}
    <details .open=${live(answered.has(name))}>
      <summary @click=${toggle}>${words.showAnswer}</summary>
      <p class="answer">${prose(answer)}</p>
      <p class="why">${prose(why)}</p>
    </details>`;
}
