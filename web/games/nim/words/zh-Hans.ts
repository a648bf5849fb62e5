// Simplified Chinese, model-translated from en.ts.
import { anyOf, plain } from '../../../words/format.js';
import type * as english from './en.js';

const tag = 'zh-Hans';

/** The list format leaves no space between its last word and the digits. */
const anyNumber = (numbers: readonly number[]): string =>
  anyOf(tag, numbers.map(plain)).replace('或', ' 或 ');

export const elementWords: typeof english.elementWords = {
  start: {
    rules: '双方轮流从一堆石子中取走规则允许的颗数。无法再取的一方输。',
  },
  table: {
    caption: '每个格子记录剩下这么多颗石子时，轮到的一方能不能赢。',
  },
  examples: {
    lost: '4 的倍数：每种取法都有应对。',
    other: '取法不同，规律也不同。',
    late: '过一阵才稳定下来的规律。',
    huge: 'LeetCode 中最大的一堆。',
  },
  about: {
    state: '剩下的石子数',
    moves: '取走允许的颗数',
    gain: '无：只有最后一步决定胜负',
    question: '每步取 1、2 或 3 颗。玩家 1 获胜时返回 true。',
  },
  editor: {
    label: '石子数，以及每次可取的颗数',
    placeholder: 'stones = 10, take = [1, 2, 3]',
    apply: '使用这些数',
  },
  practice: { fresh: '换一局', summary: { row: (input) => `对局：${input}` } },
  panels: { row: '石子' },
  dp: {
    judge: '玩家 1 能赢吗？答案是',
    invitation: { first: '你是先手。请取石子。', later: '轮到你了。请取石子。' },
  },

  own: {
    /** Win and lose, in cells that are too narrow for the words. */
    w: '胜',
    l: '败',
    pile: (stones) => `${plain(stones)} 颗石子的局面`,
    stones: (stones) => `${plain(stones)} 颗石子`,
    standing: (stones, amounts) =>
      `这堆石子有 ${plain(stones)} 颗，每次可以取 ${anyNumber(amounts)} 颗。`,
    base: '这里没有可行的取法，而无法再取的一方输。',
    period: (length) => `周期 ${plain(length)}`,
    repeats: (length) => `这个规律每 ${plain(length)} 格重复一次。`,
    repeatsFrom: (start, length) =>
      `从 ${plain(start)} 颗起，这个规律每 ${plain(length)} 格重复一次。`,
    losesWhen: (length, remainders) =>
      `当 n % ${plain(length)} 等于 ${anyNumber(remainders)} 时，n 颗石子必败。`,
    reply: (length) =>
      `这时一方取 x 颗，另一方就取 ${plain(length)} − x 颗来应对，留下的又是必败的局面。`,
  },
};
