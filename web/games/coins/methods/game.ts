// The part of a run that all methods share: each ends in the game.
import type { Move, Position } from '../../../../wasm/internal.js';
import type { Turn } from '../narration/game.js';
import type { StepView } from '../../../methods/run.js';

/** Gives a turn by its number, from 1; for a step before the game, none. */
export function turnsOf(
  moves: readonly Move[],
  positions: { position(moveCount: number): Position },
): (number: number) => Turn | undefined {
  return (number) => {
    const move = moves[number - 1];
    return (
      move && { number, move, moves: moves.slice(0, number), after: positions.position(number) }
    );
  };
}

export function gameParts({ after, moves }: Turn): Pick<StepView, 'standing' | 'running'> {
  return { standing: { ...after, moves }, running: { marker: 'result', variables: {} } };
}
