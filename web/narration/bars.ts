// What the bars of an option hold, in any game with scores.
import type { PlayOut, Player, Share } from '../../wasm/internal.js';
import type { Bars, Lane, Piece } from '../drawing/bars.js';
import type { Words } from '../words/words.js';
import type { OptionCard } from './narration.js';

/** Who moves in a game that has really been played. Otherwise the reader is the one to move. */
export interface Cast {
  readonly mover: Player;
  readonly nameOf: (player: Player) => string;
}

export function readerAsMover({ cell }: Words): Cast {
  return { mover: 1, nameOf: (player) => (player === 1 ? cell.you : cell.they) };
}

interface BarParts extends Required<Pick<Bars, 'gain' | 'gap'>> {
  /** None where the rest is too long to be told move by move. */
  readonly piecesOf: (share: Share) => Piece[];
  readonly cast: Cast;
  readonly stake: Bars['stake'];
}

/** `all` are the options that are shown together, and so share one scale. */
export function barsOf(
  { own, opponent, ownScore }: PlayOut,
  all: readonly PlayOut[],
  { gain, gap, stake, piecesOf, cast }: BarParts,
): Bars {
  // Laid end to end, negative numbers would cover each other. A total is always true.
  const pieces = [own, opponent].flatMap(piecesOf);
  const inPieces = pieces.length > 0 && pieces.every(({ value }) => value >= 0);
  const lane = (player: Player, share: Share, score: number): Lane => ({
    name: cast.nameOf(player),
    player,
    share: share.total,
    pieces: inPieces ? piecesOf(share) : [{ value: share.total, about: gap.about }],
    score,
  });
  const totals = all.flatMap((played) => [
    played.own.total,
    stake ?? played.opponent.total,
    played.ownScore,
  ]);
  return {
    own: lane(cast.mover, own, ownScore),
    other: lane(cast.mover === 1 ? 2 : 1, opponent, opponent.total),
    gain,
    gap,
    stake,
    scale: [Math.min(0, ...totals), Math.max(0, ...totals)],
  };
}

/** An option as a question: what the rest brings is there, but the gain has not landed. */
export function unanswered({ bars, ...option }: OptionCard): OptionCard {
  return {
    ...option,
    mark: undefined,
    arithmetic: '',
    result: '?',
    bars: bars && { ...bars, gain: undefined, own: { ...bars.own, score: bars.own.share } },
  };
}
