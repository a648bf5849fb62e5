// The `moves` setting spells a line of play with one letter for each end.
import type { End } from '../../../wasm/internal.js';

/** Moves past the end of the game are left out. */
export function lineOf(moves: string, rowLength: number): End[] {
  return Array.from(moves.slice(0, rowLength), (letter) => (letter === 'l' ? 'left' : 'right'));
}

export function movesOf(line: readonly End[]): string {
  return line.map((end) => end.charAt(0)).join('');
}
