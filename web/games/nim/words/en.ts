// What the element says about Nim, in English.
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
    state: 'The stones that remain',
    moves: 'Remove an allowed amount',
    gain: 'Nothing: only the last move counts',
    question: 'A move takes 1, 2 or 3. Return true if Player 1 wins.',
  },
  editor: {
    label: 'Stones, and the amounts that may be taken',
    placeholder: 'stones = 10, take = [1, 2, 3]',
    apply: 'Use these numbers',
  },
  practice: { fresh: 'Fresh game', summary: { row: (input: string) => `Game: ${input}` } },
  panels: { row: 'The stones' },
  dp: {
    // The amounts may be others than LeetCode's.
    judge: 'Can Player 1 win? The answer is',
    invitation: { first: 'You go first. Take some stones.', later: 'Your turn. Take some stones.' },
  },

  own: {
    /** Win and lose, in cells that are too narrow for the words. */
    w: 'W',
    l: 'L',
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
