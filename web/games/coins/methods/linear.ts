import type {
  Block,
  Core,
  Interval,
  LinearStep,
  LinearSteps,
  Move,
  PlayOptions,
} from '../../../../wasm/internal.js';
import { drawStack, levelsOf, type StackScene } from '../drawing/stack-picture.js';
import { narrateBlock, readFromBlock } from '../narration/block.js';
import { narrateStart, narrateTurn } from '../narration/game.js';
import type { Row } from '../context.js';
import type { RowScene } from '../../../drawing/row-strip.js';
import { gameParts, turnsOf } from './game.js';
import { mostDrawnWhole, rowPanel } from '../../../methods/panels.js';
import type { Panel, Run, Running, StepView } from '../../../methods/run.js';
import type { ViewOptions } from '../context.js';

export class LinearRun implements Run {
  readonly filled: number;
  readonly moveCount: number;
  readonly moves: readonly Move[];
  readonly magnitude: number;
  readonly diagonal = 0;
  readonly firstChoice = undefined;
  readonly listing = (): string => 'linear';
  readonly #source: LinearSteps;
  /** At most two for each number of the row. */
  readonly #steps: LinearStep[];
  readonly #levels: Map<number, number>;
  readonly #slots: number;
  /** Other strategies than best play pay no heed to the blocks. */
  readonly #byBlocks: boolean;

  constructor(
    core: Core,
    private readonly row: Row,
    pairing: PlayOptions,
  ) {
    this.#byBlocks = pairing.first === 'optimal' && pairing.second === 'optimal';
    this.#source = core.linear(row.nums, pairing);
    this.filled = this.#source.stepCount;
    this.moves = this.#source.game().moves;
    this.moveCount = this.moves.length;
    this.#steps = Array.from({ length: this.filled }, (_, index) => this.#source.step(index));
    this.#levels = levelsOf(this.#steps);
    this.#slots = this.#steps.reduce((most, { slot }) => Math.max(most, slot + 1), 0);
    this.magnitude = this.#steps.reduce((most, { value }) => Math.max(most, Math.abs(value)), 0);
  }

  stepAt(index: number): LinearStep {
    return this.#source.step(index);
  }

  cellAt(index: number): Interval {
    return this.stepAt(index);
  }

  stepOf({ i, j }: Interval): number | undefined {
    const index = this.#steps.findIndex((block) => block.i === i && block.j === j);
    return index < 0 ? undefined : index + 1;
  }

  show(step: number, { words }: ViewOptions): StepView {
    const { nums } = this.row;
    const turn = turnsOf(this.moves, this.#source)(step - this.filled);
    const current = this.#steps[step - 1];
    // A fusion is drawn on the stack as it was, with the three blocks that it is about.
    const stack = this.#stackAfter(current?.kind === 'fuse' ? step - 1 : step);

    const panels = (row: RowScene, scene: Pick<StackScene, 'current' | 'playing'>): Panel[] => {
      const shape = { slots: this.#slots, levels: this.#levels, magnitude: this.magnitude };
      const draw: Panel['draw'] = (viewport) =>
        drawStack({ nums, stack, words, ...shape, ...scene }, viewport);
      return [
        rowPanel(row, words),
        {
          name: 'stack',
          label: words.panels.stack,
          large: this.#slots > mostDrawnWhole,
          zooms: 'scaling',
          draw,
        },
      ];
    };

    if (turn) {
      const { index } = turn.move;
      const playing = stack.find(({ i, j }) => this.#byBlocks && i <= index && index <= j);
      return {
        ...gameParts(turn),
        narration: narrateTurn(this.row, turn, readFromBlock(nums, playing, words), words),
        panels: panels({ nums, lit: turn.after.remaining, moves: turn.moves }, { playing }),
      };
    }
    if (!current) {
      return {
        narration: narrateStart(this.row, words.start.linear, words),
        panels: panels({ nums }, {}),
      };
    }
    const neighbours = { before: this.#steps[step - 2], next: this.#steps[step] };
    return {
      narration: narrateBlock(nums, { step: current, stack, ...neighbours }, words),
      panels: panels({ nums, lit: current }, { current }),
      running: runningAt(current, stack),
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

function runningAt(step: LinearStep, stack: readonly Block[]): Running {
  if (step.kind === 'push') return { marker: 'push', variables: { number: step.value } };
  if (step.kind === 'take')
    return { marker: 'take', variables: { block: step.value, lead: step.lead } };
  const [x = 0, m = 0, y = 0] = stack.slice(-3).map(({ value }) => value);
  return { marker: 'fuse', variables: { x, m, y } };
}
