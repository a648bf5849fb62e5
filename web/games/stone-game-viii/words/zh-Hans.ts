// Simplified Chinese, model-translated from en.ts.
import { countIn, plain } from '../../../words/format.js';
import type * as english from './en.js';

const count = /* @__PURE__ */ countIn('zh-Hans');

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      '双方轮流把最前面的 2 颗或更多石子合并成一颗，并得到它们的和作为分数。只剩一颗石子时游戏结束，总分高的一方获胜。',
  },
  table: {
    caption: '每个格子记录位置 i 及之前的石子合成一颗之后，轮到的一方最终领先多少。',
  },
  result: {
    judge: '玩家 1 最终领先多少？答案是',
  },
  examples: {
    patient: '得分最高的一步并不是最好的。',
    judged: '玩家 1 留给对方的最后一步会扣分。',
    all: '一次全部合并最好。',
    forced: '谁都不能跳过。',
  },
  about: {
    idea: '走法很多，只记一个最优',
    state: '已合并的最后一颗石子',
    moves: '合并到后面任意一颗石子',
    gain: '到那里为止所有石子的和',
    question: '返回玩家 1 的总分减去玩家 2 的总分。',
  },
  challenge: {
    invitation: {
      first: '你是先手。请选择合并到哪颗石子。',
      later: '轮到你了。请选择合并到哪颗石子。',
    },
  },
  moves: {
    take: (what) => `合并 ${what}`,
    turn: (turn, player, what) => `第 ${count(turn)} 回合：玩家 ${plain(player)} 合并 ${what}。`,
    yours: (what) => `你合并了 ${what}。`,
    theirs: (what) => `电脑合并了 ${what}。`,
    hint: (what) => `提示：合并 ${what}。`,
    by: (mover, what) => `${mover}合并 ${what}。`,
    together: (turn, player, what) =>
      `第 ${count(turn)} 回合：两局中玩家 ${plain(player)} 都合并 ${what}。`,
    apart: (turn, player, what, best) =>
      `第 ${count(turn)} 回合：玩家 ${plain(player)} 在本局中合并 ${what}，在最优对局中合并 ${best}。`,
  },
  own: {
    stones: (stones) => `${plain(stones)} 颗石子`,
    base: '只剩一颗石子，游戏结束。',
    running: (added, others) =>
      `只有合并 2 颗是新的走法，结果是 ${added}。其余走法都和下一格相同，其中最好的是 ${others}。`,
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: '你能赢电脑吗？',
        text: '你和电脑轮流操作一排石子。每一步把最前面的至少 2 颗石子合并成一颗，上面写着它们的和，你就得到这个和。新石子留在最前面。只剩一颗石子时游戏结束，总分高的一方获胜。谁都不能跳过。',
        question: '你在 [2 −3 4 −6 5 −4] 上先走。你能赢吗？',
        answer: '能。合并 5 颗得 2 分，对方就只能得 −2 分。',
        why: '合并 3 颗得分更高，但那样对方就会用同样的办法对付你。',
      },
      sum: {
        title: '状态需要记住什么？',
        text: '第一颗石子一直在变，看起来状态必须记住它上面的数。假设前 4 颗石子已经合成了一颗。可能是你一次合并的，也可能是你先合并 2 颗，对方再加上其余的。每一步都把和放回了这一排，什么也没有丢掉。',
        question: '[2 −3 4 −6] 合成一颗之后，第一颗石子上是多少？',
        answer: '是它们的和 −3，与怎么走到这一步无关。',
        why: '所以一个位置 `i` 就是全部状态，一步的得分只取决于它合并到哪里。',
        misses: [
          '那只是其中最后一颗。其余的也加到了它上面。',
          '合并不改变总和，把这些石子加起来即可。',
        ],
      },
      choice: {
        title: '应该合并到哪里？',
        text: '每个位置有一个格子，记录从那里开始轮到的一方最终领先多少。只剩一颗石子时游戏结束，所以最后一格是 0。剩两颗时，你只能合并它们，得 −2 分。再往左一格你就有了选择：和往常一样，结果是你的得分减去你留给对方的那一格。',
        question: '现在的石子是 −3、5 和 −4。你最终领先多少？',
        answer: '合并其中两颗，你最终领先 `2 − (−2) = 4`。',
        why: '三颗全部合并只得 −2 分，游戏随即结束。',
        misses: [
          '那只是你的得分。对方被迫走的一步会扣分，这对你有利。',
          '对每种走法，用得分减去它留下的那一格，再取较大的。',
        ],
      },
      running: {
        title: '每种走法都要试吗？',
        text: '每一格都比它右边的一格多一种走法，所以一长排似乎需要极大的计算量。但请看看这些走法：只要合并到同一颗石子，不管从哪里开始，得分都相同，留下的格子也相同。下一格已经试过了其中几乎全部，最好的结果是 4。',
        question: '这一格有 3 种走法。其中有几种是下一格没有试过的？',
        answer: '只有 1 种，就是合并两颗，结果是 `−3 − 4 = −7`。所以最好的仍然是 4。',
        why: '一个状态的走法，就是下一个状态的走法再加一种。记住目前最好的，每一格就只需比较一次。',
        misses: [
          '从这里出发它们合并的颗数更多，但终点相同，得到的和也相同。',
          '比较这两格的走法各自能合并到哪些石子。',
        ],
      },
      code: {
        title: '程序是什么样的？',
        text: '程序先从左往右求前缀和，这样就知道每一步的得分。然后用一个循环从右往左遍历各个位置。它没有遍历走法的内层循环：`best` 记着见过的最好结果，每个位置再加入一种。LeetCode 的一排最多有 100,000 颗石子。',
        question: '在 100,000 颗石子的一排上，程序大约要看多少种走法？',
        answer: '大约 100,000 种，每颗石子一种。',
        why: '把每一格的每种走法都试一遍，答案相同，但耗时太长。',
        choices: ['100,000', '5,000,000,000'],
        misses: ['那是所有格子的走法总数。程序每一格只看一种。'],
      },
    },
  },
};
