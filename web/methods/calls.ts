import type { TreeCall, TreeLayout } from '../drawing/tree-layout.js';
import { fold, layOut } from '../drawing/tree-layout.js';
import { drawTree, type TreeMoment, type TreeScene } from '../drawing/tree-picture.js';
import type { Panel } from './run.js';

const mostDrawnWhole = 130;
/** In a larger tree the game would run out of view, so the tree folds up around it. */
const deepestUnfolded = 4;
const widestUnfolded = 32;

/** The tree of a recursion, plain or with a memo, and the way that a game takes through it. */
export class Calls<Call extends TreeCall> {
  readonly #layout: TreeLayout<Call>;
  readonly #gameLayout: TreeLayout<Call>;
  readonly #gamePath: Call[];

  /** Each of `moves` tells the call that it leads to. A game may leave the tree before its end. */
  constructor(
    calls: readonly Call[],
    private readonly memo: boolean,
    moves: readonly ((call: Call) => boolean)[],
  ) {
    const layout = (this.#layout = layOut(calls));
    this.#gamePath = calls.slice(0, 1);
    for (const leadsTo of moves) {
      const { children } = layout.nodeOf(this.#gamePath.at(-1)?.id ?? 0) ?? {};
      const child = children?.find(({ data }) => leadsTo(data))?.data;
      // Where a call was cut off, the game goes on from the original.
      const next = child && memo ? calls[child.original] : child;
      if (!next) break;
      this.#gamePath.push(next);
    }
    const fits = layout.depth <= deepestUnfolded && layout.columns <= widestUnfolded;
    this.#gameLayout = fits ? layout : fold(layout, this.#gamePath);
  }

  /** The calls that are running, from the root. */
  stackOf(call: number | undefined): Call[] {
    const running = call === undefined ? [] : (this.#layout.nodeOf(call)?.ancestors() ?? []);
    return running.map(({ data }) => data).reverse();
  }

  /** The calls that the game has passed after so many moves. */
  pathAfter(moveCount: number): Call[] {
    return this.#gamePath.slice(0, moveCount + 1);
  }

  panel(
    moment: TreeMoment<Call>,
    look: Pick<TreeScene<Call>, 'lookOf' | 'characters' | 'words'>,
  ): Panel {
    const layout = moment.game ? this.#gameLayout : this.#layout;
    return {
      name: 'tree',
      label: look.words.panels.tree,
      calls: this.#layout.nodes.length,
      large: layout.nodes.length > mostDrawnWhole,
      zooms: 'scaling',
      whole: moment.game?.over,
      draw: (viewport) => drawTree({ ...moment, ...look, layout, memo: this.memo }, viewport),
    };
  }
}
