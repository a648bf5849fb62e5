// Puts a report into words.
import type { Input, JudgeProblem, Ran, Returned, Verdict } from '../../../wasm/internal.js';
import { languageNames, type CodeLanguage } from '../../judge/languages.js';
import type { Judged, NotRun, Report, Tried, Unidentified } from '../../judge/report.js';
import { rowIn, textOf } from '../../model/input.js';
import { plain, quoted } from '../../words/format.js';
import type { Words } from '../../words/words.js';

export interface Telling {
  readonly headline: string;
  /** The program's own error, or the browser's. */
  readonly message?: string;
  readonly line?: number;
  readonly notes?: readonly (string | false | undefined)[];
  /** The file for which to give the command. */
  readonly file?: string;
}

const endings = { python: 'py', js: 'js', ts: 'ts', cpp: 'cpp', java: 'java' };

/** A longer row would fill the headline. */
const mostQuoted = 12;

export function inputText(input: Input, { program }: Words): string {
  const row = rowIn(input);
  if (!row) return textOf(Object.fromEntries(Object.entries(input).filter(isNumber)));
  if (row.length > mostQuoted) return program.exhausted.longRow(row.length);
  return quoted(row, { i: 0, j: row.length - 1 }, 72);
}

/** A judge's list that is not its row is always the same, and goes without saying. */
const isNumber = ([, value]: [string, unknown]): boolean => typeof value === 'number';

/** As the learner's language writes it. */
function answerText(value: Returned, language: CodeLanguage, problem: JudgeProblem): string {
  if (typeof value === 'number') return plain(value);
  if (typeof value === 'string') {
    const text = value
      .trim()
      .replace(/\s+/g, ' ')
      .replace(/^(.{40}).+/u, '$1…');
    return problem.entry === undefined ? text : `"${text}"`;
  }
  if (value && typeof value === 'object') return value.other;
  if (language === 'python') return value === null ? 'None' : value ? 'True' : 'False';
  return value === null ? '' : String(value);
}

export function tell(report: Report, language: CodeLanguage, words: Words): Telling {
  if (report.kind === 'judged') return tellJudged(report, language, words);
  if (report.kind === 'tried') return tellTried(report, language, words);
  if (report.kind === 'unidentified') return tellUnidentified(report, words);
  return tellNotRun(report, language, words);
}

function tellJudged(report: Judged, language: CodeLanguage, words: Words): Telling {
  const { right, wrong, exhausted, error } = words.program;
  const { problem, scope, judgement } = report;
  const {
    verdict,
    cases,
    input = {},
    expected = '',
    found = null,
    message,
    line,
  } = judgement.verdict;
  const { resource, isEndless, keepsState, needsMemo } = judgement;
  const beyond = scope === 'harder' && right.beyond;
  if (verdict === 'right') {
    const isEasy = problem.hasHarderInputs && scope === 'whole';
    return { headline: right.headline(cases), notes: [isEasy && right.tooEasy] };
  }
  if (verdict === 'wrong') {
    const headline = wrongHeadline({ problem, input, expected }, found, language, words);
    return { headline, notes: [keepsState && wrong.keepsState, beyond] };
  }
  const shown = inputText(input, words);
  if (!resource) {
    const notes = [keepsState && wrong.keepsState, beyond];
    return { headline: error.crashes(shown), message, line, notes };
  }

  const headline = exhausted[resource](shown);
  if (isEndless) return { headline, line, notes: [exhausted.endless] };
  if (verdict === 'error') return { headline, line };
  const advice = needsMemo ? 'memo' : resource === 'stack' ? 'deep' : 'other';
  const isPython = language === 'python' && advice === 'other' && problem.entry === undefined;
  return { headline, notes: [exhausted.rightSoFar, exhausted[isPython ? 'python' : advice]] };
}

function tellTried(report: Tried, language: CodeLanguage, words: Words): Telling {
  const { right } = words.program;
  const { problem, input, ran, isRight, isWithinLimits } = report;
  const notes = [!isWithinLimits && right.outside];
  const shown = inputText(input, words);
  if (ran.kind !== 'returned') return { ...tellFailure(ran, shown, words), notes };
  if (!isRight) return { headline: wrongHeadline(report, ran.value, language, words), notes };
  const value = answerText(ran.value, language, problem) || words.program.wrong.nothing;
  return { headline: right[problem.entry ? 'returns' : 'prints'](shown, value), notes };
}

function wrongHeadline(
  { problem, input, expected }: Pick<Tried, 'problem' | 'input' | 'expected'>,
  found: Returned,
  language: CodeLanguage,
  words: Words,
): string {
  const { wrong } = words.program;
  return wrong[problem.entry ? 'returns' : 'prints'](
    inputText(input, words),
    answerText(found, language, problem) || wrong.nothing,
    answerText(expected, language, problem),
  );
}

function tellFailure(
  ran: Exclude<Ran, { kind: 'returned' }>,
  input: string | undefined,
  { program }: Words,
): Telling {
  const { error, exhausted } = program;
  const { line } = ran;
  if (ran.kind === 'crashed') {
    const headline = input === undefined ? error.doesNotLoad : error.crashes(input);
    return { headline, message: ran.message, line };
  }
  if (input !== undefined) return { headline: exhausted[ran.resource](input), line };
  return { headline: error.doesNotLoad, message: error.onLoading[ran.resource], line };
}

function tellUnidentified({ reason, failure }: Unidentified, words: Words): Telling {
  const { error } = words.program;
  if (reason === 'failure' && failure) return tellFailure(failure, undefined, words);
  if (reason === 'which-problem') return { headline: error.whichProblem };
  return { headline: error.noFunction, notes: [error.nameIt] };
}

function tellNotRun(report: NotRun, language: CodeLanguage, { program }: Words): Telling {
  const { notRun } = program;
  switch (report.kind) {
    case 'compiled': {
      const file = `solution.${endings[report.language]}`;
      const headline = notRun.compiled(languageNames[report.language]);
      return { headline, notes: [notRun.command(file)], file };
    }
    case 'missing-file': {
      const notes = [notRun.putBeside, report.file.includes('python') && notRun.withoutPython];
      return { headline: notRun.missingFile(report.file), notes };
    }
    case 'no-sandbox': {
      const file = `solution.${endings[language]}`;
      return { headline: notRun.noSandbox, notes: [notRun.command(file)], file };
    }
    case 'broken':
      return { headline: notRun.broken, message: report.message };
    case 'stopped':
      return { headline: notRun.stopped };
  }
}

/** What `run()` resolves to. An error always has a message. */
export function verdictOf(report: Report, language: CodeLanguage, words: Words): Verdict {
  const { headline, message = headline, line } = tell(report, language, words);
  const verdict: Verdict =
    report.kind === 'judged'
      ? report.judgement.verdict
      : { verdict: 'error', cases: 0, ...(line !== undefined && { line }) };
  return verdict.verdict === 'error' ? { ...verdict, message } : verdict;
}
