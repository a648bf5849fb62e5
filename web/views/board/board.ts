import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { classes } from '../../drawing/shapes.js';
import type { Panel } from '../../methods/run.js';
import { Camera } from './camera.js';
import { CellTable, type CellUse } from './cell-table.js';
import type { Context } from '../context.js';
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

  render(panel: Panel, context: Context, use: CellUse = 'inspect'): TemplateResult {
    const { store, words } = context;
    const { picture, scale } = this.camera.draw(panel);
    const { size, shapes, strip, gutter, cells, heat } = picture;
    const inspect = (event: MouseEvent): void => {
      const cell = heat?.cellAt(this.camera.shareAt(event));
      if (!cell) return;
      if (cell.i <= cell.j) store.goToCell(cell);
      else store.pick(undefined);
    };

    return html`<div
      class=${classes(`board board-${panel.name}`, panel.zooms && 'zoomable', cells && 'digits')}
      part="board"
    >
      <div
        class="scroller"
        role="group"
        aria-label=${heat ? words.heat.map : words.panels[panel.name]}
        tabindex=${cells && !panel.zooms ? nothing : 0}
      >
        <div class="paper strip-${strip?.edge ?? 'top'}">
          ${
            strip
              ? html`<svg
                  class="strip"
                  width=${size.width}
                  height=${strip.height}
                  aria-hidden="true"
                >
                  ${strip.shapes}
                </svg>`
              : nothing
          }
          <div class="sheet" @click=${inspect}>
            ${heat ? html`<div class="heat heat-${heat.kind}"><canvas></canvas></div>` : nothing}
            <svg
              width=${size.width * scale}
              height=${size.height * scale}
              viewBox="0 0 ${size.width} ${size.height}"
              aria-hidden="true"
            >
              ${shapes}
            </svg>
            ${gutter ? html`<svg class="gutter" width=${gutter.width} height=${size.height} aria-hidden="true">${gutter.shapes}</svg>` : nothing}
            ${cells ? this.#table.render(cells, context, use) : nothing}
            <div class="flights" aria-hidden="true"></div>
          </div>
        </div>
      </div>
      ${panel.zooms ? zoomButtons(this.camera, words) : nothing}
    </div>`;
  }
}
