// What games on one pile of stones have in common. A state is the number of stones that remain.
import type { SolvedGame, State } from '../../wasm/internal.js';
import { range } from '../drawing/box.js';
import { mostTokens } from '../drawing/miniature.js';
import type { Skin } from '../model/skin.js';
import { plain } from '../words/format.js';

export const stonesIn = ({ parts: [stones = 0] }: State): number => stones;

export const written = (pile: State): string => `n = ${plain(stonesIn(pile))}`;

/** For a pile that is laid out stone by stone. A stone shows how many go if it is the last one taken. */
export function pileSkin(
  all: number,
  solved: SolvedGame,
): Pick<Skin, 'pieceCount' | 'row' | 'counterOf' | 'miniatureOf' | 'takenBy'> {
  const numbers = range(1, all);
  return {
    pieceCount: all,
    row(pile) {
      const stones = stonesIn(pile);
      const amounts = solved.worked(pile).options.map(({ move }) => move);
      return {
        numbers,
        look: 'stone',
        unnumbered: true,
        faceOf: (index) => (amounts.includes(stones - index) ? plain(stones - index) : ''),
        isGone: (index) => index >= stones,
      };
    },
    counterOf: (pile) => ({ text: written(pile) }),
    miniatureOf: all > mostTokens ? undefined : (pile) => range(1, stonesIn(pile)).map(() => ({})),
    takenBy: (pile, amount) => range(stonesIn(pile) - amount, stonesIn(pile) - 1).reverse(),
  };
}
