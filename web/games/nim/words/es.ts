// Spanish, model-translated from en.ts.
import { anyOf, plain, plural } from '../../../words/format.js';
import type * as english from './en.js';

const tag = 'es';

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Los jugadores se turnan para quitar de un montón una cantidad permitida de piedras. Pierde quien no puede jugar.',
  },
  table: {
    caption:
      'Cada celda dice si quien está por jugar gana en un montón con esa cantidad de piedras.',
  },
  examples: {
    lost: 'Un múltiplo de 4: cada jugada tiene respuesta.',
    other: 'Otras jugadas, y otro patrón.',
    late: 'Un patrón que tarda en estabilizarse.',
    huge: 'El montón más grande de LeetCode.',
  },
  about: {
    state: 'Las piedras que quedan',
    moves: 'Quitar una cantidad permitida',
    gain: 'Nada: solo cuenta la última jugada',
    question: 'Una jugada quita 1, 2 o 3. Devuelve true si gana el Jugador 1.',
  },
  editor: {
    label: 'Las piedras, y las cantidades que se pueden tomar',
    placeholder: 'stones = 10, take = [1, 2, 3]',
    apply: 'Usar estos números',
  },
  practice: { fresh: 'Otro juego', summary: { row: (input) => `Juego: ${input}` } },
  panels: { row: 'Las piedras' },
  dp: {
    judge: '¿Puede ganar el Jugador 1? La respuesta es',
    invitation: {
      first: 'Empiezas tú. Toma algunas piedras.',
      later: 'Te toca. Toma algunas piedras.',
    },
  },

  own: {
    /** Win and lose, in cells that are too narrow for the words. */
    w: 'G',
    l: 'P',
    pile: (stones) => `un montón de ${plain(stones)}`,
    stones: (stones) =>
      plural(tag, stones, { one: `${plain(stones)} piedra`, other: `${plain(stones)} piedras` }),
    standing: (stones, amounts) =>
      `El montón tiene ${plain(stones)}, y una jugada toma ${anyOf(tag, amounts.map(plain))}.`,
    base: 'Aquí no hay jugada posible, y quien no puede jugar pierde.',
    period: (length) => `periodo ${plain(length)}`,
    repeats: (length) => `El patrón se repite cada ${plain(length)} montones.`,
    repeatsFrom: (start, length) =>
      `A partir del montón de ${plain(start)}, el patrón se repite cada ${plain(length)} montones.`,
    losesWhen: (length, remainders) =>
      `Un montón de n pierde cuando n % ${plain(length)} es ${anyOf(tag, remainders.map(plain))}.`,
    reply: (length) =>
      `Ahí, a cualquier jugada x se responde con ${plain(length)} − x, que deja otra vez un montón perdedor.`,
  },
};
