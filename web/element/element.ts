import {
  html,
  nothing,
  unsafeCSS,
  type CSSResultGroup,
  type LitElement,
  type TemplateResult,
} from 'lit';
import type { Nums, Outcome, Verdict } from '../../wasm/index.js';
import { loadCore, type Core, type GameResult, type Input } from '../../wasm/internal.js';
import { gameNamed, games, inputNames } from '../games/list.js';
import { numsOf, type Instance } from '../modes/activity.js';
import { Code } from '../modes/code/code.js';
import { Match } from '../modes/match.js';
import { marks } from '../narration/marks.js';
import type { Game } from '../views/game.js';
import { wordsFor } from '../words/merge.js';
import type { Words } from '../words/words.js';
import { defaults, type RawSettings } from '../settings/settings.js';
import type { Given } from '../state/inputs.js';
import type { Notebooks } from '../state/notebook.js';
import { Store, type Changes } from '../state/store.js';
import { verdictOf } from '../views/code/telling.js';
import type { Context } from '../views/context.js';
import { Frame } from '../views/frame.js';
import type { Way } from '../views/keys.js';
import { styles } from '../views/styles.js';
import { Attributes } from './attributes.js';
import { addWords } from './catalogues.js';
import { Reporter, emit, type EventDetails } from './events.js';
import { Language } from './language.js';
import { Presence } from './presence.js';
import { HostText } from './host-text.js';

type Gathered = Omit<Changes, 'input'> & { input?: Given };

const allStyles = styles + games.map((game) => game.styles ?? '').join('');

/** A browser that lacks the newest of the CSS in use would draw a broken picture. */
function loadIfSupported(): Promise<Core> {
  const supported = CSS.supports('selector(:has(*))') && CSS.supports('height', '1dvh');
  return supported ? loadCore() : Promise.reject(new Error('This browser is too old.'));
}

/** `<predict-the-winner>`: turns attributes and properties into changes of a store, and draws it. */
export class PredictTheWinner extends Attributes {
  /** Adopted rather than written into style elements, which a strict policy would block. */
  static override styles: CSSResultGroup = unsafeCSS(allStyles);

  /** @internal For the language files of the classic script. */
  static readonly addWords = addWords;

