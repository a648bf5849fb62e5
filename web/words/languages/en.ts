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
    length: 'Length',
    min: 'Lowest',
    max: 'Highest',
    seed: 'Seed',
    anySeed: 'any',
    property: 'Kind',
    properties: {
      any: 'Any row',
      'greedy-loses': 'Best play wins or ties, greedy loses',
      'second-wins': 'Player 2 wins',
      tie: 'A tie',
      'smaller-end': 'The smaller end is best',
      'greedy-loses-strictly': 'Best play wins, greedy loses',
    },
    newRow: 'New row',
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

  puzzles: {
    label: 'Puzzles',
    name: (level: number) => `Puzzle ${plain(level)}`,
    solved: (level: number) => `Puzzle ${plain(level)}, solved`,
    next: 'Next puzzle',
  },

  examples: {
    smallest: 'Small enough to check by hand.',
    losing: 'Either end opens up the 5: Player 1 loses.',
    greedy: 'Taking the larger end loses; taking the 1 wins.',
    tie: 'A tie counts for Player 1.',
    one: 'One number: the base case alone.',
    two: 'Two numbers: take the larger.',
    equal: 'All equal: every move is as good as the other.',
    negative: 'Negative numbers must be taken too.',
    parity: 'Places 0, 2, 4 and 6 add up to more, yet Player 1 loses.',
    stoneGame: 'Stone Game: even length and odd total, so Player 1 wins.',
    long: 'Twenty numbers: half a million games, but only 210 cells.',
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
    rolling: { name: 'One array', line: 'The table in O(n) memory.', phase: 'Update the array' },
    linear: {
      name: 'Linear',
      line: 'Fuse peaks, then play greedily. O(n) time.',
      phase: 'Fuse the peaks',
    },
  },

  options: {
    method: 'Method',
    more: 'More',
    advanced: 'advanced',
    order: 'Order',
    orders: {
      length: 'By length',
      rows: 'i falling',
      columns: 'j rising',
      'top-down': 'i rising (a bug)',
    },
    layout: 'Layout',
    layouts: { grid: 'Grid', pyramid: 'Pyramid' },
    labels: 'Labels',
    labelNames: { lead: 'Ahead by', minimax: 'Max/min' },
  },

  panels: {
    row: 'The row',
    table: 'The table',
    tree: 'The tree of calls. Plus and minus zoom; Shift and the arrows pan.',
    stack: 'The stack of blocks',
  },

  heat: {
    label: 'What the heat map shows',
    names: { lead: 'Who leads', end: 'Best end' },
    legends: {
      lead: (most: number) => [`P2 +${compact(most, count)}`, `P1 +${compact(most, count)}`],
      end: () => ['Left', 'Either', 'Right'],
    },
    map: 'The table as a heat map. Plus and minus zoom; Shift and the arrows pan.',
    goTo: 'Go to i, j',
    noSuchCell: (last: number) => `Give i and j, with 0 ≤ i ≤ j ≤ ${plain(last)}.`,
    filling: 'Filling the table…',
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

  costs: {
    thisRow: (length: number) => `Cost for this row (n = ${count(length)})`,
    work: 'Work',
    memory: 'Memory',
    amount: count,
    powerOfTwo: (exponent: number) => `2${raised(exponent)} − 1`,
    growth: {
      work: 'Work as n grows: calls, cells or steps',
      memory: 'Memory as n grows: values held',
    },
    summary: {
      work: 'Recursion doubles with every number. Memo, table and one array grow with n squared, linear with n.',
      memory: 'Memo and table grow with n squared, the others with n.',
    },
  },

  limit: {
    recursion: (calls: string, limit: number) =>
      `Plain recursion would need ${calls} calls for this row. Its tree is drawn for up to ${count(limit)} numbers.`,
    memo: (calls: string, limit: number) =>
      `With a memo this row would need ${calls} calls. Its tree is drawn for up to ${count(limit)} numbers.`,
    steps: (limit: number) =>
      `This row is too long to draw: steps are shown for up to ${count(limit)} numbers.`,
    offer: (name: string) => `Switch to ${name}`,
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
    caption:
      'The table dp. Row i, column j holds how far ahead the player about to move finishes on the numbers from i to j.',
    empty: 'empty',
    answer: 'answer',
    rowHeader: (i: number) => `i = ${plain(i)}`,
    columnHeader: (j: number) => `j = ${plain(j)}`,
  },

  start: {
    headline: (row: string) => `Who wins on ${row}?`,
    long: (length: number) => `The row has ${count(length)} numbers. Play shows how it is solved.`,
    rules:
      'Two players take turns taking the number at either end of the row, and the higher total wins (Player 1, if they tie).',
    orders: {
      length:
        'Each cell dp[i][j] of the table will answer a smaller question: on the numbers from place i to place j, how far ahead does the player who moves first finish?',
      rows: 'A cell reads the one below it and the one before it in its row. So filling rows from the bottom up works too.',
      columns:
        'A cell reads the one below it and the one before it in its row. So filling each column upwards works too.',
      'top-down':
        'This order fills rows from the top, as most loops do. With three numbers or more it gets stuck.',
    },
    recursion:
      'The plain way is to try both ends, and ask the same question about what remains. Watch how often a stretch comes up again.',
    memo: 'This is the recursion again, but every answer goes into a table, and no stretch is worked out twice.',
    rolling:
      'Each diagonal of the table needs only the one before, so one array d is enough. The table behind it is only a ghost.',
    linear:
      'Advanced: numbers go on a stack, where any peak x ≤ m ≥ y fuses into x − m + y. On the valley that remains, greedy play is best.',
  },

  blocked: {
    headline: (cell: string, empty: string) =>
      `Stuck: ${cell} needs ${empty}, which is still empty.`,
    why: 'Every cell reads the row below its own, so that row must be filled first.',
    inPrograms: 'A program would read its initial 0 here and carry on, to a wrong answer.',
    offer: 'Fill rows from the bottom',
  },

  ask: {
    hidden: 'Work it out before you look at the answer.',
  },

  tree: {
    ask: (numbers: string) => `On ${numbers}, how far ahead do you end?`,
    askMinimax: (numbers: string, mover: Player) =>
      mover === 1
        ? `On ${numbers}, Player 1 moves and wants the highest value.`
        : `On ${numbers}, Player 2 moves and wants the lowest value.`,
    tryBoth: (left: number, right: number) =>
      `Try taking ${plain(left)}, then try taking ${plain(right)}. Each asks the same about what remains.`,
    again: (occurrence: number) =>
      `This is call ${count(occurrence)} on the same stretch. Plain recursion has forgotten the answer, and starts over.`,
    notInTable: 'The table does not have it yet.',
    hit: 'The table already has this answer, so the call returns at once and nothing grows below it.',
    hitBadge: 'hit',
    minimax: (numbers: string, mover: Player, value: number) =>
      `With Player ${plain(mover)} to move, ${numbers} is worth ${signed(value)} to Player 1.`,
    restForFirst: (numbers: string, value: number) =>
      `What remains, ${numbers}, is worth ${signed(value)} to Player 1.`,
    leadsTo: (value: number, other: number) =>
      `This end leads to ${signed(value)}, the other to ${signed(other)}.`,
    stack: 'Call stack',
    tally: (calls: number, repeats: number) =>
      `Calls: ${count(calls)} · Repeats: ${count(repeats)}`,
  },

  rolling: {
    was: (value: string) => `was ${value}`,
    old: (slot: string) => `old ${slot}`,
    stillOld: (own: string, next: string) =>
      `Both were still old: ${own} is read before it is written, and this pass has not reached ${next}.`,
  },

  linear: {
    legend: 'Stack → (higher is larger)',
    push: (number: number) => `${plain(number)} goes on the stack.`,
    onward: {
      push: 'There is no peak on top, so the next number follows.',
      fuse: 'The top three now form a peak: the middle one is at least as large as both neighbours.',
      take: 'No peak and no number is left: the stack is a valley, which falls and then rises.',
    },
    fuse: (numbers: string, value: number) =>
      `${numbers} acts as one block, worth ${plain(value)}.`,
    why: (x: number, m: number, y: number) =>
      `Whoever takes ${plain(x)} opens up ${plain(m)} to the opponent, and then gets ${plain(y)}.`,
    take: (player: Player, value: number, end: End) =>
      end === 'left'
        ? `Player ${plain(player)} takes the block worth ${plain(value)} (left end).`
        : `Player ${plain(player)} takes the block worth ${plain(value)} (right end).`,
    greedyIsBest:
      'In a valley the largest block always lies at an end, so taking the larger end is best.',
    gameFollows: 'Next comes the same game, number by number.',
    partOf: (numbers: string) => `The whole block ${numbers} goes from this end.`,
    ownBlock: 'It is the larger end block.',
  },

  cell: {
    label: 'Explanation',
    headline: (numbers: string, lead: number) =>
      bySign(lead, {
        ahead: (by) => `On ${numbers}, whoever moves ends ${by} ahead.`,
        behind: (by) => `On ${numbers}, whoever moves ends ${by} behind.`,
        level: `On ${numbers}, whoever moves ends level.`,
      }),
    base: (number: number) =>
      `With one coin there is no choice: you take the ${plain(number)}, and they get nothing.`,
    take: (number: number, end: End) =>
      end === 'left' ? `Take ${plain(number)} (left end)` : `Take ${plain(number)} (right end)`,
    takeThe: (number: number) => `Take the ${plain(number)}`,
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
    top: (lead: number) =>
      bySign(lead, {
        ahead: (by) => `Player 1 ends ${by} ahead, and so wins.`,
        behind: (by) => `Player 1 ends ${by} behind, and so loses.`,
        level: 'Player 1 ends level, which counts as a win.',
      }),
  },

  game: {
    player: (player: Player) => `Player ${plain(player)}`,
    shortPlayer: (player: Player) => `P${plain(player)}`,
    taken: (moves: number) => `${count(moves)} taken`,
    turn: (turn: number, player: Player, number: number, end: End) =>
      end === 'left'
        ? `Turn ${count(turn)}: Player ${plain(player)} takes ${plain(number)} (left end).`
        : `Turn ${count(turn)}: Player ${plain(player)} takes ${plain(number)} (right end).`,
    better: (lead: number, other: number) =>
      `That end comes to ${signed(lead)}, and the other to ${signed(other)}.`,
    equal: (lead: number) => `Either end comes to ${signed(lead)}.`,
    remaining: (numbers: string) => `Remaining: ${numbers}.`,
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
    block: {
      current: 'still to come',
      top: 'predicted',
      predicted: 'The difference is just what the blocks predicted.',
    },
  },

  result: {
    firstWins: (first: number, second: number) =>
      `Player 1 wins, ${plain(first)} to ${plain(second)}.`,
    secondWins: (first: number, second: number) =>
      `Player 2 wins, ${plain(second)} to ${plain(first)}.`,
    tie: (score: number) => `A tie at ${plain(score)} each, which counts for Player 1.`,
    lastMove: (player: Player, number: number) =>
      `Player ${plain(player)} takes the last number, ${plain(number)}.`,
    difference: 'difference',
    judge: 'Can Player 1 win? LeetCode wants',
    withBestPlay: (result: string) => `With best play: ${result}`,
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
      greedy: 'Greedy takes the larger end.',
      random: 'Random tosses a coin.',
      'anti-greedy': 'Anti-greedy plays the best reply to a greedy opponent.',
      parity: 'Parity takes all the even places or all the odd ones.',
    },
    fittingRow: 'Replace it with a row that fits',
    tooLong: (limit: number) => `This mode takes rows of up to ${count(limit)} numbers.`,
  },

  challenge: {
    computer: 'Computer',
    youFirst: 'You go first. Take an end.',
    yourTurn: 'Your turn. Take an end.',
    theirTurn: 'The computer is choosing.',
    rules: 'Take turns with the computer. The higher total wins.',
    winnable: 'Take turns with the computer. The higher total wins, and you can win this one.',
    yours: {
      took: (number: number) => `You took the ${plain(number)}.`,
      win: (own: number, other: number) => `You win, ${plain(own)} to ${plain(other)}.`,
      tie: (score: number) => `You win: a tie at ${plain(score)} goes to whoever went first.`,
    },
    theirs: {
      took: (number: number) => `The computer took the ${plain(number)}.`,
      win: (own: number, other: number) => `The computer wins, ${plain(own)} to ${plain(other)}.`,
      tie: (score: number) =>
        `The computer wins: a tie at ${plain(score)} goes to whoever went first.`,
    },
    fromHere: (result: string) => `With best play from here: ${result}`,
    turnOf: (player: Player) => `Player ${plain(player)} to move.`,
    best: (number: number, end: End) =>
      end === 'left'
        ? `Hint: take ${plain(number)} (left end).`
        : `Hint: take ${plain(number)} (right end).`,
    undo: 'Undo',
    rematch: 'Rematch',
    swap: 'Swap seats',
    hint: 'Hint',
    table: 'Table',
    evaluation: 'Evaluation',
    again: 'Play again',
    review: 'Review the game',
    retry: 'Retry here',
    compare: 'Compare',
  },

  review: {
    label: 'Review of the moves',
    turned: (turn: number) => `The game turned on move ${count(turn)}.`,
    lostHere: 'lost here',
    neverTurned: 'No move changed who wins.',
    cannotWin: (player: Player, possible: number, score: number) =>
      `Against best play Player ${plain(player)} cannot win this row, and scores at most ${plain(possible)}. This game gave ${plain(score)}.`,
    isBest: 'That is best.',
    equal: 'Both ends are equally good.',
    forced: 'There is no choice.',
    costs: (points: number) =>
      plural(tag, points, {
        one: `That costs ${plain(points)} point, which the opponent gains.`,
        other: `That costs ${plain(points)} points, which the opponent gains.`,
      }),
  },

  compare: {
    played: (first: string, second: string) => `${first} against ${second}`,
    yours: 'Your game',
    replay: 'Here is your game, beside the best one.',
    best: 'Best play',
    question: (first: string, second: string) => `${first} against ${second}: who wins?`,
    together: (turn: number, player: Player, number: number) =>
      `Turn ${count(turn)}: in both games Player ${plain(player)} takes ${plain(number)}.`,
    apart: (turn: number, player: Player, number: number, best: number) =>
      `Turn ${count(turn)}: Player ${plain(player)} takes ${plain(number)} here, and ${plain(best)} in the best game.`,
    parting: (turn: number, numbers: string) =>
      `The two games first differ at turn ${count(turn)}, on ${numbers}.`,
    takes: (strategy: string, number: number, end: End) =>
      end === 'left'
        ? `${strategy} takes ${plain(number)} (left end).`
        : `${strategy} takes ${plain(number)} (right end).`,
    toParting: 'Go to the first difference',
    neverPart: 'On this row the two games are the same.',
    alwaysSame: 'Best play against itself is the best game on every row. Choose another strategy.',
    offer: 'Try a row on which they differ',
    parityOffer: 'Try a row where parity falls short of best play',
    parity: ({ player, evenSum, oddSum, takesEven }: ParityPlan) =>
      takesEven
        ? `Of what Player ${plain(player)} first faces, the even places add up to ${plain(evenSum)}, the odd ones to ${plain(oddSum)}. Taking an even one leaves odd places at both ends, so that player gets every even one.`
        : `Of what Player ${plain(player)} first faces, the odd places add up to ${plain(oddSum)}, the even ones to ${plain(evenSum)}. Taking an odd one leaves even places at both ends, so that player gets every odd one.`,
    stoneGame:
      'With an odd total the two sums differ, which is why Player 1 always wins Stone Game.',
    back: 'Back to Watch',
    backToPlay: 'Back to Play',
    predictedRight: (player: Player) =>
      `You picked Player ${plain(player)}, who does win with these strategies.`,
    predictedWrong: (player: Player) =>
      `You picked Player ${plain(player)}, who loses with these strategies.`,
  },

  prediction: { right: 'Your prediction was right.', wrong: 'Your prediction was wrong.' },

  practice: {
    winner: 'The table that you fill next will tell whether you are right.',
    predicted: (player: Player) => `You predict Player ${plain(player)}. The diagonal is given.`,
    sources: (cell: string, numbers: string) =>
      `${cell} is about ${numbers}. Pick the two cells that it reads.`,
    value: (numbers: string) => `You move on ${numbers}. How far ahead do you end?`,
    move: (player: Player, numbers: string) =>
      `Player ${plain(player)} faces ${numbers}. Which end is best?`,
    picked: 'picked',
    asked: 'asked for',
    minus: 'Minus sign',
    check: 'Check',
    notANumber: 'Type one whole number.',
    right: '✓ Right.',
    rightValue: (cell: string, value: number) => `✓ Right: ${cell} is ${signed(value)}.`,
    wrong: (reason: string) => `✗ ${reason}`,
    slips: {
      added: 'You may have added. The cells hold their lead, so subtract them.',
      largerEnd: 'That follows the larger end, which is not always best. Work out both ends.',
      wrongCell: 'Each end goes with the cell for what remains without it, not the other one.',
      gaveScore: 'That is your score. A cell holds the difference between the two scores.',
      worseEnd: 'That is the worse of the two ends. Pick the higher result.',
      flipped: 'That is their lead. A cell counts for the player about to move.',
      otherCells: 'Not these two. A move removes one number, from either end.',
      unknown: 'Not quite. For each end, take its number and subtract the cell for what remains.',
    },
    slipNames: {
      added: 'added instead of subtracted',
      largerEnd: 'took the larger end',
      wrongCell: 'paired an end with the wrong cell',
      gaveScore: 'gave a score instead of a difference',
      worseEnd: 'chose the worse end',
      flipped: 'gave the opponent’s lead',
      otherCells: 'picked other cells',
      unknown: 'other',
    },
    greedyGuess: 'It would be right if both took the larger end.',
    sourcesHint: (withoutLeft: string, withoutRight: string) =>
      `Hint: one move leaves ${withoutLeft} or ${withoutRight}.`,
    choiceHint: (left: string, right: string) => `Hint: which is higher, ${left} or ${right}?`,
    sourcesAnswer: (cell: string, left: string, right: string) =>
      `${cell} reads ${left} and ${right}.`,
    solution: 'Here is the answer.',
    hint: 'Hint',
    answer: 'Show answer',
    next: 'Continue',
    restart: 'Start over',
    fresh: 'Fresh row',
    position: (question: number, all: number) => `${count(question)} of ${count(all)}`,
    summary: {
      title: 'Predict the Winner: practice',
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

  check: {
    label: 'Your table',
    placeholder: 'Paste your table here',
    prompt: (size: number) =>
      `Run your program on this row, and paste its ${count(size)} × ${count(size)} table.`,
    how: 'Paste all that it printed. Lists, lines of numbers and dictionaries will do, as print(dp) gives them.',
    check: 'Check',
    clear: 'Clear',
    right: 'Your table is right.',
    firstWrong: (cell: string, found: number, expected: number) =>
      `The first wrong cell is ${cell}: ${plain(found)}, not ${plain(expected)}.`,
    firstMissing: (cell: string, expected: number) =>
      `The first wrong cell is ${cell}: it holds no number, and should be ${plain(expected)}.`,
    differs: (value: string) => `should be ${value}`,
    causes: {
      sign: 'A wrong sign gives just this table. The opponent’s lead is subtracted: nums[i] − dp[i+1][j].',
      'base-case': 'A wrong base case gives just this table. Set every dp[i][i] to nums[i] first.',
      order:
        'A loop with i rising gives just this table: it reads row i + 1 before that is filled. Let i fall, or fill by length.',
      swapped:
        'Swapped cells give just this table. nums[i] goes with dp[i+1][j], and nums[j] with dp[i][j−1].',
      min: 'Taking the worse end gives just this table. The mover wants the max of the two results.',
      greedy:
        'Taking the larger end gives just this table. Work out both ends, and keep the higher result.',
      overflow: '32-bit overflow gives just this table. Use 64-bit integers.',
      unknown: 'No bug that we know gives your whole table, so start at this cell.',
      'shared-rows':
        'Every line of your table is the same list, as [[0] * n] * n makes it. Give each line its own: [[0] * n for _ in range(n)].',
      unfilled:
        'This cell was never filled, so a loop starts too late or stops too soon. The length must reach n, i must reach 0, and j must reach n − 1.',
    },
    bugs: {
      sign: 'a wrong sign',
      'base-case': 'a wrong base case',
      order: 'a loop with i rising',
      swapped: 'swapped cells',
      min: 'min for max',
      greedy: 'a greedy choice',
      overflow: '32-bit overflow',
      'shared-rows': 'lines that are one list',
      unfilled: 'a loop that stops short',
    },
    several: (bugs: string[]) => `Several bugs give just this table: ${anyOf(tag, bugs)}.`,
    stillPossible: (bugs: string[]) =>
      `On this row, a program could print the same table with ${anyOf(tag, bugs)}.`,
    noneLeft: 'Every bug that we know would have shown on this row.',
    testRow: (numbers: string) => `To find out, run yours on ${numbers}.`,
    useRow: 'Use that row',
    rightOrWrong: 'Your table is right if it is read one way, and wrong if it is read another.',
    cannotTell: 'We cannot tell whether your table is right.',
    otherRow: 'The table in the field is for another row.',
    meanings: {
      lead: 'the mover’s lead',
      total: 'the mover’s total',
      'first-lead': 'Player 1’s lead',
      'first-total': 'Player 1’s total',
      totals: 'both totals, the mover’s first',
      'seat-totals': 'both totals, Player 1’s first',
      'opponent-lead': 'the lead of the mover’s opponent',
      'opponent-total': 'the total of the mover’s opponent',
      'second-lead': 'Player 2’s lead',
      'second-total': 'Player 2’s total',
    },
    readAs: (cell: string, meaning: string) =>
      `For the numbers from i to j, your ${cell} was read as ${meaning}.`,
    wrongAs: (meaning: string) => `As a usual table of ${meaning}, it is wrong.`,
    unvisited:
      'The cells that are empty here were taken to be ones that your program never needed.',
    ties: (numbers: string) =>
      `The last line matters too: a tie is a win for Player 1, so test >= 0 and not > 0. On ${numbers} your program must say true.`,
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
    row: (numbers: string) => `The row is ${numbers}.`,
    cells:
      'Line i, column j holds how far ahead the player about to move finishes on the numbers from place i to place j.',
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
    fill: '1. Fill the table, the diagonal first. Each cell is how far ahead the player about to move finishes on the numbers from i to j.',
    play: '2. Play the best game. For each turn, write the number taken and its end.',
    turn: 'Turn',
    player: 'Player',
    number: 'Number',
    end: 'End',
    ends: { left: 'L', right: 'R' },
    score: '3. Add up the scores. Who wins?',
    winner: 'Winner',
    keyTitle: (seed: number) => `Answer key, seed ${plain(seed)}`,
    keyLegend: 'L and R are the left and the right end. At a * the other end is as good.',
  },

  lesson: {
    ownRow: { label: 'Have a row of your own?', solve: 'Watch it solved' },
    onward: 'How does the computer know?',
    contents: 'Contents',
    core: 'core',
    coreMeans: 'The seven core parts make one class.',
    showAnswer: 'Show the answer',
    traced: {
      own: 'Below is the game that you played, traced on the table.',
      sample:
        'Below is a game that began with the 3. Finish the game at the top of the page, and yours takes its place.',
    },
    // Text between backticks is code. `text` leads to the question, and `why` follows the answer.
    parts: {
      play: {
        title: 'Can you beat the computer?',
        text: 'Two players take turns removing a coin from either end of a row, and each adds up what they take. The higher total wins. The computer never makes a mistake.',
        question: 'You move first on [3 6 5 8 4 1]. Can you win?',
        answer: 'Yes, 15 to 12, but only if you start with the 1.',
        why: 'The 3 looks better, and loses. To see why, we need more than a look at the two ends.',
      },
      two: {
        title: 'What happens at the very end?',
        text: 'The computer has no feel for the game. It works backwards from the end, where nothing is hard. Imagine the same row with all but its last two coins gone. Never mind who took the others: that is settled, and nothing you do now can change it. All that is still open is how much you gain on your opponent from here.',
        question:
          'It is your turn on [4 1]. How far ahead of them do you end, on these coins alone?',
        answer: 'You end 3 ahead. You take the 4, and they are left with the 1.',
        why: 'That one number is all we need to remember about this stretch of the row. It is not a score, and it does not belong to you: whoever has to move on [4 1] ends 3 ahead.',
      },
      difference: {
        title: 'What about a longer stretch?',
        text: 'Suppose we already know that number for every shorter stretch. You take an end, and now they are the one to move on what remains. The pale bars show what each of you will collect from that rest. The gap between the bars is the number that we know. Only your own coin is still missing.',
        question:
          'On [6 5 8 4] you take the 6, and they end 1 ahead on [5 8 4]. How far ahead do you end?',
        answer: '6 − 1 = 5. Your coin has to make up their lead before it puts you ahead.',
        why: 'That is the minus sign, and it is the only hard idea here. The other end gives 4 − 7 = −3, so you take the 6. Call the result for the coins from place `i` to place `j` by the name `dp[i][j]`, and you have the rule: `dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])`.',
      },
      fill: {
        title: 'Where do we start?',
        text: 'Every stretch gets a cell in a table, in the row of its first coin and the column of its last. A cell is gold if whoever moves there ends ahead, and slate if they end behind. The cell in the corner is about the whole row, so it holds the answer. Press Play, and point at any cell to see its reason.',
        question:
          'Each cell reads two others. Which cells can be filled at once, and in which order can the rest follow?',
        answer:
          'The diagonal comes first, since one coin leaves no choice. Ever longer stretches follow.',
        why: 'Each cell reads the one below it and the one before it, so any order works that fills those first. Answering small questions once, and building larger answers from them, is all that dynamic programming means. Here it takes 21 cells.',
      },
      game: {
        title: 'Which move decided the game?',
        text: 'The full table is all that the computer knows. A game is a path through it: taking the left coin steps down, and taking the right coin steps left. At each cell the computer takes the end that gave the cell its value. Choose a move to see what it cost.',
        question:
          'The answer cell holds +3, so whoever goes first should win. Can a good move later on make up for a slip?',
        answer:
          'Not against the computer. Each cell is already the best that you can do from there.',
        why: 'So the first move decides it. The 3 leaves them 6 ahead on the rest, while the 1 leaves them 2 behind. With no slip the scores are 15 to 12, which add up to 27 and differ by 3. The first player always gets `(sum + dp[0][n−1]) / 2`.',
      },
      greedy: {
        title: 'Why not just take the larger end?',
        text: 'A table may seem a lot of trouble when there is such an obvious rule. Always taking the larger end is called greedy play. Here it runs beside best play, on the same coins.',
        question: 'Both players are greedy on [3 6 5 8 4 1]. Who wins?',
        answer: 'Player 2 wins, 15 to 12. With best play Player 1 wins by just as much.',
        why: 'Taking the 3 uncovers the 6, and later the 8. A move is worth what it takes and what it leaves behind, and greedy play sees only the first half of that.',
      },
      everything: {
        title: 'Could we try every game instead?',
        text: 'The rule also works with no table. Try each end, and ask the same question about what remains, until a single coin is left. That is recursion. Here it works on the last three coins of our row.',
        question: 'How many different games can be played on [8 4 1]?',
        answer: 'There are 4: two moves have a choice of two ends, and the last has none.',
        why: 'Recursion is always right, but each further coin doubles its work. A row of 20 coins has 524,288 games.',
      },
      repeats: {
        title: 'Where does all that work go?',
        text: 'Add one more coin, and look closely at the tree. Each box is a call, and under its value stand the coins that it asks about.',
        question:
          'On [5 8 4 1] recursion makes 15 calls. How many different stretches do they ask about?',
        answer: 'Only 10. The other 5 calls repeat work that was done before.',
        why: 'Left and then right leaves the same coins as right and then left. With 20 coins, 1,048,575 calls ask about only 210 stretches. A memo writes each answer down the first time, and what it writes is our table.',
      },
      array: {
        title: 'How much of the table must we keep?',
        text: 'Each diagonal reads only the one before it. So let us try to keep a single array `d`, and write each diagonal over the last, from left to right. At the moment it holds the first diagonal.',
        question: 'The next step writes over `d[0]`. Will a later step miss the old value?',
        answer:
          'No. The new `d[i]` reads only the old `d[i]` and `d[i+1]`, and neither has been written over yet.',
        why: 'The memory falls from O(n²) to O(n). The price is that only the answer remains: to play the game, you need the table.',
      },
      ties: {
        title: 'What if nobody is ahead?',
        text: 'Most wrong programs have a right table and fail in their last line. Here is the table for the last four coins of our row.',
        question: 'On [5 8 4 1] the answer cell holds 0. Does Player 1 win?',
        answer: 'Yes. The game ends 9 to 9, and a tie counts as a win. So test `>= 0`, not `> 0`.',
        why: 'Negative coins need no special case, but they must be taken too: on [−3] Player 1 loses. Large coins need 64-bit integers.',
      },
      parity: {
        title: 'Can you win without a table?',
        text: 'Our row has an even length and an odd total, like every row in the puzzle called Stone Game. This time the computer goes first, and it does not look at the table at all. Watch where its coins come from.',
        question: 'On such a row, whoever goes first can always win. How?',
        answer: 'They take all the even places or all the odd ones, whichever add up to more.',
        why: 'Take a coin from an odd place, and both ends are even places, so your opponent has to uncover the next odd one. This wins, but not always by the most. It also needs an even length: on [0 0 7 6 5 6 1] the even places lead 13 to 12, yet Player 1 loses.',
      },
      linear: {
        title: 'Is there an even faster way?',
        text: 'This part is advanced, and no interviewer expects it. Look at three neighbours of which the middle one is the largest. Nobody wants to start on them: whoever takes an outer coin uncovers the middle one, and is left with the third.',
        question: 'What is [3 6 5] worth to the player who has to start on it?',
        answer: '3 − 6 + 5 = 2. The three coins act as that one coin.',
        why: 'Fuse every such peak, and what remains falls and then rises. There greedy play is best. With a stack this takes O(n) time, a method due to Tomasz Idziaszek.',
      },
      practise: {
        title: 'Can you do it yourself?',
        text: 'Here is a row that you have not seen. Fill its table, one cell at a time. A wrong answer gets its likely reason, and then a hint.',
        question: 'Who wins on [8 15 3 7], and by how much?',
        answer: 'Player 1 wins by 11: the scores are 22 and 11.',
        why: 'The Practice tab has as many fresh rows as you like.',
      },
      code: {
        title: 'What does the program look like?',
        text: 'It is the table, written down. One loop fills the diagonal, two more go through ever longer stretches, and the last line reads the corner. The lit lines are working out the cell for [6 5 8 4], which you did by hand.',
        question: 'Nothing in the program says whose turn it is. Why does it not need to know?',
        answer: 'Each cell counts for whoever moves there, and the minus sign changes sides.',
        why: 'Now write it without looking. If yours goes wrong, paste its table into Check my table, under Practice, which finds the first wrong cell and its likely cause.',
      },
    },
    summary: {
      title: 'All of it on one page',
      points: {
        state: { name: 'State', text: 'The coins that are left, from place `i` to place `j`.' },
        value: {
          name: 'Value',
          text: '`dp[i][j]` is how far ahead the player about to move ends on those coins.',
        },
        base: { name: 'Base case', text: 'One coin leaves no choice, so `dp[i][i] = nums[i]`.' },
        rule: {
          name: 'Recurrence',
          text: '`dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])`',
        },
        minus: {
          name: 'Why minus',
          text: 'After your move it is their turn, so their lead counts against you.',
        },
        order: {
          name: 'Order',
          text: 'Fill short stretches first, or let `i` fall. With `i` rising, a cell reads one that is still empty.',
        },
        answer: {
          name: 'Answer',
          text: 'Player 1 wins if `dp[0][n−1] >= 0`, since a tie counts as a win.',
        },
        cost: { name: 'Cost', text: 'It takes O(n²) time, and O(n) memory if you keep one array.' },
        beyond: {
          name: 'Other games',
          text: 'The value of a position is the best, over its moves, of what the move gains minus the value of the position after it.',
        },
      },
    },
    judges: {
      title: 'Where will you meet this game?',
      problem: 'Problem',
      wanted: 'What it wants',
      wants: {
        leetCode486: 'Whether Player 1 wins or ties',
        leetCode877: 'Whether Player 1 wins, which is always so',
        atCoder: 'The difference',
        cses: 'Player 1’s score',
        ioi: 'Moves that do not lose, and then both scores',
      },
      others: 'Games that this table does not solve',
      unlike: {
        stoneGame2:
          'In Stone Game II, how many piles you may take depends on earlier moves, which `i` and `j` do not record.',
        nim: 'In Nim there is no score, and a move may shrink any heap: what remains is not a stretch.',
        canIWin:
          'In Can I Win, any unused number may be picked, so what remains is a subset, not a stretch.',
      },
    },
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
