import { html } from 'lit';
import { textOf } from '../../model/input.js';
import type { GameWithViews } from '../../views/context.js';
import { blank, keyRoom, printedTable, sheetRoom, type Worksheet } from '../../views/paper.js';

/** For a game that brings none of its own. */
const plainWorksheet: Worksheet = {
  inputOf: (core, game, seed, { model }) => core.form(game).sample(seed, model),

  tasks(model, { elementWords, pageWords: { worksheets: words } }) {
    return html`<p><b>${textOf(model.input)}</b></p>
      <p>${words.fillTable} ${elementWords.table.caption}</p>
      ${printedTable(model, 'empty', sheetRoom, elementWords)}
      <div class="blanks">${[words.winner, words.firstMove].map(blank)}</div>`;
  },

  solution(model, { elementWords: words, pageWords }) {
    const { solved, skin } = model;
    const { options, value } = solved.worked(solved.start);
    const moves = options
      .filter(({ isBest }) => isBest)
      .map(({ move }) => words.moves.take(skin.taken(solved.start, move, words)));
    const isLost = !solved.isScored && value < 0;
    return {
      wide: true,
      body: html`<p>${textOf(model.input)}</p>
        ${printedTable(model, 'full', { ...keyRoom, width: sheetRoom.width }, words)}
        <p>
          ${isLost ? words.review.allLose : pageWords.worksheets.firstMoves(moves.join(' / '))}
        </p>`,
    };
  },
};

export const worksheetOf = (game: GameWithViews): Worksheet => game.worksheet ?? plainWorksheet;
