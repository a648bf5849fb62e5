import type {
  Call,
  Core,
  FillStep,
  Interval,
  MinimaxOptions,
  Move,
  PlayOptions,
  TreeStep,
  TreeSteps,
} from '../../../../wasm/internal.js';
import { cellEmphasis, plainEmphasis, spotEmphasis } from '../drawing/emphasis.js';
import { askingEmphasis, type Emphasis } from '../drawing/emphasis.js';
import { fold, layOut, type TreeLayout } from '../../../drawing/tree-layout.js';
import { drawTree, type TreeScene } from '../../../drawing/tree-picture.js';
import { narrateCall, readFromMinimax } from '../narration/call.js';
import { narrateCell, narrateQuestion } from '../narration/cell.js';
import { narrateStart, narrateTurn, readFromCell, type Row, type Turn } from '../narration/game.js';
import { notations } from '../narration/recurrence.js';
import { quoted } from '../../../words/format.js';
import { gameParts, turnsOf } from './game.js';
import { rowPanel, tablePanel } from '../../../methods/panels.js';
import type { CallStack, ViewOptions, Panel, Run, Running, StepView } from '../../../methods/run.js';
import { TableRun, runningAt, runningOn } from './table.js';

type TreeMoment = Pick<TreeScene, 'step' | 'path' | 'current' | 'turn'>;

const mostCallsDrawnWhole = 130;
/** On a longer row the game would run out of view, so the tree folds up around it. */
const longestUnfolded = 5;

/** Recursion, plain or with a memo. The memo is drawn as a table beside the tree. */
export class TreeRun implements Run {
  readonly filled: number;
  readonly moveCount: number;
  readonly moves: readonly Move[];
  readonly magnitude: number;
  readonly diagonal = 0;
  readonly firstChoice: number | undefined;
  readonly #steps: TreeSteps;
  readonly #layout: TreeLayout;
  readonly #gameLayout: TreeLayout;
  /** The first call on each interval, by the place of its cell. */
  readonly #originals: Map<number, Call>;
  /** It has the same values as the tree, and knows the game. */
  readonly #table: TableRun;

  constructor(
    core: Core,
    private readonly row: Row,
    private readonly method: 'recursion' | 'memo',
    pairing: PlayOptions,
  ) {
    this.#steps = core.tree(row.nums, method);
    const calls = this.#steps.calls();
    const originals = calls.filter(({ occurrence }) => occurrence === 1);
    this.#layout = layOut(calls);
    this.#originals = new Map(originals.map((call) => [this.#placeOf(call), call]));
    this.#table = new TableRun(core, row, 'length', pairing);
    this.filled = this.#steps.stepCount;
    this.moves = this.#table.moves;
    this.moveCount = this.moves.length;
    this.magnitude = this.#table.magnitude;
    const last = row.nums.length - 1;
    this.firstChoice = last > 0 ? this.stepOf({ i: last - 1, j: last }) : undefined;
    this.#gameLayout =
      row.nums.length > longestUnfolded ? fold(this.#layout, this.#pathOf(this)) : this.#layout;
  }

  get #memo(): boolean {
    return this.method === 'memo';
  }

