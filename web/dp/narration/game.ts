// What is said about a game: its start, its moves and its end.
import type { Ending, Played, Player, Turn } from '../../../wasm/internal.js';
import type { Result } from '../../modes/activity.js';
import type { Narration, Standing } from '../../narration/narration.js';
import { scoreSum, soloSeat } from '../../narration/scores.js';
import type { Words } from '../../words/words.js';
import { weighed, withAllTried, type Study } from '../study.js';
import { optionsOf, verdictOn } from './state.js';

/** Whoever gives more states than this wants the answer, and is not watching for it. */
const mostWithHiddenResult = 5000;

export function narrateStart(study: Study, result: Result, plan: string, words: Words): Narration {
  const { analysis, portrait } = study;
  if (analysis.stateCount > mostWithHiddenResult) {
    const text = [words.dp.large(analysis.stateCount)];
    return { ...narrateResult(result, words), text, conclusion: portrait.afterword?.(words) };
  }
  const headline = words.start.headline(portrait.position(analysis.start, words));
  return { headline, rules: words.start.rules, conclusion: plan };
}

export function narrateResult(result: Result, words: Words): Narration {
  const { firstWins, answer = firstWins, difference, firstScore = 0, secondScore = 0 } = result;
  const verdict = { label: words.dp.judge, value: answer };
  if (difference === undefined)
    return { headline: firstWins ? words.dp.playerWins(1) : words.dp.firstCannotWin, verdict };
  const scores = { difference, firstScore, secondScore };
  return { headline: scoreLine(scores, words), sum: scoreSum(scores, words), verdict };
}

function scoreLine(
  { difference, firstScore, secondScore }: Omit<Ending, 'winner'>,
  words: Words,
): string {
  if (difference === 0) return words.dp.tie(firstScore);
  return words.result[difference > 0 ? 'firstWins' : 'secondWins'](firstScore, secondScore);
}

/** Who wins. A person who plays the computer is spoken to. */
export function endingLine(
  study: Study,
  ending: Ending,
  humans: readonly Player[],
  words: Words,
): string {
  const [{ analysis }, winner] = [study, study.winnerOf(ending)];
  const { firstScore, secondScore } = ending;
  const you = soloSeat(humans);
  if (winner === 0) return analysis.scored ? words.dp.tie(firstScore) : words.dp.nobodyWins;
  if (!you) return analysis.scored ? scoreLine(ending, words) : words.dp.playerWins(winner);
  const says = words.dp[winner === you ? 'you' : 'computer'];
  const scores = [Math.max(firstScore, secondScore), Math.min(firstScore, secondScore)] as const;
  return analysis.scored ? says.outscores(...scores) : says.wins;
}

export function moveLine(
  { portrait }: Study,
  turn: Turn,
  index: number,
  humans: readonly Player[],
  words: Words,
): string {
  const taken = portrait.taken(turn.state, turn.move, words);
  const you = soloSeat(humans);
  if (!you) return words.dp.moves.turn(index + 1, turn.player, taken);
  return words.dp.moves[turn.player === you ? 'yours' : 'theirs'](taken);
}

/** The step at which so many moves of a game have been made. */
export function narrateTurn(
  study: Study,
  game: Played,
  moveCount: number,
  result: Result,
  words: Words,
): Narration {
  const turn = game.turns[moveCount - 1] as Turn;
  const made = moveLine(study, turn, moveCount - 1, [], words);
  if (moveCount < game.turns.length) {
    const worked = withAllTried(study.analysis.worked(turn.state));
    const cast = { mover: turn.player, nameOf: words.game.shortPlayer };
    const own = weighed(worked, turn.move).filter(({ move }) => move === turn.move);
    return {
      headline: made,
      text: [verdictOn(study, turn.state, worked.value, words)],
      options: optionsOf(study, worked, own, words, cast),
      conclusion: markLine(study, turn, words),
    };
  }

  const best = narrateResult(result, words);
  const isBest = game.turns.every(({ cost }) => cost === 0);
  return {
    headline: endingLine(study, game.ending, [], words),
    text: isBest ? [made] : [made, words.result.withBestPlay(best.headline)],
    sum: study.analysis.scored ? scoreSum(game.ending, words) : undefined,
    conclusion: study.portrait.afterword?.(words, game.ending),
    verdict: isBest ? best.verdict : undefined,
  };
}

/** Whether a move was best, and what it cost if not. */
export function markLine(
  { analysis }: Study,
  { state, cost }: Turn,
  { dp, review }: Words,
): string {
  const { options, value } = analysis.worked(state);
  if (options.length === 1) return review.forced;
  if (cost > 0) return analysis.scored ? dp.costs(cost) : dp.throwsAway;
  return analysis.scored || value > 0 ? review.isBest : dp.allLose;
}

export function standingOf(study: Study, turns: readonly Turn[]): Standing {
  const { firstScore = 0, secondScore = 0 } = turns.at(-1) ?? {};
  return { moves: study.traysOf(turns), ...(study.analysis.scored && { firstScore, secondScore }) };
}
