// The small pieces that several modes share.
import { html, type TemplateResult } from 'lit';
import type { End, Interval, Player } from '../../../wasm/internal.js';
import { ends } from '../../games/coins/narration/options.js';
import { seatsOf } from '../../settings/seats.js';
import { seatChoices } from '../../settings/settings.js';
import { button, select } from '../buttons.js';
import type { Context } from '../context.js';
import { ignoreRepeats } from './repeats.js';

export function bar(...buttons: unknown[]): TemplateResult {
  return html`<div
    class="controls bar"
    part="controls"
    @click=${ignoreRepeats}
    @keydown=${ignoreRepeats}
  >
    ${buttons}
  </div>`;
}

export function seatChoice(player: Player, { store, words, choose }: Context): TemplateResult {
  const { first, second } = seatsOf(store.settings);
  return select(
    words.game.player(player),
    seatChoices(store.settings.mode),
    player === 1 ? first : second,
    (seat) => words.seats.names[seat],
    (seat) => {
      choose(player === 1 ? { first: seat, second } : { first, second: seat });
    },
    { heading: words.options.more, values: ['anti-greedy'] },
  );
}

/** Who plays in each seat, to be chosen. */
export function seatList(context: Context): TemplateResult {
  const seat = (player: Player): TemplateResult =>
    html`<b aria-hidden="true">${context.words.game.player(player)}</b
      >${seatChoice(player, context)}`;
  return html`<div class="seats">${seat(1)} ${seat(2)}</div>`;
}

export function winnerButtons(
  predict: (player: Player) => void,
  { words }: Context,
): TemplateResult {
  const choice = (player: Player, tone: string): TemplateResult =>
    button(
      words.game.player(player),
      () => {
        predict(player);
      },
      { kind: `button ${tone}` },
    );
  return html`<div class="answers">${choice(1, 'first')} ${choice(2, 'second')}</div>`;
}

export function endButtons(
  { i, j }: Interval,
  take: ((end: End) => void) | undefined,
  { store, words }: Context,
): TemplateResult {
  const choice = (end: End): TemplateResult => {
    const number = store.row.nums[end === 'left' ? i : j] ?? 0;
    const text = i < j ? words.cell.take(number, end) : words.cell.takeThe(number);
    return button(text, () => take?.(end), { kind: `button ${end}`, disabled: !take });
  };
  return html`<div class="answers">${ends.slice(0, j - i + 1).map(choice)}</div>`;
}
