import type { Core, Note } from '../../wasm/internal.js';
import { sameInput } from '../model/input.js';
import { Instance } from '../model/instance.js';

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
  read(source: Given | string, current: Instance): { instance: Instance; notes: readonly Note[] } {
    const { game } = current;
    const names = Object.keys(game.example);
    const given = typeof source === 'string' ? {} : source;
    const foreign = Object.entries(given).filter(([name]) => !names.includes(name));
    this.#given = { ...this.#given, ...Object.fromEntries(foreign) };

    const all = { ...this.#given, ...given };
    const own = Object.fromEntries(names.map((name) => [name, all[name] ?? game.example[name]]));
    const form = this.core.form(game.id);
    const { input, notes } =
      typeof source === 'string' ? form.parse(source, false, current.input) : form.read(own);
    const instance = sameInput(input, current.input)
      ? current
      : new Instance(this.core, game, input);
    this.#given = typeof source === 'string' ? { ...all, ...input } : all;
    return { instance, notes };
  }
}
