// Every word that a person reads, in English. Each entry is a whole sentence or label.
// The other files of this folder have the same exports, and are named by their language's tag.
import { count, inputWords, type End, type Player } from '../../../wasm/internal.js';
import type { ParityPlan } from '../../../wasm/internal.js';
import { anyOf, bySign, compact, plain, plural, raised, signed } from '../format.js';

const tag = 'en';

export const elementWords = {
  input: inputWords,
  noEngine:
    'This visualizer needs WebAssembly to be turned on, and at least Chrome 108, Edge 108, Firefox 121 or Safari 16.4.',

  editor: {
    label: 'Row of numbers',
    placeholder: 'Type, paste or drop numbers',
    tooLongToEdit: (length: number) => `${count(length)} numbers: too many to edit here`,
    apply: 'Use this row',
    dropFirst: 'Drop it',
    dismiss: 'Dismiss',
    examples: 'Examples',
    random: 'Random',
    seed: 'Seed',
    openFile: 'Open a file',
    moreRows: (rows: number) => `Not shown: ${count(rows)} more.`,
  },

  coins: {
    name: (place: number) => `Coin at place ${plain(place)}`,
    value: (place: number) => `Value of the coin at place ${plain(place)}`,
    keys: 'Up and down change it, or type a number. Shift with left or right moves it, and Delete removes it.',
    invitation: 'Drag a coin to change it.',
    add: 'Add a coin',
    remove: 'Remove this coin',
    raise: 'One more',
    lower: 'One less',
    moveLeft: 'Move it left',
    moveRight: 'Move it right',
  },

  methods: {
    recursion: { name: 'Recursion', line: 'Try every game. O(2ⁿ) time.', phase: 'Grow the tree' },
    memo: {
      name: 'Memo',
      line: 'The same, but remember each answer. O(n²) time.',
      phase: 'Grow the tree',
    },
    table: {
      name: 'Table',
      line: 'Short stretches first, with no recursion. O(n²) time.',
      phase: 'Fill the table',
    },
  },

  options: {
    method: 'Method',
    more: 'More',
  },

  panels: {
    row: 'The row',
    table: 'The table',
    tree: 'The tree of calls. Plus and minus zoom; Shift and the arrows pan.',
  },

  log: {
    label: 'Every step',
    paged: (length: number) => `These are the ${count(length)} steps around the current one.`,
  },

  zoom: {
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Whole picture, or back to the current step',
  },

  code: {
    label: 'Code',
    copy: 'Copy',
    copied: 'Copied',
  },

  controls: {
    label: 'Playback',
    play: 'Play',
    pause: 'Pause',
    restart: 'Restart',
    previous: 'Previous step',
    next: 'Next step',
    result: 'Result',
    last: 'End',
    speed: 'Speed',
    scrubber: 'Step',
    position: (step: number, stepCount: number) => `Step ${count(step)} of ${count(stepCount)}`,
    gamePhase: 'Play it out',
  },

  table: {
    empty: 'empty',
    answer: 'answer',
  },

  start: {
    headline: (row: string) => `Who wins on ${row}?`,
  },

  ask: {
    hidden: 'Work it out before you look at the answer.',
  },

  tree: {
    ask: (numbers: string) => `On ${numbers}, how far ahead do you end?`,
    notInTable: 'The table does not have it yet.',
    hit: 'The table already has this answer, so the call returns at once and nothing grows below it.',
    hitBadge: 'hit',
    stack: 'Call stack',
    tally: (calls: number, repeats: number) =>
      `Calls: ${count(calls)} · Repeats: ${count(repeats)}`,
  },

  cell: {
    label: 'Explanation',
    headline: (numbers: string, lead: number) =>
      bySign(lead, {
        ahead: (by) => `On ${numbers}, whoever moves ends ${by} ahead.`,
        behind: (by) => `On ${numbers}, whoever moves ends ${by} behind.`,
        level: `On ${numbers}, whoever moves ends level.`,
      }),
    why: 'After your move it is their turn, so their lead counts against you.',
    you: 'You',
    they: 'They',
    option: (title: string, sum: string, mark?: string) =>
      mark ? `${title}: ${sum} (${mark}).` : `${title}: ${sum}.`,
    better: 'better',
    equal: 'as good',
    opponent: (numbers: string, lead: number) =>
      bySign(lead, {
        ahead: (by) => `They end ${by} ahead on ${numbers}.`,
        behind: (by) => `They end ${by} behind on ${numbers}.`,
        level: `They end level on ${numbers}.`,
      }),
  },

  game: {
    player: (player: Player) => `Player ${plain(player)}`,
    shortPlayer: (player: Player) => `P${plain(player)}`,
    taken: (moves: number) => `${count(moves)} taken`,
  },

  result: {
    firstWins: (first: number, second: number) =>
      `Player 1 wins, ${plain(first)} to ${plain(second)}.`,
    secondWins: (first: number, second: number) =>
      `Player 2 wins, ${plain(second)} to ${plain(first)}.`,
    difference: 'difference',
    withBestPlay: (result: string) => `With best play: ${result}`,
  },

  seats: {
    label: 'Seats',
    names: {
      human: 'Human',
      optimal: 'Best play',
      greedy: 'Greedy',
      random: 'Random',
      'anti-greedy': 'Anti-greedy',
      parity: 'Parity',
    },
  },

  challenge: {
    computer: 'Computer',
    theirTurn: 'The computer is choosing.',
    fromHere: (result: string) => `With best play from here: ${result}`,
    turnOf: (player: Player) => `Player ${plain(player)} to move.`,
    undo: 'Undo',
    rematch: 'Rematch',
    swap: 'Swap seats',
    hint: 'Hint',
    table: 'Table',
    evaluation: 'Evaluation',
    again: 'Play again',
    review: 'Review the game',
    retry: 'Retry here',
  },

  review: {
    label: 'Review of the moves',
    turned: (turn: number) => `The game turned on move ${count(turn)}.`,
    lostHere: 'lost here',
    neverTurned: 'No move changed who wins.',
    isBest: 'That is best.',
    forced: 'There is no choice.',
  },

  prediction: { right: 'Your prediction was right.', wrong: 'Your prediction was wrong.' },

  practice: {
    winner: 'The table that you fill next will tell whether you are right.',
    value: (numbers: string) => `You move on ${numbers}. How far ahead do you end?`,
    asked: 'asked for',
    minus: 'Minus sign',
    check: 'Check',
    notANumber: 'Type one whole number.',
    right: '✓ Right.',
    wrong: (reason: string) => `✗ ${reason}`,
    solution: 'Here is the answer.',
    hint: 'Hint',
    answer: 'Show answer',
    next: 'Continue',
    restart: 'Start over',
    fresh: 'Fresh row',
    position: (question: number, all: number) => `${count(question)} of ${count(all)}`,
    summary: {
      title: (game: string) => `${game}: practice`,
      row: (numbers: string) => `Row: ${numbers}`,
      firstTime: (right: number, all: number) =>
        `Right first time: ${count(right)} of ${count(all)}`,
      noMistakes: 'Mistakes: none',
      mistakes: (all: number) => `Mistakes: ${count(all)}`,
      mistake: (name: string, times: number) => `${count(times)} × ${name}`,
      wrongPrediction: 'predicted the wrong winner',
      revealed: (times: number) => `Answers shown: ${count(times)}`,
      copy: 'Copy summary',
    },
  },
};

