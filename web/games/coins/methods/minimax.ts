import type { Call, Option, Player, Turn } from '../../../../wasm/internal.js';
import { playerTone } from '../../../drawing/shapes.js';
import type { CallLook } from '../../../drawing/tree-picture.js';
import type { Description, StepView, ViewOptions } from '../../../methods/run.js';
import { TreeRun } from '../../../methods/tree.js';
import { signed } from '../../../words/format.js';
import type { Words } from '../words/words.js';

const forFirst = (mover: Player, lead: number): number => (mover === 1 ? lead : 0 - lead);

/** Plain recursion. With `labels="minimax"` it tells every value as Player 1 sees it. */
export class MinimaxRun extends TreeRun {
  override readonly listing = ({ labels }: ViewOptions): string =>
    labels === 'minimax' ? labels : 'recursion';

  override ask(step: number, view: ViewOptions<Words>): StepView {
    const asked = super.ask(step, view);
    if (view.labels !== 'minimax') return asked;
    const { state, mover } = this.callAt(step);
    const headline = view.words.tree.askMinimax(this.model.skin.position(state, view.words), mover);
    return { ...asked, narration: { ...asked.narration, headline, options: undefined } };
  }

  protected override describe(step: number, view: ViewOptions<Words>): Description {
    const { model, finale, filled } = this;
    const { words } = view;
    const usual = super.describe(step, view);
    if (view.labels !== 'minimax' || step === 0) return usual;
    if (step > filled) {
      const { state, move, player } = finale.game.turns[step - filled - 1] as Turn;
      const totals = model.solved.worked(state).options.map(({ value }) => forFirst(player, value));
      const reason = words.tree.leadsTo(totals[move] ?? 0, totals[1 - move] ?? 0);
      // Every call counts for Player 1 here, so none is subtracted.
      const terms = { ...words.game.call, whose: undefined };
      return finale.describe(step - filled, { terms, reason }, words);
    }

    const { marker = 'call', variables } = usual.running ?? {};
    const { state, mover, value } = this.callAt(step);
    const position = model.skin.position(state, words);
    const options = marker === 'fill' ? this.workedAt(step).options : [];
    const [left, right] = options.map((option) => forFirst(mover, option.value));
    const running = {
      marker,
      variables: {
        ...variables,
        sign: forFirst(mover, 1),
        ...(left !== undefined && { left, right: right ?? 0 }),
      },
    };
    if (marker === 'call')
      return {
        ...usual,
        running,
        narration: { ...usual.narration, headline: words.tree.askMinimax(position, mover) },
      };

    const headline = words.tree.minimax(position, mover, forFirst(mover, value));
    const narration = { ...usual.narration, headline, formula: undefined, recurrence: undefined };
    if (marker === 'base') return { ...usual, running, narration };
    const cards = narration.options?.map((card, move) => {
      const { gain, next = state, rest, value } = options[move] as Option;
      return {
        ...card,
        bars: undefined,
        arithmetic: `${signed(forFirst(mover, gain))} + (${signed(forFirst(mover, 0 - rest))})`,
        result: signed(forFirst(mover, value)),
        reason: words.tree.restForFirst(
          model.skin.position(next, words),
          forFirst(mover, 0 - rest),
        ),
      };
    });
    const results = cards?.map(({ result }) => result).join(', ') ?? '';
    const formula = `${mover === 1 ? 'max' : 'min'}(${results}) = ${signed(forFirst(mover, value))}`;
    return {
      ...usual,
      running,
      narration: { ...narration, text: undefined, options: cards, formula },
    };
  }

  protected override lookOf(call: Call, view: ViewOptions): CallLook {
    if (view.labels !== 'minimax') return super.lookOf(call, view);
    const { mover, value } = call;
    const badge = { text: mover === 1 ? 'max' : 'min', tone: playerTone[mover] };
    return { ...super.lookOf({ ...call, value: forFirst(mover, value) }, view), badge };
  }
}
