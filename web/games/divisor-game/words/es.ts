// Spanish, model-translated from en.ts.
import { countIn, plain } from '../../../words/format.js';
import type * as english from './en.js';

const count = /* @__PURE__ */ countIn('es');

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Los jugadores se turnan para restarle a un número uno de sus divisores que sea menor que él. Pierde quien no puede jugar.',
  },
  table: {
    caption: 'Cada celda dice si quien está por jugar gana con ese número.',
  },
  result: {
    judge: '¿Puede ganar el Jugador 1? La respuesta es',
  },
  examples: {
    odd: 'Tres jugadas, y ninguna sirve.',
    rich: 'Un número con muchos divisores.',
    judged: 'El número más grande de LeetCode.',
  },
  about: {
    idea: 'De una tabla a una demostración',
    state: 'El número',
    moves: 'Restar un divisor menor',
    gain: 'Nada: solo cuenta la última jugada',
    question: 'Devuelve true si gana el Jugador 1.',
  },
  editor: {
    values: { n: 'Número' },
    label: 'El número',
    placeholder: 'n = 10',
    apply: 'Usar este número',
  },
  practice: {
    fresh: 'Otro juego',
    summary: {
      row: (input) => `Juego: ${input}`,
    },
  },
  panels: {
    row: 'El número',
  },
  challenge: {
    invitation: {
      first: 'Empiezas tú. Resta un divisor.',
      later: 'Te toca. Resta un divisor.',
    },
  },
  seats: {
    lines: {
      greedy: 'Aquí ninguna jugada gana nada, así que Voraz hace la primera que encuentra.',
    },
  },
  moves: {
    take: (what) => `Restar ${what}`,
    turn: (turn, player, what) =>
      `Turno ${count(turn)}: el Jugador ${plain(player)} resta ${what}.`,
    yours: (what) => `Restaste ${what}.`,
    theirs: (what) => `La máquina restó ${what}.`,
    hint: (what) => `Pista: resta ${what}.`,
    by: (mover, what) => `${mover} resta ${what}.`,
    together: (turn, player, what) =>
      `Turno ${count(turn)}: en ambas partidas el Jugador ${plain(player)} resta ${what}.`,
    apart: (turn, player, what, best) =>
      `Turno ${count(turn)}: el Jugador ${plain(player)} resta ${what} aquí, y ${best} en la partida óptima.`,
  },
  own: {
    number: (n) => `el número ${plain(n)}`,
    base: 'Aquí no hay jugada posible, y pierde quien no puede jugar.',
    proof:
      'Los pares ganan, porque restar 1 deja un impar. Los impares pierden, porque todos sus divisores son impares, así que cada jugada deja un par.',
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: '¿Puedes ganarle a la máquina?',
        text: 'En el tablero hay un número. Tú y la máquina se turnan para restarle uno de sus divisores, que tiene que ser menor que el propio número. A 8, por ejemplo, puedes restarle 1, 2 o 4. El número 1 no tiene ningún divisor menor, así que quien lo recibe no puede jugar, y pierde. La máquina nunca se equivoca.',
        question: 'Empiezas tú con 8. ¿Puedes ganar?',
        answer: 'Sí, pero solo si empiezas restando 1.',
        why: 'Las jugadas mayores te acercan al final, y pierden. Una tabla muestra qué números conviene dejar.',
      },
      pattern: {
        title: '¿Qué números pierden?',
        text: 'Cada número tiene una celda, que dice si quien tiene que jugar ahí gana o pierde. El número 1 pierde. A partir de ahí, un número gana si alguna jugada deja un número perdedor, y pierde si ninguna lo hace. Es la regla de todos estos juegos, y solo las jugadas son nuevas. La tira está llena hasta 6.',
        question: '¿Cuál es el siguiente número que pierde?',
        answer: 'Es 7, cuya única jugada deja 6.',
        why: 'Hasta ahora todos los impares pierden, y todos los pares ganan. Parece un patrón.',
        misses: [
          'Ese también pierde, pero antes viene un número menor.',
          'Empieza por la primera celda vacía. ¿Alguna de sus jugadas deja un número perdedor?',
        ],
      },
      doubt: {
        title: '¿Un patrón es una demostración?',
        text: 'Antes de fiarte, mira otro juego. Aquí una jugada quita de un montón una cantidad cuadrada de piedras, como 1, 4, 9 o 16. Los montones que pierden son 0, 2, 5, 7, 10, 12, 15, 17, 20 y 22. Ese patrón se ha repetido cinco veces sin fallar, y dice que el siguiente es 25.',
        question:
          'Cada jugada quita un número cuadrado de piedras. ¿Ganas o pierdes con un montón de 25?',
        answer: 'Ganas, porque 25 es un cuadrado y puedes llevártelo todo.',
        why: 'Una jugada nueva rompió el patrón. Los números mayores también traen divisores nuevos, así que nuestro patrón necesita una razón.',
        choices: ['Gano', 'Pierdo'],
        misses: [
          'Eso dice el patrón. Pero este montón tiene una jugada que no tiene ninguno menor.',
        ],
      },
      proof: {
        title: '¿Por qué se cumple siempre?',
        text: 'Una demostración tiene que probar dos cosas. Desde cada número ganador alguna jugada deja uno perdedor, y desde un número perdedor ninguna lo hace. Lo primero es fácil: a un número par réstale 1, y el rival recibe un impar. Para lo segundo, mira un impar como 9, y piensa cómo pueden ser sus divisores.',
        question: 'Juegas con un número impar. ¿Qué puedes dejarle al rival?',
        answer: 'Solo un par. Todo divisor de un impar es impar, e impar menos impar es par.',
        why: 'Así que quien empieza con un par puede reservarle al otro todos los impares, hasta llegar a 1.',
        choices: ['Solo impares', 'Solo pares', 'De los dos tipos'],
        misses: [
          'Réstale 1 a 9, y mira qué queda.',
          'Para dejar un impar necesitarías un divisor par. ¿Puede tenerlo un impar?',
        ],
      },
      code: {
        title: '¿Cómo es el programa?',
        text: 'Es la tabla, puesta por escrito. Un bucle recorre números cada vez mayores, y otro prueba sus divisores hasta que uno deja un número perdedor. Valió la pena escribirlo, porque mostró el patrón. Ahora que el patrón está demostrado, todo el programa puede reducirse a una línea, que tarda lo mismo con cualquier número, por grande que sea.',
        question: '¿Qué línea puede sustituir a todo el programa?',
        answer: 'Es `return n % 2 == 0`.',
        why: 'Este camino sirve para muchos juegos: llena una tabla pequeña, adivina su patrón, y luego demuéstralo.',
        choices: ['`return n % 2 == 1`', '`return n % 2 == 0`', '`return n % 4 != 0`'],
        misses: [
          'Eso es verdadero para los impares, y esos pierden.',
          'Esa fórmula es de otro juego. Aquí 4 gana.',
        ],
      },
    },
  },
};
