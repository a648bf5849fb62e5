// Simplified Chinese, model-translated from en.ts.
import { allOf, anyOf, bySign, compact, countIn, plain } from '../format.js';
import { homeworkWords } from '../assignments/zh-Hans.js';
import { pathWords } from '../path/zh-Hans.js';
import { programWords } from '../programs/zh-Hans.js';
import { flawWords, rulesWords } from '../rules/zh-Hans.js';
import { unseenWords } from '../unseen/zh-Hans.js';
import type { CommandWords, SharedPageWords, SharedWords } from '../words.js';

const tag = 'zh-Hans';
const count = /* @__PURE__ */ countIn(tag);

// A position may start or end with Chinese, which takes no space, or with digits or brackets, which do.
const after = (position: string): string => position.replace(/^(?=[!-~])/, ' ');
const between = (position: string): string => after(position).replace(/[!-~]$/, '$& ');

const whoseTotal = (toMove: number): string =>
  toMove === 1
    ? '接下来轮到玩家 1，能拿到的正是这么多。'
    : '接下来轮到玩家 2，所以其余的归玩家 1。';

export const elementWords: SharedWords = {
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
      'missing-field': ({ field }) => `这个游戏需要“${field}”的值。`,
      'repeated-field': ({ field }) => `“${field}”出现了两次，请只保留一个。`,
      'unknown-field': ({ excerpt, allowed }) =>
        `这个游戏没有名为“${excerpt}”的输入。可用的有：${allowed.join(', ')}。`,
      'not-one-number': ({ field, excerpt }) => `“${field}”必须是一个整数，不能是 ${excerpt}。`,
      'not-a-list': ({ field, excerpt }) => `“${field}”必须是整数列表，不能是 ${excerpt}。`,
      'out-of-range': ({ field, excerpt, min, max }) =>
        `“${field}”只能取 ${count(min)} 到 ${count(max)} 之间的整数，不能是 ${excerpt}。`,
      'too-few-values': ({ field, limit }) =>
        `“${field}”太短，这个游戏至少需要 ${count(limit)} 个数。`,
      'unknown-letter': ({ field, excerpt, allowed }) =>
        `“${field}”只能由 ${allowed.join(' 和 ')} 组成，不能含有“${excerpt}”。`,
      'too-many-states': ({ limit }) => `表格的状态会超过 ${count(limit)} 个，无法逐一查看。`,
      'too-many-values': ({ field, limit }) =>
        `“${field}”太长：这个游戏最多支持 ${count(limit)} 个数。`,
      'unnamed-numbers': ({ excerpt, allowed }) =>
        `无法确定“${excerpt}”指的是什么。请把每个值写在它的名称后面：${allowed.map((name) => `${name} = …`).join(', ')}`,
      'scores-too-large': () =>
        '在这个游戏中，此数列的得分可能超过 2^53 − 1，无法精确计算。请使用更小或更少的数。',
      'no-period': ({ field, limit }) =>
        `在这些取法下，没有找到重复出现的胜负规律，所以“${field}”最大只能是 ${count(limit)}。`,
      'too-many-calls': ({ limit }) =>
        `此方法在这里需要超过 ${count(limit)} 次调用，多得无法显示。请改用填表，或换用更小的输入。`,
      'too-many-moves': ({ limit }) => `这一局超过 ${count(limit)} 步，多得无法列出。`,
    },
    rules: flawWords,
    inText: ({ line, column }, cause) => `第 ${count(line)} 行第 ${count(column)} 列：${cause}`,
    inArray: (index, cause) => `nums[${String(index)}]：${cause}`,
    notes: {
      'title-skipped': (excerpt) => `已把“${excerpt}”当作标题跳过。`,
      'text-ignored': (excerpt) => `已忽略数列之外的“${excerpt}”。`,
      thousands: (excerpt) => `已把“${excerpt}”当作一个带千位分隔符的数。`,
      'count-dropped': (excerpt) => `已把 ${excerpt} 当作个数，其后的内容当作数列。`,
      'maybe-count': (excerpt) => `第一个数 ${excerpt} 已保留在数列中。它也可能表示后面有几个数。`,
      'count-mismatch': (excerpt) => `第一个数 ${excerpt} 已保留在数列中：它与后面的数的个数不符。`,
      'gap-skipped': (excerpt) =>
        `已跳过 ${excerpt} 后面的空行。如果那是一个空单元格，请填上它的值。`,
      'lines-joined': () => '已把各行合并为一个数列。',
      'index-skipped': (excerpt) => `已略去从 ${excerpt} 开始的编号。`,
      'maybe-title': (excerpt) =>
        `第一个数 ${excerpt} 保留在数列中，它也可能是标题或标题的一部分。`,
    },
  },
  noEngine:
    '本工具需要启用 WebAssembly，且浏览器不低于 Chrome 111、Edge 111、Firefox 121 或 Safari 16.4。',

  editor: {
    values: {},
    label: '数列',
    placeholder: '输入、粘贴或拖入数字',
    tooLongToEdit: (length) => `共 ${count(length)} 个数：太多，无法在此编辑`,
    apply: '使用此数列',
    dropFirst: '去掉它',
    dismiss: '关闭',
    examples: '示例',
    random: '随机',
    seed: '种子',
    openFile: '打开文件',
    moreRows: (rows) => `另有 ${count(rows)} 个未显示。`,
    ignored: (settings) => `此游戏没有 ${anyOf(tag, settings)}，因此已忽略。`,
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

  formula: {
    picture: '分组',
    bundles: (size) => `${plain(size)} 个一组`,
    paired: '成对',
    oneAlone: '有一组落单',
    alone: '落单',
    plan: (states) => `这个游戏的表格有 ${count(states)} 格，而这个方法一格也不需要。`,
    split: '把每一堆分成 1 个、2 个、4 个等大小的组。',
    splitHow: '每种大小的组，一堆里最多有一个。它们正是这个数的二进制各位。',
    columnEven: (size) => `${plain(size)} 个一组的没有落单的。`,
    columnOdd: (size) => `有一个 ${plain(size)} 个一组的落单了。`,
    holders: (bundles) => `这一列共有 ${count(bundles)} 组。`,
    digit: (digit) => `所以异或的这一位是 ${plain(digit)}。`,
    wins: '有组落单，所以轮到的一方获胜。',
    loses: '每一组都成对，所以轮到的一方会输。',
    whyTheyLose: '这样每一组都成对。对方怎么走都会拆散一对，而你总能重新配好。',
    whyYouLose: '你怎么走都会拆散一对，而对方总能重新配好。',
    tryTheirs: '替对方走一步试试',
    tryYours: '试着拆散这些对',
    allPaired: '每一组都成对。',
    someAlone: (sizes) => `这些大小的组有落单的：${sizes.join('、')}。`,
  },

  methods: {
    formula: { name: '异或', line: '不用表格：给各组配对。', phase: '给各组配对' },
    recursion: { name: '递归', line: '枚举所有对局。', phase: '展开递归树' },
    memo: { name: '记忆化', line: '同样是递归，但记下每个答案。', phase: '展开递归树' },
    table: { name: '填表', line: '先算小规模的情况，不用递归。', phase: '填表' },
  },

  options: {
    method: '方法',
    more: '更多',
    layout: '布局',
    layouts: { grid: '网格', pyramid: '金字塔' },
  },

  notationForm: {
    title: '记法',
    cells: '格子里存的是',
    cellNames: { lead: '领先多少', total: '总分' },
    base: '下标起点',
    players: '玩家',
    symbol: '表格的名字',
  },

  panels: {
    row: '数列',
    table: '表格',
    tree: '递归树。按加号、减号缩放，按 Shift 和方向键平移。',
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
    label: '代码清单',
    copy: '复制',
    copied: '已复制',
    run: '运行代码',
    fromZero: '代码中的下标从 0 开始。',
    unfinished: '这只是中间的一步，未必能通过所有测试。',
  },

  program: programWords,
  rules: rulesWords,

  controls: {
    label: '播放控制',
    play: '演示',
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
    empty: '空',
    answer: '答案',
    part: (states) => `${count(states)} 个状态中的一部分`,
    layer: (moves, states) => `最多还剩 ${count(moves)} 步 · 状态数：${count(states)}`,
    win: '胜',
    lose: '败',
    notes: {
      current: '当前',
      read: '被当前格子读取',
      passed: (player) => `玩家 ${plain(player)} 在此走了一步`,
    },
  },

  start: {
    headline: (row) => `在${between(row)}上，谁会赢？`,
    plans: {
      recursion:
        '最直接的办法是尝试每种走法，再对剩下的局面问同样的问题。留意同一个局面会重复出现多少次。',
      memo: '还是同样的递归，但每个答案都会记入表格，任何局面都不会计算两次。',
      table: '表格从对局的结尾往回填，所以轮到每个格子时，它需要的格子都已填好。',
    },
    large: (states) => `表格有 ${count(states)} 个格子。往下走可查看填表过程。`,
  },

  ask: {
    hidden: '先自己算一算，再看答案。',
  },

  tree: {
    ask: (numbers) => `在${between(numbers)}上，你最终领先多少分？`,
    notInTable: '表格中还没有这个答案。',
    hit: '表格中已有这个答案，所以调用立即返回，不再向下展开。',
    hitBadge: '命中',
    stack: '调用栈',
    tally: (calls, repeats) => `调用：${count(calls)} · 重复：${count(repeats)}`,
    tryAll: () => '逐一尝试每种走法，每次都对剩下的局面问同样的问题。',
    tryUntilWin: '逐一尝试各种走法，直到有一种能赢。每次都对剩下的局面问同样的问题。',
    again: (occurrence) =>
      `这是对同一局面的第 ${count(occurrence)} 次调用。朴素递归已经忘了答案，只能从头再算。`,
  },

  cell: {
    label: '讲解',
    headline: (numbers, lead) =>
      bySign(lead, {
        ahead: (by) => `在${between(numbers)}上，谁先取，谁就最终领先 ${by} 分。`,
        behind: (by) => `在${between(numbers)}上，谁先取，谁就最终落后 ${by} 分。`,
        level: `在${between(numbers)}上，无论谁先取，最终都打平。`,
      }),
    why: '你取完就轮到对手，所以对手领先的分数要从你这里减去。',
    you: '你',
    they: '对手',
    option: (title, sum, mark) => (mark ? `${title}：${sum}（${mark}）。` : `${title}：${sum}。`),
    better: '更优',
    equal: '一样好',
    opponent: (numbers, lead) =>
      bySign(lead, {
        ahead: (by) => `对手在${between(numbers)}上最终领先 ${by} 分。`,
        behind: (by) => `对手在${between(numbers)}上最终落后 ${by} 分。`,
        level: `对手在${between(numbers)}上最终与你打平。`,
      }),
    asLead: (difference) => `换算成领先就是 ${difference}。你拿得最多，对手就拿得最少。`,
    wins: (position) => `面对${after(position)}，轮到的一方必胜。`,
    loses: (position) => `面对${after(position)}，轮到的一方必败。`,
    whyWon: '只要有一种走法能给对手留下必败的局面就够了。',
    whyLost: '每种走法都会给对手留下必胜的局面。',
    youWin: '你赢',
    youLose: '你输',
    theyWin: (position) => `对手面对${after(position)}，必胜。`,
    theyLose: (position) => `对手面对${after(position)}，必败。`,
    endsGame: '对局就此结束。',
    best: '最优',
    others: (moves) => `另有 ${count(moves)} 种走法，但不会更好。`,
    stops: (moves) => `程序找到这种赢法就停下，还有 ${count(moves)} 种走法没有尝试。`,
    top: (lead) =>
      bySign(lead, {
        ahead: (by) => `玩家 1 最终领先 ${by} 分，所以获胜。`,
        behind: (by) => `玩家 1 最终落后 ${by} 分，所以落败。`,
        level: '玩家 1 最终打平，所以是平局。',
      }),
  },

  game: {
    player: (player) => `玩家 ${plain(player)}`,
    shortPlayer: (player) => `P${plain(player)}`,
    taken: (moves) => `已取 ${count(moves)}`,
    phrases: () => ({ 玩家: '' }),
    tooLong: (moves) => `这一局超过 ${count(moves)} 步，所以不显示对局过程。`,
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
    better: (own, other) => `这种走法的结果是 ${own}，其他走法最好是 ${other}。`,
    equal: (own) => `不止一种走法的结果是 ${own}。`,
  },

  result: {
    firstWins: (first, second) => `玩家 1 以 ${plain(first)} 比 ${plain(second)} 获胜。`,
    secondWins: (first, second) => `玩家 2 以 ${plain(second)} 比 ${plain(first)} 获胜。`,
    difference: '分差',
    withBestPlay: (result) => `双方都按最优策略：${result}`,
    judge: '玩家 1 能赢吗？在 LeetCode 上应返回',
    playerWins: (player) => `玩家 ${plain(player)} 获胜。`,
    nobodyWins: '没有人获胜。',
    firstCannotWin: '玩家 1 无法获胜。',
    tie: (score) => `平局，双方各得 ${plain(score)} 分。`,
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
      greedy: '贪心策略选本步得分最多的走法。',
      random: '随机策略随机选一种走法。',
    },
  },

  challenge: {
    computer: '电脑',
    theirTurn: '电脑正在选择。',
    fromHere: (result) => `若此后双方都按最优策略：${result}`,
    turnOf: (player) => `轮到玩家 ${plain(player)}。`,
    undo: '撤销',
    rematch: '重赛',
    swap: '交换先后',
    hint: '提示',
    table: '表格',
    evaluation: '形势',
    again: '再玩一局',
    review: '复盘',
    retry: '从这里重试',
    aimed: (move) => `${move}？按“前进”走这一步，按“后退”改选另一步。`,
    invitation: { first: '你先走。从左边取。', later: '轮到你了。从左边取。' },
    yours: {
      wins: '你赢了。',
      outscores: (own, other) => `你以 ${plain(own)} 比 ${plain(other)} 获胜。`,
    },
    theirs: {
      wins: '电脑获胜。',
      outscores: (own, other) => `电脑以 ${plain(own)} 比 ${plain(other)} 获胜。`,
    },
    compare: '对比',
  },

  review: {
    label: '复盘',
    turned: (turn) => `胜负在第 ${count(turn)} 回合逆转。`,
    lostHere: '输在这里',
    neverTurned: '没有哪个回合改变了胜负。',
    isBest: '这是最优选择。',
    forced: '别无选择。',
    fallsShort: (points) => `最优走法最终能多领先 ${plain(points)} 分。`,
    throwsAway: '这一步葬送了必胜的对局。',
    allLose: '只要对手按最优策略，这里怎么走都会输。',
    cannotWin: (player, possible, score) =>
      `对手按最优策略时，玩家 ${plain(player)} 在此数列上无法获胜，最多得 ${plain(possible)} 分。本局得了 ${plain(score)} 分。`,
    costs: (points) => `这样取少得 ${plain(points)} 分，让给了对手。`,
    equal: '所有走法一样好。',
  },

  prediction: { right: '你预测对了。', wrong: '你预测错了。' },

  practice: {
    winner: '接下来填完表格，就知道你预测得对不对。',
    value: (numbers) => `轮到你在${between(numbers)}上取。你最终领先多少分？`,
    asked: '待求',
    minus: '负号',
    check: '检查',
    notANumber: '请输入一个整数。',
    right: '✓ 正确。',
    wrong: (reason) => `✗ ${reason}`,
    solution: '答案如下。',
    hint: '提示',
    answer: '显示答案',
    next: '继续',
    restart: '重新开始',
    fresh: '换个数列',
    position: (question, all) => `${count(question)} / ${count(all)}`,
    summary: {
      title: (game) => `${game}：练习`,
      row: (numbers) => `数列：${numbers}`,
      firstTime: (right, all) => `一次答对：${count(right)} / ${count(all)}`,
      noMistakes: '错误：无',
      mistakes: (all) => `错误：${count(all)} 次`,
      mistake: (name, times) => `${name}：${count(times)} 次`,
      wrongPrediction: '预测错了胜者',
      revealed: (times) => `显示答案：${count(times)} 次`,
      copy: '复制小结',
    },
    winOrLose: (position) => `轮到你面对${after(position)}。你会赢还是会输？`,
    neither: { tie: '平局', nobody: '都不赢' },
    iWin: '我会赢',
    iLose: '我会输',
    lookForLoss: '看看你的各种走法通向哪些格子。其中有没有哪一格，轮到的一方必败？',
    slips: {
      added: '你可能加上了下一个格子。那是对手领先的分数，应该减去。',
      greedy: '这样只看了哪一步得分最高。还要看它给对手留下什么。',
      'worse-option': '还有比这更好的走法。',
      'only-gain': '这只是你本步的得分。还要减去对手在剩余局面上领先的分数。',
      flipped: '正负号错了。格子的值是从轮到的一方来看的。',
      unknown: '还不对。对每种走法，用它的得分减去它通向的格子。',
      'missed-win': '你有一种走法能赢，而有一种就够了。',
      'no-winning-move': '你的每种走法都通向对手必胜的格子。',
      'leaves-win': '这种走法给对手留下了必胜的格子。',
      'gave-lead': '这是你的领先。格子里存的是你拿到的总分。',
      'gave-total': '这是你的得分。格子里存的是双方的分差。',
      swapped: '每种走法要用它自己留下的格子，而不是另一个。',
      'other-cells': '不太对。在心里走出每一步，再找它留下的局面所在的格子。',
    },
    slipNames: {
      added: '该减却加了',
      greedy: '只看本步得分',
      'worse-option': '选了较差的走法',
      'only-gain': '漏算了剩余局面',
      flipped: '弄错了正负号',
      unknown: '给出了其他值',
      'missed-win': '漏掉了能赢的走法',
      'no-winning-move': '把必败看成了必胜',
      'leaves-win': '给对手留下了必胜局面',
      'gave-lead': '把总分答成了领先',
      'gave-total': '把得分当成了分差',
      swapped: '走法配错了格子',
      'other-cells': '选错了格子',
    },
    picked: '已选',
    rightValue: (cell, value) => `✓ 正确：${cell} 是 ${value}。`,
    predicted: (player) => `你预测玩家 ${plain(player)} 获胜。`,
    sources: (cell, position, cells) =>
      `${cell} 对应${after(position)}。请选出走一步后会到达的 ${plain(cells)} 个格子。`,
    sourcesHint: (positions) => `提示：走一步后，剩下 ${anyOf(tag, positions)}。`,
    sourcesAnswer: (cell, sources) => `${cell} 依赖 ${allOf(tag, sources)}。`,
    choiceHint: (sums) =>
      sums.length > 1 ? `提示：${allOf(tag, sums)} 哪个最大？` : `提示：${sums.join()} 是多少？`,
    move: (player, position) => `玩家 ${plain(player)} 面对${after(position)}。哪种走法最好？`,
    greedyGuess: '如果双方总选本步得分最多的走法，你的预测就是对的。',
    endsWithoutCell: '结束游戏的一步不会到达任何格子。',
  },

  moves: {
    take: (what) => `取 ${what}`,
    turn: (turn, player, what) => `第 ${count(turn)} 回合：玩家 ${plain(player)} 取走 ${what}。`,
    yours: (what) => `你取走了 ${what}。`,
    theirs: (what) => `电脑取走了 ${what}。`,
    hint: (what) => `提示：取 ${what}。`,
    coins: (coins) => `${plain(coins)} 枚硬币`,
    by: (mover, what) => `${mover}取走 ${what}。`,
    together: (turn, player, what) =>
      `第 ${count(turn)} 回合：两局中玩家 ${plain(player)} 都取走 ${what}。`,
    apart: (turn, player, what, best) =>
      `第 ${count(turn)} 回合：玩家 ${plain(player)} 在本局中取走 ${what}，在最优对局中取走 ${best}。`,
  },

  limits: {
    calls: (limit) => `此方法在这里需要超过 ${count(limit)} 次调用，多得画不下。`,
    drawn: (limit) => `数列太长，画不下：最多为 ${count(limit)} 个数显示步骤。`,
    states: (limit) => `表格会超过 ${count(limit)} 格，太多了，画不下。`,
    toTable: '改用填表',
    practice: (limit) => `表格太大，不适合手填。练习最多支持 ${count(limit)} 个格子。`,
    smaller: '换成小规模的对局',
    pieces: (limit) => `这一局对此模式来说太长：最多支持 ${count(limit)} 个棋子。`,
  },

  heat: {
    label: '热力图显示的内容',
    names: { lead: '谁领先', end: '取哪端' },
    legends: {
      lead: (most) => [`P2 +${compact(most, count)}`, `P1 +${compact(most, count)}`],
      end: () => ['左端', '均可', '右端'],
      value: (most) => [`−${compact(most, count)}`, `+${compact(most, count)}`],
    },
    map: '表格的热力图。按加号、减号缩放，按 Shift 和方向键平移。',
    goTo: (axes) => `转到 ${axes}`,
    noSuchCell: (answer) => `没有这个格子。答案所在的格子是 ${answer}。`,
    filling: '正在填表……',
    mover: '对于行动方',
  },

  compare: {
    played: (first, second) => `“${first}”对“${second}”`,
    yours: '你的对局',
    replay: '这是你的对局，旁边是最优对局。',
    best: '最优策略',
    question: (first, second) => `“${first}”对“${second}”：谁会赢？`,
    parting: (turn, numbers) => `第 ${count(turn)} 回合，两局在 ${numbers} 上首次出现不同。`,
    toParting: '跳到第一处不同',
    alwaysSame: '双方都按最优策略，总是最优对局。请换一种策略。',
    back: '返回演示',
    backToPlay: '返回对战',
    neverPart: '这里两局完全相同。',
    offer: '试一组两局会不同的数',
    fallsShort: '试一组两局结果不同的数',
    bestIsOver: '最优对局已经结束。',
    onlyBestGoesOn: '这是最优对局中的一步。另一局已经结束。',
    predictedRight: '你正确预测了这些策略的结果。',
    predictedWrong: '这些策略的结果与你的预测不同。',
  },

  inTotals: {
    tree: { ask: (numbers) => `在 ${numbers} 上，你最多能拿多少？` },
    cell: {
      headline: (numbers, total) => `在 ${numbers} 上，轮到的一方能拿到 ${plain(total)}。`,
      why: '对手没拿的都归你，所以要让对手拿得尽量少。',
      opponent: (numbers, total) => `对手在 ${numbers} 上能拿到 ${plain(total)}。`,
    },
    practice: {
      value: (numbers) => `轮到你在 ${numbers} 上走。你最多能拿多少？`,
      slips: {
        unknown: '还不对。把剩下的数加起来，再减去各走法通向的格子中最小的一个。',
        flipped: '这是对手拿到的。格子的值算给轮到的一方。',
      },
      slipNames: { flipped: '答成了对手的总分' },
    },
    game: {
      soFar: 'P1 目前的得分',
      cell: { whose: whoseTotal, predicted: '玩家 1 的得分正是答案格预言的值。' },
      call: { whose: whoseTotal, predicted: '玩家 1 的得分正是第一次调用的返回值。' },
    },
  },
};

