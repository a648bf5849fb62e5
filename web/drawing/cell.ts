import { marks } from './marks.js';
import type { Shape } from './picture.js';
import { captionFont, classes, fits, shadeOf, tile } from './shapes.js';
import type { StateCell, TableScene } from './table-scene.js';

export function drawCell(
  cell: StateCell,
  { magnitude, solved, words }: TableScene,
  font: number,
  heading?: string,
): Shape {
  const { box, kind, captions, value, text = '' } = cell;
  const mark = marks.cell(cell.name);
  if (value !== undefined) {
    return tile({
      box,
      mark,
      kind: classes('cell', shadeOf(value, magnitude), kind),
      text,
      font,
      captions,
      heading,
    });
  }
  // The cell that will hold the answer says so until then.
  const small = captionFont(font);
  const names =
    cell.state.id === solved.start.id
      ? [words.table.answer, `${words.table.answer.slice(0, 3)}.`]
      : [];
  const label = kind?.includes('waiting')
    ? '?'
    : names.find((name) => fits(name, small, box.width));
  return tile({
    box,
    mark,
    kind: classes('cell empty', kind),
    text: label ?? '',
    font: small,
    heading,
  });
}
