import type { Interval, State, Worked } from '../../../wasm/internal.js';
import { range } from '../../drawing/box.js';
import type { Run, Running, StepView, ViewOptions } from '../../methods/run.js';
import { tablePanel, type Situation } from '../moment.js';
import { narrateStart } from '../narration/game.js';
import { narrateQuestion, narrateState } from '../narration/state.js';
import { withAllTried, type Study } from '../study.js';
import type { Finale } from './game.js';

/** Playback looks no further than this for the steps to hurry over and to linger on. */
const openingLength = 64;

/** The table, filled state by state in the core's order. */
export class TableRun implements Run {
  readonly filled: number;
  readonly moveCount: number;
  readonly magnitude: number;
  readonly diagonal: number;
  readonly firstChoice: number | undefined;
  readonly listing = (): string => 'table';

  constructor(
    private readonly study: Study,
    private readonly finale: Finale,
  ) {
    this.filled = study.analysis.stateCount;
    this.moveCount = finale.line.length;
    this.magnitude = study.magnitude;
    const opening = range(0, Math.min(this.filled, openingLength) - 1).map((index) =>
      this.#workedAt(index),
    );
    this.diagonal = opening.findLastIndex(({ base }) => base) + 1;
    this.firstChoice = opening.findIndex(({ base, tried }) => !base && tried > 1) + 1 || undefined;
  }

  get moves(): readonly object[] {
    return this.finale.played.turns;
  }

  stepAt(index: number): ReturnType<typeof traced> {
    return traced(this.#workedAt(index));
  }

  cellAt(index: number): Interval {
    return this.study.cellOf(this.study.analysis.stateAt(index));
  }

  stepOf(cell: Interval): number | undefined {
    const state = this.study.stateOf(cell);
    return state && (this.study.analysis.indexOf(state) ?? 0) + 1;
  }

  show(step: number, { words, inspected }: ViewOptions): StepView {
    const { study, finale, filled } = this;
    const panels = (situation: Omit<Situation, 'isFilled'>): StepView['panels'] => [
      tablePanel(study, { ...situation, isFilled: (_, index) => index < step }, words),
    ];
    const inGame = step > filled ? finale.show(step - filled, words) : undefined;
    const anchor = inGame
      ? (inGame.state ?? inGame.turns?.at(-1)?.state)
      : study.analysis.stateAt(Math.max(step - 1, 0));
    const looked = inspected && study.stateOf(inspected);
    if (inGame && !looked) return { ...inGame, panels: panels(inGame) };
    if (step === 0) {
      return {
        narration: narrateStart(study, finale.result, words.dp.plans.table, words),
        panels: panels({ anchor }),
      };
    }

    const worked = looked ? study.analysis.worked(looked) : this.#workedAt(step - 1);
    const narration = narrateState(study, worked, words);
    return {
      narration: step === filled && !looked ? finale.concluding(narration, words) : narration,
      panels: panels({ anchor, worked }),
      running: runningAt(study, worked),
    };
  }

  ask(step: number, { words }: ViewOptions): StepView {
    const worked = withAllTried(this.#workedAt(step - 1));
    const situation = {
      worked,
      waiting: true,
      isFilled: (_: State, index: number) => index < step - 1,
    };
    return {
      narration: narrateQuestion(this.study, worked, words),
      panels: [tablePanel(this.study, situation, words)],
      running: { marker: 'fill', variables: worked.state },
    };
  }

  #workedAt(index: number): Worked {
    return this.study.analysis.worked(this.study.analysis.stateAt(index));
  }
}

/** A state's step, as a trace gives it. */
export function traced({ base, state, value, options, tried }: Worked) {
  return { kind: base ? 'base' : 'fill', state, value, options: options.slice(0, tried) };
}

export function runningAt({ analysis }: Study, { base, state, value }: Worked): Running {
  if (base) return { marker: 'base', variables: state };
  return { marker: 'fill', variables: analysis.scored ? { ...state, best: value } : state };
}
