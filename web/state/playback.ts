import { Timeline } from './timeline.js';

const frameTime = 16;
/** A tab in the background gets its timers late. It should not find the run over on its return. */
const longestCatchUp = 250;
const pauseBeforeLoop = 3000;

/** An index that moves through a timeline. It knows nothing of what the steps are. */
export class Playback {
  index = 0;
  /** The stretch that the index keeps to, both ends included. */
  first = 0;
  last = 0;
  /** Whether the stretch that was asked for has no steps, so that one stands in for it. */
  isStretchEmpty = false;
  playing = false;
  /** Whether the step after `index` is being asked for. */
  asking = false;
  timeline = new Timeline([]);
  #asks: ((step: number) => boolean) | undefined;
  #loop = false;
  #speed = 1;
  #resting = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get count(): number {
    return this.timeline.count;
  }

  /** How long the current step stays if nobody steps in, in milliseconds. */
  get dwell(): number {
    if (!this.playing || this.index === this.last) return Infinity;
    const { timeline } = this;
    return (timeline.timeOf(this.index + 1) - timeline.timeOf(this.index)) / this.#speed;
  }

  load(timeline: Timeline): void {
    this.playing = false;
    this.timeline = timeline;
    this.first = 0;
    this.last = timeline.count;
    this.seek(0);
  }

  /** If `to` lies before `from`, the stretch is that one step. */
  confine(from: number, to: number): void {
    this.isStretchEmpty = (from === Infinity ? this.count : from) > Math.min(to, this.count);
    const first = within(from, 0, this.count);
    const last = within(to, first, this.count);
    if (first === this.first && last === this.last) return;
    [this.first, this.last] = [first, last];
    this.seek(this.index);
  }

  pace({ speed, loop }: { speed: number; loop: boolean }): void {
    if (speed === this.#speed && loop === this.#loop) return;
    [this.#speed, this.#loop] = [speed, loop];
    this.#schedule();
  }

  /** Says before which steps to stop and ask, if any. */
  askBefore(asks: ((step: number) => boolean) | undefined): void {
    this.#asks = asks;
    if (!asks) this.asking = false;
  }

  /** While it rests no timer runs, but playback stays on and goes on afterwards. */
  rest(resting: boolean): void {
    if (resting === this.#resting) return;
    this.#resting = resting;
    this.#schedule();
  }

  /** Playback, if it is on, goes on from there. */
  seek(index: number): void {
    this.index = within(index, this.first, this.last);
    this.asking = false;
    this.#changed();
  }

  /** Opens the question about the next step, if there is one. */
  ask(): void {
    if (!this.asking && this.#asks?.(this.index + 1)) this.next();
  }

  next(): void {
    this.playing = false;
    this.#advance(this.index + 1);
  }

  previous(): void {
    this.playing = false;
    this.seek(this.asking ? this.index : this.index - 1);
  }

  /** Moves at once, to the next step or from the end to the start, so that Play feels answered. */
  play(): void {
    if (this.playing) return;
    this.playing = true;
    if (this.index === this.last) this.seek(this.first);
    else this.#advance(this.index + 1);
  }

  /** Plays on after the current step has had its time. */
  resume(): void {
    this.playing = true;
    this.seek(this.index);
  }

  pause(): void {
    if (!this.playing) return;
    this.playing = false;
    this.#changed();
  }

  /** Goes on to a later step, but stops at the first question on the way. */
  #advance(target: number): void {
    const end = Math.min(target, this.last);
    let step = this.#asks ? this.index + Number(this.asking) : end;
    while (step < end && !this.#asks?.(step + 1)) step++;
    this.index = step;
    this.asking = step < end;
    this.playing &&= !this.asking;
    this.#changed();
  }

  #changed(): void {
    this.#schedule();
    this.#onChange();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const atEnd = this.index === this.last;
    if (atEnd && (!this.#loop || this.first === this.last)) this.playing = false;
    if (!this.playing || this.#resting) return;

    if (atEnd) {
      this.#timer = setTimeout(() => {
        this.seek(this.first);
      }, pauseBeforeLoop / this.#speed);
    } else {
      this.#scheduleNext();
    }
  }

  /** Where steps come faster than frames, each tick takes as many as are due. */
  #scheduleNext(): void {
    const { timeline } = this;
    const delay = Math.max(this.dwell, frameTime);
    const started = performance.now();
    this.#timer = setTimeout(() => {
      const elapsed = Math.min(performance.now() - started, delay + longestCatchUp);
      const time = timeline.timeOf(this.index) + elapsed * this.#speed;
      this.#advance(Math.max(delay > frameTime ? 0 : timeline.stepAt(time), this.index + 1));
    }, delay);
  }
}

function within(index: number, first: number, last: number): number {
  return Math.min(Math.max(Math.trunc(index), first), last);
}
