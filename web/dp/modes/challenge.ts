import type { Analysis, Played, Way } from '../../../wasm/internal.js';
import { requireAtMost, type Setup } from '../../modes/activity.js';
import { Match, type Referee } from '../../modes/match.js';
import { numbersOfMoves } from '../../settings/moves.js';
import type { Spec } from '../spec.js';
import { Study } from '../study.js';

/** People have patience for smaller games than the core takes. */
const mostPieces = 100;

function refereeOf(analysis: Analysis, moves: string): Referee<number, Played> {
  return {
    opening: numbersOfMoves(moves).filter(Number.isSafeInteger),
    spell: (line) => line.join(),
    isLine: (line): line is number[] => line.every(Number.isSafeInteger),
    review: (line) => analysis.review(line),
    progressOf: ({ turns, turningMove, over, toMove }) => ({
      turns,
      turningMove,
      toMove: over ? undefined : toMove,
    }),
    movesIn: ({ state }) => (state ? analysis.worked(state).options.map(({ move }) => move) : []),
    reply: (strategy, seed, line) => analysis.reply(strategy as Way, seed, line),
  };
}

export class Challenge extends Match<number, Played> {
  readonly study: Study;

  constructor(setup: Setup, spec: Spec) {
    const study = new Study(spec, setup.core, setup.instance.input, setup.cells);
    requireAtMost(study.portrait.pieceCount, mostPieces);
    super(setup, refereeOf(study.analysis, setup.settings.moves));
    this.study = study;
  }
}
