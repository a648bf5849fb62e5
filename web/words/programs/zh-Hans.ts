// What the Code tab says in Simplified Chinese, model-translated from en.ts.
import { countIn, plain } from '../format.js';
import type { SharedWords } from '../words.js';

const tag = 'zh-Hans';
const count = /* @__PURE__ */ countIn(tag);
const list = (names: readonly string[]): string => new Intl.ListFormat(tag).format(names);

export const programWords: SharedWords['program'] = {
  editor: {
    label: '你的程序。先按 Esc 再按 Tab 可离开编辑器。',
    language: '语言',
    handIn: '保存要提交的文件',
    startOver: '重新开始',
    restore: '找回我之前的代码',
    back: '返回示例代码',
    placeholder: '把你的解法粘贴到这里。',
    compiler: (megabytes) => `首次运行会加载 ${plain(megabytes)} MB 的编译器。`,
    unfold: '编辑我的程序',
  },
  drafts: {
    saved: '已保存',
    unsaved: '这里无法保存你的代码。',
    download: '下载',
    history: '历史记录',
    noHistory: '被替换或删除的代码会保留在这里。',
    earlier: '之前的代码',
    saveAll: '保存我的全部内容',
    saveAllLine: '浏览器可能会清除它们，所以请另存一份文件。',
    load: '载入我的内容',
    loadLine: '它们会与这里已有的内容合并。',
    loaded: '你的内容已载入。',
    notWork: '该文件中没有已保存的内容。',
    lines: (lines) => `${plain(lines)} 行`,
  },
  run: '运行',
  stop: '停止',
  shortcut: 'Ctrl+Enter',
  tryOut: '用我的输入运行',

  invitation: {
    headline: '粘贴你的解法，或者在这里写一个。',
    text: '提交时是什么样，这里就照样运行。如果有错，你会得到让它出错的最小输入，还能把自己的表格和正确的表格并排对照。',
    sample: '手边没有代码？载入一个有错的程序。',
    privacy: '你的代码只在这个浏览器里运行，不会发送到任何地方。',
    check: '用的是别的语言？输出你的表格，我们来检查。',
  },

  progress: {
    fetching: (language) => `正在加载 ${language}，只需加载一次。`,
    starting: (language) => `正在启动 ${language}…`,
    ready: '正在运行你的程序…',
    judging: (cases) => `正在测试你的程序，已完成 ${count(cases)} 个用例`,
  },

  groups: {
    label: '测试',
    names: {
      examples: '示例',
      small: '小输入',
      ties: '平局',
      zeros: '含零',
      random: '随机',
      limits: '最大输入',
      extremes: '极值',
      long: '较大输入',
    },
    status: { passes: '通过', fails: '未通过', 'not-run': '未运行' },
  },
  printed: '你的程序输出了',
  edited: '这次运行之后，你改动了代码。',
  judgedAs: (source, title) => `按 ${source}（${title}）评测。`,

  right: {
    headline: (cases) => `你的程序通过了全部 ${count(cases)} 个用例。`,
    returns: (input, value) => `输入 ${input} 时你返回 ${value}，正确。`,
    prints: (input, value) => `输入 ${input} 时你输出 ${value}，正确。`,
    states: (input, own, ours) =>
      `输入 ${input} 时，你的程序算了 ${count(own)} 个状态，我们的表格有 ${count(ours)} 个。`,
    tooEasy: '这说明不了什么：在这道题的数列上玩家 1 总是获胜，所以“return true”也能通过。',
    harder: '用奇数长度的数列测试',
    beyond: '这些数列超出了题目的约束，所以评测系统仍会接受你的程序。',
    outside: '这个输入超出了题目的约束，评测系统不会用到它。',
  },

  wrong: {
    returns: (input, found, expected) => `输入 ${input} 时你返回 ${found}，但答案是 ${expected}。`,
    prints: (input, found, expected) => `输入 ${input} 时你输出 ${found}，但答案是 ${expected}。`,
    nothing: '空结果',
    twoTests: '输入中这些数出现了两次，作为两组测试。',
    keepsState:
      '它只在处理过别的输入之后才出错，说明两次调用之间留下了东西。请在每次调用时新建备忘录。',
    unknown: '我们认不出你的程序是怎样保存结果的，所以按原样显示它的步骤。',
    hint: '亲手玩一遍这个小局面，把每一步和程序的做法对照一下。',
    watch: '观看求解过程',
    smallest: '我们找到的最小出错输入',
    silent: (input, expected) => `输入 ${input} 时你没有返回任何值。答案是 ${expected}。`,
    noReturn: '你的函数没有给出任何值。可能缺少 return，也可能返回了从未赋值的东西。',
    noPrint: '你的程序结束时没有输出答案。',
    python2: '它看起来是 Python 2，所以我们按 Python 2 运行，其中整数的 / 会向下取整。',
  },

  error: {
    crashes: (input) => `输入 ${input} 时你的程序出错停止。`,
    doesNotLoad: '你的程序无法启动。',
    atLine: (line, message) => `第 ${plain(line)} 行：${message}`,
    noFunction: '这里没有可供评测调用的函数。',
    nameIt: '请使用题目规定的函数名。',
    onLoading: {
      memory: '函数之外的代码用完了内存。',
      stack: '函数之外的代码开始了一个不会结束的递归。',
      output: '函数之外的代码不停地输出。',
      steps: '函数之外的代码一直不结束。',
      time: '函数之外的代码在这里超时了。',
    },
    misuses: {
      exit: '你的函数还没返回答案就退出（exit）了程序。',
      input: '你的函数读取了标准输入，但这里没有标准输入。',
      async: '你的函数是 async 的，所以还没算出答案就返回了。',
    },
    otherLanguage: (language) => `它看起来像 ${language}。如果是，请选择那种语言。`,
    justReturn: '评测系统把输入作为参数传入，并以函数的返回值为答案。',
    pasted: {
      'line-numbers': '每一行都以行号开头，这是粘贴时带进来的。',
      prompts: '这些行以 >>> 之类的提示符开头，这是粘贴时带进来的。',
      quotes: '这一行有弯引号，就像文档里的那样。代码需要直引号。',
      dashes: '这一行有破折号，就像文档里的那样。代码需要键盘上的减号。',
      entities: '这一行有 HTML 实体，比如用 &lt; 代替了 <。',
      wide: '这一行有全角标点。代码需要半角标点。',
    },
  },

  exhausted: {
    time: (input) => `输入 ${input} 时你的程序超时。`,
    memory: (input) => `输入 ${input} 时你的程序用完了内存。`,
    stack: (input) => `输入 ${input} 时你的递归太深。`,
    output: (input) => `输入 ${input} 时你的程序不停地输出。`,
    longRow: (length) => `${count(length)} 个数的数列`,
    endless: '这个输入非常小，请找找有没有死循环。',
    memo: '它的步数增长得比需要的快得多。是不是同一个状态被反复计算？备忘录能记住每个答案。',
    seeMemo: '看看记忆化的原理',
    growth: {
      size: '规模',
      own: '你的步数',
      needed: '所需步数',
      meaning: '一步是一次调用、循环的一轮，或切片复制的一个元素。',
      steps: (steps, isCut) => (isCut ? `超过 ${count(steps)}` : count(steps)),
    },
    rightUpTo: (largest) => `凡是它算完的输入，答案都正确，最大的是 ${largest}。`,
    stillRunning: (input, steps) => `输入 ${input} 时，你的程序执行了 ${count(steps)} 步仍未结束。`,
    onePass:
      '它的步数增长得比需要的快。每个状态都遍历了自己的全部走法吗？其中大多数也是下一个状态的走法。',
    repeats: '它的步数增长得比需要的快。是不是有什么东西（比如一个和）在每个格子里都重新算了一遍？',
    formula: '它的步数随输入增长，而任何表格都达不到这道题的上限。小输入的答案有什么规律？',
  },

  faults: {
    'read-too-early': {
      says: ({ line, cell }) => `第 ${line} 行在 ${cell} 填好之前就读取了它。`,
      hint: '一个格子依赖它的走法所通向的格子。你的循环先算到那些格子了吗？',
    },
    'never-filled': {
      says: ({ line, cell }) => `第 ${line} 行读取了 ${cell}，但它从未被填写。`,
      hint: '写下每个循环的第一轮和最后一轮。它们覆盖了所有格子吗？',
    },
    overwritten: {
      says: ({ line, cell, found }) =>
        `第 ${line} 行从 ${cell} 读到 ${found}，这个值在写入另一个格子时被改掉了。`,
      hint: '看看表格是怎么建的。它的每一行都是独立的列表吗？',
    },
    'negative-index': {
      says: ({ line, cell }) => `第 ${line} 行用到了 ${cell}，它的下标是负数。`,
      hint: '在最小的情形下，你的下标是多少？这种情形也许需要单独处理。',
    },
    'index-outside': {
      says: ({ line, cell }) => `第 ${line} 行用到了 ${cell}，它超出了末尾。`,
      hint: '比较一下这个列表的长度和程序可能用到的最大下标。',
    },
    'missing-base': {
      says: ({ line, cell, found, expected }) =>
        `第 ${line} 行用到最小局面 ${cell}，得到的是 ${found}，而不是 ${expected}。`,
      hint: '最小局面的值不依赖别的局面。你的哪个基本情况给出了它？',
    },
    'wrong-base': {
      says: ({ line, cell, found, expected }) =>
        `第 ${line} 行把边界 ${cell} 设为 ${found}，而不是 ${expected}。`,
      hint: '亲手玩一下这个最小的局面。对轮到的一方来说，结果是什么？',
    },
    'wrong-source': {
      says: ({ line, cell, step }) =>
        `第 ${line} 行用到了 ${cell}，但从 ${step} 出发没有走法通向那里。`,
      hint: '亲手走一遍每种走法，写下它留下的完整状态。',
    },
    'wrong-value': {
      says: ({ line, cell, found, expected }) =>
        `第 ${line} 行把 ${cell} 算成 ${found}，而不是 ${expected}。`,
      hint: '逐个走法亲手算一下这个格子。你的程序在哪里得到了不同的数？',
    },
    'wrong-return': {
      says: ({ line }) => `整局对应的格子是对的，但第 ${line} 行给出的结果不对。`,
      hint: '亲手算一下这一行。其中每个值都对吗？它正是题目所问的吗？',
    },
    reused: {
      says: ({ line, cell, expected, found }) =>
        `第 ${line} 行需要 ${cell} 是 ${expected}，但那时它保存的是 ${found}。`,
      hint: '数组的每个格子轮流保存多个状态。你的循环应该按什么顺序进行？',
    },
    truncated: {
      says: ({ cell, value, found }) => `${cell} 被赋值为 ${value}，但只能把它保存为 ${found}。`,
      hint: '看看这张表是怎样创建的。它的类型能容纳哪些数？',
    },
    'shared-key': {
      says: ({ line, call, cell }) => `第 ${line} 行把为 ${call} 保存的结果给了 ${cell}。`,
      hint: '备忘录的键包含完整的状态吗？如果它分行，每一行都是独立的列表吗？',
    },
    runaway: {
      says: ({ line, cell }) => `第 ${line} 行调用 ${cell}，从那里起，调用比任何一局都深。`,
      hint: '每次调用都让局面变小了吗？最小的局面有基本情况来终止吗？',
    },
    'wrong-start': {
      says: ({ line, cell, variable, found, expected }) =>
        `第 ${line} 行把 ${variable} 的初始值设为 ${found}，它最后成了 ${cell} 的值，而正确的值是 ${expected}。`,
      hint: '最好的走法也可能比它差。什么样的初始值比每种走法都差？',
    },
  },
  sites: {
    variable: ({ line, cell, variable, value, found, expected }) =>
      `第 ${line} 行把 ${variable} 设为 ${value}，随后 ${cell} 得到 ${found}，而不是 ${expected}。`,
    call: ({ line, call }) => `第 ${line} 行调用 ${call}。`,
    skipsCell: ({ line, cell, shownAt }) =>
      `第 ${line} 行的循环从未填写 ${cell}，而第 ${shownAt} 行要读取它。`,
    skipsMove: ({ line, cell, found, expected }) =>
      `第 ${line} 行的循环没有尝试每一种走法，${cell} 得到 ${found}，而不是 ${expected}。`,
  },
  slips: {
    'wrong-next': '每一步实际留下的是哪个状态？',
    'only-gain': '这一步之后游戏还在继续。剩下的部分算在哪里？',
    'missed-move': '列出这里允许的走法。你的程序每种都试过了吗？',
    'wrong-sign': '你走完之后轮到对手。下一个格子的值是算给谁的？',
    'worst-move': '每个格子都算给在那里轮到的一方。那一方会选哪种走法？',
    'swapped-moves': '每种走法都对应它真正留下的格子吗？',
  },
  fix: {
    show: '给我看改法',
    ours: '这是我们的解法。格子的值算给轮到的一方。',
    otherProblem: (title) =>
      `这是我们对 ${title} 的解法。它填的正是你需要的表，只是所问的问题不同。`,
    marked: '这是我们的解法，格子的值算给轮到的一方。请把标出的那一行和你的对照一下。',
  },

  replay: {
    phase: '你的程序',
    own: '你的表格',
    ownCalls: '你的调用',
    reference: '正确的表格',
    start: (input) => `你的程序从输入 ${input} 开始。`,
    call: (line, cell) => `第 ${line} 行：调用 ${cell}。`,
    return: (line, cell, value) => `第 ${line} 行：${cell} 返回 ${value}。`,
    read: (line, cell) => `第 ${line} 行读取 ${cell}。`,
    write: (line, cell, value) => `第 ${line} 行把 ${cell} 设为 ${value}。`,
    not: (value) => `应为 ${value}`,
    notFilled: '未填写',
    meanings: {
      lead: '你的格子存的是轮到的一方最终领先多少。',
      total: '你的格子存的是轮到的一方的总分。',
      'first-lead': '你的格子存的是玩家 1 最终领先多少。',
      'first-total': '你的格子存的是玩家 1 的总分。',
      'opponent-lead': '你的格子存的是对手最终领先多少。',
      'opponent-total': '你的格子存的是对手的总分。',
      'second-lead': '你的格子存的是玩家 2 最终领先多少。',
      'second-total': '你的格子存的是玩家 2 的总分。',
      wins: '你的格子表示轮到的一方是否获胜。',
      loses: '你的格子表示轮到的一方是否落败。',
      'first-wins': '你的格子表示玩家 1 是否获胜。',
    },
  },

  notRun: {
    compiled: (language) => `${language} 需要编译器，所以要在你的电脑上评测。`,
    command: (file) =>
      `安装本项目的软件包，把程序保存为 ${file}，然后运行这条命令。它会输出最小的出错输入。`,
    missingFile: (file) => `无法加载文件 ${file}。`,
    putBeside: '它必须和这个页面或页面的脚本放在同一个文件夹里。',
    withoutPython: 'JavaScript 和 TypeScript 不需要它。',
    noRoom: '编译器需要约 1 GB 的空闲内存。请关闭其他标签页，或换一台内存更大的设备。',
    noSandbox: '这个网站不允许使用运行程序所需的沙箱。',
    broken: '无法运行你的程序。',
    stopped: '你停止了程序。',
    download: (file) => `下载 ${file}`,
    otherRules: (source, fixed) => `${source} 固定使用 ${fixed}，不会把它传给你的函数。`,
    changeInput: '你的输入使用了别的规则，所以没有用它运行你的程序。',
  },

  recall: {
    label: '默写自测',
    rungs: { blanks: '填空', bug: '找错', whole: '完整默写' },
    tasks: {
      blanks: '选出缺少的五行，然后运行程序。',
      bug: '这个程序有一行是错的。是哪一行？',
      whole: '凭记忆写出完整的解法。',
    },
    hidden: '在你尝试或放弃之前，我们的解法不会显示。',
    blanks: {
      state: '状态',
      base: '边界条件',
      recurrence: '递推式',
      order: '顺序',
      answer: '答案',
    },
    choose: (blank) => `请选择：${blank}`,
    unfilled: (blanks) => `还没选：${list(blanks)}。`,
    innocent: (line) => `第 ${plain(line)} 行是对的，再找找。`,
    found: (line) => `对，错误就在第 ${plain(line)} 行。`,
    giveUp: '放弃',
    again: '再来一次',
    next: (rung) => `下一项：${rung}`,
    marks: { right: '上次答对了', missed: '上次答错了' },
    wasRight: '你答对了。',
    wasMissed: '你答错了。',
    missed: (blanks) => `答错的部分：${list(blanks)}。`,
    due: '现在适合再试一次。',
    wait: (days) => (days === 1 ? '明天适合再试一次。' : `${count(days)} 天后适合再试一次。`),
    forget: '清除我的记录',
  },

  unsure: {
    python: '在这个规模下，用 Python 填表通常太慢。如果以 PyPy 提交，评测系统仍可能接受你的程序。',
    headline: '我们没有发现错误，但没能完成测试。',
    deep: '我们的栈比评测系统的小，所以评测系统很可能会接受它。用循环填表就不需要栈。',
    limits: '我们没有看到它的工作量增长过快，而且我们的限制和评测系统的不同。',
    package: (name) => `它需要 ${name} 这个包，而我们没有。`,
    compiler: (message) => `我们的编译器 Clang 拒绝了评测系统可能接受的写法：${message}`,
    platform: (message) => `它需要评测系统有而我们没有的东西：${message}`,
  },

  statement: {
    label: '题目',
    reads: {
      row: () => '输入的第一行是数的个数，第二行是这些数。',
      'number-and-count': (number, list) =>
        `输入的第一行是 ${number} 和 ${list} 的长度，第二行是 ${list}。`,
      'count-and-number': (number, list) =>
        `输入的第一行是 ${list} 的长度和 ${number}，第二行是 ${list}。`,
      tests: (list) => `输入先给出测试组数。每组测试的第一行是 ${list} 的长度，第二行是 ${list}。`,
    },
    amount: (number) => count(number).replace('-', '−'),
    row: (shortest, longest, low, high) =>
      `${count(shortest)} 到 ${count(longest)} 个数，每个在 ${low} 到 ${high} 之间`,
    number: (name, low, high) => `${name} 在 ${low} 到 ${high} 之间`,
    bestPlay: '双方都按最优策略行动。',
  },

  printedInPart: (length) => `你的程序输出太多，这里只显示前 ${count(length)} 个字符`,

  verdicts: {
    right: '正确',
    wrong: '答案错误',
    error: '运行出错',
    'too-slow': '太慢',
    unsure: '无法判断',
  },

  unknown: {
    function: (name) => `${name} 解的是哪道题？`,
    program: '这个程序解的是哪道题？',
    noneFits: '我们知道的题目都不以这种形式接收输入。',
    showAnyway: '都不是。仍然显示它的表格。',
    gives: (input, value) => `输入 ${input} 时你的程序给出 ${value}。`,
    unjudged: '我们不知道它解的是哪道题，所以无法判断对错。',
    namedFor: (title) => `你的函数名对应 ${title}。按那道题评测。`,
  },
};
