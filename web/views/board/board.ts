import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { classes } from '../../drawing/shapes.js';
import type { Panel } from '../../methods/run.js';
import { Camera } from './camera.js';
import { CellTable, type CellUse } from './cell-table.js';
import type { Context } from '../context.js';
import { paintHeat } from './heat.js';
import { zoomButtons } from './zoom.js';

const pause = 200;

/** Puts one panel's picture on screen, as its camera sees it. */
export class Board implements ReactiveController {
  readonly camera: Camera;
  readonly #host: LitElement;
  readonly #table: CellTable;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: LitElement) {
    this.camera = new Camera(host);
    this.#host = host;
    this.#table = new CellTable(host);
    host.addController(this);
  }

  hostUpdated(): void {
    const { heat, layers } = this.camera.picture ?? {};
    const numbers = layers && this.camera.scroller?.querySelector<HTMLElement>('.numbers');
    if (numbers) numbers.style.clipPath = `path('${layers.clip}')`;
    // Sampling is costly, so it waits for the drawing that follows a move of the camera.
    const canvas = heat && this.camera.scroller?.querySelector('canvas');
    if (canvas && !this.#host.isUpdatePending) paintHeat(canvas, heat);
  }

  /** Shows another step. What is out of sight, as the table of unseen cells is, waits for a pause. */
  follow(smoothly: boolean): void {
    const table = this.camera.scroller?.querySelector('.layered table');
    table?.classList.add('aside');
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      table?.classList.remove('aside');
      this.camera.rest();
    }, pause);
    this.camera.follow(smoothly);
  }

  render(panel: Panel, context: Context, use: CellUse = 'inspect', leap = false): TemplateResult {
    const { store, words } = context;
    // While questions are asked, the page holds no answer.
    const { picture, scale } = this.camera.draw(panel, leap, !store.settings.ask);
    const { size, shapes, strip, gutter, cells, layers, heat } = picture;
    // An element that has the focus must not turn into another cell.
    const reuse = leap && !this.camera.scroller?.querySelector('td:focus');
    const layer = (shapes: unknown): TemplateResult =>
      html`<svg
        width=${size.width * scale}
        height=${size.height * scale}
        viewBox="0 0 ${size.width} ${size.height}"
        aria-hidden="true"
      >
        ${shapes}
      </svg>`;
    const inspect = (event: MouseEvent): void => {
      const cell = heat?.cellAt(this.camera.shareAt(event));
      if (!cell) return;
      if (cell.i <= cell.j) store.goToCell(cell);
      else store.inspect(undefined);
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
          <div class=${classes('sheet', layers && 'layered')} @click=${inspect}>
            ${heat ? html`<div class="heat heat-${heat.kind}"><canvas></canvas></div>` : nothing}
            ${layers ? [layer(layers.faces), html`<div class="numbers">${layer(guard(layers.key, layers.numbers))}</div>`] : nothing}
            ${layer(shapes)}
            ${gutter ? html`<svg class="gutter" width=${gutter.width} height=${size.height} aria-hidden="true">${gutter.shapes}</svg>` : nothing}
            ${cells ? this.#table.render(cells, context, use, reuse) : nothing}
            <div class="flights" aria-hidden="true"></div>
          </div>
        </div>
      </div>
      ${panel.zooms ? zoomButtons(this.camera, words) : nothing}
    </div>`;
  }
}
