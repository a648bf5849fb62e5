import type { MarkedMove } from '../../../../wasm/internal.js';
import { linesOf } from '../../../narration/narration.js';
import { namesIn } from '../../../narration/scores.js';
import { button } from '../../../views/buttons.js';
import { explanation, line } from '../../../views/explanation.js';
import { reviewedMoves } from '../../../views/modes/arena.js';
import { reviewBar } from '../../../views/modes/match-bar.js';
import type { Scene } from '../../../views/modes/scene.js';
import { optionCards } from '../../../views/options.js';
import { plain } from '../../../words/format.js';
import { rowOf, type Context } from '../context.js';
import { reviewEmphasis } from '../drawing/emphasis.js';
import type { Challenge } from '../modes/challenge.js';
import { movesOf } from '../moves.js';
import { optionsOf } from '../narration/options.js';
import { markOf, moveLine, narrateReview } from '../narration/review.js';
import { ourTable } from './parts.js';

/** A finished game traced on the table, with what each move cost. */
export function reviewScene(challenge: Challenge, context: Context): Scene {
  const { store, words, choose } = context;
  const { nums } = rowOf(store);
  const { game, table, humans, reviewed } = challenge;
  const summary = narrateReview(rowOf(store), game, humans, words);
  const verdicts = game.moves.map((move, index) => ({
    text: plain(move.value),
    cost: plain(-move.cost),
    sentence: `${moveLine(move, index, humans, words)} ${markOf(move, table.cell(move), words)}`,
  }));
  const compare = (): void => {
    choose({ mode: 'compare', first: '', second: '', moves: movesOf(challenge.line) }, 'end');
  };

  const move = game.moves[reviewed] as MarkedMove;
  const cell = table.worked(move);
  const cast = { mover: move.player, nameOf: namesIn(humans, words) };
  const path = store.core.path(nums, game.moves, undefined);
  return {
    table: ourTable(table, reviewEmphasis(nums, path, game, cell, words), context),
    cellUse: 'none',
    arrangement: 'review',
    side: [
      explanation(summary),
      reviewedMoves(challenge, verdicts, words),
      line(verdicts[reviewed]?.sentence),
      optionCards(cell.kind === 'fill' ? optionsOf(nums, cell, words, cast) : undefined),
    ],
    controls: reviewBar(challenge, context, button(words.challenge.compare, compare)),
    said: [...linesOf(summary, words), verdicts[reviewed]?.sentence],
    moment: `review ${String(reviewed)}`,
    prompt: '.marks [aria-pressed=true]',
  };
}
