// The grades as a spreadsheet, and the sentences about one mark.
import { asCsv, utf8Mark } from '../figures/csv.js';
import { tellFault } from '../judge/fault.js';
import { replayOf } from '../judge/report.js';
import { tell } from '../judge/telling.js';
import type { Language } from '../words/words.js';
import type { Mark } from './marking.js';
import { failingInput, mistakeOf } from './mistakes.js';

/** The words about a game, by its id. A class may have solved problems of several. */
export type LanguageAbout = (game: string | undefined) => Language;

export const gameOf = ({ report }: Mark): string | undefined =>
  report?.kind === 'judged' ? report.problem.game : undefined;

/** What the program does, and what we know of why. */
export function sentencesAbout(mark: Mark, languageAbout: LanguageAbout): string[] {
  const { elementWords: words, pageWords } = languageAbout(gameOf(mark));
  const { report, program, look } = mark;
  const looks = look ? [pageWords.homework.looks[look]] : [];
  if (!report || !program) return looks;
  if (report.kind === 'unidentified' && report.reason === 'which-problem')
    return [pageWords.homework.unknownProblem];
  const { headline, message, line, notes = [] } = tell(report, program, words);
  const replay = replayOf(report);
  const sentences = [
    ...(look === 'unsure' ? [] : looks),
    headline,
    message && line ? words.program.error.atLine(line, message) : message,
    // Those about a program that has not run may name the editor's buttons.
    ...(report.kind === 'unidentified' && look !== 'unsure' ? [] : notes),
    replay && tellFault(replay, words)?.says,
  ];
  return sentences.filter((sentence): sentence is string => Boolean(sentence));
}

const groupsPassed = ({ verdict }: Mark): string[] =>
  verdict.groups.filter(({ passed }) => passed).map(({ name }) => name);

/** Scripts read the names of the columns, so they are in English whatever the language. */
const columns: Record<string, (mark: Mark, about: LanguageAbout) => string | number | undefined> = {
  student: ({ student }) => student,
  file: ({ file }) => file,
  verdict: ({ verdict }) => verdict.verdict,
  'needs a look': (mark, about) => mark.look && sentencesAbout(mark, about).join(' '),
  'groups passed': (mark) => groupsPassed(mark).length,
  groups: ({ verdict }) => verdict.groups.length,
  'names of the groups passed': (mark) => groupsPassed(mark).join(' '),
  cause(mark, about) {
    const mistake = mistakeOf(mark);
    const hasCause = mistake !== 'right' && mistake !== 'look';
    return hasCause ? about(undefined).pageWords.homework.mistakes[mistake] : '';
  },
  line: ({ verdict }) => verdict.line,
  'failing input': failingInput,
  problem: ({ verdict }) => verdict.problem,
};

const lineOf = (cells: readonly string[]): string => `${cells.map(asCsv).join(',')}\r\n`;

export const gradesHead = utf8Mark + lineOf(Object.keys(columns));

export function gradesLine(mark: Mark, about: LanguageAbout): string {
  return lineOf(Object.values(columns).map((cell) => String(cell(mark, about) ?? '')));
}
