// Simplified Chinese, model-translated from en.ts.
import { anyOf, bySign, countIn, plain, raised, signed } from '../../../words/format.js';
import type * as english from './en.js';

const tag = 'zh-Hans';
const count = /* @__PURE__ */ countIn(tag);

export const elementWords: typeof english.elementWords = {
  editor: {
    length: '长度',
    min: '最小值',
    max: '最大值',
    anySeed: '任意',
    property: '类型',
    properties: {
      any: '不限',
      'greedy-loses': '最优策略不输，贪心输',
      'second-wins': '玩家 2 获胜',
      tie: '平局',
      'smaller-end': '取较小的一端最优',
      'greedy-loses-strictly': '最优策略赢，贪心输',
    },
    newRow: '新数列',
  },

  puzzles: {
    label: '闯关',
    name: (level) => `第 ${plain(level)} 关`,
    solved: (level) => `第 ${plain(level)} 关，已通过`,
    next: '下一关',
  },

  examples: {
    smallest: '规模小，可以手算验证。',
    losing: '取哪一端都会露出 5：玩家 1 输。',
    greedy: '取较大的一端会输，取 1 才能赢。',
    tie: '平局算玩家 1 获胜。',
    one: '一个数：只有边界条件。',
    two: '两个数：取较大的。',
    equal: '全部相等：怎么取都一样。',
    negative: '负数也必须取。',
    parity: '从第一枚起隔一枚取一枚，总和更大，玩家 1 却输了。',
    stoneGame: '石子游戏：长度为偶数，总和为奇数，玩家 1 必胜。',
    long: '二十个数：五十多万种对局，却只有 210 个格子。',
  },

  about: {
    idea: '为什么是减号',
    state: '剩余部分的两端',
    moves: '取任意一端',
    gain: '你取走的那枚硬币',
    question: '玩家 1 获胜或打平时返回 true。',
  },

  methods: {
    recursion: { line: '枚举所有对局。时间 O(2ⁿ)。' },
    memo: { line: '同样是递归，但记下每个答案。时间 O(n²)。' },
    table: { line: '先算短区间，不用递归。时间 O(n²)。' },
    rolling: { name: '滚动数组', line: '把表格压缩到 O(n) 空间。', phase: '更新数组' },
    linear: { name: '线性', line: '先合并峰，再贪心地取。时间 O(n)。', phase: '合并峰' },
  },

  options: {
    advanced: '进阶',
    order: '顺序',
    orders: { length: '按长度', rows: 'i 递减', columns: 'j 递增', 'top-down': 'i 递增（错误）' },
    labels: '标注',
    labelNames: { lead: '分差', minimax: 'Max/min' },
  },

  panels: {
    stack: '存放块的栈',
  },

  costs: {
    thisRow: (length) => `此数列的开销（n = ${count(length)}）`,
    work: '时间',
    memory: '空间',
    amount: count,
    powerOfTwo: (exponent) => `2${raised(exponent)} − 1`,
    growth: {
      work: '时间随 n 的增长：调用数、格子数或步数',
      memory: '空间随 n 的增长：存储的值的个数',
    },
    summary: {
      work: '每多一个数，递归的时间就翻一倍。记忆化、填表和滚动数组与 n 的平方成正比，线性方法与 n 成正比。',
      memory: '记忆化和填表与 n 的平方成正比，其余方法与 n 成正比。',
    },
  },

  table: {
    caption: 'dp 表格。第 i 行第 j 列表示：在下标 i 到 j 的区间上，当前先手最终领先多少分。',
  },

  start: {
    rules: '两名玩家轮流从数列的任意一端取走一个数，总分高者获胜（平局算玩家 1 获胜）。',
    orders: {
      length:
        '表格的每个格子 dp[i][j] 都回答一个子问题：在下标 i 到 j 的区间上，先手最终领先多少分？',
      rows: '每个格子依赖下方的一格和同一行的前一格，所以从下往上逐行填也可以。',
      columns: '每个格子依赖下方的一格和同一行的前一格，所以逐列填、每列从下往上也可以。',
      'top-down': '这种顺序和大多数循环一样，从上往下逐行填。只要数列有三个或更多的数，就会卡住。',
    },
    large: (_, length) => `此数列有 ${count(length)} 个数。往下走可查看求解过程。`,
    plans: {
      recursion:
        '最朴素的做法是两端都试，再对剩余区间问同样的问题。注意同一个区间会重复出现多少次。',
      memo: '还是同样的递归，但每个答案都记入表格，任何区间都不会算第二遍。',
      rolling:
        '表格的每条对角线只依赖上一条，所以一个数组 d 就够了。后面的表格只是示意，并不存储。',
      linear:
        '进阶：各数依次入栈，一出现峰 x ≤ m ≥ y，就合并为 x − m + y。最后剩下一个谷，此时贪心就是最优策略。',
    },
  },

  blocked: {
    headline: (cell, empty) => `卡住了：${cell} 依赖的 ${empty} 还没有填。`,
    why: '每个格子都依赖下面一行，所以必须先填那一行。',
    inPrograms: '程序会在这里读到初始值 0，然后继续运行，得出错误答案。',
    offer: '从下往上逐行填',
  },

  tree: {
    askMinimax: (numbers, mover) =>
      mover === 1
        ? `在 ${numbers} 上，轮到玩家 1，目标是让值最大。`
        : `在 ${numbers} 上，轮到玩家 2，目标是让值最小。`,
    again: (occurrence) =>
      `这是对同一区间的第 ${count(occurrence)} 次调用。朴素递归没有记住答案，只好重算。`,
    minimax: (numbers, mover, value) =>
      `轮到玩家 ${plain(mover)} 时，${numbers} 对玩家 1 的价值是 ${signed(value)}。`,
    restForFirst: (numbers, value) => `剩余区间 ${numbers} 对玩家 1 的价值是 ${signed(value)}。`,
    leadsTo: (value, other) => `取这一端结果是 ${signed(value)}，取另一端是 ${signed(other)}。`,
    tryAll: ([left = 0, right = 0]) =>
      `先试取 ${plain(left)}，再试取 ${plain(right)}。每次都对剩余区间问同样的问题。`,
  },

  rolling: {
    was: (value) => `原 ${value}`,
    old: (slot) => `旧 ${slot}`,
    stillOld: (own, next) => `用到的两个都还是旧值：${own} 先读后写，而这一遍还没更新到 ${next}。`,
  },

  linear: {
    legend: '栈 →（越高数值越大）',
    push: (number) => `${plain(number)} 入栈。`,
    onward: {
      push: '栈顶没有峰，继续处理下一个数。',
      fuse: '栈顶三项构成了峰：中间一项不小于相邻的两项。',
      take: '没有峰了，所有数也都已入栈：栈中是一个先降后升的谷。',
    },
    fuse: (numbers, value) => `${numbers} 可以看作一个块，价值为 ${plain(value)}。`,
    why: (x, m, y) => `谁取走 ${plain(x)}，谁就把 ${plain(m)} 露给对手，随后自己得到 ${plain(y)}。`,
    take: (player, value, end) =>
      end === 'left'
        ? `玩家 ${plain(player)} 取走价值为 ${plain(value)} 的块（左端）。`
        : `玩家 ${plain(player)} 取走价值为 ${plain(value)} 的块（右端）。`,
    greedyIsBest: '在谷中，最大的块总在某一端，所以取较大的一端就是最优的。',
    gameFollows: '接下来逐个取数，重现这场对局。',
    partOf: (numbers) => `整个块 ${numbers} 都从这一端取走。`,
    ownBlock: '它是两端中较大的块。',
  },

  cell: {
    top: (lead) =>
      bySign(lead, {
        ahead: (by) => `玩家 1 最终领先 ${by} 分，所以获胜。`,
        behind: (by) => `玩家 1 最终落后 ${by} 分，所以落败。`,
        level: '玩家 1 最终打平，也算获胜。',
      }),
  },

  game: {
    better: (own, other) => `取这一端结果是 ${own}，取另一端是 ${other}。`,
    equal: (own) => `无论取哪一端，结果都是 ${own}。`,
    block: {
      current: '后续分差',
      top: '预测值',
      predicted: '分差与按块算出的预测完全一致。',
    },
  },

  result: {
    tie: (score) => `双方各得 ${plain(score)} 分，平局算玩家 1 获胜。`,
  },

  seats: {
    lines: {
      greedy: '贪心策略取较大的一端。',
      random: '随机策略靠抛硬币决定。',
      'anti-greedy': '反贪心策略针对贪心的对手作出最优应对。',
      parity: '奇偶策略取走所有偶数位或所有奇数位。',
    },
  },

  challenge: {
    rules: '你和电脑轮流取，总分高者获胜。',
    winnable: '你和电脑轮流取，总分高者获胜。这一局你有办法赢。',
    yours: {
      outscores: (own, other) =>
        own === other
          ? `你获胜：双方各得 ${plain(own)} 分，平局算先手赢。`
          : `你以 ${plain(own)} 比 ${plain(other)} 获胜。`,
    },
    theirs: {
      outscores: (own, other) =>
        own === other
          ? `电脑获胜：双方各得 ${plain(own)} 分，平局算先手赢。`
          : `电脑以 ${plain(own)} 比 ${plain(other)} 获胜。`,
    },
    invitation: { first: '你先取，请选一端。', later: '轮到你了，请选一端。' },
  },

  review: {
    equal: '两端一样好。',
  },

  compare: {
    neverPart: '在此数列上，两局完全相同。',
    offer: '试一个两局会不同的数列',
    parity: ({ player, evenSum, oddSum, takesEven }) =>
      takesEven
        ? `玩家 ${plain(player)} 最初面对的数中，偶数位之和为 ${plain(evenSum)}，奇数位之和为 ${plain(oddSum)}。取走一个偶数位后，两端都是奇数位，所以该玩家能取到所有偶数位。`
        : `玩家 ${plain(player)} 最初面对的数中，奇数位之和为 ${plain(oddSum)}，偶数位之和为 ${plain(evenSum)}。取走一个奇数位后，两端都是偶数位，所以该玩家能取到所有奇数位。`,
    stoneGame: '总和为奇数时，这两个和必不相等，所以石子游戏中玩家 1 必胜。',
  },

  practice: {
    predicted: (player) => `你预测玩家 ${plain(player)} 获胜。对角线已经填好。`,
    sources: (cell, numbers) => `${cell} 对应区间 ${numbers}。请选出它依赖的两个格子。`,
    move: (player, numbers) => `玩家 ${plain(player)} 面对 ${numbers}，取哪一端最优？`,
    slips: {
      added: '你可能用了加法。那两个格子存的是对手的分差，应该减去。',
      flipped: '这是对手的分差。格子的值要从当前先手的角度算。',
      unknown: '不太对。对每一端，用该端的数减去剩余区间对应格子的值。',
      greedy: '这是取较大一端的结果，但它不一定最优。两端都要算。',
      swapped: '取哪一端，就要用去掉这一端后剩余区间的格子，而不是另一个。',
      'worse-option': '这是两端中较差的结果。要选结果较大的。',
      'other-cells': '不是这两个。每回合只从某一端取走一个数。',
    },
    slipNames: {
      added: '把减法做成了加法',
      flipped: '答成了对手的分差',
      unknown: '其他',
      greedy: '直接取了较大的一端',
      swapped: '所取的一端配错了格子',
      'worse-option': '选了较差的一端',
    },
    greedyGuess: '如果双方都取较大的一端，你的预测就是对的。',
  },

  check: {
    label: '你的表格',
    placeholder: '在此粘贴你的表格',
    prompt: (size) => `用此数列运行你的程序，再粘贴得到的 ${count(size)} × ${count(size)} 表格。`,
    how: '把输出全部粘贴进来即可。列表、多行数字或字典都行，就像 print(dp) 打印的那样。',
    check: '检查',
    clear: '清空',
    right: '你的表格正确。',
    firstWrong: (cell, found, expected) =>
      `第一个出错的格子是 ${cell}：应为 ${plain(expected)}，你的是 ${plain(found)}。`,
    firstMissing: (cell, expected) =>
      `第一个出错的格子是 ${cell}：应为 ${plain(expected)}，但其中没有数。`,
    differs: (value) => `应为 ${value}`,
    causes: {
      sign: '符号写反，恰好会得到这张表格。对手的分差要减去：nums[i] − dp[i+1][j]。',
      'base-case': '边界条件写错，恰好会得到这张表格。请先把每个 dp[i][i] 设为 nums[i]。',
      order:
        '按 i 递增循环，恰好会得到这张表格：第 i + 1 行还没填就被读取了。请让 i 递减，或按长度填表。',
      swapped:
        '两个格子用反，恰好会得到这张表格。nums[i] 对应 dp[i+1][j]，nums[j] 对应 dp[i][j−1]。',
      min: '取较差的一端，恰好会得到这张表格。当前先手要的是两个结果的 max。',
      greedy: '总取较大的一端，恰好会得到这张表格。两端都要算，再保留较大的结果。',
      overflow: '32 位整数溢出，恰好会得到这张表格。请使用 64 位整数。',
      unknown: '已知的错误都无法解释你的整张表格，请从这个格子查起。',
      'shared-rows':
        '你的表格每一行都是同一个列表，[[0] * n] * n 就会这样。请为每一行单独建一个：[[0] * n for _ in range(n)]。',
      unfilled:
        '这个单元格从未被填写，说明某个循环开始得太晚或结束得太早。长度必须取到 n，i 必须取到 0，j 必须取到 n − 1。',
      floor:
        '最优值的初始值过高时，得到的正是这张表，例如 max(0, left, right)。领先值可以为负，所以只比较两端的结果。',
    },
    bugs: {
      sign: '符号写反',
      'base-case': '边界条件写错',
      order: '按 i 递增循环',
      swapped: '两个格子用反',
      min: '把 max 写成 min',
      greedy: '贪心选择',
      overflow: '32 位整数溢出',
      'shared-rows': '各行是同一个列表',
      unfilled: '循环提前结束',
      floor: '最优值的初始值过高',
    },
    several: (bugs) =>
      `有几种错误都恰好会得到这张表格：${anyOf(
        tag,
        bugs.map((bug) => `“${bug}”`),
      )}。`,
    stillPossible: (bugs) =>
      `在这个数列上，即使有${anyOf(tag, bugs)}，程序也可能打印出同样的表格。`,
    noneLeft: '程序若有任何一种已知的错误，都会在此数列上暴露出来。',
    testRow: (numbers) => `要弄清楚，请用 ${numbers} 运行你的程序。`,
    printSo: '下面这行代码打印出的表格可以被识别：',
    useRow: '使用该数列',
    rightOrWrong: '你的表格按一种方式解读是正确的，按另一种方式解读则是错的。',
    cannotTell: '无法判断你的表格是否正确。',
    otherRow: '输入框中的表格属于另一个数列。',
    meanings: {
      lead: '当前先手的分差',
      total: '当前先手的总分',
      'first-lead': '玩家 1 的分差',
      'first-total': '玩家 1 的总分',
      totals: '双方的总分（当前先手在前）',
      'seat-totals': '双方的总分（玩家 1 在前）',
      'opponent-lead': '当前后手的分差',
      'opponent-total': '当前后手的总分',
      'second-lead': '玩家 2 的分差',
      'second-total': '玩家 2 的总分',
    },
    readAs: (cell, meaning) => `对于从 i 到 j 的数，你的 ${cell} 被解读为${meaning}。`,
    wrongAs: (meaning) => `若当作存${meaning}的常规表格，它就是错的。`,
    unvisited: '这里空着的单元格被视为你的程序从未用到的单元格。',
    ties: (numbers) =>
      `最后一行也很重要：平局算玩家 1 赢。对于 ${numbers}，你的程序必须返回 true。`,
    atLeastZero: '所以要用 >= 0，而不是 > 0。',
  },

  limits: {
    recursion: (calls, limit) =>
      `对此数列，朴素递归需要 ${calls} 次调用。不超过 ${count(limit)} 个数时才会画出递归树。`,
    memo: (calls, limit) =>
      `对此数列，记忆化需要 ${calls} 次调用。不超过 ${count(limit)} 个数时才会画出递归树。`,
    offer: (name) => `改用“${name}”`,
    pieces: (limit) => `此模式最多支持 ${count(limit)} 个数。`,
    smaller: '换一个合适的数列',
  },

  problems: {
    'stone-game': '数列的长度是偶数，总和是奇数。玩家 1 获胜时返回 true。',
    'optimal-strategy': '数列的长度是偶数。返回玩家 1 拿到的总和。',
    'cses-removal-game': '输出玩家 1 拿到的总和。',
    'atcoder-dp-l': '输出玩家 1 的总和减去玩家 2 的总和。',
  },

  own: {
    base: (number) => `只有一枚硬币，别无选择：你取走 ${plain(number)}，对手什么也得不到。`,
    coin: (number) => plain(number),
    left: (number) => `${plain(number)}（左端）`,
    right: (number) => `${plain(number)}（右端）`,
  },

  inTotals: {
    options: { labelNames: { lead: '总分' } },
    table: { caption: '表格 dp。第 i 行第 j 列是轮到的一方从第 i 到第 j 个数中最多能拿到多少。' },
    start: {
      orders: {
        length:
          '表格的每个格子 dp[i][j] 回答一个更小的问题：在下标 i 到 j 的数里，先走的一方最多能拿多少？',
      },
    },
    practice: {
      slips: {
        unknown: '不太对。把这些数加起来，再减去两个格子中较小的那个。',
      },
    },
  },
};

