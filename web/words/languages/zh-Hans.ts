// Simplified Chinese, model-translated from en.ts.
import { anyOf, bySign, compact, countIn, plain, raised, signed } from '../format.js';
import type { CommandWords, PageWords, Words } from '../words.js';

const tag = 'zh-Hans';
const count = /* @__PURE__ */ countIn(tag);

export const elementWords: Words = {
  input: {
    causes: {
      empty: ({ excerpt }) =>
        excerpt
          ? `长度至少为 1，不能是 ${excerpt}。`
          : '数列是空的。请至少输入一个数，例如 1, 5, 2。',
      'too-large': ({ excerpt }) => `算上“${excerpt}”，绝对值之和超过 2^53 − 1，无法精确计算。`,
      'too-long': ({ limit }) => `数列太长：最多 ${count(limit)} 个数。`,
      'too-long-for-method': ({ limit }) => `数列太长：此方法最多支持 ${count(limit)} 个数。`,
      'text-too-long': ({ limit }) => `文本太长：最多 ${count(limit / 2 ** 20)} MB。`,
      'not-a-number': ({ excerpt }) => `“${excerpt}”不是数。`,
      fraction: ({ excerpt }) => `“${excerpt}”不是整数。请把所有数都乘以 10 或 100，胜负不变。`,
      'decimal-comma': ({ excerpt }) =>
        `“${excerpt}”像是用逗号作小数点的小数。请使用整数，并统一分隔符。`,
      'missing-value': () => '这里缺一个数。请补上，或删去多余的分隔符。',
      'ambiguous-separator': ({ excerpt }) =>
        `“${excerpt}”可能是一个数，也可能是几个数。请去掉千位分隔符，并统一数与数之间的分隔符。`,
      'ambiguous-point': ({ excerpt }) =>
        `“${excerpt}”中的点可能是千位分隔符，也可能是小数点。请改用不带点的写法。`,
      'leading-zero': ({ excerpt }) =>
        `“${excerpt}”可能是某个大数的末几位。请去掉千位分隔符和前导零。`,
      range: ({ excerpt }) => `“${excerpt}”可能是范围、减法或两个数。请逐个写出，用逗号隔开。`,
      'several-rows': ({ rows, inColumns }) =>
        inColumns
          ? '文本中有多列数字，请选择数列所在的那一列。'
          : `文本中有 ${count(rows.length)} 个数列，请选择一个。`,
      'stray-number': ({ excerpt }) => `“${excerpt}”在括号外。请把它移入括号，或去掉括号。`,
      unbalanced: ({ excerpt }) => `这个 ${excerpt} 没有配对。文本是否不完整？`,
      'parity-needs-even': () =>
        '玩家面对的数有偶数个时，才能用奇偶策略：数列长度为偶数时是玩家 1，为奇数时是玩家 2。',
      'table-shape': ({ excerpt, limit, found }) => {
        const need = `这个数列需要 ${count(limit)} × ${count(limit)} 的表格，或每行从对角线开始的三角形。`;
        if (found === limit) return `“${excerpt}”的值太多或太少。${need}`;
        return found === 1
          ? `这里只有一行。如果你的程序只用一个数组，请在填好初始值后以及外层循环每一轮之后各打印一次，再粘贴全部 ${count(limit)} 行。`
          : `${need}找到的行数：${count(found)}。`;
      },
      'empty-range': () => '最小值大于最大值。',
      'impossible-even': () =>
        '数列长度为偶数时，玩家 2 不可能获胜：玩家 1 可以取走所有偶数位或所有奇数位，哪组的和大就取哪组。请选择奇数长度。',
      'impossible-length': ({ limit }) =>
        `少于 ${count(limit)} 个数时，取较大的一端总是最优的。请选择更长的数列。`,
      'impossible-range': () => '在此长度和取值范围下，不存在这类数列。请扩大取值范围。',
      'not-found': () => '没有找到这类数列。请扩大取值范围，或改变长度。',
      'not-a-row': ({ excerpt }) => `数列应是整数数组，而不是 ${excerpt}。`,
      'not-text': ({ excerpt }) => `只能读取纯文本，不能读取 ${excerpt}。`,
      'unknown-option': ({ excerpt, allowed }) =>
        allowed.length > 0
          ? `“${excerpt}”不是以下之一：${allowed.join(', ')}。`
          : `“${excerpt}”必须是 −2^53 与 2^53 之间的整数。`,
      'wrong-count': ({ excerpt, found }) =>
        `“${excerpt}”不是其后数字的个数，后面有 ${count(found)} 个数。`,
      'table-truncated': () =>
        '这里的“...”代表没有打印出来的值。请逐行打印表格，或换一个较短的数列。',
      'table-rounded': () =>
        '表中有些值被舍入了，或者不是整数，因此无法判断。请按整数打印出全部位数。',
      'table-of-booleans': () => '表中只有真和假，因此无法判断。请打印得出它们所用的分差或总分。',
      'table-without-answer': () =>
        '表中已有的值都正确，但整个数列对应的单元格是空的。如果你的程序算出答案后不存入表中，这没有问题；否则就是某个循环结束得太早。',
      'several-tables': () => '这段文本包含不止一张表，而且并非都正确。请只粘贴你想检查的那张表。',
      'table-unknown': () =>
        '这张表与我们所知的这个数列的任何一种表都不像，因此无法判断。它是针对这个数列打印的吗？每个单元格存的是分差或总分吗？',
    },
    inText: ({ line, column }, cause) => `第 ${count(line)} 行第 ${count(column)} 列：${cause}`,
    inArray: (index, cause) => `nums[${String(index)}]：${cause}`,
    notes: {
      'title-skipped': (excerpt) => `已把“${excerpt}”当作标题跳过。`,
      'text-ignored': (excerpt) => `已忽略数列之外的“${excerpt}”。`,
      thousands: (excerpt) => `已把“${excerpt}”当作一个带千位分隔符的数。`,
      'count-dropped': (excerpt) => `已把 ${excerpt} 当作个数，其后的内容当作数列。`,
      'maybe-count': (excerpt) => `第一个数 ${excerpt} 已保留在数列中。它也可能表示后面有几个数。`,
      'count-mismatch': (excerpt) => `第一个数 ${excerpt} 已保留在数列中：它与后面的数的个数不符。`,
      'lines-joined': () => '已把各行合并为一个数列。',
      'index-skipped': (excerpt) => `已略去从 ${excerpt} 开始的编号。`,
      'maybe-title': (excerpt) => `第一个数 ${excerpt} 保留在数列中，它也可能属于前面的文字。`,
    },
  },
  noEngine:
    '本工具需要启用 WebAssembly，且浏览器不低于 Chrome 108、Edge 108、Firefox 121 或 Safari 16.4。',

  editor: {
    label: '数列',
    placeholder: '输入、粘贴或拖入数字',
    tooLongToEdit: (length) => `共 ${count(length)} 个数：太多，无法在此编辑`,
    apply: '使用此数列',
    dropFirst: '去掉它',
    dismiss: '关闭',
    examples: '示例',
    random: '随机',
    length: '长度',
    min: '最小值',
    max: '最大值',
    seed: '种子',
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
    openFile: '打开文件',
    moreRows: (rows) => `另有 ${count(rows)} 个未显示。`,
  },

  coins: {
    name: (place) => `下标 ${plain(place)} 处的硬币`,
    value: (place) => `下标 ${plain(place)} 处硬币的面值`,
    keys: '按上下方向键或输入数字可修改面值。按 Shift 和左右方向键可移动，按 Delete 可删除。',
    invitation: '拖动硬币即可修改。',
    add: '添加硬币',
    remove: '删除这枚硬币',
    raise: '加一',
    lower: '减一',
    moveLeft: '左移',
    moveRight: '右移',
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
    parity: '下标 0、2、4、6 上的数之和更大，玩家 1 却输了。',
    stoneGame: '石子游戏：长度为偶数，总和为奇数，玩家 1 必胜。',
    long: '二十个数：五十多万种对局，却只有 210 个格子。',
  },

  methods: {
    recursion: { name: '递归', line: '枚举所有对局。时间 O(2ⁿ)。', phase: '展开递归树' },
    memo: { name: '记忆化', line: '同样是递归，但记下每个答案。时间 O(n²)。', phase: '展开递归树' },
    table: { name: '填表', line: '先算短区间，不用递归。时间 O(n²)。', phase: '填表' },
    rolling: { name: '滚动数组', line: '把表格压缩到 O(n) 空间。', phase: '更新数组' },
    linear: { name: '线性', line: '先合并峰，再贪心地取。时间 O(n)。', phase: '合并峰' },
  },

  options: {
    method: '方法',
    more: '更多',
    advanced: '进阶',
    order: '顺序',
    orders: { length: '按长度', rows: 'i 递减', columns: 'j 递增', 'top-down': 'i 递增（错误）' },
    layout: '布局',
    layouts: { grid: '网格', pyramid: '金字塔' },
    labels: '标注',
    labelNames: { lead: '分差', minimax: 'Max/min' },
  },

  panels: {
    row: '数列',
    table: '表格',
    tree: '递归树。按加号、减号缩放，按 Shift 和方向键平移。',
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
    noSuchCell: (last) => `请输入 i 和 j，满足 0 ≤ i ≤ j ≤ ${plain(last)}。`,
    filling: '正在填表……',
  },

  log: {
    label: '全部步骤',
    paged: (length) => `这是当前步骤附近的 ${count(length)} 步。`,
  },

  zoom: {
    zoomIn: '放大',
    zoomOut: '缩小',
    fit: '显示全图，或回到当前步骤',
  },

  code: {
    label: '代码',
    copy: '复制',
    copied: '已复制',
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

  controls: {
    label: '播放控制',
    play: '播放',
    pause: '暂停',
    restart: '重播',
    previous: '上一步',
    next: '下一步',
    result: '结果',
    last: '结尾',
    speed: '速度',
    scrubber: '步骤',
    position: (step, stepCount) => `第 ${count(step)}/${count(stepCount)} 步`,
    gamePhase: '进行对局',
  },

  table: {
    caption: 'dp 表格。第 i 行第 j 列表示：在下标 i 到 j 的区间上，当前先手最终领先多少分。',
    empty: '空',
    answer: '答案',
    rowHeader: (i) => `i = ${plain(i)}`,
    columnHeader: (j) => `j = ${plain(j)}`,
  },

  start: {
    headline: (row) => `在 ${row} 上，谁会赢？`,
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

  ask: {
    hidden: '先自己算一算，再看答案。',
  },

  tree: {
    ask: (numbers) => `在 ${numbers} 上，你最终领先多少分？`,
    askMinimax: (numbers, mover) =>
      mover === 1
        ? `在 ${numbers} 上，轮到玩家 1，目标是让值最大。`
        : `在 ${numbers} 上，轮到玩家 2，目标是让值最小。`,
    tryBoth: (left, right) =>
      `先试取 ${plain(left)}，再试取 ${plain(right)}。每次都对剩余区间问同样的问题。`,
    again: (occurrence) =>
      `这是对同一区间的第 ${count(occurrence)} 次调用。朴素递归没有记住答案，只好重算。`,
    notInTable: '表格中还没有这个答案。',
    hit: '表格中已有这个答案，所以调用立即返回，不再向下展开。',
    hitBadge: '命中',
    minimax: (numbers, mover, value) =>
      `轮到玩家 ${plain(mover)} 时，${numbers} 对玩家 1 的价值是 ${signed(value)}。`,
    restForFirst: (numbers, value) => `剩余区间 ${numbers} 对玩家 1 的价值是 ${signed(value)}。`,
    leadsTo: (value, other) => `取这一端结果是 ${signed(value)}，取另一端是 ${signed(other)}。`,
    stack: '调用栈',
    tally: (calls, repeats) => `调用：${count(calls)} · 重复：${count(repeats)}`,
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
    label: '讲解',
    headline: (numbers, lead) =>
      bySign(lead, {
        ahead: (by) => `在 ${numbers} 上，谁先取，谁就最终领先 ${by} 分。`,
        behind: (by) => `在 ${numbers} 上，谁先取，谁就最终落后 ${by} 分。`,
        level: `在 ${numbers} 上，无论谁先取，最终都打平。`,
      }),
    base: (number) => `只有一枚硬币，别无选择：你取走 ${plain(number)}，对手什么也得不到。`,
    take: (number, end) =>
      end === 'left' ? `取 ${plain(number)}（左端）` : `取 ${plain(number)}（右端）`,
    takeThe: (number) => `取 ${plain(number)}`,
    why: '你取完就轮到对手，所以对手领先的分数要从你这里减去。',
    you: '你',
    they: '对手',
    option: (title, sum, mark) => (mark ? `${title}：${sum}（${mark}）。` : `${title}：${sum}。`),
    better: '更优',
    equal: '一样好',
    opponent: (numbers, lead) =>
      bySign(lead, {
        ahead: (by) => `对手在 ${numbers} 上最终领先 ${by} 分。`,
        behind: (by) => `对手在 ${numbers} 上最终落后 ${by} 分。`,
        level: `对手在 ${numbers} 上最终与你打平。`,
      }),
    top: (lead) =>
      bySign(lead, {
        ahead: (by) => `玩家 1 最终领先 ${by} 分，所以获胜。`,
        behind: (by) => `玩家 1 最终落后 ${by} 分，所以落败。`,
        level: '玩家 1 最终打平，也算获胜。',
      }),
  },

  game: {
    player: (player) => `玩家 ${plain(player)}`,
    shortPlayer: (player) => `P${plain(player)}`,
    taken: (moves) => `已取 ${count(moves)}`,
    turn: (turn, player, number, end) =>
      end === 'left'
        ? `第 ${count(turn)} 回合：玩家 ${plain(player)} 取走 ${plain(number)}（左端）。`
        : `第 ${count(turn)} 回合：玩家 ${plain(player)} 取走 ${plain(number)}（右端）。`,
    better: (lead, other) => `取这一端结果是 ${signed(lead)}，取另一端是 ${signed(other)}。`,
    equal: (lead) => `无论取哪一端，结果都是 ${signed(lead)}。`,
    remaining: (numbers) => `剩余：${numbers}。`,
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
    firstWins: (first, second) => `玩家 1 以 ${plain(first)} 比 ${plain(second)} 获胜。`,
    secondWins: (first, second) => `玩家 2 以 ${plain(second)} 比 ${plain(first)} 获胜。`,
    tie: (score) => `双方各得 ${plain(score)} 分，平局算玩家 1 获胜。`,
    lastMove: (player, number) => `玩家 ${plain(player)} 取走最后一个数 ${plain(number)}。`,
    difference: '分差',
    judge: '玩家 1 能赢吗？在 LeetCode 上应返回',
    withBestPlay: (result) => `双方都按最优策略：${result}`,
    greedyMisleads: '用贪心则胜者不同：对比一下',
  },

  seats: {
    label: '玩家',
    names: {
      human: '真人',
      optimal: '最优策略',
      greedy: '贪心',
      random: '随机',
      'anti-greedy': '反贪心',
      parity: '奇偶',
    },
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
    computer: '电脑',
    youFirst: '你先取，请选一端。',
    yourTurn: '轮到你了，请选一端。',
    theirTurn: '电脑正在选择。',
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
    fromHere: (result) => `若此后双方都按最优策略：${result}`,
    turnOf: (player) => `轮到玩家 ${plain(player)}。`,
    best: (number, end) =>
      end === 'left'
        ? `提示：取 ${plain(number)}（左端）。`
        : `提示：取 ${plain(number)}（右端）。`,
    undo: '撤销',
    rematch: '重赛',
    swap: '交换先后',
    hint: '提示',
    table: '表格',
    evaluation: '形势',
    again: '再玩一局',
    review: '复盘',
    retry: '从这里重试',
    compare: '对比',
  },

  review: {
    label: '复盘',
    turned: (turn) => `胜负在第 ${count(turn)} 回合逆转。`,
    lostHere: '输在这里',
    neverTurned: '没有哪个回合改变了胜负。',
    cannotWin: (player, possible, score) =>
      `对手按最优策略时，玩家 ${plain(player)} 在此数列上无法获胜，最多得 ${plain(possible)} 分。本局得了 ${plain(score)} 分。`,
    isBest: '这是最优选择。',
    equal: '两端一样好。',
    forced: '别无选择。',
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

  prediction: { right: '你预测对了。', wrong: '你预测错了。' },

  practice: {
    winner: '接下来填完表格，就知道你预测得对不对。',
    predicted: (player) => `你预测玩家 ${plain(player)} 获胜。对角线已经填好。`,
    sources: (cell, numbers) => `${cell} 对应区间 ${numbers}。请选出它依赖的两个格子。`,
    value: (numbers) => `轮到你在 ${numbers} 上取。你最终领先多少分？`,
    move: (player, numbers) => `玩家 ${plain(player)} 面对 ${numbers}，取哪一端最优？`,
    picked: '已选',
    asked: '待求',
    minus: '负号',
    check: '检查',
    notANumber: '请输入一个整数。',
    right: '✓ 正确。',
    rightValue: (cell, value) => `✓ 正确：${cell} 是 ${signed(value)}。`,
    wrong: (reason) => `✗ ${reason}`,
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
    solution: '答案如下。',
    hint: '提示',
    answer: '显示答案',
    next: '继续',
    restart: '重新开始',
    fresh: '换个数列',
    position: (question, all) => `${count(question)} / ${count(all)}`,
    summary: {
      title: 'Predict the Winner：练习',
      row: (numbers) => `数列：${numbers}`,
      firstTime: (right, all) => `一次答对：${count(right)} / ${count(all)}`,
      noMistakes: '错误：无',
      mistakes: (all) => `错误：${count(all)} 次`,
      mistake: (name, times) => `${name}：${count(times)} 次`,
      wrongPrediction: '预测错了胜者',
      revealed: (times) => `显示答案：${count(times)} 次`,
      copy: '复制小结',
    },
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
      `最后一行也很重要：平局算玩家 1 赢，所以要用 >= 0 而不是 > 0。对于 ${numbers}，你的程序必须返回 true。`,
  },
};

export const pageWords: PageWords = {
  title: 'Predict the Winner',
  language: { label: '语言', name: '简体中文', offer: '切换中文' },
  modes: {
    label: '模式',
    tabs: { lesson: '学习', watch: '演示', challenge: '对战', practice: '练习' },
    activities: {
      challenge: '玩一局',
      compare: '对比策略',
      practice: '动手填表',
      check: '检查我的表格',
    },
  },
  teach: {
    title: '教学',
    present: '把当前画面铺满投影屏幕。',
    worksheets: '为每位学生打印不同的数列。',
  },
  darkTheme: '深色主题',
  close: '关闭',
  tooLongForLink: '数列太长，放不进链接，所以网址中不含此数列。',

  share: {
    title: '分享',
    line: '获取链接、图片或代码片段。',
    local:
      '这些网址只在本机有效。要分享给别人，请把 dist 文件夹中的文件上传到任意网站托管服务，再在那里打开“分享”。离线网页无需上传。',
    snippets: {
      link: '链接',
      iframe: 'Iframe，用于允许框架的网站',
      element: '元素，用于你自己的网页',
    },
    copyByHand: '文本已选中，请用键盘复制。',
    groups: { step: '当前步骤', run: '动画', table: '表格', steps: '全部步骤' },
    onlyWatch: '图片和表格需在“演示”中导出。',
    offline: '离线网页',
    working: '正在生成文件……',
    cancel: '取消',
    cancelled: '已取消。',
    saved: (file) => `已保存 ${file}。`,
    failed: (cause) => `此浏览器未能生成文件（${cause}）。`,
  },

  export: {
    tooLong: (limit) => `此导出方式最多支持 ${count(limit)} 个数。`,
    tooManySteps: (limit) => `此导出方式最多支持 ${count(limit)} 步。请换用更短的数列。`,
    treeTooLarge: (limit) =>
      `这棵树放进图里会看不清，最多只能容纳 ${count(limit)} 个数。请换一个较短的数列，或改用表格法。`,
    row: (numbers) => `数列是 ${numbers}。`,
    cells: '第 i 行第 j 列表示：在位置 i 到 j 的数上，当前先手最终领先多少。',
  },

  present: {
    title: '放映',
    ask: '先提问',
    row: '更换数列',
    leave: '退出',
    slide: (slide, all) => `第 ${count(slide)}/${count(all)} 页`,
    fullScreen: '全屏',
    onlyCore: '仅核心小节',
  },

  qr: {
    title: '二维码',
    picture: '当前画面链接的二维码',
    local: '此网页只在本机上，手机无法访问。请把 index.html 放到任意网站托管服务上，再从那里放映。',
    tooLong: '链接太长，生成的二维码手机无法识别。请换用更短的数列。',
  },

  keys: {
    title: '按键',
    spaceBar: '空格',
    does: {
      next: '下一步，或显示答案',
      previous: '上一步',
      play: '播放或暂停',
      ends: '第一步或最后一步',
      leave: '关闭对话框，或退出放映',
      list: '本列表',
    },
    shortcut: '按 ? 打开此列表',
  },

  worksheets: {
    title: '练习卷',
    sheets: '份数',
    show: '打印内容',
    kinds: { sheets: '学生练习卷', key: '参考答案' },
    print: '打印',
    between: (field, least, most) =>
      `${field}：请输入 ${count(least)} 到 ${count(most)} 之间的整数。`,
    ready: (sheets) => `已生成 ${count(sheets)} 份练习卷。`,
    keepSeed: '请同时打印答案，或记下种子：练习卷上没有种子。',
    tooFew: (found) => `只找到 ${count(found)} 个不同的此类数列。请减少份数，或加长数列。`,
    sheet: (number) => `第 ${plain(number)} 份`,
    name: '姓名',
    fill: '1. 填表，先填对角线。每个格子表示：在下标 i 到 j 的区间上，当前先手最终领先多少分。',
    play: '2. 按最优策略完成对局。写出每回合取走的数，以及取自哪一端。',
    turn: '回合',
    player: '玩家',
    number: '取的数',
    end: '端',
    ends: { left: '左', right: '右' },
    score: '3. 算出双方的总分。谁获胜？',
    winner: '胜者',
    keyTitle: (seed) => `参考答案，种子 ${plain(seed)}`,
    keyLegend: '“左”“右”指左端和右端。标 * 处取另一端也一样好。',
  },

  lesson: {
    ownRow: { label: '想试试自己的数列？', solve: '看求解过程' },
    onward: '电脑是怎么知道的？',
    contents: '目录',
    core: '核心',
    coreMeans: '七个核心小节正好是一堂课。',
    showAnswer: '显示答案',
    traced: {
      own: '下面是你刚才的对局，已在表格上标出路径。',
      sample: '下面是先取 3 的一场对局。玩完页面顶部的那一局，这里就会换成你的对局。',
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
      },
      difference: {
        title: '区间再长一些呢？',
        text: '假设每个更短区间的这个数都已经知道了。你取走一端，接着轮到对手在剩余区间上先取。浅色的条表示你们各自会从剩余区间得到多少分，两条之差就是我们已知的那个数。现在只差你自己取的那枚硬币还没算上。',
        question: '在 [6 5 8 4] 上，你取走 6，对手在 [5 8 4] 上最终领先 1 分。你最终领先多少分？',
        answer: '6 − 1 = 5。你的硬币要先抵消对手领先的分数，剩下的才是你领先的分数。',
        why: '减号就是这么来的，这也是这里唯一的难点。取另一端得到 4 − 7 = −3，所以你取 6。把下标 `i` 到 `j` 这些硬币的结果记作 `dp[i][j]`，就得到了递推式：`dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])`。',
      },
      fill: {
        title: '从哪里算起？',
        text: '每个区间在表格中都有一个格子，第一枚硬币决定行，最后一枚决定列。在该区间上先取的一方若最终领先，格子是金色的；若最终落后，则是蓝灰色的。角上的格子对应整排硬币，所以答案就在那里。点“播放”，再指向任意格子，就能看到它的值是怎么来的。',
        question: '每个格子依赖另外两个。哪些格子可以直接填出？其余的可以按什么顺序填？',
        answer: '先填对角线，因为只有一枚硬币时别无选择。然后按区间从短到长填。',
        why: '每个格子依赖下方的一格和前面的一格，所以只要先填好这两格，什么顺序都可以。小问题只回答一次，再用它们得出大问题的答案，动态规划不过如此。这里一共要填 21 个格子。',
      },
      game: {
        title: '哪一步决定了胜负？',
        text: '电脑所知道的，就只有这张填满的表格。一场对局就是表格中的一条路径：取左端的硬币就向下走一格，取右端的硬币就向左走一格。每到一个格子，它的值由哪一端得来，电脑就取哪一端。选中一步，看看它损失了多少分。',
        question: '答案格是 +3，所以先手本该获胜。后面的一步好棋能弥补之前的失误吗？',
        answer: '对电脑不能。每个格子已经是你从那里出发能得到的最好结果。',
        why: '所以第一步就决定了胜负。拿 3，对方在剩下的部分领先 6；拿 1，对方落后 2。没有失误时比分是 15 比 12，和为 27，差为 3。先手总是得到 `(sum + dp[0][n−1]) / 2`。',
      },
      greedy: {
        title: '为什么不直接取较大的一端？',
        text: '有这么明显的办法，还要填表，似乎太麻烦了。总取较大的一端，叫作贪心策略。这里用同一排硬币，把它和最优策略并排比较。',
        question: '在 [3 6 5 8 4 1] 上，双方都用贪心。谁会赢？',
        answer: '玩家 2 以 15 比 12 获胜。若双方都按最优策略，则是玩家 1 以同样的比分获胜。',
        why: '取 3 会露出 6，之后还会露出 8。一次选择好不好，既要看取走了什么，也要看留下了什么，而贪心只看到了前一半。',
      },
      everything: {
        title: '能不能把所有对局都试一遍？',
        text: '不用表格，递推式照样管用。两端都试一试，再对剩下的硬币问同样的问题，直到只剩一枚。这就是递归。这里用它来算我们这排硬币的最后三枚。',
        question: '在 [8 4 1] 上有多少种不同的对局？',
        answer: '共有 4 种：前两步各有两端可选，最后一步别无选择。',
        why: '递归一定正确，但每多一枚硬币，计算量就翻一倍。一排 20 枚硬币有 524,288 种对局。',
      },
      repeats: {
        title: '这么多计算都花在哪里了？',
        text: '再加一枚硬币，仔细看这棵树。每个方框是一次调用，它的值下面列着这次调用所问的硬币。',
        question: '在 [5 8 4 1] 上，递归共调用 15 次。其中有多少个不同的区间？',
        answer: '只有 10 个。其余 5 次调用都是重复计算。',
        why: '先左后右和先右后左，剩下的硬币是一样的。有 20 枚硬币时，1,048,575 次调用只涉及 210 个区间。记忆化在第一次算出答案时就把它记下来，记下的正是我们那张表格。',
      },
      array: {
        title: '表格需要保留多少？',
        text: '每条对角线只依赖上一条。那就试试只保留一个数组 `d`，从左到右用新的对角线覆盖上一条。现在它存的是第一条对角线。',
        question: '下一步会覆盖 `d[0]`。后面的步骤还会用到它的旧值吗？',
        answer: '不会。新的 `d[i]` 只依赖旧的 `d[i]` 和 `d[i+1]`，而这两个值都还没有被覆盖。',
        why: '空间复杂度从 O(n²) 降到 O(n)。代价是只留下了答案：要进行对局，还得用表格。',
      },
      ties: {
        title: '如果谁都不领先呢？',
        text: '有错的程序大多填对了表格，却错在最后一行。这是我们这排硬币最后四枚的表格。',
        question: '在 [5 8 4 1] 上，答案格是 0。玩家 1 获胜吗？',
        answer: '获胜。最终比分是 9 比 9，平局也算获胜。所以要判断 `>= 0`，而不是 `> 0`。',
        why: '面值为负的硬币不需要特判，但同样必须取：在 [−3] 上，玩家 1 会输。面值很大时要用 64 位整数。',
      },
      parity: {
        title: '不用表格也能赢吗？',
        text: '我们这排硬币的枚数为偶数，总和为奇数，“石子游戏”这道题里的数列都是如此。这次电脑先取，而且完全不看表格。注意它的硬币都取自哪些位置。',
        question: '在这样的数列上，先手总有办法获胜。怎么做？',
        answer: '取走所有偶数位或所有奇数位，哪组的和大就取哪组。',
        why: '取走一枚奇数位的硬币后，两端都是偶数位，对手只好露出下一个奇数位。这样一定能赢，但不一定赢得最多。而且长度必须是偶数：在 [0 0 7 6 5 6 1] 上，偶数位以 13 比 12 领先，玩家 1 却会输。',
      },
      linear: {
        title: '还有更快的方法吗？',
        text: '本节是进阶内容，面试不会要求。看相邻的三枚硬币，其中中间一枚最大。谁都不想先动它们：谁取走外侧的一枚，谁就把中间那枚露给对手，自己只能再拿第三枚。',
        question: '对不得不先取的玩家来说，[3 6 5] 的价值是多少？',
        answer: '3 − 6 + 5 = 2。这三枚硬币就相当于一枚这个面值的硬币。',
        why: '把这样的峰全部合并，剩下的数列先降后升，此时贪心就是最优策略。用栈实现只需 O(n) 时间，这个方法由 Tomasz Idziaszek 提出。',
      },
      practise: {
        title: '你能自己算出来吗？',
        text: '这是一排你没见过的硬币。请一格一格地填出它的表格。答错时，会先告诉你可能的原因，再给出提示。',
        question: '在 [8 15 3 7] 上，谁会赢？赢多少分？',
        answer: '玩家 1 赢 11 分：双方的得分是 22 和 11。',
        why: '“练习”页里还有新的数列，想练多少都可以。',
      },
      code: {
        title: '程序是什么样的？',
        text: '程序就是把填表的过程写下来。一个循环填对角线，另外两个循环从短到长遍历区间，最后一行读取角上的格子。高亮的几行正在计算 [6 5 8 4] 对应的格子，也就是你手算过的那个。',
        question: '程序里没有任何地方记录轮到谁。它为什么不需要知道？',
        answer: '每个格子的值都是从当前先手的角度算的，而减号负责转换双方的角度。',
        why: '现在不看示例，自己写一遍。如果结果不对，就把输出的表格粘贴到“练习”下的“检查我的表格”中，它会找出第一个出错的格子和可能的原因。',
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
    judges: {
      title: '你会在哪里遇到这个游戏？',
      problem: '题目',
      wanted: '求什么',
      wants: {
        leetCode486: '玩家 1 能否获胜或打平',
        leetCode877: '玩家 1 能否获胜（总是能）',
        atCoder: '分差',
        cses: '玩家 1 的得分',
        ioi: '保证不输的取法，以及双方的得分',
      },
      others: '这张表格解决不了的游戏',
      unlike: {
        stoneGame2:
          '在“石子游戏 II”（Stone Game II）中，能取几堆取决于之前的取法，而 `i` 和 `j` 没有记录这一点。',
        nim: '在“尼姆游戏”（Nim）中没有得分，每回合可以从任意一堆中取，剩下的不是区间。',
        canIWin:
          '在“我能赢吗”（Can I Win）中，可以选任何没用过的数，所以剩下的是子集，而不是区间。',
      },
    },
  },
};

export const commandWords: CommandWords = {
  usage: (
    settings: string,
  ) => `predict-the-winner                                  在本机启动网页服务
predict-the-winner solve [ROW | FILE | -] [--json]  输出结果
predict-the-winner figure [ROW | FILE | -] [--step N | --animate] -o FILE.svg

figure 还接受元素的以下属性：
${settings}

--count 表示第一个数是其余数字的个数。
--pick N 从多个数列或多列中选用第 N 个。
--lang 用于选择语言。`,
  serving: (address) => `Predict the Winner 已在 ${address} 运行（按 Ctrl+C 停止）`,
  noRow: '请给出数列（如 "1 5 2"）或文件，或用 - 表示标准输入。',
  noOutput: '请用 -o FILE.svg 指定图片的文件名。',
  stepOrAnimate: '--step 和 --animate 只能选一个。',
  noFile: (name) => `找不到文件：${name}`,
  pick: '请用 --pick 指定：',
  severalCases: (cases) => `文本中有 ${count(cases)} 个数列，将逐个求解。`,
};
