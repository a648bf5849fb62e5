import type {
  End,
  Games,
  MarkedMove,
  Move,
  Player,
  Review,
  TableSteps,
} from '../../../../wasm/internal.js';
import { lineOf } from '../moves.js';
import { seatsOf } from '../../../settings/seats.js';
import type { Seat, Settings } from '../../../settings/settings.js';
import type { Activity, Notes, Setup } from '../../../modes/activity.js';

/** Long enough to see one's own move land, in milliseconds. */
const replyDelay = 800;

function savedGameIn(notes: unknown, length: number): { seed: number; line: End[] } | undefined {
  const { seed, line } = Object(notes) as Record<string, unknown>;
  const isEnd = (end: unknown): end is End => end === 'left' || end === 'right';
  const isLine = Array.isArray(line) && line.length <= length && line.every(isEnd);
  return isLine && Number.isInteger(seed) ? { seed: Number(seed), line } : undefined;
}

/** A game that people play, against a strategy or each other, and its review. */
export class Challenge implements Activity {
  readonly kind = 'challenge';
  readonly table: TableSteps;
  readonly humans: readonly Player[];
  game: Review;
  /** The level of the puzzle, if the row is one and a person plays it first against best play. */
  readonly level: number | undefined;
  /** Once the game is over, the table shows its review. */
  tableShown: boolean;
  evaluationShown = false;
  hintShown = false;
  /** Whether the last change took moves back. */
  wentBack = false;
  /** The index of the move that the review explains. */
  reviewed = 0;
  readonly #setup: Setup;
  readonly #games: Games;
  readonly #seats: Record<Player, Seat>;
  readonly #notes: Notes;
  #seed: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** People have patience for shorter rows than the core takes. */
  static longestRow = (): number => 100;
  static dependsOn = (settings: Settings): unknown => [seatsOf(settings), settings.moves];

  constructor(setup: Setup) {
    const { core, row, settings } = setup;
    const { first, second, seed } = seatsOf(settings);
    this.#setup = setup;
    this.#games = core.games(row.nums);
    this.#seats = { 1: first, 2: second };
    if (first !== 'human') this.#games.checkSeat(1, first);
    if (second !== 'human') this.#games.checkSeat(2, second);
    this.table = core.table(row.nums);
    this.humans = ([1, 2] as const).filter((player) => this.#seats[player] === 'human');
    this.#notes = setup.notesAbout(row.nums, first, second, seed, settings.moves);
    const saved = savedGameIn(this.#notes.read(), row.nums.length);
    this.#seed = saved?.seed ?? seed;
    this.game = this.#games.review(saved?.line ?? lineOf(settings.moves, row.nums.length));
    this.tableShown = !saved && !this.game.now.remaining;
    this.level = first === 'human' && second === 'optimal' ? this.#games.puzzleLevel() : undefined;
    this.reviewed = this.#firstToReview;
    this.#awaitReply();
  }

  get humanToMove(): boolean {
    const { remaining, toMove } = this.game.now;
    return remaining !== undefined && this.humans.includes(toMove);
  }

  /** The index of the move that Undo takes back: the last that a person made, or −1. */
  get undoable(): number {
    return this.game.moves.map(({ player }) => this.humans.includes(player)).lastIndexOf(true);
  }

  /** None until the game is over. */
  get winner(): Player | undefined {
    const { remaining, outcome } = this.game.now;
    if (remaining) return undefined;
    return outcome.firstWins ? 1 : 2;
  }

  get solvedLevels(): unknown[] {
    const levels = this.#setup.notesAbout('puzzles').read();
    return Array.isArray(levels) ? (levels as unknown[]) : [];
  }

  take(end: End): void {
    if (!this.humanToMove) return;
    this.#play([...this.line, end]);
    const move = this.game.moves.at(-1);
    if (move && move.i < move.j) this.#setup.answered(move.cost === 0);
  }

  /** Goes back to just before a person's move, or to the first one after a strategy's. */
  retry(index: number): void {
    const ownMove = ({ player }: Move, at: number): boolean =>
      at >= index && this.humans.includes(player);
    const next = this.game.moves.findIndex(ownMove);
    this.#play(this.line.slice(0, next < 0 ? Math.max(this.undoable, 0) : next));
  }

  /** A random opponent tosses other coins than last time. */
  rematch(): void {
    this.#seed = (this.#seed + 1) % 2 ** 32;
    this.#play([]);
  }

  set(
    changes: Partial<Pick<Challenge, 'tableShown' | 'evaluationShown' | 'hintShown' | 'reviewed'>>,
  ): void {
    Object.assign(this, changes);
    this.#setup.changed();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  get line(): End[] {
    return this.game.moves.map(({ end }) => end);
  }

  /** The move that turned the game, or else a person's first slip. */
  get #firstToReview(): number {
    const { moves, turningMove } = this.game;
    const isSlip = ({ cost, player }: MarkedMove): boolean =>
      cost > 0 && this.humans.includes(player);
    return turningMove ?? Math.max(moves.findIndex(isSlip), 0);
  }

  #play(line: readonly End[]): void {
    const wasOver = !this.game.now.remaining;
    this.wentBack = line.length < this.game.moves.length;
    this.game = this.#games.review(line);
    // The end of a game is seen on the board, and the next one starts there.
    if (wasOver || !this.game.now.remaining) this.tableShown = false;
    if (this.level && this.winner === 1)
      this.#setup.notesAbout('puzzles').write([...new Set([...this.solvedLevels, this.level])]);
    this.#notes.write({ seed: this.#seed, line });
    this.#awaitReply();
    this.set({ hintShown: false, reviewed: this.#firstToReview });
  }

  #awaitReply(): void {
    this.stop();
    const { remaining, toMove } = this.game.now;
    const seat = this.#seats[toMove];
    if (!remaining || seat === 'human') return;
    this.#timer = setTimeout(() => {
      this.#play([...this.line, this.#games.reply(seat, this.#seed, this.line)]);
    }, replyDelay);
  }
}
