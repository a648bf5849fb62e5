import { InputError } from '../../wasm/internal.js';
import type { Cells, Core, GameResult, Input, Interval, Problem } from '../../wasm/internal.js';
import type { Settings } from '../settings/settings.js';
import type { Preparation } from './preparation.js';

/** A game need not name its judge's answer apart from who wins. */
export type Result = Omit<GameResult, 'answer'> & Partial<Pick<GameResult, 'answer'>>;

/** An input of a game that has been solved. */
export interface Instance {
  readonly input: Input;
  readonly result: Result;
}

/** The row, for a game that is played on one. */
export function numsOf({ input }: Pick<Instance, 'input'>): readonly number[] | undefined {
  return input.nums as readonly number[] | undefined;
}

export function requireAtMost(length: number, limit: number): void {
  if (length > limit) throw new InputError({ code: 'too-long', limit });
}

/** What a mode keeps about one instance. It asks the core for every judgement, and has no DOM. */
export interface Activity {
  /** Views tell activities apart by this. */
  readonly kind: string;
  /** What playback goes through. Without them there is nothing to play. */
  readonly steps?: StepSequence;
  /** Work that has to be done before anything can be shown. */
  readonly preparation?: Preparation;
  /** Why it has refused what it was given. */
  readonly problem?: Problem;
  /** The attributes with which someone else would see what the learner has done here. */
  readonly work?: Readonly<Record<string, string>>;
  /** Takes the text of a file, in place of the field of the input. */
  takeText?(text: string): void;
  /** Erases what the learner has done, so that the next activity starts from nothing. */
  forget?(): void;
  /** Ends whatever it does by itself. */
  stop?(): void;
}

/** Step 0, the steps of a method, and then the moves of a game. */
export interface StepSequence {
  /** The step at which the method is done. */
  readonly filled: number;
  readonly moveCount: number;
  /** How many steps at the start are base cases, and so can be hurried over. */
  readonly diagonal?: number;
  /** The first step that weighs two options, on which playback lingers. */
  readonly firstChoice?: number;
  /** The step that first gives a cell its value, if one does. */
  stepOf?(cell: Interval): number | undefined;
  /** The cell that a step of the method is about. */
  cellAt?(step: number): Interval;
  /** Whether `ask` stops before a step. */
  isQuestion?(step: number): boolean;
}

/** How a kind of activity is started. */
export interface Mode {
  /** Throws an InputError if it, or one of its seats, cannot take the instance. */
  readonly start: (setup: Setup) => Activity;
  /** The values whose change starts the activity afresh. */
  readonly dependsOn: (settings: Settings) => unknown;
  /** Whether the activity goes on when the game gets another input. */
  readonly outlastsInput?: boolean;
}

/** The mode of an activity's class. `details` are what its constructor takes after the setup. */
export function modeOf<Details extends unknown[]>(
  Own: Pick<Mode, 'dependsOn'> & (new (setup: Setup, ...details: Details) => Activity),
  ...details: Details
): Mode {
  return { start: (setup) => new Own(setup, ...details), dependsOn: Own.dependsOn };
}

/** Any JSON. What is read may have been damaged in storage, and is `null` at first. */
export interface Notes {
  read(): unknown;
  write(value: unknown): void;
  /** Whether what was last written will outlast the page. */
  isSaved(): boolean;
  /** What storage holds. It differs from what is read only while the notes are not saved. */
  stored(): unknown;
}

export interface Setup {
  readonly core: Core;
  /** The id of the game. */
  readonly game: string;
  readonly instance: Instance;
  /** The latest input of this game, or the example of another. */
  readonly inputFor: (game: string) => Input;
  readonly settings: Settings;
  /** What the cells hold. The settings may ask for totals where there are none. */
  readonly cells: Cells;
  /** The notes that earlier activities of this mode have left on a topic, such as the input. */
  readonly notesAbout: (...topic: unknown[]) => Notes;
  /** Notes that all games and modes share, and that the page keeps from one visit to the next. */
  readonly keptAbout: (...topic: unknown[]) => Notes;
  readonly changed: () => void;
  /** Its preparation has come further, and what it will show is still the same. */
  readonly progressed: () => void;
  /** The activity has other steps than before. Playback goes to the last of them. */
  readonly stepsChanged: () => void;
  readonly answered: (correct: boolean) => void;
  /** For a setting that the activity has had to do without. */
  readonly report: (problem: Problem) => void;
}
