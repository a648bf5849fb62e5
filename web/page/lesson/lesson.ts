import type { TemplateResult } from 'lit';
import { lastRequired, stopsOf } from '../../model/lesson-plan.js';
import { defined, fragmentOf, namingGame } from '../address.js';
import type { Page } from '../page.js';
import { partOfPath } from '../path/cards.js';
import { stepOffer } from '../path/offers.js';
import { article, sectionNamed } from './article.js';
import { OwnRow } from './own-row.js';
import { Reading } from './reading.js';

/** Where the reader is in the lesson of the page's game. */
export class Lesson {
  readonly #readings = new Map<string, Reading>();
  readonly #ownRow: OwnRow;
  /** The part that the article is scrolled to, as the address names it, and its game. */
  #inView: string | undefined;
  #gameInView: string | undefined;
  /** The page is on its way to that part, so a scroll is not the reader's. */
  #arriving: Promise<unknown> | undefined;

  constructor(private readonly page: Page) {
    this.#ownRow = new OwnRow(page);
    addEventListener('scroll', this.#followScroll);
    addEventListener('beforeprint', () => {
      if (page.destination === 'lesson' && this.reading.illustrate(this.stops)) page.redraw();
    });
  }

  /** Those of the plan that is being presented, or else all. */
  get stops(): readonly string[] {
    const { game, parameters, presenting } = this.page;
    const plans = presenting ? Object.entries(game.lesson.plans ?? {}) : [];
    return plans.find(([minutes]) => minutes === parameters.plan)?.[1] ?? stopsOf(game.lesson);
  }

  get current(): string {
    return this.stops.find((stop) => stop === this.page.parameters.lesson) ?? 'play';
  }

  get reading(): Reading {
    const { game } = this.page;
    const reading = this.#readings.get(game.id) ?? new Reading(this.page, game);
    this.#readings.set(game.id, reading);
    return reading;
  }

  render(): TemplateResult {
    const { words, parameters, game, presenting, dark } = this.page;
    this.reading.illustrate(presenting ? [this.current] : this.#stopsUpTo(this.current));
    const { answered, given, hasPlayed, illustrations, showAnswer, answer } = this.reading;
    for (const illustration of illustrations.values()) illustration.theme = dark ? 'dark' : 'light';
    return article({
      plan: game.lesson,
      stops: this.stops,
      words,
      current: this.current,
      answered,
      given,
      answer,
      path: () => partOfPath(game, this.page),
      next: stepOffer(this.page, { after: game }),
      hasPlayed,
      ownRow: this.#ownRow.render(),
      illustrations,
      linkTo: (lesson) =>
        fragmentOf(defined({ lesson, ...namingGame(game.id), lang: parameters.lang })),
      goTo: (lesson) => {
        this.#inView = undefined;
        this.page.addressBar.visit({ lesson });
        sectionNamed(lesson)?.focus({ preventScroll: true });
      },
      showAnswer,
      openRecall: () => {
        this.page.open('recall');
      },
    });
  }

  /** Follows each drawing of the page: scrolls to the part that the address names. */
  drawn(): void {
    const { parameters, presenting, game } = this.page;
    const wanted = presenting ? undefined : parameters.lesson;
    if (wanted === this.#inView && game.id === this.#gameInView) return;
    // The address names the part. An offset would lead elsewhere, as long as illustrations are missing.
    history.scrollRestoration = wanted === undefined ? 'auto' : 'manual';
    const hadDrawn = this.#gameInView !== undefined;
    this.#inView = wanted;
    this.#gameInView = game.id;
    const section = wanted === 'play' ? null : sectionNamed(wanted);
    // Nothing is scrolled before the first drawing, and finding that out would take a layout.
    if (section || hadDrawn) scrollToTopOf(section);
    this.#arriving = undefined;
    if (!section) return;

    const arriving = (this.#arriving = this.reading.ready.then(() => {
      if (this.#arriving !== arriving) return;
      this.#arriving = undefined;
      scrollToTopOf(section);
      this.#illustrateAhead();
    }));
  }

  /** All that lies above the reader is drawn, or it would push the text away when it comes. */
  #stopsUpTo(stop: string | undefined): readonly string[] {
    return this.stops.slice(0, this.stops.indexOf(stop ?? '') + 1);
  }

  /** The last stop that starts above a line, which lies so many windows from the top. */
  #lastAbove(windows: number): string | undefined {
    const topOf = (stop: string): number =>
      sectionNamed(stop)?.getBoundingClientRect().top ?? Infinity;
    return this.stops.findLast((stop) => topOf(stop) < innerHeight * windows);
  }

  #illustrateAhead(): void {
    if (this.reading.illustrate(this.#stopsUpTo(this.#lastAbove(2)))) this.page.redraw();
  }

  readonly #followScroll = (): void => {
    if (this.#inView === undefined || this.#arriving) return;
    const lesson = scrollY > 0 ? (this.#lastAbove(1 / 3) ?? '') : '';
    this.#illustrateAhead();
    const { game, tracker } = this.page;
    if (this.#stopsUpTo(this.#lastAbove(1 / 2)).includes(lastRequired(game.lesson) ?? ''))
      tracker.noteOnce(this.reading, game.id, 'read');
    if (lesson === this.#inView) return;
    this.#inView = lesson;
    this.page.go({ lesson });
  };
}

/** In a frame, scrollIntoView would move the host too. */
function scrollToTopOf(section: Element | null): void {
  const padding = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  scrollTo(0, section ? scrollY + section.getBoundingClientRect().top - padding : 0);
}