export const invitation = { name: '简体中文', offer: '切换中文' };

export const pageWords: SharedPageWords = {
  language: '语言',
  modes: {
    label: '模式',
    tabs: {
      rules: '规则',
      lesson: '学习',
      watch: '演示',
      challenge: '对战',
      practice: '练习',
      code: '代码',
    },
    activities: {
      challenge: '玩一局',
      compare: '对比策略',
      practice: '动手填表',
      check: '检查我的表格',
      code: '运行我的代码',
      recall: '默写自测',
    },
  },
  path: pathWords,
  unseen: unseenWords,
  homework: homeworkWords,
  teach: {
    title: '教学',
    present: '把当前画面铺满投影屏幕。',
    worksheets: '为每位学生打印不同的数列。',
    plan: (minutes) => `${count(minutes)} 分钟的课`,
    clicker: '只用翻页笔就能讲完的幻灯片。',
  },
  darkTheme: '深色主题',
  close: '关闭',
  damagedRules: '无法读取这个链接中的规则。链接可能被截断了，或者是由更新的版本生成的。',
  tooLongForLink: '数列太长，放不进链接，所以网址中不含此数列。',

  share: {
    title: '分享',
    line: '获取链接、图片或代码片段。',
    local:
      '这些网址只在本机有效。要分享给别人，请把 dist 文件夹中的文件上传到任意网站托管服务，再在那里打开“分享”。离线网页无需上传。',
    snippets: {
      link: '链接',
      iframe: 'Iframe',
      element: '元素',
      sheets: '学生',
      key: '答案',
    },
    uses: {
      link: '任何拿到链接的人都会看到这个画面。',
      iframe: '把它粘贴到允许框架的网站中。',
      element: '把它粘贴到你自己的网页中。',
      sheets: '这个链接给出不含答案的练习纸。',
      key: '这个链接给出答案。',
    },
    copyByHand: '文本已选中，请用键盘复制。',
    groups: {
      step: '当前步骤',
      run: '动画',
      slides: '幻灯片',
      lesson: '整课幻灯片',
      table: '表格',
      steps: '全部步骤',
    },
    pythonRules:
      '这些规则是用 Python 写的，所以每位读者都要先下载约 7 MB 的 Python。如果只想在博客里放一张图，请导出图片，或用 JavaScript 编写规则。离线页面旁边需要放上 predict-the-winner.python.js。',
    onlyWatch: '图片和表格需在“演示”中导出。',
    offline: '离线网页',
    working: '正在生成文件……',
    cancel: '取消',
    cancelled: '已取消。',
    saved: (file) => `已保存 ${file}。`,
    failed: (cause) => `此浏览器未能生成文件（${cause}）。`,
    printing: '请在打印对话框中选择“另存为 PDF”。',
    copyImage: '复制图片',
    imageCopied: '图片已复制。',
    stretch: { label: '导出的步骤', from: '从', to: '到' },
  },

  export: {
    tooLong: (limit) => `此导出方式最多支持 ${count(limit)} 个数。`,
    noSuchSteps: (last) => `请在 0 到 ${count(last)} 之间选择步骤，较早的一步写在前面。`,
    needsXeLatex: '请用 XeLaTeX 或 LuaLaTeX 编译，并加上 \\usepackage{ctex}。',
    tooManySteps: (limit) => `此导出方式最多支持 ${count(limit)} 步。请换用更小的输入。`,
    tooManyStates: (limit) => `此导出方式支持的表格最多有 ${count(limit)} 个格子。`,
    treeTooLarge: (limit) =>
      `这棵树放进图里会看不清，图中最多容纳 ${count(limit)} 次调用。请换用更小的输入，或改用“填表”方法。`,
    noRun: '此输入超出了该方法的上限，所以没有可导出的步骤。请使用更小的输入，或换一种方法。',
    winsAsOne: '必胜记为 1，必败记为 0。',
  },

  present: {
    title: '放映',
    ask: '先提问',
    row: '更换数列',
    input: '更换数字',
    leave: '退出',
    slide: (slide, all) => `第 ${count(slide)}/${count(all)} 页`,
    notes: '备注',
    fullScreen: '全屏',
    plan: '教案',
    whole: '整课',
    minutes: (minutes) => `${count(minutes)} 分钟`,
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
      play: '演示或暂停',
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
    someAlike: (sheets, different) =>
      `已生成 ${count(sheets)} 份练习卷。我们只找到 ${count(different)} 种不同的练习卷，所以有些是相同的。`,
    sameRules: (rules) => `每张练习纸都用 ${rules}`,
    keepKey: '请把答案也打印出来：上面写着怎样重新生成这些练习纸。',
    noneSmall: '没有找到小到能放进一张练习纸的输入。',
    tooFew: (found) => `只找到 ${count(found)} 个不同的此类数列。请减少份数，或加长数列。`,
    sheet: (number) => `第 ${plain(number)} 份`,
    name: '姓名',
    turn: '回合',
    player: '玩家',
    winner: '胜者',
    fillTable: '从对局结束的地方开始，填写表格。',
    firstMove: '一种最优的第一步',
    firstMoves: (moves) => `最优的第一步：${moves}`,
    remakeOwn: '编辑器里必须是同一份规则。',
    noStatement: '规则里没有 statement，所以练习卷上没有说明玩法。',
    remake: '要重新生成这些练习纸和答案，请把下面的内容接在页面地址后面：',
  },

  lesson: {
    ownRow: { label: '想试试自己的数列？', otherLabel: '想试试自己的数字？', solve: '看求解过程' },
    onward: '电脑是怎么知道的？',
    contents: '目录',
    core: '核心',
    coreMeans: '核心小节正好是一堂课。',
    showAnswer: '显示答案',
    extra: '选读',
    optional: '以下是选读内容。',
    reply: {
      label: '你的答案',
      check: '检查',
      right: '正确。',
      wrong: '不太对。',
      notANumber: '请输入一个整数。',
    },
    ending: { text: '课程到此结束。动手用过，才真正记得住。', recall: '开始默写自测' },
  },
};

