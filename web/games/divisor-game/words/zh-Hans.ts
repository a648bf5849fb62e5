// Simplified Chinese, model-translated from en.ts.
import { countIn, plain } from '../../../words/format.js';
import type * as english from './en.js';

const count = /* @__PURE__ */ countIn('zh-Hans');

export const elementWords: typeof english.elementWords = {
  start: {
    rules: '双方轮流从一个数中减去它的一个比它小的约数。无法再走的一方输。',
  },
  table: {
    caption: '每个格子记录面对这个数时，轮到的一方能不能赢。',
  },
  result: {
    judge: '玩家 1 能赢吗？答案是',
  },
  examples: {
    odd: '三种走法，都没有用。',
    rich: '一个约数很多的数。',
    judged: 'LeetCode 中最大的数。',
  },
  about: {
    idea: '从表格到证明',
    state: '当前的数',
    moves: '减去一个更小的约数',
    gain: '无：只有最后一步决定胜负',
    question: '玩家 1 获胜时返回 true。',
  },
  editor: {
    values: { n: '数字' },
    label: '这个数',
    placeholder: 'n = 10',
    apply: '使用这个数',
  },
  practice: {
    fresh: '换一局',
    summary: {
      row: (input) => `对局：${input}`,
    },
  },
  panels: {
    row: '这个数',
  },
  challenge: {
    invitation: {
      first: '你是先手。请减去一个约数。',
      later: '轮到你了。请减去一个约数。',
    },
  },
  seats: {
    lines: {
      greedy: '这里任何走法都不得分，所以贪心策略走它找到的第一步。',
    },
  },
  moves: {
    take: (what) => `减去 ${what}`,
    turn: (turn, player, what) => `第 ${count(turn)} 回合：玩家 ${plain(player)} 减去 ${what}。`,
    yours: (what) => `你减去了 ${what}。`,
    theirs: (what) => `电脑减去了 ${what}。`,
    hint: (what) => `提示：减去 ${what}。`,
    by: (mover, what) => `${mover}减去 ${what}。`,
    together: (turn, player, what) =>
      `第 ${count(turn)} 回合：两局中玩家 ${plain(player)} 都减去 ${what}。`,
    apart: (turn, player, what, best) =>
      `第 ${count(turn)} 回合：玩家 ${plain(player)} 在本局中减去 ${what}，在最优对局中减去 ${best}。`,
  },
  own: {
    number: (n) => `数 ${plain(n)}`,
    base: '这里无法再走，而无法再走的一方输。',
    proof: '偶数必胜，因为减去 1 就留下奇数。奇数必败，因为它的约数都是奇数，怎么走都会留下偶数。',
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: '你能赢电脑吗？',
        text: '场上有一个数。你和电脑轮流减去它的一个约数，这个约数必须比它本身小。例如从 8 可以减去 1、2 或 4。数 1 没有更小的约数，所以面对它的一方无法再走，就输了。电脑从不犯错。',
        question: '你面对 8 先走。你能赢吗？',
        answer: '能，但第一步必须减去 1。',
        why: '更大的走法离终点更近，却会输。表格会告诉你该给对方留下哪些数。',
      },
      pattern: {
        title: '哪些数会输？',
        text: '每个数有一个格子，记录面对它的一方是赢还是输。数 1 会输。此后，只要有一种走法能留下必败的数，这个数就必胜，否则必败。这类游戏都是这条规则，只有走法是新的。表格已经填到了 6。',
        question: '下一个必败的数是几？',
        answer: '是 7，它唯一的走法会留下 6。',
        why: '到目前为止，奇数都必败，偶数都必胜。这看起来像个规律。',
        misses: [
          '它也必败，但前面还有一个更小的。',
          '从第一个空格看起：它有能留下必败数的走法吗？',
        ],
      },
      doubt: {
        title: '规律就是证明吗？',
        text: '先别急着相信，看看另一个游戏：每一步从一堆石子中取走平方数颗，例如 1、4、9 或 16。必败的颗数是 0、2、5、7、10、12、15、17、20 和 22。这个规律已经毫无差错地重复了五轮，照它推算，下一个是 25。',
        question: '每步取走平方数颗石子。轮到你面对 25 颗，你会赢还是会输？',
        answer: '你会赢，因为 25 是平方数，你可以全部取走。',
        why: '一种新的走法打破了规律。更大的数也会带来新的约数，所以我们的规律需要一个理由。',
        choices: ['我赢', '我输'],
        misses: ['那是规律的说法。但这一堆有一种更小的堆都没有的走法。'],
      },
      proof: {
        title: '为什么它总是成立？',
        text: '证明要说明两件事：每个必胜的数都有一种走法能留下必败的数，而必败的数没有这样的走法。第一件很容易：面对偶数就减去 1，对方得到奇数。至于第二件，看一个奇数，比如 9，想想它的约数可能是什么样的。',
        question: '你面对一个奇数。你能给对方留下什么？',
        answer: '只能是偶数。奇数的约数都是奇数，而奇数减奇数是偶数。',
        why: '所以从偶数开始的一方，可以一直把奇数留给对方，直到 1。',
        choices: ['只有奇数', '只有偶数', '两种都可能'],
        misses: [
          '从 9 减去 1，看看剩下什么。',
          '要留下奇数，就需要一个偶数约数。奇数会有偶数约数吗？',
        ],
      },
      code: {
        title: '程序是什么样的？',
        text: '这就是写成程序的表格。一个循环遍历越来越大的数，另一个循环尝试它们的约数，直到有一个能留下必败的数。它值得一写，因为规律正是它揭示的。现在规律已经得到证明，整个程序可以缩成一行，不管数有多大，耗时都一样。',
        question: '哪一行可以代替整个程序？',
        answer: '是 `return n % 2 == 0`。',
        why: '很多游戏都能这样做：先填一张小表，猜出规律，再加以证明。',
        choices: ['`return n % 2 == 1`', '`return n % 2 == 0`', '`return n % 4 != 0`'],
        misses: ['它对奇数为真，而奇数是必败的。', '那是另一个游戏的公式。这里 4 是必胜的。'],
      },
    },
  },
};
