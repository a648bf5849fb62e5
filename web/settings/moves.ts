// The setting `moves` gives a line of play as the moves' numbers, between commas. A game may also
// have letters for them.

export const movesForm = /^([a-z]*|\d+(,\d+)*)$/;

interface Spelling {
  /** By the numbers of the moves. */
  readonly moveLetters?: readonly string[] | undefined;
}

export function movesIn(moves: string, { moveLetters = [] }: Spelling): number[] {
  const numberOf = (move: string): number =>
    /\d/.test(move) ? Number(move) : moveLetters.indexOf(move);
  return moves.match(/\d+|[a-z]/g)?.map(numberOf) ?? [];
}

export function spellMoves(line: readonly number[], { moveLetters }: Spelling): string {
  return moveLetters ? line.map((move) => moveLetters[move]).join('') : line.join();
}
