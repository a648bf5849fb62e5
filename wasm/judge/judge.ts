// The judge of the core: its problems, their cases, and the verdict on a program.
import type * as native from '../engine.js';
import { nameOf, valueOf } from '../enums.js';
import { Form, type Fields } from '../form.js';
import type { GameId, Input } from '../game-types.js';
import { InputError, excerptOfValue } from '../input-error.js';
import type { Engine } from '../start.js';
import type { Case, Group, JudgeAnswer, JudgeProblem, Judgement } from './types.js';
import type { Ran, Returned, Scope, Verdict } from './types.js';

/** Cases to run on a program that is loaded afresh. */
export interface Batch {
  readonly cases: readonly Case[];
  /** The time for one case, in seconds of a compiled program. */
  readonly seconds: number;
  readonly counting: boolean;
  readonly group: Group;
}

export interface PosedCase {
  readonly case: Case;
  readonly expected: JudgeAnswer;
  readonly isWithinLimits: boolean;
}

const fieldsOf = ({ rows }: native.PlainInput): Fields => rows.map(({ nums }) => nums);

/** The same object, with only the keys that apply. */
const compact = <Facts extends object>(facts: {
  [Key in keyof Facts]: Facts[Key] | undefined;
}): Facts =>
  Object.fromEntries(Object.entries(facts).filter(([, fact]) => fact !== undefined)) as Facts;

export class Judge {
  readonly #engine: Engine;
  #problems: readonly JudgeProblem[] | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** A game's first is its usual one. */
  get problems(): readonly JudgeProblem[] {
    const engine = this.#engine;
    return (this.#problems ??= engine.judgeProblems().map(({ example, ...problem }, index) => {
      const posed = engine.poseInput(index, fieldsOf(example)).value;
      return {
        ...problem,
        game: problem.game as GameId,
        entry: problem.entry || undefined,
        answer: typeof posed?.expected as JudgeProblem['answer'],
      };
    }));
  }

  /** Throws an InputError if there is none with this id. */
  problem(id: string): JudgeProblem {
    const found = this.problems.find((problem) => problem.id === id);
    if (found) return found;
    const allowed = this.problems.map((problem) => problem.id);
    const excerpt = `problem: ${excerptOfValue(id)}`;
    throw new InputError({ code: 'unknown-option', excerpt, allowed });
  }

  /** The problem whose judge calls a function of this name. */
  problemNamed(name: string): JudgeProblem | undefined {
    return this.problems[this.#engine.problemNamed(name) ?? -1];
  }

  /** The cases that tell apart the problems which read standard input. */
  probe(): Batch {
    const reader = this.problems.find(({ entry }) => entry === undefined) as JudgeProblem;
    return this.#fromBatch(reader, this.#engine.problemProbe());
  }

  /** The problem whose answers are nearest to what a program has printed for the probe. */
  problemPrinting(results: readonly Ran[]): JudgeProblem | undefined {
    return this.problems[this.#engine.problemPrinting(this.#toResults(results)) ?? -1];
  }

  /** Takes any input that the game takes, and throws an InputError for another. */
  caseOf(id: string, input: Input): PosedCase {
    const problem = this.problem(id);
    const fields = this.#fieldsOf(problem, input);
    return { case: this.#caseOf(problem, fields), ...this.#pose(problem, fields) };
  }

  accepts(id: string, input: Input, value: Returned): boolean {
    const problem = this.problem(id);
    const fields = this.#fieldsOf(problem, input);
    return this.#engine.acceptsValue(this.problems.indexOf(problem), fields, value);
  }

  /** Has `run` run one batch after another, until there is a judgement or `run` rejects. */
  async examine(
    id: string,
    scope: Scope,
    run: (batch: Batch, casesDone: number) => Promise<Ran[]>,
  ): Promise<Judgement> {
    const problem = this.problem(id);
    const { Trial, TrialScope } = this.#engine;
    const trial = new Trial(this.problems.indexOf(problem), valueOf(TrialScope, scope));
    try {
      for (let batch = trial.batch(); batch; batch = trial.batch()) {
        trial.take(this.#toResults(await run(this.#fromBatch(problem, batch), trial.cases())));
      }
      return this.#fromJudgement(problem, trial.judgement());
    } finally {
      trial.delete();
    }
  }

  #formOf({ game }: JudgeProblem): Form {
    return new Form(this.#engine, game);
  }

  /** The judge has its own values for the fields that are no parameters. */
  #fieldsOf(problem: JudgeProblem, input: Input): Fields {
    return this.#formOf(problem).fieldsOf(input).slice(0, problem.parameters.length);
  }

  #pose(problem: JudgeProblem, fields: Fields): native.PosedInput {
    const posed = this.#engine.poseInput(this.problems.indexOf(problem), fields);
    return this.#formOf(problem).unwrap(posed, fields);
  }

  #caseOf(problem: JudgeProblem, fields: Fields): Case {
    const input = this.#formOf(problem).inputOf(fields);
    const values = Object.values(input).slice(0, problem.parameters.length);
    const lines = values.flatMap((value) =>
      typeof value === 'number' ? [value] : [value.length, value.join(' ')],
    );
    return { input, arguments: values, standardInput: `${lines.join('\n')}\n` };
  }

  #fromBatch(problem: JudgeProblem, { inputs, group, ...options }: native.CaseBatch): Batch {
    const cases = inputs.map((input) => this.#caseOf(problem, fieldsOf(input)));
    return { cases, group: nameOf(this.#engine.CaseGroup, group), ...options };
  }

  #toResults(results: readonly Ran[]): native.CaseResult[] {
    const { RunResource } = this.#engine;
    return results.map((ran) => ({
      value: ran.kind === 'returned' ? ran.value : null,
      calls: ran.kind === 'returned' ? ran.calls : undefined,
      crash: ran.kind === 'crashed' ? ran.message : undefined,
      exhausted: ran.kind === 'exhausted' ? valueOf(RunResource, ran.resource) : undefined,
      line: ran.kind === 'returned' ? undefined : ran.line,
    }));
  }

  #fromJudgement(problem: JudgeProblem, judgement: native.Judgement): Judgement {
    const { CaseGroup, CaseStatus, RunResource } = this.#engine;
    const { groups, failure, isEndless, keepsState, growth, needsMemo } = judgement;
    const exhausted = failure?.ran.exhausted;
    return compact<Judgement>({
      verdict: this.#verdictOf(problem, judgement),
      groups: groups.map(({ group, status }) => ({
        name: nameOf(CaseGroup, group),
        status: nameOf(CaseStatus, status),
      })),
      resource: exhausted && nameOf(RunResource, exhausted),
      isEndless: isEndless || undefined,
      keepsState: keepsState || undefined,
      ...(growth.length > 0 && { growth, needsMemo }),
    });
  }

  #verdictOf(problem: JudgeProblem, { verdict, cases, failure }: native.Judgement): Verdict {
    const name = nameOf(this.#engine.TrialVerdict, verdict);
    const summary = { verdict: name, problem: problem.id, cases };
    if (!failure) return summary;

    const fields = fieldsOf(failure.input);
    const { value, crash, exhausted, line } = failure.ran;
    const hasReturned = crash === undefined && !exhausted;
    return compact<Verdict>({
      ...summary,
      input: this.#formOf(problem).inputOf(fields),
      expected: name === 'too-slow' ? undefined : this.#pose(problem, fields).expected,
      found: hasReturned ? (value as JudgeAnswer | null) : undefined,
      message: crash,
      line,
    });
  }
}
