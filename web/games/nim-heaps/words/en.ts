// What is said about Nim with heaps, in English.
import { countIn, plain } from '../../../words/format.js';

const count = /* @__PURE__ */ countIn('en');

export const elementWords = {
  start: {
    rules:
      'Players take turns removing any number of stones from one heap. Whoever cannot move loses.',
  },
  table: {
    caption: 'Each cell says whether the player about to move wins on those heaps.',
  },
  result: {
    judge: 'Can Player 1 win? The answer is',
  },
  examples: {
    classic: 'One move wins, and eleven lose.',
    two: 'Two heaps make a grid.',
    lost: 'Every bundle has a partner.',
    huge: 'Far too many states for a table.',
  },
  about: {
    idea: 'Why xor decides',
    state: 'The stones of each heap',
    moves: 'Make one heap smaller',
    gain: 'Nothing: only the last move counts',
    question: 'Return true if Player 1 wins.',
  },
  problems: {
    'cses-nim-game': 'For each test, print “first” if Player 1 wins, or else “second”.',
  },
  editor: {
    label: 'The stones of each heap',
    placeholder: '3, 4, 5',
    apply: 'Use these heaps',
  },
  practice: {
    fresh: 'Fresh game',
    summary: {
      row: (input: string) => `Game: ${input}`,
    },
  },
  panels: {
    row: 'The heaps',
  },
  challenge: {
    invitation: {
      first: 'You go first. Take from one heap.',
      later: 'Your turn. Take from one heap.',
    },
  },
  seats: {
    lines: {
      greedy: 'No move gains anything here, so Greedy makes the first move that it finds.',
    },
  },
  limits: {
    drawn: (limit: number) =>
      `Xor gives this answer with no table. Steps are shown for up to ${count(limit)} stones.`,
  },
  own: {
    heaps: (heaps: string) => `the heaps ${heaps}`,
    from: (stones: number, heap: number) => `${plain(stones)} from the heap of ${plain(heap)}`,
    numbered: (taken: string, heap: number) => `${taken} (heap number ${plain(heap)})`,
    base: 'No move is possible here, and whoever cannot move loses.',
  },
};

/** What only the page says. In the lesson, `text` leads to the question, and `why` follows the answer. */
export const pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Can you take the last stone?',
        text: 'Now there are several heaps of stones. On your turn you choose one heap, and take as many stones from it as you like, from a single one to the whole heap. Whoever cannot move loses, so whoever takes the very last stone wins. With one heap that would be easy, since you would take it all. The computer never makes a mistake.',
        question: 'You move first on heaps of 1, 2 and 4. Can you win?',
        answer: 'Yes, but only if you start by taking 1 from the heap of 4.',
        why: 'Nothing about that move looks special. To see why it is, start with only two heaps.',
      },
      twins: {
        title: 'What happens with two heaps?',
        text: 'A state is now two numbers, so the table is a grid, with a line for each size of the first heap and a column for each size of the second. A move goes straight up or straight to the left, as far as you like. As before, a cell wins if some move leaves a losing cell. Look at where the slate cells lie.',
        question: 'The heaps have 7 and 10 stones. How many do you take from the larger one?',
        answer: 'Take 3, which makes the heaps equal.',
        why: 'Whatever they then do to one heap, you do to its twin. So you always have a move, and they run out first.',
        misses: [
          'Then they take the whole other heap, and win.',
          'You want to leave a slate cell. What do its two heaps have in common?',
        ],
      },
      explosion: {
        title: 'How large does the table get?',
        text: 'With a third heap, a state is three numbers, and the same rule still fills the table. Each heap can have any size from empty up to what it had at the start, whatever the others have. So every further heap multiplies the count of the states, and does not just add to it. This table is for heaps of 1, 2 and 4.',
        question: 'Heaps of 1, 2 and 4 have 30 states. How many are there for heaps of 3, 4 and 5?',
        answer: 'There are `4 × 5 × 6 = 120`.',
        why: 'Ten heaps of 9 would have ten thousand million. No table will do, so we need an idea like the twins.',
        misses: [
          'A heap can also be empty, so it has one more size than it has stones.',
          'Count the sizes that each heap can have, and multiply them.',
        ],
      },
      bundles: {
        title: 'What can be paired instead?',
        text: 'Three heaps cannot all have a twin, but their parts can. Split each heap into bundles of 4, 2 and 1, with at most one bundle of each size. That is its number in binary, so there is only one way to do it. Now pair the bundles of the same size. If every bundle has a partner, whoever moves loses, just as with twins.',
        question: 'The heaps have 3, 4 and 5 stones. How large is the bundle that has no partner?',
        answer: 'It is the bundle of 2. Take it, and every bundle has a partner.',
        why: 'You can always do this. Choose a heap that has the largest unpaired size, and rebuild its smaller bundles as the other columns need them.',
        misses: ['Count the bundles in each column, and look for an odd count.'],
      },
      pairs: {
        title: 'Can you keep the pairs?',
        text: 'Now you are on the other side, with heaps of 1, 4 and 5 in which every bundle has a partner. If you could move and keep it so, the computer would be the one to lose. Try a few moves, and watch the columns. Then watch what the computer does with the columns that you have changed.',
        question: 'Is there a move after which every bundle still has a partner?',
        answer: 'No. A move changes one heap, so some column gains or loses exactly one bundle.',
        why: 'You always break a pair, and they always mend it. The empty table is all pairs too, so it is you who comes to face it.',
        choices: ['Yes', 'No'],
        misses: ['Both partners would have to go, and they lie in different heaps.'],
      },
      code: {
        title: 'What does the program look like?',
        text: 'The program needs no bundles, because a computer already keeps numbers in binary. The operator `^`, called xor, gives a digit of 1 in each column where exactly one of two numbers has it. So the xor of all the heaps has a 1 wherever a bundle is alone. Whoever moves wins unless it is 0, and one pass over the heaps finds that out.',
        question: 'What is `1 ^ 2 ^ 3`?',
        answer: 'It is 0, so whoever moves on those heaps loses.',
        why: 'Those are the heaps that the winning move of your first game left them.',
        misses: [
          'That is their sum. Xor carries nothing, so two bundles of one size cancel.',
          'Split the heap of 3 into its bundles, and look for their partners.',
        ],
      },
    },
  },
};
