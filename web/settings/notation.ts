// The notation that the settings ask for, as far as it has a meaning in the game and the mode.
import { Notation, usualNotation, type NotationChoices } from '../words/notation.js';
import { namesIn } from './kinds.js';
import type { Offers } from './offers.js';
import { defaults, type Settings } from './settings.js';

export const notationNames = ['players', 'base', 'cells', 'symbol'] as const;

/** These modes are about a learner's own program, which has its own indices and names. */
const aboutPrograms: readonly Settings['mode'][] = ['check', 'code', 'recall'];

/** Whether the view shows values that could be totals. Minimax counts leads by nature. */
export function canShowTotals({ mode, method, labels }: Settings, offers: Offers): boolean {
  const isMinimax = method === 'recursion' && labels === 'minimax';
  const needsLeads = mode === 'watch' && (isMinimax || offers.withoutCells?.includes(method));
  return offers.cells.includes('total') && !needsLeads;
}

function choicesOf(settings: Settings, allowsTotals: boolean): NotationChoices {
  const { base, cells, symbol } = aboutPrograms.includes(settings.mode) ? defaults : settings;
  return {
    players: settings.players === defaults.players ? undefined : namesIn(settings.players),
    base,
    cells: allowsTotals ? cells : 'lead',
    symbol,
  };
}

const made = new Map([[JSON.stringify(choicesOf(defaults, false)), usualNotation]]);

/** Equal choices give the same object. */
export function notationOf(settings: Settings, offers: Offers): Notation {
  const choices = choicesOf(settings, canShowTotals(settings, offers));
  const key = JSON.stringify(choices);
  const notation = made.get(key) ?? new Notation(choices);
  made.set(key, notation);
  return notation;
}
