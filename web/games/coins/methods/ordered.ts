import { FillSequence, type FillOrderName } from '../../../../wasm/coins/index.js';
import type { State, Worked } from '../../../../wasm/internal.js';
import type { Slots } from '../../../drawing/grid-picture.js';
import type { Emphasis } from '../../../drawing/table-scene.js';
import type { Finale } from '../../../methods/finale.js';
import type { Description, Panel, Running, ViewOptions } from '../../../methods/run.js';
import { runningAt, runningOn } from '../../../methods/running.js';
import { TableRun } from '../../../methods/table.js';
import { spotEmphasis } from '../../../model/emphasis.js';
import type { GameModel } from '../../../model/game-model.js';
import type { Naming } from '../../../model/skin.js';
import { stretchOf, type Ends } from '../../rows.js';
import type { Words } from '../words/words.js';

/** The table in one of its orders, of which the last gets stuck. */
export class OrderedRun extends TableRun {
  declare protected readonly order: FillSequence;

  constructor(
    model: GameModel,
    finale: Finale,
    private readonly name: FillOrderName,
  ) {
    super(model, finale, new FillSequence(model.solved, name));
  }

  override get moveCount(): number {
    return this.order.emptySource ? 0 : super.moveCount;
  }

  override listing(): string {
    return `table-${this.name}`;
  }

  override isQuestion(step: number): boolean {
    return !this.#emptySourceAt(step) && super.isQuestion(step);
  }

  override published(step: number): object {
    const empty = this.#emptySourceAt(step);
    if (!empty) return super.published(step);
    return {
      kind: 'blocked',
      ...stretchOf(this.order.stateAt(step - 1) as Ends),
      empty: stretchOf(empty as Ends),
    };
  }

  protected override describe(step: number, view: ViewOptions<Words>): Description {
    const { model } = this;
    const { words, inspected } = view;
    const empty = this.#emptySourceAt(step);
    if (!empty || (inspected && (this.stepOf(inspected) ?? step) < step))
      return super.describe(step, view);

    const state = this.order.stateAt(step - 1);
    const waiting = spotEmphasis(model, state, { kind: 'waiting' });
    return {
      narration: {
        headline: words.blocked.headline(model.nameOf(state, words), model.nameOf(empty, words)),
        text: [words.blocked.why],
        conclusion: words.blocked.inPrograms,
      },
      emphasis: {
        ...waiting,
        focus: [state, empty],
        linksFrom: ({ id }) => (id === state.id ? [{ to: empty, text: '', kind: 'wrong' }] : []),
        styleOf: (cell) =>
          cell.id === empty.id ? { kind: 'waiting wrong' } : waiting.styleOf(cell),
      },
      running: runningOn(model, state, 'read'),
      remedy: { label: words.blocked.offer, settings: { order: 'rows' } },
    };
  }

  /** The listings set a base case in a loop of its own, and only the order by length counts one. */
  protected override explain(worked: Worked, words: Words, naming?: Naming): Description {
    const { i, j } = stretchOf(worked.state as Ends);
    const { marker, variables } = runningAt(this.model, worked);
    const own: Running['variables'] = worked.isBase
      ? { i }
      : { ...(this.name === 'length' && { length: j - i + 1 }), ...variables };
    return { ...super.explain(worked, words, naming), running: { marker, variables: own } };
  }

  protected override plan(words: Words): string {
    return words.start.orders[this.name];
  }

  /** A step that is stuck fills nothing. */
  protected override panel(
    done: number,
    emphasis: Emphasis,
    view: ViewOptions,
    slots?: Slots,
  ): Panel {
    return super.panel(this.#emptySourceAt(done) ? done - 1 : done, emphasis, view, slots);
  }

  #emptySourceAt(step: number): State | undefined {
    return step === this.filled ? this.order.emptySource : undefined;
  }
}
