// Slides for the browser's own printing, which makes a PDF of text and vectors in any script.
import type { Box } from '../drawing/box.js';
import { codeFontOn, coloursOf, fonts, placesOn, slideSize, titleBox } from './deck.js';
import type { Deck, Slide } from './deck.js';
import { escapeXml } from './markup.js';

const px = (length: number): string => `${length.toFixed(1)}px`;

const placed = (tag: string, { x, y, width, height }: Box, font: number, content: string): string =>
  `<${tag} style="left:${px(x)};top:${px(y)};width:${px(width)};height:${px(height)};font-size:${px(font)}">${content}</${tag}>`;

function pageOf(slide: Slide): string {
  const { title, paragraphs, code, drawing } = slide;
  const places = placesOn(slide);
  const text = paragraphs?.map((paragraph) => `<p>${escapeXml(paragraph)}</p>`).join('');
  return [
    '<section>',
    placed('h2', titleBox, fonts.title, escapeXml(title)),
    text && placed('div', places.text, fonts.text, text),
    code && placed('pre', places.code, codeFontOn(slide), escapeXml(code)),
    drawing && placed('figure', places.drawing, fonts.text, drawing.svg),
    '</section>',
  ].join('');
}

function documentOf(deck: Deck): string {
  const { background, text } = coloursOf(deck);
  const [width, height] = [px(slideSize.width), px(slideSize.height)];
  return `<!doctype html>
<html lang="${deck.lang}">
<title>${escapeXml(deck.title)}</title>
<style>
@page { size: ${width} ${height}; margin: 0 }
* { margin: 0; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { color: ${text}; font-family: system-ui, sans-serif; line-height: 1.22 }
section { position: relative; width: ${width}; height: ${height}; overflow: hidden; background: ${background}; break-inside: avoid }
section + section { break-before: page }
section > * { position: absolute }
h2 { display: flex; align-items: center }
p + p { margin-top: 0.4em }
svg { display: block; width: 100%; height: 100% }
</style>
${deck.slides.map(pageOf).join('\n')}`;
}

/** The frame stays until the next printing, since not every browser waits for its dialog. */
export async function printDeck(deck: Deck): Promise<undefined> {
  document.querySelector('#printed-slides')?.remove();
  const frame = Object.assign(document.createElement('iframe'), {
    id: 'printed-slides',
    title: deck.title,
    inert: true,
    srcdoc: documentOf(deck),
  });
  const loaded = new Promise((resolve) => (frame.onload = resolve));
  document.body.append(frame);
  await loaded;
  frame.contentWindow?.print();
}
