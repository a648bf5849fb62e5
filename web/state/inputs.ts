import type { Core, Input, Note } from '../../wasm/internal.js';
import type { Instance } from '../modes/activity.js';
import type { GameLogic } from './game-logic.js';

/** Values by the names of their attributes, as they were given. One that is `null` is taken back. */
export type Given = Readonly<Record<string, unknown>>;

/** Makes instances of what has been given. It remembers that, so a row outlasts a change of game. */
export class Inputs {
  #given: Given = {};

  constructor(private readonly core: Core) {}

  /**
   * What a text leaves out stays as it is in `current`. Throws an InputError, and then keeps none
   * of the values that this game takes.
   */
  read(
    game: GameLogic,
    source: Given | string,
    current: Input,
  ): { instance: Instance; notes: readonly Note[] } {
    const names = Object.keys(game.example);
    const given = typeof source === 'string' ? {} : source;
    const foreign = Object.entries(given).filter(([name]) => !names.includes(name));
    this.#given = { ...this.#given, ...Object.fromEntries(foreign) };

    const all = { ...this.#given, ...given };
    const own = Object.fromEntries(names.map((name) => [name, all[name] ?? game.example[name]]));
    const { input, notes } =
      typeof source === 'string'
        ? this.core.editInput(game.id, current, source)
        : this.core.readInput(game.id, own);
    const instance = { input, result: game.solve(this.core, input) };
    this.#given = typeof source === 'string' ? { ...all, ...input } : all;
    return { instance, notes };
  }
}

export function sameInput(a: Input, b: Input): boolean {
  return Object.entries(a).every(([name, value]) => {
    const other = b[name];
    if (typeof value === 'number' || typeof other !== 'object') return value === other;
    return value.length === other.length && value.every((number, at) => number === other[at]);
  });
}
