import type { Call, TreeStep } from '../../wasm/internal.js';
import type { Turn } from '../games/coins/narration/game.js';
import { plain, signed } from '../words/format.js';
import type { Words } from '../words/words.js';
import { boxAround, centreOf, grown, overlaps, union } from './box.js';
import type { Box, Point, Size } from './box.js';
import { ends } from '../games/coins/narration/options.js';
import { captionsOf, optionKind } from '../games/coins/drawing/emphasis.js';
import { marks } from '../narration/marks.js';
import type { Flight, Picture, Shape, Viewport } from './picture.js';
import {
  byKind,
  captionFont,
  classes,
  label,
  line,
  outline,
  playerTone,
  shadeOf,
  smallestFont,
  textWidth,
  tile,
} from './shapes.js';
import type { Node, TreeLayout } from './tree-layout.js';

export interface TreeScene {
  readonly nums: readonly number[];
  readonly layout: TreeLayout;
  readonly magnitude: number;
  readonly step: number;
  /** The calls on the stack, or those that the game has passed, from the root. */
  readonly path: readonly Call[];
  readonly current?: TreeStep;
  readonly turn?: Turn;
  readonly memo: boolean;
  readonly minimax: boolean;
  readonly words: Words;
}

const fonts = { largest: 22, comfortable: 14 };
const margin = 18;
/** Zoomed out further, text could not be read, and thousands of nodes may be in view. */
const leastZoomForText = 0.45;

class TreeGeometry {
  readonly size: Size;
  readonly node: Size;
  readonly #pitch: Size;

  /** The largest tree that fits; if none does, one that is comfortable to read and is panned. */
  static fit(scene: TreeScene, room: Size): TreeGeometry {
    for (let font = fonts.largest; font >= smallestFont; font--) {
      const geometry = new TreeGeometry(scene, font);
      const { width, height } = geometry.size;
      if (width <= room.width && height <= room.height) return geometry;
    }
    return new TreeGeometry(scene, scene.layout.folded ? smallestFont : fonts.comfortable);
  }

