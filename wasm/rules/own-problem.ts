// The one problem of someone's own game. Each case is listed before it is run, which gives its answer.
import type * as native from '../engine.js';
import type { Fields } from '../form.js';
import type { Input } from '../game-types.js';
import type { Posed, ProblemSet } from '../judge/problem-set.js';
import type { Group, JudgeProblem, Returned } from '../judge/types.js';
import type { Engine } from '../start.js';
import type { RulesForm } from './rules-form.js';
import { most, type Flaw, type ListOptions } from './types.js';

/** How much is listed for a batch. Whatever has more is left out. */
const usualEffort = { mostMoves: 5000, budget: 200_000 };
const efforts: Partial<Record<Group, Partial<ListOptions>>> = {
  examples: {},
  long: { mostMoves: 150_000, budget: 500_000 },
  limits: { mostMoves: most.moves, budget: most.moves },
};

/**
 * Rules may fail on an input that their game does not have, so that is left out. But nobody could be
 * judged fairly on a total that is not fixed, or by rules that hang, change their minds or misspell a name.
 */
function spoilsJudging({ kind, found = '' }: Flaw): boolean {
  if (kind === 'crash')
    return /^(Reference|Name|UnboundLocal|Attribute)Error|is not a function/.test(found);
  return ['total', 'stuck', 'unsteady', 'broken'].includes(kind);
}

export const ownId = 'own';

export class OwnProblem implements ProblemSet {
  readonly problems: readonly [JudgeProblem];

  constructor(
    private readonly engine: Engine,
    private readonly form: RulesForm,
  ) {
    const { title, limits, asks, example } = form.description;
    this.problems = [
      {
        id: ownId,
        game: ownId,
        source: '',
        title,
        entry: 'solve',
        parameters: limits,
        get examples() {
          const isPosed = (input: Input): boolean =>
            form.limited.has(input) && form.summaryOf(input) !== undefined;
          return [example].filter(isPosed);
        },
        answer: asks === 'wins' ? 'boolean' : 'number',
        words: [],
        hasHarderInputs: false,
        needsFormula: false,
        needsOnePass: false,
        layout: 'row',
      },
    ];
  }

  named(name: string): JudgeProblem | undefined {
    return name.toLowerCase() === 'solve' ? this.problems[0] : undefined;
  }

  inputOf(_: JudgeProblem, fields: Fields): Input {
    return this.form.limited.inputOf(fields);
  }

  pose(_: JudgeProblem, input: Input): Posed {
    return {
      input,
      expected: this.form.solve(input).answer,
      isWithinLimits: this.form.limited.has(input),
    };
  }

  accepts(_: JudgeProblem, input: Input, value: Returned): boolean {
    return this.engine.isAnswer(this.form.solve(input).answer, value);
  }

  startTrial(_: JudgeProblem, scope: native.TrialScope): native.Trial {
    return this.form.limited.startTrial(scope);
  }

  async answerable(trial: native.Trial, inputs: readonly Input[], group: Group): Promise<Input[]> {
    const { form } = this;
    const listed = await form.prepare(inputs, {
      ...(efforts[group] ?? usualEffort),
      isBrief: true,
    });
    for (const input of inputs) {
      const [summary, error] = [form.summaryOf(input), form.errorOn(input)];
      if (summary) this.engine.learnAnswer(trial, form.limited.fieldsOf(input), summary.entry);
      else if (error?.refusal.flaw && spoilsJudging(error.refusal.flaw)) throw error;
    }
    return listed;
  }
}
