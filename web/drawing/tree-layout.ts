import { hierarchy, tree, type HierarchyPointNode } from 'd3-hierarchy';
import type { Call } from '../../wasm/internal.js';

export type Node = HierarchyPointNode<Call>;

/** A tree, laid out once so that nothing moves as it grows. `x` counts node widths. */
export interface TreeLayout {
  readonly nodes: readonly Node[];
  readonly nodeOf: (call: number) => Node | undefined;
  readonly left: number;
  readonly columns: number;
  /** Whether it holds only one game, with the other option at each move. */
  readonly folded: boolean;
}

/** The calls are in the order of their ids. */
export function layOut(calls: readonly Call[]): TreeLayout {
  const children = calls.map((): Call[] => []);
  for (const call of calls.slice(1)) children[call.parent]?.push(call);
  return arrange(calls[0] as Call, ({ id }) => children[id], false);
}

/** Keeps of a tree the calls that a game passes, from the root, and those that it passes by. */
export function fold(whole: TreeLayout, path: readonly Call[]): TreeLayout {
  const childrenOf = (call: Call): Call[] | undefined => {
    const next = path[path.indexOf(call) + 1];
    if (!path.includes(call) || !next) return undefined;
    // Where a memo has cut a call off, the game goes on from the original.
    return whole.nodeOf(call.id)?.children?.map(({ data }) => (data.i === next.i ? next : data));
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
  const nodes = place(hierarchy(root, childrenOf))
    .descendants()
    .sort((a, b) => a.data.id - b.data.id);
  const byCall = new Map(nodes.map((node) => [node.data.id, node]));
  const xs = nodes.map(({ x }) => x);
  const left = Math.min(...xs);
  const columns = Math.max(...xs) - left + 1;
  return { nodes, nodeOf: (call) => byCall.get(call), left, columns, folded };
}
