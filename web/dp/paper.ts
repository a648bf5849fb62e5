// A game's table on paper, and in a file.
import { html, type TemplateResult } from 'lit';
import type { Input } from '../../wasm/internal.js';
import { range, type Size } from '../drawing/box.js';
import { addTo } from '../drawing/groups.js';
import { textOf } from '../state/game-logic.js';
import type { ExportedTable } from '../views/game.js';
import { blank, keyRoom, printed, sheetRoom, type Worksheet } from '../views/paper.js';
import type { Language, Words } from '../words/words.js';
import { momentOf } from './moment.js';
import { endingLine } from './narration/game.js';
import type { Spec } from './spec.js';
import { Study } from './study.js';

const mostExported = 20_000;

export function worksheetOf(spec: Spec): Worksheet {
  return {
    rules: spec.ruleInputs,
    inputOf: (core, seed, { model }) => core.randomInput(spec.id, seed, model),

    tasks(core, input, { elementWords, pageWords: { worksheets: words } }) {
      return html`<p><b>${textOf(input)}</b></p>
        <p>${words.fillTable} ${elementWords.table.caption}</p>
        ${table(new Study(spec, core, input), false, sheetRoom, elementWords)}
        <div class="blanks">${[words.winner, words.firstMove].map(blank)}</div>`;
    },

    solution(core, input, { elementWords: words, pageWords }) {
      const study = new Study(spec, core, input, words.notation.cells);
      const { analysis, portrait } = study;
      const { options, value } = analysis.worked(analysis.start);
      const best = options.filter((option) => option.best);
      const isLost = !analysis.scored && value < 0;
      const moves = best.map(({ move }) =>
        words.dp.moves.take(portrait.taken(analysis.start, move, words)),
      );
      return {
        result: endingLine(study, analysis.review([]).ending, [], words),
        wide: true,
        body: html`<p>${textOf(input)}</p>
          ${table(study, true, { ...keyRoom, width: sheetRoom.width }, words)}
          <p>${isLost ? words.dp.allLose : pageWords.worksheets.firstMoves(moves.join(' / '))}</p>`,
      };
    },
  };
}

function table(study: Study, filled: boolean, room: Size, words: Words): TemplateResult {
  const moment = momentOf(study, { isFilled: () => filled }, words);
  // The room in an empty cell must not tell how large its value is.
  const shown = filled ? moment : { ...moment, look: { ...moment.look, magnitude: 99 } };
  return printed((viewport) => study.portrait.draw(shown, viewport), room, words.panels.table);
}

/** With two axes, a line for each value of the first. With one, a line for each state. */
export function exportedTable(
  study: Study,
  input: Input,
  { elementWords, pageWords }: Language,
): ExportedTable {
  const { analysis, spec } = study;
  if (analysis.stateCount > mostExported) return pageWords.export.tooManyStates(mostExported);
  const states = range(0, analysis.stateCount - 1).map((index) => analysis.stateAt(index));
  const values = analysis
    .values(states)
    .map((value) => String(analysis.scored ? value : Number(value > 0)));
  const cells = states
    .map((state, at) => ({ ...study.cellOf(state), value: values[at] ?? '' }))
    .sort((a, b) => a.i - b.i || a.j - b.j);
  const legend = !analysis.scored && pageWords.export.winsAsOne;
  const caption = [`${textOf(input)}.`, elementWords.table.caption, legend]
    .filter(Boolean)
    .join(' ');
  const { notation } = elementWords;
  const [first, second] = spec.axes;
  const along = (axis: string, at: number): string => study.indexText(axis, at, notation);
  if (!second) {
    const lines = cells.map(({ j, value }) => [along(first, j), value]);
    return { caption, name: notation.name, lines: [[first], ...lines] };
  }

  const columns = [...new Set(cells.map(({ j }) => j))].sort((a, b) => a - b);
  const lines = new Map<number, typeof cells>();
  for (const cell of cells) addTo(lines, cell.i, cell);
  const line = ([i, own]: [number, typeof cells]): string[] => {
    const held = new Map(own.map(({ j, value }) => [j, value]));
    return [along(first, i), ...columns.map((j) => held.get(j) ?? '')];
  };
  return {
    caption,
    lines: [
      [spec.axes.join('/'), ...columns.map((j) => along(second, j))],
      ...[...lines].map(line),
    ],
  };
}
