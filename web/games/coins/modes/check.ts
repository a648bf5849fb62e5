import * as v from 'valibot';
import type { Overlay } from '../../../../wasm/coins/index.js';
import { refusalOf, type Refusal } from '../../../../wasm/internal.js';
import type { GameModel } from '../../../model/game-model.js';
import { requireAtMost, type Activity, type Notes, type Setup } from '../../../modes/activity.js';
import { coinsOf, numsOf } from '../context.js';

const storedCheck = v.fallback(v.object({ text: v.string(), judgedFor: v.optional(v.string()) }), {
  text: '',
});

/** A learner's own table, laid over ours. */
export class Check implements Activity {
  readonly kind = 'check';
  readonly model: GameModel;
  /** A short row that ends in a tie. No table shows whether a program counts that rightly. */
  readonly tie: readonly number[];
  overlay: Overlay | undefined;
  /** Why the text could not be judged. */
  refusal: Refusal | undefined;
  #text: string;
  /** The row for which the text has been judged, as it stands. */
  #judgedFor: string | undefined;
  readonly #setup: Setup;
  readonly #notes: Notes;

  static dependsOn = (): unknown => [];

  constructor(setup: Setup) {
    const coins = coinsOf(setup.core);
    requireAtMost(numsOf(setup.instance).length, coins.maxCheckedLength);
    this.#setup = setup;
    this.model = setup.instance.model();
    this.tie = coins.makeRow({ length: 3, max: 9, property: 'tie' });
    this.#notes = setup.notesAbout();
    const { text, judgedFor } = v.parse(storedCheck, this.#notes.read());
    this.#text = text;
    this.#judgedFor = judgedFor;
    // A table may have been pasted before its row was typed. If it does not fit, it can wait.
    if (!this.isForOtherRow) this.#judge();
    this.refusal = undefined;
  }

  get text(): string {
    return this.#text;
  }

  get isForOtherRow(): boolean {
    return this.#judgedFor !== undefined && this.#judgedFor !== numsOf(this.model).join();
  }

  /** What was said about the text before no longer holds. */
  edit(text: string): void {
    this.#text = text;
    this.overlay = this.refusal = this.#judgedFor = undefined;
    this.#notes.write({ text });
    this.#setup.changed();
  }

  takeText(text: string): void {
    this.submit(text);
  }

  submit(text = this.#text): void {
    this.edit(text);
    const overlay = this.#judge();
    if (overlay) this.#setup.answered(overlay.verdict.correct);
  }

  #judge(): Overlay | undefined {
    const nums = numsOf(this.model);
    if (!this.#text.trim()) return undefined;
    try {
      this.overlay = coinsOf(this.#setup.core).checkTable(nums, this.#text);
      this.#judgedFor = nums.join();
      this.#notes.write({ text: this.#text, judgedFor: this.#judgedFor });
    } catch (error) {
      this.refusal = refusalOf(error);
    }
    return this.overlay;
  }
}
