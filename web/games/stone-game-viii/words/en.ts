// What is said about Stone Game VIII, in English.
import { countIn, plain, plural } from '../../../words/format.js';

const tag = 'en';
const count = /* @__PURE__ */ countIn('en');

export const elementWords = {
  start: {
    rules:
      'Players take turns merging the first 2 or more stones into one, and score their sum. The game ends with one stone left, and the higher total wins.',
  },
  table: {
    caption:
      'Each cell holds how far ahead the player about to move ends, once the stones up to place i are one.',
  },
  result: {
    judge: 'How far ahead does Player 1 end? The answer is',
  },
  examples: {
    patient: 'The largest score is not the best move.',
    judged: 'Player 1 leaves them a last move that costs points.',
    all: 'Merging everything at once is best.',
    forced: 'Nobody may pass.',
  },
  about: {
    idea: 'Many moves, one running best',
    state: 'The last stone that has been merged',
    moves: 'Merge up to any later stone',
    gain: 'The sum of all stones up to there',
    question: 'Return Player 1’s total minus Player 2’s.',
  },
  challenge: {
    invitation: {
      first: 'You go first. Merge up to a stone.',
      later: 'Your turn. Merge up to a stone.',
    },
  },
  moves: {
    take: (what: string) => `Merge ${what}`,
    turn: (turn: number, player: number, what: string) =>
      `Turn ${count(turn)}: Player ${plain(player)} merges ${what}.`,
    yours: (what: string) => `You merged ${what}.`,
    theirs: (what: string) => `The computer merged ${what}.`,
    hint: (what: string) => `Hint: merge ${what}.`,
    by: (mover: string, what: string) => `${mover} merges ${what}.`,
    together: (turn: number, player: number, what: string) =>
      `Turn ${count(turn)}: in both games Player ${plain(player)} merges ${what}.`,
    apart: (turn: number, player: number, what: string, best: string) =>
      `Turn ${count(turn)}: Player ${plain(player)} merges ${what} here, and ${best} in the best game.`,
  },
  own: {
    stones: (stones: number) =>
      plural(tag, stones, { one: `${plain(stones)} stone`, other: `${plain(stones)} stones` }),
    base: 'Only one stone is left, so the game is over.',
    running: (added: string, others: string) =>
      `Only merging 2 is new, and comes to ${added}. The other moves are those of the next cell, whose best is ${others}.`,
  },
};

/** What only the page says. In the lesson, `text` leads to the question, and `why` follows the answer. */
export const pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Can you beat the computer?',
        text: 'You and the computer take turns on a row of stones. A move merges the first stones, at least 2 of them, into one stone that bears their sum, and you score that sum. The new stone stays at the front of the row. The game ends when only one stone is left, and the higher total wins. Nobody may pass.',
        question: 'You move first on [2 −3 4 −6 5 −4]. Can you win?',
        answer: 'Yes. Merge 5 stones and score 2, and they have to score −2.',
        why: 'Merging 3 stones scores more, but then they play that trick on you.',
      },
      sum: {
        title: 'What does a state have to remember?',
        text: 'The first stone keeps changing, so it looks as if a state had to remember what it bears. Suppose that the first 4 stones have become one. You may have merged them at once, or you may have merged 2 and they may have added the others. Each of those moves put a sum back on the row, and threw nothing away.',
        question: 'What does the first stone bear, once [2 −3 4 −6] have become one?',
        answer: 'It bears their sum, −3, however the game got there.',
        why: 'So one place `i` is the whole state, and what a move scores depends only on where it ends.',
        misses: [
          'That is the last of these stones alone. The others were added to it.',
          'Merging keeps the sum, so add up these stones.',
        ],
      },
      choice: {
        title: 'Where should you stop?',
        text: 'Each place gets a cell, which holds how far ahead the player about to move ends from there. With one stone left the game is over, so the last cell is 0. With two left, you have to merge them and score −2. One place further left you have a choice, and as always you get your score minus the cell that you leave them.',
        question: 'The stones are now −3, 5 and −4. How far ahead do you end?',
        answer: 'Merge two of them, and you end `2 − (−2) = 4` ahead.',
        why: 'Merging all three would score −2, and end the game.',
        misses: [
          'That is only what you score. Their forced move costs them points, and that counts for you.',
          'For each move, subtract the cell that it leaves from what it scores. Then take the larger.',
        ],
      },
      running: {
        title: 'Do you have to try every move?',
        text: 'Every cell has one more move than the cell to its right, so a long row seems to need a great deal of work. But look at those moves. A move that ends on some stone scores the same sum and leaves the same cell, wherever it starts. The next cell has already tried nearly all of them, and the best came to 4.',
        question: 'This cell has 3 moves. How many of them has the next cell not tried?',
        answer:
          'Just 1, which merges two stones and comes to `−3 − 4 = −7`. So the best is still 4.',
        why: 'A state’s moves are the next state’s, and one more. Keep the best so far, and each cell takes one comparison.',
        misses: [
          'Those moves merge more stones from here, but they end on the same stones and score the same sums.',
          'Compare the stones on which the moves of the two cells can end.',
        ],
      },
      code: {
        title: 'What does the program look like?',
        text: 'The program first adds up the row from the left, so that it knows what each move scores. Then one loop goes through the places from right to left. It has no inner loop over the moves: `best` remembers the best of all that it has seen, and each place adds one more. LeetCode’s rows have up to 100,000 stones.',
        question: 'About how many moves does the program look at on a row of 100,000 stones?',
        answer: 'About 100,000, which is one for each stone.',
        why: 'To try every move of every cell would give the same answer, and take far too long.',
        choices: ['100,000', '5,000,000,000'],
        misses: [
          'That is how many moves all the cells have together. The program looks at one for each cell.',
        ],
      },
    },
  },
};
