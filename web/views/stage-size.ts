import { rowIn } from '../model/input.js';
import type { Context } from './context.js';

/** For a game without a row. */
const usualCount = 6;
/** What the towers of a strip are worth in lines. */
const stripLines = 7;

/** On a phone a stage gives its picture a height by how many lines its table has. */
export function sizeOf({ instance, game }: Context['store']): Record<string, number> {
  const count = rowIn(instance.input)?.length ?? usualCount;
  const isStrip = game.axes.length === 1 && game.places?.length === 1;
  return { '--count': count, '--lines': isStrip ? stripLines : count };
}
