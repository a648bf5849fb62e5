import type { Compare } from '../../../modes/compare.js';
import { coinsOf, numsOf, type Context } from '../context.js';

/** The plan of the player who follows `parity`, if one does. */
export function aboutParity(
  { pairing, played, model }: Compare,
  { store, words }: Context,
): string | undefined {
  const nums = numsOf(model);
  if (![pairing.first, pairing.second].includes('parity') || nums.length < 2) return undefined;
  const plan = coinsOf(store.core).parityPlan(nums, played.turns[0]?.move ?? 0);
  // Counted from 1, the even places are the odd ones.
  const { evenSum, oddSum, takesEven } = plan;
  const shown =
    words.notation.base === 0
      ? plan
      : { ...plan, evenSum: oddSum, oddSum: evenSum, takesEven: !takesEven };
  return [words.compare.parity(shown), plan.player === 1 ? words.compare.stoneGame : ''].join(' ');
}
