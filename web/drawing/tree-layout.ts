import { hierarchy, tree, type HierarchyPointNode } from 'd3-hierarchy';

/** A node of a tree of calls. Calls are named by their place in the order in which they are made. */
export interface TreeCall {
  readonly id: number;
  readonly parent: number;
  /** The first call on the same state. */
  readonly original: number;
  /** This is the first, second… call on its state. */
  readonly occurrence: number;
  readonly enteredAt: number;
  readonly returnedAt: number;
}

export type Node<Call = TreeCall> = HierarchyPointNode<Call>;

/** A tree, laid out once so that nothing moves as it grows. `x` counts node widths. */
export interface TreeLayout<Call = TreeCall> {
  readonly nodes: readonly Node<Call>[];
  readonly nodeOf: (call: number) => Node<Call> | undefined;
  readonly left: number;
  readonly columns: number;
  readonly depth: number;
  /** Whether it holds only one game, with the other options at each move. */
  readonly folded: boolean;
}

/** The calls are in the order of their ids. */
export function layOut<Call extends TreeCall>(calls: readonly Call[]): TreeLayout<Call> {
  const children = calls.map((): Call[] => []);
  for (const call of calls.slice(1)) children[call.parent]?.push(call);
  return arrange(calls[0] as Call, ({ id }) => children[id], false);
}

/** Keeps of a tree the calls that a game passes, from the root, and those that it passes by. */
export function fold<Call extends TreeCall>(
  whole: TreeLayout<Call>,
  path: readonly Call[],
): TreeLayout<Call> {
  const nexts = new Map(path.map((call, at) => [call, path[at + 1]]));
  const childrenOf = (call: Call): Call[] | undefined => {
    const next = nexts.get(call);
    // Where a memo has cut a call off, the game goes on from the original.
    const onward = ({ data }: Node<Call>): Call =>
      data.original === next?.original ? next : { ...data };
    return next && whole.nodeOf(call.id)?.children?.map(onward);
  };
  return arrange(path[0] as Call, childrenOf, true);
}

function arrange<Call extends TreeCall>(
  root: Call,
  childrenOf: (call: Call) => Call[] | undefined,
  folded: boolean,
): TreeLayout<Call> {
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
