// Finds the folders of web/games, each of which is one game.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/tools/shell.js';

export const gamesFolder = join(root, 'web', 'games');

export function gameIds() {
  return readdirSync(gamesFolder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
}
