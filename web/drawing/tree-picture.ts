import type { Call, Player } from '../../wasm/internal.js';
import { plain } from '../words/format.js';
import type { Words } from '../words/words.js';
import {
  boxAround,
  centreOf,
  clamp,
  grown,
  overlaps,
  union,
  type Box,
  type Point,
  type Size,
} from './box.js';
import { marks } from './marks.js';
import { nearlyWhole, type Flight, type Picture, type Shape, type Viewport } from './picture.js';
import {
  byKind,
  captionFont,
  classes,
  label,
  line,
  outline,
  playerTone,
  smallestFont,
  textWidth,
  tile,
  widthOf,
} from './shapes.js';
import type { Node, TreeLayout } from './tree-layout.js';

/** What a game writes on one call, and on the edge that leads to it. */
export interface CallLook {
  readonly value: string;
  readonly shade: string;
  readonly captions: readonly string[];
  /** The mark of its cell. */
  readonly about: string;
  readonly edge: string;
  /** The class of the edge while it is lit. */
  readonly tone: string;
  readonly badge?: { readonly text: string; readonly tone: string };
}

/** Where a run stands in its tree. */
export interface TreeCursor {
  readonly step: number;
  /** The calls on the stack, or those that the game has passed, from the root. */
  readonly path: readonly Call[];
  /** While the last call of the path returns: whether it takes its value from this child. */
  readonly isBest?: (child: Call) => boolean;
  /** Once the game is being played: who has made each move. */
  readonly game?: { readonly movers: readonly Player[]; readonly over: boolean };
}

export interface TreeScene extends TreeCursor {
  readonly layout: TreeLayout;
  readonly lookOf: (call: Call) => CallLook;
  /** The most that a value has. */
  readonly characters: number;
  readonly memo: boolean;
  readonly words: Words;
}

interface Measures {
  readonly layout: Omit<TreeLayout, 'nodes' | 'nodeOf'>;
  readonly characters: number;
  /** The shortest name of the root, for which every node has room. */
  readonly name: string;
}

type Place = Pick<Node, 'x' | 'depth'>;

const fonts = { largest: 22, comfortable: 14 };
const margin = 18;
/** That of a node which holds only its value. */
const bareHeight = smallestFont + 3;
const narrowRoom = 400;
/** Zoomed out further, text could not be read, and thousands of nodes may be in view. */
const leastZoomForText = 0.45;

class TreeGeometry {
  readonly size: Size;
  readonly node: Size;
  readonly #pitch: Size;
  readonly #margin: number;

  /** The largest tree that fits; if none does, one that is comfortable to read and is panned. */
  static fit(scene: Measures, room: Size): TreeGeometry {
    for (let font = fonts.largest; font >= smallestFont; font--) {
      const geometry = new TreeGeometry(scene, font);
      const { width, height } = geometry.size;
      if (width <= room.width && height <= room.height) return geometry;
    }
    const { folded, depth } = scene.layout;
    const isTight = folded || room.width < narrowRoom;
    const least = new TreeGeometry(scene, isTight ? smallestFont : fonts.comfortable);
    if (!folded || least.size.height * nearlyWhole <= room.height) return least;
    const drop = Math.floor((room.height - margin) / (depth + 1)) - bareHeight;
    return new TreeGeometry(scene, smallestFont, clamp(drop, 4, 14));
  }

