import type { CellStep, MarkedMove, Outcome, Player, Review } from '../../../../wasm/internal.js';
import type { Words } from '../words/words.js';
import { soloSeat } from '../../../narration/scores.js';
import { resultLine } from './game.js';
import type { Row } from '../context.js';
import type { Narration } from '../../../narration/narration.js';

/** Who wins, as it is said to the people who play. */
export function outcomeLine(outcome: Outcome, humans: readonly Player[], words: Words): string {
  const you = soloSeat(humans);
  if (!you) return resultLine(outcome, words);
  const { firstWins, firstScore, secondScore, difference } = outcome;
  const { win, tie } = words.challenge[firstWins === (you === 1) ? 'yours' : 'theirs'];
  if (difference === 0) return tie(firstScore);
  return firstWins ? win(firstScore, secondScore) : win(secondScore, firstScore);
}

export function moveLine(
  { player, value, end }: MarkedMove,
  index: number,
  humans: readonly Player[],
  words: Words,
): string {
  const you = soloSeat(humans);
  if (!you) return words.game.turn(index + 1, player, value, end);
  return words.challenge[player === you ? 'yours' : 'theirs'].took(value);
}

/** How a finished game went, for the seats in which people sat. */
export function narrateReview(
  { result }: Row,
  { now, turningMove }: Review,
  humans: readonly Player[],
  words: Words,
): Narration {
  const { turned, neverTurned, cannotWin } = words.review;
  const [loser, score] = result.firstWins
    ? ([2, 'secondScore'] as const)
    : ([1, 'firstScore'] as const);
  return {
    headline: outcomeLine(now.outcome, humans, words),
    text: [
      turningMove === undefined ? neverTurned : turned(turningMove + 1),
      humans.includes(loser) ? cannotWin(loser, result[score], now[score]) : '',
    ],
  };
}

/** What a move cost. `cell` is the one that it was made from. */
export function markOf({ cost }: MarkedMove, cell: CellStep, { review: words }: Words): string {
  if (cell.kind === 'base') return words.forced;
  if (cost > 0) return words.costs(cost);
  return cell.best === 'both' ? words.equal : words.isBest;
}
