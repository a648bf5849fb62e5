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
}

/** A page of a lesson that has no illustration. */
export interface Leaf {
  titleOf(words: PageWords): string;
  render(words: PageWords): unknown;
  /** The same as plain text, for a file of slides. */
  linesOf(words: PageWords): string[];
}

/** A game's lesson. The name of a part or a leaf is its link, so it must stay. */
export interface LessonPlan {
  /** The first is a game, and makes the first screen. */
  readonly parts: Readonly<Record<string, Part>>;
  readonly leaves?: Readonly<Record<string, Leaf>>;
  /** The names of both in their order, if there are leaves. */
  readonly order?: readonly string[];
  /** Those at the end that a reader may leave out. */
  readonly optional?: readonly string[];
  /** The name of a page that shows the game's part of the path. */
  readonly path?: string;
  /** Those that make a single class, if the whole is longer than that. */
  readonly core?: readonly string[];
  /** The slides for a class of so many minutes. A leaf may be only in these. */
  readonly plans?: Readonly<Record<string, readonly string[]>>;
  /** The part whose illustration takes the moves of the reader's first game, and says whose they are. */
  readonly traced?: {
    readonly part: string;
    textOf(words: PageWords, isOwn: boolean): string;
  };
}

/** The names of a lesson's parts and leaves, in their order. */
export function stopsOf({ order, parts }: LessonPlan): readonly string[] {
  return order ?? Object.keys(parts);
}

export function titleOf({ leaves, path }: LessonPlan, stop: string, words: PageWords): string {
  if (stop === path) return words.lesson.where;
  return leaves?.[stop]?.titleOf(words) ?? words.lesson.parts[stop]?.title ?? stop;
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
