import type { Block, LinearStep } from '../../../../wasm/coins/index.js';
import type { Reading } from '../../../narration/game.js';
import type { Narration } from '../../../narration/narration.js';
import { operand, plain, quoted, signed } from '../../../words/format.js';
import type { Words } from '../words/words.js';

export interface BlockScene {
  readonly step: LinearStep;
  /** For a fusion, as it was before. */
  readonly stack: readonly Block[];
  readonly before: LinearStep | undefined;
  readonly next: LinearStep | undefined;
}

export function narrateBlock(nums: readonly number[], scene: BlockScene, words: Words): Narration {
  const { step, stack, before, next } = scene;
  if (step.kind === 'take') {
    const earlier = before?.kind === 'take' ? before.lead : 0;
    const operator = step.player === 1 ? '+' : '−';
    return {
      headline: words.linear.take(step.player, step.value, step.end),
      text: [words.linear.greedyIsBest],
      formula: `lead = ${plain(earlier)} ${operator} ${operand(step.value)} = ${signed(step.lead)}`,
      conclusion: next ? undefined : `${words.cell.top(step.lead)} ${words.linear.gameFollows}`,
    };
  }

  const { onward } = words.linear;
  const conclusion = next && onward[next.kind];
  if (step.kind === 'push')
    return { headline: words.linear.push(step.value), text: [conclusion ?? ''] };

  const [x = 0, m = 0, y = 0] = stack.slice(-3).map(({ value }) => value);
  return {
    headline: words.linear.fuse(quoted(nums, step), step.value),
    text: [words.linear.why(x, m, y)],
    formula: `x − m + y = ${plain(x)} − ${operand(m)} + ${operand(y)} = ${plain(step.value)}`,
    conclusion,
  };
}

export function readFromBlock(
  nums: readonly number[],
  block: Block | undefined,
  words: Words,
): Reading {
  const terms = words.game.block;
  if (!block) return { reason: '', terms };
  const { partOf, ownBlock } = words.linear;
  return { reason: block.i < block.j ? partOf(quoted(nums, block, 16)) : ownBlock, terms };
}
