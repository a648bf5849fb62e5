import * as v from 'valibot';
import type { PredictTheWinner } from '../../element/index.js';
import type { Game } from '../../model/game.js';
import { missOf } from '../../model/lesson-plan.js';
import type { Notes } from '../../modes/activity.js';
import { numberIn } from '../../modes/typed-number.js';
import { takeStep, type Direction } from '../../views/keys.js';
import { defined, namingGame, type Attributes } from '../address.js';
import { embed, setAttributes } from '../embed.js';
import { notebooks } from '../notebooks.js';
import type { Page } from '../page.js';
import { sectionNamed } from './article.js';

/** What a reader has done in one game's lesson: its illustrations, and which answers are open. */
export class Reading {
  readonly answered: Set<string>;
  /** The reader's latest answer to each question. */
  readonly given: Record<string, number>;
  readonly #made = new Map<string, PredictTheWinner>();
  /** The moves of the reader's first game, once it is over. */
  #played: string | undefined;
  readonly #notes: Notes;
  readonly #answers: Notes;

  constructor(
    private readonly page: Page,
    private readonly game: Game,
  ) {
    this.#notes = notebooks.tab.notesAbout('lesson', game.id);
    this.answered = new Set(v.parse(v.fallback(v.array(v.string()), []), this.#notes.read()));
    this.#answers = notebooks.tab.notesAbout('answers', game.id);
    this.given = v.parse(
      v.fallback(v.record(v.string(), v.number()), () => ({})),
      this.#answers.read(),
    );
  }

  /** Those that have been made, by the names of their parts. */
  get illustrations(): Map<string, PredictTheWinner> {
    const made = Object.keys(this.game.lesson.parts).flatMap((name) => {
      const illustration = this.#made.get(this.#keyOf(name));
      return illustration ? [[name, illustration] as const] : [];
    });
    return new Map(made);
  }

  get hasPlayed(): boolean {
    return this.#played !== undefined;
  }

  /** Steps a part's illustration or plays its game, and says whether it had anywhere to go. */
  walk(name: string, direction: Direction): boolean {
    const illustration = this.illustrationOf(name);
    const { mode, to } = this.#attributesOf(name);
    // Any other illustration stands at the one step that its question is about.
    const moves = (mode ?? to) !== undefined;
    return moves && (illustration.takeClick(direction) || takeStep(illustration, direction));
  }

  /** Resolves once the illustrations that there are have been drawn. */
  get ready(): Promise<unknown> {
    return Promise.all([...this.illustrations.values()].map(({ ready }) => ready));
  }

  illustrationOf(name: string): PredictTheWinner {
    return this.#made.get(this.#keyOf(name)) ?? this.#makeIllustration(name);
  }

  /** Makes the illustrations that these stops still lack, and says whether there were any. */
  illustrate(stops: readonly string[]): boolean {
    const lacking = stops.filter((stop) => !this.#made.has(this.#keyOf(stop)));
    for (const name of lacking) this.#makeIllustration(name);
    return lacking.length > 0;
  }

  /** Takes the index of a choice, or a typed number. A right answer opens the lesson's own. */
  readonly answer = (name: string, answer: number | string): void => {
    const { reply } = this.game.lesson.parts[name] ?? {};
    const [told, core] = [this.page.words.lesson.parts[name], this.page.element.store?.core];
    if (!reply || !told || !core) return;

    const given = typeof answer === 'number' ? answer : (numberIn(answer, core) ?? NaN);
    this.given[name] = given;
    if (!Number.isNaN(given)) this.#answers.write(this.given);
    if (missOf(reply, given, told) === undefined) this.showAnswer(name, true);
    else this.page.redraw();
  };

  readonly showAnswer = (name: string, shown: boolean): void => {
    const { illustration = {}, answered } = this.game.lesson.parts[name] ?? {};
    // The step is set again too, since another method starts from the beginning.
    if (answered)
      setAttributes(
        this.illustrationOf(name),
        shown ? { ...illustration, ...answered } : illustration,
      );
    this.answered[shown ? 'add' : 'delete'](name);
    this.#notes.write([...this.answered]);
    this.page.redraw();
    sectionNamed(name)?.querySelector('details')?.scrollIntoView({ block: 'nearest' });
  };

  #standIn(name: string): Attributes | undefined {
    return this.page.presenting ? this.game.lesson.parts[name]?.onSlide : undefined;
  }

  #keyOf(name: string): string {
    return this.#standIn(name) ? `${name} on a slide` : name;
  }

  #attributesOf(name: string): Partial<Attributes> {
    return this.#standIn(name) ?? this.game.lesson.parts[name]?.illustration ?? {};
  }

  #makeIllustration(name: string): PredictTheWinner {
    const { id, lesson } = this.game;
    const illustration = embed({
      ...namingGame(id),
      ...defined(this.#attributesOf(name)),
      ...(this.answered.has(name) && lesson.parts[name]?.answered),
      bare: '',
    });
    illustration.notebooks = notebooks;
    this.#made.set(this.#keyOf(name), illustration);
    if (name === 'play') {
      illustration.addController({ hostUpdated: this.#carryGameOn });
      this.page.tracker.follow(illustration);
    }
    return illustration;
  }

  /** The game that is traced on the table is the last one that the reader has finished. */
  readonly #carryGameOn = (): void => {
    const { traced } = this.game.lesson;
    const moves = this.illustrationOf('play').finishedGame;
    if (!traced || !moves || moves === this.#played) return;
    this.illustrationOf(traced.part).moves = this.#played = moves;
    this.page.redraw();
  };
}