export const pageWords: typeof english.pageWords = {
  worksheets: {
    fill: '1. 填表，先填对角线。每个格子表示：在下标 i 到 j 的区间上，当前先手最终领先多少分。',
    play: '2. 按最优策略完成对局。写出每回合取走的数，以及取自哪一端。',
    number: '取的数',
    end: '端',
    ends: { left: '左', right: '右' },
    score: '3. 算出双方的总分。谁获胜？',
    keyLegend: '“左”“右”指左端和右端。标 * 处取另一端也一样好。',
  },

  inTotals: {
    worksheets: {
      fill: '1. 填表，先填对角线。每个格子是轮到的一方从第 i 到第 j 个数中最多能拿到多少。',
    },
  },

  lesson: {
    traced: {
      own: '这是你刚才的对局，已在表格上标出路径。',
      sample: '这是先取 3 的一场对局。玩完本课的第一局，这里就会换成你的对局。',
    },
    parts: {
      play: {
        title: '你能赢过电脑吗？',
        text: '两名玩家轮流从一排硬币的任意一端取走一枚，各自把取到的面值加起来，总分高者获胜。电脑从不失误。',
        question: '在 [3 6 5 8 4 1] 上，你是先手。你能赢吗？',
        answer: '能，15 比 12，但必须先取 1。',
        why: '取 3 看起来更好，却会输。要明白其中的原因，只看两端是不够的。',
      },
      two: {
        title: '到了最后会怎样？',
        text: '电脑玩这个游戏不靠直觉。它从结尾往回推，因为到了结尾一切都很简单。设想还是这排硬币，但只剩下最后两枚。不用管其余的是谁取走的：那已成定局，你现在怎么做都改变不了。唯一还没定的，是从现在起你能比对手多得几分。',
        question: '轮到你在 [4 1] 上取。只算这两枚硬币，你最终领先对手多少分？',
        answer: '你最终领先 3 分。你取走 4，对手只能取 1。',
        why: '对于这一段硬币，也就是这个区间，只需记住这一个数。它不是得分，也不专属于你：在 [4 1] 上轮到谁取，谁就最终领先 3 分。',
        misses: [
          '那是你拿到的分数。对方还会拿走另一枚，而我们问的是差距。',
          '取较好的那一枚，再减去对方得到的那一枚。',
        ],
      },
      difference: {
        title: '区间再长一些呢？',
        text: '假设每个更短区间的这个数都已经知道了。你取走一端，接着轮到对手在剩余区间上先取。浅色的条表示你们各自会从剩余区间得到多少分，两条之差就是我们已知的那个数。现在只差你自己取的那枚硬币还没算上。',
        question: '在 [6 5 8 4] 上，你取走 6，对手在 [5 8 4] 上最终领先 1 分。你最终领先多少分？',
        answer: '6 − 1 = 5。你的硬币要先抵消对手领先的分数，剩下的才是你领先的分数。',
        why: '减号就是这么来的，这也是这里唯一的难点。取另一端得到 4 − 7 = −3，所以你取 6。把下标 `i` 到 `j` 这些硬币的结果记作 `dp[i][j]`，就得到了递推式：`dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])`。',
        misses: [
          '剩余部分的领先是对方的，不能加到你的硬币上。',
          '那只是你这一步的得分。对方之后的得分要从中减去。',
          '把你的硬币和对方在剩余部分的领先比一比。',
        ],
      },
      fill: {
        title: '从哪里算起？',
        text: '每个区间在表格中都有一个格子，第一枚硬币决定行，最后一枚决定列。在该区间上先取的一方若最终领先，格子是金色的；若最终落后，则是蓝灰色的。角上的格子对应整排硬币，所以答案就在那里。一步一步往下看，每个格子都会说明它的值是怎么来的。',
        question: '大多数格子要读另外两格。哪些格子可以直接填？',
        answer: '先填对角线，因为只有一枚硬币时别无选择。然后按区间从短到长填。',
        why: '每个格子依赖下方的一格和前面的一格，所以只要先填好这两格，什么顺序都可以。小问题只回答一次，再用它们得出大问题的答案，动态规划不过如此。这里一共要填 21 个格子。',
        choices: ['答案格', '最上面一行', '对角线'],
        misses: [
          '这一格要用到其他所有格子，所以最后才填。',
          '它的大多数格子要读下一行，而下一行还是空的。',
        ],
      },
      game: {
        title: '哪一步决定了胜负？',
        text: '电脑所知道的，就只有这张填满的表格。一场对局就是表格中的一条路径：取左端的硬币就向下走一格，取右端的硬币就向左走一格。每到一个格子，它的值由哪一端得来，电脑就取哪一端。选中一步，看看它损失了多少分。',
        question: '答案格是 +3，所以先手本该获胜。后面的一步好棋能弥补之前的失误吗？',
        answer: '对电脑不能。每个格子已经是你从那里出发能得到的最好结果。',
        why: '所以一次失误就决定胜负，而它可能就出在第一步。拿 3，对方在剩下的部分领先 6；拿 1，对方落后 2。没有失误时比分是 15 比 12，和为 27，差为 3。先手总是得到 `(sum + dp[0][n−1]) / 2`。',
        choices: ['是', '否'],
        misses: ['只有对方失误才能挽回，而电脑不会失误。'],
      },
      greedy: {
        title: '为什么不直接取较大的一端？',
        text: '有这么明显的办法，还要填表，似乎太麻烦了。总取较大的一端，叫作贪心策略。这里用同一排硬币，把它和最优策略并排比较。',
        question: '在 [3 6 5 8 4 1] 上，双方都用贪心。谁会赢？',
        answer: '玩家 2 以 15 比 12 获胜。若双方都按最优策略，则是玩家 1 以同样的比分获胜。',
        why: '取 3 会露出 6，之后还会露出 8。一次选择好不好，既要看取走了什么，也要看留下了什么，而贪心只看到了前一半。',
        choices: ['玩家 1', '玩家 2'],
        misses: ['一步步看这一局，注意第一步露出了哪些硬币。'],
      },
      everything: {
        title: '能不能把所有对局都试一遍？',
        text: '不用表格，递推式照样管用。两端都试一试，再对剩下的硬币问同样的问题，直到只剩一枚。这就是递归。这里用它来算我们这排硬币的最后三枚。',
        question: '在 [8 4 1] 上有多少种不同的对局？',
        answer: '共有 4 种：前两步各有两端可选，最后一步别无选择。',
        why: '递归一定正确，但每多一枚硬币，计算量就翻一倍。一排 20 枚硬币有 524,288 种对局。',
        misses: [
          '最后一枚硬币既是左端也是右端，没有选择。',
          '并非每种顺序都可以：中间那枚不能最先取。',
          '从树顶到树底的每条路径就是一局。',
        ],
      },
      repeats: {
        title: '这么多计算都花在哪里了？',
        text: '再加一枚硬币，仔细看这棵树。每个方框是一次调用，它的值下面列着这次调用所问的硬币。',
        question: '在 [5 8 4 1] 上，递归共调用 15 次。其中有多少个不同的区间？',
        answer: '只有 10 个。其余 5 次调用都是重复计算。',
        why: '先左后右和先右后左，剩下的硬币是一样的。有 20 枚硬币时，1,048,575 次调用只涉及 210 个区间。记忆化在第一次算出答案时就把它记下来，记下的正是我们那张表格。',
        misses: [
          '那是把每个方框都算上了，而有些方框问的是同样的硬币。',
          '按长度分别数不同的区间：一枚、两枚、三枚、四枚。',
        ],
      },
      array: {
        title: '表格需要保留多少？',
        text: '每条对角线只依赖上一条。那就试试只保留一个数组 `d`，从左到右用新的对角线覆盖上一条。现在它存的是第一条对角线。',
        question: '下一步会覆盖 `d[0]`。后面的步骤还会用到它的旧值吗？',
        answer: '不会。新的 `d[i]` 只依赖旧的 `d[i]` 和 `d[i+1]`，而这两个值都还没有被覆盖。',
        why: '空间复杂度从 O(n²) 降到 O(n)。代价是只留下了答案：要进行对局，还得用表格。',
        choices: ['是', '否'],
        misses: ['各步从左往右进行，没有哪一步会读它左边的位置。'],
      },
      ties: {
        title: '如果谁都不领先呢？',
        text: '有错的程序大多填对了表格，却错在最后一行。这是我们这排硬币最后四枚的表格。',
        question: '在 [5 8 4 1] 上，答案格是 0。玩家 1 获胜吗？',
        answer: '获胜。最终比分是 9 比 9，平局也算获胜。所以要判断 `>= 0`，而不是 `> 0`。',
        why: '面值为负的硬币不需要特判，但同样必须取：在 [−3] 上，玩家 1 会输。面值很大时要用 64 位整数。',
        choices: ['是', '否'],
        misses: ['谁也没有领先，但这道题把平局算作先手获胜。'],
      },
      parity: {
        title: '不用表格也能赢吗？',
        text: '我们这排硬币的枚数为偶数，总和为奇数，“石子游戏”这道题里的数列都是如此。这次电脑先取，而且完全不看表格。注意它的硬币都取自哪些位置。',
        question: '在长度为偶数、总和为奇数的数列上，先手总有办法获胜。怎么做？',
        answer: '取走所有偶数位或所有奇数位，哪组的和大就取哪组。',
        why: '取走一枚奇数位的硬币后，两端都是偶数位，对手只好露出下一个奇数位。这样一定能赢，但不一定赢得最多。而且长度必须是偶数：在 [0 0 7 6 5 6 1] 上，偶数位以 13 比 12 领先，玩家 1 却会输。',
        choices: ['每次取较大的一端', '每隔一个位置取一枚'],
        misses: ['那是贪心，恰恰在这一排上就会输。'],
      },
      linear: {
        title: '还有更快的方法吗？',
        text: '本节是进阶内容，面试不会要求。看相邻的三枚硬币，其中中间一枚最大。谁都不想先动它们：谁取走外侧的一枚，谁就把中间那枚露给对手，自己只能再拿第三枚。',
        question: '对不得不先取的玩家来说，[3 6 5] 的价值是多少？',
        answer: '3 − 6 + 5 = 2。这三枚硬币就相当于一枚这个面值的硬币。',
        why: '把这样的峰全部合并，剩下的数列先降后升，此时贪心就是最优策略。用栈实现只需 O(n) 时间，这个方法由 Tomasz Idziaszek 提出。',
        misses: [
          '那是这一方拿到的分数。中间那枚归对方，要从中减去。',
          '这一方得到两边的两枚，对方得到中间的一枚。',
        ],
      },
      practise: {
        title: '你能自己算出来吗？',
        text: '这是一排你没见过的硬币。请一格一格地填出它的表格。答错时，会先告诉你可能的原因，再给出提示。',
        question: '[8 15 3 7] 的答案格里是多少？',
        answer: '玩家 1 赢 11 分：双方的得分是 22 和 11。',
        why: '“练习”页里还有新的数列，想练多少都可以。',
        misses: [
          '那是玩家 1 的得分。格子里存的是两个得分之差。',
          '把上面的表填完，再看角上的那一格。',
        ],
      },
      code: {
        title: '程序是什么样的？',
        text: '程序就是把填表的过程写下来。一个循环填对角线，另外两个循环从短到长遍历区间，最后一行读取角上的格子。高亮的几行正在计算 [6 5 8 4] 对应的格子，也就是你手算过的那个。',
        question: '程序里没有任何地方记录轮到谁。它为什么不需要知道？',
        answer: '每个格子的值都是从当前先手的角度算的，而减号负责转换双方的角度。',
        why: '现在不看答案自己写一遍。如果写错了，就在“代码”页运行它，那里会寻找第一个出错的格子和原因。',
        choices: ['每一格都从先手的角度算', '每一格都从轮到的一方的角度算'],
        misses: ['那样的话，轮到对方的格子就得取最小值，而程序里没有。'],
      },
    },
    summary: {
      title: '一页总结',
      points: {
        state: { name: '状态', text: '剩下的硬币，从下标 `i` 到下标 `j`。' },
        value: { name: '值', text: '`dp[i][j]` 表示在这些硬币上，当前先手最终领先多少分。' },
        base: { name: '边界条件', text: '只有一枚硬币时别无选择，所以 `dp[i][i] = nums[i]`。' },
        rule: {
          name: '递推式',
          text: '`dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])`',
        },
        minus: { name: '为什么相减', text: '你取完就轮到对手，所以对手领先的分数要从你这里减去。' },
        order: {
          name: '顺序',
          text: '先填短区间，或让 `i` 递减。若 `i` 递增，就会读到还没填的格子。',
        },
        answer: { name: '答案', text: '若 `dp[0][n−1] >= 0`，则玩家 1 获胜，因为平局也算获胜。' },
        cost: { name: '开销', text: '时间为 O(n²)；若只保留一个数组，空间为 O(n)。' },
        beyond: {
          name: '其他游戏',
          text: '对每种走法，用这一步的收益减去走完后局面的值；其中最好的结果就是当前局面的值。',
        },
      },
    },
    sheets: {
      title: '现在自己填一张表',
      points: {
        take: { name: '领一张练习纸', text: '每个人的数列都不一样。' },
        fill: { name: '填表', text: '先填对角线。其余每个格子都算出两端的结果，保留较大的那个。' },
        play: { name: '走完一局', text: '从表格里读出最优的一局，检查它的分差是否等于答案格。' },
      },
    },
  },
};
