// The buttons under a game and under its review.
import { html, nothing, type TemplateResult } from 'lit';
import type { Match, Switch } from '../../modes/match.js';
import { seatsOf } from '../../settings/seats.js';
import { button } from '../buttons.js';
import type { Context } from '../context.js';
import { closeMenu, menu } from '../menu.js';
import { bar, seatList } from './parts.js';

function toggle(match: Match, name: Switch, label: string): TemplateResult {
  const flip = (): void => {
    match.set({ [name]: !match[name] });
  };
  return button(label, flip, { pressed: match[name] });
}

/** `own` are the buttons of the scene, between those that every scene has. */
function matchBar(match: Match, context: Context, ...own: unknown[]): unknown {
  const { store, words } = context;
  if (store.settings.bare) return nothing;
  return bar(
    ...own,
    toggle(
      match,
      'tableShown',
      match.showsBundles && !match.over ? words.formula.picture : words.challenge.table,
    ),
    menu(words.seats.label, () => seats(match, context), context, { kind: 'upwards' }),
  );
}

function seats(match: Match, context: Context): TemplateResult {
  const { store, words, choose } = context;
  const { first, second } = seatsOf(store.settings);
  const swap = (event: Event): void => {
    closeMenu(event);
    choose({ first: second, second: first });
  };
  const rematch = (event: Event): void => {
    closeMenu(event);
    match.rematch();
  };
  return html`${seatList(context)}
    <div class="seat-actions">
      ${button(words.challenge.swap, swap, { disabled: first === second })}
      ${button(words.challenge.rematch, rematch)}
    </div>`;
}

/** Under a game that is being played. */
export function playBar(match: Match, context: Context): unknown {
  const { challenge: words } = context.words;
  const undo = (): void => {
    match.retry(match.undoable);
  };
  return matchBar(
    match,
    context,
    button(words.undo, undo, { disabled: match.undoable < 0 }),
    toggle(match, 'hintShown', words.hint),
    toggle(match, 'evaluationShown', words.evaluation),
  );
}

export function reviewBar(match: Match, context: Context, ...own: unknown[]): unknown {
  const retry = (): void => {
    match.retry(match.reviewed);
  };
  return matchBar(
    match,
    context,
    button(context.words.challenge.retry, retry, { kind: 'button primary' }),
    ...own,
  );
}
