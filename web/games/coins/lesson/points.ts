import { html, type TemplateResult } from 'lit';
import type { Leaf } from '../../../model/lesson-plan.js';
import { prose } from '../../../views/prose.js';
import type { PageWords } from '../words/words.js';

interface Point {
  readonly name: string;
  readonly text: string;
}

/** A page of the lesson that is a list of named points. */
export function points(
  pick: (words: PageWords) => { title: string; points: Readonly<Record<string, Point>> },
): Leaf {
  const pointsIn = (words: PageWords): Point[] => Object.values(pick(words).points);
  const point = ({ name, text }: Point): TemplateResult =>
    html`<dt>${name}</dt>
      <dd>${prose(text)}</dd>`;
  return {
    titleOf: (words: PageWords) => pick(words).title,
    render: (words: PageWords) => html`<dl class="recap">${pointsIn(words).map(point)}</dl>`,
    linesOf: (words: PageWords) => pointsIn(words).map(({ name, text }) => `${name}: ${text}`),
  };
}
