// Simplified Chinese, model-translated from en.ts.
import { countIn, plain } from '../../../words/format.js';
import type * as english from './en.js';

const count = /* @__PURE__ */ countIn('zh-Hans');

export const elementWords: typeof english.elementWords = {
  start: {
    rules: '双方轮流把两个相邻的加号翻成减号。无法再翻的一方输。',
  },
  table: {
    caption: '每个格子记录面对这串符号时，轮到的一方能不能赢。',
  },
  result: {
    judge: '玩家 1 能赢吗？答案是',
  },
  examples: {
    one: '只有翻正中间才能赢。',
    lost: '怎么走都会把最后一步留给对方。',
    three: '三段单独都必胜，合在一起却必败。',
    long: 'LeetCode 中最长的一段。',
  },
  about: {
    idea: '会分成几部分的游戏',
    state: '这串符号',
    moves: '翻两个相邻的加号',
    gain: '无：只有最后一步决定胜负',
    question: '玩家 1 获胜时返回 true。',
  },
  editor: {
    label: '符号',
    placeholder: '++++-+++',
    apply: '使用这串符号',
  },
  practice: {
    fresh: '换一局',
    summary: {
      row: (input) => `对局：${input}`,
    },
  },
  panels: {
    row: '符号',
  },
  challenge: {
    invitation: {
      first: '你是先手。请翻一个加号和它后面的一个。',
      later: '轮到你了。请翻一个加号和它后面的一个。',
    },
  },
  seats: {
    lines: {
      greedy: '这里任何走法都不得分，所以贪心策略走它找到的第一步。',
    },
  },
  limits: {
    drawn: (limit) => `Grundy 数不用表格就能给出这个答案。最多为 ${count(limit)} 个符号显示步骤。`,
  },
  methods: {
    formula: {
      name: 'Grundy',
      line: '不用状态表：每一段就是一堆。',
      phase: '求出各堆',
    },
  },
  formula: {
    split: '现在每一段都相当于它的那一堆。',
    splitHow: '把每一堆分成 1 个、2 个、4 个等大小的组，再给它们配对。',
  },
  moves: {
    take: (what) => `翻转 ${what}`,
    turn: (turn, player, what) => `第 ${count(turn)} 回合：玩家 ${plain(player)} 翻转 ${what}。`,
    yours: (what) => `你翻转了 ${what}。`,
    theirs: (what) => `电脑翻转了 ${what}。`,
    hint: (what) => `提示：翻转 ${what}。`,
    by: (mover, what) => `${mover}翻转 ${what}。`,
    together: (turn, player, what) =>
      `第 ${count(turn)} 回合：两局中玩家 ${plain(player)} 都翻转 ${what}。`,
    apart: (turn, player, what, best) =>
      `第 ${count(turn)} 回合：玩家 ${plain(player)} 在本局中翻转 ${what}，在最优对局中翻转 ${best}。`,
  },
  own: {
    pair: (first) => `第 ${plain(first)}、${plain(first + 1)} 个符号`,
    base: '这里无法再走，而无法再走的一方输。',
    grundy: {
      picture: '每种长度的一段相当于多大的一堆',
      length: '长度',
      heap: '堆',
      short: '长度为 0 或 1 的一段无法再走，就像一个空堆。',
      worth: (length, heap) => `长度为 ${plain(length)} 的一段相当于 ${plain(heap)} 颗的一堆。`,
      splits: '一步会留下两段更短的，它们合起来相当于各自那一堆的异或。',
      mex: (heap) => `任何走法都留不下的最小的堆是 ${plain(heap)}。这就是它的 Grundy 数。`,
    },
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: '你能赢电脑吗？',
        text: '这里有一排加号。你和电脑轮流选两个相邻的加号，把它们都翻成减号。减号不会再翻回来，旁边没有加号的加号对谁都没有用。无法再翻的一方输。电脑从不犯错，所以第一步要想好。',
        question: '你面对 `++++++` 先走。你能赢吗？',
        answer: '能，但必须翻正中间的两个。',
        why: '这样留下 `++--++`，也就是并排的两个相同的游戏。对方在一边怎么走，你就在另一边照做。',
      },
      parts: {
        title: '两个必胜加起来还是必胜吗？',
        text: '一个减号会把这一排永远切开，所以游戏分成了互不相干的几段加号。要是能分别求解每一段就好了。单独来看，`++` 对轮到的一方是必胜的，`++++` 也是。你已经看到，两段 `++` 并排却是必败的。现在把这两段不同的放在一起试试。',
        question: '轮到你面对 `++-++++`。你会赢还是会输？',
        answer: '你会赢。翻较长一段的一端，就剩下相同的两段。',
        why: '所以两个必胜加起来，可能必胜，也可能必败。只知道每一部分谁赢还不够：每一部分需要一个数。',
        choices: ['我赢', '我输'],
        misses: ['找一种走法，给对方留下相同的两段。'],
      },
      grundy: {
        title: '一段相当于多大的一堆？',
        text: '一堆石子可以变成任何更小的一堆，但不能保持不变。所以我们说，一段相当于它的任何走法都留不下的最小的那一堆，这就是它的 Grundy 数。在 `++++` 上走一步，要么留下 `++`，相当于 1，要么留下两个孤立的加号，相当于 0。表中已有更短的各段。',
        question: '`++++` 相当于几颗的一堆？',
        answer: '相当于 2。和 2 颗的一堆一样，它可以变成 1 或 0。',
        why: '有些段还能变成更大的一堆。但这对谁都没有用，因为对方只要再把它变回来就行。',
        misses: [
          '那是它的长度。看看它的走法会留下什么。',
          '从 0 往上数，停在第一个任何走法都留不下的堆。',
        ],
      },
      xor: {
        title: '各部分怎样合起来？',
        text: '每一段都相当于一堆之后，整排就是一局多堆取石子的游戏，而你已经知道怎么赢了。把各堆分组，看看是否每一组都成对，也就是求各段 Grundy 数的异或。`++-++++-++++++` 有三段，分别相当于 1、2、3，每一段单独都是必胜的。',
        question: '轮到你面对 `++-++++-++++++`。你会赢还是会输？',
        answer: '你会输，因为 `1 ^ 2 ^ 3 = 0`。',
        why: '凡是能分成几部分、双方走法相同、走最后一步者获胜的游戏，都可以这样做。',
        choices: ['我赢', '我输'],
        misses: ['只有存在落单的组你才能赢。数一数每一列的组数。'],
      },
      code: {
        title: '程序是什么样的？',
        text: '程序仍然在填表，但状态只是一段的长度，不再是整排。对每种长度，它收集各种走法留下的堆，再数到第一个缺少的堆。然后对这一排的各段求异或。如果以整排为状态做记忆化，20 个加号就有 10,946 个状态。',
        question: '对 20 个加号，这张表有多少格？',
        answer: '有 21 格，从 0 到 20 每种长度一格。',
        why: '游戏能分成几部分时，就把其中一部分当作状态。',
        misses: [
          '在一端走一步会留下长度为零的一段，它也占一格。',
          '一段可能有的每种长度各占一格。',
        ],
      },
    },
  },
};
