/** Adds an item to the group with that key, which it starts if there is none. */
export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

interface Keyed {
  /** The parts that name a cell. */
  readonly key: readonly number[];
}

export function inTableOrder<Cell extends Keyed>(cells: readonly Cell[]): Cell[] {
  const before = (a: Keyed, b: Keyed): number =>
    a.key.reduce((order, part, at) => order || part - (b.key[at] ?? 0), 0);
  return [...cells].sort(before);
}

/** A cell's last part gives its column, and the others give its row. */
export function tabulate<Cell extends Keyed>(
  cells: readonly Cell[],
): { columns: number[]; rows: Cell[][] } {
  const rows = new Map<string, Cell[]>();
  for (const cell of inTableOrder(cells)) addTo(rows, cell.key.slice(0, -1).join(), cell);
  const columns = [...new Set(cells.map(({ key }) => key.at(-1) ?? 0))].sort((a, b) => a - b);
  return { columns, rows: [...rows.values()] };
}
