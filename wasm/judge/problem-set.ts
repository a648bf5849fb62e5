// Where a judge gets its problems, and the answers to their cases.
import { BuiltInForm } from '../built-in-form.js';
import type * as native from '../engine.js';
import { nameOf } from '../enums.js';
import type { Fields } from '../form.js';
import type { Input } from '../game-types.js';
import type { Engine } from '../start.js';
import type { Group, JudgeAnswer, JudgeProblem, Parameter, Returned } from './types.js';

export interface Posed {
  /** Where the problem fixes a part of the game's input, this has the problem's value. */
  readonly input: Input;
  readonly expected: JudgeAnswer;
  readonly isWithinLimits: boolean;
}

export interface ProblemSet {
  /** A game's first is its usual one. */
  readonly problems: readonly JudgeProblem[];
  /** The problem whose judge calls a function of this name. */
  named(name: string): JudgeProblem | undefined;
  inputOf(problem: JudgeProblem, fields: Fields): Input;
  /** Throws an InputError for an input that the game does not take. */
  pose(problem: JudgeProblem, input: Input): Posed;
  accepts(problem: JudgeProblem, input: Input, value: Returned): boolean;
  /** For a set with programs that read standard input. */
  standardInputOf?(problem: JudgeProblem, input: Input): string;
  startTrial(problem: JudgeProblem, scope: native.TrialScope): native.Trial;
  /** For a set that has to find its answers first: the inputs of a batch that have one. */
  answerable?(trial: native.Trial, inputs: readonly Input[], group: Group): Promise<Input[]>;
}

export const fieldsIn = ({ rows }: native.PlainInput): Fields => rows.map(({ nums }) => nums);

function parameterOf({ name, limits }: native.JudgeParameter, letters = ''): Parameter {
  const [low = 0, high = 0, shortest, longest = 0] = limits;
  return {
    name,
    values: [low, high],
    lengths: shortest === undefined ? undefined : [shortest, longest],
    ...(letters && { letters: Array.from(letters) }),
  };
}

export class BuiltInProblems implements ProblemSet {
  #problems: readonly JudgeProblem[] | undefined;

  constructor(private readonly engine: Engine) {}

  get problems(): readonly JudgeProblem[] {
    const { engine } = this;
    return (this.#problems ??= engine.judgeProblems().map((problem, index) => {
      const examples = problem.examples.map(fieldsIn);
      const form = new BuiltInForm(engine, problem.game);
      const posed = engine.poseInput(index, examples[0] ?? []).value;
      return {
        ...problem,
        entry: problem.entry || undefined,
        words: problem.words.match(/\S+/g) ?? [],
        layout: nameOf(engine.InputLayout, problem.layout),
        parameters: problem.parameters.map((it, at) =>
          parameterOf(it, form.type.fields[at]?.letters),
        ),
        examples: examples.map((fields) =>
          form.inputOf(fieldsIn(engine.completeInput(index, fields))),
        ),
        answer: typeof posed?.expected as JudgeProblem['answer'],
      };
    }));
  }

  named(name: string): JudgeProblem | undefined {
    return this.problems[this.engine.problemNamed(name) ?? -1];
  }

  inputOf(problem: JudgeProblem, fields: Fields): Input {
    const whole = this.engine.completeInput(this.problems.indexOf(problem), fields);
    return this.#formOf(problem).inputOf(fieldsIn(whole));
  }

  pose(problem: JudgeProblem, input: Input): Posed {
    const [form, fields] = [this.#formOf(problem), this.#fieldsOf(problem, input)];
    const posed = this.engine.poseInput(this.problems.indexOf(problem), fields);
    return { ...form.unwrap(posed, fields), input: this.inputOf(problem, fields) };
  }

  accepts(problem: JudgeProblem, input: Input, value: Returned): boolean {
    const index = this.problems.indexOf(problem);
    return this.engine.acceptsValue(index, this.#fieldsOf(problem, input), value);
  }

  standardInputOf(problem: JudgeProblem, input: Input): string {
    return this.engine.standardInput(
      this.problems.indexOf(problem),
      this.#fieldsOf(problem, input),
    );
  }

  startTrial(problem: JudgeProblem, scope: native.TrialScope): native.Trial {
    return new this.engine.Trial(this.problems.indexOf(problem), scope);
  }

  #formOf({ game }: JudgeProblem): BuiltInForm {
    return new BuiltInForm(this.engine, game);
  }

  /** The judge has its own values for the fields that are no parameters. */
  #fieldsOf(problem: JudgeProblem, input: Input): Fields {
    return this.#formOf(problem).fieldsOf(input).slice(0, problem.parameters.length);
  }
}
