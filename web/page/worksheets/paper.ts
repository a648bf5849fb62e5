// What is printed: the students' sheets, and the teacher's key.
import { html, type TemplateResult } from 'lit';
import type { Core, Move } from '../../../wasm/internal.js';
import type { Size } from '../../drawing/box.js';
import { plainEmphasis } from '../../games/coins/drawing/emphasis.js';
import { everything } from '../../drawing/picture.js';
import { drawTable, type TableScene } from '../../games/coins/drawing/table-picture.js';
import { resultLine } from '../../games/coins/narration/game.js';
import { plain } from '../../words/format.js';
import type { Page } from '../page.js';

type Language = Pick<Page, 'words' | 'elementWords'>;

/** In CSS pixels. With it, a sheet fits both A4 and Letter. */
const sheetRoom = { width: 680, height: 500 };
const keyRoom = { width: 330, height: 230 };
/** The key has two columns, but a longer row's digits would be too small in one of them. */
const longestInColumn = 8;

export function sheet(
  nums: number[],
  number: number,
  core: Core,
  language: Language,
): TemplateResult {
  const { worksheets: words, title } = language.words;
  const { start, game } = language.elementWords;
  const { moves } = core.solver.play(nums);
  // The room in a cell must not tell how large its value is.
  const empty = { valuesOf: () => [], magnitude: 99 };
  const line = (
    label: string,
    fill: (move: Move, turn: number) => string = () => '',
  ): TemplateResult =>
    html`<tr>
      <th scope="row">${label}</th>
      ${moves.map((move, turn) => html`<td>${fill(move, turn)}</td>`)}
    </tr>`;
  return html`<section class="paper handout">
    <div class="sheet-head">
      <h2>${title} · ${words.sheet(number)}</h2>
      ${blank(words.name)}
    </div>
    <p>${start.rules}</p>
    <p>${words.fill}</p>
    ${table(nums, empty, sheetRoom, language)}
    <p>${words.play}</p>
    <table>
      ${line(words.turn, (_, turn) => plain(turn + 1))}
      ${line(words.player, ({ player }) => plain(player))} ${line(words.number)}
      ${line(`${words.end} (${words.ends.left}/${words.ends.right})`)}
    </table>
    <p>${words.score}</p>
    <div class="blanks">${[game.player(1), game.player(2), words.winner].map(blank)}</div>
  </section>`;
}

export function key(
  rows: number[][],
  seed: number,
  core: Core,
  language: Language,
): TemplateResult {
  const words = language.words.worksheets;
  const answer = (nums: number[], index: number): TemplateResult => {
    const steps = core.table(nums);
    const valuesOf: TableScene['valuesOf'] = (cells) => steps.values(cells);
    const move = (made: Move): string => {
      const cell = steps.cell(made);
      const either = cell.kind === 'fill' && cell.best === 'both' ? '*' : '';
      return `${plain(made.value)}\u00a0${words.ends[made.end]}${either}`;
    };
    return html`<div class=${nums.length > longestInColumn ? 'solution wide' : 'solution'}>
      <h3>
        ${words.sheet(index + 1)} · ${resultLine(core.solver.solve(nums), language.elementWords)}
      </h3>
      ${table(nums, { valuesOf, magnitude: steps.magnitude() }, keyRoom, language)}
      <p>${steps.game().moves.map(move).join(', ')}</p>
    </div>`;
  };
  return html`<section class="paper key">
    <h2>${words.keyTitle(seed)}</h2>
    <p>${words.keyLegend}</p>
    <div class="solutions">${rows.map(answer)}</div>
  </section>`;
}

function blank(label: string): TemplateResult {
  return html`<span class="blank">${label}</span>`;
}

/** The row over its table, as the screen draws them. */
function table(
  nums: number[],
  cells: Pick<TableScene, 'valuesOf' | 'magnitude'>,
  room: Size,
  { elementWords: words }: Language,
): TemplateResult {
  const scene: TableScene = {
    ...cells,
    emphasis: plainEmphasis({ nums }),
    layout: 'grid',
    namesAxes: true,
    words,
  };
  const { size, shapes, strip, gutter } = drawTable(scene, { room, window: everything, zoom: 1 });
  const top = strip?.height ?? 0;
  return html`<svg
    width=${size.width}
    viewBox="0 0 ${size.width} ${top + size.height}"
    role="img"
    aria-label="${words.panels.row}: ${nums.join(', ')}"
  >
    ${strip?.shapes}
    <g transform="translate(0 ${top})">${shapes}${gutter?.shapes}</g>
  </svg>`;
}
