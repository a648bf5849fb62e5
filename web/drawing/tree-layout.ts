import { hierarchy, tree, type HierarchyPointNode } from 'd3-hierarchy';
import type { Call } from '../../wasm/internal.js';

export type Node = HierarchyPointNode<Call>;

/** A tree, laid out once so that nothing moves as it grows. `x` counts node widths. */
export interface TreeLayout {
  readonly nodes: readonly Node[];
  readonly nodeOf: (call: number) => Node | undefined;
  readonly left: number;
  readonly columns: number;
  readonly depth: number;
  /** Whether it holds only one game, with the other options at each move. */
  readonly folded: boolean;
}

/** In a larger tree the game would run out of view, so the tree folds up around it. */
const deepestUnfolded = 4;
const widestUnfolded = 32;

/** The tree of a recursion, plain or with a memo, and the way that a game takes through it. */
export class TreeLayouts {
  readonly whole: TreeLayout;
  readonly aroundGame: TreeLayout;
  readonly #gamePath: Call[];

  /** A game may leave the tree before its end. */
  constructor(calls: readonly Call[], hasMemo: boolean, line: readonly number[]) {
    const children = calls.map((): Call[] => []);
    for (const call of calls.slice(1)) children[call.parent]?.push(call);
    const whole = (this.whole = arrange(calls[0] as Call, ({ id }) => children[id], false));

    this.#gamePath = calls.slice(0, 1);
    for (const move of line) {
      const child = children[this.#gamePath.at(-1)?.id ?? 0]?.find((call) => call.move === move);
      // Where a call was cut off, the game goes on from the original.
      const next = child && hasMemo ? calls[child.original] : child;
      if (!next) break;
      this.#gamePath.push(next);
    }
    const fits = whole.depth <= deepestUnfolded && whole.columns <= widestUnfolded;
    this.aroundGame = fits ? whole : fold(whole, this.#gamePath);
  }

  /** The calls that are running, from the root. */
  stackOf(call: number | undefined): Call[] {
    const running = call === undefined ? [] : (this.whole.nodeOf(call)?.ancestors() ?? []);
    return running.map(({ data }) => data).reverse();
  }

  /** The calls that the game has passed after so many moves. */
  pathAfter(moveCount: number): Call[] {
    return this.#gamePath.slice(0, moveCount + 1);
  }
}

/** Keeps of a tree the calls that a game passes, from the root, and those that it passes by. */
function fold(whole: TreeLayout, path: readonly Call[]): TreeLayout {
  const nexts = new Map(path.map((call, at) => [call, path[at + 1]]));
  const childrenOf = (call: Call): Call[] | undefined => {
    const next = nexts.get(call);
    const onward = ({ data }: Node): Call =>
      data.original === next?.original ? next : { ...data };
    return next && whole.nodeOf(call.id)?.children?.map(onward);
  };
  return arrange(path[0] as Call, childrenOf, true);
}

function arrange(
  root: Call,
  childrenOf: (call: Call) => Call[] | undefined,
  folded: boolean,
): TreeLayout {
  const place = tree<Call>()
    .nodeSize([1, 1])
    .separation(() => (folded ? 1.5 : 1));
  const top = place(hierarchy(root, childrenOf));
  const nodes = top.descendants().sort((a, b) => a.data.id - b.data.id);
  const byCall = new Map(nodes.map((node) => [node.data.id, node]));
  const xs = nodes.map(({ x }) => x);
  const left = Math.min(...xs);
  const columns = Math.max(...xs) - left + 1;
  return { nodes, nodeOf: (call) => byCall.get(call), left, columns, depth: top.height, folded };
}