  static {
    for (const name of inputNames.filter((name) => name !== 'nums')) {
      Object.defineProperty(this.prototype, name, {
        get(this: PredictTheWinner) {
          return this.input[name];
        },
        set(this: PredictTheWinner, value: unknown) {
          this.#give(name, value);
        },
      });
    }
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'hidden'];
  }

  /** @internal For the page, which sets them before the element starts. */
  notebooks: Notebooks | undefined;

  #store: Store<Game> | undefined;
  /** An element that starts out hidden solves its input, but draws nothing until it is shown. */
  #hasShown = false;
  #noEngine = false;
  #started: Promise<void> | undefined;
  /** What has been set since the last drawing. It applies as a whole. */
  #changes: Gathered = {};
  #unapplied = false;
  /** The instance as it was, while the user is changing it. */
  #beforeEdit: Instance | undefined;
  readonly #language = new Language(this);
  readonly #frame: Frame = new Frame(this);
  readonly #reporter = new Reporter(this);
  readonly #presence: Presence = new Presence(this, () =>
    this.#store?.playback.rest(!this.#presence.onScreen),
  );

  constructor() {
    super();
    Object.assign(this, defaults);
    new HostText(this, {
      goTo: (step) => {
        this.#store?.playback.pause();
        this.step = step;
      },
      light: (cell) => {
        this.#frame.partners.light(cell && marks.cell(cell));
      },
    });
  }

  /** The id of the game. */
  get game(): string {
    return (this.#settled()?.game ?? gameNamed(this.#changes.game)).id;
  }

  set game(game: string | null | undefined) {
    this.#change({ game: game ?? '' });
  }

  /** @internal For the page: a copy of the game's input, once the element is ready. */
  get input(): Input {
    const { input = {} } = this.#settled()?.instance ?? {};
    return structuredClone(input);
  }

  /** The row. Takes an array, or any text that `parse` takes. */
  get nums(): number[] {
    return [...(numsOf({ input: this.#settled()?.instance.input ?? {} }) ?? [])];
  }

  set nums(nums: string | Nums | null | undefined) {
    this.#give('nums', nums);
  }

  /** The step on screen. Also takes `filled`, `end`, `cell:0,2`, `move:2` and `question:5`. */
  get step(): number {
    return this.#settled()?.playback.index ?? 0;
  }

  set step(step: number | string | null | undefined) {
    this.#change({ step: step ?? 0 });
  }

  /** The cell that is explained in place of the step, as `0,2`; empty for none. */
  get cell(): string {
    const store = this.#settled();
    const picked = store?.picked;
    return picked ? [picked.i, picked.j].slice(-store.game.axes.length).join() : '';
  }

  set cell(cell: string | null | undefined) {
    this.#change({ cell: cell ?? '' });
  }

  /** For `code`: the program in the editor. Setting it runs nothing. */
  get source(): string {
    return this.#settled()?.source ?? this.#changes.source ?? '';
  }

  set source(source: string | null | undefined) {
    this.#change({ source: source ?? undefined });
  }

  /** The last step. */
  get stepCount(): number {
    return this.#settled()?.playback.count ?? 0;
  }

  /** Who wins, once the element is ready. Where only winning counts, it has no scores. */
  get result(): (Outcome & Partial<GameResult>) | undefined {
    return this.#settled()?.instance.result as Outcome | undefined;
  }

  get playing(): boolean {
    return this.#settled()?.playback.playing ?? false;
  }

  /** With `ask`: whether the cell of the next step is being asked for. */
  get asking(): boolean {
    return this.#settled()?.playback.asking ?? false;
  }

  /** @internal For the lesson: the moves of a game that has been played to its end. */
  get finishedGame(): readonly unknown[] | undefined {
    const activity = this.#settled()?.activity;
    return activity instanceof Match && activity.over ? (activity as Match).line : undefined;
  }

  /** @internal For Share: the attributes that carry the game or the program on screen. */
  get work(): Readonly<Record<string, string>> {
    return this.#settled()?.activity.work ?? {};
  }

  /** Resolves once the latest changes are drawn, or their error is shown. */
  get ready(): Promise<void> {
    return this.#start().then(async () => {
      do await Promise.all([this.#settled()?.activity.preparation?.done, this.#language.fetching]);
      while (
        this.isConnected &&
        (!(await this.updateComplete) || this.#store?.activity.preparation?.pending)
      );
    });
  }

  play(): void {
    this.#act(({ playback }) => {
      playback.play();
    });
  }

  pause(): void {
    this.#act(({ playback }) => {
      playback.pause();
    });
  }

  next(): void {
    this.#act(({ playback }) => {
      playback.next();
    });
  }

  previous(): void {
    this.#act(({ playback }) => {
      playback.previous();
    });
  }

  /** Judges the program in the editor, and opens the mode `code` for that if need be. */
  async run(): Promise<Verdict> {
    this.mode = 'code';
    await this.#start();
    const activity = this.#settled()?.activity;
    if (activity instanceof Code)
      return verdictOf(await activity.test(), activity.language, this.#words);
    return { verdict: 'error', cases: 0, message: this.#words.noEngine };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#start();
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
  takeClick(way: Way): boolean {
    const activity = this.#settled()?.activity;
    return activity instanceof Match && activity.click(way === 'next');
  }

  /** @internal For the page, which passes on the files that are dropped beside the element. */
  drop(event: DragEvent): void {
    const store = this.#settled();
    if (store) this.#frame.drop(event, this.#context(store));
  }

  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    super.requestUpdate(...change);
    // Lit's constructor calls this before the private fields exist, but names no property then.
    const [name, old] = change;
    if (typeof name === 'string' && name in defaults && old !== Reflect.get(this, name)) {
      this.#change({ settings: this });
    }
  }

  protected override willUpdate(): void {
    if (this.#settled()) this.#changes = {};
  }

  protected override render(): TemplateResult {
    const words = this.#words;
    this.#hasShown ||= !this.hidden;
    if (this.#store && this.#hasShown) return this.#frame.render(this.#context(this.#store));
    return html`${this.#noEngine ? html`<p role="alert">${words.noEngine}</p>` : nothing}<slot
      ></slot>`;
  }

  protected override updated(): void {
    if (this.#store) this.#reporter.report(this.#store, this.#words);
  }

  #start(): Promise<void> {
    this.#started ??= loadIfSupported().then(
      (core) => {
        const changed = (): void => {
          this.requestUpdate();
        };
        const answered = (correct: boolean): void => {
          emit(this, 'ptw-answer', { correct });
        };
        this.#store = new Store(core, games, { changed, answered }, this.notebooks);
        this.#store.playback.rest(!this.#presence.onScreen);
        this.#change({ settings: this });
      },
      () => {
        this.#noEngine = true;
        this.requestUpdate();
        emit(this, 'ptw-error', { code: 'no-webassembly', message: this.#words.noEngine });
      },
    );
    return this.#started;
  }

  get #words(): Words {
    return wordsFor(
      this.#language.catalogue,
      (this.#store?.game ?? games[0]).id,
      this.#store?.notation,
    );
  }

  #give(name: string, value: unknown): void {
    this.#change({ input: { ...this.#changes.input, [name]: value } });
  }

  #change(changes: Gathered): void {
    Object.assign(this.#changes, changes);
    this.#unapplied = true;
    this.requestUpdate();
  }

  /** The store, with all changes applied. They are kept, in case more follow in the same tick. */
  #settled(): Store<Game> | undefined {
    const store = this.#store;
    if (!store || !this.#unapplied) return store;
    this.#unapplied = false;
    const { instance, inputProblem } = store;
    const { input } = this.#changes;
    store.apply(this.#changes);
    if (store.instance !== instance || (input && (store.inputProblem ?? inputProblem))) {
      // The field holds the whole input, so only the text of a row can stand in it.
      const text = numsOf(store.instance) && input?.nums;
      this.#frame.field.offer(typeof text === 'string' ? text : undefined);
    }
    return store;
  }

  /** Acts on the settled store: now, or as soon as there is one. */
  #act(action: (store: Store) => void): void {
    const act = (): void => {
      const store = this.#settled();
      if (!store) return;
      this.#changes = {};
      action(store);
    };
    if (this.#store) act();
    else void this.#start().then(act);
  }

  #finishEdit({ instance }: Store): void {
    const changed = instance !== this.#beforeEdit;
    this.#beforeEdit = undefined;
    if (!changed) return;
    // They were made on another input.
    this.moves = '';
    emit(this, 'ptw-change', this.input as EventDetails['ptw-change']);
  }

  #choose(settings: RawSettings, properties: object): void {
    Object.assign(this, settings, properties);
    for (const name of Object.keys(settings)) emit(this, 'ptw-setting', { name });
  }

  #context(store: Store<Game>): Context {
    return {
      store,
      words: this.#words,
      lang: this.#language.tag,
      redraw: () => {
        this.requestUpdate();
      },
      edit: (input) => {
        this.#beforeEdit ??= store.instance;
        store.apply({ input });
        if (typeof input !== 'string') this.#frame.field.offer();
        this.#finishEdit(store);
        return store.inputProblem;
      },
      reshapeRow: (nums, finished) => {
        this.#beforeEdit ??= store.instance;
        store.reshape(nums);
        if (finished) this.#finishEdit(store);
      },
      choose: (settings, step) => {
        this.#choose(settings, step ? { step } : {});
      },
      open: (settings, { input, ...content }) => {
        this.#choose(settings, { ...content, ...input });
        if (input) emit(this, 'ptw-change', this.input as EventDetails['ptw-change']);
      },
      wordsAbout: (game) => wordsFor(this.#language.catalogue, game, store.notation),
    };
  }
}
