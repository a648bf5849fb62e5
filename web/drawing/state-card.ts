// A cell that says which state it is, for pictures in which its place does not tell.
import { svg } from 'lit';
import type { State } from '../../wasm/internal.js';
import { signed } from '../words/format.js';
import { centreOf, range, type Box, type Size } from './box.js';
import { marks } from './marks.js';
import { drawMiniature, miniatureSize } from './miniature.js';
import type { Shape } from './picture.js';
import { classes, fits, label, outline, shadeOf, smallestFont, textWidth } from './shapes.js';
import type { StateCell, TableScene } from './table-scene.js';

export interface StateNames {
  /** Ever shorter names of a state, for where it has no miniature. */
  readonly captions?: (state: State) => string[];
  /** What stands under a miniature, beside the value. */
  readonly noteOf?: (state: State) => string;
}

/** As a share of the font's size. */
const letterWidth = 0.62;
const longestCaption = 26;
const padding = 3;

/** The size that suits all of these states, at any size of font. */
export function cardSizeFor(
  states: readonly State[],
  { captions }: StateNames,
  { solved, magnitude, miniatureOf }: TableScene,
): (font: number) => Size {
  const tokens = miniatureOf?.(solved.start);
  const letters = Math.min(
    Math.max(...states.map((state) => captions?.(state)[0]?.length ?? 0)),
    longestCaption,
  );
  return (font) => {
    const { width, height } = tokens
      ? miniatureSize(tokens, font)
      : { width: letters * letterWidth * font, height: font };
    const value = textWidth(solved.isScored ? signed(-magnitude).length + 1 : 5, font);
    return {
      width: Math.ceil(Math.max(value, width + 4 * padding)),
      height: Math.ceil(height + font + (tokens ? 5 : 3) * padding),
    };
  };
}

/** The state stands over its value, as a miniature or in letters of equal width. */
export function drawStateCard(
  cell: StateCell,
  { captions, noteOf }: StateNames,
  { solved, words, magnitude, miniatureOf }: TableScene,
  font: number,
): Shape {
  const { box, value, kind, state } = cell;
  const tokens = miniatureOf?.(state);
  const foot = { ...box, y: box.y + box.height - font - 2 * padding, height: font + 2 * padding };
  const head: Box = {
    x: box.x + padding,
    y: box.y + padding,
    width: box.width - 2 * padding,
    height: foot.y - box.y - padding,
  };
  const name =
    captions?.(state).find(({ length }) => length * letterWidth * font <= box.width) ?? '';
  const above = tokens
    ? [outline(head, font / 3, 'inset'), ...drawMiniature(tokens, font, head)]
    : label(centreOf(head), name, font, 'state');

  const small = Math.max(Math.round(font * 0.8), smallestFont);
  const result = cell.text ?? (kind?.includes('waiting') ? '?' : undefined);
  const note = tokens && noteOf?.(state);
  const { y } = centreOf(foot);
  const shared = range(smallestFont, small).findLast((size) =>
    [words.table.win, words.table.lose].every((word) =>
      fits(`${note ?? ''} ${word}`, size, head.width),
    ),
  );
  const blank =
    [note, state.id === solved.start.id && words.table.answer].find(
      (text): text is string => typeof text === 'string' && fits(text, small, box.width),
    ) ?? '';
  const below =
    result && note && shared
      ? [
          label({ x: head.x + padding, y }, note, shared, 'start'),
          label({ x: head.x + head.width - padding, y }, result, shared, 'value end'),
        ]
      : label(centreOf(foot), result ?? blank, result ? font : small, 'value');

  const shade = value === undefined ? 'empty' : shadeOf(value, magnitude);
  // The edges that pass behind a cell must not show through it.
  return svg`${outline(box, font / 2, 'backing')}<g class=${classes('cell', shade, kind)} data-mark=${marks.cell(cell.name)}>${outline(box, font / 2, 'face')}${above}${below}</g>`;
}
