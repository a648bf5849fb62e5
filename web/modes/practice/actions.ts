// An Action is something that a learner does in Practice. The list of them all is enough to come
// back to the same place.
import * as v from 'valibot';
import type { Option, Question } from '../../../wasm/internal.js';
import type { GameModel } from '../../model/game-model.js';

const action = v.union([
  v.object({ predict: v.picklist([0, 1, 2]) }),
  /** Picks a cell, or drops it again. */
  v.object({ pick: v.string() }),
  v.object({ type: v.string() }),
  /** Where only winning counts, a value is chosen, and not typed. */
  v.object({ choose: v.picklist([1, -1]) }),
  v.object({ take: v.pipe(v.number(), v.safeInteger()) }),
  v.object({ moreHelp: v.literal(true) }),
  /** Passes over a question, which then does not count. */
  v.object({ skip: v.literal(true) }),
]);
export type Action = v.InferOutput<typeof action>;

/** Whatever is damaged is left out. */
export function actionsIn(notes: unknown): Action[] {
  const stored = v.fallback(v.object({ actions: v.array(v.unknown()) }), { actions: [] });
  return v.parse(stored, notes).actions.filter((item) => v.is(action, item));
}

interface Resuming {
  readonly model: GameModel;
  readonly question: Question;
}

/**
 * The first version of the notes is a bare list. It comes from a Practice that asked for no sources and
 * for no move where all are equally good, and that went on with the best game after any right move.
 */
export function* migrated(list: readonly unknown[], practice: Resuming): Generator<Action> {
  const options = (): readonly Option[] =>
    practice.model.solved.worked(practice.question.state).options;
  const wasNotAsked = ({ kind }: Question): boolean =>
    kind === 'sources' || (kind === 'move' && options().every(({ isBest }) => isBest));
  for (const old of actionsIn({ actions: list })) {
    while (wasNotAsked(practice.question)) yield { skip: true };
    const isRight =
      'take' in old && options().some(({ move, isBest }) => isBest && move === old.take);
    yield isRight ? { take: practice.question.answer } : old;
  }
}
