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
    problem: '题目',
    anyProblem: '任意题目',
    startOver: '重新开始',
    restore: '找回我之前的代码',
    back: '返回示例代码',
    placeholder: '把你的解法粘贴到这里。',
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
  },

  progress: {
    fetching: '正在加载 Python，只需加载一次。',
    starting: '正在启动 Python…',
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
      odd: '奇数长度',
      random: '随机',
      limits: '最大输入',
    },
    status: { passes: '✓ 通过', fails: '✗ 未通过', 'not-run': '未运行' },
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
    keepsState:
      '它只在处理过别的输入之后才出错，说明两次调用之间留下了东西。请在每次调用时新建备忘录。',
    unknown: '我们认不出你的程序是怎样保存结果的，所以按原样显示它的步骤。',
    hint: '亲手玩一遍这个小局面，把每一步和程序的做法对照一下。',
    watch: '观看求解过程',
  },

  error: {
    crashes: (input) => `输入 ${input} 时你的程序出错停止。`,
    doesNotLoad: '你的程序无法启动。',
    atLine: (line, message) => `第 ${plain(line)} 行：${message}`,
    noFunction: '这里没有可供评测调用的函数。',
    nameIt: '请使用题目规定的函数名。点“重新开始”可以看到这个名字。',
    onLoading: {
      time: '函数之外的代码一直不结束。',
      memory: '函数之外的代码用完了内存。',
      stack: '函数之外的代码开始了一个不会结束的递归。',
      output: '函数之外的代码不停地输出。',
    },
    whichProblem: '我们看不出这个程序解的是哪道题。请在代码上方选择。',
  },

  exhausted: {
    time: (input) => `输入 ${input} 时你的程序超时。`,
    memory: (input) => `输入 ${input} 时你的程序用完了内存。`,
    stack: (input) => `输入 ${input} 时你的递归太深。`,
    output: (input) => `输入 ${input} 时你的程序不停地输出。`,
    longRow: (length) => `${count(length)} 个数的数列`,
    rightSoFar: '凡是它算完的输入，答案都正确。',
    endless: '这个输入非常小，请找找有没有死循环。',
    deep: '浏览器的栈比评测系统的小，所以评测系统仍可能接受它。用循环填表就不需要栈。',
    memo: '调用次数比状态数增长得快得多，说明同样的状态被反复计算。记忆化可以记住每个答案。',
    python: '在这个规模下，用 Python 填表通常太慢。如果以 PyPy 提交，评测系统仍可能接受你的程序。',
    seeMemo: '看看记忆化的原理',
    other: '找找重复做的工作，或者找出能省掉表格的规律。',
    growth: { size: '规模', calls: '你的调用次数', states: '状态数', amount: count },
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
      says: ({ line, cell }) => `第 ${line} 行到达了 ${cell}，却没有边界条件给最小的局面赋值。`,
      hint: '不依赖其他局面的最小局面是什么？程序必须写明这一点。',
    },
    'wrong-base': {
      says: ({ line, cell, found, expected }) =>
        `第 ${line} 行把边界 ${cell} 设为 ${found}，而不是 ${expected}。`,
      hint: '亲手玩一下这个最小的局面。对轮到的一方来说，结果是什么？',
    },
    'wrong-source': {
      says: ({ line, cell }) => `第 ${line} 行用到了 ${cell}，但没有走法通向那里。`,
      hint: '亲手走一遍每种走法，写下它留下的完整状态。',
    },
    'wrong-value': {
      says: ({ line, cell, found, expected }) =>
        `第 ${line} 行把 ${cell} 算成 ${found}，而不是 ${expected}，尽管它读取的格子都没错。`,
      hint: '亲手算一下这个格子。你的程序尝试了所有走法吗？每种走法给对手留下什么？',
    },
    'wrong-return': {
      says: ({ line }) => `整局对应的格子是对的，但第 ${line} 行由它得出了错误的答案。`,
      hint: '再读一遍题目。它问的到底是什么？平局算谁赢？',
    },
  },
  slips: {
    added: '你走完之后轮到对手。下一个格子的值是算给谁的？',
    min: '每个格子都算给在那里轮到的一方。那一方会选哪种走法？',
    swapped: '每种走法都对应它真正留下的格子吗？',
    'only-gain': '这一步之后游戏还在继续。剩下的部分算在哪里？',
    'missed-move': '列出这里允许的走法。你的程序每种都试过了吗？',
  },
  fix: {
    show: '给我看改法',
    ours: '这是我们的解法。格子的值算给轮到的一方。',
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
      `把它保存为 ${file}，安装本项目的软件包，再运行下面的命令。命令会输出出错的最小输入，以及在这里打开它的链接。`,
    missingFile: (file) => `无法加载文件 ${file}。`,
    putBeside: '它必须和这个页面或页面的脚本放在同一个文件夹里。',
    withoutPython: 'JavaScript 和 TypeScript 不需要它。',
    noSandbox: '这个网站不允许使用运行程序所需的沙箱。',
    broken: '无法运行你的程序。',
    stopped: '你停止了程序。',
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
};
