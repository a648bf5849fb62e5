// What is said about Stone Game II, in English.
import { plain } from '../../../words/format.js';

export const elementWords = {
  start: {
    rules:
      'Players take turns taking 1 to 2M coins from the left, and the higher total wins. M starts at 1, and becomes the most that anyone has taken at once.',
  },
  table: {
    caption:
      'Each cell holds how far ahead the player about to move ends on the coins from place i on, with that M.',
  },

  result: { judge: 'How much does Player 1 collect? LeetCode wants' },
  inTotals: {
    table: {
      caption:
        'Each cell holds the most that the player about to move can collect from the coins from place i on, with that M.',
    },
  },
  examples: {
    judged: 'LeetCode’s first example: Player 1 gets 10.',
    modest: 'Taking two coins looks better, and loses.',
    prize: 'Both players try to keep the 100 out of the other’s reach.',
    long: 'Twelve coins, on which M can grow to 6.',
  },
  about: {
    idea: 'A second number in the state',
    state: 'The first coin that remains, and M',
    moves: 'Take 1 to 2M coins',
    gain: 'The coins that you take',
    question: 'Return the total that Player 1 collects.',
  },

  own: {
    position: (coins: string, m: number) => `${coins} with M = ${plain(m)}`,
    reach: (m: number, most: number) =>
      `M is ${plain(m)}, and a move here takes at most ${plain(most)}.`,
    twoValues: (m: number, value: string) =>
      `With M = ${plain(m)} the same coins are worth ${value}. So i alone is not a state: M belongs to it.`,
    allThatRemain: (m: number) => `M is ${plain(m)}, so a move here may take all that remains.`,
  },
};

/** What only the page says. In the lesson, `text` leads to the question, and `why` follows the answer. */
export const pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Can you beat the computer?',
        text: 'You and the computer take turns taking coins from the left of a row, and the higher total wins. A move takes at least one coin and at most `2M`. The number `M` starts at 1, so you may begin with one coin or two. Whenever somebody takes more than `M` coins, `M` becomes the number that they took.',
        question: 'You move first on [9 6 4 5 8 2]. Can you win?',
        answer: 'Yes, 18 to 16, but only if you start with the 9 alone.',
        why: 'Taking two coins looks better, and loses. A move decides what you get, and also how far they can reach.',
      },
      reach: {
        title: 'How far can they reach?',
        text: 'A move may take up to `2M` coins from the left, and we call that the reach. At the start `M` is 1. After a move that takes `X` coins, it becomes `max(M, X)`. Suppose that you begin with the 9 and the 6. That puts you 15 ahead for now, and it is their turn.',
        question: 'You take the 9 and the 6. How many coins of [4 5 8 2] may they take?',
        answer: 'All 4. Your move raised `M` to 2, and they win 19 to 15.',
        why: 'There is only one `M`, and you share it. It never shrinks, either: if they took a single coin now, it would still be 2 on your turn.',
        misses: [
          'That was your reach. Your move has changed `M`.',
          'Work out the new `M` first, and then double it.',
        ],
      },
      state: {
        title: 'What must a cell remember?',
        text: 'Let `i` be the number of coins that are gone. A cell holds how far ahead the player about to move ends on the rest. There are two ways to reach `i = 2`: two moves of one coin keep `M` at 1, while one move of two coins raises it to 2. The cell shown is for the first way.',
        question:
          'With `M = 1`, you end 1 behind on [4 5 8 2]. How far ahead do you end on the same coins with `M = 2`?',
        answer: 'You end 19 ahead, because you can take them all.',
        why: 'The same `i` has two values, so `i` alone is not a state. A memo that remembers only `i` would give one answer for both. The state is the pair `(i, M)`.',
        misses: [
          'The coins are the same, but you can now reach further.',
          'See how many of these coins you may take at once.',
        ],
      },
      choice: {
        title: 'How does the table choose a move?',
        text: 'The grid has a column for each `i` and a row for each `M`, with cells only where a game can arrive. It is filled from the right, and only the starting cell is missing. Taking one coin leads to `(1, 1)`, and taking two leads to `(2, 2)`. Those cells say how far ahead they end, since the next turn is theirs.',
        question: 'You can take 9 points or 15. How far ahead do you end with the better move?',
        answer: 'One coin gives 9 − 7 = 2, and two coins give 15 − 19 = −4. You take one.',
        why: 'Your gain has to make up their lead before it puts you ahead. It is the coins’ rule again: value = max(gain − value of what is left). Only the state and the moves are new.',
        misses: [
          'That is what another move comes to, and you can do better.',
          'That is only what you gain now. What they gain afterwards counts against you.',
          'For each move, subtract the cell that it leaves from what it gains. Then take the largest.',
        ],
      },
      total: {
        title: 'What is your score?',
        text: 'The starting cell says how far ahead you end, but the puzzle asks for something else: the total that you collect. You do not need a second table for that. Every coin goes to one of you, so whatever moves are played, the two scores add up to the sum of the row. And the cell gives their difference.',
        question: 'The coins add up to 34, and the starting cell holds +2. What do you score?',
        answer: 'You score 18 and they score 16, which add up to 34 and differ by 2.',
        why: 'With best play the first player always scores half of what the sum and the lead make together. That number is the puzzle’s answer, even when it loses the game.',
        misses: [
          'Then you would be ahead by twice the lead: what you gain over half, they lose.',
          'That is their score.',
          'Look for two numbers that have that sum and that difference.',
        ],
      },
      code: {
        title: 'What does the program look like?',
        text: 'It is the grid, written down. The program goes through `i` from right to left, and through the values of `M` for each. In every cell it tries each number of coins `X` within reach, and keeps the best result. The lit lines work out one cell, and the arrows in the picture come from the cells that it reads.',
        question: 'Which two cells does the program read for the cell `(2, 1)`?',
        answer: 'Taking one coin reads `(3, 1)`, and taking two reads `(4, 2)`.',
        why: 'A move always leads to `(i + X, max(M, X))`. Write `X` in place of `max(M, X)`, and you have let `M` shrink, which is a different game.',
        choices: ['`(3, 1)`, `(4, 1)`', '`(3, 1)`, `(4, 2)`', '`(3, 2)`, `(4, 2)`'],
        misses: ['Taking two coins raises `M`.', 'Taking one coin leaves `M` as it is.'],
      },
    },
  },
};
