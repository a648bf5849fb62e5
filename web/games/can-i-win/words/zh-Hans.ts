// Simplified Chinese, model-translated from en.ts.
import { countIn, plain } from '../../../words/format.js';
import type * as english from './en.js';

const tag = 'zh-Hans';
const count = /* @__PURE__ */ countIn(tag);

export const elementWords: typeof english.elementWords = {
  start: {
    rules: '双方轮流选一个没用过的数，加到共用的累计和上。谁先让累计和达到或超过目标，谁就获胜。',
  },
  table: {
    caption: '每个格子是一个用过的数的集合，记录此时轮到的一方能不能赢。',
  },
  examples: {
    small: '只有选最小的数才能赢。',
    judged: 'LeetCode 的示例：选哪个数都有应对。',
    outOfReach: '目标无法达到。',
    huge: 'LeetCode 中最大的对局，有一百万个集合。',
  },
  about: {
    state: '用过的数的集合',
    moves: '选一个没用过的数',
    gain: '无：只有最后一步决定胜负',
    question: '玩家 1 获胜时返回 true。',
  },
  editor: {
    label: '最大的数，以及目标',
    placeholder: 'max = 10, target = 11',
    apply: '使用这些数',
  },
  practice: { fresh: '换一局', summary: { row: (input) => `对局：${input}` } },
  panels: { row: '可选的数' },
  dp: {
    lookForLoss:
      '你能选的数里，有没有哪个能达到目标？如果没有，有没有哪个通向轮到的一方必败的格子？',
    invitation: { first: '你是先手。请选一个数。', later: '轮到你了。请选一个数。' },
    endsGame: '这样就达到了目标。',
    whyWon: '只要有一种选法能达到目标，或给对手留下必败的集合，就够了。',
    moves: {
      take: (what) => `选 ${what}`,
      turn: (turn, player, what) => `第 ${plain(turn)} 回合：玩家 ${plain(player)} 选了 ${what}。`,
      yours: (what) => `你选了 ${what}。`,
      theirs: (what) => `电脑选了 ${what}。`,
      hint: (what) => `提示：选 ${what}。`,
    },
  },

  own: {
    whole: (max, target) => `可选 1 到 ${plain(max)}、目标为 ${plain(target)} 的局面`,
    set: (numbers) => `已用集合 ${numbers}`,
    number: (number) => plain(number),
    standing: (total, target) => `累计和是 ${plain(total)}，目标是 ${plain(target)}。`,
    /** These two stand in a small cell. */
    left: (left) => `差 ${plain(left)}`,
    verdict: (left, result) => `差 ${plain(left)}：${result}`,
    count: (used, sets) => `已用 ${plain(used)} 个：${count(sets)} 个集合`,
    meet: (one, other) =>
      `先选 ${plain(one)} 再选 ${plain(other)}，与先选 ${plain(other)} 再选 ${plain(one)}，都会到达这个集合。`,
    follows: (mask, bits, total, left) =>
      `它的掩码是 ${plain(mask)}（0b${bits}）。累计和 ${plain(total)} 可以由集合算出，离目标还差 ${plain(left)}。`,
    alreadyThere: '还没开始选就已达到目标，这算作玩家 1 获胜。',
    outOfReach: (sum, target) =>
      `所有的数加起来也只有 ${plain(sum)}，所以谁都达不到 ${plain(target)}。这算作玩家 1 输。`,
  },
};
