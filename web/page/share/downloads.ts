// The files that Share makes.
import { stepDeck, type Deck } from '../../figures/deck.js';
import { partOf, type Job } from '../../figures/job.js';
import { pptx } from '../../figures/pptx.js';
import { printDeck } from '../../figures/print.js';
import { gif, png } from '../../figures/raster.js';
import type { ExportSource } from '../../figures/source.js';
import { animatedSvg, stillSvg } from '../../figures/svg.js';
import {
  stepsJson,
  stepsMarkdown,
  tableCsv,
  tableLatex,
  tableMarkdown,
} from '../../figures/text.js';
import type { PageWords } from '../../words/words.js';
import { lessonDeck } from '../lesson/deck.js';
import type { Page } from '../page.js';

export interface Download {
  readonly format: string;
  readonly file: string;
  /** It gives nothing if it has opened the browser's printing. */
  readonly make: (
    source: ExportSource,
    job: Job,
    page: Page,
  ) => string | Promise<string | Blob | undefined>;
}

function asSlides(
  name: string,
  deckOf: (...given: Parameters<Download['make']>) => Promise<Deck>,
): Download[] {
  return Object.entries({ pptx, pdf: printDeck }).map(([ending, write]) => ({
    format: ending.toUpperCase(),
    file: `${name}.${ending}`,
    make: async (source, job, page) =>
      write(await deckOf(source, partOf(job, 0, 0.2), page), partOf(job, 0.2, 1)),
  }));
}

export const downloads: Record<keyof PageWords['share']['groups'], readonly Download[]> = {
  step: [
    { format: 'SVG', file: 'step.svg', make: stillSvg },
    { format: 'PNG', file: 'step.png', make: png },
  ],
  run: [
    { format: 'SVG', file: 'run.svg', make: animatedSvg },
    { format: 'GIF', file: 'run.gif', make: gif },
  ],
  slides: asSlides('slides', stepDeck),
  lesson: asSlides('lesson', (_, job, page) => lessonDeck(page, job)),
  table: [
    { format: 'Markdown', file: 'table.md', make: tableMarkdown },
    { format: 'LaTeX', file: 'table.tex', make: tableLatex },
    { format: 'CSV', file: 'table.csv', make: tableCsv },
  ],
  steps: [
    { format: 'Markdown', file: 'steps.md', make: stepsMarkdown },
    { format: 'JSON', file: 'steps.json', make: stepsJson },
  ],
};
