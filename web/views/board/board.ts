import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Size } from '../../drawing/box.js';
import type { DrawnCoin } from '../../drawing/picture.js';
import { classes } from '../../drawing/shapes.js';
import type { Panel } from '../../methods/run.js';
import type { Context } from '../context.js';
import type { CellUse } from '../modes/scene.js';
import { styled } from '../place.js';
import { Camera } from './camera.js';
import { CellTable } from './cell-table.js';
import { paintHeat } from './heat.js';
import { zoomButtons } from './zoom.js';

/** Puts one panel's picture on screen, as its camera sees it. */
export class Board implements ReactiveController {
  readonly camera: Camera;
  readonly #host: LitElement;
  readonly #table: CellTable;

  constructor(host: LitElement) {
    this.camera = new Camera(host);
    this.#host = host;
    this.#table = new CellTable(host);
    host.addController(this);
  }

  hostUpdated(): void {
    const heat = this.camera.picture?.heat;
    // Sampling is costly, so it waits for the drawing that follows a move of the camera.
    const canvas = heat && this.camera.scroller?.querySelector('canvas');
    if (canvas && !this.#host.isUpdatePending) paintHeat(canvas, heat);
  }

  /** `overCoins` gives whatever lies over the coins, to handle them. */
  render(
    panel: Panel,
    context: Context,
    use: CellUse = 'inspect',
    overCoins?: (coins: readonly DrawnCoin[]) => unknown,
  ): TemplateResult {
    const { store, words } = context;
    // An illustration in a text is not scrolled, since it would trap the swipe that scrolls the text.
    const { picture, scale } = this.camera.draw(
      store.settings.bare ? { ...panel, whole: true } : panel,
    );
    const { size, shapes, strip, gutter, cells, coins, heat } = picture;
    const { zooms } = this.camera;
    const inspect = (event: MouseEvent): void => {
      if (!heat) return;
      const cell = heat.cellAt(this.camera.shareAt(event));
      if (cell) store.goToCell(cell);
      else store.inspection.pick(undefined);
    };
    const layer = (kind: string, { width, height }: Size, content: unknown): TemplateResult =>
      html`<svg
        class=${kind}
        width=${Math.floor(width * scale)}
        height=${Math.floor(height * scale)}
        viewBox="0 0 ${width} ${height}"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        ${content}
      </svg>`;
    const handles = coins && overCoins?.(coins);

    return html`<div
      class=${classes(`board board-${panel.name}`, zooms && 'zoomable', cells && 'digits')}
      part="board"
    >
      <div
        class="scroller"
        role="group"
        aria-label=${heat?.label ?? panel.label}
        tabindex=${cells && !zooms ? nothing : 0}
      >
        <div class="paper strip-${strip?.edge ?? 'top'}" ${styled({ '--scale': scale })}>
          ${strip ? html`<div class="strip">${layer('row', { ...size, height: strip.height }, strip.shapes)}${handles}</div>` : nothing}
          <div class="sheet" @click=${inspect}>
            ${heat ? html`<div class="heat heat-${heat.legend.kind}"><canvas></canvas></div>` : nothing}
            ${layer('shapes', size, shapes)}
            ${gutter ? layer('gutter', { ...size, width: gutter.width }, gutter.shapes) : nothing}
            ${cells ? this.#table.render(cells, context, use) : nothing}
            ${strip ? nothing : handles}
            <div class="flights" aria-hidden="true"></div>
          </div>
        </div>
      </div>
      ${zooms ? zoomButtons(this.camera, words) : nothing}
    </div>`;
  }
}
