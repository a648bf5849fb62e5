// Spanish, model-translated from en.ts.
import { countIn, plain } from '../../../words/format.js';
import type * as english from './en.js';

const count = /* @__PURE__ */ countIn('es');

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Los jugadores se turnan para convertir dos signos más vecinos en signos menos. Pierde quien no puede jugar.',
  },
  table: {
    caption: 'Cada celda dice si quien está por jugar gana con esos signos.',
  },
  result: {
    judge: '¿Puede ganar el Jugador 1? La respuesta es',
  },
  examples: {
    one: 'Solo gana la jugada del centro.',
    lost: 'Cualquier jugada le deja la última al rival.',
    three: 'Tres tramos que ganan por separado, y pierden juntos.',
    long: 'El tramo más largo de LeetCode.',
  },
  about: {
    idea: 'Un juego que se parte en trozos',
    state: 'Los signos',
    moves: 'Voltear dos signos más vecinos',
    gain: 'Nada: solo cuenta la última jugada',
    question: 'Devuelve true si gana el Jugador 1.',
  },
  editor: {
    label: 'Los signos',
    placeholder: '++++-+++',
    apply: 'Usar estos signos',
  },
  practice: {
    fresh: 'Otro juego',
    summary: {
      row: (input) => `Juego: ${input}`,
    },
  },
  panels: {
    row: 'Los signos',
  },
  challenge: {
    invitation: {
      first: 'Empiezas tú. Voltea un más y el siguiente.',
      later: 'Te toca. Voltea un más y el siguiente.',
    },
  },
  seats: {
    lines: {
      greedy: 'Aquí ninguna jugada gana nada, así que Voraz hace la primera que encuentra.',
    },
  },
  limits: {
    drawn: (limit) =>
      `Los números de Grundy dan esta respuesta sin tabla. Los pasos se muestran hasta con ${count(limit)} signos.`,
  },
  methods: {
    formula: {
      name: 'Grundy',
      line: 'Sin tabla de estados: cada tramo es un montón.',
      phase: 'Hallar los montones',
    },
  },
  formula: {
    split: 'Cada tramo equivale ahora a su montón.',
    splitHow: 'Divide cada montón en paquetes de 1, 2, 4, etcétera, y emparéjalos.',
  },
  moves: {
    take: (what) => `Voltear ${what}`,
    turn: (turn, player, what) =>
      `Turno ${count(turn)}: el Jugador ${plain(player)} voltea ${what}.`,
    yours: (what) => `Volteaste ${what}.`,
    theirs: (what) => `La máquina volteó ${what}.`,
    hint: (what) => `Pista: voltea ${what}.`,
    by: (mover, what) => `${mover} voltea ${what}.`,
    together: (turn, player, what) =>
      `Turno ${count(turn)}: en ambas partidas el Jugador ${plain(player)} voltea ${what}.`,
    apart: (turn, player, what, best) =>
      `Turno ${count(turn)}: el Jugador ${plain(player)} voltea ${what} aquí, y ${best} en la partida óptima.`,
  },
  own: {
    pair: (first) => `los signos ${plain(first)} y ${plain(first + 1)}`,
    base: 'Aquí no hay jugada posible, y pierde quien no puede jugar.',
    grundy: {
      picture: 'El montón que vale cada longitud de tramo',
      length: 'longitud',
      heap: 'montón',
      short: 'Un tramo de 0 o 1 no tiene jugadas, igual que un montón vacío.',
      worth: (length, heap) => `Un tramo de ${plain(length)} vale un montón de ${plain(heap)}.`,
      splits: 'Una jugada deja dos tramos más cortos, que juntos valen el xor de sus montones.',
      mex: (heap) =>
        `El menor montón que ninguna jugada deja es ${plain(heap)}. Ese es su número de Grundy.`,
    },
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: '¿Puedes ganarle a la máquina?',
        text: 'Hay una fila de signos más. Tú y la máquina se turnan para elegir dos signos más que estén juntos, y convertirlos en signos menos. Un menos nunca vuelve atrás, y un más sin otro más al lado no le sirve a nadie. Pierde quien no puede jugar. La máquina nunca se equivoca, así que elige con cuidado tu primera jugada.',
        question: 'Empiezas tú con `++++++`. ¿Puedes ganar?',
        answer: 'Sí, pero solo si volteas los dos del centro.',
        why: 'Eso deja `++--++`, que son dos juegos iguales uno al lado del otro. Lo que el rival haga en uno, tú lo haces en el otro.',
      },
      parts: {
        title: '¿Dos victorias suman una victoria?',
        text: 'Un menos corta la fila para siempre, así que el juego se parte en tramos de signos más que no tienen nada que ver entre sí. Sería cómodo resolver cada tramo por separado. Por sí solo, `++` gana para quien mueve, y `++++` también. Ya has visto que dos tramos `++` juntos pierden. Ahora prueba los dos distintos juntos.',
        question: 'Te toca con `++-++++`. ¿Ganas o pierdes?',
        answer: 'Ganas. Voltea un extremo del tramo largo, y quedan dos tramos iguales.',
        why: 'Así que dos victorias pueden sumar una victoria o una derrota. No basta saber quién gana cada parte: cada parte necesita un número.',
        choices: ['Gano', 'Pierdo'],
        misses: ['Busca una jugada que le deje al rival dos tramos iguales.'],
      },
      grundy: {
        title: '¿Qué montón vale un tramo?',
        text: 'Un montón de piedras puede convertirse en cualquier montón menor, pero no puede quedarse igual. Por eso decimos que un tramo vale el menor montón que ninguna de sus jugadas deja. Ese es su número de Grundy. Una jugada en `++++` deja `++`, que vale 1, o dos signos más sueltos, que valen 0. La tira tiene los tramos más cortos.',
        question: '¿Qué montón vale `++++`?',
        answer: 'Vale 2. Igual que un montón de 2, puede convertirse en 1 o en 0.',
        why: 'Algunos tramos también pueden pasar a un montón mayor. Eso no ayuda a nadie, porque el otro jugador lo vuelve a bajar.',
        misses: [
          'Esa es su longitud. Mira lo que dejan sus jugadas.',
          'Cuenta desde 0, y detente en el primer montón que ninguna jugada deja.',
        ],
      },
      xor: {
        title: '¿Cómo se suman las partes?',
        text: 'Cuando cada tramo equivale a un montón, la fila entera es un juego de montones, y ese ya sabes ganarlo. Divide los montones en paquetes, y mira si todos tienen pareja. Dicho de otro modo, calcula el xor de los números de Grundy. La fila `++-++++-++++++` tiene tres tramos, que valen 1, 2 y 3, y cada uno gana por sí solo.',
        question: 'Te toca con `++-++++-++++++`. ¿Ganas o pierdes?',
        answer: 'Pierdes, porque `1 ^ 2 ^ 3 = 0`.',
        why: 'Esto sirve para todo juego que se parte en trozos, en el que ambos tienen las mismas jugadas y gana la última jugada.',
        choices: ['Gano', 'Pierdo'],
        misses: ['Solo ganas si sobra algún paquete. Cuenta los paquetes de cada columna.'],
      },
      code: {
        title: '¿Cómo es el programa?',
        text: 'El programa sigue llenando una tabla, pero su estado es solo la longitud de un tramo, y ya no la fila entera. Para cada longitud reúne lo que dejan las jugadas, y cuenta hasta el primer montón que falta. Luego calcula el xor de los tramos de la fila. Una memoria de filas enteras tendría 10.946 estados para 20 signos más.',
        question: '¿Cuántas celdas tiene esta tabla para 20 signos más?',
        answer: 'Tiene 21, una por cada longitud de 0 a 20.',
        why: 'Cuando un juego se parte en trozos, haz que el estado sea un solo trozo.',
        misses: [
          'Una jugada en un extremo deja un tramo vacío, que también tiene celda.',
          'Tiene una celda por cada longitud que puede tener un tramo.',
        ],
      },
    },
  },
};
