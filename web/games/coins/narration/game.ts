import type {
  CellStep,
  End,
  FillStep,
  Move,
  Outcome,
  Position,
} from '../../../../wasm/internal.js';
import { signed, quoted } from '../../../words/format.js';
import type { Words } from '../words/words.js';
import type { Narration, Term } from '../../../narration/narration.js';
import { scoreSum } from '../../../narration/scores.js';
import type { Row } from '../context.js';

export interface Turn {
  /** From 1. */
  readonly number: number;
  readonly move: Move;
  /** Up to and including this one. */
  readonly moves: readonly Move[];
  readonly after: Position;
}

/** How a turn is read off what a method has worked out. */
export interface TurnReason {
  /** Why this end. The last number needs no reason. */
  readonly reason: string | undefined;
  readonly terms: Words['game']['block'] & Partial<Words['game']['cell']>;
  /** The lead on what remains for whoever moves next, where the picture shows it that way. */
  readonly moverLead?: number;
}

/** Whoever gives a longer row than this wants its answer, and is not watching for it. */
const longestRowWithHiddenResult = 100;

export function narrateStart({ nums, result }: Row, plan: string, words: Words): Narration {
  if (nums.length > longestRowWithHiddenResult) {
    return { ...narrateResult(result, words), text: [words.start.long(nums.length)] };
  }
  return {
    headline: words.start.headline(quoted(nums, { i: 0, j: nums.length - 1 })),
    rules: words.start.rules,
    conclusion: plan,
  };
}

export function readFromCell(
  cell: CellStep,
  { move }: Turn,
  terms: TurnReason['terms'],
  words: Words,
): TurnReason {
  if (cell.kind === 'base') return { reason: undefined, terms };
  const rest = move.end === 'left' ? cell.afterLeft : cell.afterRight;
  return { reason: weighEnds(cell, move.end, words), terms, moverLead: rest.value };
}

/** What taking an end comes to, beside the other end. */
export function weighEnds({ takeLeft, takeRight, best }: FillStep, end: End, words: Words): string {
  const [own, other] = end === 'left' ? [takeLeft, takeRight] : [takeRight, takeLeft];
  return best === 'both' ? words.game.equal(own) : words.game.better(own, other);
}

export function narrateTurn(
  row: Row,
  turn: Turn,
  { reason = '', terms, moverLead }: TurnReason,
  words: Words,
): Narration {
  const { move, after } = turn;
  const asPredicted = after.outcome.difference === row.result.difference;
  if (!after.remaining) {
    const lastMove = words.result.lastMove(move.player, move.value);
    const result = narrateResult(after.outcome, words);
    if (asPredicted) return { ...result, text: [lastMove, terms.predicted] };
    const best = words.result.withBestPlay(resultLine(row.result, words));
    return { ...result, text: [lastMove, best], verdict: undefined };
  }

  const rest: Term = {
    operator: moverLead !== undefined && after.toMove === 2 ? '−' : '+',
    value: `(${signed(moverLead ?? after.leadToCome)})`,
    label: terms.current,
    tone: 'current',
  };
  return {
    headline: words.game.turn(turn.number, move.player, move.value, move.end),
    text: [reason, words.game.remaining(quoted(row.nums, after.remaining))],
    sum: [
      { value: signed(after.lead), label: words.game.soFar },
      rest,
      {
        operator: '=',
        value: signed(after.outcome.difference),
        label: asPredicted ? terms.top : words.game.fromHere,
      },
    ],
    conclusion: moverLead === undefined ? undefined : terms.whose?.(after.toMove),
  };
}

export function resultLine(result: Outcome, words: Words): string {
  const { firstWins, difference, firstScore, secondScore } = result;
  const winner = firstWins ? words.result.firstWins : words.result.secondWins;
  return difference === 0 ? words.result.tie(firstScore) : winner(firstScore, secondScore);
}

export function narrateResult(result: Outcome, words: Words): Narration {
  return {
    headline: resultLine(result, words),
    sum: scoreSum(result, words),
    verdict: { label: words.result.judge, value: result.firstWins },
  };
}
