import * as v from 'valibot';
import { ends } from '../../../../wasm/coins/index.js';

const oldAction = v.union([
  v.pipe(
    v.object({ pick: v.object({ i: v.number(), j: v.number() }) }),
    v.transform(({ pick: { i, j } }) => ({ pick: [i, j].join() })),
  ),
  v.pipe(
    v.object({ take: v.picklist(ends) }),
    v.transform(({ take }) => ({ take: ends.indexOf(take) })),
  ),
  v.unknown(),
]);

/**
 * The first version of the notes is a bare list. For the coins it answers today's questions, but
 * names cells and moves in another way.
 */
export function migratePractice(notes: unknown): unknown {
  return Array.isArray(notes) ? { actions: v.parse(v.array(oldAction), notes) } : notes;
}
