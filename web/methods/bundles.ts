// A state as heaps of stones, for a game whose states fall into parts.
import type { State } from '../../wasm/internal.js';
import { range } from '../drawing/box.js';
import { drawBundles } from '../drawing/bundles-picture.js';
import { withPiecesAbove } from '../drawing/piece-strip.js';
import type { Emphasis } from '../drawing/table-scene.js';
import type { GameModel } from '../model/game-model.js';
import type { HeapsSkin } from '../model/skin.js';
import { plain } from '../words/format.js';
import type { Words } from '../words/words.js';
import { rowPanel } from './panels.js';
import type { Panel } from './run.js';

/** Only a game that offers the method `formula` has it. */
const heapsSkinOf = ({ skin }: GameModel): HeapsSkin => skin.heaps as HeapsSkin;

/** The sizes of the bundles that any state may have, from the largest down. */
export function bundleSizes(model: GameModel): number[] {
  const { length } = heapsSkinOf(model).largest.toString(2);
  return range(1, length).map((at) => 2 ** (length - at));
}

/** `3 ^ 4 ^ 5 = 2` */
export function xorText({ solved }: GameModel, state: State): string {
  const { heaps, xor } = solved.heapsOf(state);
  const terms = heaps.length > 9 ? [...heaps.slice(0, 8).map(plain), '…'] : heaps.map(plain);
  return heaps.length > 1 ? `${terms.join(' ^ ')} = ${plain(xor)}` : `xor = ${plain(xor)}`;
}

/** Which bundles lack a partner. */
export function pairsLine(model: GameModel, state: State, { formula }: Words): string {
  const { xor } = model.solved.heapsOf(state);
  const odd = bundleSizes(model).filter((size) => xor & size);
  return odd.length === 0 ? formula.allPaired : formula.someAlone(odd);
}

interface Shown extends Pick<Emphasis, 'row'> {
  /** How many columns have been counted. Without it, the heaps have not been split. */
  readonly counted?: number | undefined;
  /** Where the move that is pointed out leads. */
  readonly next?: State | undefined;
}

export function bundlesPanel(
  model: GameModel,
  state: State,
  { row, counted, next }: Shown,
  words: Words,
): Panel {
  const skin = heapsSkinOf(model);
  const { heaps, xor } = model.solved.heapsOf(state);
  const after = next && skin.isLiteral ? model.solved.heapsOf(next).heaps : [];
  const rows = skin.rowsOf(state).map((named, at) => {
    const [stones = 0, left] = [heaps[at], after[at]];
    return { ...named, stones, left: left === stones ? undefined : left };
  });
  const scene = { rows, sizes: bundleSizes(model), xor, counted, words };
  const rest: Panel = {
    name: 'table',
    label: words.formula.picture,
    large: false,
    draw: ({ room }) => drawBundles(scene, room),
  };
  const draw: Panel['draw'] = (viewport) =>
    skin.isLiteral
      ? rest.draw(viewport)
      : withPiecesAbove(row, words, viewport.room, (room) => drawBundles(scene, room));
  return { ...rest, draw, parts: { row: rowPanel({ row, flights: [] }, words), rest } };
}
