import { html, nothing, type TemplateResult } from 'lit';
import type { Turn } from '../../../wasm/internal.js';
import { classes, playerTone } from '../../drawing/shapes.js';
import { tablePanel } from '../../methods/panels.js';
import { reviewEmphasis } from '../../model/emphasis.js';
import { withAllTried } from '../../model/game-model.js';
import type { Match } from '../../modes/match.js';
import { linesOf } from '../../narration/narration.js';
import { cardsOfTurn } from '../../narration/options.js';
import { moveLine, namesIn } from '../../narration/result.js';
import { markLine, narrateReview } from '../../narration/review.js';
import { plain } from '../../words/format.js';
import { button } from '../buttons.js';
import type { Context } from '../context.js';
import { explanation, line } from '../explanation.js';
import { icon } from '../icons.js';
import { optionCards } from '../options.js';
import { reviewBar } from './match-bar.js';
import type { Scene } from './scene.js';

/** A finished game traced on the table, with what each move cost. */
export function reviewScene(match: Match, context: Context): Scene {
  const { store, words, choose } = context;
  const { model, played, humans, reviewed } = match;
  const summary = narrateReview(model, played.review, humans, words);
  const sentences = played.turns.map(
    (turn, index) =>
      `${moveLine(model, turn, index, humans, words)} ${markLine(model, turn, words)}`,
  );
  const chip = ({ state, move, player, cost }: Turn, index: number): TemplateResult => {
    const review = (): void => {
      match.set({ reviewed: index });
    };
    const lost = model.solved.isScored ? plain(-cost) : '✗';
    return button(
      html`<b>${model.moveText(state, move)}</b> <small>${cost > 0 ? lost : icon('check')}</small>
        <span class="unseen">${sentences[index]}</span>`,
      review,
      {
        kind: classes('button', playerTone[player], cost > 0 && 'costly'),
        pressed: index === reviewed,
      },
    );
  };
  const compare = (): void => {
    choose({ mode: 'compare', first: '', second: '', moves: match.moves }, 'end');
  };
  const turn = played.turns[reviewed] as Turn;
  const worked = withAllTried(model.solved.worked(turn.state));
  return {
    table: tablePanel(model, reviewEmphasis(model, played, worked, words), {
      words,
      layout: store.settings.layout,
    }),
    cellUse: 'none',
    arrangement: 'review',
    side: [
      explanation(summary),
      html`<div class="marks" role="group" aria-label=${words.review.label}>
        ${played.turns.map(chip)}
      </div>`,
      line(sentences[reviewed]),
      worked.isBase
        ? nothing
        : optionCards(cardsOfTurn(model, turn, namesIn(humans, words), words)),
    ],
    controls: reviewBar(match, context, button(words.challenge.compare, compare)),
    said: [...linesOf(summary, words), sentences[reviewed]],
    key: `review ${String(reviewed)}`,
    prompt: '.marks [aria-pressed=true]',
  };
}
