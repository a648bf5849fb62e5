import { problemOf } from '../../../../wasm/internal.js';
import type { Overlay, Problem, TableSteps } from '../../../../wasm/internal.js';
import { rowOf } from '../context.js';
import { requireAtMost, type Activity, type Notes, type Setup } from '../../../modes/activity.js';

/** A learner's own table, laid over ours. */
export class Check implements Activity {
  readonly kind = 'check';
  readonly table: TableSteps;
  /** A short row that ends in a tie. No table shows whether a program counts that rightly. */
  readonly tie: readonly number[];
  overlay: Overlay | undefined;
  /** Why the text could not be judged. */
  problem: Problem | undefined;
  #text: string;
  /** The row for which the text has been judged, as it stands. */
  #judgedFor: string | undefined;
  readonly #setup: Setup;
  readonly #notes: Notes;

  static dependsOn = (): unknown => [];

  constructor(setup: Setup) {
    const [{ core }, row] = [setup, rowOf(setup)];
    requireAtMost(row.nums.length, core.maxCheckedLength);
    this.#setup = setup;
    this.table = core.table(row.nums);
    this.tie = core.solver.makeRow({ length: 3, max: 9, property: 'tie' });
    this.#notes = setup.notesAbout();
    const { text, judgedFor } = Object(this.#notes.read()) as Record<string, unknown>;
    this.#text = typeof text === 'string' ? text : '';
    this.#judgedFor = typeof judgedFor === 'string' ? judgedFor : undefined;
    // A table may have been pasted before its row was typed. If it does not fit, it can wait.
    if (!this.isForOtherRow) this.#judge();
    this.problem = undefined;
  }

  get text(): string {
    return this.#text;
  }

  get isForOtherRow(): boolean {
    return this.#judgedFor !== undefined && this.#judgedFor !== rowOf(this.#setup).nums.join();
  }

  /** What was said about the text before no longer holds. */
  edit(text: string): void {
    this.#text = text;
    this.overlay = this.problem = this.#judgedFor = undefined;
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
    const [{ core }, row] = [this.#setup, rowOf(this.#setup)];
    if (!this.#text.trim()) return undefined;
    try {
      this.overlay = core.overlay(row.nums, this.#text);
      this.#judgedFor = row.nums.join();
      this.#notes.write({ text: this.#text, judgedFor: this.#judgedFor });
    } catch (error) {
      this.problem = problemOf(error);
    }
    return this.overlay;
  }
}
