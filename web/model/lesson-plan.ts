import type { PageWords, PartWords } from '../words/words.js';

type Attributes = Readonly<Record<string, string>>;

/** The right answer: the index of one of the words' `choices`, or a number. `slips` are wrong numbers that have a reason of their own. */
export type Reply =
  { readonly choice: number } | { readonly number: number; readonly slips?: readonly number[] };

/** A question, with the attributes of its illustration. */
export interface Part {
  readonly illustration: Attributes;
  /** What takes its place on a slide, if a clicker could not work it. */
  readonly onSlide?: Attributes;
  /** What changes in the illustration while the answer is open. A clicker goes straight there. */
  readonly answered?: Attributes;
  /** Without it, the reader answers by playing the illustration to its end. */
  readonly reply?: Reply;
  /** A list of named points, which comes first. On a slide it is among the notes. */
  recap?(words: PageWords): readonly { readonly name: string; readonly text: string }[];
}

/** A game's lesson. The name of a part is its link, so it must stay. */
export interface LessonPlan {
  /** The first is a game, and makes the first screen. */
  readonly parts: Readonly<Record<string, Part>>;
  /** Their names in their order, if that is another, or leaves some out. */
  readonly order?: readonly string[];
  /** Those at the end that a reader may leave out. */
  readonly optional?: readonly string[];
  /** The part that starts with the game's problems, and its card on the path. */
  readonly path?: string;
  /** Those that make a single class, if the whole is longer than that. */
  readonly core?: readonly string[];
  /** The slides for a class of so many minutes. A part may be only in these. */
  readonly plans?: Readonly<Record<string, readonly string[]>>;
  /** The part whose illustration takes the moves of the reader's first game, and says whose they are. */
  readonly traced?: {
    readonly part: string;
    textOf(words: PageWords, isOwn: boolean): string;
  };
}

/** The names of a lesson's parts, in their order. */
export function stopsOf({ order, parts }: LessonPlan): readonly string[] {
  return order ?? Object.keys(parts);
}

export function titleOf(stop: string, words: PageWords): string {
  return words.lesson.parts[stop]?.title ?? stop;
}

/** The stop after which the lesson has been read. */
export function lastRequired(plan: LessonPlan): string | undefined {
  return stopsOf(plan).findLast((stop) => !plan.optional?.includes(stop));
}

/** Why an answer is wrong, or none if it is right. An answer is a number, or the index of a choice. */
export function missOf(
  reply: Reply,
  given: number,
  { misses = [] }: PartWords,
): string | undefined {
  if ('choice' in reply)
    return given === reply.choice
      ? undefined
      : (misses[given < reply.choice ? given : given - 1] ?? '');
  return given === reply.number ? undefined : (misses.at(reply.slips?.indexOf(given) ?? -1) ?? '');
}
