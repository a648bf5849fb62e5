// Figures as pixels. Unlike the other exports, these need a browser.
import { GIFEncoder, applyPalette, quantize } from 'gifenc';
import type { Size } from '../drawing/box.js';
import { stillOf, sizeOf, type Still } from './still.js';
import { mapInSlices, partOf, type Job } from './job.js';
import type { ExportSource } from './source.js';
import { svgOfStill, timedStills } from './svg.js';

/** Within what the canvas of a phone can hold. */
const longestPngSide = 4096;
const longestGifSide = 1400;
/** Browsers slow down a GIF whose frames are any shorter. */
const shortestGifFrame = 20;

export async function png(source: ExportSource): Promise<Blob> {
  const still = stillOf(source, source.shown);
  const size = sizeOf([still]);
  const { canvas } = await paint(
    svgOfStill(source, still, size),
    scaleWithin(size, 2, longestPngSide),
  );
  return canvas.convertToBlob({ type: 'image/png' });
}

export async function gif(source: ExportSource, job: Job): Promise<Blob> {
  const stills = await timedStills(source, partOf(job, 0, 0.1));
  const size = sizeOf(stills);
  const { width, height } = scaleWithin(size, 1, longestGifSide);
  const pixelsOf = async (still: Still): Promise<Uint8ClampedArray> => {
    const context = await paint(svgOfStill(source, still, size), { width, height });
    return context.getImageData(0, 0, width, height).data;
  };

  const encoder = GIFEncoder();
  let before: Uint32Array | undefined;
  await mapInSlices(stills, partOf(job, 0.1, 1), async (still) => {
    const pixels = await pixelsOf(still);
    const palette = quantize(pixels, 127);
    const indexed = applyPalette(pixels, palette);
    // What has not changed is left transparent over the frame before, which compresses to nothing.
    const transparentIndex = palette.push([0, 0, 0]) - 1;
    const now = new Uint32Array(pixels.buffer);
    for (let at = 0; at < now.length; at++)
      if (now[at] === before?.[at]) indexed[at] = transparentIndex;
    before = now;

    const delay = Math.max(still.duration, shortestGifFrame);
    encoder.writeFrame(indexed, width, height, {
      palette,
      delay,
      transparent: true,
      transparentIndex,
      dispose: 1,
    });
  });
  encoder.finish();
  return new Blob([encoder.bytes()], { type: 'image/gif' });
}

/** For a slide: as a `data:` URL, with enough pixels for a box of this size on a large screen. */
export async function imageOf(svg: string, box: Size): Promise<string> {
  const { canvas } = await paint(svg, scaleWithin(box, 1.5, longestPngSide));
  const reader = new FileReader();
  reader.readAsDataURL(await canvas.convertToBlob());
  await new Promise((resolve) => (reader.onloadend = resolve));
  return reader.result as string;
}

function scaleWithin({ width, height }: Size, wanted: number, longestSide: number): Size {
  const scale = Math.min(wanted, longestSide / Math.max(width, height));
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

async function paint(
  svg: string,
  { width, height }: Size,
): Promise<OffscreenCanvasRenderingContext2D> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas is available.');
  context.drawImage(image, 0, 0, width, height);
  return context;
}
