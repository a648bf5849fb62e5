// Who wins, and who has made a move, as it is said to the people who play.
import type { Ending, GameResult, Player, Scores, Turn } from '../../wasm/internal.js';
import type { GameModel } from '../model/game-model.js';
import { operand, plain, signed } from '../words/format.js';
import type { Words } from '../words/words.js';
import type { Narration, Term } from './narration.js';

/** The seat of the one person who plays against the computer, if the game is like that. */
export function soloSeat(humans: readonly Player[]): Player | undefined {
  return humans.length === 1 ? humans[0] : undefined;
}

/** What the players of a game are called. */
export function namesIn(humans: readonly Player[], words: Words): (player: Player) => string {
  const you = soloSeat(humans);
  if (!you) return words.game.player;
  return (player) => (player === you ? words.cell.you : words.challenge.computer);
}

/** The two scores, and their difference. */
export function scoreSum(scores: Scores, words: Words): Term[] {
  return [
    { value: plain(scores.firstScore), label: words.game.player(1), tone: 'first' },
    {
      operator: '−',
      value: operand(scores.secondScore),
      label: words.game.player(2),
      tone: 'second',
    },
    { operator: '=', value: signed(scores.difference), label: words.result.difference },
  ];
}

export function narrateResult(result: GameResult, words: Words): Narration {
  const { firstWins, answer, difference, firstScore = 0, secondScore = 0 } = result;
  const verdict = { label: words.result.judge, value: answer };
  if (difference === undefined)
    return {
      headline: firstWins ? words.result.playerWins(1) : words.result.firstCannotWin,
      verdict,
    };
  const scores = { difference, firstScore, secondScore };
  return { headline: scoreLine(scores, words), sum: scoreSum(scores, words), verdict };
}

function scoreLine({ difference, firstScore, secondScore }: Scores, { result }: Words): string {
  if (difference === 0) return result.tie(firstScore);
  return result[difference > 0 ? 'firstWins' : 'secondWins'](firstScore, secondScore);
}

/** A person who plays the computer is spoken to. */
export function endingLine(
  { solved }: GameModel,
  ending: Ending,
  humans: readonly Player[],
  words: Words,
): string {
  const { winner, firstScore, secondScore } = ending;
  const you = soloSeat(humans);
  if (!you || winner === 0) {
    if (solved.isScored) return scoreLine(ending, words);
    return winner === 0 ? words.result.nobodyWins : words.result.playerWins(winner);
  }
  const says = words.challenge[winner === you ? 'yours' : 'theirs'];
  const scores = [Math.max(firstScore, secondScore), Math.min(firstScore, secondScore)] as const;
  return solved.isScored ? says.outscores(...scores) : says.wins;
}

export function moveLine(
  model: GameModel,
  { state, move, player }: Turn,
  index: number,
  humans: readonly Player[],
  words: Words,
): string {
  const you = soloSeat(humans);
  if (!you) return words.moves.turn(index + 1, player, model.skin.taken(state, move, words));
  return words.moves[player === you ? 'yours' : 'theirs'](model.takenBriefly(state, move, words));
}
