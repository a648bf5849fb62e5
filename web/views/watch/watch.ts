import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { marks } from '../../drawing/marks.js';
import type { DrawnCoin } from '../../drawing/picture.js';
import { classes } from '../../drawing/shapes.js';
import { chosenPanels, mostDrawnWhole } from '../../methods/panels.js';
import type { CallStack, Panel, Run, StepView } from '../../methods/run.js';
import type { GameModel } from '../../model/game-model.js';
import { rowIn } from '../../model/input.js';
import type { Watch } from '../../modes/watch.js';
import { linesOf } from '../../narration/narration.js';
import { shows } from '../../settings/settings.js';
import { Board } from '../board/board.js';
import { Motion } from '../board/motion.js';
import { offer } from '../buttons.js';
import type { Context } from '../context.js';
import { controls } from '../controls.js';
import { explanation, isWordy } from '../explanation.js';
import { styled } from '../place.js';
import { players } from '../players.js';
import { sizeOf } from '../stage-size.js';
import { callStack } from './call-stack.js';
import { CodePanel } from './code.js';
import { coinTools } from './coin-tools.js';
import { Handles } from './handles.js';
import { log } from './log.js';
import { mapBar } from './map-bar.js';
import { compareLink, pastLimit, preparing } from './past-limit.js';

/** What was drawn, kept so that the next drawing can be told from it. */
interface Drawn {
  readonly run: Run;
  readonly step: number;
  readonly layout: string;
  readonly boards: readonly Board[];
  readonly dwell: number;
}

const isMap = ({ zooms }: Panel): boolean => zooms === 'heat';

/** Watching a run: its pictures, its explanation, its code and the controls. */
export class WatchStage implements ReactiveController {
  readonly #host: LitElement;
  readonly #boards: Record<Panel['name'], Board>;
  readonly #code: CodePanel;
  readonly #handles: Handles;
  readonly #motion = new Motion();
  #drawn: Drawn | undefined;
  #shown: Drawn | undefined;
  /** What the cells on screen hold, by their marks. */
  #values = new Map<string, number | undefined>();

