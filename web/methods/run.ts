// What every method gives the one player: a count of steps, and what each of them shows.
import type { Core, FillOrder, Heat, Interval, Move, PlayOptions } from '../../wasm/internal.js';
import type { Picture, Viewport } from '../drawing/picture.js';
import type { Layout } from '../drawing/table-geometry.js';
import type { Row, Standing } from '../narration/game.js';
import type { Narration } from '../narration/narration.js';
import type { Words } from '../words/words.js';

/** The row must be within the method's limit. */
export type StartRun = (core: Core, row: Row, order: FillOrder, pairing: PlayOptions) => Run;

/** A row worked through from start to end: step 0, the steps of the method, then the moves. */
export interface Run {
  /** The step at which the method is done. */
  readonly filled: number;
  readonly moveCount: number;
  readonly moves: readonly Move[];
  /** About the largest absolute value that is shown. */
  readonly magnitude: number;
  /** How many steps at its start only copy a number of the row. */
  readonly diagonal: number;
  /** The first step that weighs two options. */
  readonly firstChoice: number | undefined;
  /** The name of its files in web/listings. */
  listing(view: ViewOptions): string;
  /** Does the work up to a share, from 0 to 1. Otherwise it is done when it is first needed. */
  prepare?(share: number): void;
  show(step: number, view: ViewOptions): StepView;
  /** The question that a step of the kind `fill` answers. Nothing in it tells the cell's value. */
  ask?(step: number, view: ViewOptions): StepView;
  /** The method's own step at an index below `filled`, as a trace gives it. */
  stepAt(index: number): Interval & { readonly kind: string };
  /** The step that first gives an interval its value, if one does. */
  stepOf(interval: Interval): number | undefined;
}

export interface ViewOptions {
  readonly layout: Layout;
  readonly heat: Heat;
  readonly labels: 'lead' | 'minimax';
  readonly words: Words;
  /** A filled cell to explain in place of the step. */
  readonly inspected?: Interval;
}

export interface StepView {
  readonly narration: Narration;
  /** The same panels at every step of a run. */
  readonly panels: readonly Panel[];
  readonly standing?: Standing;
  readonly running?: Running;
  readonly callStack?: CallStack;
  /** An order to offer, where this one cannot go on. */
  readonly betterOrder?: FillOrder;
}

export interface Panel {
  readonly name: 'row' | 'table' | 'tree' | 'stack';
  /** Whether it is too large to be drawn whole. */
  readonly large: boolean;
  /** By scaling the picture, or by drawing another: the heat map. That starts with the whole. */
  readonly zooms?: 'scaling' | 'heat';
  /** Whether it is shrunk to fit, until someone zooms. */
  readonly whole?: boolean;
  /** For a panel that holds the row as well: the row alone, and the rest alone. */
  readonly parts?: { readonly row: Panel; readonly rest: Panel };
  draw(viewport: Viewport): Picture;
}

/** Where the listing is: at the lines of this marker, with these variables. */
export interface Running {
  readonly marker: string;
  readonly variables: Readonly<Record<string, number>>;
}

export interface CallStack {
  readonly frames: readonly string[];
  readonly tally: string;
}
