// The types of `solver.game(id)`.
import type { Note, Nums, ParseOptions, Player, Trace } from './types.js';

/** For each game: what it takes, its answer as its judge wants it, and the names of a state's numbers. */
interface Games {
  coins: { input: { nums: Nums }; result: Scored<boolean>; state: 'i' | 'j' };
  'stone-game-ii': { input: { nums: Nums }; result: Scored<number>; state: 'i' | 'm' };
  'stone-game-iii': { input: { nums: Nums }; result: Scored<'Alice' | 'Bob' | 'Tie'>; state: 'i' };
  'stone-game-vii': { input: { nums: Nums }; result: Scored<number>; state: 'i' | 'j' };
  nim: { input: { stones: number; take?: Nums }; result: Unscored; state: 'stones' };
  'can-i-win': { input: { max: number; target: number }; result: Unscored; state: 'mask' | 'left' };
}

export type GameId = keyof Games;

/** Named numbers, such as `{ i, m }`. */
export type State<Name extends string = string> = Readonly<Record<Name, number>>;

/** Named numbers and lists, such as `{ stones, take }`. */
export type Input = Readonly<Record<string, number | readonly number[]>>;

interface Scores {
  readonly difference: number;
  readonly firstScore: number;
  readonly secondScore: number;
}

/** It has no scores where only winning counts. */
export interface GameResult extends Partial<Scores> {
  readonly answer: boolean | number | string;
  /** A tie counts for Player 1 only in `coins`. */
  readonly firstWins: boolean;
}

interface Unscored {
  readonly answer: boolean;
  readonly firstWins: boolean;
}

interface Scored<Answer> extends Scores {
  readonly answer: Answer;
  readonly firstWins: boolean;
}

/** What one move comes to. */
export interface Option<At = State> {
  /** 0 for the left end and 1 for the right; how many are taken; or the number that is picked. */
  readonly move: number;
  readonly gain: number;
  /** None if the move ends the game. */
  readonly next: At | undefined;
  /** The value of `next`, or 0. */
  readonly rest: number;
  /** `gain - rest` */
  readonly value: number;
  readonly best: boolean;
}

export interface GameStep<At = State> {
  readonly kind: 'base' | 'fill' | 'call' | 'hit';
  readonly state: At;
  /** For the player about to move. Where only winning counts, it is 1 or −1. */
  readonly value: number;
  /** The moves that a `fill` step tried. Other steps have none. */
  readonly options: readonly Option<At>[];
}

export interface GameMove<At = State> {
  readonly player: Player;
  /** The state before the move. */
  readonly state: At;
  readonly move: number;
  readonly gain: number;
}

export interface GamePlay<At = State> {
  readonly moves: GameMove<At>[];
  /** 0 for a tie. */
  readonly winner: Player | 0;
}

export type Way = 'optimal' | 'greedy' | 'random';

export interface GameTraceOptions {
  /** By default `table`. */
  readonly method?: 'table' | 'memo' | 'recursion';
}

export interface GamePlayOptions {
  readonly first?: Way;
  readonly second?: Way;
  /** For `random`: a whole number, 0 by default. */
  readonly seed?: number;
}

export interface ParsedInput<Read = Input> {
  readonly input: Read;
  readonly notes: Note[];
}

export interface GameSolver<Given = Input, Result = GameResult, At = State, Read = Input> {
  solve(input: Given): Result;
  parse(text: string, options?: ParseOptions): ParsedInput<Read>;
  trace(input: Given, options?: GameTraceOptions): Trace<GameStep<At>>;
  play(input: Given, options?: GamePlayOptions): GamePlay<At> & Omit<Result, keyof Unscored>;
}

/** An input as it is read: with every field, and with arrays for its lists. */
type Complete<Given> = {
  [Name in keyof Given]-?: Given[Name] extends number ? number : readonly number[];
};

export type GameSolverOf<Id extends GameId> = GameSolver<
  Readonly<Games[Id]['input']>,
  Games[Id]['result'],
  State<Games[Id]['state']>,
  Complete<Games[Id]['input']>
>;
