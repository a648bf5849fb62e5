import { html, type TemplateResult } from 'lit';
import type { MarkedMove } from '../../../../wasm/internal.js';
import { reviewEmphasis } from '../drawing/emphasis.js';
import { classes, playerTone } from '../../../drawing/shapes.js';
import type { Challenge } from '../modes/challenge.js';
import { linesOf } from '../../../narration/narration.js';
import { optionsOf } from '../narration/options.js';
import { markOf, moveLine, namesIn, narrateReview } from '../narration/review.js';
import { movesOf } from '../moves.js';
import { plain } from '../../../words/format.js';
import { button } from '../../../views/buttons.js';
import type { Context } from '../../../views/context.js';
import { explanation, line } from '../../../views/explanation.js';
import { icon } from '../../../views/icons.js';
import { optionCards } from '../../../views/options.js';
import { challengeBar } from '../../../views/modes/challenge-bar.js';
import { ourTable, type Scene } from '../../../views/modes/scene.js';

/** A finished game traced on the table, with what each move cost. */
export function reviewScene(challenge: Challenge, context: Context): Scene {
  const { store, words, choose } = context;
  const { nums } = store.row;
  const { game, table, humans, reviewed } = challenge;
  const summary = narrateReview(store.row, game, humans, words);
  const verdictOn = (move: MarkedMove, index: number): string =>
    `${moveLine(move, index, humans, words)} ${markOf(move, table.cell(move), words)}`;

  const chip = (move: MarkedMove, index: number): TemplateResult => {
    const review = (): void => {
      challenge.set({ reviewed: index });
    };
    return button(
      html`<b>${plain(move.value)}</b>
        <small>${move.cost > 0 ? plain(-move.cost) : icon('check')}</small>
        <span class="unseen">${verdictOn(move, index)}</span>`,
      review,
      {
        kind: classes('button', playerTone[move.player], move.cost > 0 && 'costly'),
        pressed: index === reviewed,
      },
    );
  };
  const retry = (): void => {
    challenge.retry(reviewed);
  };
  const compare = (): void => {
    choose({ mode: 'compare', first: '', second: '', moves: movesOf(challenge.line) }, 'end');
  };

  const move = game.moves[reviewed] as MarkedMove;
  const cell = table.worked(move);
  const cast = { mover: move.player, nameOf: namesIn(humans, words) };
  const path = store.core.path(nums, game.moves, undefined);
  const verdict = verdictOn(move, reviewed);
  return {
    table: ourTable(table, reviewEmphasis(nums, path, game, cell, words)),
    cellUse: 'none',
    arrangement: 'review',
    side: [
      explanation(summary),
      html`<div class="marks" role="group" aria-label=${words.review.label}>
        ${game.moves.map(chip)}
      </div>`,
      line(verdict),
      optionCards(cell.kind === 'fill' ? optionsOf(nums, cell, words, cast) : undefined),
    ],
    controls: challengeBar(
      challenge,
      context,
      button(words.challenge.retry, retry, { kind: 'button primary' }),
      button(words.challenge.compare, compare),
    ),
    said: [...linesOf(summary, words), verdict],
    moment: `review ${String(reviewed)}`,
    prompt: '.marks [aria-pressed=true]',
  };
}
