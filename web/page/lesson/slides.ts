import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { titleOf } from '../../model/lesson-plan.js';
import { select } from '../../views/buttons.js';
import { isTaken, pressKey, stepKeys, type Direction } from '../../views/keys.js';
import { headerButton } from '../header-button.js';
import type { Page } from '../page.js';
import { sectionNamed } from './article.js';
import type { Lesson } from './lesson.js';

/** Walks a class through the lesson, one part at a time. */
export class Slides {
  #areNotesShown = false;

  constructor(
    private readonly page: Page,
    private readonly lesson: Lesson,
  ) {}

  /** Follows each drawing of the page. What had the focus may have gone with its slide. */
  drawn(): void {
    if (!this.page.presenting) return;
    document.documentElement.classList.toggle('notes-shown', this.#areNotesShown);
    const focused = document.activeElement;
    const lost = focused === document.body || focused?.getClientRects().length === 0;
    if (lost && document.hasFocus())
      sectionNamed(this.lesson.current)?.focus({ preventScroll: true });
  }

  controls(): unknown {
    const { words, elementWords } = this.page;
    const slides = this.lesson.stops;
    const at = slides.indexOf(this.lesson.current);
    const arrow = (direction: Direction): TemplateResult =>
      headerButton(
        elementWords.controls[direction],
        () => {
          this.#click(direction);
        },
        { symbol: direction },
      );
    const choose = ({ target }: Event): void => {
      this.page.go({ lesson: (target as HTMLSelectElement).value });
    };
    const toggleNotes = (): void => {
      this.#areNotesShown = !this.#areNotesShown;
      this.page.redraw();
    };
    const option = (stop: string, index: number): TemplateResult =>
      html`<option value=${stop} .selected=${live(index === at)}>
        ${index + 1}. ${titleOf(stop, words)}
      </option>`;
    return [
      arrow('previous'),
      arrow('next'),
      html`<select aria-label=${words.present.slide(at + 1, slides.length)} @change=${choose}>
        ${slides.map(option)}
      </select>`,
      this.#planChoice(),
      headerButton(words.present.notes, toggleNotes, { pressed: this.#areNotesShown }),
    ];
  }

  #planChoice(): unknown {
    const { game, words, parameters } = this.page;
    const { plan: label, whole, minutes } = words.present;
    if (!game.lesson.plans) return nothing;
    const plans = ['', ...Object.keys(game.lesson.plans)];
    const nameOf = (plan: string): string => (plan ? minutes(Number(plan)) : whole);
    return select(label, plans, parameters.plan ?? '', nameOf, (plan) => {
      this.page.go({ plan: plan || undefined });
    });
  }

  press(event: KeyboardEvent): void {
    const name = this.lesson.current;
    const direction = stepKeys[event.key];
    if (isTaken(event)) return;
    if (direction) {
      event.preventDefault();
      this.#click(direction);
    } else {
      pressKey(event, this.lesson.reading.illustrationOf(name));
    }
  }

  /** A clicker walks through a slide's illustration, then shows the answer, then turns the slide. */
  #click(direction: Direction): void {
    if (!this.#stepWithin(this.lesson.current, direction)) this.#turn(direction);
  }

  #stepWithin(name: string, direction: Direction): boolean {
    const answered = this.lesson.reading.answered.has(name);
    if (!answered && this.lesson.reading.walk(name, direction)) return true;
    if (answered === (direction === 'next')) return false;
    this.lesson.reading.showAnswer(name, !answered);
    return true;
  }

  #turn(direction: Direction): void {
    const slides = this.lesson.stops;
    const lesson = slides[slides.indexOf(this.lesson.current) + (direction === 'next' ? 1 : -1)];
    if (lesson) this.page.go({ lesson });
  }
}
