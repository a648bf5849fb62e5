import type { PageWords } from '../words/words.js';

type Attributes = Readonly<Record<string, string>>;

/** A question, with the attributes of its illustration. */
export interface Part {
  readonly illustration: Attributes;
  /** What changes in the illustration while the answer is open. A clicker goes straight there. */
  readonly answered?: Attributes;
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

export function titleOf({ leaves }: LessonPlan, stop: string, words: PageWords): string {
  return leaves?.[stop]?.titleOf(words) ?? words.lesson.parts[stop]?.title ?? stop;
}