  constructor(
    private readonly scene: TreeScene,
    readonly font: number,
  ) {
    const tight = font < fonts.comfortable;
    const digits = textWidth(signed(-scene.magnitude).length + 1.1, font);
    const width = Math.max(digits, font * 2 + (tight ? 15 : 26));
    this.node = { width, height: font + captionFont(font) + 6 };
    const drop = font * (scene.layout.folded ? 1.2 : 2.6);
    this.#pitch = { width: width + (tight ? 3 : 8), height: this.node.height + drop };
    this.size = {
      width: Math.ceil(scene.layout.columns * this.#pitch.width),
      height: Math.ceil(
        (scene.nums.length - 1) * this.#pitch.height + this.node.height + 2 * margin,
      ),
    };
  }

  boxOf({ x, depth }: Node): Box {
    const centre = {
      x: (x - this.scene.layout.left + 0.5) * this.#pitch.width,
      y: margin + this.node.height / 2 + depth * this.#pitch.height,
    };
    return boxAround(centre, this.node);
  }

  /** Whether the places from one node down to another reach into a window. It is asked of thousands. */
  spans(from: Node, to: Node, { x, y, width, height }: Box): boolean {
    const pitch = this.#pitch;
    const { left } = this.scene.layout;
    return (
      from.depth * pitch.height < y + height &&
      (to.depth + 1) * pitch.height + margin > y &&
      (Math.min(from.x, to.x) - left) * pitch.width < x + width &&
      (Math.max(from.x, to.x) - left + 1) * pitch.width > x
    );
  }
}

export function drawTree(scene: TreeScene, { room, window, zoom }: Viewport): Picture {
  const { layout, step, path, current, turn } = scene;
  const geometry = TreeGeometry.fit(scene, room);
  const boxOf = (node: Node): Box => geometry.boxOf(node);
  const detailed = layout.folded || zoom >= leastZoomForText;
  // Before the first call, the root stands alone as the question.
  const isMade = ({ data, depth }: Node): boolean =>
    layout.folded ? depth <= path.length : data.enteredAt < step || depth === 0;
  const made = layout.nodes.filter(isMade);
  const reached = made.filter((node) => geometry.spans(node.parent ?? node, node, window));
  const inView = reached.filter((node) => geometry.spans(node, node, window));

  const spot = turn && !turn.after.remaining ? path[0] : path.at(-1);
  const active = layout.nodeOf(spot?.id ?? 0);
  const returned = current?.kind === 'fill' ? (active?.children ?? []) : [];
  const own = active ? grown(boxOf(active), 14) : window;
  const family = union(own, ...returned.map(boxOf));

  return {
    size: geometry.size,
    shapes: [
      ...byKind(reached.map((node) => drawEdge(node, geometry, scene, detailed && window))),
      ...byKind(inView.map((node) => drawNode(node, geometry, scene, detailed))),
    ],
    focus: family.width * zoom <= room.width && family.height * zoom <= room.height ? family : own,
    flights: returned.map(({ data }, side): Flight => ({
      from: marks.call(data.id),
      to: marks.call(data.parent),
      text: signed(scene.minimax ? data.minimax : data.value),
      tone: ends[side] ?? '',
    })),
  };
}

/** With its label, if there is a window for labels and it reaches into that. */
function drawEdge(
  node: Node,
  geometry: TreeGeometry,
  scene: TreeScene,
  window: Box | false,
): Shape[] {
  const { parent, data, depth } = node;
  if (!parent) return [];
  const end = data.i > parent.data.i ? 'left' : 'right';
  const [above, below] = [geometry.boxOf(parent), geometry.boxOf(node)];
  const from: Point = { x: centreOf(above).x, y: above.y + above.height };
  const to: Point = { x: centreOf(below).x, y: below.y };

  const { path, current, turn } = scene;
  const onPath =
    path[depth - 1] === parent.data &&
    (turn ? turn.moves[depth - 1]?.end === end : path[depth] === data);
  const returning = current?.kind === 'fill' && current.call === data.parent;
  const pathTone = turn ? playerTone[parent.data.mover] : end;
  const tone = returning ? optionKind(end, current.best) : onPath && pathTone;
  const edge = line([from, to], classes('edge', tone && 'lit', tone));

  // Beside the parent, where it stays in view however far away the child is.
  const reach = Math.min(0.45, (above.width * 0.7) / Math.abs(to.x - from.x));
  const outwards = end === 'left' ? -5 : 5;
  const at = {
    x: from.x + (to.x - from.x) * reach + outwards,
    y: from.y + (to.y - from.y) * reach - 6,
  };
  const taken = plain(scene.nums[end === 'left' ? parent.data.i : parent.data.j] ?? 0);
  const font = captionFont(geometry.font);
  const width = textWidth(taken.length, font);
  const [side, x] = end === 'left' ? ['end', at.x - width] : ['start', at.x];
  const shows = window && overlaps({ x, y: at.y - font, width, height: 2 * font }, window);
  return shows ? [edge, label(at, taken, font, classes('label halo', side, tone))] : [edge];
}

function drawNode(
  node: Node,
  geometry: TreeGeometry,
  scene: TreeScene,
  detailed: boolean,
): Shape[] {
  const { data } = node;
  const box = geometry.boxOf(node);
  const known = data.returnedAt < scene.step;
  const repeated = data.occurrence > 1 && !scene.layout.folded;
  const value = scene.minimax ? data.minimax : data.value;
  const shade = known ? shadeOf(value, scene.magnitude) : 'empty';
  const kind = classes('node', shade, repeated && 'repeat', roleOf(node, scene));
  if (!detailed) return [outline(box, 0, `${kind} dot`)];

  const { font } = geometry;
  const text = known ? signed(value) : '?';
  const captions = captionsOf(scene.nums, data);
  const [mark, about] = [marks.call(data.id), marks.cell(data)];
  const shapes = [tile({ box, kind, text, font, captions, mark, about })];
  const badge = (x: number, text: string, kind: string): number =>
    shapes.push(label({ x, y: box.y - 7 }, text, captionFont(font), `label halo ${kind}`));
  if (scene.minimax)
    badge(box.x, data.mover === 1 ? 'max' : 'min', `start ${playerTone[data.mover]}`);
  if (repeated) {
    badge(
      box.x + box.width,
      scene.memo ? scene.words.tree.hitBadge : `×${plain(data.occurrence)}`,
      'end strong',
    );
  }
  return shapes;
}

function roleOf(
  { data, depth, parent }: Node,
  { path, current, turn, step }: TreeScene,
): string | false {
  if (current?.kind === 'fill' && parent?.data.id === current.call) {
    return `source ${data.i > parent.data.i ? 'left' : 'right'}`;
  }
  if (path[depth] !== data) return false;
  const last = data === path.at(-1);
  if (turn) return last && turn.after.remaining ? 'active' : `path ${playerTone[data.mover]}`;
  if (!last) return false;
  return data.returnedAt < step ? 'active' : 'waiting';
}
