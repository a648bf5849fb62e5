import type { Overlay, RightTable, WrongTable } from '../../../../wasm/coins/index.js';
import type { Narration } from '../../../narration/narration.js';
import { plain } from '../../../words/format.js';
import type { Words } from '../words/words.js';

type CheckWords = Words['check'];

/** What a learner is told about their own table. `tie` is a row that ends level. */
export function narrateVerdict(
  { verdict, ownIndices }: Overlay,
  tie: readonly number[],
  { check: words, notation }: Words,
): Narration {
  const convention = [
    words.readAs(verdict.layout, words.meanings[verdict.meaning]),
    verdict.unvisited > 0 ? words.unvisited : '',
  ];
  const testRow = verdict.testRow ? words.testRow(verdict.testRow.join(', ')) : '';
  if (verdict.correct) {
    return {
      headline: verdict.wrongAs ? words.rightOrWrong : words.right,
      text: [
        ...convention,
        verdict.wrongAs
          ? words.wrongAs(words.meanings[verdict.wrongAs])
          : words.ties(tie.join(', ')),
        !verdict.wrongAs && ['lead', 'first-lead'].includes(verdict.meaning)
          ? words.atLeastZero
          : '',
      ],
      conclusion: [doubtAbout(verdict, words), testRow].join(' '),
    };
  }

  const { found, expected } = verdict;
  const { i, j } = ownIndices(verdict);
  const cell = notation.cell(plain(i), plain(j));
  return {
    headline:
      found === null ? words.firstMissing(cell, expected) : words.firstWrong(cell, found, expected),
    text: [causeOf(verdict, words), testRow],
    conclusion: convention.join(' '),
  };
}

function doubtAbout({ suspects }: RightTable, words: CheckWords): string {
  const names = suspects.map((bug) => words.bugs[bug]);
  return names.length > 0 ? words.stillPossible(names) : words.noneLeft;
}

function causeOf({ suspects, cause }: WrongTable, words: CheckWords): string {
  return suspects.length > 1
    ? words.several(suspects.map((bug) => words.bugs[bug]))
    : words.causes[cause];
}
