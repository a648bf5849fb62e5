// A game need not have every value that a setting can take. Links hold such values, so they are no errors.
import { commonStrategies, excerptOf, type Refusal } from '../../wasm/internal.js';
import { movesIn } from './moves.js';
import {
  defaults,
  settingNames,
  unknownOption,
  type SettingName,
  type Settings,
  type Strategy,
} from './settings.js';

/** What a game has. */
export type Offers = {
  readonly [
    Name in 'mode' | 'method' | 'order' | 'layout' | 'labels' | 'heat' | 'cells' | 'base'
  ]: readonly Settings[Name][];
} & {
  readonly strategies: readonly Strategy[];
  /** The letters of its moves, by their numbers. */
  readonly moveLetters?: readonly string[] | undefined;
  /** The methods and strategies that stand under More. Each other method improves on the one before. */
  readonly rare?: readonly (Settings['method'] | Strategy)[];
  /** The methods that fill no cells, and so have none to ask for or to show as totals. */
  readonly withoutCells?: readonly Settings['method'][];
};

/** What every game has. */
export const commonOffers: Offers = {
  mode: ['watch', 'challenge', 'compare', 'practice', 'code', 'recall'],
  method: ['recursion', 'memo', 'table'],
  strategies: commonStrategies,
  order: ['length'],
  layout: ['grid'],
  labels: ['lead'],
  heat: ['lead'],
  cells: ['lead'],
  base: [0],
};

/** Puts the default in the place of whatever the game does not have, and lists that as `order=rows`. */
export function honoured(
  settings: Settings,
  offers: Offers,
  report: (refusal: Refusal) => void,
): { settings: Settings; ignored: string[] } {
  const { moveLetters } = offers;
  const seats = ['', 'human', ...offers.strategies];
  const offered: Partial<Record<SettingName, readonly unknown[]>> = {
    ...offers,
    first: seats,
    second: seats,
  };
  const lacking = settingNames.filter((name) => offered[name]?.includes(settings[name]) === false);
  const isMisspelt = movesIn(settings.moves, offers).includes(-1);
  if (isMisspelt && moveLetters)
    report(unknownOption('moves', settings.moves, [...moveLetters, '“1,0,1”', '…']));
  if (isMisspelt && !moveLetters) lacking.push('moves');
  return {
    settings: {
      ...settings,
      ...(isMisspelt && { moves: '' }),
      ...Object.fromEntries(lacking.map((name) => [name, defaults[name]])),
    },
    ignored: lacking.map((name) => excerptOf(`${name}=${String(settings[name])}`)),
  };
}

/** For a game whose states fall into parts, each of which is worth a heap of stones. */
export const formulaOffers: Partial<Offers> = {
  method: [...commonOffers.method, 'formula'],
  withoutCells: ['formula'],
};
