// The words that all games share, in English. Each entry is a whole sentence or label.
// The other files of this folder have the same exports, and are named by their language's tag.
import { count, inputWords, type Player } from '../../../wasm/internal.js';
import { allOf, anyOf, bySign, compact, plain, plural } from '../format.js';
import { homeworkWords } from '../assignments/en.js';
import { pathWords } from '../path/en.js';
import { programWords } from '../programs/en.js';
import { rulesWords } from '../rules/en.js';
import { unseenWords } from '../unseen/en.js';

const tag = 'en';

const whoseTotal = (toMove: Player): string =>
  toMove === 1
    ? 'Player 1 moves next, and collects that much.'
    : 'Player 2 moves next, so Player 1 gets the rest.';

export const elementWords = {
  input: inputWords,
  noEngine:
    'This visualizer needs WebAssembly to be turned on, and at least Chrome 111, Edge 111, Firefox 121 or Safari 16.4.',

  editor: {
    /** What the values of an input are called, if not by their names. */
    values: {} as Partial<Record<string, string>>,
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
    ignored: (settings: readonly string[]) =>
      `This game has no ${anyOf(tag, settings)}, so that is left out.`,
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

  formula: {
    picture: 'The bundles',
    bundles: (size: number): string =>
      ['ones', 'twos', 'fours', 'eights'][Math.log2(size)] ?? plain(size),
    paired: 'paired',
    oneAlone: 'one is alone',
    alone: 'alone',
    plan: (states: number) =>
      `The table of this game has ${count(states)} cells. This method needs none of them.`,
    split: 'Split each heap into bundles of 1, 2, 4 and so on.',
    splitHow:
      'A heap has at most one bundle of each size. They are the digits of its number in binary.',
    columnEven: (size: number) => `No bundle of ${plain(size)} is alone.`,
    columnOdd: (size: number) => `One bundle of ${plain(size)} has no partner.`,
    holders: (bundles: number) => `The column has ${count(bundles)} of them.`,
    digit: (digit: number) => `So this digit of the xor is ${plain(digit)}.`,
    wins: 'A bundle has no partner, so whoever moves wins.',
    loses: 'Every bundle has a partner, so whoever moves loses.',
    whyTheyLose:
      'That pairs every bundle. Any move of theirs breaks a pair, and you can always mend it.',
    whyYouLose: 'Any move of yours breaks a pair, and they can always mend it.',
    tryTheirs: 'Try a move for them',
    tryYours: 'Try to break the pairs',
    allPaired: 'Every bundle has a partner.',
    someAlone: (sizes: readonly number[]) =>
      `These sizes have a bundle without a partner: ${sizes.join(', ')}.`,
  },

  methods: {
    formula: { name: 'Xor', line: 'No table: pair the bundles.', phase: 'Pair the bundles' },
    recursion: { name: 'Recursion', line: 'Try every game.', phase: 'Grow the tree' },
    memo: {
      name: 'Memo',
      line: 'The same, but remember each answer.',
      phase: 'Grow the tree',
    },
    table: {
      name: 'Table',
      line: 'Small cases first, with no recursion.',
      phase: 'Fill the table',
    },
  },

  options: {
    method: 'Method',
    more: 'More',
    layout: 'Layout',
    layouts: { grid: 'Grid', pyramid: 'Pyramid' },
  },

  notationForm: {
    title: 'Notation',
    cells: 'A cell holds',
    cellNames: { lead: 'The lead', total: 'The total' },
    base: 'Count places from',
    players: 'Players',
    symbol: 'Name of the table',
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
    label: 'Listing',
    copy: 'Copy',
    copied: 'Copied',
    run: 'Run Code',
    fromZero: 'The code counts from 0.',
    unfinished: 'This is only a step on the way, and may not pass every test.',
  },

  program: programWords,
  rules: rulesWords,

  controls: {
    label: 'Playback',
    play: 'Run through',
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
    part: (states: number) => `A part of the ${count(states)} states`,
    layer: (moves: number, states: number) =>
      `Moves left: at most ${count(moves)} · States: ${count(states)}`,
    win: 'win',
    lose: 'lose',
    notes: {
      current: 'current',
      read: 'read by the current cell',
      passed: (player: Player) => `Player ${plain(player)} moved here`,
    },
  },

  start: {
    headline: (row: string) => `Who wins on ${row}?`,
    plans: {
      recursion:
        'The plain way is to try each move, and ask the same question about what remains. Watch how often a position comes up again.',
      memo: 'This is the recursion again, but every answer goes into a table, and no position is worked out twice.',
      table:
        'The table works backwards from the end of the game, so each cell finds the cells that it needs already filled.',
    },
    large: ((states: number) =>
      `The table has ${count(states)} cells. Step on to see how they are filled.`) as (
      states: number,
      pieces: number,
    ) => string,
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
    tryAll: ((): string => 'Each move is tried in turn, and asks the same about what remains.') as (
      gains: readonly number[],
    ) => string,
    tryUntilWin:
      'The moves are tried in turn until one wins. Each asks the same about what remains.',
    again: (occurrence: number) =>
      `This is call ${count(occurrence)} on the same position. Plain recursion has forgotten the answer, and starts over.`,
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
    asLead: (difference: string) =>
      `As a lead, that is ${difference}. The most for you is the least for them.`,
    wins: (position: string) => `On ${position}, whoever moves wins.`,
    loses: (position: string) => `On ${position}, whoever moves loses.`,
    whyWon: 'One move that leaves them a loss is enough.',
    whyLost: 'Every move leaves them a win.',
    youWin: 'you win',
    youLose: 'you lose',
    theyWin: (position: string) => `They win on ${position}.`,
    theyLose: (position: string) => `They lose on ${position}.`,
    endsGame: 'That ends the game.',
    best: 'best',
    others: (moves: number) =>
      plural(tag, moves, {
        one: 'One more move is no better.',
        other: `${count(moves)} more moves are no better.`,
      }),
    stops: (moves: number) =>
      plural(tag, moves, {
        one: 'The program stops at this win, with one move untried.',
        other: `The program stops at this win, with ${count(moves)} moves untried.`,
      }),
    top: (lead: number) =>
      bySign(lead, {
        ahead: (by) => `Player 1 ends ${by} ahead, and so wins.`,
        behind: (by) => `Player 1 ends ${by} behind, and so loses.`,
        level: 'Player 1 ends level, so it is a tie.',
      }),
  },

  game: {
    player: (player: Player) => `Player ${plain(player)}`,
    shortPlayer: (player: Player) => `P${plain(player)}`,
    taken: (moves: number) => `${count(moves)} taken`,
    /** Each way in which a sentence says "Player" before a number, and what stays of it before a name. */
    phrases: (): Record<string, string> => ({ Player: '' }),
    tooLong: (moves: number) =>
      `The game itself is not shown, since it has more than ${count(moves)} moves.`,
    remaining: (numbers: string) => `Remaining: ${numbers}.`,
    stake: 'all that remains',
    soFar: 'P1’s lead so far',
    fromHere: 'best play from here',
    cell: {
      current: 'current cell',
      top: 'answer',
      whose: (toMove: Player): string =>
        toMove === 1
          ? 'Player 1 moves next, so the current cell is added.'
          : 'Player 2 moves next, so the current cell is subtracted.',
      predicted: 'The difference is just what the answer cell predicted.',
    },
    call: {
      current: 'current call',
      top: 'first call',
      whose: (toMove: Player): string =>
        toMove === 1
          ? 'Player 1 moves next, so the current call is added.'
          : 'Player 2 moves next, so the current call is subtracted.',
      predicted: 'The difference is just what the first call returned.',
    },
    better: (own: string, other: string) =>
      `That move comes to ${own}, and the best of the others to ${other}.`,
    equal: (own: string) => `More than one move comes to ${own}.`,
  },

  result: {
    firstWins: (first: number, second: number) =>
      `Player 1 wins, ${plain(first)} to ${plain(second)}.`,
    secondWins: (first: number, second: number) =>
      `Player 2 wins, ${plain(second)} to ${plain(first)}.`,
    difference: 'difference',
    withBestPlay: (result: string) => `With best play: ${result}`,
    judge: 'Can Player 1 win? LeetCode wants',
    playerWins: (player: Player) => `Player ${plain(player)} wins.`,
    nobodyWins: 'Nobody wins.',
    firstCannotWin: 'Player 1 cannot win.',
    tie: (score: number) => `It is a tie, at ${plain(score)} each.`,
    greedyMisleads: 'Greedy play gives another winner: compare',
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
    lines: {
      optimal: 'Best play reads each move off the table.',
      greedy: 'Greedy makes the move that gains most at once.',
      random: 'Random draws a move.',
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
    aimed: (move: string) => `${move}? Forward makes this move, and Back points at another.`,
    invitation: {
      first: 'You go first. Take from the left.',
      later: 'Your turn. Take from the left.',
    },
    yours: {
      wins: 'You win.',
      outscores: (own: number, other: number) => `You win, ${plain(own)} to ${plain(other)}.`,
    },
    theirs: {
      wins: 'The computer wins.',
      outscores: (own: number, other: number) =>
        `The computer wins, ${plain(own)} to ${plain(other)}.`,
    },
    compare: 'Compare',
  },

  review: {
    label: 'Review of the moves',
    turned: (turn: number) => `The game turned on move ${count(turn)}.`,
    lostHere: 'lost here',
    neverTurned: 'No move changed who wins.',
    isBest: 'That is best.',
    forced: 'There is no choice.',
    fallsShort: (points: number) => `The best move would end ${plain(points)} further ahead.`,
    throwsAway: 'That throws away a won game.',
    allLose: 'Against best play, every move loses here.',
    cannotWin: (player: Player, possible: number, score: number) =>
      `Against best play Player ${plain(player)} cannot win this row, and scores at most ${plain(possible)}. This game gave ${plain(score)}.`,
    costs: (points: number) =>
      plural(tag, points, {
        one: `That costs ${plain(points)} point, which the opponent gains.`,
        other: `That costs ${plain(points)} points, which the opponent gains.`,
      }),
    equal: 'All moves are equally good.',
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
    winOrLose: (position: string) => `You move on ${position}. Do you win or lose?`,
    neither: { tie: 'A tie', nobody: 'Nobody' },
    iWin: 'I win',
    iLose: 'I lose',
    lookForLoss:
      'Look at the cells that your moves lead to. Is one of them a loss for whoever moves there?',
    slips: {
      added: 'You may have added the next cell. That lead is theirs, so it is subtracted.',
      greedy: 'That goes by the largest gain. Look at what it leaves them too.',
      'worse-option': 'Another move does better than that one.',
      'only-gain': 'That is only what you gain now. Their lead on the rest counts against it.',
      flipped: 'The sign is wrong. A cell counts for whoever moves there.',
      unknown:
        'Not quite. For each move, take what it gains and subtract the cell that it leads to.',
      'missed-win': 'One of your moves wins. It takes only one.',
      'no-winning-move': 'Each of your moves leads to a cell where they win.',
      'leaves-win': 'That move leaves them a winning cell.',
      'gave-lead': 'That is your lead. A cell holds all that you collect.',
      'gave-total': 'That is your score. A cell holds the difference between the two scores.',
      swapped: 'Each move goes with the cell that it leaves, and not with the other one.',
      'other-cells':
        'Not quite. Make each move in your head, and find the cell for what it leaves.',
    },
    slipNames: {
      added: 'added instead of subtracting',
      greedy: 'went by the largest gain',
      'worse-option': 'chose a worse move',
      'only-gain': 'left out the rest',
      flipped: 'had the wrong sign',
      unknown: 'gave another value',
      'missed-win': 'missed a winning move',
      'no-winning-move': 'saw a win where there is none',
      'leaves-win': 'left them a win',
      'gave-lead': 'gave a lead instead of a total',
      'gave-total': 'gave a score instead of a difference',
      swapped: 'paired a move with the wrong cell',
      'other-cells': 'picked other cells',
    },
    picked: 'picked',
    rightValue: (cell: string, value: string) => `✓ Right: ${cell} is ${value}.`,
    predicted: (player: Player) => `You predict Player ${plain(player)}.`,
    sources: (cell: string, position: string, cells: number) =>
      plural(tag, cells, {
        one: `${cell} is about ${position}. Pick the cell that its moves lead to.`,
        other: `${cell} is about ${position}. Pick the ${plain(cells)} cells that its moves lead to.`,
      }),
    sourcesHint: (positions: readonly string[]) =>
      `Hint: one move leaves ${anyOf(tag, positions)}.`,
    sourcesAnswer: (cell: string, sources: readonly string[]) =>
      `${cell} reads ${allOf(tag, sources)}.`,
    choiceHint: (sums: readonly string[]) =>
      plural(tag, sums.length, {
        one: `Hint: what is ${sums.join()}?`,
        other: `Hint: which comes to most, ${anyOf(tag, sums)}?`,
      }),
    move: (player: Player, position: string) =>
      `Player ${plain(player)} faces ${position}. Which move is best?`,
    greedyGuess: 'It would be right if both always took the largest gain.',
    endsWithoutCell: 'A move that ends the game leads to no cell.',
  },

  // A `what` is a phrase that each game gives, such as "2 coins". So is a `position`, such as "a pile of 4".
  moves: {
    take: (what: string) => `Take ${what}`,
    turn: (turn: number, player: number, what: string) =>
      `Turn ${count(turn)}: Player ${plain(player)} takes ${what}.`,
    yours: (what: string) => `You took ${what}.`,
    theirs: (what: string) => `The computer took ${what}.`,
    hint: (what: string) => `Hint: take ${what}.`,
    coins: (coins: number) =>
      plural(tag, coins, { one: `${plain(coins)} coin`, other: `${plain(coins)} coins` }),
    by: (mover: string, what: string) => `${mover} takes ${what}.`,
    together: (turn: number, player: number, what: string) =>
      `Turn ${count(turn)}: in both games Player ${plain(player)} takes ${what}.`,
    apart: (turn: number, player: number, what: string, best: string) =>
      `Turn ${count(turn)}: Player ${plain(player)} takes ${what} here, and ${best} in the best game.`,
  },

  limits: {
    calls: (limit: number) =>
      `This method would make more than ${count(limit)} calls here, which is too many to draw.`,
    drawn: (limit: number) =>
      `This row is too long to draw: steps are shown for up to ${count(limit)} numbers.`,
    states: (limit: number) =>
      `The table would have more than ${count(limit)} cells, which is too many to draw.`,
    toTable: 'Switch to Table',
    practice: (limit: number) =>
      `This table is too large to fill by hand. Practice takes up to ${count(limit)} cells.`,
    smaller: 'Replace it with a small game',
    pieces: (limit: number) =>
      `This game is too long for this mode, which takes up to ${count(limit)} pieces.`,
  },

  heat: {
    label: 'What the heat map shows',
    names: { lead: 'Who leads', end: 'Best end' },
    legends: {
      lead: (most: number) => [`P2 +${compact(most, count)}`, `P1 +${compact(most, count)}`],
      end: () => ['Left', 'Either', 'Right'],
      value: (most: number) => [`−${compact(most, count)}`, `+${compact(most, count)}`],
    },
    map: 'The table as a heat map. Plus and minus zoom; Shift and the arrows pan.',
    goTo: (axes: string) => `Go to ${axes}`,
    noSuchCell: (answer: string) => `There is no such cell. That of the answer is ${answer}.`,
    filling: 'Filling the table…',
    mover: 'For whoever moves',
  },

  compare: {
    played: (first: string, second: string) => `${first} against ${second}`,
    yours: 'Your game',
    replay: 'Here is your game, beside the best one.',
    best: 'Best play',
    question: (first: string, second: string) => `${first} against ${second}: who wins?`,
    parting: (turn: number, numbers: string) =>
      `The two games first differ at turn ${count(turn)}, on ${numbers}.`,
    toParting: 'Go to the first difference',
    alwaysSame: 'Best play against itself is always the best game. Choose another strategy.',
    back: 'Back to Watch',
    backToPlay: 'Back to Play',
    neverPart: 'Here the two games are the same.',
    offer: 'Try numbers on which they differ',
    fallsShort: 'Try numbers on which they end differently',
    bestIsOver: 'The best game is already over.',
    onlyBestGoesOn: 'That is in the best game. The other one is already over.',
    predictedRight: 'You predicted rightly how these strategies end.',
    predictedWrong: 'These strategies end otherwise than you predicted.',
  },

  // These take the place of the words above where a cell holds the mover's total.
  inTotals: {
    tree: { ask: (numbers: string) => `On ${numbers}, how much can you collect?` },
    cell: {
      headline: (numbers: string, total: number) =>
        `On ${numbers}, whoever moves collects ${plain(total)}.`,
      why: 'You get all that they do not, so leave them as little as you can.',
      opponent: (numbers: string, total: number) => `They collect ${plain(total)} on ${numbers}.`,
    },
    practice: {
      value: (numbers: string) => `You move on ${numbers}. How much can you collect?`,
      slips: {
        unknown:
          'Not quite. Add up what remains, and subtract the smallest cell that a move leads to.',
        flipped: 'That is what they collect. A cell counts for whoever moves there.',
      },
      slipNames: { flipped: 'gave the opponent’s total' },
    },
    game: {
      soFar: 'P1’s score so far',
      cell: {
        whose: whoseTotal,
        predicted: 'The score of Player 1 is just what the answer cell predicted.',
      },
      call: {
        whose: whoseTotal,
        predicted: 'The score of Player 1 is just what the first call returned.',
      },
    },
  },
};

/** What readers of other languages see of this one. */
export const invitation = { name: 'English', offer: 'Read in English' };

export const pageWords = {
  language: 'Language',
  modes: {
    label: 'Modes',
    tabs: {
      rules: 'Rules',
      lesson: 'Learn',
      watch: 'Watch',
      challenge: 'Play',
      practice: 'Practice',
      code: 'Code',
    },
    activities: {
      challenge: 'Play a game',
      compare: 'Compare strategies',
      practice: 'Fill the table',
      check: 'Check my table',
      code: 'Run my code',
      recall: 'Recall check',
    },
  },
  path: pathWords,
  unseen: unseenWords,
  homework: homeworkWords,
  teach: {
    title: 'Teach',
    present: 'Fill a projector with this view.',
    worksheets: 'Print a different row for each student.',
    plan: (minutes: number) => `Teach for ${count(minutes)} minutes`,
    clicker: 'Slides that a clicker alone gets through.',
  },
  darkTheme: 'Dark theme',
  close: 'Close',
  damagedRules:
    'The rules in this link cannot be read. It may have been cut off, or made by a newer version.',
  tooLongForLink: 'This row is too long for a link, so the address does not hold it.',

  share: {
    title: 'Share',
    line: 'Get a link, a picture or a snippet.',
    local:
      'These addresses work only on this computer. For others, upload the files of the dist folder to any web host, and open Share there. The offline page needs no upload.',
    snippets: {
      link: 'Link',
      iframe: 'Iframe',
      element: 'Element',
      sheets: 'Students',
      key: 'Answer key',
    },
    uses: {
      link: 'Anyone with the link sees this view.',
      iframe: 'Paste this into a site that allows frames.',
      element: 'Paste this into your own page.',
      sheets: 'This link gives the sheets without the key.',
      key: 'This link gives the answer key.',
    },
    copyByHand: 'The text is selected: copy it with your keyboard.',
    groups: {
      step: 'This step',
      run: 'Animation',
      slides: 'Slides',
      lesson: 'The lesson as slides',
      table: 'Table',
      steps: 'All steps',
    },
    pythonRules:
      'These rules are in Python, so each reader first downloads Python, which is about 7 MB. For one figure in a blog, export a picture, or write the rules in JavaScript. The offline page needs predict-the-winner.python.js beside it.',
    onlyWatch: 'Figures and tables are exported from Watch.',
    offline: 'Offline page',
    working: 'Making the file…',
    cancel: 'Cancel',
    cancelled: 'Cancelled.',
    saved: (file: string) => `Saved ${file}.`,
    failed: (cause: string) => `This browser could not make the file (${cause}).`,
    printing: 'Choose “Save as PDF” in the print dialog.',
    copyImage: 'Copy image',
    imageCopied: 'The image is copied.',
    stretch: { label: 'Steps to export', from: 'from', to: 'to' },
  },

  export: {
    tooLong: (limit: number) => `This export takes rows of up to ${count(limit)} numbers.`,
    noSuchSteps: (last: number) =>
      `Choose steps from 0 to ${count(last)}, with the earlier one first.`,
    needsXeLatex: 'Chinese needs XeLaTeX or LuaLaTeX, and \\usepackage{ctex}.',
    tooManySteps: (limit: number) =>
      `This export takes up to ${count(limit)} steps. Use a smaller input.`,
    tooManyStates: (limit: number) => `This export takes tables of up to ${count(limit)} cells.`,
    treeTooLarge: (limit: number) =>
      `This tree is too large to be read in a figure, which takes up to ${count(limit)} calls. Use a smaller input, or the Table method.`,
    noRun:
      'This input is past the method’s limit, so there are no steps to export. Use a smaller input, or another method.',
    winsAsOne: 'A win is written as 1, and a loss as 0.',
  },

  present: {
    title: 'Present',
    ask: 'Ask first',
    row: 'Change row',
    input: 'Change numbers',
    leave: 'Exit',
    slide: (slide: number, all: number) => `Slide ${count(slide)} of ${count(all)}`,
    notes: 'Notes',
    fullScreen: 'Full screen',
    plan: 'Plan',
    whole: 'Whole lesson',
    minutes: (minutes: number) => `${count(minutes)} minutes`,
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
      play: 'Run through the steps, or pause',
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
    someAlike: (sheets: number, different: number) =>
      `${count(sheets)} sheets are ready. We found ${count(different)} different ones, so some are alike.`,
    sameRules: (rules: string) => `${rules} on every sheet`,
    keepKey: 'Print the key too: it tells how to make these sheets again.',
    noneSmall: 'We found no input of this game that is small enough for a sheet.',
    tooFew: (found: number) =>
      `Different rows found of this kind: ${count(found)}. Ask for fewer sheets, or for longer rows.`,
    sheet: (number: number) => `Sheet ${plain(number)}`,
    name: 'Name',
    turn: 'Turn',
    player: 'Player',
    winner: 'Winner',
    fillTable: 'Fill in the table, starting where the game ends.',
    firstMove: 'A best first move',
    firstMoves: (moves: string) => `Best first moves: ${moves}`,
    remakeOwn: 'The same rules have to be in the editor.',
    noStatement: 'The sheets do not say how to play, because the rules have no statement.',
    remake: 'To make these sheets and this key again, put this after the page’s address:',
  },

  lesson: {
    ownRow: {
      label: 'Have a row of your own?',
      otherLabel: 'Have numbers of your own?',
      solve: 'Watch it solved',
    },
    onward: 'How does the computer know?',
    contents: 'Contents',
    core: 'core',
    coreMeans: 'The core parts make one class.',
    showAnswer: 'Show the answer',
    extra: 'optional',
    optional: 'The rest is optional.',
    reply: {
      label: 'Your answer',
      check: 'Check',
      right: 'Right.',
      wrong: 'Not quite.',
      notANumber: 'Type one whole number.',
    },
    ending: {
      text: 'That is the lesson. It stays with you once you have used it.',
      recall: 'Take the recall check',
    },
  },
};

export const commandWords = {
  usage: (
    settings: string,
    games: string,
  ) => `predict-the-winner                                     serve the page on this machine
predict-the-winner solve [ROW | FILE | -] [--json]     print the result
predict-the-winner figure [ROW | FILE | -] [--step N | --animate] -o FILE.svg
predict-the-winner judge FILE [--problem ID] [--json]  judge your own solution
predict-the-winner judge PATH… [--csv FILE] [--feedback FOLDER] [--overwrite]  mark a class

judge takes .py, .ipynb, .js, .ts and .cpp, and keeps the program away from your files. It takes
.java only with --trust, since that runs with your rights. With --trust it also uses the C++
compiler that CXX names. --problem names the problem, where the file does not tell.

A figure also takes these attributes of the element:
${settings}

--game names the game. Its input is given as above, or by these flags:
${games}

--rules FILE gives a game of your own, in Python or JavaScript, to solve, figure and judge.
Without an input, its example is taken.

--count says that the first number is the count of the others.
--pick N takes the Nth of several rows or columns.
--lang chooses the language.`,
  serving: (address: string) => `Predict the Winner is at ${address}  (Ctrl+C stops it)`,
  noRow: 'Give a row, such as "1 5 2", a file, or - for standard input.',
  noOutput: 'Name the figure with -o FILE.svg.',
  rulesAlone:
    '--rules takes a file that ends in .py or .js, and goes with neither --game nor --problem. Give the input as one text, such as "a = 3, b = 5".',
  stepOrAnimate: 'Give either --step or --animate.',
  noFile: (name: string) => `There is no such file: ${name}`,
  pick: 'Name it with --pick:',
  severalCases: (cases: number) =>
    `The text holds ${count(cases)} rows, and each is solved on its own.`,
  judge: {
    noPath: 'Give a program to judge, or a folder or a zip of them.',
    noCsv: '--csv takes the name of the file for the grades, such as grades.csv.',
    badNotebook: 'The file is no Jupyter notebook in Python, JavaScript or TypeScript.',
    exists: (path: string) =>
      `${path} already exists. Choose another name, or add --overwrite to replace a file.`,
    unknownEnding: (endings: string) => `The file’s name must end in one of these: ${endings}`,
    missingProgram: (names: string) =>
      `This file needs a program that is not on the PATH, or does not work: ${names}`,
    needsTrust: (language: string) =>
      `A program in ${language} cannot be kept away from your files, so add --trust if you trust this one.`,
    needsUnix: 'C++ is judged on Linux and macOS. On Windows, run the command in WSL.',
    loading: 'Preparing the program…',
    progress: (cases: number) => `Cases run: ${count(cases)}`,
    whichProblem: (ids: string) =>
      `The file does not tell which problem it solves. Name one of these with --problem: ${ids}`,
    noFunction: (names: string) =>
      `The file has no function to judge. A judge would call one of these: ${names}`,
    verdicts: {
      right: (problem: string, cases: number) =>
        `Right. The program passes all ${count(cases)} cases of ${problem}.`,
      wrong: (problem: string) => `Wrong. The program gives a wrong answer to ${problem}.`,
      error: (problem: string) => `Error. The program stops without an answer to ${problem}.`,
      'too-slow': (problem: string) =>
        `Too slow. The program is right as far as it gets, but not within the limits of ${problem}.`,
      unsure: (problem: string) =>
        `Unsure. We found no fault, but could not finish testing the program on ${problem}.`,
    },
    input: (input: string) => `It fails on ${input}.`,
    longList: (start: string, length: number) => `[${start}, …] (${count(length)} numbers)`,
    answers: (expected: string, found: string) =>
      `The right answer is ${expected}, and the program gives ${found}.`,
    growthRow: (size: number, steps: string, needed: number) =>
      `size ${count(size)}: ${steps} steps, where ${count(needed)} would do`,
    passesHarder: 'It also passes harder inputs, which this judge never gives.',
    failsHarder:
      'This judge never gives the inputs that would really test it, and the program does not pass those.',
    watchInput: 'See this input solved:',
    watchProgram: 'Open the program on this input:',
  },
};
