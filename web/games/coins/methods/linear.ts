import { coinMove, type Block, type LinearStep } from '../../../../wasm/coins/index.js';
import type { Turn } from '../../../../wasm/internal.js';
import type { Emphasis } from '../../../drawing/table-scene.js';
import { Finale } from '../../../methods/finale.js';
import { mostDrawnWhole, rowPanel } from '../../../methods/panels.js';
import type { Panel, Run, Running, StepView, ViewOptions } from '../../../methods/run.js';
import type { GameModel } from '../../../model/game-model.js';
import { narrateStart } from '../../../narration/game.js';
import { coinsOf, numsOf } from '../context.js';
import { drawStack, levelsOf, type StackScene } from '../drawing/stack-picture.js';
import { narrateBlock, readFromBlock } from '../narration/block.js';
import type { Words } from '../words/words.js';

export class LinearRun implements Run {
  readonly finale: Finale;
  readonly filled: number;
  readonly moveCount: number;
  readonly magnitude: number;
  readonly baseCount = 0;
  readonly firstChoice = undefined;
  readonly listing = (): string => 'linear';
  readonly isQuestion = (): boolean => false;
  readonly #steps: LinearStep[];
  readonly #levels: Map<number, number>;
  readonly #slots: number;

  /** `otherGame` is that of other strategies than best play, which pay no heed to the blocks. */
  constructor(
    private readonly model: GameModel,
    private readonly otherGame: Finale | undefined,
  ) {
    const [coins, nums] = [coinsOf(model.solved), numsOf(model)];
    this.finale = otherGame ?? new Finale(model, () => coins.linearLine(nums));
    this.#steps = coins.linearSteps(nums);
    this.filled = this.#steps.length;
    this.moveCount = this.finale.moveCount;
    this.#levels = levelsOf(this.#steps);
    this.#slots = this.#steps.reduce((most, { slot }) => Math.max(most, slot + 1), 0);
    this.magnitude = this.#steps.reduce((most, { value }) => Math.max(most, Math.abs(value)), 0);
  }

  published(step: number): LinearStep {
    return this.#steps[step - 1] as LinearStep;
  }

  cellAt(step: number): string {
    const { i, j } = this.published(step);
    return [i, j].join();
  }

  stepOf(cell: string): number | undefined {
    return this.#steps.findIndex(({ i, j }) => [i, j].join() === cell) + 1 || undefined;
  }

  show(step: number, { words }: ViewOptions<Words>): StepView {
    const { model, finale, filled } = this;
    const nums = numsOf(model);
    const current = this.#steps[step - 1];
    // A fusion is drawn on the stack as it was, with the three blocks that it is about.
    const stack = this.#stackAfter(current?.kind === 'fuse' ? step - 1 : step);
    const panels = (
      row: Pick<Emphasis, 'row' | 'flights'>,
      scene: Pick<StackScene, 'current' | 'playing'>,
    ): Panel[] => {
      const shape = { slots: this.#slots, levels: this.#levels, magnitude: this.magnitude };
      const draw: Panel['draw'] = (viewport) =>
        drawStack({ nums, stack, words, ...shape, ...scene }, viewport);
      const large = this.#slots > mostDrawnWhole;
      return [
        rowPanel(row, words),
        { name: 'stack', label: words.panels.stack, large, zooms: 'scaling', draw },
      ];
    };

    if (step > filled) {
      const { index } = coinMove(finale.game.turns[step - filled - 1] as Turn);
      const playing = stack.find(({ i, j }) => !this.otherGame && i <= index && index <= j);
      const { emphasis, ...told } = finale.describe(
        step - filled,
        readFromBlock(nums, playing, words),
        words,
      );
      return { ...told, panels: panels(emphasis, { playing }) };
    }
    const shown = panels({ row: { numbers: nums, lit: current }, flights: [] }, { current });
    if (!current)
      return { narration: narrateStart(model, words.start.plans.linear, words), panels: shown };
    const neighbours = { before: this.#steps[step - 2], next: this.#steps[step] };
    return {
      narration: narrateBlock(nums, { step: current, stack, ...neighbours }, words),
      panels: shown,
      running: runningOnStack(current, stack),
    };
  }

  /** Each block as the latest step left it. */
  #stackAfter(count: number): LinearStep[] {
    const stack: LinearStep[] = [];
    let height = 0;
    for (const step of this.#steps.slice(0, count)) {
      if (step.kind !== 'take') height = step.slot + 1;
      stack[step.slot] = step;
    }
    return stack.slice(0, height);
  }
}

function runningOnStack(step: LinearStep, stack: readonly Block[]): Running {
  if (step.kind === 'push') return { marker: 'push', variables: { number: step.value } };
  if (step.kind === 'take')
    return { marker: 'take', variables: { block: step.value, lead: step.lead } };
  const [x = 0, m = 0, y = 0] = stack.slice(-3).map(({ value }) => value);
  return { marker: 'fuse', variables: { x, m, y } };
}
