// All that a worker has said about one task. It is kept outside, so it outlasts an ended worker.
import type { ProgramEvent, Ran } from '../../wasm/internal.js';
import { eventCount, printedLength } from './limits.js';
import type { Failure, Reply } from './messages.js';

export class Transcript {
  loaded?: Extract<Reply, { kind: 'loaded' }>;
  readonly results: Ran[] = [];
  readonly events: ProgramEvent[] = [];
  isCut = false;
  printed = '';
  /** What has ended the worker. */
  failure?: Failure;

  constructor(private readonly caseCount: number) {}

  /** Returns whether a new case begins, which can happen only once for each. */
  add(reply: Reply): boolean {
    if (reply.kind === 'loaded' && !this.loaded) {
      this.loaded = reply;
      return true;
    }
    if (reply.kind === 'ran' && this.results.length < this.caseCount) {
      this.results.push(reply.ran);
      return true;
    }
    if (reply.kind === 'printed') this.printed += reply.text.slice(0, this.#room);
    if (reply.kind === 'event' && this.events.length < eventCount) this.events.push(reply.event);
    if (reply.kind === 'cut') this.isCut = true;
    return false;
  }

  /** The results, with that of the case in which the worker has ended. */
  get outcomes(): Ran[] {
    return [...this.results, ...(this.failure ? [this.failure] : [])].slice(0, this.caseCount);
  }

  get #room() {
    return printedLength - this.printed.length;
  }
}
