// What a learner got right and wrong in the recall check, and when another go is worth their while.
import * as v from 'valibot';
import { blanks, type Blank } from '../../model/recipe.js';
import type { Notes } from '../activity.js';

const day = 24 * 60 * 60 * 1000;

/** The days to wait, by how many goes in a row were right. */
const waits = [1, 3, 7, 21, 60];

const storedMemory = v.object({
  /** How many goes in a row were right, each after its wait. It is 0 after a miss. */
  streak: v.pipe(v.number(), v.integer(), v.toMinValue(0)),
  /** When the wait began, in milliseconds since 1970. */
  at: v.pipe(v.number(), v.finite()),
  /** The lines that were wrong, where those are known. */
  missed: v.pipe(
    v.array(v.unknown()),
    v.transform((missed): readonly Blank[] => blanks.filter((blank) => missed.includes(blank))),
  ),
});
export type Memory = v.InferOutput<typeof storedMemory>;

/** None if there has been no go, or if the notes are damaged. */
export function recall(notes: Pick<Notes, 'read'>): Memory | undefined {
  return v.parse(v.fallback(v.optional(storedMemory), undefined), notes.read());
}

/** It is 0 once another go is due. */
export function daysToWait({ streak, at }: Memory, now: number): number {
  const wait = waits[Math.min(streak, waits.length - 1)] ?? 0;
  return Math.min(Math.max(Math.round(wait - (now - at) / day), 0), wait);
}

/** Being right again before the wait is over shows nothing new, so it changes nothing. */
export function noteRight(notes: Notes, now: number): void {
  const before = recall(notes);
  if (before && daysToWait(before, now) > 0) return;
  notes.write({ streak: (before?.streak ?? 0) + 1, at: now, missed: [] } satisfies Memory);
}

export function noteMiss(notes: Notes, missed: readonly Blank[], now: number): void {
  notes.write({ streak: 0, at: now, missed } satisfies Memory);
}
