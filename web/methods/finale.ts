import { mostMoves, refusalOf } from '../../wasm/internal.js';
import { gameEmphasis } from '../model/emphasis.js';
import type { GameModel } from '../model/game-model.js';
import { PlayedGame } from '../model/played-game.js';
import { narrateTurn, type Reading } from '../narration/game.js';
import type { Narration } from '../narration/narration.js';
import { narrateResult } from '../narration/result.js';
import type { Words } from '../words/words.js';
import type { Description } from './run.js';

/** The game in which every method's run ends. It is played only when it is needed, where its length is known. */
export class Finale {
  /** It is 0 if the game has no move, or too many to be shown. */
  readonly moveCount: number = 0;
  #isTooLong = false;
  #line: readonly number[] | undefined;
  #game: PlayedGame | undefined;

  /** `play` gives the game's moves. */
  constructor(
    private readonly model: GameModel,
    private readonly play: () => readonly number[],
  ) {
    try {
      this.moveCount = model.solved.facts.moves?.[0] ?? this.line.length;
    } catch (error) {
      this.#isTooLong = refusalOf(error).code === 'too-many-moves';
      if (!this.#isTooLong) throw error;
      this.#line = [];
    }
  }

  get line(): readonly number[] {
    return (this.#line ??= this.play());
  }

  get game(): PlayedGame {
    return (this.#game ??= PlayedGame.of(this.model, this.line));
  }

  /** After so many moves, from 1. */
  describe(moveCount: number, reading: Reading, words: Words): Description {
    const { model, game } = this;
    return {
      narration: narrateTurn(model, game, moveCount, reading, words),
      standing: game.standingAfter(moveCount),
      running: { marker: 'result', variables: {} },
      emphasis: gameEmphasis(model, game, moveCount, words),
    };
  }

  /** Where no game follows, the method's last step has to give the result. */
  concluding(last: Narration, words: Words): Narration {
    if (this.moveCount > 0) return last;
    const { verdict } = narrateResult(this.model.result, words);
    const notes = [last.conclusion, this.#isTooLong && words.game.tooLong(mostMoves)];
    return { ...last, conclusion: notes.filter(Boolean).join(' '), verdict };
  }
}
