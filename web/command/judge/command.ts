// `predict-the-winner judge FILE`
import { constants } from 'node:os';
import type { Core, Verdict } from '../../../wasm/internal.js';
import { identify, judge, type Hint, type Identified } from '../../judge/judge.js';
import type { Runner } from '../../runner/runner.js';
import type { CommandWords } from '../../words/words.js';
import { UsageError } from '../inputs.js';
import { readSource, runnerFor, type SourceFile } from './files.js';
import { describeFailure, describeHarder, describeJudgement } from './sentences.js';
import { printable, showProgress } from './terminal.js';
import { MissingProgram } from './workshop.js';

export interface JudgeRequest extends Hint {
  readonly path: string;
  readonly json: boolean | undefined;
  /** Whether a program may run that cannot be confined. */
  readonly trust: boolean | undefined;
  /** Where the package's page lies. */
  readonly page: URL;
}

interface Outcome {
  readonly verdict: Verdict;
  readonly lines: readonly string[];
}

function whyUnknown(
  core: Core,
  found: Identified & { problem: undefined },
  words: CommandWords,
): Outcome {
  const { failure } = found.outline;
  const ids = core.judge.problems.map(({ id }) => id).join(', ');
  const entries = core.judge.problems.flatMap(({ entry }) => entry ?? []).join(', ');
  if (found.reason !== 'failure' || !failure) {
    const message =
      found.reason === 'which-problem'
        ? words.judge.whichProblem(ids)
        : words.judge.noFunction(entries);
    return { verdict: { verdict: 'error', cases: 0, message }, lines: [message] };
  }
  const { line } = failure;
  const message =
    failure.kind === 'crashed' ? failure.message : words.judge.ranOut[failure.resource];
  return {
    verdict: { verdict: 'error', cases: 0, message, line },
    lines: [words.judge.cannotRun, describeFailure(message, line, words)],
  };
}

async function examine(
  core: Core,
  runner: Runner,
  file: SourceFile,
  request: JudgeRequest,
  words: CommandWords,
): Promise<Outcome> {
  showProgress(words.judge.loading);
  const found = await identify(core, runner, request);
  if (!found.problem) return whyUnknown(core, found, words);

  const { problem, entry } = found;
  const onProgress = (cases: number): void => {
    showProgress(words.judge.progress(cases));
  };
  const judgement = await judge(core, runner, problem, entry, { onProgress });
  const { verdict } = judgement;
  const subject = { core, problem, file, page: request.page, words };
  const lines = describeJudgement(judgement, subject);
  if (verdict.verdict === 'right' && problem.hasHarderInputs && !request.json) {
    const harder = await judge(core, runner, problem, entry, { scope: 'harder', onProgress });
    lines.push('', ...describeHarder(harder, subject));
  }
  return { verdict, lines };
}

/** A Runner has processes and a folder, which must not outlive the command. */
function stopOnExit(runner: Runner): void {
  process.once('exit', () => {
    runner.stop();
    showProgress('');
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
}

export async function judgeFile(
  core: Core,
  request: JudgeRequest,
  words: CommandWords,
): Promise<Verdict> {
  const file = await readSource(request.path, words);
  const runner = runnerFor(core, file, request.trust ?? false, words);
  stopOnExit(runner);
  const { verdict, lines } = await examine(core, runner, file, request, words)
    .catch((error: unknown) => {
      if (!(error instanceof MissingProgram)) throw error;
      const missing = words.judge.missingProgram(error.names.join(', '));
      throw new UsageError(
        [missing, ...error.output.split('\n', 5).map(printable)].join('\n').trim(),
      );
    })
    .finally(() => {
      runner.stop();
      showProgress('');
    });
  console.log((request.json ? [JSON.stringify(verdict)] : lines).map(printable).join('\n'));
  return verdict;
}
