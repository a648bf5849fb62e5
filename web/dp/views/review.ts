import type { Turn } from '../../../wasm/internal.js';
import { namesIn } from '../../narration/scores.js';
import type { Context } from '../../views/context.js';
import { line } from '../../views/explanation.js';
import { reviewedMoves } from '../../views/modes/arena.js';
import { reviewBar } from '../../views/modes/match-bar.js';
import type { Scene } from '../../views/modes/scene.js';
import { optionCards } from '../../views/options.js';
import { plain } from '../../words/format.js';
import type { Challenge } from '../modes/challenge.js';
import { tablePanel } from '../moment.js';
import { endingLine, markLine, moveLine, narrateResult } from '../narration/game.js';
import { optionsOf } from '../narration/state.js';
import { weighed, withAllTried } from '../study.js';

/** How a game has ended, beside how it could have. */
export function narrateReview(
  { study, game, humans }: Challenge,
  { store, words }: Context,
): [headline: string, text: string] {
  const { analysis, portrait } = study;
  if (game.turns.length === 0) {
    const why = portrait.remark(analysis.worked(analysis.start), words) ?? '';
    return [narrateResult(store.instance.result, words).headline, why];
  }
  const { turningMove } = game;
  const best = words.result.withBestPlay(
    endingLine(study, analysis.review([]).ending, humans, words),
  );
  const turned =
    turningMove === undefined ? words.review.neverTurned : words.review.turned(turningMove + 1);
  return [endingLine(study, game.ending, humans, words), `${best} ${turned}`];
}

/** A finished game traced on the table, with what each move cost. */
export function reviewScene(challenge: Challenge, context: Context): Scene {
  const { words } = context;
  const { study, game, humans, reviewed } = challenge;
  const [headline, text] = narrateReview(challenge, context);
  const verdicts = game.turns.map((turn, index) => ({
    text: study.moveText(turn.state, turn.move),
    cost: study.analysis.scored ? plain(-turn.cost) : '✗',
    sentence: `${moveLine(study, turn, index, humans, words)} ${markLine(study, turn, words)}`,
  }));

  const { state, move, player } = game.turns[reviewed] as Turn;
  const worked = withAllTried(study.analysis.worked(state));
  const cast = { mover: player, nameOf: namesIn(humans, words) };
  const situation = { worked, turns: game.turns.slice(0, reviewed), state, isFilled: () => true };
  return {
    table: tablePanel(study, situation, words),
    cellUse: 'none',
    arrangement: 'review',
    side: [
      line(headline, 'headline'),
      line(text),
      reviewedMoves(challenge, verdicts, words),
      line(verdicts[reviewed]?.sentence),
      optionCards(optionsOf(study, worked, weighed(worked, move), words, cast)),
    ],
    controls: reviewBar(challenge, context),
    said: [headline, text, verdicts[reviewed]?.sentence],
    moment: `review ${String(reviewed)}`,
    prompt: '.marks [aria-pressed=true]',
  };
}
