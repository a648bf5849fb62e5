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
    idea: '胜负会循环',
    state: '剩下的石子数',
    moves: '取走允许的颗数',
    gain: '无：只有最后一步决定胜负',
    question: '每步取 1、2 或 3 颗。玩家 1 获胜时返回 true。',
  },
  problems: {
    'stone-game-iv': '每步取走平方数颗石子。玩家 1 获胜时返回 true。',
    'atcoder-dp-k':
      '这一堆有 K 颗石子，a 按升序给出可取的颗数。玩家 1 获胜时输出“First”，否则输出“Second”。',
    'cses-stick-game':
      '可取的颗数是 p，其中一个是 1。输出一个字符串：对 1 到 n 的每种颗数，轮到的一方必胜写 W，必败写 L。',
  },
  editor: {
    values: { stones: '石子', take: '可取' },
    label: '石子数，以及每次可取的颗数',
    placeholder: 'stones = 10, take = [1, 2, 3]',
    apply: '使用这些数',
  },
  practice: { fresh: '换一局', summary: { row: (input) => `对局：${input}` } },
  panels: { row: '石子' },

  challenge: { invitation: { first: '你是先手。请取石子。', later: '轮到你了。请取石子。' } },

  result: { judge: '玩家 1 能赢吗？答案是' },

  seats: { lines: { greedy: '这里任何走法都不得分，所以贪心策略取最少的数量。' } },

  own: {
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

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: '你能取到最后一颗石子吗？',
        text: '有一堆石子，你和电脑轮流从中取走 1、2 或 3 颗。这里不计分，所以取到多少颗并不重要。无法再取的一方输，也就是说，取走最后一颗的一方获胜。电脑从不失误。',
        question: '一堆有 10 颗，你是先手。你能赢吗？',
        answer: '能，但第一步必须取 2 颗。',
        why: '取 3 颗离终点更近，却会输。关键在于你给对手留下多少颗。',
      },
      small: {
        title: '石子很少时会怎样？',
        text: '从结局往回推。每种石子数都有一个格子，记录此时轮到的一方是赢还是输。空堆必败，因为无子可取。有 1、2 或 3 颗时必胜，因为可以一次取完。每条弧线是一种取法，指向取完后剩下的石子数。',
        question: '还剩 4 颗，轮到你。你会赢还是会输？',
        answer: '会输。你只能留下 3、2 或 1 颗，无论哪种都是对手赢。',
        why: '只要有一种取法能留下必败的局面，当前就必胜；一种都没有，就必败。这正是硬币游戏的递推式，只是没有得分：对手输，就是你赢。',
        choices: ['我赢', '我输'],
        misses: ['顺着每条弧看：有哪一条落在对方会输的一堆上吗？'],
      },
      period: {
        title: '哪些石子数必败？',
        text: '用同一条规则，可以从小到大填满整行格子。轮到的一方若能赢，格子是金色的；若会输，则是蓝灰色的。好的取法有一种就够了：5、6 和 7 都必胜，因为它们都能留下 4 颗，其他取法再差也无妨。现在看看蓝灰色的格子落在哪里。',
        question: '格子已经填到了 8。下一个必败的石子数是多少？',
        answer: '是 12。从 9、10 和 11 都能留下 8 颗，从 12 却不能。',
        why: '每个格子只依赖前面三格，所以这三格一旦重复，后面就全部重复。这个规律的周期是 4：当且仅当 `n % 4 == 0` 时你会输。',
        misses: ['它也必败，但前面还有更小的一堆。', '找出第一个怎么走都到不了灰色格子的一堆。'],
      },
      reply: {
        title: '你能找到出路吗？',
        text: '表格说 8 颗必败。可是下面这一局你却赢了：你取 3 颗，对手取 2 颗，你再取走最后 3 颗。这一局靠的是对手帮忙，而电脑绝不会帮你。把第一步的每种取法都试一试，看看它接着取几颗。',
        question: '电脑的取法和你的取法有什么关系？',
        answer: '它总让两步合起来取走 4 颗。你取 1 它取 3，你取 2 它取 2，你取 3 它取 1。',
        why: '于是你先面对 8 颗，再面对 4 颗，最后无子可取。赢下一局说明不了什么。证明需要对每种取法都有应对，而这种应对适用于 4 的任何倍数。',
        choices: ['它取的和我一样多', '我们两步之和总是相同'],
        misses: ['只取一颗试试，再数数它取了几颗。'],
      },
      amounts: {
        title: '如果取法变了呢？',
        text: '现在每次可以取 1、3 或 4 颗，不能再取 2 颗。刚才的公式只适用于原来的取法，先把它忘掉。它背后的规则依然成立：只要有一种取法能留下必败的局面，当前就必胜。格子已经填到了 6，看起来已经不一样了。',
        question: '每步取 1、3 或 4 颗。0 颗和 2 颗必败。下一个必败的石子数是多少？',
        answer: '是 7。它只能留下 6、4 或 3 颗，无论哪种都是对手赢。',
        why: '接着 9 也必败，新的规律出现了，周期是 7：当 `n % 7` 等于 0 或 2 时你会输。不知道公式时，就先填表，再观察。',
        misses: [
          '按原来的走法它是必败的，但现在你可以全部取走。',
          '从第一个空格看起：它有能留下必败一堆的走法吗？',
        ],
      },
      code: {
        title: '程序是什么样的？',
        text: '程序就是把填表的过程写下来。一个循环从小到大遍历石子数，另一个循环逐一尝试各种取法，寻找能留下必败局面的那一种。找不到，当前就必败。现在回到每次取 1、2 或 3 颗，高亮的几行正在计算 6 颗的情况。',
        question: '取 1 颗留下 5 颗，取 2 颗留下 4 颗。程序还需要尝试取 3 颗吗？',
        answer: '不需要。4 颗必败，所以 6 颗必胜，不会有比赢更好的结果。',
        why: '表格适用于任何一组取法。如果就是这几种取法，而石子又极多，可以不填表，直接返回 `n % 4 != 0`。',
        choices: ['是', '否'],
        misses: ['看看已经试过的那两堆：别的走法还能比它们更好吗？'],
      },
    },
  },
};
