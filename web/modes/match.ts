import * as v from 'valibot';
import {
  InputError,
  replyTo,
  seatRefusal,
  type Pairing,
  type Player,
  type State,
} from '../../wasm/internal.js';
import type { GameModel } from '../model/game-model.js';
import { offersOf } from '../model/game.js';
import { rowIn } from '../model/input.js';
import { PlayedGame } from '../model/played-game.js';
import { movesIn, spellMoves } from '../settings/moves.js';
import { pairingOf, seatsOf } from '../settings/seats.js';
import type { Settings } from '../settings/settings.js';
import { requireAtMost, type Activity, type Notes, type Setup } from './activity.js';

/** Long enough to see one's own move land, in milliseconds. */
const replyDelay = 800;
/** People have patience for smaller games than the core takes. */
const mostPieces = 100;

const whole = v.pipe(v.number(), v.safeInteger());
/** A move that has a name is stored by that. */
const storedMatch = v.object({
  seed: v.fallback(v.optional(whole), undefined),
  line: v.array(v.union([whole, v.string()])),
});

export type Switch = 'tableShown' | 'evaluationShown' | 'hintShown';

/** A game that people play, against a strategy or each other, and its review. */
export class Match implements Activity {
  readonly kind = 'challenge';
  readonly model: GameModel;
  readonly humans: readonly Player[];
  played: PlayedGame;
  /** Once the game is over, the table shows its review. */
  tableShown: boolean;
  evaluationShown = false;
  hintShown = false;
  /** The move that a clicker points at. */
  aimed: number | undefined;
  /** Whether the last change took moves back. */
  wentBack = false;
  /** The index of the move that the review explains. */
  reviewed: number;
  /** The strategies, with best play in a person's seat. */
  readonly #pairing: Pairing;
  readonly #givenCount: number;
  readonly #notes: Notes;
  #seed: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  static dependsOn = (settings: Settings): unknown => [
    seatsOf(settings),
    settings.moves,
    settings.method === 'formula',
  ];

  constructor(protected readonly setup: Setup) {
    const { game, instance, settings, cells } = setup;
    const { first, second, seed } = seatsOf(settings);
    requireAtMost(rowIn(instance.input)?.length ?? 0, mostPieces);
    const model = (this.model = instance.model(cells));
    requireAtMost(model.skin.pieceCount, mostPieces);
    this.humans = ([1, 2] as const).filter((player) => [first, second][player - 1] === 'human');
    this.#pairing = pairingOf(settings);
    const refusal = seatRefusal(model.solved, this.#pairing);
    if (refusal) throw new InputError(refusal);

    const opening = movesIn(settings.moves, offersOf(game));
    this.#givenCount = opening.length;
    this.#notes = setup.notesAbout(instance.input, first, second, seed, this.#stored(opening));
    const notes = v.safeParse(storedMatch, this.#notes.read());
    const saved = notes.success ? notes.output : undefined;
    const line = saved?.line.map((move) =>
      typeof move === 'number' ? move : (game.moveNames?.indexOf(move) ?? -1),
    );
    this.#seed = saved?.seed ?? seed;
    this.played = PlayedGame.of(model, line ?? opening);
    this.tableShown = this.over ? !line && this.line.length > 0 : this.showsBundles;
    this.reviewed = this.#firstToReview;
    this.#awaitReply();
  }

  get line(): number[] {
    return this.played.turns.map(({ move }) => move);
  }

  /** As the setting `moves` spells the game so far. */
  get moves(): string {
    return spellMoves(this.line, offersOf(this.setup.game));
  }

  get work(): Record<string, string> {
    const isRandom = [this.#pairing.first, this.#pairing.second].includes('random');
    return { moves: this.moves, ...(isRandom && { seed: String(this.#seed) }) };
  }

  /** Whether the bundles of the method `formula` take the table's place. */
  get showsBundles(): boolean {
    return this.setup.settings.method === 'formula';
  }

  get over(): boolean {
    return this.played.review.isOver;
  }

  /** None once the game is over. */
  get state(): State | undefined {
    return this.over ? undefined : this.played.review.state;
  }

  get humanToMove(): boolean {
    return !this.over && this.humans.includes(this.played.review.toMove);
  }

  /** The index of the move that Undo takes back: the last that a person made, or −1. */
  get undoable(): number {
    return this.played.turns.findLastIndex(({ player }) => this.humans.includes(player));
  }

  take(move: number): void {
    const moves = this.#openMoves;
    if (!moves.includes(move)) return;
    this.play([...this.line, move]);
    if (moves.length > 1) this.setup.answered(this.played.turns.at(-1)?.cost === 0);
  }

  /**
   * Plays with a clicker's two buttons, and says whether the click was used. Forward points at a move
   * and then makes it. Back points at the next move, or else takes the last one back.
   */
  click(isForward: boolean): boolean {
    const moves = this.#openMoves;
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
    const canUndo = undoable >= this.#givenCount;
    if (canUndo) this.retry(undoable);
    return canUndo;
  }

  /** Goes back to just before a person's move, or to the first one after a strategy's. */
  retry(index: number): void {
    const next = this.played.turns.findIndex(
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

  protected play(line: readonly number[]): void {
    const wasOver = this.over;
    this.wentBack = line.length < this.line.length;
    this.played = PlayedGame.of(this.model, line);
    // The end of a game is seen on the board, and the next one starts there.
    if (wasOver || this.played.review.isOver) this.tableShown = this.showsBundles && !this.over;
    this.#notes.write({ seed: this.#seed, line: this.#stored(line) });
    this.#awaitReply();
    this.set({ hintShown: false, aimed: undefined, reviewed: this.#firstToReview });
  }

  #stored(line: readonly number[]): (number | string)[] {
    return line.map((move) => this.setup.game.moveNames?.[move] ?? move);
  }

  /** Those that a person can make now. */
  get #openMoves(): number[] {
    const { state, humanToMove } = this;
    return state && humanToMove
      ? this.model.solved.worked(state).options.map(({ move }) => move)
      : [];
  }

  /** The move that turned the game, or else a person's first slip. */
  get #firstToReview(): number {
    const { turns, turningMove } = this.played.review;
    const slip = turns.findIndex(({ cost, player }) => cost > 0 && this.humans.includes(player));
    return turningMove ?? Math.max(slip, 0);
  }

  #awaitReply(): void {
    this.stop();
    if (this.over || this.humanToMove) return;
    this.#timer = setTimeout(() => {
      this.play([
        ...this.line,
        replyTo(this.model.solved, { ...this.#pairing, seed: this.#seed }, this.line),
      ]);
    }, replyDelay);
  }
}
