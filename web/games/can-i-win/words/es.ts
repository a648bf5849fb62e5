// Spanish, model-translated from en.ts.
import { countIn, plain, plural } from '../../../words/format.js';
import type * as english from './en.js';

const tag = 'es';
const count = /* @__PURE__ */ countIn(tag);

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Los jugadores se turnan para sumar un número sin usar a un total compartido. Gana quien hace que alcance o supere la meta.',
  },
  table: {
    caption:
      'Cada celda es un conjunto de números usados, y dice si quien está por jugar gana desde ahí.',
  },
  examples: {
    small: 'Solo gana el número más pequeño.',
    judged: 'El ejemplo de LeetCode: cada número tiene respuesta.',
    outOfReach: 'La meta es inalcanzable.',
    huge: 'El juego más grande de LeetCode, con un millón de conjuntos.',
  },
  about: {
    state: 'El conjunto de números usados',
    moves: 'Elegir un número sin usar',
    gain: 'Nada: solo cuenta la última jugada',
    question: 'Devuelve true si gana el Jugador 1.',
  },
  editor: {
    label: 'El número más alto, y la meta',
    placeholder: 'max = 10, target = 11',
    apply: 'Usar estos números',
  },
  practice: { fresh: 'Otro juego', summary: { row: (input) => `Juego: ${input}` } },
  panels: { row: 'Los números' },
  dp: {
    lookForLoss:
      '¿Alguno de tus números alcanza el objetivo? Si no, ¿alguno lleva a una celda en la que pierde quien juega ahí?',
    invitation: { first: 'Empiezas tú. Elige un número.', later: 'Te toca. Elige un número.' },
    endsGame: 'Con eso se alcanza la meta.',
    whyWon: 'Basta una jugada que alcance la meta o le deje a tu rival un conjunto perdedor.',
    moves: {
      take: (what) => `Elegir ${what}`,
      turn: (turn, player, what) =>
        `Turno ${plain(turn)}: el Jugador ${plain(player)} elige ${what}.`,
      yours: (what) => `Elegiste ${what}.`,
      theirs: (what) => `La máquina eligió ${what}.`,
      hint: (what) => `Pista: elige ${what}.`,
    },
  },

  own: {
    whole: (max, target) => `el juego del 1 al ${plain(max)} con meta ${plain(target)}`,
    set: (numbers) => `el conjunto usado ${numbers}`,
    number: (number) => `el ${plain(number)}`,
    standing: (total, target) => `El total es ${plain(total)}, y la meta es ${plain(target)}.`,
    /** These two stand in a small cell. */
    left: (left) => (left === 1 ? 'falta 1' : `faltan ${plain(left)}`),
    verdict: (left, result) => `a ${plain(left)}: ${result}`,
    count: (used, sets) =>
      plural(tag, sets, {
        one: `${plain(used)} en uso: ${count(sets)} conjunto`,
        other: `${plain(used)} en uso: ${count(sets)} conjuntos`,
      }),
    meet: (one, other) =>
      `Elegir ${plain(one)} y luego ${plain(other)}, o ${plain(other)} y luego ${plain(one)}, lleva a este mismo conjunto.`,
    follows: (mask, bits, total, left) =>
      `Su máscara es ${plain(mask)} (0b${bits}). El total, ${plain(total)}, se deduce del conjunto, y queda a ${plain(left)} de la meta.`,
    alreadyThere:
      'La meta se alcanza antes de cualquier jugada, lo que cuenta como victoria del Jugador 1.',
    outOfReach: (sum, target) =>
      `Todos los números juntos dan solo ${plain(sum)}, así que nadie llega a ${plain(target)}. Eso cuenta como derrota del Jugador 1.`,
  },
};
