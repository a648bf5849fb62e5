// Picks the picture that suits the states of one input: a strip, a grid, or layers.
import type { SolvedGame, State } from '../../../wasm/internal.js';
import type { Axis } from '../../drawing/axis.js';
import { range } from '../../drawing/box.js';
import { drawLattice } from '../../drawing/lattice-picture.js';
import { drawLayers } from '../../drawing/layers-picture.js';
import { drawStrip } from '../../drawing/strip-picture.js';
import type { TableScene } from '../../drawing/table-scene.js';
import type { Skin } from '../../model/skin.js';
import type { Board } from './board.js';

interface Look {
  /** One for each part. There are none unless the states are numbers. */
  readonly names: readonly (string | undefined)[];
  readonly board: Board | undefined;
  readonly pieceCaptions: (state: State) => string[];
  readonly stateCaptions: (state: State) => string[];
}

/** A grid in which fewer than this share of the places hold a state would be mostly blank. */
const leastFilled = 0.2;

export function pictureFor(solved: SolvedGame, look: Look): Required<Skin>['draw'] {
  const { names, board, pieceCaptions, stateCaptions } = look;
  const states =
    names.length === 1 || names.length === 2 ? solved.statesAt(range(0, solved.size - 1)) : [];
  const [first, second] = (states.length > 0 ? names : []).map((name, part): Axis => {
    const values = new Set(states.map(({ parts }) => parts[part] ?? 0));
    return { part, name, values: [...values].sort((a, b) => a - b) };
  });
  const hasPieces = board !== undefined;
  if (!first || solved.size < leastFilled * first.values.length * (second?.values.length ?? 1)) {
    const starts = solved.facts.layers ?? [];
    const layerOf = ({ id }: State): number => starts.findLastIndex((start) => start <= id);
    const headingOf = (layer: number, { words }: TableScene): string =>
      words.table.layer(layer, (starts[layer + 1] ?? solved.size) - (starts[layer] ?? 0));
    const layers = { starts, layerOf, headingOf, hasPieces, captions: stateCaptions };
    return (scene, viewport) => drawLayers(layers, scene, viewport);
  }

  const places = board?.piecesOf(solved.start).map((_, place) => place) ?? [];
  const alignsWith = ({ part, values }: Axis): boolean =>
    board?.isPlace(part) === true && places.every((place) => values.includes(place));
  if (!second) {
    const above = alignsWith(first) ? 'aligned' : 'pieces';
    const strip = { axis: first, above: board && above } as const;
    return (scene, viewport) => drawStrip(strip, scene, viewport);
  }
  // A screen is wider than it is high.
  const [lines, columns] =
    first.values.length <= 1.5 * second.values.length ? [first, second] : [second, first];
  const lattice = {
    lines,
    columns,
    hasPieces,
    isAligned: alignsWith(columns),
    captions: pieceCaptions,
  };
  return (scene, viewport) => drawLattice(lattice, scene, viewport);
}