  /** With a `bareDrop` between its levels, it shows only values, so that a long game fits. */
  constructor(
    private readonly scene: Measures,
    readonly font: number,
    readonly bareDrop?: number,
  ) {
    const tight = font < fonts.comfortable;
    const digits = textWidth(scene.characters + 1.1, font);
    this.node = bareDrop
      ? { width: digits, height: bareHeight }
      : {
          width: Math.max(
            digits,
            font * 2 + (tight ? 15 : 26),
            Math.ceil(widthOf(scene.name, captionFont(font))),
          ),
          height: font + captionFont(font) + 6,
        };
    const drop = bareDrop ?? font * (scene.layout.folded ? 1.2 : 2.6);
    this.#pitch = { width: this.node.width + (tight ? 3 : 8), height: this.node.height + drop };
    this.#margin = bareDrop ? margin / 3 : margin;
    this.size = {
      width: Math.ceil(scene.layout.columns * this.#pitch.width),
      height: Math.ceil(
        scene.layout.depth * this.#pitch.height + this.node.height + 2 * this.#margin,
      ),
    };
  }

  boxOf({ x, depth }: Place): Box {
    const centre = {
      x: (x - this.scene.layout.left + 0.5) * this.#pitch.width,
      y: this.#margin + this.node.height / 2 + depth * this.#pitch.height,
    };
    return boxAround(centre, this.node);
  }

  /** Whether the places from one node down to another reach into a window. It is asked of thousands. */
  spans(from: Place, to: Place, { x, y, width, height }: Box): boolean {
    const pitch = this.#pitch;
    const { left } = this.scene.layout;
    return (
      from.depth * pitch.height < y + height &&
      (to.depth + 1) * pitch.height + this.#margin > y &&
      (Math.min(from.x, to.x) - left) * pitch.width < x + width &&
      (Math.max(from.x, to.x) - left + 1) * pitch.width > x
    );
  }
}

export function drawTree(scene: TreeScene, { room, window, zoom }: Viewport): Picture {
  const { layout, step, path, isBest, game, lookOf } = scene;
  const root = layout.nodeOf(0);
  const name = (root && lookOf(root.data).captions.at(-1)) ?? '';
  const geometry = TreeGeometry.fit({ ...scene, name }, room);
  const boxOf = (node: Place): Box => geometry.boxOf(node);
  const detailed = layout.folded || zoom >= leastZoomForText;
  // Before the first call, the root stands alone as the question.
  const isMade = ({ data, depth }: Node): boolean =>
    layout.folded ? depth <= path.length : data.enteredAt < step || depth === 0;
  const made = layout.nodes.filter(isMade);
  const reached = made.filter((node) => geometry.spans(node.parent ?? node, node, window));
  const inView = reached.filter((node) => geometry.spans(node, node, window));

  const spot = game?.over ? path[0] : path.at(-1);
  const active = layout.nodes.find(({ data }) => data === spot) ?? root;
  const returned = isBest ? (active?.children ?? []) : [];
  const own = active ? grown(boxOf(active), 14) : window;
  const family = union(own, ...returned.map(boxOf));

  return {
    size: geometry.size,
    shapes: [
      ...byKind(
        reached.map((node) =>
          drawEdge(node, geometry, scene, detailed && !geometry.bareDrop && window),
        ),
      ),
      ...byKind(inView.map((node) => drawNode(node, geometry, scene, detailed))),
    ],
    focus: family.width * zoom <= room.width && family.height * zoom <= room.height ? family : own,
    flights: returned.map(({ data }): Flight => {
      const { value, tone } = lookOf(data);
      return { from: marks.call(data.id), to: marks.call(data.parent), text: value, tone };
    }),
  };
}

/** With its label, if there is a window for labels and it reaches into that. */
function drawEdge(
  node: Node,
  geometry: TreeGeometry,
  scene: TreeScene,
  window: Box | false,
): Shape[] {
  const { parent } = node;
  if (!parent) return [];
  const [above, below] = [geometry.boxOf(parent), geometry.boxOf(node)];
  const from: Point = { x: centreOf(above).x, y: above.y + above.height };
  const to: Point = { x: centreOf(below).x, y: below.y };
  const tone = edgeTone(parent.data, node.data, scene);
  const edge = line([from, to], classes('edge', tone && 'lit', tone));
  if (!window) return [edge];

  // Beside the parent it stays in view however far away the child is, but only two have room there.
  const crowded = (parent.children?.length ?? 0) > 2;
  const reach = crowded ? 0.85 : Math.min(0.45, (above.width * 0.7) / Math.abs(to.x - from.x));
  // A repeated call has its count on the right.
  const goesLeft = to.x < from.x || (crowded && node.data.occurrence > 1);
  const at = {
    x: from.x + (to.x - from.x) * reach + (goesLeft ? -5 : 5),
    y: from.y + (to.y - from.y) * reach - 6,
  };
  const text = scene.lookOf(node.data).edge;
  const font = captionFont(geometry.font);
  const width = textWidth(text.length, font);
  const [side, x] = goesLeft ? ['end', at.x - width] : ['start', at.x];
  const shows = overlaps({ x, y: at.y - font, width, height: 2 * font }, window);
  return shows ? [edge, label(at, text, font, classes('label halo', side, tone))] : [edge];
}

/** False for an edge that is not lit. */
function edgeTone(
  parent: Call,
  child: Call,
  { path, isBest, game, lookOf }: TreeScene,
): string | false {
  const at = path.indexOf(parent);
  if (isBest && parent === path.at(-1))
    return classes(lookOf(child).tone, !isBest(child) && 'worse');
  if (at < 0 || path[at + 1]?.original !== child.original) return false;
  const mover = game?.movers[at];
  return mover ? playerTone[mover] : lookOf(child).tone;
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
  const role = classes('node', repeated && 'repeat', roleOf(node, scene));
  if (!detailed) return [outline(box, 0, `${role} dot`)];

  const { font } = geometry;
  const { value, shade, captions, about, badge } = scene.lookOf(data);
  const [kind, text] = known ? [`${role} ${shade}`, value] : [`${role} empty`, '?'];
  const shapes = [tile({ box, kind, text, font, captions, mark: marks.call(data.id), about })];
  const write = (x: number, text: string, kind: string): number =>
    shapes.push(label({ x, y: box.y - 7 }, text, captionFont(font), `label halo ${kind}`));
  if (badge && !geometry.bareDrop) write(box.x, badge.text, `start ${badge.tone}`);
  if (repeated) {
    const times = scene.memo ? scene.words.tree.hitBadge : `×${plain(data.occurrence)}`;
    write(box.x + box.width, times, 'end strong');
  }
  return shapes;
}

function roleOf(
  { data, parent }: Node,
  { path, isBest, game, step, lookOf }: TreeScene,
): string | false {
  const last = path.at(-1);
  if (isBest && parent?.data === last) return `source ${lookOf(data).tone}`;
  if (!game) return data === last && (data.returnedAt < step ? 'active' : 'waiting');
  const mover = game.movers[path.indexOf(data)];
  return mover ? `path ${playerTone[mover]}` : data === last && 'active';
}
