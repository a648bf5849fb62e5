// The setting `moves` gives a line of play as the moves' numbers, between commas. A game may also
// have letters for them.

export const movesForm = /^([lr]*|\d+(,\d+)*)$/;

/** None if the line is spelt in letters. */
export function numbersOfMoves(moves: string): number[] {
  return moves.match(/\d+/g)?.map(Number) ?? [];
}