  constructor(host: LitElement) {
    this.#host = host;
    this.#boards = {
      row: new Board(host),
      table: new Board(host),
      tree: new Board(host),
      stack: new Board(host),
      reference: new Board(host),
    };
    this.#code = new CodePanel(host);
    this.#handles = new Handles(host);
    host.addController(this);
  }

  render(watch: Watch, context: Context): TemplateResult {
    const { store, words } = context;
    const { playback, settings } = store;
    const [{ run, model, preparation }, inspected] = [watch, store.inspection.cell];
    if (!run || !model) return pastLimit(watch, context);
    if (preparation?.pending) return preparing(preparation.share, context);
    if (run !== this.#shown?.run)
      for (const board of Object.values(this.#boards)) board.camera.resetZoom();

    const step = playback.index;
    const view = { ...settings, words, inspected };
    const question = playback.asking && !inspected ? run.ask?.(step + 1, view) : undefined;
    const stepView = question ?? run.show(step, view);
    const chosen = { row: shows(settings, 'row'), table: shows(settings, 'table') };
    const panels = chosenPanels(stepView.panels, chosen);
    const boards = panels.map(({ name }) => this.#boards[name]);
    const layout = [settings.layout, settings.panels].join();
    // A question lies halfway between two steps.
    const shownStep = playback.asking ? step + 0.5 : step;
    this.#drawn = { run, step: shownStep, layout, boards, dwell: playback.dwell };

    const hasSide = shows(settings, 'explanation') || shows(settings, 'players');
    const hasCode =
      settings.code !== 'none' && store.game.listings !== undefined && !context.homework;
    const kind = classes(
      `stage method-${watch.method} layout-${settings.layout}`,
      [run.magnitude, store.instance.result.firstScore ?? 0].some(isWordy) && 'wordy',
      store.instance.result.difference === undefined && 'unscored',
      panels.some(isMap) && 'with-map',
      !model.skin.grid.isTriangle && 'no-corner',
      model.skin.row(model.solved.start).bracket !== undefined && 'with-bracket',
      hasCode && 'with-code',
      !hasSide && 'no-side',
      !chosen.row && 'no-row',
      !chosen.table && 'no-picture',
    );
    const stage = (): TemplateResult =>
      html`<div class=${kind} part="stage" ${styled(sizeOf(store))}>
        ${panels.length > 0 ? this.#boardsOf(model, panels, chosen.table && !settings.bare ? stepView.callStack : undefined, context) : nothing}
        ${hasSide ? side(stepView, context) : nothing}
        ${hasCode ? this.#code.render(run.listing(view), stepView.running, context) : nothing}
        <div class="flights" aria-hidden="true"></div>
      </div>`;

    return html`${panels.length > 0 || hasSide || hasCode ? stage() : nothing}
      ${shows(settings, 'log') ? log(run, context) : nothing}
      ${shows(settings, 'controls') ? controls(context) : nothing}
      <p class="unseen announcement" aria-live="polite" aria-atomic="true">
        ${playback.playing ? nothing : linesOf(stepView.narration, words).join(' ')}
      </p>`;
  }

  #boardsOf(
    model: GameModel,
    panels: readonly Panel[],
    stack: CallStack | undefined,
    context: Context,
  ): TemplateResult {
    const { store } = context;
    const { settings, game } = store;
    const { length = Infinity } = rowIn(store.instance.input) ?? {};
    const zoomIn = (): void => {
      this.#boards.table.camera.zoomTo(1);
    };
    const handled =
      settings.editable && !game.withRules && shows(settings, 'row') && length <= mostDrawnWhole;
    const overCoins = (coins: readonly DrawnCoin[]): unknown =>
      handled ? this.#handles.render(coins, context) : nothing;
    return html`<div class="boards">
      ${repeat(
        panels,
        ({ name }) => name,
        (panel) => this.#boards[panel.name].render(panel, context, 'inspect', overCoins),
      )}
      ${handled ? coinTools(this.#handles, context) : nothing}
      ${stack ? callStack(stack, game.besideTally?.(context), context) : nothing}
      ${panels.some(isMap) ? mapBar(model, zoomIn, context) : nothing}
    </div>`;
  }

  /** From the step on screen to the one being drawn; infinite if they are not on the same stage. */
  get #distance(): number {
    const [before, now] = [this.#shown, this.#drawn];
    const sameStage = before && before.run === now?.run && before.layout === now.layout;
    return sameStage ? now.step - before.step : Infinity;
  }

  hostUpdate(): void {
    this.#drawn = undefined;
  }

  hostUpdated(): void {
    const [distance, now, values] = [this.#distance, this.#drawn, this.#values];
    const cells = now?.boards.flatMap(({ camera }) => camera.picture?.cells ?? []) ?? [];
    this.#values = new Map(cells.map((cell) => [marks.cell(cell.name), cell.value]));
    this.#shown = now;
    if (!now || distance === 0) return;

    this.#motion.stop();
    // A cell that was filled and still is can only differ because a coin has been changed.
    const changed = [...this.#values].filter(
      ([mark, value]) => value !== undefined && (values.get(mark) ?? value) !== value,
    );
    this.#motion.pulse(
      this.#host.renderRoot,
      changed.map(([mark]) => mark),
    );
    for (const board of now.boards) board.camera.follow(Math.abs(distance) <= 1 && now.dwell > 400);
    const flights = now.boards.flatMap(({ camera }) => camera.picture?.flights ?? []);
    if (distance > 0 && distance <= 1)
      this.#motion.start(this.#host.renderRoot, flights, now.dwell);
  }

  hostDisconnected(): void {
    this.#motion.stop();
    this.#shown = undefined;
  }
}

function side({ standing, narration, remedy }: StepView, context: Context): TemplateResult {
  const { store, words, choose } = context;
  const explains = shows(store.settings, 'explanation');
  const takeRemedy = (): void => {
    choose(remedy?.settings ?? {});
  };
  return html`<div class="side" role="group" tabindex="0" aria-label=${words.cell.label}>
    ${standing && shows(store.settings, 'players') ? players(standing, words) : nothing}
    ${explains ? explanation(narration) : nothing}
    ${explains && narration.verdict && !store.settings.bare ? compareLink(context) : nothing}
    ${remedy ? offer(remedy.label, takeRemedy) : nothing}
  </div>`;
}
