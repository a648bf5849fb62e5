/** A slice ends after this many milliseconds, at the next of so many parts. */
const sliceTime = 10;
const parts = 50;

/** Does long work in slices, between which the page draws and takes input. */
export class Preparation {
  /** From 0 to 1. */
  share = 0;
  pending = true;
  /** Also resolves if the work is cancelled. */
  readonly done: Promise<void>;

  /** `workTo` does the work up to a share. */
  constructor(workTo: (share: number) => void, onProgress: () => void) {
    this.done = this.#run(workTo, onProgress);
  }

  cancel(): void {
    this.pending = false;
  }

  async #run(workTo: (share: number) => void, onProgress: () => void): Promise<void> {
    let part = 0;
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve));
      if (!this.pending || part === parts) break;
      const start = performance.now();
      do workTo((this.share = ++part / parts));
      while (part < parts && performance.now() - start < sliceTime);
      onProgress();
    }
    this.pending = false;
    onProgress();
  }
}
