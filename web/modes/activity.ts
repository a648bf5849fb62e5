import type { Core, Interval, Problem } from '../../wasm/internal.js';
import type { Row } from '../narration/game.js';
import type { Settings } from '../settings/settings.js';
import type { Preparation } from './preparation.js';

/** What a mode keeps about one row. It asks the core for every judgement, and has no DOM. */
export interface Activity {
  /** Views tell activities apart by this. */
  readonly kind: string;
  /** What playback goes through. Without them there is nothing to play. */
  readonly steps?: StepSequence;
  /** Work that has to be done before anything can be shown. */
  readonly preparation?: Preparation;
  /** Why it has refused what it was given. */
  readonly problem?: Problem;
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
  /** How many steps at the start only copy a number, and so can be hurried over. */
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

/** The class of an activity. */
export interface Mode<Started extends Activity> {
  /** Throws an InputError if its seats cannot play the row. */
  new (setup: Setup): Started;
  longestRow(core: Core): number;
  /** The values whose change starts the activity afresh. */
  dependsOn(settings: Settings): unknown;
}

/** Any JSON. What is read may have been damaged in storage, and is `null` at first. */
export interface Notes {
  read(): unknown;
  write(value: unknown): void;
}

export interface Setup {
  readonly core: Core;
  readonly row: Row;
  readonly settings: Settings;
  /** The notes that earlier activities of this mode have left on a topic, such as the row. */
  readonly notesAbout: (...topic: unknown[]) => Notes;
  readonly changed: () => void;
  readonly answered: (correct: boolean) => void;
  /** For a setting that the activity has had to do without. */
  readonly report: (problem: Problem) => void;
}
