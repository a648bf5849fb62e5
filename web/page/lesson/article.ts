// The lesson as it is read. As slides it is the same article, of which CSS shows one section.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { lastRequired, titleOf, type LessonPlan, type Part } from '../../model/lesson-plan.js';
import { button } from '../../views/buttons.js';
import type { Suggestion } from '../../views/context.js';
import { icon } from '../../views/icons.js';
import { closeMenu } from '../../views/menu.js';
import { prose } from '../../views/prose.js';
import type { PageWords, PartWords } from '../../words/words.js';
import { question } from './question.js';

export interface ArticleState {
  readonly plan: LessonPlan;
  readonly stops: readonly string[];
  readonly words: PageWords;
  readonly current: string;
  readonly answered: ReadonlySet<string>;
  readonly given: Readonly<Record<string, number>>;
  /** Whether the reader has finished the first game. */
  readonly hasPlayed: boolean;
  readonly ownRow: unknown;
  /** Those that the reader has come near. */
  readonly illustrations: ReadonlyMap<string, HTMLElement>;
  readonly linkTo: (stop: string) => string;
  readonly goTo: (stop: string) => void;
  readonly showAnswer: (name: string, shown: boolean) => void;
  readonly answer: (name: string, given: number | string) => void;
  /** The game's part of the path. */
  readonly path: () => unknown;
  readonly next: Suggestion | undefined;
  readonly openRecall: () => void;
}

export function article(state: ArticleState): TemplateResult {
  const { plan, stops, words } = state;
  const [first, ...others] = stops.map((stop) => [
    stop === plan.optional?.[0] ? html`<p class="optional">${words.lesson.optional}</p>` : nothing,
    section(stop, state),
    stop === lastRequired(plan) ? ending(state) : nothing,
  ]);
  return html`<article class="lesson">${first} ${contents(state)} ${others}</article>`;
}

function ending({ words, next, openRecall }: ArticleState): TemplateResult {
  const { text, recall } = words.lesson.ending;
  return html`<div class="ending">
    <p>${text}</p>
    ${next && button([next.label, icon('onward')], next.action, { kind: 'button primary' })}
    ${button(recall, openRecall)}
  </div>`;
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
      ${linkToStop(stop, titleOf(stop, state.words), state)}
      ${plan.core?.includes(stop) ? html`<small>${words.core}</small>` : nothing}
      ${plan.optional?.includes(stop) ? html`<small>${words.extra}</small>` : nothing}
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
    <h2>${linkToStop(stop, titleOf(stop, words), state)}</h2>
    ${stop === plan.path ? state.path() : recap(plan.parts[stop], words)}
    ${told && part(stop, told, state)} ${stop === first ? onward() : nothing}
  </section>`;
}

function recap(part: Part | undefined, words: PageWords): unknown {
  const points = part?.recap?.(words).map(
    ({ name, text }) =>
      html`<dt>${name}</dt>
        <dd>${prose(text)}</dd>`,
  );
  return points && html`<dl class="recap">${points}</dl>`;
}

function part(name: string, told: PartWords, state: ArticleState): TemplateResult {
  const { text, answer, why } = told;
  const { plan, words, answered, hasPlayed, illustrations, showAnswer } = state;
  const whoseGame = name === plan.traced?.part ? plan.traced.textOf(words, hasPlayed) : '';
  const toggle = (event: Event): void => {
    event.preventDefault();
    showAnswer(name, !answered.has(name));
  };
  const asked = question(
    {
      told,
      reply: plan.parts[name]?.reply,
      given: state.given[name],
      answer: state.answer.bind(undefined, name),
    },
    words,
  );
  return html`<p class="text">${prose(text)} ${whoseGame}</p>
    ${asked} ${illustrations.get(name) ?? html`<div class="room"></div>`}
    <details .open=${live(answered.has(name))}>
      <summary @click=${toggle}>${words.lesson.showAnswer}</summary>
      <p class="answer">${prose(answer)}</p>
      <p class="why">${prose(why)}</p>
    </details>`;
}
