import * as v from 'valibot';
import type { Notes } from '../activity.js';

const version = v.object({
  source: v.string(),
  /** When it was last changed, in milliseconds since 1970. */
  at: v.fallback(v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(2 ** 48))), undefined),
  /** Whether it stands just as it came from a listing, a link or a file. */
  isGiven: v.fallback(v.optional(v.boolean()), undefined),
});
export type Version = v.InferOutput<typeof version>;

const text = v.fallback(v.optional(v.string()), undefined);
const stored = v.object({
  ...version.entries,
  source: text,
  history: v.fallback(v.array(version), []),
  /** One more version, which is read but never written. */
  earlier: text,
});

/** The text in the editor, unless it is the starter, and those before it with the latest first. */
interface Versions {
  readonly current: Version | undefined;
  readonly history: readonly Version[];
}

const longestHistory = 20;

/** An edit that takes away fewer characters, in a long text or in a short one, is only a correction. */
const leastLoss = { long: 80, short: 8 };

function versionsIn(notes: unknown): Versions {
  const { source, earlier, history, ...facts } = v.parse(stored, { ...(notes as object) });
  return {
    current: source === undefined ? undefined : { source, ...facts },
    history: earlier === undefined ? history : [...history, { source: earlier }],
  };
}

/** What the editor held before an edit, and how many of those characters the edit has taken away. */
export interface Edit {
  readonly before: string;
  readonly removed: number;
}

function isLoss({ before, removed }: Edit): boolean {
  return removed >= Math.max(Math.min(before.length / 2, leastLoss.long), leastLoss.short);
}

/** What a learner has written. Whatever takes its place, the text goes into its history. */
export class Draft {
  constructor(
    private readonly notes: Notes,
    private readonly starter: string,
  ) {}

  get source(): string {
    return this.#versions.current?.source ?? this.starter;
  }

  get changedAt(): number | undefined {
    return this.#versions.current?.at;
  }

  get history(): readonly Version[] {
    return this.#versions.history;
  }

  /** The text that something other than typing has just taken the place of. */
  get replaced(): Version | undefined {
    const { current, history } = this.#versions;
    return !current || current.isGiven
      ? (history.find(({ isGiven }) => !isGiven) ?? history[0])
      : undefined;
  }

  get isUntouched(): boolean {
    return !this.#isWork(this.source);
  }

  get isSaved(): boolean {
    return this.notes.isSaved();
  }

  /** Another tab may have changed the draft since the editor has shown it. */
  edit(source: string, edit: Edit = { before: this.source, removed: 0 }): void {
    const { current } = this.#versions;
    const isDisplaced = edit.before !== this.source || isLoss(edit);
    this.#write({ source, at: Date.now() }, isDisplaced ? [current] : []);
  }

  /** Without a source it starts over. */
  replace(source?: string): void {
    if (source === this.source) return;
    const given = source === undefined ? undefined : { source, at: Date.now(), isGiven: true };
    this.#write(given, [this.#versions.current]);
  }

  restore({ source }: Version): void {
    this.#write({ source, at: Date.now() }, [this.#versions.current]);
  }

  /** Adds the notes of the same draft from elsewhere. The later text goes into the editor, and no version is dropped. */
  merge(notes: unknown): void {
    const [own, other] = [this.#versions, versionsIn(notes)];
    const isLater = this.isUntouched || (other.current?.at ?? 0) > (own.current?.at ?? 0);
    const current = isLater ? (other.current ?? own.current) : own.current;
    const all = [own.current, other.current, ...own.history, ...other.history];
    const latestFirst = all.toSorted((a, b) => (b?.at ?? 0) - (a?.at ?? 0));
    this.#write(current, latestFirst, Infinity);
  }

  get #versions(): Versions {
    return versionsIn(this.notes.read());
  }

  #isWork(source: string): boolean {
    return source.trim() !== '' && source !== this.starter;
  }

  /** Where the history is too long, what the learner has not typed goes first. */
  #write(
    current: Version | undefined,
    displaced: readonly (Version | undefined)[],
    longest = Math.max(longestHistory, this.history.length),
  ): void {
    // While this tab could not save, another may have.
    const rival = this.isSaved ? undefined : versionsIn(this.notes.stored()).current;
    const history = [...displaced, ...this.history, rival]
      .filter((old) => old !== undefined)
      .filter(({ source }) => this.#isWork(source) && source !== current?.source)
      .filter(({ source }, at, all) => all.findIndex((old) => old.source === source) === at);
    while (history.length > longest) {
      const given = history.findLastIndex(({ isGiven }) => isGiven);
      history.splice(given > 0 ? given : -1, 1);
    }
    this.notes.write({ ...current, history });
  }
}
