// Simplified Chinese, model-translated from en.ts.
import { anyOf, bySign, compact, countIn, plain, raised, signed } from '../../../words/format.js';
import type * as english from './en.js';

const tag = 'zh-Hans';
const count = /* @__PURE__ */ countIn(tag);

const whoseTotal = (toMove: number): string =>
  toMove === 1
    ? '接下来轮到玩家 1，能拿到的正是这么多。'
    : '接下来轮到玩家 2，所以其余的归玩家 1。';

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
    layout: '布局',
    layouts: { grid: '网格', pyramid: '金字塔' },
    labels: '标注',
    labelNames: { lead: '分差', minimax: 'Max/min' },
  },

  panels: {
    stack: '存放块的栈',
  },

  heat: {
    label: '热力图显示的内容',
    names: { lead: '谁领先', end: '取哪端' },
    legends: {
      lead: (most) => [`P2 +${compact(most, count)}`, `P1 +${compact(most, count)}`],
      end: () => ['左端', '均可', '右端'],
    },
    map: '表格的热力图。按加号、减号缩放，按 Shift 和方向键平移。',
    goTo: '转到 i, j',
    noSuchCell: (first, last) => `请输入 i 和 j，满足 ${plain(first)} ≤ i ≤ j ≤ ${plain(last)}。`,
    filling: '正在填表……',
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

  limit: {
    recursion: (calls, limit) =>
      `对此数列，朴素递归需要 ${calls} 次调用。不超过 ${count(limit)} 个数时才会画出递归树。`,
    memo: (calls, limit) =>
      `对此数列，记忆化需要 ${calls} 次调用。不超过 ${count(limit)} 个数时才会画出递归树。`,
    steps: (limit) => `数列太长，无法画出：不超过 ${count(limit)} 个数时才会显示步骤。`,
    offer: (name) => `改用“${name}”`,
  },

  table: {
    caption: 'dp 表格。第 i 行第 j 列表示：在下标 i 到 j 的区间上，当前先手最终领先多少分。',
  },

  start: {
    long: (length) => `此数列有 ${count(length)} 个数。点“播放”查看求解过程。`,
    rules: '两名玩家轮流从数列的任意一端取走一个数，总分高者获胜（平局算玩家 1 获胜）。',
    orders: {
      length:
        '表格的每个格子 dp[i][j] 都回答一个子问题：在下标 i 到 j 的区间上，先手最终领先多少分？',
      rows: '每个格子依赖下方的一格和同一行的前一格，所以从下往上逐行填也可以。',
      columns: '每个格子依赖下方的一格和同一行的前一格，所以逐列填、每列从下往上也可以。',
      'top-down': '这种顺序和大多数循环一样，从上往下逐行填。只要数列有三个或更多的数，就会卡住。',
    },
    recursion: '最朴素的做法是两端都试，再对剩余区间问同样的问题。注意同一个区间会重复出现多少次。',
    memo: '还是同样的递归，但每个答案都记入表格，任何区间都不会算第二遍。',
    rolling: '表格的每条对角线只依赖上一条，所以一个数组 d 就够了。后面的表格只是示意，并不存储。',
    linear:
      '进阶：各数依次入栈，一出现峰 x ≤ m ≥ y，就合并为 x − m + y。最后剩下一个谷，此时贪心就是最优策略。',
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
    tryBoth: (left, right) =>
      `先试取 ${plain(left)}，再试取 ${plain(right)}。每次都对剩余区间问同样的问题。`,
    again: (occurrence) =>
      `这是对同一区间的第 ${count(occurrence)} 次调用。朴素递归没有记住答案，只好重算。`,
    minimax: (numbers, mover, value) =>
      `轮到玩家 ${plain(mover)} 时，${numbers} 对玩家 1 的价值是 ${signed(value)}。`,
    restForFirst: (numbers, value) => `剩余区间 ${numbers} 对玩家 1 的价值是 ${signed(value)}。`,
    leadsTo: (value, other) => `取这一端结果是 ${signed(value)}，取另一端是 ${signed(other)}。`,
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
    base: (number) => `只有一枚硬币，别无选择：你取走 ${plain(number)}，对手什么也得不到。`,
    take: (number, end) =>
      end === 'left' ? `取 ${plain(number)}（左端）` : `取 ${plain(number)}（右端）`,
    takeThe: (number) => `取 ${plain(number)}`,
    top: (lead) =>
      bySign(lead, {
        ahead: (by) => `玩家 1 最终领先 ${by} 分，所以获胜。`,
        behind: (by) => `玩家 1 最终落后 ${by} 分，所以落败。`,
        level: '玩家 1 最终打平，也算获胜。',
      }),
  },

  game: {
    turn: (turn, player, number, end) =>
      end === 'left'
        ? `第 ${count(turn)} 回合：玩家 ${plain(player)} 取走 ${plain(number)}（左端）。`
        : `第 ${count(turn)} 回合：玩家 ${plain(player)} 取走 ${plain(number)}（右端）。`,
    better: (own, other) => `取这一端结果是 ${own}，取另一端是 ${other}。`,
    equal: (own) => `无论取哪一端，结果都是 ${own}。`,
    remaining: (numbers) => `剩余：${numbers}。`,
    stake: '剩余总和',
    soFar: 'P1 目前的分差',
    fromHere: '此后按最优策略',
    cell: {
      current: '当前格',
      top: '答案',
      whose: (toMove) =>
        toMove === 1
          ? '接下来轮到玩家 1，所以加上当前格的值。'
          : '接下来轮到玩家 2，所以减去当前格的值。',
      predicted: '分差与答案格的预测完全一致。',
    },
    call: {
      current: '当前调用',
      top: '首次调用',
      whose: (toMove) =>
        toMove === 1
          ? '接下来轮到玩家 1，所以加上当前调用的值。'
          : '接下来轮到玩家 2，所以减去当前调用的值。',
      predicted: '分差正是首次调用的返回值。',
    },
    block: {
      current: '后续分差',
      top: '预测值',
      predicted: '分差与按块算出的预测完全一致。',
    },
  },

  result: {
    tie: (score) => `双方各得 ${plain(score)} 分，平局算玩家 1 获胜。`,
    lastMove: (player, number) => `玩家 ${plain(player)} 取走最后一个数 ${plain(number)}。`,
    judge: '玩家 1 能赢吗？在 LeetCode 上应返回',
    greedyMisleads: '用贪心则胜者不同：对比一下',
  },

  seats: {
    lines: {
      optimal: '最优策略每次都查表决定。',
      greedy: '贪心策略取较大的一端。',
      random: '随机策略靠抛硬币决定。',
      'anti-greedy': '反贪心策略针对贪心的对手作出最优应对。',
      parity: '奇偶策略取走所有偶数位或所有奇数位。',
    },
    fittingRow: '换一个合适的数列',
    tooLong: (limit) => `此模式最多支持 ${count(limit)} 个数。`,
  },

  challenge: {
    youFirst: '你先取，请选一端。',
    yourTurn: '轮到你了，请选一端。',
    rules: '你和电脑轮流取，总分高者获胜。',
    winnable: '你和电脑轮流取，总分高者获胜。这一局你有办法赢。',
    yours: {
      took: (number) => `你取走了 ${plain(number)}。`,
      win: (own, other) => `你以 ${plain(own)} 比 ${plain(other)} 获胜。`,
      tie: (score) => `你获胜：双方各得 ${plain(score)} 分，平局算先手赢。`,
    },
    theirs: {
      took: (number) => `电脑取走了 ${plain(number)}。`,
      win: (own, other) => `电脑以 ${plain(own)} 比 ${plain(other)} 获胜。`,
      tie: (score) => `电脑获胜：双方各得 ${plain(score)} 分，平局算先手赢。`,
    },
    best: (number, end) =>
      end === 'left'
        ? `提示：取 ${plain(number)}（左端）。`
        : `提示：取 ${plain(number)}（右端）。`,
    compare: '对比',
  },

  review: {
    cannotWin: (player, possible, score) =>
      `对手按最优策略时，玩家 ${plain(player)} 在此数列上无法获胜，最多得 ${plain(possible)} 分。本局得了 ${plain(score)} 分。`,
    equal: '两端一样好。',
    costs: (points) => `这样取少得 ${plain(points)} 分，让给了对手。`,
  },

  compare: {
    played: (first, second) => `“${first}”对“${second}”`,
    yours: '你的对局',
    replay: '这是你的对局，旁边是最优对局。',
    best: '最优策略',
    question: (first, second) => `“${first}”对“${second}”：谁会赢？`,
    together: (turn, player, number) =>
      `第 ${count(turn)} 回合：两局中玩家 ${plain(player)} 都取走 ${plain(number)}。`,
    apart: (turn, player, number, best) =>
      `第 ${count(turn)} 回合：玩家 ${plain(player)} 在本局中取走 ${plain(number)}，在最优对局中取走 ${plain(best)}。`,
    parting: (turn, numbers) => `第 ${count(turn)} 回合，两局在 ${numbers} 上首次出现不同。`,
    takes: (strategy, number, end) =>
      end === 'left'
        ? `“${strategy}”取走 ${plain(number)}（左端）。`
        : `“${strategy}”取走 ${plain(number)}（右端）。`,
    toParting: '跳到第一处不同',
    neverPart: '在此数列上，两局完全相同。',
    alwaysSame: '双方都按最优策略，在任何数列上都是最优对局。请换一种策略。',
    offer: '试一个两局会不同的数列',
    parityOffer: '试一个奇偶策略不如最优策略的数列',
    parity: ({ player, evenSum, oddSum, takesEven }) =>
      takesEven
        ? `玩家 ${plain(player)} 最初面对的数中，偶数位之和为 ${plain(evenSum)}，奇数位之和为 ${plain(oddSum)}。取走一个偶数位后，两端都是奇数位，所以该玩家能取到所有偶数位。`
        : `玩家 ${plain(player)} 最初面对的数中，奇数位之和为 ${plain(oddSum)}，偶数位之和为 ${plain(evenSum)}。取走一个奇数位后，两端都是偶数位，所以该玩家能取到所有奇数位。`,
    stoneGame: '总和为奇数时，这两个和必不相等，所以石子游戏中玩家 1 必胜。',
    back: '返回演示',
    backToPlay: '返回对战',
    predictedRight: (player) => `你选了玩家 ${plain(player)}，按这些策略确实是该玩家获胜。`,
    predictedWrong: (player) => `你选了玩家 ${plain(player)}，但按这些策略该玩家会输。`,
  },

  practice: {
    predicted: (player) => `你预测玩家 ${plain(player)} 获胜。对角线已经填好。`,
    sources: (cell, numbers) => `${cell} 对应区间 ${numbers}。请选出它依赖的两个格子。`,
    move: (player, numbers) => `玩家 ${plain(player)} 面对 ${numbers}，取哪一端最优？`,
    picked: '已选',
    rightValue: (cell, value) => `✓ 正确：${cell} 是 ${value}。`,
    slips: {
      added: '你可能用了加法。那两个格子存的是对手的分差，应该减去。',
      largerEnd: '这是取较大一端的结果，但它不一定最优。两端都要算。',
      wrongCell: '取哪一端，就要用去掉这一端后剩余区间的格子，而不是另一个。',
      gaveScore: '这是你的得分。格子里存的是双方的分差。',
      worseEnd: '这是两端中较差的结果。要选结果较大的。',
      flipped: '这是对手的分差。格子的值要从当前先手的角度算。',
      otherCells: '不是这两个。每回合只从某一端取走一个数。',
      unknown: '不太对。对每一端，用该端的数减去剩余区间对应格子的值。',
    },
    slipNames: {
      added: '把减法做成了加法',
      largerEnd: '直接取了较大的一端',
      wrongCell: '所取的一端配错了格子',
      gaveScore: '把得分当成了分差',
      worseEnd: '选了较差的一端',
      flipped: '答成了对手的分差',
      otherCells: '选错了格子',
      unknown: '其他',
    },
    greedyGuess: '如果双方都取较大的一端，你的预测就是对的。',
    sourcesHint: (withoutLeft, withoutRight) =>
      `提示：取走一个数后，剩下 ${withoutLeft} 或 ${withoutRight}。`,
    choiceHint: (left, right) => `提示：${left} 和 ${right} 哪个更大？`,
    sourcesAnswer: (cell, left, right) => `${cell} 依赖 ${left} 和 ${right}。`,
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

  inTotals: {
    options: { labelNames: { lead: '总分' } },
    table: { caption: '表格 dp。第 i 行第 j 列是轮到的一方从第 i 到第 j 个数中最多能拿到多少。' },
    start: {
      orders: {
        length:
          '表格的每个格子 dp[i][j] 回答一个更小的问题：在下标 i 到 j 的数里，先走的一方最多能拿多少？',
      },
    },
    game: {
      soFar: 'P1 目前的得分',
      cell: { whose: whoseTotal, predicted: '玩家 1 的得分正是答案格预言的值。' },
      call: { whose: whoseTotal, predicted: '玩家 1 的得分正是第一次调用的返回值。' },
    },
    practice: {
      slips: {
        gaveScore: '这是你的领先。格子里存的是你拿到的总分。',
        flipped: '这是对手拿到的。格子的值算给轮到的一方。',
        unknown: '不太对。把这些数加起来，再减去两个格子中较小的那个。',
      },
      slipNames: { gaveScore: '把总分答成了领先', flipped: '答成了对手的总分' },
    },
  },
};
