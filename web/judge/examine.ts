// The two ways to run a learner's program: against the judge's cases, and on one input.
import type { Core, GameId, Input, JudgeProblem } from '../../wasm/internal.js';
import type { Entry, Runner } from '../runner/runner.js';
import { explain } from './explain.js';
import { identify, judge, type Hint, type JudgeOptions } from './judge.js';
import type { Replay, Report } from './report.js';

export interface Request extends JudgeOptions {
  readonly hint: Hint;
  /** The learner's own input for a game. */
  readonly inputFor: (game: GameId) => Input;
}

interface Candidate {
  readonly core: Core;
  readonly runner: Runner;
  readonly problem: JudgeProblem;
  readonly entry: Entry;
}

/** For the learner's own input, which may be far larger than any of the judge's. */
const secondsForOneInput = 3;

export function runTests(core: Core, runner: Runner, request: Request): Promise<Report> {
  return withCandidate(core, runner, request.hint, async (candidate, printed) => {
    const { problem, entry } = candidate;
    const judgement = await judge(core, runner, problem, entry, request);
    const { verdict, input } = judgement.verdict;
    const fails = verdict === 'wrong' || verdict === 'error';
    const replay =
      fails && input
        ? await replayOn(candidate, input, !judgement.keepsState)
        : verdict === 'right'
          ? await showcase(candidate, request.inputFor(problem.game))
          : undefined;
    const { scope = 'whole' } = request;
    return {
      kind: 'judged',
      problem,
      scope,
      judgement,
      replay,
      printed: replay?.recording.printed ?? printed,
    };
  });
}

export function runOnInput(core: Core, runner: Runner, request: Request): Promise<Report> {
  return withCandidate(core, runner, request.hint, async (candidate, printedOnLoading) => {
    const { problem, entry } = candidate;
    const posed = core.judge.caseOf(problem.id, request.inputFor(problem.game));
    const { expected, isWithinLimits } = posed;
    const { input } = posed.case;
    const [ran = { kind: 'exhausted', resource: 'time' } as const] = await runner.run(
      entry,
      [posed.case],
      { seconds: secondsForOneInput },
    );
    const isRight = ran.kind === 'returned' && core.judge.accepts(problem.id, input, ran.value);
    // A program that has just run out of something would only do so again.
    const records = ran.kind !== 'exhausted';
    const replay = records ? await replayOn(candidate, input, !isRight) : undefined;
    const recording = replay?.recording ?? (records && (await runner.record?.(entry, posed.case)));
    const printed = recording ? recording.printed : printedOnLoading;
    const facts = { input, expected, ran, isRight, isWithinLimits };
    return { kind: 'tried', problem, ...facts, replay, printed };
  });
}

async function withCandidate(
  core: Core,
  runner: Runner,
  hint: Hint,
  run: (candidate: Candidate, printed: string) => Promise<Report>,
): Promise<Report> {
  const found = await identify(core, runner, hint);
  const { failure, printed } = found.outline;
  if (!found.problem) return { kind: 'unidentified', reason: found.reason, failure, printed };
  return run({ core, runner, problem: found.problem, entry: found.entry }, printed);
}

async function replayOn(
  { core, runner, problem, entry }: Candidate,
  input: Input,
  isWrong: boolean,
): Promise<Replay | undefined> {
  const explanation = await explain(core, runner, problem, entry, input, isWrong);
  return explanation && { ...explanation, input };
}

/**
 * A right program is played on the learner's input, if the judge allows it and it is small. A program
 * may answer that one without its table, so a few others are tried too.
 */
async function showcase(candidate: Candidate, own: Input): Promise<Replay | undefined> {
  const { core, problem } = candidate;
  const samples = Array.from({ length: 20 }, (_, seed) => core.form(problem.game).sample(seed));
  const allowed = [own, ...samples]
    .map((input) => core.judge.caseOf(problem.id, input))
    .filter(({ isWithinLimits }) => isWithinLimits);
  let plain: Replay | undefined;
  for (const posed of allowed.slice(0, 4)) {
    const replay = await replayOn(candidate, posed.case.input, false);
    if (!replay || replay.recording.isCut) continue;
    if (replay.diagnosis.holder) return replay;
    plain ??= replay;
  }
  return plain;
}
