import {
  html,
  nothing,
  unsafeCSS,
  type CSSResultGroup,
  type LitElement,
  type TemplateResult,
} from 'lit';
import type { Nums, Verdict } from '../../wasm/index.js';
import { describeRefusal, type GameResult, type Input, type Scores } from '../../wasm/internal.js';
import { marks } from '../drawing/marks.js';
import { gameNamed, games, inputNames } from '../games/list.js';
import { publishedResult, type Starters } from '../model/game.js';
import { rowIn, rowName } from '../model/input.js';
import { toldVerdictOf } from '../judge/telling.js';
import { Code } from '../modes/code/code.js';
import { Match } from '../modes/match.js';
import { defaults } from '../settings/settings.js';
import type { Notebooks } from '../state/notebook.js';
import { Store } from '../state/store.js';
import type { Context, GameWithViews } from '../views/context.js';
import { Frame } from '../views/frame.js';
import type { Direction } from '../views/keys.js';
import { styles } from '../views/styles.js';
import { wordsFor } from '../words/merge.js';
import type { Words } from '../words/words.js';
import { Attributes } from './attributes.js';
import { addWords } from './catalogues.js';
import { Connection } from './connection.js';
import { Reporter, emit } from './events.js';
import { GivenRules } from './given-rules.js';
import { HostText } from './host-text.js';
import { Language } from './language.js';
import { Presence } from './presence.js';
import { UserChanges } from './user-changes.js';

const allStyles = styles + games.map((game) => game.styles ?? '').join('');

/** `<predict-the-winner>`: turns attributes and properties into changes of a store, and draws it. */
export class PredictTheWinner extends Attributes {
  /** Adopted rather than written into style elements, which a strict policy would block. */
  static override styles: CSSResultGroup = unsafeCSS(allStyles);

  /** @internal For the language files of the classic script. */
  static readonly addWords = addWords;

