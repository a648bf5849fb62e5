// The buttons under a game and under its review.
import { html, nothing, type TemplateResult } from 'lit';
import type { Challenge } from '../../games/coins/modes/challenge.js';
import { seatsOf } from '../../settings/seats.js';
import { button } from '../buttons.js';
import type { Context } from '../context.js';
import { closeMenu, menu } from '../menu.js';
import { bar, seatList } from './parts.js';

type Switch = 'hintShown' | 'evaluationShown' | 'tableShown';

export function toggle(challenge: Challenge, name: Switch, label: string): TemplateResult {
  const flip = (): void => {
    challenge.set({ [name]: !challenge[name] });
  };
  return button(label, flip, { pressed: challenge[name] });
}

/** `own` are the buttons of the scene, between those that every scene has. */
export function challengeBar(challenge: Challenge, context: Context, ...own: unknown[]): unknown {
  const { store, words } = context;
  if (store.settings.bare) return nothing;
  return bar(
    ...own,
    toggle(challenge, 'tableShown', words.challenge.table),
    menu(words.seats.label, () => seats(challenge, context), context, { kind: 'upwards' }),
  );
}

function seats(challenge: Challenge, context: Context): TemplateResult {
  const { store, words, choose } = context;
  const { first, second } = seatsOf(store.settings);
  const swap = (event: Event): void => {
    closeMenu(event);
    choose({ first: second, second: first });
  };
  const rematch = (event: Event): void => {
    closeMenu(event);
    challenge.rematch();
  };
  return html`${seatList(context)}
    <div class="seat-actions">
      ${button(words.challenge.swap, swap, { disabled: first === second })}
      ${button(words.challenge.rematch, rematch)}
    </div>`;
}
