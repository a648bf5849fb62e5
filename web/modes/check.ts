import { problemOf } from '../../wasm/internal.js';
import type { Core, Overlay, Problem, TableSteps } from '../../wasm/internal.js';
import type { Activity, Setup } from './activity.js';

/** A learner's own table, laid over ours. */
export class Check implements Activity {
  readonly kind = 'check';
  readonly table: TableSteps;
  overlay: Overlay | undefined;
  /** Why the text could not be read. */
  problem: Problem | undefined;
  readonly #setup: Setup;

  static longestRow = (core: Core): number => core.maxCheckedLength;
  static dependsOn = (): unknown => [];

  constructor(setup: Setup) {
    this.#setup = setup;
    this.table = setup.core.table(setup.row.nums);
    // A table may have been pasted before its row was typed. If it is another row's, it can wait.
    this.#read();
    this.problem = undefined;
  }

  get text(): string {
    return this.#setup.drafts.table;
  }

  /** Changes nothing on screen until it is submitted. */
  set text(text: string) {
    this.#setup.drafts.table = text;
  }

  submit(text = this.text): void {
    this.text = text;
    this.#read();
    this.#setup.changed();
    if (this.overlay) this.#setup.answered(this.overlay.verdict.correct);
  }

  #read(): void {
    const { core, row } = this.#setup;
    this.overlay = this.problem = undefined;
    try {
      if (this.text.trim()) this.overlay = core.overlay(row.nums, this.text);
    } catch (error) {
      this.problem = problemOf(error);
    }
  }
}