export const commandWords: CommandWords = {
  usage: (
    settings: string,
    games: string,
  ) => `predict-the-winner                                     在本机启动网页服务
predict-the-winner solve [ROW | FILE | -] [--json]     输出结果
predict-the-winner figure [ROW | FILE | -] [--step N | --animate] -o FILE.svg
predict-the-winner judge FILE [--problem ID] [--json]  评测你自己的解法
predict-the-winner judge PATH… [--csv FILE] [--feedback FOLDER] [--overwrite]  批改全班

judge 接受 .py、.ipynb、.js、.ts 和 .cpp，并且不让程序接触你的文件。.java 会以你的权限运行，
所以只有加上 --trust 才会评测。加上 --trust 时，C++ 改用 CXX 指定的编译器。
若无法从文件看出题目，可用 --problem 指定。

figure 还接受元素的以下属性：
${settings}

--game 用于指定游戏。它的输入可按上面的方式给出，也可用以下选项给出：
${games}

--rules FILE 为 solve、figure 和 judge 指定你自己的游戏，用 Python 或 JavaScript 编写。
不给输入时使用它的示例。

--count 表示第一个数是其余数字的个数。
--pick N 从多个数列或多列中选用第 N 个。
--lang 用于选择语言。`,
  serving: (address) => `Predict the Winner 已在 ${address} 运行（按 Ctrl+C 停止）`,
  noRow: '请给出数列（如 "1 5 2"）或文件，或用 - 表示标准输入。',
  noOutput: '请用 -o FILE.svg 指定图片的文件名。',
  rulesAlone:
    '--rules 接受以 .py 或 .js 结尾的文件，不能与 --game 或 --problem 同用。请把输入写成一段文本，例如 "a = 3, b = 5"。',
  stepOrAnimate: '--step 和 --animate 只能选一个。',
  noFile: (name) => `找不到文件：${name}`,
  pick: '请用 --pick 指定：',
  severalCases: (cases) => `文本中有 ${count(cases)} 个数列，将逐个求解。`,
  judge: {
    noPath: '请给出要评测的程序，或装有程序的文件夹或 zip。',
    noCsv: '--csv 后面应是成绩文件的名字，例如 grades.csv。',
    badNotebook: '这个文件不是用 Python、JavaScript 或 TypeScript 写的 Jupyter 笔记本。',
    exists: (path) => `${path} 已存在。请换一个名字，或加上 --overwrite 来覆盖文件。`,
    unknownEnding: (endings) => `文件名必须以下列扩展名之一结尾：${endings}`,
    missingProgram: (names) => `此文件所需的程序不在 PATH 中，或无法运行：${names}`,
    needsTrust: (language) =>
      `无法阻止 ${language} 程序接触你的文件，如果你信任这个程序，请加上 --trust。`,
    needsUnix: 'C++ 只能在 Linux 和 macOS 上评测。在 Windows 上，请在 WSL 中运行此命令。',
    loading: '正在准备程序…',
    progress: (cases) => `已运行的用例：${count(cases)}`,
    whichProblem: (ids) => `无法从文件看出它解的是哪道题。请用 --problem 指定其中之一：${ids}`,
    noFunction: (names) => `文件中没有可评测的函数。评测系统会调用下列函数之一：${names}`,
    verdicts: {
      right: (problem, cases) => `正确。程序通过了 ${problem} 的全部 ${count(cases)} 个用例。`,
      wrong: (problem) => `答案错误。程序对 ${problem} 给出了错误的答案。`,
      error: (problem) => `运行出错。程序没有给出 ${problem} 的答案就停止了。`,
      'too-slow': (problem) => `太慢。程序已给出的答案都正确，但超出了 ${problem} 的限制。`,
      unsure: (problem) => `无法判断。我们没有发现错误，但没能完成 ${problem} 的测试。`,
    },
    input: (input) => `它在 ${input} 上失败。`,
    longList: (start, length) => `[${start}, …]（${count(length)} 个数）`,
    answers: (expected, found) => `正确答案是 ${expected}，而程序给出的是 ${found}。`,
    growthRow: (size, steps, needed) =>
      `规模 ${count(size)}：${steps} 步，而 ${count(needed)} 步就够了`,
    passesHarder: '它还通过了这个评测系统从不给出的更难的输入。',
    failsHarder: '这个评测系统从不给出真正能检验程序的输入，而程序没有通过这些输入。',
    watchInput: '查看这个输入的求解过程：',
    watchProgram: '用这个输入打开程序：',
  },
};
