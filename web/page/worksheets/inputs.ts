import type { Core, Input } from '../../../wasm/internal.js';
import type { GameWithViews } from '../../views/context.js';
import type { SheetRequest } from '../../views/paper.js';
import { worksheetOf } from './plain-worksheet.js';

/** Every sheet may come up with an input that an earlier one has, but not this many times. */
const drawsPerSheet = 10;

/**
 * A different input for each sheet, or fewer if there are not so many. Sheet k is the same however
 * many are ordered, so a key printed later still fits.
 */
export function inputsFor(core: Core, game: GameWithViews, request: SheetRequest): Input[] {
  const { sheets, seed } = request;
  // Drawn, since with consecutive seeds the next class would get nearly the same sheets.
  const seeds = core.seedsFrom(seed, sheets * drawsPerSheet);
  const found = new Map<string, Input>();
  for (const own of seeds) {
    if (found.size === sheets) break;
    const input = worksheetOf(game).inputOf(core, game.id, own, request);
    found.set(JSON.stringify(input), input);
  }
  return [...found.values()];
}
