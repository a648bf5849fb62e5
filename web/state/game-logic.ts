import type { Core, Input, Interval } from '../../wasm/internal.js';
import type { Instance, Mode, Result } from '../modes/activity.js';
import type { Offers, Settings } from '../settings/settings.js';

/** What the store needs to know of a game. It has no DOM. */
export interface GameLogic {
  /** As in the core, and the name of the game's folder. */
  readonly id: string;
  /** The input to start with. Its names are those of the game's attributes. */
  readonly example: Input;
  /** The names of the one or two numbers that name a cell. A single one stands in a cell's `j`. */
  readonly axes: readonly [string] | readonly [string, string];
  /** Those of them that are places in the row, and so follow `base`. */
  readonly places: readonly string[];
  /** Whether its cells can hold the mover's total in place of the lead. */
  readonly hasTotals: boolean;
  readonly modes: Partial<Record<Settings['mode'], Mode>> & { readonly watch: Mode };
  readonly offers: Omit<Offers, 'mode'>;
  solve(core: Core, input: Input): Result;
  hasCell(core: Core, instance: Instance, cell: Interval): boolean;
}

/** Each value after its name. */
export function namedText(input: Input): string {
  const written = ([name, value]: [string, Input[string]]): string =>
    `${name} = ${typeof value === 'number' ? String(value) : `[${value.join(', ')}]`}`;
  return Object.entries(input).map(written).join(', ');
}

/** An input as the field shows it, and as the core reads it back. A list on its own needs no name. */
export function textOf(input: Input): string {
  const [first, ...others] = Object.values(input);
  return typeof first === 'object' && others.length === 0 ? first.join(', ') : namedText(input);
}
