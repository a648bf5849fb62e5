// Figures, as a program that is no browser draws them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/tools/shell.js';
import { expect, test } from './support.js';

/** In the browser: for each colour, the share of a picture's pixels that have it. */
async function sharesOf([png, colours]) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
  const pixelOf = (hex) => parseInt(`ff${hex.match(/\w\w/g).reverse().join('')}`, 16);
  return colours.map((hex) => pixels.filter((it) => it === pixelOf(hex)).length / pixels.length);
}

const long = Array.from({ length: 60 }, (_, index) => (index * index) % 23).join();

for (const [name, args, paper, ink] of [
  ['a table', '4,7,2,9 --step 9', '#faf7f0', '#ffd766'],
  ['a dark tree', '4,7,2,9 --method memo --theme dark', '#14161d', '#f8cb52'],
  ['an animation', '4,7,2,9 --animate --theme auto', '#faf7f0', '#2155d6'],
  ['a heat map', `${long} --heat end`, '#faf7f0', '#55668c'],
]) {
  test(`rsvg draws ${name} in its colours`, async ({ site, page }) => {
    const command = [join(root, 'dist/modules/command.js'), 'figure', ...args.split(' ')];
    await site.run(process.execPath, [...command, '-o', 'figure.svg']);
    await site.run('rsvg-convert', ['figure.svg', '-o', 'figure.png']);
    const png = readFileSync(site.path('figure.png'), 'base64');
    const [ofPaper, ofInk, black] = await page.evaluate(sharesOf, [png, [paper, ink, '#000000']]);
    expect(ofPaper).toBeGreaterThan(0.4);
    expect(ofInk).toBeGreaterThan(0.001);
    expect(black).toBe(0);
  });
}
