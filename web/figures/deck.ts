// A Slide is a title, some text and a picture, each in its place. PPTX and PDF are made of the same ones.
import type { Box, Size } from '../drawing/box.js';
import { palettes } from '../drawing/palette.js';
import type { StepView } from '../methods/run.js';
import { linesOf } from '../narration/narration.js';
import type { Settings } from '../settings/settings.js';
import { mapInSlices, type Job } from './job.js';
import type { ExportSource } from './source.js';
import { sizeOf, stillOf } from './still.js';
import { svgOfStill } from './svg.js';

export interface Drawing extends Size {
  readonly svg: string;
  /** For a screen reader. */
  readonly description: string;
}

export interface Slide {
  readonly title: string;
  readonly paragraphs?: readonly string[];
  readonly code?: string;
  readonly drawing?: Drawing;
  /** What the speaker says. */
  readonly notes: readonly string[];
}

export interface Deck {
  readonly title: string;
  readonly lang: string;
  readonly theme: Settings['theme'];
  readonly slides: readonly Slide[];
}

/** Every length is in CSS pixels, of which an inch has 96. */
export const slideSize: Size = { width: 1280, height: 720 };
export const fonts = { title: 30, text: 24 };
export const titleBox: Box = { x: 56, y: 24, width: 1168, height: 96 };

const gap = 16;
const bottom = 696;
const mostSlides = 200;

export function coloursOf({ theme }: Deck): (typeof palettes)['light'] {
  return palettes[theme === 'dark' ? 'dark' : 'light'];
}

/** Text stands over a drawing, and code beside it. */
export function placesOn({
  paragraphs,
  code,
  drawing,
}: Slide): Record<'text' | 'code' | 'drawing', Box> {
  const y = titleBox.y + titleBox.height;
  const text = { ...titleBox, y, height: drawing ? (paragraphs ? 72 : 0) : bottom - y };
  const rest = { ...titleBox, y: y + text.height, height: bottom - y - text.height };
  const room = code ? { ...rest, width: rest.width * 0.42 } : rest;
  const { width = 1, height = 1 } = drawing ?? {};
  const scale = Math.min(room.width / width, room.height / height, 2);
  return {
    text,
    code: { ...rest, x: rest.x + room.width + gap, width: rest.width - room.width - gap },
    drawing: {
      x: room.x + (room.width - width * scale) / 2,
      y: room.y + (room.height - height * scale) / 2,
      width: width * scale,
      height: height * scale,
    },
  };
}

/** The largest size at which a program has all its lines on the slide. */
export function codeFontOn(slide: Slide): number {
  const { width, height } = placesOn(slide).code;
  const lines = slide.code?.split('\n') ?? [];
  const longest = Math.max(...lines.map(({ length }) => length));
  return Math.floor(Math.min(height / lines.length / 1.25, width / longest / 0.61, 20));
}

/** They share one size, so that nothing jumps from one slide to the next. Sentences are left to the slide. */
export async function drawingsOf(
  source: ExportSource,
  views: readonly StepView[],
  job?: Job,
): Promise<Drawing[]> {
  const silent = { headline: '', text: undefined, conclusion: undefined };
  const stills = await mapInSlices(views, job, (view) =>
    stillOf(source, { ...view, narration: { ...view.narration, ...silent } }),
  );
  const size = sizeOf(stills);
  return stills.map((still, at) => ({
    ...size,
    svg: svgOfStill(source, still, size),
    description: views[at]?.narration.headline ?? '',
  }));
}

/** One for each step between `from` and `to`. With `ask`, each question gets one before its answer. */
export async function stepSlides(source: ExportSource, job?: Job): Promise<Slide[]> {
  const { run, view, store } = source;
  const views = source.steps(mostSlides).flatMap((step, at) => {
    const asks = at > 0 && store.settings.ask && store.activity.steps?.isQuestion?.(step);
    return [...(asks && run.ask ? [run.ask(step, view)] : []), run.show(step, view)];
  });
  const drawings = await drawingsOf(source, views, job);
  return views.map(({ narration }, at) => {
    const [title = '', ...notes] = linesOf(narration, view.words);
    return { title, drawing: drawings[at], notes };
  });
}

export async function stepDeck(source: ExportSource, job: Job): Promise<Deck> {
  const { store, lang } = source;
  const slides = await stepSlides(source, job);
  return {
    title: store.game.title || source.view.words.rules.title,
    lang,
    theme: store.settings.theme,
    slides,
  };
}
