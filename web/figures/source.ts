import { range } from '../drawing/box.js';
import type { Run, StepView, ViewOptions } from '../methods/run.js';
import type { Row } from '../games/coins/narration/game.js';
import type { Store } from '../state/store.js';
import type { PageWords, Words } from '../words/words.js';
import { Painter } from './paint.js';

/** Says why a row cannot be exported in the way that was asked for. */
export class ExportError extends Error {}

/** What is exported: one run, as it is being looked at. */
export class ExportSource {
  readonly row: Row;
  readonly view: ViewOptions;
  readonly painter: Painter;

  constructor(
    readonly store: Store,
    elementWords: Words,
    readonly words: PageWords['export'],
  ) {
    this.row = store.row;
    this.painter = new Painter(store.settings.theme);
    this.view = { ...store.settings, words: elementWords };
  }

  get run(): Run {
    const { core, activity, settings } = this.store;
    const run = activity.kind === 'watch' && activity.run;
    if (!run) throw new ExportError(this.words.tooLong(core.maxTraceLength(settings.method)));
    return run;
  }

  /** What is on screen: the step, or the question or the cell that stands in its place. */
  get shown(): StepView {
    const { playback, inspected } = this.store;
    const asks = playback.asking && !inspected;
    const question = asks ? this.run.ask?.(playback.index + 1, this.view) : undefined;
    return question ?? this.run.show(playback.index, { ...this.view, inspected });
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
