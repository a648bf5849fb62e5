// Every setting, declared once. The element's attributes and properties, the names in an address
// and the command's flags all follow from this list.
import { commonStrategies, excerptOf, heats, type Refusal } from '../../wasm/internal.js';
import {
  choice,
  flag,
  inFigures,
  names,
  number,
  oneOf,
  pattern,
  selection,
  text,
  type Choice,
  type Raw,
  type Refuse,
  type Setting,
} from './kinds.js';
import { movesForm } from './moves.js';

const strategies = [...commonStrategies, 'anti-greedy', 'parity'] as const;
export type Strategy = (typeof strategies)[number];
export type Seat = Strategy | 'human';

export function seatChoices(mode: Raw, offered: readonly Strategy[] = strategies): readonly Seat[] {
  return mode === 'challenge' ? ['human', ...offered] : offered;
}

const seat: Setting<Seat | ''> = {
  read: (value, refuse, { mode }) => oneOf(seatChoices(mode), value, refuse) ?? '',
};

export const usualPanels = ['row', 'table', 'explanation', 'players', 'controls'] as const;
const panelNames = [...usualPanels, 'log'] as const;
export type PanelName = (typeof panelNames)[number];

export const declared = {
  mode: choice(['watch', 'challenge', 'compare', 'practice', 'check', 'code', 'recall', 'rules']),
  /** Who plays as Player 1. Empty for the mode's default. */
  first: seat,
  /** Who plays as Player 2. Empty for the mode's default. */
  second: seat,
  /** The moves that are made first in `challenge` and `compare`. */
  moves: pattern(movesForm, ['l', 'r', 'lrr', '“1,3,2”']),
  /** For the `random` strategy. */
  seed: number(0, Number.isSafeInteger, ['0', '1', '2', '…']),
  method: inFigures(choice(['table', 'recursion', 'memo', 'rolling', 'linear', 'formula'])),
  /** For the `table` method. */
  order: inFigures(choice(['length', 'rows', 'columns', 'top-down'])),
  layout: inFigures(choice(['grid', 'pyramid'])),
  /** For a table that is large enough for a heat map. */
  heat: inFigures(choice(heats)),
  /** For the `recursion` method. */
  labels: inFigures(choice(['lead', 'minimax'])),
  /** Two names, parted by a comma. */
  players: inFigures(names(['Player 1', 'Player 2'], 'Alice, Bob')),
  /** The first index that is shown. */
  base: inFigures(number(0, (base) => base === 0 || base === 1, ['0', '1'])),
  /** What a cell holds, in a game whose players share out the row. */
  cells: inFigures(choice(['lead', 'total'])),
  /** The table's name. */
  symbol: inFigures(names(['dp'], 'F')),
  /** The language of the listing, and of the learner's own program. */
  code: inFigures(choice(['none', 'js', 'python', 'cpp', 'java', 'ts'])),
  /** For `code`: the id of the problem, where the program's function does not name it. */
  problem: text,
  theme: inFigures(choice(['auto', 'light', 'dark'])),
  /** The first step to play, named as for `step`. */
  from: inFigures(text),
  /** The last step to play, named as for `step`. */
  to: inFigures(text),
  /** Which of `row table explanation players controls log` show. */
  panels: inFigures(selection(panelNames, usualPanels)),
  /** A multiplier. */
  speed: inFigures(number(1, (speed) => speed > 0 && speed < Infinity, ['0.5', '1', '2', '…'])),
  autoplay: flag,
  loop: flag,
  /** Shows the field, the examples and the options. */
  editable: flag,
  /** Stops before each cell that is no base case, with its value hidden. */
  ask: flag,
  /** Leaves out the menus, the counters and the rules, for a text that has introduced the game. */
  bare: flag,
};

type Declared = typeof declared;
export type SettingName = keyof Declared;
export type Settings = { readonly [Name in keyof Declared]: ReturnType<Declared[Name]['read']> };

/** The settings that have a list of values. */
export type ChoiceName = {
  [Name in SettingName]: Declared[Name] extends Choice<unknown> ? Name : never;
}[SettingName];

/** Settings as a caller gives them: any may be missing, or wrong. */
export type RawSettings = Partial<Record<SettingName, Raw>>;

export const settingNames = Object.keys(declared) as SettingName[];

export function unknownOption(name: string, value: Raw, allowed: readonly string[]): Refusal {
  return { code: 'unknown-option', excerpt: excerptOf(`${name}=${String(value)}`), allowed };
}

/** A wrong value gives the default, and is reported. */
export function readSettings(raw: RawSettings, report: (refusal: Refusal) => void): Settings {
  const read = (name: SettingName): unknown => {
    const refuse: Refuse = (value, allowed) => {
      report(unknownOption(name, value, allowed));
    };
    return declared[name].read(raw[name], refuse, raw);
  };
  return Object.fromEntries(settingNames.map((name) => [name, read(name)])) as Settings;
}

export function shows({ panels }: Settings, name: PanelName): boolean {
  return panels.split(' ').includes(name);
}

export const defaults: Settings = readSettings({}, () => undefined);
