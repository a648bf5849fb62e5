// The proof of the minus sign. Two bars hold what each player collects from the rest, and the gap
// between them is the cell for that rest. The coin that is taken then lands on the mover's bar.
// For totals the opponent's bar starts where the mover's ends, so that together they are the stake.
import { nothing, svg } from 'lit';
import type { Player } from '../../wasm/internal.js';
import { plain, signed } from '../words/format.js';
import type { Shape } from './picture.js';
import { classes, fits, playerTone, shadeOf, textWidth } from './shapes.js';

/** What both players collect if an option is taken. The gap between them is the cell that it reads. */
export interface Bars {
  readonly own: Lane;
  readonly other: Lane;
  /** What the option takes, which lands on the own bar. None while the cell is asked for. */
  readonly gain?: Piece & { readonly mark: string };
  readonly gap: Piece;
  /** Where cells hold totals: what the two bars add up to. The cell that is read is then the other bar. */
  readonly stake?: number | undefined;
  /** The least and the greatest total of all the options, so that they share one scale. */
  readonly scale: readonly [low: number, high: number];
}

export interface Lane {
  readonly name: string;
  readonly player: Player;
  /** From the rest alone. */
  readonly share: number;
  readonly pieces: readonly Piece[];
  /** With the gain, if there is one. */
  readonly score: number;
}

/** `about` holds the marks of the things that it stands for, parted by spaces. */
export interface Piece {
  readonly value: number;
  readonly about: string;
}

/** Turns shares of the bars' width and height into lengths of SVG. */
export interface Plot {
  readonly across: (share: number) => string;
  readonly down: (share: number) => string;
  /** The least width that it will have, which decides what labels fit. */
  readonly width: number;
  /** A label that needs this width gets the class `roomy`, to be hidden where there is less. */
  readonly roomyWidth?: number;
}

/** The top and the height of something, as shares. */
type Band = readonly [top: number, height: number];

const font = 14;
const padding = 6;
/** Even a bar of 0 is drawn this wide, as a share. */
const thinnest = 0.012;
const gapBand: Band = [0.76, 0.24];
const twoLanes: Record<'gain' | 'own' | 'other', Band> = {
  gain: [0, 0.33],
  own: [0, 0.33],
  other: [0.36, 0.33],
};
/** With negative numbers the coin may go back over the bar, so it gets a lane above it. */
const threeLanes: typeof twoLanes = { gain: [0, 0.23], own: [0.24, 0.23], other: [0.48, 0.23] };

/** The room that the names need before the bars, and the scores after them. */
export function marginsOf({ own, other, scale }: Bars): { before: number; after: number } {
  const longest = (texts: string[]): number => Math.max(...texts.map(({ length }) => length));
  return {
    before: textWidth(Math.max(longest([own.name, other.name]), 4), font) + padding,
    after: textWidth(longest(scale.map(plain)), font) + padding,
  };
}

export function drawBars(bars: Bars, { across, down, width, roomyWidth = width }: Plot): Shape[] {
  const { own, other, gain, gap, stake, scale } = bars;
  const otherStart = stake === undefined ? 0 : stake - other.share;
  const [gapStart, gapEnd] = stake === undefined ? [own.share, other.share] : [otherStart, stake];
  const [low, high] = scale;
  const shareOf = (total: number): number => (total - low) / (high - low || 1);
  const bands = low < 0 || (gain?.value ?? 0) < 0 ? threeLanes : twoLanes;

  const text = (x: number, dx: number, [top, height]: Band, words: string, kind: string): Shape =>
    svg`<text class=${kind} x=${across(x)} dx=${dx} y=${down(top + height / 2)} dy=${font * 0.35} font-size=${font}>${words}</text>`;
  const guide = (total: number, top: number, bottom: number, kind = 'guide'): Shape =>
    svg`<line class=${kind} x1=${across(shareOf(total))} x2=${across(shareOf(total))} y1=${down(top)} y2=${down(bottom)}></line>`;

  /** A label that must show but does not fit goes beside the bar, on the side with more room. */
  function bar(from: number, to: number, band: Band, written: string, look: Look): Shape {
    const [start, end] = [shareOf(Math.min(from, to)), shareOf(Math.max(from, to))];
    const drawn = Math.max(end - start, thinnest);
    const [top, height] = band;
    const fitsIn = (whole: number): boolean => fits(written, font, (end - start) * whole);
    const inside = (kind: string): Shape => text((start + end) / 2, 0, band, written, kind);
    const beside =
      start + end < 1
        ? text(start + drawn, 4, band, written, 'beside start')
        : text(start, -4, band, written, 'beside end');
    const rect = (kind: string): Shape =>
      svg`<rect class=${kind} x=${across(start)} y=${down(top)} width=${across(drawn)} height=${down(height)} rx="5"></rect>`;
    const ifRoomy = fitsIn(roomyWidth) ? inside('value roomy') : nothing;
    const words = fitsIn(width) ? inside('value') : look.alwaysLabelled ? beside : ifRoomy;
    return svg`<g class=${look.kind} data-about=${look.about} data-mark=${look.mark ?? nothing}>${rect('cover')}${rect('face')}${words}</g>`;
  }

  function lane(whose: Lane, band: Band, start = 0): Shape[] {
    const { name, player, pieces, score } = whose;
    const tone = playerTone[player];
    let reached = start;
    const piece = ({ value, about }: Piece): Shape =>
      bar(reached, (reached += value), band, plain(value), { kind: `piece ${tone}`, about });
    return [
      text(0, -marginsOf(bars).before, band, name, `name start ${tone}`),
      ...pieces.map(piece),
      text(
        1,
        marginsOf(bars).after,
        band,
        whose === own && !gain ? '?' : plain(score),
        `name end ${tone}`,
      ),
    ];
  }

  const [gapTop] = gapBand;
  return [
    // The lines pass behind the bars, and keep out of the lane in which a number may stand beside one.
    ...(low < 0 ? [guide(0, bands.own[0], gapTop - 0.03, 'zero')] : []),
    guide(gapStart, bands.own[0] + bands.own[1], gapTop + 0.1),
    guide(gapEnd, bands.other[0], gapTop + 0.1),
    ...lane(own, bands.own),
    ...lane(other, bands.other, otherStart),
    ...(gain
      ? [
          bar(own.share, own.score, bands.gain, signed(gain.value), {
            ...gain,
            kind: `gain ${playerTone[own.player]}`,
            alwaysLabelled: bands === threeLanes || own.score < (low + high) / 2,
          }),
        ]
      : []),
    bar(gapStart, gapEnd, gapBand, (stake === undefined ? signed : plain)(gap.value), {
      about: gap.about,
      kind: classes('gap', shadeOf(gap.value, 2 * Math.abs(gap.value))),
      alwaysLabelled: true,
    }),
  ];
}

interface Look {
  readonly kind: string;
  readonly about: string;
  readonly mark?: string;
  readonly alwaysLabelled?: boolean;
}
