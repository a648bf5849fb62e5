// Wins and losses come to repeat. The core finds out how, and this puts it into words.
import type { SolvedGame } from '../../../wasm/internal.js';
import type { Words as Shared } from '../../words/words.js';
import type { elementWords } from './words/en.js';

export type Words = Shared & typeof elementWords;

export interface Pattern {
  /** The first pile from which it repeats. */
  readonly start: number;
  readonly length: number;
  /** The losing piles of its first round. */
  readonly losing: readonly number[];
  /** The pile by which it has come round twice and begun again, and so can be seen. */
  readonly seenAt: number;
  /** Whether each move has a reply that completes a round. */
  readonly hasReply: boolean;
}

/** More remainders than this would not be read. */
const mostNamed = 8;

export function patternOf(solved: SolvedGame): Pattern | undefined {
  const { period: [start, length] = [], losing = [], reply = [] } = solved.facts;
  if (start === undefined || length === undefined) return undefined;
  return {
    start,
    length,
    losing,
    seenAt: start + 2 * length + 1,
    hasReply: reply.length > 0,
  };
}

export function tellPattern({ start, length, losing, hasReply }: Pattern, { own }: Words): string {
  const remainders = losing
    .filter((pile) => pile >= start)
    .map((pile) => pile % length)
    .sort((a, b) => a - b);
  return [
    start > 0 ? own.repeatsFrom(start, length) : own.repeats(length),
    remainders.length <= mostNamed && own.losesWhen(length, remainders),
    hasReply && own.reply(length),
  ]
    .filter(Boolean)
    .join(' ');
}
