import { html, nothing } from 'lit';
import { describeProblem } from '../../../wasm/internal.js';
import type { Obstacle } from '../../modes/index.js';
import { seatsOf } from '../../settings/seats.js';
import { offer } from '../buttons.js';
import type { Context } from '../context.js';
import { useRandomRow } from '../toolbar/random-form.js';
import { line, seatChoice } from './parts.js';
import type { Scene } from './scene.js';

/** For a row that a mode or its strategies cannot take: why not, and the ways on. */
export function obstacleScene({ problem }: Obstacle, context: Context): Scene {
  const { store, words } = context;
  const { limit } = problem;
  const reason = limit ? words.seats.tooLong(limit) : describeProblem(problem, words.input);
  const fit = (): void => {
    const length = seatsOf(store.settings).second === 'parity' ? 7 : 6;
    useRandomRow({ length }, context);
  };
  const seats = html`<div class="answers">
    ${([1, 2] as const).map((player) => html`<b aria-hidden="true">${words.game.shortPlayer(player)}</b>${seatChoice(player, context)}`)}
  </div>`;
  return {
    side: [line(reason, 'headline'), limit ? nothing : seats, offer(words.seats.fittingRow, fit)],
    controls: nothing,
    said: [reason],
    moment: 'obstacle',
    prompt: limit ? '.offer' : '.side select:has([value=parity]:checked)',
  };
}
