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
    idea: '用二进制位表示集合',
    state: '用过的数的集合',
    moves: '选一个没用过的数',
    gain: '无：只有最后一步决定胜负',
    question: '玩家 1 获胜时返回 true。',
  },
  editor: {
    values: { max: '最大', target: '目标' },
    label: '最大的数，以及目标',
    placeholder: 'max = 10, target = 11',
    apply: '使用这些数',
  },
  practice: {
    fresh: '换一局',
    summary: { row: (input) => `对局：${input}` },
    lookForLoss:
      '你能选的数里，有没有哪个能达到目标？如果没有，有没有哪个通向轮到的一方必败的格子？',
  },
  panels: { row: '可选的数' },

  cell: {
    whyWon: '只要有一种选法能达到目标，或给对手留下必败的集合，就够了。',
    endsGame: '这样就达到了目标。',
  },

  moves: {
    take: (what) => `选 ${what}`,
    turn: (turn, player, what) => `第 ${plain(turn)} 回合：玩家 ${plain(player)} 选了 ${what}。`,
    yours: (what) => `你选了 ${what}。`,
    theirs: (what) => `电脑选了 ${what}。`,
    hint: (what) => `提示：选 ${what}。`,
    by: (mover, what) => `${mover}选了 ${what}。`,
    together: (turn, player, what) =>
      `第 ${plain(turn)} 回合：两局中玩家 ${plain(player)} 都选了 ${what}。`,
    apart: (turn, player, what, best) =>
      `第 ${plain(turn)} 回合：玩家 ${plain(player)} 在本局中选了 ${what}，在最优对局中选了 ${best}。`,
  },

  challenge: { invitation: { first: '你是先手。请选一个数。', later: '轮到你了。请选一个数。' } },

  seats: { lines: { greedy: '贪心策略能达到目标就达到，否则选最小的数。' } },

  own: {
    whole: (max, target) => `可选 1 到 ${plain(max)}、目标为 ${plain(target)} 的局面`,
    set: (numbers) => `已用集合 ${numbers}`,
    number: (number) => plain(number),
    standing: (total, target) => `累计和是 ${plain(total)}，目标是 ${plain(target)}。`,
    /** It stands in a small cell. */
    left: (left) => `差 ${plain(left)}`,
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

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: '你能抢先到达吗？',
        text: '你和电脑轮流从 1 到 4 中选一个数，加到双方共用的累计和上。每个数只能用一次，所以你选过的数，双方都不能再选。谁先让累计和达到或超过目标，谁就获胜。电脑从不失误。',
        question: '你是先手，目标是 6。你能赢吗？',
        answer: '能，但必须先选 1。',
        why: '先选任何更大的数，对手都能立刻达到 6。先选 1，对手就达不到，而且无论对手选什么，你都能达到。',
      },
      orders: {
        title: '有没有重复的计算？',
        text: '把目标提高到 8，看看程序怎样判断。它逐一尝试没用过的数，再问对方接下来是否必败。一旦找到能赢的选法，它就停下，因为没有比赢更好的结果。树中的每个方框就是这样一次提问，问的是到此为止用过的那些数。',
        question: '哪两个数的组合被问了两次？',
        answer: '是 1 和 2。先选 1 再选 2，与先选 2 再选 1 殊途同归。',
        why: '两种顺序剩下的数相同，累计和也相同，所以之后的对局完全一样。状态就是用过的数的集合，记忆化让每个集合只计算一次。',
        choices: ['1, 2', '1, 3', '3, 4'],
        misses: [
          '找两个数字相同的方框。这一对并没有出现两次。',
          '找两个数字相同的方框。这一对并没有出现两次。',
        ],
      },
      mask: {
        title: '怎样记下一个集合？',
        text: '给每个数分配一个二进制位，这个数用过之后就把该位打开。1、2、3 和 4 这几个数对应的位，权值分别是 1、2、4 和 8。把打开的位加起来，整个集合就成了一个整数，叫作掩码，可以用作数组下标。图中每个集合都画成了它的各个位。',
        question: '掩码 5 中用过的数加起来是多少？',
        answer: '用过 1 和 3，它们的位加起来是 1 + 4 = 5。累计和是 4。',
        why: '累计和可以由集合算出，所以状态里不需要它。反过来却不行：只选 4，累计和也是 4，但剩下的数不同。那个集合必败，而掩码 5 必胜。',
        misses: [
          '那是各个位的值之和。总数是这些位所代表的数之和。',
          '把掩码拆成各个位，看看它们分别属于哪些数。',
        ],
      },
      choice: {
        title: '从这里开始谁会赢？',
        text: '目标仍然是 8。轮到的一方若能赢，集合是金色的；若会输，则是蓝灰色的。每条连线加入一个数，通向对方接下来面对的集合。只要有一种选法能达到目标，或者给对手留下必败的集合，你就能赢。这正是硬币游戏的递推式，只是没有得分：对手输，就是你赢。',
        question: '1 和 2 已经用过，轮到你。你会赢还是会输？',
        answer: '会输。选 3 累计到 6，选 4 累计到 7，对手都能用另一个数获胜。',
        why: '所以开局选 1，对手就用 2 应对，反过来也一样。在这个目标下，只有开局选 3 或 4 才能赢。',
        choices: ['我赢', '我输'],
        misses: ['你的两种选择都到不了目标。看看每种之后对方能做什么。'],
      },
      reach: {
        title: '总有人能到达目标吗？',
        text: '这个游戏更小，只有 1、2 和 3 这几个数，目标是 7。你先选，对手再选，最后一个数归你。接着轮到对手，却已经无数可选。如果程序只寻找能赢的选法，它会发现对手一种也没有，于是断定你赢了。',
        question: '可选的数是 1、2、3，目标是 7。你能赢吗？',
        answer: '不能。所有的数加起来也只有 1 + 2 + 3 = 6，所以谁都达不到 7。',
        why: '题目问的是你能不能赢，所以答案为假。搜索之前先检查这一点：不超过 `n` 的正整数之和是 `n * (n + 1) / 2`。目标为 0 则是相反的情况，直接算作获胜。',
        choices: ['是', '否'],
        misses: ['要赢就得达到目标。把所有的数加起来看看。'],
      },
      code: {
        title: '程序是什么样的？',
        text: '程序为每个掩码保留一个格子。对于累计和还小于目标的每个集合，它逐一尝试没用过的数，一旦某个数能达到目标或留下必败的集合就停下。现在回到四个数、目标为 8 的游戏，高亮的几行正在计算掩码 3，也就是用过 1 和 2 的情况。',
        question: '程序为什么从最大的掩码算到最小的？',
        answer: '每选一个数就打开一位，所以总是通向更大的掩码。掩码 3 依赖掩码 7 和 11。',
        why: '空集最后才算，答案就在那里。每多一个数，表格就大一倍：20 个数有 1,048,576 个掩码，但仍远少于它们的排列数。',
        choices: ['这个顺序更快', '每一格只读更大的掩码'],
        misses: ['无论哪种顺序都要填同样的格子，谈不上更快。但其中一种会读到还空着的格子。'],
      },
    },
  },
};
