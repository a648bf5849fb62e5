// A Game says how one game of the core is told and drawn. The core has its rules. Where a method
// takes words, they are the shared ones with this game's laid over them.
import type {
  Call,
  CallStep,
  GameResult,
  Input,
  SolvedGame,
  Turn,
  Worked,
} from '../../wasm/internal.js';
import type { Shape } from '../drawing/picture.js';
import { commonOffers, type Offers } from '../settings/offers.js';
import type { Words } from '../words/words.js';
import type { LessonPlan } from './lesson-plan.js';
import type { Listings } from './listing.js';
import type { Sketch } from './sketch.js';
import type { Skin } from './skin.js';

/** A problem on a judge. Its title is the judge's, in every language. */
export interface Listed {
  readonly title: string;
  readonly judge: string;
  readonly url: string;
}

/** The rules files that someone can start from, by their names. */
export type Starters = Readonly<Record<'python' | 'js', Readonly<Record<string, string>>>>;

/** Someone's own game is on no judge, and has no sketch and no listings. */
export interface Game extends Partial<Listed> {
  readonly title: string;
  /** As in the core, and the name of the game's folder. */
  readonly id: string;
  /** What tells it from other games of the same id, in the notes on a learner's work. */
  readonly key?: string;
  /** Puts into its words what only the game itself knows. */
  reword?(words: Words): Words;
  /** A small picture, 48 by 32. */
  readonly thumbnail: Shape;
  /** The input to start with. Its names are those of the game's attributes. */
  readonly example: Input;
  readonly examples: Readonly<Record<string, Input>>;
  /** The names of the inputs that set the rules. A teacher can keep them on every worksheet. */
  readonly ruleInputs?: readonly string[];

  /** The names of the parts that name a cell. They are the first parts of a state. */
  readonly axes: readonly string[];
  /** Whether a cell's number stands for a set, and so means nothing as a number. */
  readonly hasSetsAsStates?: boolean;
  /** The axes that are places in the row, and so follow `base`. */
  readonly places?: readonly string[];
  /** The moves by their numbers, if they have names. `moves` then also takes their initials. */
  readonly moveNames?: readonly string[];
  /** The recurrence, in symbols. */
  readonly rule: string;
  /** The same for totals. A game has them only if it has this. */
  readonly ruleOfTotals?: string;
  /** Where it has other values of the settings than every game has. */
  readonly offers?: Partial<Offers>;
  /** The most pieces whose table is drawn, if the core solves more. */
  readonly longestDrawn?: number;
  /** Whatever it leaves out is told and drawn in a plain way. */
  skin?(input: Input, solved: SolvedGame): Partial<Skin>;
  /** The forms in which programs get its facts, if not those of `solver.game(id)`. */
  readonly published?: {
    result(result: GameResult): object;
    step?(worked: Worked, inTree?: CallStep & Pick<Call, 'depth'>): object;
    move?(turn: Turn): object;
  };

  readonly sketch?: Sketch;
  readonly lesson: LessonPlan;
  readonly listings?: Listings;
  /** Its listings that do not pass its judge, beside plain recursion. */
  readonly stepsOnTheWay?: readonly string[];
}

export function offersOf({ offers, ruleOfTotals, places, moveNames }: Game): Offers {
  return {
    ...commonOffers,
    cells: ruleOfTotals ? ['lead', 'total'] : ['lead'],
    base: places ? [0, 1] : [0],
    moveLetters: moveNames?.map((name) => name.charAt(0)),
    ...offers,
  };
}

/** As programs get it. */
export function publishedResult({ published }: Game, result: GameResult): object {
  return published?.result(result) ?? result;
}

export function leetCode(number: number, title: string): Listed {
  const slug = title.toLowerCase().replaceAll(' ', '-');
  return {
    title,
    judge: `LeetCode ${String(number)}`,
    url: `https://leetcode.com/problems/${slug}/`,
  };
}

/** Whether a listing is there to be improved on, so that it may not pass the judge. */
export function isStepOnTheWay({ stepsOnTheWay = [] }: Game, listing: string): boolean {
  return ['recursion', ...stepsOnTheWay].includes(listing);
}
