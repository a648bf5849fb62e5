import type { Slots } from '../../../drawing/grid-picture.js';
import type { Emphasis } from '../../../drawing/table-scene.js';
import type { Finale } from '../../../methods/finale.js';
import type { Panel, StepView, ViewOptions } from '../../../methods/run.js';
import type { GameModel } from '../../../model/game-model.js';
import type { Naming } from '../../../model/skin.js';
import {
  arraySlots,
  rollingEmphasis,
  slotName,
  type ArrayScene,
  type Writing,
} from '../drawing/array-strip.js';
import type { Words } from '../words/words.js';
import { OrderedRun } from './ordered.js';

/** One array, with the table that it passes through as a ghost behind it. */
export class RollingRun extends OrderedRun {
  constructor(model: GameModel, finale: Finale) {
    super(model, finale, 'length');
  }

  override listing(): string {
    return 'rolling';
  }

  override show(step: number, view: ViewOptions<Words>): StepView {
    const { model } = this;
    const { words, inspected } = view;
    if (step === 0 || step > this.filled || inspected) return super.show(step, view);

    const writing = this.workedAt(step) as Writing;
    const { narration, emphasis, running } = this.describe(step, view);
    const array = { ...this.#arrayAfter(step, words), writing };
    const [i] = writing.state.parts;
    const stillOld = [
      words.rolling.stillOld(slotName(i, words.notation), slotName(i + 1, words.notation)),
    ];
    return {
      narration: { ...narration, text: writing.isBase ? narration.text : stillOld },
      panels: [
        this.panel(step, rollingEmphasis(model, emphasis, array), view, arraySlots(model, array)),
      ],
      running,
    };
  }

  protected override plan(words: Words): string {
    return words.start.plans.rolling;
  }

  protected override naming(): Naming {
    return ([i = '']) => `d[${i}]`;
  }

  protected override panel(
    done: number,
    emphasis: Emphasis,
    view: ViewOptions<Words>,
    slots?: Slots,
  ): Panel {
    return super.panel(
      done,
      emphasis,
      view,
      slots ?? arraySlots(this.model, this.#arrayAfter(done, view.words)),
    );
  }

  #arrayAfter(done: number, words: Words): ArrayScene {
    return {
      words,
      heldIn: (slot) => this.order.heldInArray(Math.min(done, this.filled) - 1, slot),
    };
  }
}
