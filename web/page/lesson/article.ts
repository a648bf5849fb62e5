// The lesson as it is read. As slides it is the same article, of which CSS shows one section.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { titleOf, type LessonPlan } from '../../model/lesson-plan.js';
import { button } from '../../views/buttons.js';
import { icon } from '../../views/icons.js';
import { closeMenu } from '../../views/menu.js';
import { prose } from '../../views/prose.js';
import type { PageWords, PartWords } from '../../words/words.js';

export interface ArticleState {
  readonly plan: LessonPlan;
  readonly stops: readonly string[];
  readonly words: PageWords;
  readonly current: string;
  readonly answered: ReadonlySet<string>;
  /** Whether the reader has finished the first game. */
  readonly hasPlayed: boolean;
  readonly ownRow: unknown;
  /** Those that the reader has come near. */
  readonly illustrations: ReadonlyMap<string, HTMLElement>;
  readonly linkTo: (stop: string) => string;
  readonly goTo: (stop: string) => void;
  readonly showAnswer: (name: string, shown: boolean) => void;
  readonly openRecall: () => void;
  readonly openFamily: () => void;
}

export function article(state: ArticleState): TemplateResult {
  const [first, ...others] = state.stops.map((stop) => section(stop, state));
  const { family } = state.words.games;
  const { ending } = state.words.lesson;
  return html`<article class="lesson">
    ${first} ${contents(state)} ${others}
    <div class="ending">
      <p>${ending.text}</p>
      ${button([ending.recall, icon('onward')], state.openRecall, { kind: 'button primary' })}
      ${button(family.title, state.openFamily)}
    </div>
  </article>`;
}

export function sectionNamed(name = ''): HTMLElement | null {
  return document.getElementById(`part-${name}`);
}

function linkToStop(
  stop: string,
  content: unknown,
  { linkTo, goTo }: ArticleState,
): TemplateResult {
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
  const { plan, current } = state;
  const { lesson: words } = state.words;
  const entry = (stop: string): TemplateResult =>
    html`<li aria-current=${stop === current ? 'true' : nothing}>
      ${linkToStop(stop, titleOf(plan, stop, state.words), state)}
      ${plan.core?.includes(stop) ? html`<small>${words.core}</small>` : nothing}
    </li>`;
  return html`<details class="contents">
    <summary class="button small">${icon('list')}${words.contents}</summary>
    <nav aria-label=${words.contents}>
      <ol>
        ${state.stops.map(entry)}
      </ol>
      ${plan.core ? html`<p>${words.coreMeans}</p>` : nothing}
    </nav>
  </details>`;
}

function section(stop: string, state: ArticleState): TemplateResult {
  const { plan, words } = state;
  const [first, second = ''] = state.stops;
  const told = words.lesson.parts[stop];
  const onward = (): TemplateResult =>
    html`${state.ownRow}
      <p class="onward">${linkToStop(second, [words.lesson.onward, icon('down')], state)}</p>`;
  return html`<section
    id="part-${stop}"
    class=${stop === state.current ? 'current' : ''}
    tabindex="-1"
  >
    <h2>${linkToStop(stop, titleOf(plan, stop, words), state)}</h2>
    ${told ? part(stop, told, state) : plan.leaves?.[stop]?.render(words)}
    ${stop === first ? onward() : nothing}
  </section>`;
}

function part(
  name: string,
  { text, question, answer, why }: PartWords,
  state: ArticleState,
): TemplateResult {
  const { plan, words, answered, hasPlayed, illustrations, showAnswer } = state;
  const whoseGame = name === plan.traced?.part ? plan.traced.textOf(words, hasPlayed) : '';
  const toggle = (event: Event): void => {
    event.preventDefault();
    showAnswer(name, !answered.has(name));
  };
  return html`<p class="text">${prose(text)} ${whoseGame}</p>
    <p class="question">${prose(question)}</p>
    ${illustrations.get(name) ?? html`<div class="room"></div>`}
    <details .open=${live(answered.has(name))}>
      <summary @click=${toggle}>${words.lesson.showAnswer}</summary>
      <p class="answer">${prose(answer)}</p>
      <p class="why">${prose(why)}</p>
    </details>`;
}
