// The `moves` setting spells a line of play with one letter for each end.
import type { End } from '../../../wasm/internal.js';
import { numbersOfMoves } from '../../settings/moves.js';

/** By the number of their move. */
const ends: readonly End[] = ['left', 'right'];

/** Moves past the end of the game are left out, and so is all from one that the game does not have. */
export function lineOf(moves: string, rowLength: number): End[] {
  const numbered = moves.replaceAll('l', '0,').replaceAll('r', '1,');
  const line = numbersOfMoves(numbered)
    .slice(0, rowLength)
    .map((move) => ends[move]);
  return line.slice(0, [...line, undefined].indexOf(undefined)) as End[];
}

export function movesOf(line: readonly End[]): string {
  return line.map((end) => end.charAt(0)).join('');
}
