// What the element says about Can I Win, in English.
import { countIn, plain, plural } from '../../../words/format.js';

const tag = 'en';
const count = /* @__PURE__ */ countIn(tag);

export const elementWords = {
  start: {
    rules:
      'Players take turns adding an unused number to one shared total. Whoever brings it to the target, or past it, wins.',
  },
  table: {
    caption:
      'Each cell is a set of used numbers, and says whether the player about to move wins from there.',
  },
  examples: {
    small: 'Only the smallest number wins.',
    judged: 'LeetCode’s example: every number has a reply.',
    outOfReach: 'The target is out of reach.',
    huge: 'LeetCode’s largest game, with a million sets.',
  },
  about: {
    state: 'The set of used numbers',
    moves: 'Pick an unused number',
    gain: 'Nothing: only the last move counts',
    question: 'Return true if Player 1 wins.',
  },
  editor: {
    label: 'The largest number, and the target',
    placeholder: 'max = 10, target = 11',
    apply: 'Use these numbers',
  },
  practice: { fresh: 'Fresh game', summary: { row: (input: string) => `Game: ${input}` } },
  panels: { row: 'The numbers' },
  dp: {
    lookForLoss:
      'Does one of your numbers reach the target? If not, does one lead to a cell that is a loss for whoever moves there?',
    invitation: { first: 'You go first. Pick a number.', later: 'Your turn. Pick a number.' },
    endsGame: 'That reaches the target.',
    whyWon: 'One move that reaches the target, or leaves them a loss, is enough.',
    moves: {
      take: (what: string) => `Pick ${what}`,
      turn: (turn: number, player: number, what: string) =>
        `Turn ${plain(turn)}: Player ${plain(player)} picks ${what}.`,
      yours: (what: string) => `You picked ${what}.`,
      theirs: (what: string) => `The computer picked ${what}.`,
      hint: (what: string) => `Hint: pick ${what}.`,
    },
  },

  own: {
    whole: (max: number, target: number) =>
      `the numbers 1 to ${plain(max)} with a target of ${plain(target)}`,
    set: (numbers: string) => `the used set ${numbers}`,
    number: (number: number) => `the ${plain(number)}`,
    standing: (total: number, target: number) =>
      `The total is ${plain(total)}, and the target ${plain(target)}.`,
    /** These two stand in a small cell. */
    left: (left: number) => `${plain(left)} left`,
    verdict: (left: number, result: string) => `${plain(left)} left: ${result}`,
    count: (used: number, sets: number) =>
      plural(tag, sets, {
        one: `${plain(used)} used: ${count(sets)} set`,
        other: `${plain(used)} used: ${count(sets)} sets`,
      }),
    meet: (one: number, other: number) =>
      `Picking ${plain(one)} then ${plain(other)}, and ${plain(other)} then ${plain(one)}, meet in this one set.`,
    follows: (mask: number, bits: string, total: number, left: number) =>
      `Its mask is ${plain(mask)} (0b${bits}). The total, ${plain(total)}, follows from the set, and leaves ${plain(left)} to go.`,
    alreadyThere: 'The target is reached before any move, which counts as a win for Player 1.',
    outOfReach: (sum: number, target: number) =>
      `All the numbers together make only ${plain(sum)}, so nobody reaches ${plain(target)}. That counts as a loss for Player 1.`,
  },
};
