// What is said about Flip Game II, in English.
import { countIn, plain } from '../../../words/format.js';

const count = /* @__PURE__ */ countIn('en');

export const elementWords = {
  start: {
    rules:
      'Players take turns flipping two neighbouring pluses into minuses. Whoever cannot move loses.',
  },
  table: {
    caption: 'Each cell says whether the player about to move wins on those signs.',
  },
  result: {
    judge: 'Can Player 1 win? The answer is',
  },
  examples: {
    one: 'Only the move in the middle wins.',
    lost: 'Every move leaves them the last one.',
    three: 'Three runs that each win, and lose together.',
    long: 'LeetCode’s longest run.',
  },
  about: {
    idea: 'A game that falls into parts',
    state: 'The signs',
    moves: 'Flip two neighbouring pluses',
    gain: 'Nothing: only the last move counts',
    question: 'Return true if Player 1 wins.',
  },
  editor: {
    label: 'The signs',
    placeholder: '++++-+++',
    apply: 'Use these signs',
  },
  practice: {
    fresh: 'Fresh game',
    summary: {
      row: (input: string) => `Game: ${input}`,
    },
  },
  panels: {
    row: 'The signs',
  },
  challenge: {
    invitation: {
      first: 'You go first. Flip a plus and the next one.',
      later: 'Your turn. Flip a plus and the next one.',
    },
  },
  seats: {
    lines: {
      greedy: 'No move gains anything here, so Greedy makes the first move that it finds.',
    },
  },
  limits: {
    drawn: (limit: number) =>
      `Grundy numbers give this answer with no table. Steps are shown for up to ${count(limit)} signs.`,
  },
  methods: {
    formula: {
      name: 'Grundy',
      line: 'No table of states: each run is a heap.',
      phase: 'Find the heaps',
    },
  },
  formula: {
    split: 'Each run now stands for its heap.',
    splitHow: 'Split each heap into bundles of 1, 2, 4 and so on, and pair them.',
  },
  moves: {
    take: (what: string) => `Flip ${what}`,
    turn: (turn: number, player: number, what: string) =>
      `Turn ${count(turn)}: Player ${plain(player)} flips ${what}.`,
    yours: (what: string) => `You flipped ${what}.`,
    theirs: (what: string) => `The computer flipped ${what}.`,
    hint: (what: string) => `Hint: flip ${what}.`,
    by: (mover: string, what: string) => `${mover} flips ${what}.`,
    together: (turn: number, player: number, what: string) =>
      `Turn ${count(turn)}: in both games Player ${plain(player)} flips ${what}.`,
    apart: (turn: number, player: number, what: string, best: string) =>
      `Turn ${count(turn)}: Player ${plain(player)} flips ${what} here, and ${best} in the best game.`,
  },
  own: {
    pair: (first: number) => `signs ${plain(first)} and ${plain(first + 1)}`,
    base: 'No move is possible here, and whoever cannot move loses.',
    grundy: {
      picture: 'The heap that each length of a run is worth',
      length: 'length',
      heap: 'heap',
      short: 'A run of 0 or 1 has no move, just like an empty heap.',
      worth: (length: number, heap: number) =>
        `A run of ${plain(length)} is worth a heap of ${plain(heap)}.`,
      splits: 'A move leaves two shorter runs, which together are worth the xor of their heaps.',
      mex: (heap: number) =>
        `The smallest heap that no move leaves is ${plain(heap)}. That is its Grundy number.`,
    },
  },
};

/** What only the page says. In the lesson, `text` leads to the question, and `why` follows the answer. */
export const pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Can you beat the computer?',
        text: 'There is a row of plus signs. You and the computer take turns choosing two pluses that stand next to each other, and flipping both into minuses. A minus never flips back, and a plus with no plus beside it is of no use to anyone. Whoever cannot move loses. The computer never makes a mistake, so choose your first move with care.',
        question: 'You move first on `++++++`. Can you win?',
        answer: 'Yes, but only if you flip the two in the middle.',
        why: 'That leaves `++--++`, which is two equal games side by side. Whatever they do in one, you do in the other.',
      },
      parts: {
        title: 'Do two wins make a win?',
        text: 'A minus cuts the row for good, so the game falls into runs of pluses that have nothing to do with each other. It would be pleasant to solve each run alone. On its own, `++` wins for whoever moves, and so does `++++`. You have seen that two runs of `++` side by side lose. Now try the two different ones together.',
        question: 'It is your turn on `++-++++`. Do you win or lose?',
        answer: 'You win. Flip one end of the longer run, and two equal runs are left.',
        why: 'So two wins may make a win or a loss. Knowing who wins each part is not enough: a part needs a number.',
        choices: ['I win', 'I lose'],
        misses: ['Look for a move that leaves them two equal runs.'],
      },
      grundy: {
        title: 'Which heap is a run worth?',
        text: 'A heap of stones can become any smaller heap, but cannot stay as it is. So we say that a run is worth the smallest heap that none of its moves leaves. That is its Grundy number. A move on `++++` leaves either `++`, which is worth 1, or two single pluses, which are worth 0. The strip has the shorter runs.',
        question: 'Which heap is `++++` worth?',
        answer: 'It is worth 2. Like a heap of 2, it can become 1 or 0.',
        why: 'Some runs can also move to a larger heap. That helps nobody, since the other player just moves it back down.',
        misses: [
          'That is its length. Look at what its moves leave.',
          'Count up from 0, and stop at the first heap that no move leaves.',
        ],
      },
      xor: {
        title: 'How do the parts add up?',
        text: 'Once each run stands for a heap, the whole row is a game of heaps, and you know how to win that. Split the heaps into bundles, and see whether every bundle has a partner. In other words, take the xor of the Grundy numbers. The row `++-++++-++++++` has three runs, which are worth 1, 2 and 3, and each of them wins alone.',
        question: 'It is your turn on `++-++++-++++++`. Do you win or lose?',
        answer: 'You lose, because `1 ^ 2 ^ 3 = 0`.',
        why: 'This works for every game that falls into parts, in which both players have the same moves and the last move wins.',
        choices: ['I win', 'I lose'],
        misses: ['You win only if some bundle is alone. Count the bundles in each column.'],
      },
      code: {
        title: 'What does the program look like?',
        text: 'The program still fills a table, but its state is only the length of one run, and no longer the whole row. For each length it collects what the moves leave, and counts up to the first heap that is missing. Then it takes the xor over the runs of the row. A memo of whole rows would have 10,946 states for 20 pluses.',
        question: 'How many cells does this table have for 20 pluses?',
        answer: 'It has 21, one for each length from 0 to 20.',
        why: 'When a game falls into parts, make one part the state.',
        misses: [
          'A move at one end leaves an empty run, which has a cell too.',
          'It has a cell for each length that a run can have.',
        ],
      },
    },
  },
};
