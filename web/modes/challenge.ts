import type { End, Games, Move, Player, Review, TableSteps } from '../../wasm/internal.js';
import { seatsOf } from '../settings/seats.js';
import type { Seat } from '../settings/settings.js';
import type { Activity, Setup } from './activity.js';

/** Long enough to see one's own move land, in milliseconds. */
const replyDelay = 800;

/** A game that people play, against a strategy or each other, and its review. */
export class Challenge implements Activity {
  readonly kind = 'challenge';
  readonly table: TableSteps;
  readonly humans: readonly Player[];
  game: Review;
  tableShown = false;
  hintShown = false;
  /** Whether the last change took moves back. */
  wentBack = false;
  /** The index of the move that the review explains. */
  reviewed = 0;
  readonly #setup: Setup;
  readonly #games: Games;
  readonly #seats: Record<Player, Seat>;
  #seed: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** People have patience for shorter rows than the core takes. */
  static longestRow = (): number => 100;
  static dependsOn = seatsOf;

  constructor(setup: Setup) {
    const { core, row, settings } = setup;
    const { first, second, seed } = seatsOf(settings);
    this.#setup = setup;
    this.#games = core.games(row.nums);
    this.#seats = { 1: first, 2: second };
    this.#seed = seed;
    if (first !== 'human') this.#games.checkSeat(1, first);
    if (second !== 'human') this.#games.checkSeat(2, second);
    this.table = core.table(row.nums);
    this.humans = ([1, 2] as const).filter((player) => this.#seats[player] === 'human');
    this.game = this.#games.review([]);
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

  take(end: End): void {
    if (!this.humanToMove) return;
    this.#play([...this.#line, end]);
    const move = this.game.moves.at(-1);
    if (move && move.i < move.j) this.#setup.answered(move.cost === 0);
  }

  /** Goes back to just before a person's move, or to the first one after a strategy's. */
  retry(index: number): void {
    const ownMove = ({ player }: Move, at: number): boolean =>
      at >= index && this.humans.includes(player);
    const next = this.game.moves.findIndex(ownMove);
    this.#play(this.#line.slice(0, next < 0 ? Math.max(this.undoable, 0) : next));
  }

  /** A random opponent tosses other coins than last time. */
  rematch(): void {
    this.#seed = (this.#seed + 1) % 2 ** 32;
    this.#play([]);
  }

  set(changes: Partial<Pick<Challenge, 'tableShown' | 'hintShown' | 'reviewed'>>): void {
    Object.assign(this, changes);
    this.#setup.changed();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  get #line(): End[] {
    return this.game.moves.map(({ end }) => end);
  }

  #play(line: readonly End[]): void {
    this.wentBack = line.length < this.game.moves.length;
    this.game = this.#games.review(line);
    const { moves, turningMove } = this.game;
    const firstSlip = moves.findIndex(
      ({ cost, player }) => cost > 0 && this.humans.includes(player),
    );
    this.#awaitReply();
    this.set({ hintShown: false, reviewed: turningMove ?? Math.max(firstSlip, 0) });
  }

  #awaitReply(): void {
    this.stop();
    const { remaining, toMove } = this.game.now;
    const seat = this.#seats[toMove];
    if (!remaining || seat === 'human') return;
    this.#timer = setTimeout(() => {
      this.#play([...this.#line, this.#games.reply(seat, this.#seed, this.#line)]);
    }, replyDelay);
  }
}