export const pageWords = {
  title: 'Predict the Winner',
  language: { label: 'Language', name: 'English', offer: 'Read in English' },
  modes: {
    label: 'Modes',
    tabs: { lesson: 'Learn', watch: 'Watch', challenge: 'Play', practice: 'Practice' },
    activities: {
      challenge: 'Play a game',
      compare: 'Compare strategies',
      practice: 'Fill the table',
      check: 'Check my table',
    },
  },
  teach: {
    title: 'Teach',
    present: 'Fill a projector with this view.',
    worksheets: 'Print a different row for each student.',
  },
  darkTheme: 'Dark theme',
  close: 'Close',
  tooLongForLink: 'This row is too long for a link, so the address does not hold it.',

  share: {
    title: 'Share',
    line: 'Get a link, a picture or a snippet.',
    local:
      'These addresses work only on this computer. For others, upload the files of the dist folder to any web host, and open Share there. The offline page needs no upload.',
    snippets: {
      link: 'Link',
      iframe: 'Iframe, for sites that allow frames',
      element: 'Element, for your own page',
    },
    copyByHand: 'The text is selected: copy it with your keyboard.',
    groups: { step: 'This step', run: 'Animation', table: 'Table', steps: 'All steps' },
    onlyWatch: 'Figures and tables are exported from Watch.',
    offline: 'Offline page',
    working: 'Making the file…',
    cancel: 'Cancel',
    cancelled: 'Cancelled.',
    saved: (file: string) => `Saved ${file}.`,
    failed: (cause: string) => `This browser could not make the file (${cause}).`,
  },

  export: {
    tooLong: (limit: number) => `This export takes rows of up to ${count(limit)} numbers.`,
    tooManySteps: (limit: number) =>
      `This export takes up to ${count(limit)} steps. Use a shorter row.`,
    treeTooLarge: (limit: number) =>
      `This tree is too large to be read in a figure, which takes it for up to ${count(limit)} numbers. Use a shorter row, or the Table method.`,
  },

  present: {
    title: 'Present',
    ask: 'Ask first',
    row: 'Change row',
    leave: 'Exit',
    slide: (slide: number, all: number) => `Slide ${count(slide)} of ${count(all)}`,
    fullScreen: 'Full screen',
    onlyCore: 'Core parts only',
  },

  qr: {
    title: 'QR code',
    picture: 'QR code of the link to this view',
    local:
      'Phones cannot reach this page, since it is only on this computer. Put index.html on any web host and present from there.',
    tooLong: 'This link is too long for a QR code that a phone can read. Use a shorter row.',
  },

  keys: {
    title: 'Keys',
    spaceBar: 'Space',
    does: {
      next: 'Next step, or show the answer',
      previous: 'Previous step',
      play: 'Play or pause',
      ends: 'First or last step',
      leave: 'Close a dialog, or stop presenting',
      list: 'This list',
    },
    shortcut: 'Let ? open this list',
  },

  worksheets: {
    title: 'Worksheets',
    sheets: 'Sheets',
    show: 'What to print',
    kinds: { sheets: 'Student sheets', key: 'Answer key' },
    print: 'Print',
    between: (field: string, least: number, most: number) =>
      `${field}: give a whole number from ${count(least)} to ${count(most)}.`,
    ready: (sheets: number) =>
      plural(tag, sheets, {
        one: `${count(sheets)} sheet is ready.`,
        other: `${count(sheets)} different sheets are ready.`,
      }),
    keepSeed: 'Print the key too, or note the seed: the sheets do not show it.',
    tooFew: (found: number) =>
      `Different rows found of this kind: ${count(found)}. Ask for fewer sheets, or for longer rows.`,
    sheet: (number: number) => `Sheet ${plain(number)}`,
    name: 'Name',
    turn: 'Turn',
    player: 'Player',
    winner: 'Winner',
    keyTitle: (seed: number) => `Answer key, seed ${plain(seed)}`,
  },

  lesson: {
    ownRow: { label: 'Have a row of your own?', solve: 'Watch it solved' },
    onward: 'How does the computer know?',
    contents: 'Contents',
    core: 'core',
    coreMeans: 'The seven core parts make one class.',
    showAnswer: 'Show the answer',
  },
};

export const commandWords = {
  usage: (
    settings: string,
  ) => `predict-the-winner                                  serve the page on this machine
predict-the-winner solve [ROW | FILE | -] [--json]  print the result
predict-the-winner figure [ROW | FILE | -] [--step N | --animate] -o FILE.svg

A figure also takes these attributes of the element:
${settings}

--count says that the first number is the count of the others.
--pick N takes the Nth of several rows or columns.
--lang chooses the language.`,
  serving: (address: string) => `Predict the Winner is at ${address}  (Ctrl+C stops it)`,
  noRow: 'Give a row, such as "1 5 2", a file, or - for standard input.',
  noOutput: 'Name the figure with -o FILE.svg.',
  stepOrAnimate: 'Give either --step or --animate.',
  noFile: (name: string) => `There is no such file: ${name}`,
  pick: 'Name it with --pick:',
  severalCases: (cases: number) =>
    `The text holds ${count(cases)} rows, and each is solved on its own.`,
};
