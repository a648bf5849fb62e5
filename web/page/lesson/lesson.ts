import type { TemplateResult } from 'lit';
import type { PredictTheWinner } from '../../element/index.js';
import { takeStep, type Way } from '../../views/keys.js';
import { defined, fragmentOf } from '../address.js';
import { embed, setAttributes } from '../embed.js';
import type { Page } from '../page.js';
import { article, sectionNamed } from './article.js';
import { OwnRow } from './own-row.js';
import { parts, sampleGame, stops, type PartName, type Stop } from '../../games/coins/lesson/parts.js';

/** Where the reader is in the lesson, its figures, and which answers are open. */
export class Lesson {
  readonly #figures = new Map<PartName, PredictTheWinner>();
  readonly answered = new Set<PartName>();
  readonly #ownRow: OwnRow;
  /** The reader's first game, once it is over. */
  #played: string | undefined;
  /** The part that the article is scrolled to, as the address names it. */
  #inView: string | undefined;

  constructor(private readonly page: Page) {
    this.#ownRow = new OwnRow(page);
    addEventListener('scroll', this.#followScroll);
  }

  get current(): Stop {
    return stops.find((stop) => stop === this.page.parameters.lesson) ?? 'play';
  }

  render(): TemplateResult {
    const { words, parameters } = this.page;
    return article({
      words: words.lesson,
      current: this.current,
      answered: this.answered,
      hasPlayed: this.#played !== undefined,
      ownRow: this.#ownRow.render(),
      figureOf: this.figureOf,
      linkTo: (lesson) => fragmentOf(defined({ lesson, lang: parameters.lang })),
      goTo: (lesson) => {
        this.#inView = undefined;
        this.page.addressBar.visit({ lesson });
        sectionNamed(lesson)?.focus({ preventScroll: true });
      },
      showAnswer: this.showAnswer,
    });
  }

  /** Follows each drawing of the page: scrolls to the part that the address names. */
  drawn(): void {
    const { parameters, presenting } = this.page;
    const wanted = presenting ? undefined : parameters.lesson;
    if (wanted === this.#inView) return;
    this.#inView = wanted;
    const section = wanted === 'play' ? null : sectionNamed(wanted);
    // In a frame, scrollIntoView would move the host too.
    const padding = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
    scrollTo(0, section ? scrollY + section.getBoundingClientRect().top - padding : 0);
  }

  /** Steps a part's figure, and says whether it had anywhere to go. */
  walk(name: PartName, way: Way): boolean {
    return !parts[name].answered && takeStep(this.figureOf(name), way);
  }

  readonly figureOf = (name: PartName): PredictTheWinner => {
    const figure = this.#figures.get(name) ?? this.#makeFigure(name);
    figure.theme = this.page.dark ? 'dark' : 'light';
    return figure;
  };

  #makeFigure(name: PartName): PredictTheWinner {
    const figure = embed({ ...parts[name].figure, bare: '' });
    this.#figures.set(name, figure);
    if (name === 'play') figure.addController({ hostUpdated: this.#carryGameOn });
    return figure;
  }

  /** The game that is traced on the table is the last one that the reader has finished. */
  readonly #carryGameOn = (): void => {
    const played = this.figureOf('play').finishedGame ?? this.#played;
    if (played === this.#played) return;
    this.#played = played;
    this.figureOf('game').moves = played ?? sampleGame;
    this.page.redraw();
  };

  readonly showAnswer = (name: PartName, shown: boolean): void => {
    const { figure, answered } = parts[name];
    // The step is set again too, since another method starts from the beginning.
    if (answered) setAttributes(this.figureOf(name), shown ? { ...figure, ...answered } : figure);
    this.answered[shown ? 'add' : 'delete'](name);
    this.page.redraw();
    sectionNamed(name)?.querySelector('details')?.scrollIntoView({ block: 'nearest' });
  };

  readonly #followScroll = (): void => {
    if (this.#inView === undefined) return;
    const begun = (stop: Stop): boolean =>
      (sectionNamed(stop)?.getBoundingClientRect().top ?? Infinity) < innerHeight / 3;
    const lesson = scrollY > 0 ? (stops.findLast(begun) ?? '') : '';
    if (lesson === this.#inView) return;
    this.#inView = lesson;
    this.page.go({ lesson });
  };
}
