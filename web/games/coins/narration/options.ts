// The two ends of a cell, each worked out and played to its end.
import type { End, Haul, Player, WorkedFill } from '../../../../wasm/internal.js';
import { operand, plain, quoted, signed } from '../../../words/format.js';
import type { Words } from '../words/words.js';
import { marks } from '../../../narration/marks.js';
import type { Bars, Lane, Option, Piece } from '../../../narration/narration.js';

/** Who moves in a game that has really been played. Otherwise the reader is the one to move. */
export interface Cast {
  readonly mover: Player;
  readonly nameOf: (player: Player) => string;
}

export const ends: readonly End[] = ['left', 'right'];

export function optionsOf(
  nums: readonly number[],
  cell: WorkedFill,
  words: Words,
  cast?: Cast,
): Option[] {
  return ends.map((end) => {
    const { place, rest, lead } = partsOf(cell, end);
    const taken = nums[place] ?? 0;
    const verdicts = { both: words.cell.equal, [end]: words.cell.better };
    return {
      end,
      title: words.cell.take(taken, end),
      label: words.cell.takeThe(taken),
      about: marks.coin(place),
      mark: verdicts[cell.best],
      arithmetic: `${plain(taken)} − ${operand(rest.value)}`,
      result: signed(lead),
      reason: words.cell[cast ? 'headline' : 'opponent'](quoted(nums, rest, 19), rest.value),
      bars: barsOf(nums, cell, end, cast ?? readerAsMover(words)),
    };
  });
}

/** The options as a question: what the rest brings is there, but the coin has not landed. */
export function openOptionsOf(nums: readonly number[], cell: WorkedFill, words: Words): Option[] {
  return optionsOf(nums, cell, words).map(({ bars, ...option }) => ({
    ...option,
    mark: undefined,
    arithmetic: '',
    result: '?',
    bars: bars && { ...bars, gain: undefined, own: { ...bars.own, score: bars.own.haul } },
  }));
}

function readerAsMover({ cell }: Words): Cast {
  return { mover: 1, nameOf: (player) => (player === 1 ? cell.you : cell.they) };
}

function partsOf(cell: WorkedFill, end: End) {
  return end === 'left'
    ? { place: cell.i, rest: cell.afterLeft, lead: cell.takeLeft }
    : { place: cell.j, rest: cell.afterRight, lead: cell.takeRight };
}

function barsOf(nums: readonly number[], cell: WorkedFill, end: End, cast: Cast): Bars {
  const { place, rest } = partsOf(cell, end);
  const { own, opponent, ownScore } = cell.playOuts[end];
  const source = marks.cell(rest);
  // Laid end to end, negative numbers would cover each other. A total is always true.
  const places = [...own.places, ...opponent.places];
  const inPieces = places.length > 0 && places.every((at) => (nums[at] ?? 0) >= 0);
  const pieceAt = (at: number): Piece => ({
    value: nums[at] ?? 0,
    about: `${marks.coin(at)} ${source}`,
  });
  const lane = (player: Player, { total, places }: Haul, score: number): Lane => ({
    name: cast.nameOf(player),
    player,
    haul: total,
    pieces: inPieces ? places.map(pieceAt) : [{ value: total, about: source }],
    score,
  });
  const totals = Object.values(cell.playOuts).flatMap((played) => [
    played.own.total,
    played.opponent.total,
    played.ownScore,
  ]);
  return {
    own: lane(cast.mover, own, ownScore),
    other: lane(cast.mover === 1 ? 2 : 1, opponent, opponent.total),
    gain: { value: nums[place] ?? 0, about: marks.coin(place), mark: marks.gain(place) },
    gap: { value: rest.value, about: source },
    scale: [Math.min(0, ...totals), Math.max(0, ...totals)],
  };
}
