// The only owner of the solved games in the engine's memory. It keeps the few that were used last, so memory
// stays bounded however many traces exist.

export interface Deletable {
  delete(): void;
}

/** In units of about a megabyte: dozens of short rows, or eight of the longest. */
const capacity = 48;
const entries = new Map<() => Deletable, { object: Deletable; weight: number }>();

/** Gives a function that returns what `open` made, making it anew if it has been dropped. */
export function cached<Kept extends Deletable>(open: () => Kept, weight: number): () => Kept {
  return () => {
    const known = entries.get(open);
    const entry = known ?? { object: open(), weight };
    // A Map keeps the order of insertion: this moves the entry to the young end.
    entries.delete(open);
    entries.set(open, entry);
    if (!known) dropOldest();
    return entry.object as Kept;
  };
}

function dropOldest(): void {
  let total = [...entries.values()].reduce((sum, { weight }) => sum + weight, 0);
  for (const [key, { object, weight }] of entries) {
    if (total <= capacity) break;
    total -= weight;
    entries.delete(key);
    object.delete();
  }
}
