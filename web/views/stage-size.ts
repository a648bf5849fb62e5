import { numsOf } from '../modes/activity.js';
import type { Context } from './context.js';

/** For a game without a row. */
const usualCount = 6;

/** On a phone a stage gives its picture a height by how many numbers it has. */
export function sizeOf({ instance }: Context['store']): Record<string, number> {
  return { '--count': numsOf(instance)?.length ?? usualCount };
}
