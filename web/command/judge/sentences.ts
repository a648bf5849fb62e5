// Puts a report into lines for a terminal. The reasons are the sentences of the page.
import { shortened } from '../../../wasm/internal.js';
import type { Core, Input } from '../../../wasm/internal.js';
import { fragmentOf, namingInput, namingRules } from '../../element/fragment.js';
import { tellFault } from '../../judge/fault.js';
import type { Program } from '../../judge/languages.js';
import type { Judged, Report } from '../../judge/report.js';
import { tell, type Telling } from '../../judge/telling.js';
import type { RulesFile } from '../../runner/rules-source.js';
import type { CommandWords, Words } from '../../words/words.js';

export interface Subject {
  readonly core: Core;
  readonly file: Program;
  readonly page: URL;
  /** Those of someone's own game. */
  readonly rules: RulesFile | undefined;
  readonly words: CommandWords;
  readonly wordsAbout: (game: string | undefined) => Words;
}

/** A larger input is left out of a link, and a larger program gets none. */
const longestLinkedInput = 2000;
const longestLinkedProgram = 100_000;
const longestList = 30;
const longestText = 300;

const short = (text: string): string => shortened(text, longestText);

/** With the judge's names. */
function inputText(input: Input, { problem }: Judged, { core, words }: Subject): string {
  const listText = (list: readonly number[]): string =>
    list.length > longestList
      ? words.judge.longList(list.slice(0, 8).join(', '), list.length)
      : `[${list.join(', ')}]`;
  const values = core.judge.caseOf(problem.id, input).case.arguments;
  const named = values.map((value, index) => {
    const name = problem.parameters[index]?.name ?? '';
    return `${name} = ${typeof value === 'object' ? listText(value) : short(JSON.stringify(value))}`;
  });
  return named.join(', ');
}

/** The page cannot play a Java program, so that also gets a link to the input alone. */
function linkLines(
  input: Input,
  { problem }: Judged,
  { file, page, words, rules }: Subject,
): string[] {
  const { language: code, source } = file;
  const named = namingInput(problem.game, input);
  const fits = fragmentOf(named).length <= longestLinkedInput;
  const own = {
    ...(fits ? named : { game: problem.game }),
    mode: 'code',
    code,
    ...(rules ? namingRules(rules) : { problem: problem.id }),
    source,
  };
  return [
    ...(source.length <= longestLinkedProgram
      ? [words.judge.watchProgram, page.href + fragmentOf(own)]
      : []),
    ...(fits && code === 'java' && !rules
      ? [words.judge.watchInput, page.href + fragmentOf(named)]
      : []),
  ];
}

function reasonLines({ message, line, notes = [] }: Telling, { program }: Words): string[] {
  const text = message && short(message.trim().replace(/\s*\n\s*/g, ' '));
  return [text && line ? program.error.atLine(line, text) : text, ...notes].filter(
    (it): it is string => Boolean(it),
  );
}

/** What went wrong or stopped us, and on which input. */
function faultLines(report: Judged, subject: Subject): string[] {
  const { judgement, replay, problem } = report;
  const { verdict, input = {}, expected, found } = judgement.verdict;
  const [said, words] = [subject.words.judge, subject.wordsAbout(problem.game)];
  const told = tell(report, subject.file, words);
  if (verdict === 'unsure') return reasonLines(told, words);
  const written = (value: unknown): string => short(JSON.stringify(value ?? null));
  const fault = replay && tellFault(replay, words);
  const headline =
    told.line && !told.message
      ? words.program.error.atLine(told.line, told.headline)
      : told.headline;
  return [
    said.input(inputText(input, report, subject)),
    ...(verdict === 'wrong'
      ? [said.answers(written(expected), written(found))]
      : told.message
        ? []
        : [headline]),
    ...reasonLines(told, words),
    ...(fault ? [fault.says, fault.hint] : []),
    ...judgement.growth.map(
      ({ size, steps, needed, isCut }) =>
        `  ${said.growthRow(size, words.program.exhausted.growth.steps(steps, isCut), needed)}`,
    ),
    ...linkLines(input, report, subject),
  ];
}

export function describeReport(report: Report, subject: Subject): string[] {
  const { core, file, wordsAbout } = subject;
  const said = subject.words.judge;
  if (report.kind === 'judged') {
    const { problem, judgement } = report;
    const { verdict, cases } = judgement.verdict;
    const name = problem.source
      ? `${problem.title} (${problem.source})`
      : problem.title || wordsAbout(problem.game).rules.title;
    const headline = said.verdicts[verdict](name, cases);
    const { statement } = wordsAbout(problem.game).rules;
    const notes = [
      problem.parameters.some(({ isInferred }) => isInferred) && statement.inferred,
      verdict === 'right' && judgement.lacksLargest && statement.lacksLargest,
    ];
    return [
      headline,
      ...notes.filter((note) => note !== false),
      ...(verdict === 'right' ? [] : faultLines(report, subject)),
    ];
  }
  if (report.kind === 'unidentified' && report.reason !== 'failure') {
    const { problems } = core.judge;
    return [
      report.reason === 'which-problem'
        ? said.whichProblem(problems.map(({ id }) => id).join(', '))
        : said.noFunction(problems.flatMap(({ entry }) => entry ?? []).join(', ')),
    ];
  }
  const told = tell(report, file, wordsAbout(undefined));
  return [told.headline, ...reasonLines(told, wordsAbout(undefined))];
}

export function describeHarder(report: Judged, subject: Subject): string[] {
  const words = subject.words.judge;
  if (report.judgement.verdict.verdict === 'right') return [words.passesHarder];
  return [words.failsHarder, ...faultLines(report, subject)];
}
