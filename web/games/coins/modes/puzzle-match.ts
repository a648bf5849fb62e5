import * as v from 'valibot';
import { Match } from '../../../modes/match.js';
import { seatsOf } from '../../../settings/seats.js';
import { coinsOf, numsOf } from '../context.js';

const storedLevels = v.fallback(v.array(v.number()), []);

/** A match on a row of coins, which may be one of the puzzles. */
export class PuzzleMatch extends Match {
  /** The level of the puzzle, if the row is one and a person plays it first against best play. */
  get level(): number | undefined {
    const { core, settings, instance } = this.setup;
    const { first, second } = seatsOf(settings);
    return first === 'human' && second === 'optimal'
      ? coinsOf(core).puzzleLevel(numsOf(instance))
      : undefined;
  }

  get firstHasWon(): boolean {
    return this.over && this.played.review.ending.winner === 1;
  }

  get solvedLevels(): number[] {
    return v.parse(storedLevels, this.setup.notesAbout('puzzles').read());
  }

  protected override play(line: readonly number[]): void {
    super.play(line);
    const level = this.firstHasWon && this.level;
    if (level) this.setup.notesAbout('puzzles').write([...new Set([...this.solvedLevels, level])]);
  }
}
