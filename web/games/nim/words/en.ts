// What is said about Nim, in English.
import { anyOf, plain, plural } from '../../../words/format.js';

const tag = 'en';

export const elementWords = {
  start: {
    rules:
      'Players take turns removing an allowed number of stones from one pile. Whoever cannot move loses.',
  },
  table: {
    caption: 'Each cell says whether the player about to move wins on a pile of that many stones.',
  },
  examples: {
    lost: 'A multiple of 4: every move has a reply.',
    other: 'Other moves, and another pattern.',
    late: 'A pattern that takes a while to settle.',
    huge: 'LeetCode’s largest pile.',
  },
  about: {
    idea: 'Wins and losses repeat',
    state: 'The stones that remain',
    moves: 'Remove an allowed amount',
    gain: 'Nothing: only the last move counts',
    question: 'A move takes 1, 2 or 3. Return true if Player 1 wins.',
  },
  problems: {
    'stone-game-iv': 'A move takes a square number of stones. Return true if Player 1 wins.',
    'atcoder-dp-k':
      'The pile has K stones, and a holds the amounts in rising order. Print “First” if Player 1 wins, or else “Second”.',
    'cses-stick-game':
      'The amounts are p, and one of them is 1. Print one word, with W or L for each pile from 1 to n, as whoever moves wins or loses.',
  },
  editor: {
    values: { stones: 'Stones', take: 'Take' },
    label: 'Stones, and the amounts that may be taken',
    placeholder: 'stones = 10, take = [1, 2, 3]',
    apply: 'Use these numbers',
  },
  practice: { fresh: 'Fresh game', summary: { row: (input: string) => `Game: ${input}` } },
  panels: { row: 'The stones' },

  challenge: {
    invitation: { first: 'You go first. Take some stones.', later: 'Your turn. Take some stones.' },
  },

  result: { judge: 'Can Player 1 win? The answer is' },

  seats: { lines: { greedy: 'No move gains anything here, so Greedy takes the smallest amount.' } },

  own: {
    pile: (stones: number) => `a pile of ${plain(stones)}`,
    stones: (stones: number) =>
      plural(tag, stones, { one: `${plain(stones)} stone`, other: `${plain(stones)} stones` }),
    standing: (stones: number, amounts: readonly number[]) =>
      `The pile has ${plain(stones)}, and a move takes ${anyOf(tag, amounts.map(plain))}.`,
    base: 'No move is possible here, and whoever cannot move loses.',
    period: (length: number) => `period ${plain(length)}`,
    repeats: (length: number) => `The pattern repeats every ${plain(length)} piles.`,
    repeatsFrom: (start: number, length: number) =>
      `From a pile of ${plain(start)} on, the pattern repeats every ${plain(length)} piles.`,
    losesWhen: (length: number, remainders: readonly number[]) =>
      `A pile n loses when n % ${plain(length)} is ${anyOf(tag, remainders.map(plain))}.`,
    reply: (length: number) =>
      `There, any move x has the reply ${plain(length)} − x, which leaves a losing pile again.`,
  },
};

/** What only the page says. In the lesson, `text` leads to the question, and `why` follows the answer. */
export const pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Can you take the last stone?',
        text: 'There is one pile of stones, and you and the computer take turns removing 1, 2 or 3 of them. Nobody keeps a score, so it does not matter how many you collect. Whoever cannot move loses, which means that whoever takes the last stone wins. The computer never makes a mistake.',
        question: 'You move first on a pile of 10. Can you win?',
        answer: 'Yes, but only if you start by taking 2.',
        why: 'Taking 3 gets you nearer the end, and loses. What counts is the pile that you leave them.',
      },
      small: {
        title: 'What happens on a small pile?',
        text: 'Work backwards from the end. Each pile gets a cell, which says whether the player who has to move there wins or loses. An empty pile loses, because there is nothing to take. Piles of 1, 2 and 3 win, because you can take everything at once. Each arc is a move, and ends on the pile that it leaves.',
        question: 'It is your turn on a pile of 4. Do you win or lose?',
        answer: 'You lose. You must leave 3, 2 or 1, and they win on each of those.',
        why: 'A pile wins if some move leaves a losing pile, and loses if none does. It is the coins’ rule with nothing to gain: their loss is your win.',
        choices: ['I win', 'I lose'],
        misses: ['Follow each arc. Does any end on a pile where they lose?'],
      },
      period: {
        title: 'Which piles lose?',
        text: 'The same rule fills the whole strip, from the smallest pile to the largest. A cell is gold if whoever moves there wins, and slate if they lose. One good move is enough: 5, 6 and 7 all win, since each can leave 4, however bad its other moves may be. Now look at where the slate cells fall.',
        question: 'The strip is filled as far as 8. Which is the next pile that loses?',
        answer: 'It is 12. From 9, 10 and 11 you can leave 8, but from 12 you cannot.',
        why: 'A cell reads only the three before it, so once those repeat, everything repeats. The pattern has period 4: you lose exactly when `n % 4 == 0`.',
        misses: [
          'That one loses too, but a smaller pile comes before it.',
          'Look for the first pile from which no move reaches a slate cell.',
        ],
      },
      reply: {
        title: 'Can you find a way out?',
        text: 'The strip says that a pile of 8 loses. Yet here is a game that you win: you take 3, they take 2, and you take the last 3. That game needed their help, and the computer will give you none. Try each of your first moves against it, and watch how many stones it takes in return.',
        question: 'How does the computer’s move depend on yours?',
        answer: 'It makes the two moves add up to 4. It answers 1 with 3, 2 with 2, and 3 with 1.',
        why: 'So you face 8, then 4, then nothing. One winning game proves little. A proof needs a reply to every move, and this reply works on any multiple of 4.',
        choices: ['It takes as many as I do', 'Our two moves always have the same sum'],
        misses: ['Take a single stone, and count what it takes.'],
      },
      amounts: {
        title: 'What if the moves change?',
        text: 'Now a move takes 1, 3 or 4 stones, and taking 2 is no longer allowed. The formula that we found belongs to the old moves, so forget it. The rule behind it still holds: a pile wins if some move leaves a losing pile. The strip is filled as far as 6, and it already looks different.',
        question: 'A move takes 1, 3 or 4. Piles 0 and 2 lose. Which is the next pile that loses?',
        answer: 'It is 7. Its moves leave 6, 4 or 3, and they win on each of those.',
        why: 'Then 9 loses too, and a new pattern appears, with period 7: you lose when `n % 7` is 0 or 2. When you know no formula, fill the table and look.',
        misses: [
          'That lost with the old moves. Now you can take it all.',
          'Start with the first empty cell. Does any of its moves leave a losing pile?',
        ],
      },
      code: {
        title: 'What does the program look like?',
        text: 'It is the strip, written down. One loop goes through ever larger piles, and another tries the moves on each, looking for one that leaves a losing pile. If it finds none, the pile loses. We are back to taking 1, 2 or 3, and the lit lines are working out the pile of 6.',
        question:
          'Taking 1 leaves 5, and taking 2 leaves 4. Does the program still need to try taking 3?',
        answer: 'No. The pile of 4 loses, so 6 wins, and no move can do better than win.',
        why: 'The table works for any list of moves. For these moves and a huge pile, skip it and return `n % 4 != 0`.',
        choices: ['Yes', 'No'],
        misses: [
          'Look at the two piles that it has tried. Could another move do better than those?',
        ],
      },
    },
  },
};
