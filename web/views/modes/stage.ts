import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { classes } from '../../drawing/shapes.js';
import { chosenPanels } from '../../methods/panels.js';
import type { Activity } from '../../modes/activity.js';
import { shows } from '../../settings/settings.js';
import { Board } from '../board/board.js';
import { Motion } from '../board/motion.js';
import type { Context } from '../context.js';
import { isWordy } from '../explanation.js';
import { styled } from '../place.js';
import { sizeOf } from '../stage-size.js';
import { ignoreRepeats, keepFocus } from './repeats.js';
import type { Scene } from './scene.js';
import { sceneOf } from './scenes.js';

/** The stage of the exercises: it lays a scene out, moves it, and looks after the focus. */
export class ExerciseStage implements ReactiveController {
  readonly #host: LitElement;
  readonly #board: Board;
  readonly #motion = new Motion();
  #drawn: Scene | undefined;
  #shown: Scene | undefined;
  /** What had the focus before this drawing, and what it said. */
  #focused: Element | null | undefined;
  #focusedText: string | undefined;

  constructor(host: LitElement) {
    this.#host = host;
    this.#board = new Board(host);
    host.addController(this);
  }

  render(activity: Activity, context: Context): TemplateResult {
    const { store, words } = context;
    const { layout } = store.settings;
    const scene = (this.#drawn = sceneOf(activity, context));
    const { firstScore = 0, secondScore = 0 } = store.instance.result;
    const chosen = { row: shows(store.settings, 'row'), table: shows(store.settings, 'table') };
    const [table] = scene.table ? chosenPanels([scene.table], chosen) : [];
    const { taps } = scene;
    const tap = ({ target }: Event): void => {
      const mark = (target as Element).closest<SVGElement>('[data-mark]')?.dataset.mark;
      if (mark) taps?.[mark]?.();
    };
    const board = table && this.#board.render(table, context, scene.cellUse);
    const kind = classes(
      activity.kind === 'obstacle' ? 'obstacle' : `mode-${activity.kind}`,
      `layout-${layout}`,
      scene.arrangement,
      store.instance.result.difference === undefined && 'unscored',
      [firstScore, secondScore].some(isWordy) && 'wordy',
    );

    return html`<div
        class="stage activity ${kind}"
        part="stage"
        ${styled(sizeOf(store))}
        @click=${ignoreRepeats}
        @keydown=${ignoreRepeats}
        @mousedown=${keepFocus}
      >
        <div class="boards" @click=${tap}>${board ?? scene.playground}</div>
        <div class="side" role="group" tabindex="0" aria-label=${words.cell.label}>
          ${scene.side}
        </div>
        <div class="flights" aria-hidden="true"></div>
      </div>
      ${shows(store.settings, 'controls') ? scene.controls : nothing}
      <p class="unseen announcement" aria-live="polite" aria-atomic="true">
        ${scene.said.join(' ')}
      </p>`;
  }

  hostUpdate(): void {
    this.#drawn = undefined;
    this.#focused = this.#host.shadowRoot?.activeElement;
    this.#focusedText = this.#focused?.textContent;
  }

  hostUpdated(): void {
    const [before, now] = [this.#shown, this.#drawn];
    this.#shown = now;
    if (!now || now.key === before?.key) return;
    const root = this.#host.renderRoot;
    this.#motion.stop();
    if (now.table) this.#board.camera.follow(false);
    root.querySelector('.side')?.scrollTo(0, 0);
    if (now.verdict) scrollToShow([...root.querySelectorAll(now.verdict)].at(-1));
    if (before) this.#motion.start(root, now.flights ?? [], Infinity);

    // The focus moves on only from within the stage: it is never taken from the host or a field.
    const focused = this.#focused;
    if (!focused) return;
    const reused = focused.matches('.bar *') && focused.textContent !== this.#focusedText;
    if (reused || !focused.isConnected || focused.matches('[data-cell]')) {
      root.querySelector<HTMLElement>(now.prompt ?? '.side')?.focus({ preventScroll: true });
    }
  }

  hostDisconnected(): void {
    this.#motion.stop();
  }
}

/** Scrolls the side or, on a phone, the stage. scrollIntoView would move the host too. */
function scrollToShow(element: Element | undefined): void {
  for (const scroller of ['.side', '.stage'].map((name) => element?.closest(name))) {
    if (!element || !scroller) continue;
    const hidden = element.getBoundingClientRect().bottom - scroller.getBoundingClientRect().bottom;
    scroller.scrollBy(0, Math.max(hidden + 16, 0));
  }
}
