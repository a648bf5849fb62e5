// What the element says about the coins, in English.
import type { End, ParityPlan, Player } from '../../../../wasm/internal.js';
import {
  anyOf,
  bySign,
  compact,
  countIn,
  plain,
  plural,
  raised,
  signed,
} from '../../../words/format.js';

const tag = 'en';
const count = /* @__PURE__ */ countIn(tag);

const whoseTotal = (toMove: Player): string =>
  toMove === 1
    ? 'Player 1 moves next, and collects that much.'
    : 'Player 2 moves next, so Player 1 gets the rest.';

export const elementWords = {
  editor: {
    length: 'Length',
    min: 'Lowest',
    max: 'Highest',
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
    parity: 'Every other coin, from the first, adds up to more, yet Player 1 loses.',
    stoneGame: 'Stone Game: even length and odd total, so Player 1 wins.',
    long: 'Twenty numbers: half a million games, but only 210 cells.',
  },

  about: {
    state: 'The two ends of what remains',
    moves: 'Take either end',
    gain: 'The coin that you take',
    question: 'Return true if Player 1 wins or ties.',
  },

  methods: {
    recursion: { line: 'Try every game. O(2ⁿ) time.' },
    memo: { line: 'The same, but remember each answer. O(n²) time.' },
    table: { line: 'Short stretches first, with no recursion. O(n²) time.' },
    rolling: { name: 'One array', line: 'The table in O(n) memory.', phase: 'Update the array' },
    linear: {
      name: 'Linear',
      line: 'Fuse peaks, then play greedily. O(n) time.',
      phase: 'Fuse the peaks',
    },
  },

  options: {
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
    noSuchCell: (first: number, last: number) =>
      `Give i and j, with ${plain(first)} ≤ i ≤ j ≤ ${plain(last)}.`,
    filling: 'Filling the table…',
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

  table: {
    caption:
      'The table dp. Row i, column j holds how far ahead the player about to move finishes on the numbers from i to j.',
  },

  start: {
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

  tree: {
    askMinimax: (numbers: string, mover: Player) =>
      mover === 1
        ? `On ${numbers}, Player 1 moves and wants the highest value.`
        : `On ${numbers}, Player 2 moves and wants the lowest value.`,
    tryBoth: (left: number, right: number) =>
      `Try taking ${plain(left)}, then try taking ${plain(right)}. Each asks the same about what remains.`,
    again: (occurrence: number) =>
      `This is call ${count(occurrence)} on the same stretch. Plain recursion has forgotten the answer, and starts over.`,
    minimax: (numbers: string, mover: Player, value: number) =>
      `With Player ${plain(mover)} to move, ${numbers} is worth ${signed(value)} to Player 1.`,
    restForFirst: (numbers: string, value: number) =>
      `What remains, ${numbers}, is worth ${signed(value)} to Player 1.`,
    leadsTo: (value: number, other: number) =>
      `This end leads to ${signed(value)}, the other to ${signed(other)}.`,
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
    base: (number: number) =>
      `With one coin there is no choice: you take the ${plain(number)}, and they get nothing.`,
    take: (number: number, end: End) =>
      end === 'left' ? `Take ${plain(number)} (left end)` : `Take ${plain(number)} (right end)`,
    takeThe: (number: number) => `Take the ${plain(number)}`,
    top: (lead: number) =>
      bySign(lead, {
        ahead: (by) => `Player 1 ends ${by} ahead, and so wins.`,
        behind: (by) => `Player 1 ends ${by} behind, and so loses.`,
        level: 'Player 1 ends level, which counts as a win.',
      }),
  },

  game: {
    turn: (turn: number, player: Player, number: number, end: End) =>
      end === 'left'
        ? `Turn ${count(turn)}: Player ${plain(player)} takes ${plain(number)} (left end).`
        : `Turn ${count(turn)}: Player ${plain(player)} takes ${plain(number)} (right end).`,
    better: (own: string, other: string) => `That end comes to ${own}, and the other to ${other}.`,
    equal: (own: string) => `Either end comes to ${own}.`,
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
    block: {
      current: 'still to come',
      top: 'predicted',
      predicted: 'The difference is just what the blocks predicted.',
    },
  },

  result: {
    tie: (score: number) => `A tie at ${plain(score)} each, which counts for Player 1.`,
    lastMove: (player: Player, number: number) =>
      `Player ${plain(player)} takes the last number, ${plain(number)}.`,
    judge: 'Can Player 1 win? LeetCode wants',
    greedyMisleads: 'Greedy play gives another winner: compare',
  },

  seats: {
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
    youFirst: 'You go first. Take an end.',
    yourTurn: 'Your turn. Take an end.',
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
    best: (number: number, end: End) =>
      end === 'left'
        ? `Hint: take ${plain(number)} (left end).`
        : `Hint: take ${plain(number)} (right end).`,
    compare: 'Compare',
  },

  review: {
    cannotWin: (player: Player, possible: number, score: number) =>
      `Against best play Player ${plain(player)} cannot win this row, and scores at most ${plain(possible)}. This game gave ${plain(score)}.`,
    equal: 'Both ends are equally good.',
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

  practice: {
    predicted: (player: Player) => `You predict Player ${plain(player)}. The diagonal is given.`,
    sources: (cell: string, numbers: string) =>
      `${cell} is about ${numbers}. Pick the two cells that it reads.`,
    move: (player: Player, numbers: string) =>
      `Player ${plain(player)} faces ${numbers}. Which end is best?`,
    picked: 'picked',
    rightValue: (cell: string, value: string) => `✓ Right: ${cell} is ${value}.`,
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
      floor:
        'A best result that starts too high gives just this table, as max(0, left, right) does. A lead can be negative, so compare only the two ends.',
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
      floor: 'a best result that starts too high',
    },
    several: (bugs: string[]) => `Several bugs give just this table: ${anyOf(tag, bugs)}.`,
    stillPossible: (bugs: string[]) =>
      `On this row, a program could print the same table with ${anyOf(tag, bugs)}.`,
    noneLeft: 'Every bug that we know would have shown on this row.',
    testRow: (numbers: string) => `To find out, run yours on ${numbers}.`,
    printSo: 'This line prints a table that can be read:',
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
      `The last line matters too: a tie is a win for Player 1. On ${numbers} your program must say true.`,
    atLeastZero: 'So test >= 0, and not > 0.',
  },

  inTotals: {
    options: { labelNames: { lead: 'Total' } },
    table: {
      caption:
        'The table dp. Row i, column j holds the most that the player about to move can collect from the numbers from i to j.',
    },
    start: {
      orders: {
        length:
          'Each cell dp[i][j] of the table will answer a smaller question: of the numbers from place i to place j, how much can the player who moves first collect?',
      },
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
    practice: {
      slips: {
        gaveScore: 'That is your lead. A cell holds all that you collect.',
        flipped: 'That is what they collect. A cell counts for whoever moves there.',
        unknown: 'Not quite. Add up these numbers, and subtract the smaller of the two cells.',
      },
      slipNames: {
        gaveScore: 'gave a lead instead of a total',
        flipped: 'gave the opponent’s total',
      },
    },
  },
};
