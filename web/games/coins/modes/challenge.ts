import type { End, Games, Player, Review, TableSteps } from '../../../../wasm/internal.js';
import { requireAtMost, type Setup } from '../../../modes/activity.js';
import { Match, type Referee } from '../../../modes/match.js';
import { seatsOf } from '../../../settings/seats.js';
import { rowOf } from '../context.js';
import { lineOf, movesOf } from '../moves.js';

/** People have patience for shorter rows than the core takes. */
const longestRow = 100;

function refereeOf(games: Games, length: number, moves: string): Referee<End, Review> {
  return {
    opening: lineOf(moves, length),
    spell: movesOf,
    isLine: (line): line is End[] =>
      line.length <= length && line.every((end) => end === 'left' || end === 'right'),
    review: (line) => games.review(line),
    progressOf: ({ moves, turningMove, now }) => ({
      turns: moves.map(({ end, player, cost }) => ({ move: end, player, cost })),
      turningMove,
      toMove: now.remaining && now.toMove,
    }),
    movesIn: ({ now }) => (now.remaining?.i === now.remaining?.j ? ['left'] : ['left', 'right']),
    reply: (strategy, seed, line) => games.reply(strategy, seed, line),
  };
}

/** A match on a row of coins, which may be one of the puzzles. */
export class Challenge extends Match<End, Review> {
  readonly table: TableSteps;
  /** The level of the puzzle, if the row is one and a person plays it first against best play. */
  readonly level: number | undefined;

  constructor(setup: Setup) {
    const { core, settings } = setup;
    const { nums } = rowOf(setup);
    const { first, second } = seatsOf(settings);
    requireAtMost(nums.length, longestRow);
    const games = core.games(nums);
    if (first !== 'human') games.checkSeat(1, first);
    if (second !== 'human') games.checkSeat(2, second);
    super(setup, refereeOf(games, nums.length, settings.moves));
    this.table = core.table(nums, { cells: setup.cells });
    this.level = first === 'human' && second === 'optimal' ? games.puzzleLevel() : undefined;
  }

  /** None until the game is over. */
  get winner(): Player | undefined {
    if (!this.over) return undefined;
    return this.game.now.outcome.firstWins ? 1 : 2;
  }

  get solvedLevels(): unknown[] {
    const levels = this.setup.notesAbout('puzzles').read();
    return Array.isArray(levels) ? (levels as unknown[]) : [];
  }

  protected override play(line: readonly End[]): void {
    super.play(line);
    if (this.level && this.winner === 1)
      this.setup.notesAbout('puzzles').write([...new Set([...this.solvedLevels, this.level])]);
  }
}
