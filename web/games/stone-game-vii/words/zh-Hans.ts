// Simplified Chinese, model-translated from en.ts.
import { plain } from '../../../words/format.js';
import type * as english from './en.js';

export const elementWords: typeof english.elementWords = {
  start: {
    rules: '双方轮流从任意一端移走一枚硬币，得分是剩下的硬币之和。总分高者获胜。',
  },
  table: {
    caption: '每个格子记录当前先手在下标 i 到 j 的硬币上最终领先多少分。',
  },
  examples: {
    judged: 'LeetCode 的第一个示例：分差是 6。',
    larger: '移走较大的一端才是最优的。',
    long: 'LeetCode 的第二个示例：分差是 122。',
  },
  about: {
    state: '剩余部分的两端',
    moves: '移走任意一端',
    gain: '你留下的硬币',
    question: '返回玩家 1 的得分减去玩家 2 的得分。',
  },

  moves: {
    take: (what) => `移走${what}`,
    turn: (turn, player, what) => `第 ${plain(turn)} 回合：玩家 ${plain(player)} 移走${what}。`,
    yours: (what) => `你移走了${what}。`,
    theirs: (what) => `电脑移走了${what}。`,
    hint: (what) => `提示：移走${what}。`,
    by: (mover, what) => `${mover}移走${what}。`,
    together: (turn, player, what) =>
      `第 ${plain(turn)} 回合：两局中玩家 ${plain(player)} 都移走${what}。`,
    apart: (turn, player, what, best) =>
      `第 ${plain(turn)} 回合：玩家 ${plain(player)} 在本局中移走${what}，在最优对局中移走${best}。`,
  },

  challenge: { invitation: { first: '你是先手。请移走一端。', later: '轮到你了。请移走一端。' } },

  result: { judge: '分差是多少？在 LeetCode 上应返回' },

  game: {
    better: (own, other) => `取这一端结果是 ${own}，取另一端是 ${other}。`,
    equal: (own) => `无论取哪一端，结果都是 ${own}。`,
  },

  own: {
    left: (number) => `左端的 ${plain(number)}`,
    right: (number) => `右端的 ${plain(number)}`,
    last: (number) => `最后一枚硬币 ${plain(number)}`,
    base: '移走最后一枚硬币后什么都不剩，所以不得分。',
    gain: '本步得分是留下的硬币之和。',
    noTotal: (total) =>
      `双方得分之和是 ${plain(total)}。一枚硬币每多留一步，就多计一次分，所以换一种走法，总和可能不同。`,
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: '你最多能赢多少分？',
        text: '你和电脑轮流从一排硬币的任意一端移走一枚。移走的硬币直接丢掉，你的得分是剩下所有硬币的面值之和。硬币全部移走后，对局结束。这里先手优势很大，所以挑战在于尽可能多地领先。',
        question: '在 [6 9 5 1 4] 上，你是先手。你能最终领先 9 分吗？',
        answer: '能，33 比 24，但必须先移走 6。',
        why: '移走 4 眼前得分更多，最终却只能领先 7 分。每一步还决定了对手接下来能得多少分。',
      },
      two: {
        title: '到了最后会怎样？',
        text: '剩下的硬币总是一个区间，每个区间都有一个格子，第一枚硬币决定行，最后一枚决定列。格子记录当前先手在这些硬币上最终领先多少分。得分来自你留下的硬币，所以只有一枚时值为 0：移走它，就什么都不剩了。',
        question: '在 [1 4] 上轮到你。你移走哪一枚？最终领先多少分？',
        answer: '你移走 1，得 4 分。对手移走 4，不得分，所以你最终领先 4 分。',
        why: '只有两枚硬币时，格子里就是较大的那一枚。之后按区间从短到长填满三角形，每个区间都由两个更短的区间得出。',
      },
      gain: {
        title: '该移走哪一端？',
        text: '更短的区间都已经知道了，只差整排硬币。如果移走 6，你得 19 分，对手在 [9 5 1 4] 上最终领先 10 分。如果移走 4，你得 21 分，对手在 [6 9 5 1] 上最终领先 14 分。你的得分要先抵消对手领先的分数，剩下的才是你领先的分数。',
        question: '两种走法下，你最终各领先多少分？',
        answer: '移走 6 得到 19 − 10 = 9，移走 4 得到 21 − 14 = 7。',
        why: '递推式和三角形都与硬币游戏相同：值 = max(本步得分 − 剩余局面的值)。变的只是本步得分：从你取走的那枚硬币，变成了你留下的硬币之和。',
      },
      scores: {
        title: '知道领先多少，就知道比分吗？',
        text: '在取到的硬币归自己的那个游戏里，双方得分之和等于整排硬币的总和，所以由领先的分数就能算出比分。在这里也试一试。硬币总和是 25，答案格是 +9，照此算来，双方得分应是 17 和 8。再想想单单一步能得多少分。',
        question: '在 [6 9 5 1 4] 上，最优对局可能以 17 比 8 结束吗？',
        answer: '不可能。你仅第一步就得 19 分，最终比分是 33 比 24。',
        why: '一枚硬币每多留一步，就多计一次分。这一局双方得分之和是 57，但如果双方总是移走左端，得分之和就是 38。总分不固定，格子能告诉你的就只有领先多少分。',
      },
      code: {
        title: '程序是什么样的？',
        text: '程序就是把填三角形的过程写下来。单枚硬币的格子是 0，两个循环从短到长遍历区间，角上的格子就是答案。高亮的几行正在计算 [9 5 1] 对应的格子。每一步的得分都是某个区间的和，如果每个格子都重新累加，硬币一多就会很慢。',
        question: '前四枚硬币之和是 21，前两枚之和是 15。留下 [5 1] 时，你得多少分？',
        answer: '得 21 − 15 = 6 分，只需做一次减法。',
        why: '从这排硬币的开头累加得到的和叫作前缀和。事先算好它们，任何得分都能一步求出，所以整张表格只需 O(n²) 的时间。',
      },
    },
  },
};