  #placeOf({ i, j }: Interval): number {
    return i * this.row.nums.length + j;
  }

  listing(view: ViewOptions): string {
    return this.#isMinimax(view) ? 'minimax' : this.method;
  }

  stepAt(index: number): TreeStep {
    return this.#steps.step(index);
  }

  stepOf(interval: Interval): number | undefined {
    const call = this.#originals.get(this.#placeOf(interval));
    return call && call.returnedAt + 1;
  }

  show(step: number, view: ViewOptions): StepView {
    const { words, inspected } = view;
    const { nums } = this.row;
    const minimax = this.#isMinimax(view);
    const turn = turnsOf(this.moves, this.#table.steps)(step - this.filled);
    const last = step > 0 ? this.#steps.step(Math.min(step, this.filled) - 1) : undefined;
    const current = turn ? undefined : last;
    const path = turn ? this.#pathOf(turn) : this.#stackOf(current);
    const call = path.at(-1);

    const moment = { step, path, current, turn };
    const panels = this.#panels(moment, this.#emphasis(current, turn, view), view);
    const common = { panels, callStack: callStackOf(turn ? [] : path, last, view) };

    if (inspected) {
      return {
        ...common,
        narration: narrateCell(nums, this.#table.steps.worked(inspected), words),
      };
    }
    if (turn) {
      const from = path[turn.number - 1];
      const terms = this.#memo ? words.game.cell : words.game.call;
      const reason =
        minimax && from
          ? readFromMinimax(this.#steps.minimax(from), turn, words)
          : readFromCell(this.#table.steps.cell(turn.move), turn, terms, words);
      return {
        ...common,
        ...gameParts(turn),
        narration: narrateTurn(this.row, turn, reason, words),
      };
    }
    if (!current || !call) {
      return { ...common, narration: narrateStart(this.row, words.start[this.method], words) };
    }
    const style = { memo: this.#memo, minimax, options: this.#steps.minimax(call) };
    const narration = narrateCall(
      nums,
      { step: current, call, cell: this.#table.steps.worked(call), ...style },
      words,
    );
    return {
      ...common,
      narration,
      running: minimax ? asMinimax(current, call, style.options) : runningIn(current),
    };
  }

  ask(step: number, view: ViewOptions): StepView {
    const { nums } = this.row;
    const returning = this.#steps.step(step - 1);
    const moment = { step: step - 1, path: this.#stackOf(returning) };
    const cell = returning as FillStep;
    const mover = this.#isMinimax(view) && moment.path.at(-1)?.mover;
    const forFirst = mover && {
      headline: view.words.tree.askMinimax(quoted(nums, cell), mover),
      options: undefined,
    };
    const worked = this.#table.steps.worked(cell);
    return {
      narration: { ...narrateQuestion(nums, worked, view.words, notations.call), ...forFirst },
      panels: this.#panels(moment, askingEmphasis(nums, cell), view),
      callStack: callStackOf(moment.path, returning, view),
      running: runningOn(cell),
    };
  }

  #isMinimax({ labels }: ViewOptions): boolean {
    return labels === 'minimax' && !this.#memo;
  }

  #panels(moment: TreeMoment, emphasis: Emphasis, view: ViewOptions): Panel[] {
    const { layout, words } = view;
    const scene: TreeScene = {
      ...moment,
      nums: this.row.nums,
      layout: moment.turn ? this.#gameLayout : this.#layout,
      magnitude: this.magnitude,
      memo: this.#memo,
      minimax: this.#isMinimax(view),
      words,
    };
    const large = scene.layout.nodes.length > mostCallsDrawnWhole;
    const tree: Panel = {
      name: 'tree',
      large,
      zooms: 'scaling',
      whole: moment.turn && !moment.turn.after.remaining,
      draw: (viewport) => drawTree(scene, viewport),
    };
    if (!this.#memo) return [rowPanel(emphasis.row, words), tree];

    const valueOf = (interval: Interval): number | undefined => {
      const call = this.#originals.get(this.#placeOf(interval));
      return call && call.returnedAt < scene.step ? call.value : undefined;
    };
    const valuesOf = (intervals: readonly Interval[]): (number | undefined)[] =>
      intervals.map(valueOf);
    const { magnitude } = this;
    return [tree, tablePanel({ valuesOf, magnitude, emphasis, layout, words })];
  }

  #emphasis(step: TreeStep | undefined, turn: Turn | undefined, view: ViewOptions): Emphasis {
    const { nums } = this.row;
    if (view.inspected) return cellEmphasis(nums, this.#table.steps.cell(view.inspected));
    if (turn) return this.#table.emphasisAt(turn, view.words);
    if (!step) return plainEmphasis({ nums });
    if (step.kind === 'call') return spotEmphasis(nums, step, 'waiting');
    return step.kind === 'hit' ? spotEmphasis(nums, step, 'active') : cellEmphasis(nums, step);
  }

  /** The calls that are running, from the root. */
  #stackOf(step: TreeStep | undefined): Call[] {
    const node = step && this.#layout.nodes[step.call];
    return (
      node
        ?.ancestors()
        .map(({ data }) => data)
        .reverse() ?? []
    );
  }

  /** The calls that the game has passed. Where one was cut off, it goes on from the original. */
  #pathOf({ moves }: Pick<Turn, 'moves'>): Call[] {
    const { nodes } = this.#layout;
    let node = nodes[0];
    const path = [node];
    for (const { end } of moves) {
      const child = node?.children?.[end === 'left' ? 0 : 1];
      node = child && this.#memo ? nodes[child.data.original] : child;
      path.push(node);
    }
    return path.flatMap((passed) => passed?.data ?? []);
  }
}

function callStackOf(path: Call[], last: TreeStep | undefined, { words }: ViewOptions): CallStack {
  const tally = words.tree.tally(last?.calls ?? 0, last?.repeats ?? 0);
  return { frames: path.map(notations.call.nameOf), tally };
}

function runningIn(step: TreeStep): Running {
  return step.kind === 'fill' ? runningAt(step, false) : runningOn(step, step.kind);
}

function asMinimax(step: TreeStep, { mover }: Call, options: MinimaxOptions | undefined): Running {
  const ends = step.kind === 'fill' &&
    options && { left: options.left.total, right: options.right.total };
  return {
    marker: step.kind,
    variables: { i: step.i, j: step.j, sign: mover === 1 ? 1 : -1, ...ends },
  };
}
