import { nothing } from 'lit';
import { describeProblem } from '../../../../wasm/internal.js';
import type { Obstacle } from '../../../modes/obstacle.js';
import { seatsOf } from '../../../settings/seats.js';
import { offer } from '../../../views/buttons.js';
import type { Context } from '../context.js';
import { useRandomRow } from './random-form.js';
import { line } from '../../../views/explanation.js';
import { seatList } from '../../../views/modes/parts.js';
import type { Scene } from '../../../views/modes/scene.js';

/** For a row that a mode or its strategies cannot take: why not, and the ways on. */
export function obstacleScene({ problem }: Obstacle, context: Context): Scene {
  const { store, words } = context;
  const { limit } = problem;
  const reason = limit ? words.seats.tooLong(limit) : describeProblem(problem, words.input);
  const fit = (): void => {
    const length = seatsOf(store.settings).second === 'parity' ? 7 : 6;
    useRandomRow({ length }, context);
  };
  return {
    side: [
      line(reason, 'headline'),
      limit ? nothing : seatList(context),
      offer(words.seats.fittingRow, fit),
    ],
    controls: nothing,
    said: [reason],
    moment: 'obstacle',
    prompt: limit ? '.offer' : '.side select:has([value=parity]:checked)',
  };
}
