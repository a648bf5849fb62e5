// What a learner has done, kept so that it outlasts a change of mode or row, and on the page a reload.
import type { Notes } from '../modes/activity.js';

/** Starts every key in storage. A change that an older reader would misread needs a new version. */
const prefix = 'predict-the-winner:1:';

/** By how long their notes last: until the tab is closed, or until they are erased. */
export type Notebooks = Readonly<Record<'tab' | 'lasting', Notebook>>;

/** For an element in someone else's page, which leaves their storage alone. */
export const unstored = (): Notebooks => ({ tab: new Notebook(), lasting: new Notebook() });

/** It reads its storage anew each time, since another tab may have written there. */
export class Notebook {
  /** Even asking a browser for its storage can throw. */
  constructor(
    private readonly storage?: () => Storage,
    private readonly scope: readonly string[] = [],
    /** What storage has not taken. It lasts as long as the page. */
    private readonly unsaved = new Map<string, unknown>(),
  ) {}

  /** One in the same storage, whose topics all end in these words, and so are apart from this one's. */
  within(...scope: string[]): Notebook {
    return new Notebook(this.storage, scope, this.unsaved);
  }

  /** Whether it has a browser's storage behind it. */
  get isStored(): boolean {
    return this.storage !== undefined;
  }

  /** Writing `null` erases them. */
  notesAbout(...topic: unknown[]): Notes {
    const key = prefix + JSON.stringify([...topic, ...this.scope]);
    const stored = (): unknown =>
      this.#attempt((storage): unknown => JSON.parse(storage.getItem(key) ?? 'null')) ?? null;
    return {
      stored,
      isSaved: () => !this.unsaved.has(key),
      read: () => (this.unsaved.has(key) ? this.unsaved.get(key) : stored()),
      write: (value) => {
        this.unsaved.set(key, value);
        this.#attempt((storage) => {
          if (value === null) storage.removeItem(key);
          else storage.setItem(key, JSON.stringify(value));
          this.unsaved.delete(key);
        });
      },
    };
  }

  /** All the notes in its storage, whatever their scope. */
  get whole(): Notebook {
    return this.scope.length > 0 ? new Notebook(this.storage, [], this.unsaved) : this;
  }

  /** Of all its notes, saved or not. */
  get topics(): unknown[][] {
    const keys = new Set([...(this.#attempt(Object.keys) ?? []), ...this.unsaved.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(`${prefix}[`))
      .map((key) => JSON.parse(key.slice(prefix.length)) as unknown[]);
  }

  /** Gives nothing if storage is missing, blocked or full, or if its text is damaged. */
  #attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return this.storage && use(this.storage());
    } catch {
      return undefined;
    }
  }
}
