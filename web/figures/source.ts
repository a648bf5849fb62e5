import { range } from '../drawing/box.js';
import type { ViewOptions, Run } from '../methods/run.js';
import type { Row } from '../narration/game.js';
import type { Store } from '../state/store.js';
import type { PageWords, Words } from '../words/words.js';

/** Says why a row cannot be exported in the way that was asked for. */
export class ExportError extends Error {}

/** What is exported: one run, as it is being looked at. */
export class ExportSource {
  readonly row: Row;
  readonly view: ViewOptions;

  constructor(
    readonly store: Store,
    elementWords: Words,
    readonly words: PageWords['export'],
  ) {
    this.row = store.row;
    this.view = { ...store.settings, words: elementWords };
  }

  get run(): Run {
    const { core, activity, settings } = this.store;
    const run = activity.kind === 'watch' && activity.run;
    if (!run) throw new ExportError(this.words.tooLong(core.maxTraceLength(settings.method)));
    return run;
  }

  /** Refuses a row of more than `limit` numbers. */
  limitLength(limit: number): void {
    if (this.row.nums.length > limit) throw new ExportError(this.words.tooLong(limit));
  }

  /** The steps between `from` and `to`, if there are at most `limit`. */
  steps(limit: number): number[] {
    const { first, last } = this.store.playback;
    if (last - first > limit) throw new ExportError(this.words.tooManySteps(limit));
    return range(first, last);
  }
}
