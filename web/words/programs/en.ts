// What the Code tab says, in English. A `cell` is a place as the learner's program writes it, such
// as dp[1][2] or lead(1, 2), and a value is written as their language writes it.
import { countIn, plain, plural } from '../format.js';

const tag = 'en';
const count = /* @__PURE__ */ countIn(tag);
const list = (names: readonly string[]): string => new Intl.ListFormat(tag).format(names);

/** The facts of the step at which a program goes wrong. */
export interface Mishap {
  /** The line to look at, and the one on which the fault shows. */
  readonly line: string;
  readonly shownAt: string;
  readonly cell: string;
  /** The cell that is being worked out, which may be the same. */
  readonly step: string;
  readonly found: string;
  readonly expected: string;
  /** The variable that the line sets, if the fault goes back to one, and its value. */
  readonly variable: string;
  readonly value: string;
  /** The call that has led there, or whose result a memo has kept. */
  readonly call: string;
}

export const programWords = {
  editor: {
    label: 'Your program. Escape and then Tab leaves the editor.',
    language: 'Language',
    handIn: 'Save the file to hand in',
    startOver: 'Start over',
    restore: 'Bring back my earlier code',
    back: 'Back to the listing',
    placeholder: 'Paste your solution here.',
    compiler: (megabytes: number) => `The first run loads a compiler of ${plain(megabytes)} MB.`,
    unfold: 'Edit my program',
  },
  drafts: {
    saved: 'Saved',
    unsaved: 'We cannot save your code here.',
    download: 'Download',
    history: 'History',
    noHistory: 'Code that is replaced or deleted is kept here.',
    earlier: 'Earlier code',
    saveAll: 'Save all my work',
    saveAllLine: 'A browser may erase it, so keep it in a file too.',
    load: 'Load my work',
    loadLine: 'It is added to what you have here.',
    loaded: 'Your work is loaded.',
    notWork: 'That file holds no saved work.',
    lines: (lines: number) => plural(tag, lines, { one: '1 line', other: `${plain(lines)} lines` }),
  },
  run: 'Run',
  stop: 'Stop',
  shortcut: 'Ctrl+Enter',
  tryOut: 'Run on my input',

  invitation: {
    headline: 'Paste your solution, or write one here.',
    text: 'It runs just as you would submit it. If it is wrong, you get the smallest input that breaks it, and can watch your own table beside the right one.',
    sample: 'No code at hand? Load a program with a bug.',
    privacy: 'Your code runs in this browser, and is sent nowhere.',
    check: 'Using another language? Print your table, and have it checked.',
  },

  progress: {
    fetching: (language: string) => `Loading ${language}. This happens only once.`,
    starting: (language: string) => `Starting ${language}…`,
    ready: 'Running your program…',
    judging: (cases: number) => `Testing your program. Cases so far: ${count(cases)}`,
  },

  groups: {
    label: 'Tests',
    names: {
      examples: 'Examples',
      small: 'Small',
      ties: 'Ties',
      zeros: 'Zeros',
      random: 'Random',
      limits: 'Largest',
      extremes: 'Extremes',
      long: 'Long',
    },
    status: { passes: 'passes', fails: 'fails', 'not-run': 'not run' },
  },
  printed: 'Your program printed',
  edited: 'You have changed the code since this run.',
  judgedAs: (source: string, title: string) => `Judged as ${source}, ${title}.`,

  right: {
    headline: (cases: number) => `Your program is right on all ${count(cases)} cases.`,
    returns: (input: string, value: string) => `On ${input} you return ${value}. That is right.`,
    prints: (input: string, value: string) => `On ${input} you print ${value}. That is right.`,
    states: (input: string, own: number, ours: number) =>
      `States worked out on ${input}: ${count(own)} by your program, and ${count(ours)} in our table.`,
    tooEasy:
      'That says little: on this judge’s rows Player 1 always wins, so “return true” passes too.',
    harder: 'Test it on odd rows',
    beyond: 'These rows are beyond the judge’s constraints, so the judge accepts your program.',
    outside: 'This input is outside the judge’s constraints, so the judge would never ask for it.',
  },

  wrong: {
    returns: (input: string, found: string, expected: string) =>
      `On ${input} you return ${found}, but the answer is ${expected}.`,
    prints: (input: string, found: string, expected: string) =>
      `On ${input} you print ${found}, but the answer is ${expected}.`,
    nothing: 'nothing',
    twoTests: 'The input held these numbers twice, as two tests.',
    keepsState:
      'It goes wrong only after other inputs, so it keeps something from one call to the next. Make your memo anew in each call.',
    unknown:
      'We do not recognise how your program keeps its results, so its steps are shown as they are.',
    hint: 'Play this small game by hand, and compare each move with what your program does.',
    watch: 'Watch it solved',
    smallest: 'the smallest input that we found',
    silent: (input: string, expected: string) =>
      `On ${input} you return nothing. The answer is ${expected}.`,
    noReturn:
      'Your function gives back no value. It may lack a return, or return something that was never set.',
    noPrint: 'Your program ends without printing an answer.',
    python2: 'It looks like Python 2, so we ran it as that, where / rounds whole numbers down.',
  },

  error: {
    crashes: (input: string) => `On ${input} your program crashes.`,
    doesNotLoad: 'Your program cannot start.',
    atLine: (line: number, message: string) => `Line ${plain(line)}: ${message}`,
    noFunction: 'There is no function here for the judge to call.',
    nameIt: 'Give your function the name that the judge gives it.',
    onLoading: {
      memory: 'The code outside its functions runs out of memory.',
      stack: 'The code outside its functions starts a recursion that does not end.',
      output: 'The code outside its functions prints without end.',
      steps: 'The code outside its functions does not end.',
      time: 'The code outside its functions runs out of time here.',
    },
    misuses: {
      exit: 'Your function exits the program before it has returned an answer.',
      input: 'Your function reads standard input, which is empty here.',
      async: 'Your function is async, so it returns before it has an answer.',
    },
    otherLanguage: (language: string) =>
      `It looks like ${language}. If it is, choose that language for it.`,
    justReturn: 'The judge passes the input as arguments, and takes what the function returns.',
    pasted: {
      'line-numbers': 'Each line starts with its line number, which the paste has brought along.',
      prompts: 'The lines start with prompts such as >>>, which the paste has brought along.',
      quotes: 'That line has curly quotes, as a document has them. Code needs straight ones.',
      dashes:
        'That line has a dash, as a document has them. Code needs the minus of your keyboard.',
      entities: 'That line has an HTML entity, such as &lt; in place of <.',
      wide: 'That line has full-width punctuation. Code needs the narrow kind.',
    },
  },

  exhausted: {
    time: (input: string) => `On ${input} your program runs out of time.`,
    memory: (input: string) => `On ${input} your program runs out of memory.`,
    stack: (input: string) => `On ${input} your recursion goes too deep.`,
    output: (input: string) => `On ${input} your program prints without end.`,
    longRow: (length: number) => `a row of ${count(length)} numbers`,
    endless: 'This input is tiny, so look for a loop that never ends.',
    memo: 'Its steps grow much faster than they need to. Is a state worked out again and again? A memo remembers each answer.',
    seeMemo: 'See how a memo works',
    growth: {
      size: 'Size',
      own: 'Your steps',
      needed: 'Enough',
      meaning: 'A step is a call, a round of a loop, or an item that a slice copies.',
      steps: (steps: number, isCut: boolean) => (isCut ? `over ${count(steps)}` : count(steps)),
    },
    rightUpTo: (largest: string) =>
      `It is right on every input that it finished, up to ${largest}.`,
    stillRunning: (input: string, steps: number) =>
      `On ${input} your program is still running after ${count(steps)} steps.`,
    onePass:
      'Its steps grow faster than they need to. Does every state go through all of its moves? Most of those are the next state’s too.',
    repeats:
      'Its steps grow faster than they need to. Is something, such as a sum, worked out anew for every cell?',
    formula:
      'Its steps grow with the input, and no table reaches this problem’s limit. Which pattern do the small answers follow?',
  },

  faults: {
    'read-too-early': {
      says: ({ line, cell }: Mishap) => `Line ${line} reads ${cell} before it has been filled in.`,
      hint: 'A cell needs the cells that its moves lead to. Do your loops reach those first?',
    },
    'never-filled': {
      says: ({ line, cell }: Mishap) => `Line ${line} reads ${cell}, which is never filled in.`,
      hint: 'Write down the first and the last round of each loop. Do they reach every cell?',
    },
    overwritten: {
      says: ({ line, cell, found }: Mishap) =>
        `Line ${line} reads ${found} from ${cell}, which a write to another cell has changed.`,
      hint: 'Look at how the table is made. Is each of its rows a list of its own?',
    },
    'negative-index': {
      says: ({ line, cell }: Mishap) => `Line ${line} uses ${cell}, whose index is negative.`,
      hint: 'What do your indices come to in the smallest case? That one may need a rule of its own.',
    },
    'index-outside': {
      says: ({ line, cell }: Mishap) => `Line ${line} uses ${cell}, which is past the end.`,
      hint: 'Compare the size of that list with the largest index that your program can reach.',
    },
    'missing-base': {
      says: ({ line, cell, found, expected }: Mishap) =>
        `Line ${line} gets to ${cell}, a smallest game, and has ${found} for it, not ${expected}.`,
      hint: 'The value of a smallest game needs no other. Which base case of yours gives it?',
    },
    'wrong-base': {
      says: ({ line, cell, found, expected }: Mishap) =>
        `Line ${line} gives the base case ${cell} the value ${found}, not ${expected}.`,
      hint: 'Play that smallest game by hand. What does it come to for whoever moves?',
    },
    'wrong-source': {
      says: ({ line, cell, step }: Mishap) =>
        `Line ${line} uses ${cell}, but no move from ${step} leads there.`,
      hint: 'Make each move by hand, and write down the whole state that it leaves.',
    },
    'wrong-value': {
      says: ({ line, cell, found, expected }: Mishap) =>
        `Line ${line} makes ${cell} ${found}, not ${expected}.`,
      hint: 'Work this cell out by hand, move by move. Where does your program get another number?',
    },
    'wrong-return': {
      says: ({ line }: Mishap) =>
        `Your cell for the whole game is right, but what line ${line} gives is not.`,
      hint: 'Work that line out by hand. Is every value in it right, and is it exactly what the question asks for?',
    },
    reused: {
      says: ({ line, expected, cell, found }: Mishap) =>
        `Line ${line} needs ${expected} from ${cell}, which at that moment holds ${found}.`,
      hint: 'Each cell of your array serves several states in turn. In which order must your loops run?',
    },
    truncated: {
      says: ({ cell, value, found }: Mishap) =>
        `${cell} is given ${value}, but can only keep it as ${found}.`,
      hint: 'Look at how the table is made. Which numbers fit its type?',
    },
    'shared-key': {
      says: ({ line, cell, call }: Mishap) =>
        `Line ${line} gives ${cell} the result that was kept for ${call}.`,
      hint: 'Does the key of your memo hold the whole state? If it has rows, is each a list of its own?',
    },
    runaway: {
      says: ({ line, cell }: Mishap) =>
        `Line ${line} calls ${cell}, and from there the calls go deeper than any game does.`,
      hint: 'Does each call make the game smaller, and does a base case stop the smallest?',
    },
    'wrong-start': {
      says: ({ line, cell, variable, found, expected }: Mishap) =>
        `Line ${line} starts ${variable} at ${found}, and that becomes the value of ${cell}, which should be ${expected}.`,
      hint: 'Even the best move may be worse than that. Which starting value does every move beat?',
    },
  },
  sites: {
    variable: ({ line, cell, variable, value, found, expected }: Mishap) =>
      `Line ${line} sets ${variable} to ${value}, and ${cell} then comes to ${found}, not ${expected}.`,
    call: ({ line, call }: Mishap) => `Line ${line} calls ${call}.`,
    skipsCell: ({ line, cell, shownAt }: Mishap) =>
      `The loop on line ${line} never fills in ${cell}, which line ${shownAt} reads.`,
    skipsMove: ({ line, cell, found, expected }: Mishap) =>
      `The loop on line ${line} does not try every move, and ${cell} comes to ${found}, not ${expected}.`,
  },
  slips: {
    'wrong-next': 'Which state does each move really leave?',
    'only-gain': 'The game goes on after this move. Where does the rest of it come in?',
    'missed-move': 'List the moves that are allowed here. Does your program try them all?',
    'wrong-sign': 'After your move it is their turn. For whom does the next cell count?',
    'worst-move':
      'Each cell counts for whoever moves there. Which of the moves would that player pick?',
    'swapped-moves': 'Does each move go with the cell that it really leaves?',
  },
  fix: {
    show: 'Show me a fix',
    ours: 'Here is our solution. Its cells count for the player who is about to move.',
    otherProblem: (title: string) =>
      `Here is our solution of ${title}. It fills the table that you need, and asks another question of it.`,
    marked:
      'Here is our solution, whose cells count for the player about to move. Compare the marked line with yours.',
  },

  replay: {
    phase: 'Your program',
    own: 'Your table',
    ownCalls: 'Your calls',
    reference: 'The right one',
    start: (input: string) => `Your program starts on ${input}.`,
    call: (line: string, cell: string) => `Line ${line}: ${cell} is called.`,
    return: (line: string, cell: string, value: string) =>
      `Line ${line}: ${cell} returns ${value}.`,
    read: (line: string, cell: string) => `Line ${line} reads ${cell}.`,
    write: (line: string, cell: string, value: string) => `Line ${line} sets ${cell} to ${value}.`,
    not: (value: string) => `not ${value}`,
    notFilled: 'not filled',
    meanings: {
      lead: 'Your cells hold how far ahead the mover ends.',
      total: 'Your cells hold the mover’s total.',
      'first-lead': 'Your cells hold how far ahead Player 1 ends.',
      'first-total': 'Your cells hold Player 1’s total.',
      'opponent-lead': 'Your cells hold how far ahead the mover’s opponent ends.',
      'opponent-total': 'Your cells hold the total of the mover’s opponent.',
      'second-lead': 'Your cells hold how far ahead Player 2 ends.',
      'second-total': 'Your cells hold Player 2’s total.',
      wins: 'Your cells say whether the mover wins.',
      loses: 'Your cells say whether the mover loses.',
      'first-wins': 'Your cells say whether Player 1 wins.',
    },
  },

  notRun: {
    compiled: (language: string) =>
      `${language} needs a compiler, so it is judged on your computer.`,
    command: (file: string) =>
      `Install this project’s package, save the program as ${file}, and run this command. It prints the smallest input that fails.`,
    missingFile: (file: string) => `The file ${file} could not be loaded.`,
    putBeside: 'It has to lie in the same folder as this page or its script.',
    withoutPython: 'JavaScript and TypeScript run without it.',
    noRoom:
      'The compiler needs about 1 GB of free memory. Close other tabs, or try a larger device.',
    noSandbox: 'This site does not allow the sandbox that programs run in.',
    broken: 'Your program could not be run.',
    stopped: 'You stopped the program.',
    download: (file: string) => `Download ${file}`,
    otherRules: (source: string, fixed: string) =>
      `${source} always has ${fixed}, and does not pass that to your function.`,
    changeInput: 'Your input has other rules, so your program was not run on it.',
  },

  recall: {
    label: 'Recall check',
    rungs: { blanks: 'Fill the blanks', bug: 'Find the bug', whole: 'Write it whole' },
    tasks: {
      blanks: 'Choose the five missing lines, and then run the program.',
      bug: 'One line of this program is wrong. Which one?',
      whole: 'Write the whole solution from memory.',
    },
    hidden: 'Our solution stays hidden until you have tried, or given up.',
    blanks: {
      state: 'state',
      base: 'base case',
      recurrence: 'recurrence',
      order: 'order',
      answer: 'answer',
    },
    choose: (blank: string) => `Choose: ${blank}`,
    unfilled: (blanks: readonly string[]) => `Still to choose: ${list(blanks)}.`,
    innocent: (line: number) => `Line ${plain(line)} is right. Look again.`,
    found: (line: number) => `Yes, the bug is in line ${plain(line)}.`,
    giveUp: 'Give up',
    again: 'Another go',
    next: (rung: string) => `Next: ${rung}`,
    marks: { right: 'right last time', missed: 'missed last time' },
    wasRight: 'You got this right.',
    wasMissed: 'You missed this.',
    missed: (blanks: readonly string[]) => `What you missed: ${list(blanks)}.`,
    due: 'It is worth another go now.',
    wait: (days: number) =>
      plural(tag, days, {
        one: 'It is worth another go tomorrow.',
        other: `It is worth another go in ${count(days)} days.`,
      }),
    forget: 'Forget my results',
  },

  unsure: {
    python:
      'At this size Python is too slow for most tables. The judge may still accept your program if you submit it as PyPy.',
    headline: 'We found no fault, but could not finish testing.',
    deep: 'Our stack is smaller than a judge’s, so the judge may well accept it. A table that is filled by a loop needs no stack.',
    limits: 'We did not see its work grow too fast, and our limits are not the judge’s.',
    package: (name: string) => `It needs the package ${name}, which we do not have.`,
    compiler: (message: string) =>
      `Our compiler, Clang, refuses something that the judge’s may accept: ${message}`,
    platform: (message: string) => `It needs something that a judge has and we lack: ${message}`,
  },

  statement: {
    label: 'Problem',
    reads: {
      row: (): string =>
        'The input has the count of the numbers on one line, and the numbers on the next.',
      'number-and-count': (number: string, list: string) =>
        `The input has ${number} and the length of ${list} on one line, and ${list} on the next.`,
      'count-and-number': (number: string, list: string) =>
        `The input has the length of ${list} and then ${number} on one line, and ${list} on the next.`,
      tests: (list: string) =>
        `The input has the count of the tests. Each test has the length of ${list} on one line, and ${list} on the next.`,
    },
    amount: (number: number) => count(number).replace('-', '−'),
    row: (shortest: number, longest: number, low: string, high: string) =>
      `${count(shortest)} to ${count(longest)} numbers, each ${low} to ${high}`,
    number: (name: string, low: string, high: string) => `${name} from ${low} to ${high}`,
    bestPlay: 'Both play their best.',
  },

  printedInPart: (length: number) =>
    `Your program printed more than these first ${count(length)} characters`,

  verdicts: {
    right: 'Right',
    wrong: 'Wrong',
    error: 'Error',
    'too-slow': 'Too slow',
    unsure: 'We cannot tell',
  },

  unknown: {
    function: (name: string) => `Which problem is “${name}” written for?`,
    program: 'Which problem does this program solve?',
    noneFits: 'None of the problems that we know takes its input in that form.',
    showAnyway: 'It is none of these. Show its table anyway.',
    gives: (input: string, value: string) => `On ${input} your program gives ${value}.`,
    unjudged: 'We do not know its problem, so we cannot tell whether that is right.',
    namedFor: (title: string) => `Your function is named for ${title}. Judge it as that.`,
  },
};