  static {
    for (const name of inputNames.filter((name) => name !== rowName)) {
      Object.defineProperty(this.prototype, name, {
        get(this: PredictTheWinner) {
          return this.input[name];
        },
        set(this: PredictTheWinner, value: unknown) {
          this.#connection.give(name, value);
        },
      });
    }
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'hidden'];
  }

  /** @internal For the page, which sets them before the element starts. */
  notebooks: Notebooks | undefined;
  /** @internal For the page: other rules to start from, and where a right program leads on to. */
  starters: Starters | undefined;
  /** @internal */
  onward: Context['onward'];
  /** @internal */
  homework: (() => Context['homework']) | undefined;

  /** An element that starts out hidden solves its input, but draws nothing until it is shown. */
  #hasShown = false;
  readonly #connection: Connection = new Connection(this, {
    started: ({ playback }) => {
      playback.rest(!this.#presence.onScreen);
    },
    failed: () => {
      emit(this, 'ptw-error', { code: 'no-webassembly', message: this.#words.noEngine });
    },
    inputSet: (text) => {
      this.#frame.field.offer(text);
    },
  });
  readonly #userChanges = new UserChanges(this, () => {
    this.#frame.field.offer();
  });
  readonly #givenRules = new GivenRules(this, (changes) => {
    this.#connection.change(changes);
  });
  readonly #language = new Language(this);
  readonly #frame: Frame = new Frame(this);
  readonly #reporter = new Reporter(this);
  readonly #presence: Presence = new Presence(this, () =>
    this.#connection.store?.playback.rest(!this.#presence.onScreen),
  );

  constructor() {
    super();
    Object.assign(this, defaults);
    new HostText(this, {
      goTo: (step) => {
        this.#connection.store?.playback.pause();
        this.step = step;
      },
      light: (cell) => {
        this.#frame.partners.light(cell && marks.cell(cell));
      },
    });
  }

  /** The id of the game. */
  get game(): string {
    return (this.#connection.settled?.game ?? gameNamed(this.#connection.changes.game)).id;
  }

  set game(game: string | null | undefined) {
    this.#connection.change({ game: game ?? '' });
  }

  /** A copy of the game's input, once it is solved. For `own`, it takes an object or a text. */
  get input(): Input {
    return structuredClone(this.#solved?.instance.input ?? {});
  }

  set input(input: Input | string | null | undefined) {
    this.#givenRules.setInput(input ?? null);
  }

  /** For `own`: the text of the rules file. */
  get rules(): string {
    const store = this.#connection.settled;
    const isShown = store?.game.withRules && (store.rules.text.given ?? !store.isWaiting);
    return isShown ? store.rules.text.file.source : (this.#givenRules.source ?? '');
  }

  set rules(source: string | null | undefined) {
    this.#givenRules.set({ source: source ?? undefined });
  }

  /** For `own`: `python` or `js`. Without it, the text of the rules tells. */
  get rulesLanguage(): string {
    return this.#connection.settled?.rules.text.language ?? this.#givenRules.language ?? '';
  }

  set rulesLanguage(language: string | null | undefined) {
    this.#givenRules.set({ language: language ?? undefined });
  }

  /** @internal For the page: rules come from its address, and so wait for a press. */
  holdRules(): void {
    this.#givenRules.isFromLink = true;
  }

  /** @internal For the page. */
  get store(): Store<GameWithViews> | undefined {
    return this.#connection.settled;
  }

  get #solved(): Store<GameWithViews> | undefined {
    const store = this.#connection.settled;
    return store?.isWaiting ? undefined : store;
  }

  /** The row. Takes an array, or any text that `parse` takes. */
  get nums(): number[] {
    return [...(rowIn(this.#solved?.instance.input ?? {}) ?? [])];
  }

  set nums(nums: string | Nums | null | undefined) {
    this.#connection.give(rowName, nums);
  }

  /** The step on screen. Also takes `filled`, `end`, `cell:0,2`, `move:2` and `question:5`. */
  get step(): number {
    return this.#connection.settled?.playback.index ?? 0;
  }

  set step(step: number | string | null | undefined) {
    this.#connection.change({ step: step ?? 0 });
  }

  /** The cell that is explained in place of the step, as `0,2`; empty for none. */
  get cell(): string {
    return this.#connection.settled?.inspection.picked ?? '';
  }

  set cell(cell: string | null | undefined) {
    this.#connection.change({ cell: cell ?? '' });
  }

  /** For `code`: the program in the editor. Setting it runs nothing. */
  get source(): string {
    return this.#connection.settled?.source ?? this.#connection.changes.source ?? '';
  }

  set source(source: string | null | undefined) {
    this.#connection.change({ source: source ?? undefined });
  }

  /** The last step. */
  get stepCount(): number {
    return this.#connection.settled?.playback.count ?? 0;
  }

  /** Who wins, once the element is ready. Where only winning counts, it has no scores. */
  get result(): (Scores & Pick<GameResult, 'firstWins'> & Partial<GameResult>) | undefined {
    const { game, instance } = this.#solved ?? {};
    return game && instance && (publishedResult(game, instance.result) as GameResult & Scores);
  }

  get playing(): boolean {
    return this.#connection.settled?.playback.playing ?? false;
  }

  /** With `ask`: whether the cell of the next step is being asked for. */
  get asking(): boolean {
    return this.#connection.settled?.playback.asking ?? false;
  }

  /** @internal For the lesson: the moves of a game that has been played to its end. */
  get finishedGame(): string | undefined {
    const activity = this.#connection.settled?.activity;
    return activity instanceof Match && activity.over ? activity.moves : undefined;
  }

  /** @internal For Share: the attributes that carry the game or the program on screen. */
  get work(): Readonly<Record<string, string>> {
    return this.#connection.settled?.activity.work ?? {};
  }

  /** Resolves once the latest changes are drawn, or their error is shown. */
  get ready(): Promise<void> {
    return this.#started().then(async () => {
      do
        await Promise.all([
          this.#connection.settled?.activity.preparation?.done,
          this.#connection.settled?.rules.pending,
          this.#language.fetching,
        ]);
      while (
        this.isConnected &&
        (!(await this.updateComplete) ||
          this.#connection.store?.activity.preparation?.pending ||
          this.#connection.store?.rules.pending)
      );
    });
  }

  play(): void {
    this.#connection.act(({ playback }) => {
      playback.play();
    });
  }

  pause(): void {
    this.#connection.act(({ playback }) => {
      playback.pause();
    });
  }

  next(): void {
    this.#connection.act(({ playback }) => {
      playback.next();
    });
  }

  previous(): void {
    this.#connection.act(({ playback }) => {
      playback.previous();
    });
  }

  /** Judges the program in the editor, and opens the mode `code` for that if need be. */
  async run(): Promise<Verdict> {
    this.mode = 'code';
    await this.#started();
    await this.#connection.settled?.rules.pending;
    const { activity, rules } = this.#connection.settled ?? {};
    if (!(activity instanceof Code)) {
      const { noEngine, input, rules: said } = this.#words;
      if (!rules) return { verdict: 'error', cases: 0, groups: [], message: noEngine };
      const message = rules.refusal ? describeRefusal(rules.refusal, input) : said.none;
      return { verdict: 'unsure', reason: 'platform', cases: 0, groups: [], message };
    }
    const program = { language: activity.language, source: activity.draft.source };
    return toldVerdictOf(await activity.test(), program, this.#words);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#connection.start();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'hidden' && !this.#hasShown) this.requestUpdate();
  }

  /** Style sheets belong to one document, and a browser drops them when the element leaves it. */
  adoptedCallback(): void {
    const { CSSStyleSheet } = this.ownerDocument.defaultView ?? {};
    if (!CSSStyleSheet || !this.shadowRoot) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(allStyles);
    this.shadowRoot.adoptedStyleSheets = [sheet];
  }

  /** @internal For the page: lets a clicker play a game. Says whether the click was used. */
  takeClick(direction: Direction): boolean {
    const activity = this.#connection.settled?.activity;
    return activity instanceof Match && activity.click(direction === 'next');
  }

  /** @internal For the page, which passes on the files that are dropped beside the element. */
  drop(event: DragEvent): void {
    const store = this.#connection.settled;
    if (store) this.#frame.drop(event, this.#context(store));
  }

  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    super.requestUpdate(...change);
    // Lit's constructor calls this before the private fields exist, but names no property then.
    const [name, old] = change;
    if (typeof name === 'string' && name in defaults && old !== Reflect.get(this, name)) {
      this.#connection.change({ settings: this });
    }
  }

  protected override willUpdate(): void {
    this.#connection.commit();
  }

  protected override render(): TemplateResult {
    const words = this.#words;
    this.#hasShown ||= !this.hidden;
    if (this.#connection.store && this.#hasShown)
      return this.#frame.render(this.#context(this.#connection.store));
    return html`${this.#connection.hasFailed ? html`<p role="alert">${words.noEngine}</p>` : nothing}<slot
      ></slot>`;
  }

  protected override updated(): void {
    if (this.#connection.store) this.#reporter.report(this.#connection.store, this.#words);
  }

  async #started(): Promise<void> {
    await this.#connection.start();
    await this.#givenRules.reading;
  }

  get #words(): Words {
    return wordsFor(
      this.#language.catalogue,
      this.#connection.store?.game ?? games[0],
      this.#connection.store?.notation,
    );
  }

  #context(store: Store<GameWithViews>): Context {
    return {
      store,
      words: this.#words,
      lang: this.#language.tag,
      onward: this.onward,
      homework: this.homework?.(),
      redraw: () => {
        this.requestUpdate();
      },
      ...this.#userChanges.on(store),
      wordsAbout: (game) =>
        wordsFor(this.#language.catalogue, store.gameNamed(game), store.notation),
    };
  }
}
