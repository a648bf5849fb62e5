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
    idea: 'Un conjunto, guardado en bits',
    state: 'El conjunto de números usados',
    moves: 'Elegir un número sin usar',
    gain: 'Nada: solo cuenta la última jugada',
    question: 'Devuelve true si gana el Jugador 1.',
  },
  editor: {
    values: { max: 'Hasta', target: 'Meta' },
    label: 'El número más alto, y la meta',
    placeholder: 'max = 10, target = 11',
    apply: 'Usar estos números',
  },
  practice: {
    fresh: 'Otro juego',
    summary: { row: (input) => `Juego: ${input}` },
    lookForLoss:
      '¿Alguno de tus números alcanza el objetivo? Si no, ¿alguno lleva a una celda en la que pierde quien juega ahí?',
  },
  panels: { row: 'Los números' },

  cell: {
    whyWon: 'Basta una jugada que alcance la meta o le deje a tu rival un conjunto perdedor.',
    endsGame: 'Con eso se alcanza la meta.',
  },

  moves: {
    take: (what) => `Elegir ${what}`,
    turn: (turn, player, what) =>
      `Turno ${plain(turn)}: el Jugador ${plain(player)} elige ${what}.`,
    yours: (what) => `Elegiste ${what}.`,
    theirs: (what) => `La máquina eligió ${what}.`,
    hint: (what) => `Pista: elige ${what}.`,
    by: (mover, what) => `${mover} elige ${what}.`,
    together: (turn, player, what) =>
      `Turno ${plain(turn)}: en ambas partidas el Jugador ${plain(player)} elige ${what}.`,
    apart: (turn, player, what, best) =>
      `Turno ${plain(turn)}: el Jugador ${plain(player)} elige ${what} aquí, y ${best} en la partida óptima.`,
  },

  challenge: {
    invitation: { first: 'Empiezas tú. Elige un número.', later: 'Te toca. Elige un número.' },
  },

  seats: { lines: { greedy: 'Voraz alcanza la meta si puede, y si no elige el número menor.' } },

  own: {
    whole: (max, target) => `el juego del 1 al ${plain(max)} con meta ${plain(target)}`,
    set: (numbers) => `el conjunto usado ${numbers}`,
    number: (number) => `el ${plain(number)}`,
    standing: (total, target) => `El total es ${plain(total)}, y la meta es ${plain(target)}.`,
    /** It stands in a small cell. */
    left: (left) => (left === 1 ? 'falta 1' : `faltan ${plain(left)}`),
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

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: '¿Puedes llegar antes?',
        text: 'Tú y la máquina se turnan para elegir un número del 1 al 4 y sumarlo a un total compartido. Cada número se puede usar una sola vez, así que el que eliges se acaba para ambos. Gana quien hace que el total alcance o supere la meta. La máquina nunca se equivoca.',
        question: 'Empiezas tú, y la meta es 6. ¿Puedes ganar?',
        answer: 'Sí, pero solo si empiezas por el 1.',
        why: 'Tras cualquier número mayor, tu rival llega a 6 de inmediato. Tras el 1 no puede y, elija lo que elija, tú sí.',
      },
      orders: {
        title: '¿Se hace algún trabajo dos veces?',
        text: 'Subamos la meta a 8 y veamos cómo decide un programa. Prueba cada número sin usar y pregunta si entonces pierde el otro jugador. En cuanto una elección gana, se detiene, pues no hay nada mejor que ganar. Cada recuadro del árbol es una de esas preguntas, sobre los números usados hasta ese momento.',
        question: '¿Por qué pareja de números usados se pregunta dos veces?',
        answer: 'Por la del 1 y el 2. Elegir 1 y luego 2 lleva a lo mismo que elegir 2 y luego 1.',
        why: 'Los dos órdenes dejan los mismos números y el mismo total, así que tienen el mismo futuro. El estado es el conjunto de números usados, y la memoización calcula cada conjunto una sola vez.',
        choices: ['1, 2', '1, 3', '3, 4'],
        misses: [
          'Busca dos cajas con los mismos números. Ese par no sale dos veces.',
          'Busca dos cajas con los mismos números. Ese par no sale dos veces.',
        ],
      },
      mask: {
        title: '¿Cómo se anota un conjunto?',
        text: 'Dale a cada número un bit, que se enciende cuando ese número se usa. A los números 1, 2, 3 y 4 les tocan los bits que valen 1, 2, 4 y 8. Suma los bits encendidos, y todo el conjunto se vuelve un entero, su máscara, que puede ser el índice de un arreglo. La figura dibuja cada conjunto con sus bits.',
        question: '¿Cuánto suman los números usados de la máscara 5?',
        answer: 'El 1 y el 3, cuyos bits dan 1 + 4 = 5. El total es 4.',
        why: 'El total se deduce del conjunto, así que el estado no lo necesita. Al revés no funciona: el 4 solo también suma 4, pero deja otros números. Ese conjunto pierde, mientras que la máscara 5 gana.',
        misses: [
          'Esa es la suma de los bits. El total es la suma de los números que representan.',
          'Separa la máscara en sus bits, y mira de qué números son.',
        ],
      },
      choice: {
        title: '¿Quién gana desde aquí?',
        text: 'La meta sigue siendo 8. Un conjunto es dorado si quien juega ahí gana, y gris pizarra si pierde. Cada línea agrega un número y lleva al conjunto que recibe el otro jugador. Ganas si alguna elección alcanza la meta o le deja a tu rival un conjunto perdedor. Es la regla de las monedas, sin puntos que sumar: su derrota es tu victoria.',
        question: 'El 1 y el 2 están usados, y te toca. ¿Ganas o pierdes?',
        answer:
          'Pierdes. Con el 3 llegas a 6 y con el 4 a 7, y tu rival remata con el otro número.',
        why: 'Por eso, a quien abre con el 1 se le responde con el 2, y viceversa. Con esta meta, solo ganan las aperturas con el 3 y con el 4.',
        choices: ['Gano', 'Pierdo'],
        misses: [
          'Ninguna de tus opciones llega al objetivo. Mira qué puede hacer el rival tras cada una.',
        ],
      },
      reach: {
        title: '¿Siempre llega alguien?',
        text: 'Este juego es más pequeño: solo tiene los números 1, 2 y 3, y la meta es 7. Eliges tú, luego tu rival, y tú eliges el último número. Entonces le toca a tu rival, que ya no tiene qué elegir. Un programa que solo busca una elección ganadora no le encuentra ninguna, y concluye que ganaste tú.',
        question: 'Los números son 1, 2 y 3, y la meta es 7. ¿Puedes ganar?',
        answer: 'No. Todos los números juntos dan solo 1 + 2 + 3 = 6, así que nadie llega a 7.',
        why: 'El problema pregunta si puedes ganar, así que la respuesta es falso. Compruébalo antes de buscar: los números hasta `n` suman `n * (n + 1) / 2`. Una meta de 0 es el caso opuesto, y cuenta como victoria.',
        choices: ['Sí', 'No'],
        misses: ['Para ganar tienes que llegar al objetivo. Suma todos los números que hay.'],
      },
      code: {
        title: '¿Cómo es el programa?',
        text: 'Guarda una celda por máscara. En cada conjunto cuyo total aún no llega a la meta, prueba los números sin usar y se detiene en el primero que la alcanza o deja un conjunto perdedor. Volvemos a tener cuatro números y una meta de 8, y las líneas resaltadas están calculando la máscara 3, donde están usados el 1 y el 2.',
        question: '¿Por qué va el programa de la máscara mayor a la menor?',
        answer:
          'Elegir un número enciende un bit, así que siempre lleva a una máscara mayor. La máscara 3 lee la 7 y la 11.',
        why: 'El conjunto vacío va al final, y guarda la solución. Cada número adicional duplica la tabla: 20 números tienen 1.048.576 máscaras, que siguen siendo muchas menos que sus órdenes posibles.',
        choices: ['Ese orden es más rápido', 'Una celda solo lee máscaras mayores'],
        misses: [
          'De cualquier modo llena todas las celdas, así que ningún orden es más rápido. Uno de ellos lee celdas aún vacías.',
        ],
      },
    },
  },
};
