import {
  html,
  nothing,
  unsafeCSS,
  type CSSResultGroup,
  type LitElement,
  type TemplateResult,
} from 'lit';
import type { Nums, Outcome } from '../../wasm/index.js';
import { loadCore, type Core } from '../../wasm/internal.js';
import type { Row } from '../games/coins/narration/game.js';
import { movesOf } from '../games/coins/moves.js';
import { defaultRow } from '../games/coins/examples.js';
import { defaults } from '../settings/settings.js';
import { Store, type Changes } from '../state/store.js';
import type { Context } from '../views/context.js';
import { Frame } from '../views/frame.js';
import { styles } from '../views/styles.js';
import { Attributes } from './attributes.js';
import { addWords } from './catalogues.js';
import { Reporter, emit } from './events.js';
import { Language } from './language.js';
import { Presence } from './presence.js';

/** A browser that lacks the newest of the CSS in use would draw a broken picture. */
function loadIfSupported(): Promise<Core> {
  const supported = CSS.supports('selector(:has(*))') && CSS.supports('height', '1dvh');
  return supported ? loadCore() : Promise.reject(new Error('This browser is too old.'));
}

/** `<predict-the-winner>`: turns attributes and properties into changes of a store, and draws it. */
export class PredictTheWinner extends Attributes {
  /** Adopted rather than written into style elements, which a strict policy would block. */
  static override styles: CSSResultGroup = unsafeCSS(styles);

  /** @internal For the language files of the classic script. */
  static readonly addWords = addWords;

  #store: Store | undefined;
  #noEngine = false;
  #started: Promise<void> | undefined;
  /** What has been set since the last drawing. It applies as a whole. */
  #changes: Changes = {};
  #unapplied = false;
  /** The row as it was, while the user is changing it. */
  #beforeEdit: Row | undefined;
  readonly #language = new Language(this);
  readonly #frame: Frame = new Frame(this);
  readonly #reporter = new Reporter(this);
  readonly #presence: Presence = new Presence(this, () =>
    this.#store?.playback.rest(!this.#presence.onScreen),
  );

  constructor() {
    super();
    Object.assign(this, defaults);
  }

  /** The row. Takes an array, or any text that `parse` takes. */
  get nums(): number[] {
    return [...(this.#settled()?.row.nums ?? [])];
  }

  set nums(nums: string | Nums | null | undefined) {
    this.#change({ nums: nums ?? defaultRow });
  }

  /** The step on screen. Also takes `filled`, `end`, `cell:0,2` and `question:5`. */
  get step(): number {
    return this.#settled()?.playback.index ?? 0;
  }

  set step(step: number | string | null | undefined) {
    this.#change({ step: step ?? 0 });
  }

  /** The cell that is explained in place of the step, as `0,2`; empty for none. */
  get cell(): string {
    const picked = this.#settled()?.picked;
    return picked ? [picked.i, picked.j].join() : '';
  }

  set cell(cell: string | null | undefined) {
    this.#change({ cell: cell ?? '' });
  }

  /** The last step. */
  get stepCount(): number {
    return this.#settled()?.playback.count ?? 0;
  }

  /** Who wins the row, once the element is ready. */
  get result(): Outcome | undefined {
    return this.#settled()?.row.result;
  }

  get playing(): boolean {
    return this.#settled()?.playback.playing ?? false;
  }

  /** With `ask`: whether the cell of the next step is being asked for. */
  get asking(): boolean {
    return this.#settled()?.playback.asking ?? false;
  }

  /** @internal For the lesson: the game that has been played to its end, as `moves` takes it. */
  get finishedGame(): string | undefined {
    const activity = this.#settled()?.activity;
    return activity?.kind === 'challenge' && activity.winner ? movesOf(activity.line) : undefined;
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

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#start();
  }

  /** Style sheets belong to one document, and a browser drops them when the element leaves it. */
  adoptedCallback(): void {
    const { CSSStyleSheet } = this.ownerDocument.defaultView ?? {};
    if (!CSSStyleSheet || !this.shadowRoot) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.shadowRoot.adoptedStyleSheets = [sheet];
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
    const { tag, words } = this.#language;
    if (this.#store) return this.#frame.render(this.#context(this.#store), tag);
    return html`${this.#noEngine ? html`<p role="alert">${words.noEngine}</p>` : nothing}<slot
      ></slot>`;
  }

  protected override updated(): void {
    if (this.#store) this.#reporter.report(this.#store, this.#language.words);
  }

  #start(): Promise<void> {
    this.#started ??= loadIfSupported().then(
      (core) => {
        this.#store = new Store(core, {
          changed: () => {
            this.requestUpdate();
          },
          answered: (correct) => {
            emit(this, 'ptw-answer', { correct });
          },
        });
        this.#store.playback.rest(!this.#presence.onScreen);
        this.#change({ settings: this });
      },
      () => {
        this.#noEngine = true;
        this.requestUpdate();
        emit(this, 'ptw-error', { code: 'no-webassembly', message: this.#language.words.noEngine });
      },
    );
    return this.#started;
  }

  #change(changes: Changes): void {
    Object.assign(this.#changes, changes);
    this.#unapplied = true;
    this.requestUpdate();
  }

  /** The store, with all changes applied. They are kept, in case more follow in the same tick. */
  #settled(): Store | undefined {
    const store = this.#store;
    if (!store || !this.#unapplied) return store;
    this.#unapplied = false;
    const { row, inputProblem } = store;
    const { nums } = this.#changes;
    store.apply(this.#changes);
    if (store.row !== row || (nums !== undefined && (store.inputProblem ?? inputProblem))) {
      this.#frame.field.offer(typeof nums === 'string' ? nums : undefined);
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

  #finishEdit({ row }: Store): void {
    const changed = row !== this.#beforeEdit;
    this.#beforeEdit = undefined;
    if (!changed) return;
    // They were made on another row.
    this.moves = '';
    emit(this, 'ptw-change', { nums: this.nums });
  }

  #context(store: Store): Context {
    return {
      store,
      words: this.#language.words,
      redraw: () => {
        this.requestUpdate();
      },
      editRow: (nums) => {
        this.#beforeEdit ??= store.row;
        store.apply({ nums });
        if (typeof nums !== 'string') this.#frame.field.offer();
        this.#finishEdit(store);
        return store.inputProblem;
      },
      reshapeRow: (nums, finished) => {
        this.#beforeEdit ??= store.row;
        store.reshape(nums);
        if (finished) this.#finishEdit(store);
      },
      choose: (settings, step) => {
        Object.assign(this, settings, step && { step });
        for (const name of Object.keys(settings)) emit(this, 'ptw-setting', { name });
      },
    };
  }
}
