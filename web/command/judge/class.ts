// `predict-the-winner judge PATH…`, for a whole class.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Core } from '../../../wasm/internal.js';
import { isZip } from '../../homework/archive.js';
import { feedbackNames, feedbackPage, type FeedbackSetting } from '../../homework/feedback.js';
import { gradesHead, gradesLine, sentencesAbout } from '../../homework/grades.js';
import { mark, type Mark, type Marker } from '../../homework/marking.js';
import { groupByMistake, tally } from '../../homework/mistakes.js';
import { isJudgeable } from '../../homework/program-file.js';
import type { Hint } from '../../judge/identify.js';
import type { Report } from '../../judge/report.js';
import type { Runner } from '../../runner/runner.js';
import type { Language } from '../../words/words.js';
import { UsageError } from '../inputs.js';
import { readClass, writerFor, type ClassPaths } from './class-files.js';
import { stopOnExit } from './command.js';
import { runnerFor } from './files.js';
import { printable, showProgress } from './terminal.js';
import { MissingProgram } from './workshop.js';

export interface ClassRequest extends Hint, ClassPaths, Omit<FeedbackSetting, 'core'> {
  readonly json: boolean | undefined;
  readonly trust: boolean | undefined;
}

function markerFor(core: Core, request: ClassRequest, { commandWords: words }: Language): Marker {
  let running: Runner | undefined;
  stopOnExit(() => running?.stop());
  const reportOf = (error: unknown): Report => {
    const lacking = error instanceof MissingProgram && error.names.join(', ');
    const message = error instanceof Error ? error.message : String(error);
    return { kind: 'broken', message: lacking ? words.judge.missingProgram(lacking) : message };
  };
  return {
    core,
    hint: request,
    reportOf,
    runnerFor(program) {
      try {
        return (running = runnerFor(core, program, { ...request, isFresh: true }, words));
      } catch (error) {
        return reportOf(error);
      }
    },
  };
}

function rowOf(own: Mark, { json, languageAbout }: ClassRequest): string {
  const { student, file, verdict, look } = own;
  const isExplained = look ?? verdict.verdict === 'error';
  const message = isExplained ? sentencesAbout(own, languageAbout).join(' ') : undefined;
  if (json) return JSON.stringify({ student, file, ...verdict, look, message });
  const name = languageAbout(undefined).elementWords.program.verdicts[verdict.verdict];
  return [student.padEnd(20), name.padEnd(14), file, look && `  ${message ?? ''}`].join(' ').trim();
}

function summaryOf(marks: readonly Mark[], { pageWords: { homework: words } }: Language): string[] {
  const groups = groupByMistake(marks).filter(({ mistake }) => mistake !== 'right');
  return [
    '',
    words.tally(...tally(marks)),
    ...groups.flatMap(({ mistake, input, marks: own }) => [
      `${String(own.length).padStart(4)}  ${words.mistakes[mistake]}`,
      ...(input ? [`      ${words.failsOn(input)}`] : []),
      `      ${[...new Set(own.map(({ student }) => student))].join(', ')}`,
    ]),
  ];
}

/** Each result is written as it comes, so that stopping keeps what is done. Says whether all are right. */
export async function judgeClass(core: Core, request: ClassRequest): Promise<boolean> {
  const { csv, feedback, problem, languageAbout } = request;
  const language = languageAbout(undefined);
  // An unknown problem is the teacher's slip, and no student's.
  if (problem) core.judge.problem(problem);
  // `--csv hw/*` would take the first student's file for the grades.
  if (csv !== undefined && (isJudgeable(csv) || isZip(csv)))
    throw new UsageError(language.commandWords.judge.noCsv);
  const submissions = await readClass(request, language);
  const names = feedbackNames(submissions.map(({ addressee }) => addressee));
  const pageOf = (student: string): string => join(feedback ?? '', names.get(student) ?? '');
  const pages = feedback === undefined ? [] : [...names.keys()].map(pageOf);
  const write = writerFor(csv === undefined ? pages : [csv, ...pages], request, language);
  if (csv !== undefined) write(csv, gradesHead);

  const marker = markerFor(core, request, language);
  const marks: Mark[] = [];
  for (const [at, submission] of submissions.entries()) {
    const { addressee } = submission;
    showProgress(language.pageWords.homework.progress(at, submissions.length));
    const latest = await mark(submission, marker);
    marks.push(latest);
    showProgress('');
    if (csv !== undefined) appendFileSync(csv, gradesLine(latest, languageAbout));
    if (feedback !== undefined && submissions[at + 1]?.addressee !== addressee) {
      const own = marks.filter((it) => it.addressee === addressee);
      write(pageOf(addressee), await feedbackPage(addressee, own, { ...request, core }));
    }
    console.log(printable(rowOf(latest, request)));
  }
  if (!request.json) console.log(summaryOf(marks, language).map(printable).join('\n'));
  return marks.every(({ verdict }) => verdict.verdict === 'right');
}
