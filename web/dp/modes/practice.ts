import type { Mistake, Worked } from '../../../wasm/internal.js';
import { range } from '../../drawing/box.js';
import { requireAtMost, type Setup } from '../../modes/activity.js';
import { Drill, type CommonDeed } from '../../modes/drill.js';
import type { Spec } from '../spec.js';
import { Study, withAllTried } from '../study.js';

/** Where only winning counts, a value is chosen, as 1 or −1, and not typed. */
type Deed = { readonly choose: number } | { readonly take: number };

/** `filled` is how many states of the table have their values by then. */
export type Question = { readonly filled: number } & (
  | { readonly kind: 'winner' | 'summary' }
  | { readonly kind: 'value' | 'move'; readonly worked: Worked }
);

/** People have patience for smaller tables than the core takes. */
const mostStates = 120;

/** Who wins; then the value of each state; then the best move wherever best play has a worse one. */
export class Practice extends Drill<Deed, Mistake> {
  readonly study: Study;
  readonly questions: readonly Question[];

  constructor(setup: Setup, spec: Spec) {
    const study = new Study(spec, setup.core, setup.instance.input, setup.cells);
    requireAtMost(study.analysis.stateCount, mostStates);
    super(setup);
    this.study = study;
    this.questions = questionsOn(study);
    this.resume(isDeed);
  }

  /** The summary is no question. */
  get questionCount(): number {
    return this.questions.length - 1;
  }

  get question(): Question {
    return this.questions[this.index] as Question;
  }

  protected perform(deed: Deed | CommonDeed): boolean | undefined {
    const { question, study } = this;
    if ('moreHelp' in deed) {
      this.moreHelp();
      return undefined;
    }
    if ('predict' in deed) {
      const isRight = deed.predict === study.winnerOf(study.analysis.review([]).ending);
      return question.kind === 'winner'
        ? this.predict(deed.predict, isRight ? undefined : 'unknown')
        : undefined;
    }
    const asked = question.kind === ('take' in deed ? 'move' : 'value') && this.help !== 'answer';
    if (!asked || !('worked' in question)) return undefined;

    const { state, options } = question.worked;
    const markValue = (given: number): Mistake | undefined =>
      study.analysis.markValue(state, given);
    if ('type' in deed) return this.type(deed.type, markValue);
    if ('choose' in deed) return this.mark(markValue(deed.choose));
    const isAllowed = options.some(({ move }) => move === deed.take);
    return isAllowed ? this.mark(study.analysis.markMove(state, deed.take)) : undefined;
  }
}

function questionsOn({ analysis }: Study): Question[] {
  const filled = analysis.stateCount;
  const values = range(0, filled - 1)
    .map((index) => ({
      kind: 'value' as const,
      filled: index,
      worked: withAllTried(analysis.worked(analysis.stateAt(index))),
    }))
    .filter(({ worked }) => !worked.base);
  const { turns } = analysis.review(
    analysis.line({ first: 'optimal', second: 'optimal', seed: 0 }, filled),
  );
  const moves = turns
    .map(({ state }) => ({
      kind: 'move' as const,
      filled,
      worked: withAllTried(analysis.worked(state)),
    }))
    .filter(({ worked }) => worked.options.some(({ best }) => !best));
  return [{ kind: 'winner', filled: 0 }, ...values, ...moves, { kind: 'summary', filled }];
}

function isDeed(value: unknown): value is Deed {
  const deed = Object(value) as Record<string, unknown>;
  return 'choose' in deed
    ? deed.choose === 1 || deed.choose === -1
    : Number.isSafeInteger(deed.take);
}
