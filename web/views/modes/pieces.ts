import { html, nothing, type TemplateResult } from 'lit';
import type { Player } from '../../../wasm/internal.js';
import { range } from '../../drawing/box.js';
import { marks } from '../../drawing/marks.js';
import { drawPile, pileSize } from '../../drawing/pile.js';
import { charactersIn, textAt, type RowScene } from '../../drawing/row-strip.js';
import { classes, playerTone } from '../../drawing/shapes.js';
import type { Words } from '../../words/words.js';
import { button } from '../buttons.js';
import { styled } from '../place.js';

/** About as many characters as make one line on a phone, with the room around each number. */
const lineLength = 22;
/** A larger pile is laid out from its top, so that the stones that can be tapped come first. */
const largePile = 24;

export interface PieceMove {
  readonly label: string;
  readonly make: () => void;
  /** Whether a clicker points at it. */
  readonly isAimed?: boolean;
}

interface PieceOptions {
  /** Of a row that takes more lines than this, only the coins around its ends show. */
  readonly lines: number;
  /** Written under a coin that has been taken. */
  readonly nameOf?: (player: Player) => string;
  /** Makes a coin a button, if there is a move for it. It waits while the scene is not `choosing`. */
  readonly moveOn?: (index: number) => PieceMove | undefined;
  /** Whether a larger number is a taller pile. */
  readonly piled?: boolean;
}

/** A row that wraps instead of scrolling, since a game goes on at both its ends. */
export function pieces(
  scene: RowScene,
  words: Words,
  { lines, nameOf, moveOn, piled = true }: PieceOptions,
): TemplateResult {
  const { numbers, lit, bracket, choosing, faceOf, moves = [], breaks = [] } = scene;
  if (numbers.length === 0) return html`<p class="coins state">${scene.label}</p>`;
  const characters = Math.max(charactersIn(scene), 2);
  const largest = numbers.reduce((most, number) => Math.max(most, number), 1);
  const isFromTop =
    moveOn && scene.look === 'stone' && breaks.length === 0 && numbers.length > largePile;
  const shown = isFromTop
    ? range(0, numbers.length - 1)
        .filter((index) => !scene.isGone?.(index))
        .reverse()
    : placesShown(scene, lines, Math.floor(lineLength / characters));
  const takers = new Map(moves.map(({ index, player }) => [index, player]));
  const { width, height } = pileSize(characters);

  const coin = (index: number, at: number): TemplateResult => {
    const value = numbers[index] ?? 0;
    const taker = takers.get(index);
    const pile = drawPile({
      text: faceOf?.(index) ?? textAt(scene, index),
      characters,
      share: taker || !piled ? 0 : value / largest,
      kind: taker
        ? `taken ${playerTone[taker]}`
        : classes(scene.look, scene.isGone?.(index) && 'outside'),
      mark: marks.coin(index),
    });
    const picture = html`<svg
      viewBox="0 0 ${width} ${height}"
      role="img"
      aria-label=${textAt(scene, index)}
    >
      ${pile}
    </svg>`;
    const move = moveOn?.(index);
    const kind = classes(
      taker && playerTone[taker],
      !isFromTop && index > (shown[at - 1] ?? -1) + 1 && 'after-gap',
      !isFromTop && at === shown.length - 1 && index < numbers.length - 1 && 'before-gap',
      bracket && lit && index >= lit.i && index <= lit.j && 'in-reach',
    );
    return html`${breaks.includes(index) ? html`<li class="break" aria-hidden="true"></li>` : nothing}
      <li class=${kind}>
        ${bracket && index === lit?.i ? html`<b class="bracket">${bracket}</b>` : nothing}
        ${
          move
            ? button(picture, move.make, {
                kind: classes('end-coin', move.isAimed && 'aimed'),
                label: move.label,
                disabled: !choosing,
              })
            : picture
        }
        ${nameOf ? html`<small>${taker && nameOf(taker)}</small>` : nothing}
      </li>`;
  };
  const ends = [0, ...breaks, shown.length];
  const widest = isFromTop
    ? numbers.length
    : Math.max(...ends.map((end, at) => end - (ends[at - 1] ?? 0)));
  return html`<ol
    class="coins ${bracket ? 'bracketed' : ''}"
    aria-label=${words.panels.row}
    ${styled({ '--all': shown.length, '--shown': widest, '--heaps': breaks.length + 1, '--width': width / pileSize(1).width })}
  >
    ${scene.counter && counter(scene.counter)} ${shown.map(coin)}
  </ol>`;
}

function counter({ text, share }: Required<RowScene>['counter']): TemplateResult {
  return html`<li class="counter">
    ${share === undefined ? nothing : html`<i ${styled({ '--share': share })}></i>`}${text}
  </li>`;
}

function placesShown(
  { numbers, lit, moves = [] }: RowScene,
  lines: number,
  perLine: number,
): number[] {
  const last = numbers.length - 1;
  if (numbers.length <= Math.max(lines * perLine, 4)) return range(0, last);
  const reach = Math.max(perLine >> 2, 1);
  const around = (index: number): number[] =>
    range(Math.max(index - reach, 0), Math.min(index + reach, last));
  const latest = moves.at(-1)?.index;
  const { i = latest ?? 0, j = latest ?? last } = lit ?? {};
  return [...new Set([...around(i), ...around(j)])];
}
