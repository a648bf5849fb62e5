// What is said about the coins, in English.
import type { End, ParityPlan } from '../../../../wasm/coins/index.js';
import type { Player } from '../../../../wasm/internal.js';
import { anyOf, bySign, countIn, plain, raised, signed } from '../../../words/format.js';

const tag = 'en';
const count = /* @__PURE__ */ countIn(tag);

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
    idea: 'Why the sign is a minus',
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
    labels: 'Labels',
    labelNames: { lead: 'Ahead by', minimax: 'Max/min' },
  },

  panels: {
    stack: 'The stack of blocks',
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

  table: {
    caption:
      'The table dp. Row i, column j holds how far ahead the player about to move finishes on the numbers from i to j.',
  },

  start: {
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
    large: (_: number, length: number) =>
      `The row has ${count(length)} numbers. Step on to see how it is solved.`,
    plans: {
      recursion:
        'The plain way is to try both ends, and ask the same question about what remains. Watch how often a stretch comes up again.',
      memo: 'This is the recursion again, but every answer goes into a table, and no stretch is worked out twice.',
      rolling:
        'Each diagonal of the table needs only the one before, so one array d is enough. The table behind it is only a ghost.',
      linear:
        'Advanced: numbers go on a stack, where any peak x ≤ m ≥ y fuses into x − m + y. On the valley that remains, greedy play is best.',
    },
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
    again: (occurrence: number) =>
      `This is call ${count(occurrence)} on the same stretch. Plain recursion has forgotten the answer, and starts over.`,
    minimax: (numbers: string, mover: Player, value: number) =>
      `With Player ${plain(mover)} to move, ${numbers} is worth ${signed(value)} to Player 1.`,
    restForFirst: (numbers: string, value: number) =>
      `What remains, ${numbers}, is worth ${signed(value)} to Player 1.`,
    leadsTo: (value: number, other: number) =>
      `This end leads to ${signed(value)}, the other to ${signed(other)}.`,
    tryAll: ([left = 0, right = 0]: readonly number[]) =>
      `Try taking ${plain(left)}, then try taking ${plain(right)}. Each asks the same about what remains.`,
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
    top: (lead: number) =>
      bySign(lead, {
        ahead: (by) => `Player 1 ends ${by} ahead, and so wins.`,
        behind: (by) => `Player 1 ends ${by} behind, and so loses.`,
        level: 'Player 1 ends level, which counts as a win.',
      }),
  },

  game: {
    better: (own: string, other: string) => `That end comes to ${own}, and the other to ${other}.`,
    equal: (own: string) => `Either end comes to ${own}.`,
    block: {
      current: 'still to come',
      top: 'predicted',
      predicted: 'The difference is just what the blocks predicted.',
    },
  },

  result: {
    tie: (score: number) => `A tie at ${plain(score)} each, which counts for Player 1.`,
  },

  seats: {
    lines: {
      greedy: 'Greedy takes the larger end.',
      random: 'Random tosses a coin.',
      'anti-greedy': 'Anti-greedy plays the best reply to a greedy opponent.',
      parity: 'Parity takes all the even places or all the odd ones.',
    },
  },

  challenge: {
    rules: 'Take turns with the computer. The higher total wins.',
    winnable: 'Take turns with the computer. The higher total wins, and you can win this one.',
    yours: {
      outscores: (own: number, other: number) =>
        own === other
          ? `You win: a tie at ${plain(own)} goes to whoever went first.`
          : `You win, ${plain(own)} to ${plain(other)}.`,
    },
    theirs: {
      outscores: (own: number, other: number) =>
        own === other
          ? `The computer wins: a tie at ${plain(own)} goes to whoever went first.`
          : `The computer wins, ${plain(own)} to ${plain(other)}.`,
    },
    invitation: { first: 'You go first. Take an end.', later: 'Your turn. Take an end.' },
  },

  review: {
    equal: 'Both ends are equally good.',
  },

  compare: {
    neverPart: 'On this row the two games are the same.',
    offer: 'Try a row on which they differ',
    parity: ({ player, evenSum, oddSum, takesEven }: ParityPlan) =>
      takesEven
        ? `Of what Player ${plain(player)} first faces, the even places add up to ${plain(evenSum)}, the odd ones to ${plain(oddSum)}. Taking an even one leaves odd places at both ends, so that player gets every even one.`
        : `Of what Player ${plain(player)} first faces, the odd places add up to ${plain(oddSum)}, the even ones to ${plain(evenSum)}. Taking an odd one leaves even places at both ends, so that player gets every odd one.`,
    stoneGame:
      'With an odd total the two sums differ, which is why Player 1 always wins Stone Game.',
  },

  practice: {
    predicted: (player: Player) => `You predict Player ${plain(player)}. The diagonal is given.`,
    sources: (cell: string, numbers: string) =>
      `${cell} is about ${numbers}. Pick the two cells that it reads.`,
    move: (player: Player, numbers: string) =>
      `Player ${plain(player)} faces ${numbers}. Which end is best?`,
    slips: {
      added: 'You may have added. The cells hold their lead, so subtract them.',
      flipped: 'That is their lead. A cell counts for the player about to move.',
      unknown: 'Not quite. For each end, take its number and subtract the cell for what remains.',
      greedy: 'That follows the larger end, which is not always best. Work out both ends.',
      swapped: 'Each end goes with the cell for what remains without it, not the other one.',
      'worse-option': 'That is the worse of the two ends. Pick the higher result.',
      'other-cells': 'Not these two. A move removes one number, from either end.',
    },
    slipNames: {
      added: 'added instead of subtracted',
      flipped: 'gave the opponent’s lead',
      unknown: 'other',
      greedy: 'took the larger end',
      swapped: 'paired an end with the wrong cell',
      'worse-option': 'chose the worse end',
    },
    greedyGuess: 'It would be right if both took the larger end.',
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

  limits: {
    recursion: (calls: string, limit: number) =>
      `Plain recursion would need ${calls} calls for this row. Its tree is drawn for up to ${count(limit)} numbers.`,
    memo: (calls: string, limit: number) =>
      `With a memo this row would need ${calls} calls. Its tree is drawn for up to ${count(limit)} numbers.`,
    offer: (name: string) => `Switch to ${name}`,
    pieces: (limit: number) => `This mode takes rows of up to ${count(limit)} numbers.`,
    smaller: 'Replace it with a row that fits',
  },

  problems: {
    'stone-game': 'The row has an even length and an odd total. Return true if Player 1 wins.',
    'optimal-strategy': 'The row has an even length. Return the total that Player 1 collects.',
    'cses-removal-game': 'Print the total that Player 1 collects.',
    'atcoder-dp-l': 'Print Player 1’s total minus Player 2’s.',
  },

  own: {
    base: (number: number) =>
      `With one coin there is no choice: you take the ${plain(number)}, and they get nothing.`,
    coin: (number: number) => `the ${plain(number)}`,
    left: (number: number) => `${plain(number)} (left end)`,
    right: (number: number) => `${plain(number)} (right end)`,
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
    practice: {
      slips: {
        unknown: 'Not quite. Add up these numbers, and subtract the smaller of the two cells.',
      },
    },
  },
};

/** What only the page says. In the lesson, `text` leads to the question, and `why` follows the answer. */
export const pageWords = {
  worksheets: {
    fill: '1. Fill the table, the diagonal first. Each cell is how far ahead the player about to move finishes on the numbers from i to j.',
    play: '2. Play the best game. For each turn, write the number taken and its end.',
    number: 'Number',
    end: 'End',
    ends: { left: 'L', right: 'R' },
    score: '3. Add up the scores. Who wins?',
    keyLegend: 'L and R are the left and the right end. At a * the other end is as good.',
  },

  inTotals: {
    worksheets: {
      fill: '1. Fill the table, the diagonal first. Each cell is the most that the player about to move can collect from the numbers from i to j.',
    },
  },

  lesson: {
    traced: {
      own: 'This is the game that you played, traced on the table.',
      sample:
        'This game began with the 3. Finish the lesson’s first game, and yours takes its place.',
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
        misses: [
          'That is what you collect. They still get the other coin, and we want the gap.',
          'Take the better coin, and subtract the one that they get.',
        ],
      },
      difference: {
        title: 'What about a longer stretch?',
        text: 'Suppose we already know that number for every shorter stretch. You take an end, and now they are the one to move on what remains. The pale bars show what each of you will collect from that rest. The gap between the bars is the number that we know. Only your own coin is still missing.',
        question:
          'On [6 5 8 4] you take the 6, and they end 1 ahead on [5 8 4]. How far ahead do you end?',
        answer: '6 − 1 = 5. Your coin has to make up their lead before it puts you ahead.',
        why: 'That is the minus sign, and it is the only hard idea here. The other end gives 4 − 7 = −3, so you take the 6. Call the result for the coins from place `i` to place `j` by the name `dp[i][j]`, and you have the rule: `dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])`.',
        misses: [
          'The lead on the rest is theirs, so it does not add to your coin.',
          'That is only what you gain now. What they gain afterwards counts against you.',
          'Compare your coin with the lead that they get on the rest.',
        ],
      },
      fill: {
        title: 'Where do we start?',
        text: 'Every stretch gets a cell in a table, in the row of its first coin and the column of its last. A cell is gold if whoever moves there ends ahead, and slate if they end behind. The cell in the corner is about the whole row, so it holds the answer. Step through it, and each cell shows its reason.',
        question: 'Most cells read two others. Which cells can be filled at once?',
        answer:
          'The diagonal comes first, since one coin leaves no choice. Ever longer stretches follow.',
        why: 'Each cell reads the one below it and the one before it, so any order works that fills those first. Answering small questions once, and building larger answers from them, is all that dynamic programming means. Here it takes 21 cells.',
        choices: ['The answer cell', 'The top row', 'The diagonal'],
        misses: [
          'That cell needs all the others, so it comes last.',
          'Most of its cells read the row below, which is still empty.',
        ],
      },
      game: {
        title: 'Which move decided the game?',
        text: 'The full table is all that the computer knows. A game is a path through it: taking the left coin steps down, and taking the right coin steps left. At each cell the computer takes the end that gave the cell its value. Choose a move to see what it cost.',
        question:
          'The answer cell holds +3, so whoever goes first should win. Can a good move later on make up for a slip?',
        answer:
          'Not against the computer. Each cell is already the best that you can do from there.',
        why: 'So one slip decides the game, and it can come on the first move. The 3 leaves them 6 ahead on the rest, while the 1 leaves them 2 behind. With no slip the scores are 15 to 12, which add up to 27 and differ by 3. The first player always gets `(sum + dp[0][n−1]) / 2`.',
        choices: ['Yes', 'No'],
        misses: ['Only a slip of theirs could give it back, and the computer makes none.'],
      },
      greedy: {
        title: 'Why not just take the larger end?',
        text: 'A table may seem a lot of trouble when there is such an obvious rule. Always taking the larger end is called greedy play. Here it runs beside best play, on the same coins.',
        question: 'Both players are greedy on [3 6 5 8 4 1]. Who wins?',
        answer: 'Player 2 wins, 15 to 12. With best play Player 1 wins by just as much.',
        why: 'Taking the 3 uncovers the 6, and later the 8. A move is worth what it takes and what it leaves behind, and greedy play sees only the first half of that.',
        choices: ['Player 1', 'Player 2'],
        misses: ['Step through the game, and see which coins the first move uncovers.'],
      },
      everything: {
        title: 'Could we try every game instead?',
        text: 'The rule also works with no table. Try each end, and ask the same question about what remains, until a single coin is left. That is recursion. Here it works on the last three coins of our row.',
        question: 'How many different games can be played on [8 4 1]?',
        answer: 'There are 4: two moves have a choice of two ends, and the last has none.',
        why: 'Recursion is always right, but each further coin doubles its work. A row of 20 coins has 524,288 games.',
        misses: [
          'The last coin is both ends at once, so it leaves no choice.',
          'Not every order is allowed: the coin in the middle cannot go first.',
          'Each path from the top of the tree to its bottom is one game.',
        ],
      },
      repeats: {
        title: 'Where does all that work go?',
        text: 'Add one more coin, and look closely at the tree. Each box is a call, and under its value stand the coins that it asks about.',
        question:
          'On [5 8 4 1] recursion makes 15 calls. How many different stretches do they ask about?',
        answer: 'Only 10. The other 5 calls repeat work that was done before.',
        why: 'Left and then right leaves the same coins as right and then left. With 20 coins, 1,048,575 calls ask about only 210 stretches. A memo writes each answer down the first time, and what it writes is our table.',
        misses: [
          'That counts every box, and some boxes ask about the same coins.',
          'Count the different stretches of each length: one coin, two, three and four.',
        ],
      },
      array: {
        title: 'How much of the table must we keep?',
        text: 'Each diagonal reads only the one before it. So let us try to keep a single array `d`, and write each diagonal over the last, from left to right. At the moment it holds the first diagonal.',
        question: 'The next step writes over `d[0]`. Will a later step miss the old value?',
        answer:
          'No. The new `d[i]` reads only the old `d[i]` and `d[i+1]`, and neither has been written over yet.',
        why: 'The memory falls from O(n²) to O(n). The price is that only the answer remains: to play the game, you need the table.',
        choices: ['Yes', 'No'],
        misses: ['The steps go from left to right, and none reads a place to its left.'],
      },
      ties: {
        title: 'What if nobody is ahead?',
        text: 'Most wrong programs have a right table and fail in their last line. Here is the table for the last four coins of our row.',
        question: 'On [5 8 4 1] the answer cell holds 0. Does Player 1 win?',
        answer: 'Yes. The game ends 9 to 9, and a tie counts as a win. So test `>= 0`, not `> 0`.',
        why: 'Negative coins need no special case, but they must be taken too: on [−3] Player 1 loses. Large coins need 64-bit integers.',
        choices: ['Yes', 'No'],
        misses: ['Nobody is ahead, but this puzzle gives a tie to the first player.'],
      },
      parity: {
        title: 'Can you win without a table?',
        text: 'Our row has an even length and an odd total, like every row in the puzzle called Stone Game. This time the computer goes first, and it does not look at the table at all. Watch where its coins come from.',
        question: 'On a row of even length and odd total, whoever goes first can always win. How?',
        answer: 'They take all the even places or all the odd ones, whichever add up to more.',
        why: 'Take a coin from an odd place, and both ends are even places, so your opponent has to uncover the next odd one. This wins, but not always by the most. It also needs an even length: on [0 0 7 6 5 6 1] the even places lead 13 to 12, yet Player 1 loses.',
        choices: ['By taking the larger end', 'By taking every other place'],
        misses: ['That is greedy play, which loses on this very row.'],
      },
      linear: {
        title: 'Is there an even faster way?',
        text: 'This part is advanced, and no interviewer expects it. Look at three neighbours of which the middle one is the largest. Nobody wants to start on them: whoever takes an outer coin uncovers the middle one, and is left with the third.',
        question: 'What is [3 6 5] worth to the player who has to start on it?',
        answer: '3 − 6 + 5 = 2. The three coins act as that one coin.',
        why: 'Fuse every such peak, and what remains falls and then rises. There greedy play is best. With a stack this takes O(n) time, a method due to Tomasz Idziaszek.',
        misses: [
          'That is what they collect. The coin in the middle goes to the other player, and counts against them.',
          'That player gets both outer coins, and the other gets the middle one.',
        ],
      },
      practise: {
        title: 'Can you do it yourself?',
        text: 'Here is a row that you have not seen. Fill its table, one cell at a time. A wrong answer gets its likely reason, and then a hint.',
        question: 'What does the answer cell for [8 15 3 7] hold?',
        answer: 'Player 1 wins by 11: the scores are 22 and 11.',
        why: 'The Practice tab has as many fresh rows as you like.',
        misses: [
          'That is Player 1’s score. A cell holds the gap between the two scores.',
          'Fill the table above, and read its corner.',
        ],
      },
      code: {
        title: 'What does the program look like?',
        text: 'It is the table, written down. One loop fills the diagonal, two more go through ever longer stretches, and the last line reads the corner. The lit lines are working out the cell for [6 5 8 4], which you did by hand.',
        question: 'Nothing in the program says whose turn it is. Why does it not need to know?',
        answer: 'Each cell counts for whoever moves there, and the minus sign changes sides.',
        why: 'Now write it without looking. If yours goes wrong, run it in the Code tab, which looks for the first wrong cell and its cause.',
        choices: [
          'Every cell counts for the first player',
          'Every cell counts for whoever moves there',
        ],
        misses: [
          'Then the cells where the other player moves would need a minimum, and the program has none.',
        ],
      },
      sheets: {
        title: 'Now fill a table of your own',
        text: 'Take a sheet. Everyone has a different row. Start with the diagonal, as in the picture. For each other cell, work out both ends and keep the higher result. Then read the best game off your table, and play it out.',
        question:
          'Fill in your own sheet, starting as this example does. How can you check your table?',
        answer:
          'Play the best game out, as in this example. Its difference must be your answer cell.',
        why: 'If the two differ, a cell on the way is wrong. Work those cells out again, from the diagonal up.',
        choices: ['Add up the cells', 'Play the best game out'],
        misses: ['The stretches overlap, so the sum of their cells says nothing about the game.'],
      },
      judges: {
        title: 'Where will you meet this game?',
        text: 'These judges all set the same game, but they do not ask the same question. Some want to know who wins, one wants the difference, and others want the total that Player 1 collects. You need no second table for that, since the answer cell and the sum of the coins tell both totals.',
        question:
          'The coins [6 5 8 4 1] add up to 24, and the answer cell holds +6. What does Player 1 collect?',
        answer: '(24 + 6) / 2 = 15, which leaves 9 for Player 2.',
        why: 'The two totals add up to the sum, and differ by the answer cell. So Player 1 has half of the sum, and half of the lead on top.',
        misses: [
          'That is how far ahead Player 1 ends, and not what Player 1 collects.',
          'The two totals must add up to 24, and differ by 6.',
        ],
      },
      summary: {
        title: 'All of it on one page',
        text: 'Of all these lines, the recurrence is the one to remember, and its minus sign is the part that people forget. If you can say what it subtracts, you can rebuild the rest, and you can do the same for any other game in which two players take turns.',
        question: 'In `nums[i] − dp[i+1][j]`, what is subtracted from your coin?',
        answer:
          'How far ahead they end on the rest. It is their turn, so their lead counts against you.',
        why: 'A cell holds a lead and not a score. It belongs to whoever moves there, and not to Player 1.',
        choices: ['Their score on the rest', 'Their lead on the rest', 'My lead on the rest'],
        misses: [
          'That would leave out the coins that you still get from the rest.',
          'They move first on the rest, and a cell counts for whoever moves there.',
        ],
      },
    },
    recap: {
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
};
