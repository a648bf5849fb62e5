// What is said about a game that a method plays out: its start, its moves and its end.
import type { Ending, Turn, Worked } from '../../wasm/internal.js';
import type { GameModel } from '../model/game-model.js';
import type { PlayedGame } from '../model/played-game.js';
import { operand, plain, signed } from '../words/format.js';
import type { Words } from '../words/words.js';
import type { Narration, Term } from './narration.js';
import { cardsOf, verdictOn, weighMove } from './options.js';
import { endingLine, moveLine, narrateResult, scoreSum } from './result.js';
import { markLine } from './review.js';

/** Whoever gives more states than this wants the answer, and is not watching for it. */
const mostWithHiddenResult = 5050;

export function narrateStart(model: GameModel, plan: string, words: Words): Narration {
  const { solved, skin, result } = model;
  if (solved.size > mostWithHiddenResult) {
    const text = [words.start.large(solved.size, skin.pieceCount)];
    return { ...narrateResult(result, words), text, conclusion: skin.afterword?.(words) };
  }
  const headline = words.start.headline(skin.position(solved.start, words));
  return { headline, rules: words.start.rules, conclusion: plan };
}

/** How a turn of a scored game is read off what a method has worked out. */
export interface Reading {
  /** What the method calls its values. One without `whose` has none for a state. */
  readonly terms: Omit<Words['game']['cell'], 'whose'> & Partial<Words['game']['cell']>;
  /** Why this move, if not by the values of the options. */
  readonly reason?: string;
}

/** The step at which so many moves of a game have been made. */
export function narrateTurn(
  model: GameModel,
  game: PlayedGame,
  moveCount: number,
  reading: Reading,
  words: Words,
): Narration {
  const { solved, skin } = model;
  const turn = game.turns[moveCount - 1] as Turn;
  const headline = moveLine(model, turn, moveCount - 1, [], words);
  const next = game.turns[moveCount]?.state;
  if (!next) return narrateEnd(model, game.review.ending, headline, reading, words);

  const worked = solved.worked(turn.state);
  if (!solved.isScored) {
    const own = worked.options.filter(({ move }) => move === turn.move);
    return {
      headline,
      text: [verdictOn(model, turn.state, worked.value, words)],
      options: cardsOf(model, worked, own, words, {
        mover: turn.player,
        nameOf: words.game.shortPlayer,
      }),
      // The card of a winning move says so itself.
      conclusion: own.some(({ value }) => value > 0) ? undefined : markLine(model, turn, words),
    };
  }
  const { terms, reason = weighMove(worked, turn.move, words) ?? '' } = reading;
  const top = turn.finalLead === model.result.difference ? terms.top : words.game.fromHere;
  const rest = solved.worked(next);
  const sum = rest.stake === undefined ? leadSoFar : scoreSoFar;
  return {
    headline,
    text: [reason, words.game.remaining(skin.position(next, words))],
    sum: sum(turn, rest, { ...terms, top }, words),
    conclusion: terms.whose?.(turn.player === 1 ? 2 : 1),
  };
}

function narrateEnd(
  model: GameModel,
  ending: Ending,
  lastMove: string,
  { terms }: Reading,
  words: Words,
): Narration {
  const { solved, skin, bestEnding } = model;
  const best = narrateResult(model.result, words);
  const isBest = ending.winner === bestEnding.winner && ending.difference === bestEnding.difference;
  const predicted = solved.isScored ? terms.predicted : '';
  return {
    headline: endingLine(model, ending, [], words),
    text: [lastMove, isBest ? predicted : words.result.withBestPlay(best.headline)].filter(Boolean),
    sum: solved.isScored ? scoreSum(ending, words) : undefined,
    conclusion: skin.afterword?.(words, ending),
    verdict: isBest ? best.verdict : undefined,
  };
}

/** Player 1's lead so far and the value of what remains add up to the answer. */
function leadSoFar(turn: Turn, rest: Worked, terms: Reading['terms'], words: Words): Term[] {
  const soFar = turn.firstScore - turn.secondScore;
  return [
    { value: signed(soFar), label: words.game.soFar },
    {
      operator: terms.whose && turn.player === 1 ? '−' : '+',
      value: `(${signed(terms.whose ? rest.value : turn.finalLead - soFar)})`,
      label: terms.current,
      tone: 'current',
    },
    { operator: '=', value: signed(turn.finalLead), label: terms.top },
  ];
}

/** The same for totals. If Player 2 moves next, Player 1 gets what the cell leaves of the stake. */
function scoreSoFar(turn: Turn, rest: Worked, terms: Reading['terms'], words: Words): Term[] {
  const cell = { value: operand(rest.value), label: terms.current, tone: 'current' } as const;
  const stake: Term = { operator: '+', value: operand(rest.stake ?? 0), label: words.game.stake };
  const toCome: Term[] =
    turn.player === 2 ? [{ operator: '+', ...cell }] : [stake, { operator: '−', ...cell }];
  return [
    { value: plain(turn.firstScore), label: words.game.soFar },
    ...toCome,
    { operator: '=', value: plain(turn.finalScore), label: terms.top },
  ];
}
