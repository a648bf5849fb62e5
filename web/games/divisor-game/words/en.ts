// What is said about the Divisor Game, in English.
import { countIn, plain } from '../../../words/format.js';

const count = /* @__PURE__ */ countIn('en');

export const elementWords = {
  start: {
    rules:
      'Players take turns subtracting from a number one of its divisors that is smaller than the number. Whoever cannot move loses.',
  },
  table: {
    caption: 'Each cell says whether the player about to move wins on that number.',
  },
  result: {
    judge: 'Can Player 1 win? The answer is',
  },
  examples: {
    odd: 'Three moves, and none helps.',
    rich: 'A number with many divisors.',
    judged: 'LeetCode’s largest number.',
  },
  about: {
    idea: 'From a table to a proof',
    state: 'The number',
    moves: 'Subtract a smaller divisor',
    gain: 'Nothing: only the last move counts',
    question: 'Return true if Player 1 wins.',
  },
  editor: {
    values: { n: 'Number' },
    label: 'The number',
    placeholder: 'n = 10',
    apply: 'Use this number',
  },
  practice: {
    fresh: 'Fresh game',
    summary: {
      row: (input: string) => `Game: ${input}`,
    },
  },
  panels: {
    row: 'The number',
  },
  challenge: {
    invitation: {
      first: 'You go first. Subtract a divisor.',
      later: 'Your turn. Subtract a divisor.',
    },
  },
  seats: {
    lines: {
      greedy: 'No move gains anything here, so Greedy makes the first move that it finds.',
    },
  },
  moves: {
    take: (what: string) => `Subtract ${what}`,
    turn: (turn: number, player: number, what: string) =>
      `Turn ${count(turn)}: Player ${plain(player)} subtracts ${what}.`,
    yours: (what: string) => `You subtracted ${what}.`,
    theirs: (what: string) => `The computer subtracted ${what}.`,
    hint: (what: string) => `Hint: subtract ${what}.`,
    by: (mover: string, what: string) => `${mover} subtracts ${what}.`,
    together: (turn: number, player: number, what: string) =>
      `Turn ${count(turn)}: in both games Player ${plain(player)} subtracts ${what}.`,
    apart: (turn: number, player: number, what: string, best: string) =>
      `Turn ${count(turn)}: Player ${plain(player)} subtracts ${what} here, and ${best} in the best game.`,
  },
  own: {
    number: (n: number) => `the number ${plain(n)}`,
    base: 'No move is possible here, and whoever cannot move loses.',
    proof:
      'Even numbers win, because subtracting 1 leaves an odd one. Odd numbers lose, because all their divisors are odd, so every move leaves an even one.',
  },
};

/** What only the page says. In the lesson, `text` leads to the question, and `why` follows the answer. */
export const pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Can you beat the computer?',
        text: 'A number stands on the board. You and the computer take turns subtracting one of its divisors, which has to be smaller than the number itself. From 8, for example, you may subtract 1, 2 or 4. The number 1 has no smaller divisor, so whoever faces it cannot move, and loses. The computer never makes a mistake.',
        question: 'You move first on 8. Can you win?',
        answer: 'Yes, but only if you start by subtracting 1.',
        why: 'The larger moves get you nearer the end, and lose. A table shows which numbers to leave them.',
      },
      pattern: {
        title: 'Which numbers lose?',
        text: 'Each number gets a cell, which says whether the player who has to move there wins or loses. The number 1 loses. After that, a number wins if some move leaves a losing number, and loses if none does. That is the rule of every such game, and only the moves are new. The strip is filled as far as 6.',
        question: 'Which is the next number that loses?',
        answer: 'It is 7, whose only move leaves 6.',
        why: 'So far every odd number loses, and every even number wins. That looks like a pattern.',
        misses: [
          'That one loses too, but a smaller number comes before it.',
          'Start with the first empty cell. Does any of its moves leave a losing number?',
        ],
      },
      doubt: {
        title: 'Is a pattern a proof?',
        text: 'Before you trust it, look at another game. Here a move takes a square number of stones from a pile, such as 1, 4, 9 or 16. The piles that lose are 0, 2, 5, 7, 10, 12, 15, 17, 20 and 22. That pattern has come round five times without a fault, and it says that the next is 25.',
        question: 'A move takes a square number of stones. Do you win or lose on a pile of 25?',
        answer: 'You win, because 25 is a square and you can take it all.',
        why: 'A new move broke the pattern. Larger numbers bring new divisors too, so our pattern needs a reason.',
        choices: ['I win', 'I lose'],
        misses: [
          'That is what the pattern says. But this pile has a move that no smaller pile has.',
        ],
      },
      proof: {
        title: 'Why does it always hold?',
        text: 'A proof has to show two things. From every winning number some move leaves a losing one, and from a losing number no move does. The first is easy: on an even number, subtract 1, and they get an odd one. For the second, look at an odd number such as 9, and think about what its divisors can be.',
        question: 'You move on an odd number. What can you leave them?',
        answer:
          'Only an even number. Each divisor of an odd number is odd, and odd minus odd is even.',
        why: 'So whoever starts on an even number can keep every odd one for the other player, down to 1.',
        choices: ['Only odd numbers', 'Only even numbers', 'Either kind'],
        misses: [
          'Subtract 1 from 9, and see what is left.',
          'To leave an odd number you would need an even divisor. Can an odd number have one?',
        ],
      },
      code: {
        title: 'What does the program look like?',
        text: 'This is the table, written down. One loop goes through ever larger numbers, and another tries their divisors until one leaves a losing number. It was worth writing, because it showed the pattern. Now that the pattern is proved, the whole program can shrink to one line, which takes the same time for any number, however large.',
        question: 'Which line can replace the whole program?',
        answer: 'It is `return n % 2 == 0`.',
        why: 'This way works for many games: fill a small table, guess its pattern, and then prove it.',
        choices: ['`return n % 2 == 1`', '`return n % 2 == 0`', '`return n % 4 != 0`'],
        misses: [
          'That is true for the odd numbers, and those lose.',
          'That formula belongs to another game. Here 4 wins.',
        ],
      },
    },
  },
};
