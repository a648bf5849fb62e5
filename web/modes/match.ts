import type { Player, Strategy } from '../../wasm/internal.js';
import { seatsOf } from '../settings/seats.js';
import type { Seat, Settings } from '../settings/settings.js';
import type { Activity, Notes, Setup } from './activity.js';

/** Long enough to see one's own move land, in milliseconds. */
const replyDelay = 800;

/** What has happened in a game so far. */
export interface Progress<Move> {
  readonly turns: readonly {
    readonly move: Move;
    readonly player: Player;
    readonly cost: number;
  }[];
  /** The index of the last move that changed who wins with best play. */
  readonly turningMove: number | undefined;
  /** None once the game is over. */
  readonly toMove: Player | undefined;
}

/** How a match asks the core. `Game` is the core's review of a line of moves. */
export interface Referee<Move, Game> {
  /** The moves to start with, unless an earlier game is taken up again. */
  readonly opening: readonly Move[];
  /** As the setting `moves` spells it. */
  spell(line: readonly Move[]): string;
  isLine(value: unknown[]): value is Move[];
  review(line: readonly Move[]): Game;
  progressOf(game: Game): Progress<Move>;
  /** For a game that is not over. */
  movesIn(game: Game): readonly Move[];
  reply(strategy: Strategy, seed: number, line: readonly Move[]): Move;
}

export type Switch = 'tableShown' | 'evaluationShown' | 'hintShown';

/** A game that people play, against a strategy or each other, and its review. */
export class Match<Move = unknown, Game = unknown> implements Activity {
  readonly kind = 'challenge';
  readonly humans: readonly Player[];
  game: Game;
  /** Once the game is over, the table shows its review. */
  tableShown: boolean;
  evaluationShown = false;
  hintShown = false;
  /** The move that a clicker points at. */
  aimed: Move | undefined;
  /** Whether the last change took moves back. */
  wentBack = false;
  /** The index of the move that the review explains. */
  reviewed: number;
  readonly #referee: Referee<Move, Game>;
  readonly #seats: Record<Player, Seat>;
  readonly #notes: Notes;
  #seed: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  static dependsOn = (settings: Settings): unknown => [seatsOf(settings), settings.moves];

  constructor(
    protected readonly setup: Setup,
    referee: Referee<Move, Game>,
  ) {
    const { first, second, seed } = seatsOf(setup.settings);
    this.#referee = referee;
    this.#seats = { 1: first, 2: second };
    this.humans = ([1, 2] as const).filter((player) => this.#seats[player] === 'human');
    this.#notes = setup.notesAbout(setup.instance.input, first, second, seed, referee.opening);
    const saved = Object(this.#notes.read()) as Record<string, unknown>;
    const line = Array.isArray(saved.line) && referee.isLine(saved.line) ? saved.line : undefined;
    this.#seed = line && Number.isInteger(saved.seed) ? Number(saved.seed) : seed;
    this.game = referee.review(line ?? referee.opening);
    this.tableShown = !line && this.over && this.line.length > 0;
    this.reviewed = this.#firstToReview;
    this.#awaitReply();
  }

  get progress(): Progress<Move> {
    return this.#referee.progressOf(this.game);
  }

  get line(): Move[] {
    return this.progress.turns.map(({ move }) => move);
  }

  get work(): Record<string, string> {
    const isRandom = Object.values(this.#seats).includes('random');
    return { moves: this.#referee.spell(this.line), ...(isRandom && { seed: String(this.#seed) }) };
  }

  get over(): boolean {
    return this.progress.toMove === undefined;
  }

  get humanToMove(): boolean {
    const { toMove } = this.progress;
    return toMove !== undefined && this.humans.includes(toMove);
  }

  /** The index of the move that Undo takes back: the last that a person made, or −1. */
  get undoable(): number {
    return this.progress.turns.findLastIndex(({ player }) => this.humans.includes(player));
  }

  take(move: Move): void {
    if (!this.humanToMove) return;
    const hadChoice = this.#referee.movesIn(this.game).length > 1;
    this.play([...this.line, move]);
    if (hadChoice) this.setup.answered(this.progress.turns.at(-1)?.cost === 0);
  }

  /**
   * Plays with a clicker's two buttons, and says whether the click was used. Forward points at a move
   * and then makes it. Back points at the next move, or else takes the last one back.
   */
  click(isForward: boolean): boolean {
    const moves = this.humanToMove ? this.#referee.movesIn(this.game) : [];
    const { aimed, undoable } = this;
    if (aimed !== undefined) {
      if (isForward) this.take(aimed);
      else this.set({ aimed: moves[(moves.indexOf(aimed) + 1) % moves.length] });
      return true;
    }
    if (isForward) {
      if (!this.over) this.set({ aimed: moves[0] });
      return !this.over;
    }
    const canUndo = undoable >= this.#referee.opening.length;
    if (canUndo) this.retry(undoable);
    return canUndo;
  }

  /** Goes back to just before a person's move, or to the first one after a strategy's. */
  retry(index: number): void {
    const next = this.progress.turns.findIndex(
      ({ player }, at) => at >= index && this.humans.includes(player),
    );
    this.play(this.line.slice(0, next < 0 ? Math.max(this.undoable, 0) : next));
  }

  /** A random opponent tosses other coins than last time. */
  rematch(): void {
    this.#seed = (this.#seed + 1) % 2 ** 32;
    this.play([]);
  }

  set(changes: Partial<Pick<Match, Switch | 'reviewed' | 'aimed'>>): void {
    Object.assign(this, changes);
    this.setup.changed();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  protected play(line: readonly Move[]): void {
    const wasOver = this.over;
    this.wentBack = line.length < this.line.length;
    this.game = this.#referee.review(line);
    // The end of a game is seen on the board, and the next one starts there.
    if (wasOver || this.progress.toMove === undefined) this.tableShown = false;
    this.#notes.write({ seed: this.#seed, line });
    this.#awaitReply();
    this.set({ hintShown: false, aimed: undefined, reviewed: this.#firstToReview });
  }

  /** The move that turned the game, or else a person's first slip. */
  get #firstToReview(): number {
    const { turns, turningMove } = this.progress;
    const slip = turns.findIndex(({ cost, player }) => cost > 0 && this.humans.includes(player));
    return turningMove ?? Math.max(slip, 0);
  }

  #awaitReply(): void {
    this.stop();
    const { toMove } = this.progress;
    const seat = toMove && this.#seats[toMove];
    if (!seat || seat === 'human') return;
    this.#timer = setTimeout(() => {
      this.play([...this.line, this.#referee.reply(seat, this.#seed, this.line)]);
    }, replyDelay);
  }
}
