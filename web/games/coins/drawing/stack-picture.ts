// The linear method's stack, from left to right. Larger blocks lie higher, so a peak looks like one.
import type { Block, LinearStep } from '../../../../wasm/coins/index.js';
import { centreOf, clamp, union, type Box, type Size } from '../../../drawing/box.js';
import { marks } from '../../../drawing/marks.js';
import type { Flight, Picture, Shape, Viewport } from '../../../drawing/picture.js';
import {
  byKind,
  captionFont,
  classes,
  label,
  line,
  playerTone,
  smallestFont,
  textWidth,
  tile,
} from '../../../drawing/shapes.js';
import { plain } from '../../../words/format.js';
import { stretchCaptions } from '../../rows.js';
import type { Words } from '../words/words.js';

export interface StackScene {
  readonly nums: readonly number[];
  readonly stack: readonly LinearStep[];
  /** The most blocks that the stack ever holds. */
  readonly slots: number;
  readonly levels: ReadonlyMap<number, number>;
  readonly magnitude: number;
  readonly current?: LinearStep;
  /** The block whose numbers the game is taking. */
  readonly playing?: Block;
  readonly words: Words;
}

const peakNames = ['x', 'm', 'y'];
const margin = 38;

const blockMark = ({ i, j }: Block): string => `block:${String(i)},${String(j)}`;

/** A height from 0 to 1 for each value. It goes by rank, or one large value would flatten all. */
export function levelsOf(blocks: readonly Block[]): Map<number, number> {
  const values = [...new Set(blocks.map(({ value }) => value))].sort((a, b) => a - b);
  return new Map(
    values.map((value, rank) => [value, values.length > 1 ? rank / (values.length - 1) : 0.5]),
  );
}

class StackGeometry {
  readonly size: Size;
  readonly font: number;
  readonly #block: Size;
  readonly #pitch: number;

  constructor(
    private readonly scene: StackScene,
    room: Size,
  ) {
    const characters = Math.max(plain(-scene.magnitude).length + 1.1, 4.6);
    const byWidth = (room.width / scene.slots - 12) / textWidth(characters, 1);
    this.font = Math.floor(clamp(Math.min(byWidth, room.height / 13), smallestFont + 2, 24));
    this.#block = {
      width: textWidth(characters, this.font),
      height: this.font + captionFont(this.font) + 8,
    };
    this.#pitch = this.#block.width + 12;
    const height = clamp(room.height - 12, 3 * this.#block.height + margin, 380);
    this.size = {
      width: Math.ceil(
        Math.max(
          scene.slots * this.#pitch,
          textWidth(scene.words.linear.legend.length, smallestFont),
        ),
      ),
      height,
    };
  }

  boxOf({ slot, value }: Block): Box {
    const rise = this.size.height - margin - 2 * this.#block.height - 18;
    const level = this.scene.levels.get(value) ?? 0;
    return { x: slot * this.#pitch + 6, y: margin + (1 - level) * rise, ...this.#block };
  }

  /** Those in a window, and one more at each side for the line that leads to it. */
  blocksIn({ x, width }: Box): LinearStep[] {
    const slotAt = (x: number): number => Math.max(Math.floor(x / this.#pitch), 0);
    return this.scene.stack.slice(slotAt(x - this.#pitch), slotAt(x + width + 2 * this.#pitch));
  }

  /** Under the peak, in a lane of its own. */
  fusedBox({ slot }: Block): Box {
    return {
      x: (slot + 1) * this.#pitch + 6,
      y: this.size.height - this.#block.height - 2,
      ...this.#block,
    };
  }
}

export function drawStack(scene: StackScene, { room, window }: Viewport): Picture {
  const { stack, current, playing } = scene;
  const geometry = new StackGeometry(scene, room);
  const visible = geometry.blocksIn(window);
  const fused = current?.kind === 'fuse' ? current : undefined;
  const peak = fused ? stack.slice(-3) : [];
  const spot = geometry.boxOf(current ?? playing ?? { i: 0, j: 0, slot: 0, value: 0 });

  const shapes = [
    line(
      visible.map((block) => centreOf(geometry.boxOf(block))),
      'edge',
    ),
    fused
      ? peak.map((block) =>
          line([geometry.boxOf(block), geometry.fusedBox(fused)].map(centreOf), 'edge lit worse'),
        )
      : [],
    ...byKind(
      visible.map((block) => drawBlock(block, peakNames[peak.indexOf(block)], geometry, scene)),
    ),
    fused ? [blockTile(fused, geometry.fusedBox(fused), 'active', geometry, scene)] : [],
  ];
  const focus = union(spot, ...peak.map((block) => geometry.boxOf(block)));
  const legend = label({ x: 6, y: 8 }, scene.words.linear.legend, smallestFont, 'label start');
  const gutter = { width: 1, shapes: [legend] };
  return { size: geometry.size, shapes, gutter, focus, flights: flightsOf(current, peak) };
}

function flightsOf(step: LinearStep | undefined, peak: readonly Block[]): Flight[] {
  if (!step) return [];
  const flight = (from: string, { value }: Block): Flight => ({
    from,
    to: blockMark(step),
    text: plain(value),
    tone: step.kind === 'push' ? 'gold' : '',
  });
  if (step.kind === 'push') return [flight(marks.coin(step.i), step)];
  return peak.map((block) => flight(blockMark(block), block));
}

function blockTile(
  block: Block,
  box: Box,
  kind: string,
  { font }: StackGeometry,
  { nums, words }: StackScene,
): Shape {
  const captions = block.i < block.j ? stretchCaptions(nums, block, words.notation) : [];
  return tile({
    box,
    kind: classes('block ahead-2', kind),
    text: plain(block.value),
    font,
    captions,
    mark: blockMark(block),
  });
}

function drawBlock(
  block: LinearStep,
  name: string | undefined,
  geometry: StackGeometry,
  scene: StackScene,
): Shape[] {
  const box = geometry.boxOf(block);
  const tone = block.kind === 'take' && playerTone[block.player];
  const active = block === scene.current || block === scene.playing;
  const kind = classes(tone && `path ${tone}`, name && 'source', active && 'active');
  const badge = block.kind === 'take' ? scene.words.game.shortPlayer(block.player) : name;
  const above = { x: centreOf(box).x, y: box.y - 10 };
  return [
    blockTile(block, box, kind, geometry, scene),
    ...(badge
      ? [label(above, badge, captionFont(geometry.font) + 1, classes('label halo', tone))]
      : []),
  ];
}
