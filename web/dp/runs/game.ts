import { problemOf, type Played, type Way } from '../../../wasm/internal.js';
import type { StepView } from '../../methods/run.js';
import type { Result } from '../../modes/activity.js';
import type { Narration } from '../../narration/narration.js';
import type { Words } from '../../words/words.js';
import type { Situation } from '../moment.js';
import { narrateResult, narrateTurn, standingOf } from '../narration/game.js';
import type { Study } from '../study.js';

const mostMoves = 100_000;

export interface Pairing {
  readonly first: Way;
  readonly second: Way;
  readonly seed: number;
}

/** The game in which every method's run ends. */
export class Finale {
  /** Empty if the game has no move, or too many to be shown. */
  readonly line: readonly number[] = [];
  #isTooLong = false;
  #played: Played | undefined;

  constructor(
    private readonly study: Study,
    readonly result: Result,
    pairing: Pairing,
  ) {
    try {
      this.line = study.analysis.line(pairing, mostMoves);
    } catch (error) {
      this.#isTooLong = problemOf(error).code === 'too-many-moves';
      if (!this.#isTooLong) throw error;
    }
  }

  get played(): Played {
    return (this.#played ??= this.study.analysis.review(this.line));
  }

  /** After so many moves, from 1. */
  show(
    moveCount: number,
    words: Words,
  ): Omit<StepView, 'panels'> & Pick<Situation, 'turns' | 'state'> {
    const { played, study } = this;
    const turns = played.turns.slice(0, moveCount);
    return {
      narration: narrateTurn(study, played, moveCount, this.result, words),
      standing: standingOf(study, turns),
      running: { marker: 'result', variables: {} },
      turns,
      state:
        played.turns[moveCount]?.state ??
        (moveCount === this.line.length ? played.state : undefined),
    };
  }

  /** Where no game follows, the method's last step has to give the result. */
  concluding(last: Narration, words: Words): Narration {
    if (this.line.length > 0) return last;
    const { verdict } = narrateResult(this.result, words);
    const notes = [last.conclusion, this.#isTooLong && words.dp.longGame(mostMoves)];
    return { ...last, conclusion: notes.filter(Boolean).join(' '), verdict };
  }
}
