import { tags } from 'ptw:languages';
import type { PredictTheWinner } from '../element/index.js';
import { namingRules } from '../element/fragment.js';
import { gameNamed } from '../games/list.js';
import { isOn, isUnset } from '../settings/kinds.js';
import { defaults, type Settings } from '../settings/settings.js';
import type { GameWithViews } from '../views/context.js';
import { languageOf } from '../words/all.js';
import { matchLanguage } from '../words/match.js';
import type { Language, PageWords, Words } from '../words/words.js';
import { AddressBar } from './address-bar.js';
import {
  attributesOf,
  defined,
  isSection,
  namingGame,
  sectionOf,
  type Attributes,
  type PageParameters,
  type Section,
} from './address.js';
import { Tracker } from './path/tracker.js';
import { placeIn } from './places.js';

/** What a tab opens. */
export type Destination = Settings['mode'] | Section;

/** Another game may not have the same values of these. */
const aboutMethods = ['method', 'order', 'layout', 'labels', 'heat'] as const;

/** The state of the page. It all lies in the address; every part of the page reads it from here. */
export class Page {
  readonly addressBar: AddressBar;
  readonly tracker: Tracker;
  /** Whether the visitor has left what the page has opened on. */
  hasMoved = false;
  readonly #systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  readonly #isSmall = matchMedia('(width < 620px), (height < 480px)');
  readonly #sections: Record<Section, PageParameters> = {
    lesson: { lesson: '' },
    family: { family: '' },
    unseen: { unseen: '' },
    marking: { marking: '' },
    worksheets: { worksheets: String(Math.floor(Math.random() * 1e4)) },
  };
  /** Where the lesson of each game was left. */
  readonly #lessonParts = new Map<string, string | undefined>();

  constructor(
    readonly element: PredictTheWinner,
    readonly redraw: () => void,
  ) {
    this.addressBar = new AddressBar(element, redraw);
    this.tracker = new Tracker(() => !this.addressBar.embedded, redraw);
    this.tracker.follow(element);
    for (const query of [this.#systemIsDark, this.#isSmall])
      query.addEventListener('change', redraw);
  }

  get parameters(): PageParameters {
    return this.addressBar.parameters;
  }

  get destination(): Destination {
    return (
      sectionOf(this.parameters) ?? (isUnset(this.element.mode) ? defaults.mode : this.element.mode)
    );
  }

  get presenting(): boolean {
    return isOn(this.parameters.present) && this.isInGame && !this.isPaperwork;
  }

  /** Whether it is a teacher's own work, which is never presented. */
  get isPaperwork(): boolean {
    return ['worksheets', 'marking'].includes(this.destination);
  }

  /** Whether what is on screen is about the element's game. */
  get isInGame(): boolean {
    return !['family', 'unseen'].includes(this.destination);
  }

  /** Whether a key that types a character may be a shortcut. Speech input presses them by accident. */
  get hasShortcuts(): boolean {
    return this.parameters.shortcuts !== 'off';
  }

  get tag(): string {
    return matchLanguage(this.parameters.lang ?? '', tags) ?? 'en';
  }

  get game(): GameWithViews {
    return this.element.store?.game ?? gameNamed(this.element.game);
  }

  get title(): string {
    if (!this.isInGame)
      return this.destination === 'unseen' ? this.words.unseen.title : this.words.path.all;
    return this.game.title || this.elementWords.rules.title;
  }

  get language(): Language {
    return languageOf(this.tag, this.game);
  }

  get words(): PageWords {
    return this.language.pageWords;
  }

  get elementWords(): Words {
    return this.language.elementWords;
  }

  get dark(): boolean {
    const { theme } = this.element;
    return theme === 'dark' || (theme !== 'light' && this.#systemIsDark.matches);
  }

  /** Whether the window is that of a phone, upright or sideways. */
  get small(): boolean {
    return this.#isSmall.matches;
  }

  /** What someone else needs to see the same on their own screen. */
  get view(): Attributes {
    const { parameters, element } = this;
    const own = {
      ...parameters,
      embed: undefined,
      present: undefined,
      plan: undefined,
      shortcuts: undefined,
    };
    return defined({
      ...(sectionOf(parameters) ? own : { ...attributesOf(element), lang: parameters.lang }),
      ...this.gameAttributes,
    });
  }

  /** They name the game, and hold the rules of someone's own. */
  get gameAttributes(): Attributes {
    const { game, rules } = this.element.store ?? {};
    return {
      ...namingGame(this.element.game),
      ...(game?.withRules && rules && namingRules(rules.text.file)),
    };
  }

  go(changes: PageParameters): void {
    this.addressBar.go(changes);
  }

  /** The input stays, and a section or a mode opens as it was left, but for these properties of the element. */
  open(destination: Destination, properties: object = {}): void {
    if (destination === this.destination) return;
    this.addressBar.flush();
    this.#goTo(destination, {}, properties);
  }

  /** For a section that is about no one game. */
  openSection(section: Section, value = ''): void {
    if (this.parameters[section] === value) return;
    this.addressBar.flush();
    this.#goTo(section, { [section]: value, stage: undefined });
    scrollTo(0, 0);
  }

  /** Another game starts afresh, but for its input and the place in its lesson. */
  openGame({ id }: GameWithViews, destination: Destination, properties: object = {}): void {
    const { element } = this;
    this.#lessonParts.set(element.game, this.parameters.lesson ?? this.#sections.lesson.lesson);
    const fresh = {
      game: id,
      mode: defaults.mode,
      step: 0,
      cell: '',
      ...Object.fromEntries(aboutMethods.map((name) => [name, defaults[name]])),
      from: '',
      to: '',
      first: '',
      second: '',
      moves: '',
      problem: '',
      rules: null,
      input: null,
    };
    this.addressBar.flush();
    if (id !== element.game) Object.assign(element, fresh);
    const lesson = { lesson: this.#lessonParts.get(id) ?? '' };
    this.#goTo(destination, destination === 'lesson' ? lesson : {}, properties);
    this.#sections.lesson = lesson;
  }

  #goTo(destination: Destination, changes: PageParameters, properties: object = {}): void {
    const { element, addressBar } = this;
    const { embed, present, lang, shortcuts, homework, languages, ...own } = this.parameters;
    const left = sectionOf(own);
    if (left) this.#sections[left] = { ...own, plan: present === undefined ? undefined : own.plan };
    addressBar.parameters = {
      embed,
      lang,
      shortcuts,
      homework,
      languages,
      present: ['worksheets', 'marking'].includes(destination) ? undefined : present,
    };

    element.pause();
    this.hasMoved = true;
    if (!isSection(destination) && destination !== element.mode) {
      const mode = destination === defaults.mode ? undefined : destination;
      const place = placeIn(defined({ ...attributesOf(element), mode }));
      Object.assign(element, { mode: destination, ...place });
    }
    Object.assign(element, properties);
    addressBar.visit({ ...(isSection(destination) && this.#sections[destination]), ...changes });
  }

  /** For when the control that had the focus is gone. Space then plays. */
  focusMain(): void {
    document.querySelector('main')?.focus({ preventScroll: true });
  }

  toggleTheme(): void {
    const other = this.dark ? 'light' : 'dark';
    this.element.theme = this.dark === this.#systemIsDark.matches ? other : 'auto';
    this.go({});
  }
}
