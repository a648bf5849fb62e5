// What passes between the judge and whatever runs a learner's program.
import type { Input } from '../game-types.js';
import type { FaultKind, RecurrenceSlip } from './causes.js';

/** An answer in the form that its judge wants. */
export type JudgeAnswer = boolean | number | string;

/** Both ends are included. */
export type Range = readonly [low: number, high: number];

export interface Parameter {
  /** As the judge calls it. */
  readonly name: string;
  readonly values: Range;
  /** Only a list and a text have them. */
  readonly lengths: Range | undefined;
  /** What a text is made of. Its `values` number these, from 1. */
  readonly letters?: readonly string[];
  /** Whether any of this comes from an example, since the rules do not say it. */
  readonly isInferred?: boolean;
}

/** A game as one judge poses it. */
export interface JudgeProblem {
  readonly id: string;
  readonly game: string;
  /** As the judge calls it, such as "LeetCode 486" and "Predict the Winner". */
  readonly source: string;
  readonly title: string;
  /** The function that the judge calls. None for a program that reads standard input. */
  readonly entry: string | undefined;
  readonly parameters: readonly Parameter[];
  readonly examples: readonly Input[];
  readonly answer: 'boolean' | 'number' | 'string';
  /** Those of which an answer in words is made. */
  readonly words: readonly string[];
  /** Whether the judge's constraints leave out the inputs that would really test a program. */
  readonly hasHarderInputs: boolean;
  /** Whether its limits are beyond any table. */
  readonly needsFormula: boolean;
  /** Whether they leave no time to look at each move of each state. */
  readonly needsOnePass: boolean;
  /** Of its standard input, as the core's problem.hpp explains. */
  readonly layout: 'row' | 'number-and-count' | 'count-and-number' | 'tests';
}

/** One input, in each form in which a program may take it. */
export interface Case {
  readonly input: Input;
  readonly arguments: readonly Input[string][];
  /** Empty for a problem that calls a function. */
  readonly standardInput: string;
}

/** What a function returned, or what a program printed. Anything else is described in `other`. */
export type Returned = boolean | number | string | null | { readonly other: string };

export type Resource = 'time' | 'steps' | 'memory' | 'stack' | 'output';

/** What a function has done in place of returning an answer. */
export type Misuse = 'exit' | 'input' | 'async';

/** Why a program has given no answer. */
export type Failure = {
  readonly line?: number;
  /** Whether its runner went down with it. */
  readonly isFatal?: boolean;
} & (
  | { readonly kind: 'crashed'; readonly message: string; readonly misuse?: Misuse }
  | { readonly kind: 'exhausted'; readonly resource: Resource }
  // It needs something that a judge has and we lack.
  | { readonly kind: 'unsupported'; readonly lack: Lack; readonly message: string }
);

export type Lack = 'package' | 'platform' | 'compiler';

/** How a program fared on one case. A step is a call, or a round of a loop. */
export type Ran =
  { readonly kind: 'returned'; readonly value: Returned; readonly steps?: number } | Failure;

/**
 * `small` has only tiny inputs, and `harder` has those that go beyond the judge's constraints.
 * `thorough` is `whole`, but runs the large groups even after a mistake.
 */
export type Scope = 'small' | 'whole' | 'harder' | 'thorough';

export type Group =
  'examples' | 'small' | 'ties' | 'zeros' | 'random' | 'extremes' | 'long' | 'limits';

export interface Verdict {
  /**
   * `too-slow` never ends, or does work that grows faster than it needs to. `unsure` has shown no
   * fault, but we could not finish.
   */
  readonly verdict: 'right' | 'wrong' | 'error' | 'too-slow' | 'unsure';
  /** None if the program could not be loaded, or matched to a problem. */
  readonly problem?: string;
  /** How many cases were run. */
  readonly cases: number;
  /** Those that the problem has. One that was not run to its end has `null`. */
  readonly groups: readonly { readonly name: Group; readonly passed: boolean | null }[];
  readonly input?: Input;
  readonly expected?: JudgeAnswer;
  readonly found?: JudgeAnswer | null;
  /** Why it is `wrong`. */
  readonly cause?: FaultKind | RecurrenceSlip | 'keeps-state' | 'no-answer' | 'unknown';
  /** Why we are `unsure`. */
  readonly reason?: Lack | 'unknown-problem' | 'stack' | 'time';
  readonly message?: string;
  readonly line?: number;
}

/** A program's steps on one input, beside those of a table. */
export interface Growth {
  readonly size: number;
  readonly steps: number;
  readonly needed: number;
  /** Whether the program was stopped, and would have taken more. */
  readonly isCut: boolean;
}

/** What the judge's cases have shown. */
export interface Judgement {
  readonly verdict: Verdict;
  /** Why the program has given no answer to the verdict's input, if it has not. */
  readonly failure?: Failure;
  /** The size of the largest input that it has answered rightly. */
  readonly largestRight: number;
  /** It was still running after so many steps on a tiny input. */
  readonly endlessAfter?: number;
  /** It fails only after other cases, so it keeps something from one call to the next. */
  readonly keepsState: boolean;
  /** For `too-slow`: ever larger inputs, on which its steps outgrow the need. */
  readonly growth: readonly Growth[];
  /** Whether they do so as fast as a recursion without a memo. */
  readonly needsMemo: boolean;
  /** Whether some of the largest inputs were left out, since we have no answer to them. */
  readonly lacksLargest: boolean;
}
