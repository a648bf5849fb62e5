// Slides that a lecturer can edit: the words are real text, and only the drawing is a picture.
import type { Box } from '../drawing/box.js';
import { sideFile } from '../side-files/side-files.js';
import { codeFontOn, coloursOf, fonts, placesOn, slideSize, titleBox, type Deck } from './deck.js';
import { mapInSlices, type Job } from './job.js';
import { imageOf } from './raster.js';

const inches = (pixels: number): number => pixels / 96;
const points = (pixels: number): number => pixels * 0.75;

function inInches({ x, y, width, height }: Box): Record<'x' | 'y' | 'w' | 'h', number> {
  return { x: inches(x), y: inches(y), w: inches(width), h: inches(height) };
}

export async function pptx(deck: Deck, job: Job): Promise<Blob> {
  const { PptxGenJS } = await sideFile('slides');
  const file = new PptxGenJS();
  const { background, text: ink } = coloursOf(deck);
  const style = { color: ink, lang: deck.lang, margin: 0, align: 'left' } as const;
  const title = { ...style, ...inInches(titleBox), fontSize: points(fonts.title), bold: true };
  file.title = deck.title;
  file.author = file.company = file.subject = '';
  file.defineLayout({
    name: 'wide',
    width: inches(slideSize.width),
    height: inches(slideSize.height),
  });
  file.layout = 'wide';
  file.defineSlideMaster({
    title: 'Step',
    background: { color: background },
    objects: [
      {
        placeholder: {
          options: { ...title, name: 'title', type: 'title', valign: 'middle' },
          text: '',
        },
      },
    ],
  });

  await mapInSlices(deck.slides, job, async (content) => {
    const { paragraphs, code, drawing, notes } = content;
    const places = placesOn(content);
    const slide = file.addSlide({ masterName: 'Step' });
    const write = (lines: readonly string[], box: Box, font: number, options: object): void => {
      slide.addText(
        lines.map((text) => ({ text, options: { breakLine: true } })),
        { ...style, ...inInches(box), fontSize: points(font), valign: 'top', ...options },
      );
    };
    slide.addText(content.title, { placeholder: 'title', lang: deck.lang });
    if (paragraphs) write(paragraphs, places.text, fonts.text, { paraSpaceAfter: 8 });
    if (code)
      write(code.split('\n'), places.code, codeFontOn(content), { fontFace: 'Courier New' });
    if (drawing) {
      const data = await imageOf(drawing.svg, places.drawing);
      slide.addImage({ data, altText: drawing.description, ...inInches(places.drawing) });
    }
    slide.addNotes(notes.join('\n'));
  });
  return (await file.write({ outputType: 'blob', compression: true })) as Blob;
}
