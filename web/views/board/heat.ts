import { html, type TemplateResult } from 'lit';
import { heats, type Interval } from '../../../wasm/internal.js';
import type { HeatImage } from '../../drawing/picture.js';
import { select } from '../buttons.js';
import type { Context } from '../context.js';

const painted = new WeakMap<HTMLCanvasElement, { table: unknown; key: string }>();

/** Puts a heat map's image in place. It is sampled anew only if it is another image. */
export function paintHeat(
  canvas: HTMLCanvasElement,
  { table, kind, lattice, transform }: HeatImage,
): void {
  canvas.style.transform = transform;
  const style = getComputedStyle(canvas);
  const colours = ['--cold', '--fill', '--hot'].map((name) => style.getPropertyValue(name));
  const key = JSON.stringify([kind, lattice, colours]);
  const before = painted.get(canvas);
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen || (before?.table === table && before.key === key)) return;
  painted.set(canvas, { table, key });

  // The legend's gradient, read back as one colour for each level.
  canvas.width = 256;
  const gradient = pen.createLinearGradient(1, 0, 256, 0);
  colours.forEach((colour, index) => {
    gradient.addColorStop(index / 2, colour);
  });
  pen.fillStyle = gradient;
  pen.fillRect(1, 0, 255, 1);
  const palette = new Uint32Array(pen.getImageData(0, 0, 256, 1).data.buffer);

  const image = new ImageData((canvas.width = lattice.columns), (canvas.height = lattice.lines));
  const pixels = new Uint32Array(image.data.buffer);
  table.heat(kind, lattice).forEach((level, index) => {
    pixels[index] = palette[level] ?? 0;
  });
  pen.putImageData(image, 0, 0);
}

/** Under a large table: what its colours mean, and a way to any cell. */
export function mapBar(
  magnitude: number,
  goTo: (cell: Interval) => void,
  context: Context,
): TemplateResult {
  const { store, words, choose } = context;
  const { heat } = store.settings;
  const last = store.row.nums.length - 1;
  const enter = ({ key, target }: KeyboardEvent): void => {
    const input = target as HTMLInputElement;
    const [i = NaN, j = NaN, more] = input.value.match(/-?\d+/g)?.map(Number) ?? [];
    const exists = i >= 0 && i <= j && j <= last && more === undefined;
    input.setCustomValidity(key !== 'Enter' || exists ? '' : words.heat.noSuchCell(last));
    if (key !== 'Enter' || !input.reportValidity()) return;
    input.value = '';
    goTo({ i, j });
  };
  return html`<div class="map-bar">
    ${select(
      words.heat.label,
      heats,
      heat,
      (name) => words.heat.names[name],
      (name) => {
        choose({ heat: name });
      },
    )}
    <div class="legend heat-${heat}">
      ${words.heat.legends[heat](magnitude).map((text) => html`<span>${text}</span> `)}
    </div>
    <input
      class="go-to"
      aria-label=${words.heat.goTo}
      placeholder=${words.heat.goTo}
      enterkeyhint="go"
      @keydown=${enter}
    />
  </div>`;
}
