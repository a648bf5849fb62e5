// What is said about Can I Win, in English.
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
    idea: 'A set, kept as bits',
    state: 'The set of used numbers',
    moves: 'Pick an unused number',
    gain: 'Nothing: only the last move counts',
    question: 'Return true if Player 1 wins.',
  },
  editor: {
    values: { max: 'Up to', target: 'Target' },
    label: 'The largest number, and the target',
    placeholder: 'max = 10, target = 11',
    apply: 'Use these numbers',
  },
  practice: {
    fresh: 'Fresh game',
    summary: { row: (input: string) => `Game: ${input}` },
    lookForLoss:
      'Does one of your numbers reach the target? If not, does one lead to a cell that is a loss for whoever moves there?',
  },
  panels: { row: 'The numbers' },

  cell: {
    whyWon: 'One move that reaches the target, or leaves them a loss, is enough.',
    endsGame: 'That reaches the target.',
  },

  moves: {
    take: (what: string) => `Pick ${what}`,
    turn: (turn: number, player: number, what: string) =>
      `Turn ${plain(turn)}: Player ${plain(player)} picks ${what}.`,
    yours: (what: string) => `You picked ${what}.`,
    theirs: (what: string) => `The computer picked ${what}.`,
    hint: (what: string) => `Hint: pick ${what}.`,
    by: (mover: string, what: string) => `${mover} picks ${what}.`,
    together: (turn: number, player: number, what: string) =>
      `Turn ${plain(turn)}: in both games Player ${plain(player)} picks ${what}.`,
    apart: (turn: number, player: number, what: string, best: string) =>
      `Turn ${plain(turn)}: Player ${plain(player)} picks ${what} here, and ${best} in the best game.`,
  },

  challenge: {
    invitation: { first: 'You go first. Pick a number.', later: 'Your turn. Pick a number.' },
  },

  seats: {
    lines: {
      greedy: 'Greedy reaches the target if it can, and otherwise picks the smallest number.',
    },
  },

  own: {
    whole: (max: number, target: number) =>
      `the numbers 1 to ${plain(max)} with a target of ${plain(target)}`,
    set: (numbers: string) => `the used set ${numbers}`,
    number: (number: number) => `the ${plain(number)}`,
    standing: (total: number, target: number) =>
      `The total is ${plain(total)}, and the target ${plain(target)}.`,
    /** It stands in a small cell. */
    left: (left: number) => `${plain(left)} left`,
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

/** What only the page says. In the lesson, `text` leads to the question, and `why` follows the answer. */
export const pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Can you get there first?',
        text: 'You and the computer take turns picking a number from 1 to 4, and adding it to one total that you share. Each number can be used only once, so a number that you pick is gone for both of you. Whoever brings the total to the target, or past it, wins. The computer never makes a mistake.',
        question: 'You move first, and the target is 6. Can you win?',
        answer: 'Yes, but only if you start with the 1.',
        why: 'After any larger number, they reach 6 at once. After the 1 they cannot, and whatever they pick, you can.',
      },
      orders: {
        title: 'Is any work done twice?',
        text: 'Let us raise the target to 8, and see how a program decides. It tries each unused number, and asks whether the other player then loses. As soon as one pick wins, it stops, since nothing is better than a win. Each box in the tree is one such question, about the numbers that have been used so far.',
        question: 'Which pair of used numbers is asked about twice?',
        answer: 'The pair 1 and 2. Picking 1 then 2 meets picking 2 then 1.',
        why: 'Both orders leave the same numbers and the same total, so they have the same future. The state is the set of used numbers, and a memo works out each set only once.',
        choices: ['1, 2', '1, 3', '3, 4'],
        misses: [
          'Look for two boxes with the same numbers. That pair does not come up twice.',
          'Look for two boxes with the same numbers. That pair does not come up twice.',
        ],
      },
      mask: {
        title: 'How do you write down a set?',
        text: 'Give each number one bit, which is on once that number is used. The numbers 1, 2, 3 and 4 get the bits worth 1, 2, 4 and 8. Add up the bits that are on, and the whole set becomes one integer, called its mask, which can be an index into an array. The picture draws each set as its bits.',
        question: 'What do the used numbers of mask 5 add up to?',
        answer: 'The numbers 1 and 3, whose bits make 1 + 4 = 5. The total is 4.',
        why: 'The total follows from the set, so the state does not need it. The reverse fails: the 4 alone also makes 4, but leaves other numbers. It loses, while mask 5 wins.',
        misses: [
          'That is the sum of the bits. The total is the sum of the numbers that they stand for.',
          'Split the mask into its bits, and see which numbers those belong to.',
        ],
      },
      choice: {
        title: 'Who wins from here?',
        text: 'The target is still 8. A set is gold if whoever moves there wins, and slate if they lose. Each line adds one number, and leads to the set that the other player then faces. You win if some pick reaches the target, or leaves them a losing set. It is the coins’ rule with nothing to gain: their loss is your win.',
        question: 'The 1 and the 2 are used, and it is your turn. Do you win or lose?',
        answer: 'You lose. The 3 makes 6 and the 4 makes 7, and they finish with the other number.',
        why: 'So whoever opens with the 1 is answered with the 2, and the other way round. With this target, only the 3 and the 4 are winning openings.',
        choices: ['I win', 'I lose'],
        misses: ['Neither of your picks reaches the target. See what they can do after each.'],
      },
      reach: {
        title: 'Does somebody always get there?',
        text: 'Here is a smaller game, with only the numbers 1, 2 and 3, and a target of 7. You pick first, they pick second, and you pick the last number. Then it is their turn, and they have nothing to pick. A program that only looks for a winning pick finds none for them, and concludes that you have won.',
        question: 'The numbers are 1, 2 and 3, and the target is 7. Can you win?',
        answer: 'No. All the numbers together make only 1 + 2 + 3 = 6, so nobody reaches 7.',
        why: 'The puzzle asks whether you can win, so the answer is false. Check this before searching: the numbers up to `n` add up to `n * (n + 1) / 2`. A target of 0 is the opposite case, and counts as won.',
        choices: ['Yes', 'No'],
        misses: ['To win, you have to reach the target. Add up all the numbers that there are.'],
      },
      code: {
        title: 'What does the program look like?',
        text: 'It keeps one cell for each mask. For every set whose total is still below the target, it tries the unused numbers, and stops at the first that reaches the target or leaves a losing set. We are back to four numbers and a target of 8, and the lit lines are working out mask 3, where the 1 and the 2 are used.',
        question: 'Why does the program go from the largest mask down to the smallest?',
        answer:
          'A pick turns on a bit, so it always leads to a larger mask. Mask 3 reads masks 7 and 11.',
        why: 'The empty set comes last, and holds the answer. Each further number doubles the table: 20 numbers have 1,048,576 masks, which is still far fewer than their orders.',
        choices: ['That order is faster', 'A cell reads only larger masks'],
        misses: [
          'It fills every cell either way, so no order is faster. One order reads cells that are still empty.',
        ],
      },
    },
  },
};
