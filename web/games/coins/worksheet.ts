import { html } from 'lit';
import { coinMove, offeredProperties, type RowProperty } from '../../../wasm/coins/index.js';
import { lineOf, reviewOf, type Turn } from '../../../wasm/internal.js';
import { range } from '../../drawing/box.js';
import type { GameModel } from '../../model/game-model.js';
import { pairingOf } from '../../settings/seats.js';
import { defaults } from '../../settings/settings.js';
import {
  blank,
  keyRoom,
  printedTable,
  sheetRoom,
  tableLine,
  type Worksheet,
} from '../../views/paper.js';
import { plain } from '../../words/format.js';
import { coinsOf, numsOf } from './context.js';
import type { Language } from './words/words.js';

/** The key has two columns, but a longer row's digits would be too small in one of them. */
const longestInColumn = 8;

const bestGame = ({ solved }: GameModel): readonly Turn[] =>
  reviewOf(solved, lineOf(solved, pairingOf(defaults))).turns;

export const worksheet: Worksheet = {
  rowFields: ({ elementWords: { editor } }: Language) => ({
    length: editor.length,
    property: editor.property,
    properties: editor.properties,
    offered: offeredProperties,
  }),

  inputOf: (core, _, seed, { length, property }) => ({
    nums: coinsOf(core).makeRow({ length, property: property as RowProperty, seed }),
  }),

  legend: ({ pageWords }: Language) => pageWords.worksheets.keyLegend,

  tasks(model, { pageWords, elementWords }: Language) {
    const { worksheets: words } = pageWords;
    const { notation, game } = elementWords;
    const turns = bestGame(model);
    const empty = turns.map(() => '');
    const movers = turns.map(({ player }) =>
      notation.players ? game.shortPlayer(player) : plain(player),
    );
    return html`<p>${words.fill}</p>
      ${printedTable(model, 'empty', sheetRoom, elementWords)}
      <p>${words.play}</p>
      <table>
        ${tableLine(words.turn, range(1, turns.length).map(plain))}
        ${tableLine(words.player, movers)} ${tableLine(words.number, empty)}
        ${tableLine(`${words.end} (${words.ends.left}/${words.ends.right})`, empty)}
      </table>
      <p>${words.score}</p>
      <div class="blanks">${[game.player(1), game.player(2), words.winner].map(blank)}</div>`;
  },

  solution(model, { pageWords, elementWords }: Language) {
    const move = (turn: Turn): string => {
      const { value, end } = coinMove(turn);
      const best = model.solved.worked(turn.state).options.filter(({ isBest }) => isBest);
      return `${plain(value)}\u00a0${pageWords.worksheets.ends[end]}${best.length > 1 ? '*' : ''}`;
    };
    return {
      wide: numsOf(model).length > longestInColumn,
      body: html`${printedTable(model, 'full', keyRoom, elementWords)}
        <p>${bestGame(model).map(move).join(', ')}</p>`,
    };
  },
};
