import type { HeatImage } from '../../drawing/picture.js';

const painted = new WeakMap<HTMLCanvasElement, { source: unknown; key: string }>();

/** Puts a heat map's image in place. It is sampled anew only if it is another image. */
export function paintHeat(
  canvas: HTMLCanvasElement,
  { source, legend, lattice, sample, transform }: HeatImage,
): void {
  canvas.style.transform = transform;
  const style = getComputedStyle(canvas);
  const colours = ['--cold', '--fill', '--hot'].map((name) => style.getPropertyValue(name));
  const key = JSON.stringify([legend.kind, colours]);
  const before = painted.get(canvas);
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen || (before?.key === key && before.source === source)) return;
  painted.set(canvas, { source, key });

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
  sample().forEach((level, index) => {
    pixels[index] = palette[level] ?? 0;
  });
  pen.putImageData(image, 0, 0);
}
