// What a learner has done, kept so that it outlasts a change of mode or row, and on the page a reload.
import type { Notes } from '../modes/activity.js';

type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

/** Starts every key in storage. A change to what activities write needs a new version. */
const prefix = 'predict-the-winner:1:';

let openStorage: (() => Shelf) | undefined;

/** Only the page calls this. An element in someone else's page leaves their storage alone. */
export function keepNotesIn(storage: () => Shelf): void {
  openStorage = storage;
}

export class Notebook {
  readonly #pages = new Map<string, unknown>();

  notesAbout(topic: string): Notes {
    return {
      read: () => (this.#pages.has(topic) ? this.#pages.get(topic) : load(topic)),
      write: (value) => {
        this.#pages.set(topic, value);
        save(topic, value);
      },
    };
  }
}

function load(topic: string): unknown {
  try {
    return JSON.parse(openStorage?.().getItem(prefix + topic) ?? 'null');
  } catch {
    // Storage is blocked, or its text is damaged.
    return null;
  }
}

function save(topic: string, value: unknown): void {
  try {
    openStorage?.().setItem(prefix + topic, JSON.stringify(value));
  } catch {
    // Storage is blocked or full, so the notes last only as long as the page.
  }
}
