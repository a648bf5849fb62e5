// The lesson as a file of slides. As in class, each part asks its question, goes through its illustration,
// and then gives the answer.
import { drawingsOf, stepSlides, type Deck, type Slide } from '../../figures/deck.js';
import { mapInSlices, type Job } from '../../figures/job.js';
import { stopsOf, type Part } from '../../model/lesson-plan.js';
import { listingIn, textOfListing } from '../../model/listing.js';
import type { PartWords } from '../../words/words.js';
import { namingGame, type Attributes } from '../address.js';
import type { Page } from '../page.js';
import { problemLines } from '../path/cards.js';
import { sourceOf } from '../share/figure-source.js';

/** On the page, text between backticks is set as code. */
const plain = (text: string): string => text.replaceAll('`', '');

/** A file cannot be played with. An exercise shows its start, and at its answer the game that it is about. */
function asWatched({ illustration, onSlide, answered }: Part, isAnswer: boolean): Attributes {
  const { mode, ...attributes } = { ...(onSlide ?? illustration), ...(isAnswer && answered) };
  // A slide has the program as text of its own.
  if (!mode) return { ...attributes, code: 'none' };
  const seats = mode === 'compare' && { first: 'greedy', second: 'greedy' };
  return {
    ...attributes,
    ...seats,
    step: isAnswer || attributes.moves ? 'end' : '0',
    panels: 'row table',
  };
}

/** `list` joins the notes of the question. */
async function partSlides(
  part: Part,
  told: PartWords,
  list: string[],
  page: Page,
): Promise<Slide[]> {
  const open = (attributes: Attributes): ReturnType<typeof sourceOf> =>
    sourceOf({ ...namingGame(page.game.id), ...attributes }, page);
  const walks = (part.onSlide ?? part.illustration).to !== undefined;
  const whole = await open(asWatched(part, false));
  // Before a game, the pieces say more than an empty table does.
  const hasPieces =
    whole.store.instance.model().skin.pieceCount > 0 &&
    whole.shown.panels.some(({ parts }) => parts);
  const isBeforeGame = part.illustration.mode && !walks && whole.store.playback.index === 0;
  const asked =
    isBeforeGame && hasPieces ? await open({ ...asWatched(part, false), panels: 'row' }) : whole;
  const answered = await open({ ...asWatched(part, true), ...(walks && { step: 'end' }) });

  const slide = async (source: typeof asked, title: string, ...notes: string[]): Promise<Slide> => {
    const [drawing] = await drawingsOf(source, [source.shown]);
    const listing =
      part.illustration.code &&
      listingIn(page.game.listings?.python ?? '', source.run.listing(source.view));
    const code = listing ? textOfListing(listing).trim() : undefined;
    return { title: plain(title), drawing, code, notes: notes.map(plain) };
  };
  const isFirst = part === Object.values(page.game.lesson.parts)[0];
  const under = isFirst ? page.elementWords.start.rules : told.choices?.map(plain).join(' / ');
  return [
    {
      ...(await slide(asked, told.question, ...list, told.text)),
      ...(under && { paragraphs: [under] }),
    },
    ...(walks ? (await stepSlides(asked)).slice(1) : []),
    await slide(answered, told.answer, told.why),
  ];
}

export async function lessonDeck(page: Page, job: Job): Promise<Deck> {
  const { game, words, tag, dark } = page;
  const { parts, path } = game.lesson;
  const slides = await mapInSlices(stopsOf(game.lesson), job, (stop) => {
    const [part, told] = [parts[stop], words.lesson.parts[stop]];
    const points = part?.recap?.(words).map(({ name, text }) => `${name}: ${text}`) ?? [];
    const list = stop === path ? problemLines(game, page) : points;
    return part && told ? partSlides(part, told, list, page) : [];
  });
  return { title: game.title, lang: tag, theme: dark ? 'dark' : 'light', slides: slides.flat() };
}
