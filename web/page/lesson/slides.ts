import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isTaken, pressKey, stepKeys, type Way } from '../../views/keys.js';
import { headerButton } from '../header-button.js';
import type { Page } from '../page.js';
import { sectionNamed, titleOf } from './article.js';
import type { Lesson } from './lesson.js';
import { isCore, isPart, stops, type PartName, type Stop } from '../../games/coins/lesson/parts.js';

/** Walks a class through the lesson, one part at a time. */
export class Slides {
  #onlyCore = false;

  constructor(
    private readonly page: Page,
    private readonly lesson: Lesson,
  ) {}

  get #slides(): readonly Stop[] {
    return stops.filter((stop) => !this.#onlyCore || isCore(stop) || stop === this.lesson.current);
  }

  /** Follows each drawing of the page. What had the focus may have gone with its slide. */
  drawn(): void {
    if (!this.page.presenting) return;
    const focused = document.activeElement;
    const lost = focused === document.body || focused?.getClientRects().length === 0;
    if (lost && document.hasFocus())
      sectionNamed(this.lesson.current)?.focus({ preventScroll: true });
  }

  controls(): unknown {
    const { words, elementWords } = this.page;
    const slides = this.#slides;
    const at = slides.indexOf(this.lesson.current);
    const arrow = (way: Way): TemplateResult =>
      headerButton(
        elementWords.controls[way],
        () => {
          this.#click(way);
        },
        { symbol: way },
      );
    const choose = ({ target }: Event): void => {
      this.page.go({ lesson: (target as HTMLSelectElement).value });
    };
    const option = (stop: Stop, index: number): TemplateResult =>
      html`<option value=${stop} .selected=${live(index === at)}>
        ${index + 1}. ${titleOf(stop, words.lesson)}
      </option>`;
    const toggleCore = (): void => {
      this.#onlyCore = !this.#onlyCore;
      this.page.redraw();
    };
    return [
      arrow('previous'),
      arrow('next'),
      html`<select aria-label=${words.present.slide(at + 1, slides.length)} @change=${choose}>
        ${slides.map(option)}
      </select>`,
      headerButton(words.present.onlyCore, toggleCore, { pressed: this.#onlyCore }),
    ];
  }

  press(event: KeyboardEvent): void {
    const name = this.lesson.current;
    const way = stepKeys[event.key];
    if (isTaken(event)) return;
    if (way) {
      event.preventDefault();
      this.#click(way);
    } else if (isPart(name)) {
      pressKey(event, this.lesson.figureOf(name));
    }
  }

  /** A clicker walks through a slide's figure, then shows the answer, then turns the slide. */
  #click(way: Way): void {
    const name = this.lesson.current;
    if (!isPart(name) || !this.#stepWithin(name, way)) this.#turn(way);
  }

  #stepWithin(name: PartName, way: Way): boolean {
    const answered = this.lesson.answered.has(name);
    if (!answered && this.lesson.walk(name, way)) return true;
    if (answered === (way === 'next')) return false;
    this.lesson.showAnswer(name, !answered);
    return true;
  }

  #turn(way: Way): void {
    const slides = this.#slides;
    const lesson = slides[slides.indexOf(this.lesson.current) + (way === 'next' ? 1 : -1)];
    if (lesson) this.page.go({ lesson });
  }
}
