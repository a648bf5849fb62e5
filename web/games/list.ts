// Every game, in the order of the menu. The first is the default.
import type { Game } from '../views/game.js';
import { canIWin } from './can-i-win/index.js';
import { coins } from './coins/index.js';
import { nim } from './nim/index.js';
import { stoneGameII } from './stone-game-ii/index.js';
import { stoneGameIII } from './stone-game-iii/index.js';
import { stoneGameVII } from './stone-game-vii/index.js';

export const games: readonly [Game, ...Game[]] = [
  coins,
  stoneGameII,
  stoneGameIII,
  stoneGameVII,
  nim,
  canIWin,
];

/** The element's properties for inputs other than a row. Each also takes a text. */
export type InputProperties = Record<'stones' | 'max' | 'target', number | string | undefined> &
  Record<'take', readonly number[] | string | undefined>;

/** The attributes that hold a game's input. */
export const inputNames = [...new Set(games.flatMap(({ example }) => Object.keys(example)))];

export function gameNamed(id: string | undefined): Game {
  return games.find((game) => game.id === id) ?? games[0];
}
