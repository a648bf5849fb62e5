// What the Code tab says, in English. A `cell` is a place as the learner's program writes it, such
// as dp[1][2] or lead(1, 2), and a value is written as their language writes it.
import { countIn, plain, plural } from '../format.js';

const tag = 'en';
const count = /* @__PURE__ */ countIn(tag);
const list = (names: readonly string[]): string => new Intl.ListFormat(tag).format(names);

/** The facts of the step at which a program goes wrong. */
export interface Mishap {
  readonly line: string;
  readonly cell: string;
  readonly found: string;
  readonly expected: string;
}

export const programWords = {
  editor: {
    label: 'Your program. Escape and then Tab leaves the editor.',
    language: 'Language',
    problem: 'Problem',
    anyProblem: 'Any problem',
    startOver: 'Start over',
    restore: 'Bring back my earlier code',
    back: 'Back to the listing',
    placeholder: 'Paste your solution here.',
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
  },

  progress: {
    fetching: 'Loading Python. This happens only once.',
    starting: 'Starting Python…',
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
      odd: 'Odd lengths',
      random: 'Random',
      limits: 'Largest',
    },
    status: { passes: '✓ passes', fails: '✗ fails', 'not-run': 'not run' },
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
    keepsState:
      'It goes wrong only after other inputs, so it keeps something from one call to the next. Make your memo anew in each call.',
    unknown:
      'We do not recognise how your program keeps its results, so its steps are shown as they are.',
    hint: 'Play this small game by hand, and compare each move with what your program does.',
    watch: 'Watch it solved',
  },

  error: {
    crashes: (input: string) => `On ${input} your program crashes.`,
    doesNotLoad: 'Your program cannot start.',
    atLine: (line: number, message: string) => `Line ${plain(line)}: ${message}`,
    noFunction: 'There is no function here for the judge to call.',
    nameIt: 'Give your function the name that the judge gives it. “Start over” shows that name.',
    onLoading: {
      time: 'The code outside its functions does not end.',
      memory: 'The code outside its functions runs out of memory.',
      stack: 'The code outside its functions starts a recursion that does not end.',
      output: 'The code outside its functions prints without end.',
    },
    whichProblem: 'We cannot tell which problem this program solves. Choose it above the code.',
  },

  exhausted: {
    time: (input: string) => `On ${input} your program runs out of time.`,
    memory: (input: string) => `On ${input} your program runs out of memory.`,
    stack: (input: string) => `On ${input} your recursion goes too deep.`,
    output: (input: string) => `On ${input} your program prints without end.`,
    longRow: (length: number) => `a row of ${count(length)} numbers`,
    rightSoFar: 'It is right on every input that it finished.',
    endless: 'This input is tiny, so look for a loop that never ends.',
    deep: 'A browser has a smaller stack than a judge, so the judge may still accept it. A table that is filled by a loop needs no stack.',
    memo: 'Your calls grow much faster than the number of states, so the same states are worked out again and again. A memo remembers each answer.',
    python:
      'At this size Python is too slow for most tables. The judge may still accept your program if you submit it as PyPy.',
    seeMemo: 'See how a memo works',
    other: 'Look for work that is done twice, or for a pattern that makes the table needless.',
    growth: { size: 'Size', calls: 'Your calls', states: 'States', amount: count },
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
      says: ({ line, cell }: Mishap) =>
        `Line ${line} gets to ${cell}, and no base case has given the smallest game a value.`,
      hint: 'What is the smallest game, whose value needs no other? Your program has to say so.',
    },
    'wrong-base': {
      says: ({ line, cell, found, expected }: Mishap) =>
        `Line ${line} gives the base case ${cell} the value ${found}, not ${expected}.`,
      hint: 'Play that smallest game by hand. What does it come to for whoever moves?',
    },
    'wrong-source': {
      says: ({ line, cell }: Mishap) => `Line ${line} uses ${cell}, but no move leads there.`,
      hint: 'Make each move by hand, and write down the whole state that it leaves.',
    },
    'wrong-value': {
      says: ({ line, cell, found, expected }: Mishap) =>
        `Line ${line} makes ${cell} ${found}, not ${expected}, though no cell that it reads is wrong.`,
      hint: 'Work this cell out by hand. Does your program try every move, and what does each one leave them?',
    },
    'wrong-return': {
      says: ({ line }: Mishap) =>
        `Your cell for the whole game is right, but line ${line} makes the wrong answer of it.`,
      hint: 'Read the question again. What exactly does it ask for, and who wins a tie?',
    },
  },
  slips: {
    added: 'After your move it is their turn. For whom does the next cell count?',
    min: 'Each cell counts for whoever moves there. Which of the moves would that player pick?',
    swapped: 'Does each move go with the cell that it really leaves?',
    'only-gain': 'The game goes on after this move. Where does the rest of it come in?',
    'missed-move': 'List the moves that are allowed here. Does your program try them all?',
  },
  fix: {
    show: 'Show me a fix',
    ours: 'Here is our solution. Its cells count for the player who is about to move.',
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
      `Save it as ${file}, install this project’s package, and run the command below. It prints the smallest input that fails, with a link that opens it here.`,
    missingFile: (file: string) => `The file ${file} could not be loaded.`,
    putBeside: 'It has to lie in the same folder as this page or its script.',
    withoutPython: 'JavaScript and TypeScript run without it.',
    noSandbox: 'This site does not allow the sandbox that programs run in.',
    broken: 'Your program could not be run.',
    stopped: 'You stopped the program.',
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
};
