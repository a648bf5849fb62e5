// Judges what one student has handed in.
import type { Core, Failure, Verdict } from '../../wasm/internal.js';
import { runTests } from '../judge/examine.js';
import type { Hint } from '../judge/identify.js';
import type { Program } from '../judge/languages.js';
import type { Report } from '../judge/report.js';
import { verdictOf } from '../judge/verdict.js';
import type { Runner } from '../runner/runner.js';
import { isZip, type HandedIn } from './archive.js';
import { isJudgeable, isNotebook, mostBytesOf, programIn } from './program-file.js';
import type { Submission } from './students.js';

/** Why there is no program to judge. */
type Lack = 'no-program' | 'empty' | 'too-large' | 'unreadable';

/** Why a teacher has to look at a row. */
export type Look = Lack | 'several' | 'helpers' | 'unsure' | 'notebook' | 'not-marked';

export interface Mark {
  readonly student: string;
  readonly addressee: string;
  readonly file: string;
  readonly verdict: Verdict;
  readonly look?: Look | undefined;
  readonly program?: Program;
  readonly report?: Report;
}

/** What the page and the command each bring to marking. */
export interface Marker {
  readonly core: Core;
  readonly hint: Hint;
  /** It must share nothing with the runners before it. */
  readonly runnerFor: (program: Program) => Runner | Report;
  /** What an error of the runner comes to. */
  readonly reportOf: (error: unknown) => Report;
}

const untested: Verdict = { verdict: 'unsure', cases: 0, groups: [] };

export function unmarked(
  { student, addressee, path }: Submission,
  look: Look = 'not-marked',
): Mark {
  return { student, addressee, file: path, verdict: untested, look };
}

function programOf({ path, size, bytes }: HandedIn): Program | Lack {
  if (!isJudgeable(path)) return isZip(path) ? 'unreadable' : 'no-program';
  if (!bytes) return size > mostBytesOf(path) ? 'too-large' : 'unreadable';
  try {
    const program = programIn(path, bytes);
    return program?.source.trim() === '' ? 'empty' : (program ?? 'unreadable');
  } catch {
    return 'unreadable';
  }
}

function failureIn(report: Report): Failure | undefined {
  if (report.kind === 'judged') return report.judgement.failure;
  return 'failure' in report ? report.failure : undefined;
}

/** Steps are counted alike on any machine, but seconds are not. */
function dependsOnLoad(report: Report): boolean {
  const failure = failureIn(report);
  return report.kind === 'broken' || (failure?.kind === 'exhausted' && failure.resource === 'time');
}

async function examine(program: Program, marker: Marker): Promise<Report> {
  const runner = marker.runnerFor(program);
  if ('kind' in runner) return runner;
  try {
    return await runTests(marker.core, runner, { hint: marker.hint, scope: 'thorough' });
  } catch (error) {
    return marker.reportOf(error);
  } finally {
    runner.stop();
  }
}

function lookAt({ hasRivals, hasHelpers }: Submission, { verdict }: Verdict): Look | undefined {
  if (hasRivals) return 'several';
  if (verdict === 'unsure') return 'unsure';
  // The solution itself may have been taken for a test.
  return hasHelpers && verdict !== 'right' ? 'helpers' : undefined;
}

/** Whether another text of a student's program fares just as theirs did. */
export async function faresAlike(
  program: Program,
  { verdict }: Mark,
  marker: Marker,
): Promise<boolean> {
  const facts = ({ verdict, problem, groups, input, found, cause, line }: Verdict): string =>
    JSON.stringify([verdict, problem, groups, input, found, cause, line]);
  return facts(verdictOf(await examine(program, marker))) === facts(verdict);
}

/** Only one may be under way at a time, so that no program slows another. */
export async function mark(submission: Submission, marker: Marker): Promise<Mark> {
  const program = programOf(submission);
  if (typeof program === 'string') return unmarked(submission, program);
  const first = await examine(program, marker);
  const report = dependsOnLoad(first) ? await examine(program, marker) : first;

  const { student, addressee, path: file } = submission;
  // The lack is ours.
  if (report.kind === 'missing-file' || report.kind === 'no-sandbox')
    return { ...unmarked(submission, 'unsure'), program, report };
  const verdict = verdictOf(report);
  if (verdict.verdict === 'error') {
    // A cell of rough work may be broken while the solution's cell is right.
    if (isNotebook(file) && report.kind !== 'judged')
      return { ...unmarked(submission, 'notebook'), program, report };
    // It may be one part of a program that is right as a whole.
    if (submission.hasRivals) return { ...unmarked(submission, 'several'), program, report };
  }
  return { student, addressee, file, verdict, look: lookAt(submission, verdict), program, report };
}
