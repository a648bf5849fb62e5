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
    idea: 'Victorias y derrotas se repiten',
    state: 'Las piedras que quedan',
    moves: 'Quitar una cantidad permitida',
    gain: 'Nada: solo cuenta la última jugada',
    question: 'Una jugada quita 1, 2 o 3. Devuelve true si gana el Jugador 1.',
  },
  problems: {
    'stone-game-iv':
      'Una jugada quita una cantidad cuadrada de piedras. Devuelve true si gana el Jugador 1.',
    'atcoder-dp-k':
      'El montón tiene K piedras, y a contiene las cantidades en orden creciente. Imprime «First» si gana el Jugador 1, y si no, «Second».',
    'cses-stick-game':
      'Las cantidades son p, y una de ellas es 1. Imprime una sola palabra, con W o L por cada montón de 1 a n, según gane o pierda quien mueve.',
  },
  editor: {
    values: { stones: 'Piedras', take: 'Quitar' },
    label: 'Las piedras, y las cantidades que se pueden tomar',
    placeholder: 'stones = 10, take = [1, 2, 3]',
    apply: 'Usar estos números',
  },
  practice: { fresh: 'Otro juego', summary: { row: (input) => `Juego: ${input}` } },
  panels: { row: 'Las piedras' },

  challenge: {
    invitation: {
      first: 'Empiezas tú. Toma algunas piedras.',
      later: 'Te toca. Toma algunas piedras.',
    },
  },

  result: { judge: '¿Puede ganar el Jugador 1? La respuesta es' },

  seats: {
    lines: { greedy: 'Aquí ninguna jugada gana nada, así que Voraz toma la cantidad menor.' },
  },

  own: {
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

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: '¿Puedes llevarte la última piedra?',
        text: 'Hay un solo montón de piedras, y tú y la máquina se turnan para quitar 1, 2 o 3. No hay puntos, así que da igual cuántas reúnas. Pierde quien no puede jugar, es decir, gana quien toma la última piedra. La máquina nunca se equivoca.',
        question: 'Empiezas tú con un montón de 10. ¿Puedes ganar?',
        answer: 'Sí, pero solo si empiezas tomando 2.',
        why: 'Tomar 3 te acerca más al final, pero pierde. Lo que cuenta es el montón que le dejas a tu rival.',
      },
      small: {
        title: '¿Qué pasa con un montón pequeño?',
        text: 'Razona desde el final. Cada montón tiene su celda, que dice si quien debe jugar ahí gana o pierde. El montón vacío pierde, porque no hay nada que tomar. Los de 1, 2 y 3 ganan, porque puedes llevarte todo de una vez. Cada arco es una jugada, y termina en el montón que deja.',
        question: 'Te toca jugar en un montón de 4. ¿Ganas o pierdes?',
        answer: 'Pierdes. Tienes que dejar 3, 2 o 1, y tu rival gana en todos ellos.',
        why: 'Un montón gana si alguna jugada deja un montón perdedor, y pierde si ninguna lo hace. Es la regla de las monedas, sin puntos que sumar: la derrota de tu rival es tu victoria.',
        choices: ['Gano', 'Pierdo'],
        misses: ['Sigue cada arco. ¿Alguno acaba en un montón donde el rival pierde?'],
      },
      period: {
        title: '¿Qué montones pierden?',
        text: 'La misma regla llena toda la tira, del montón menor al mayor. La celda es dorada si quien juega ahí gana, y gris pizarra si pierde. Basta una buena jugada: 5, 6 y 7 ganan porque desde todos se puede dejar 4, por malas que sean las demás jugadas. Ahora fíjate dónde caen las celdas grises.',
        question: 'La tira está llena hasta el 8. ¿Cuál es el siguiente montón que pierde?',
        answer: 'El de 12. Desde 9, 10 y 11 puedes dejar 8, pero desde 12 no.',
        why: 'Cada celda lee solo las tres anteriores, así que cuando esas se repiten, todo se repite. El patrón tiene periodo 4: pierdes exactamente cuando `n % 4 == 0`.',
        misses: [
          'Ese también pierde, pero antes viene un montón menor.',
          'Busca el primer montón desde el que ninguna jugada llega a una celda gris.',
        ],
      },
      reply: {
        title: '¿Encuentras una salida?',
        text: 'La tira dice que un montón de 8 pierde. Sin embargo, esta partida la ganas tú: tomas 3, tu rival toma 2 y tú tomas las últimas 3. Para eso necesitaste su ayuda, y la máquina no te dará ninguna. Prueba contra ella cada una de tus primeras jugadas y mira cuántas piedras toma en respuesta.',
        question: '¿Cómo depende la jugada de la máquina de la tuya?',
        answer: 'Hace que las dos jugadas sumen 4. Responde a 1 con 3, a 2 con 2 y a 3 con 1.',
        why: 'Así te encuentras con 8, luego con 4 y luego con nada. Una partida ganada demuestra poco. Una demostración necesita una respuesta a cada jugada, y esta sirve en cualquier múltiplo de 4.',
        choices: ['Toma tantas como yo', 'Nuestras dos jugadas siempre suman lo mismo'],
        misses: ['Toma una sola piedra, y cuenta las que toma ella.'],
      },
      amounts: {
        title: '¿Y si cambian las jugadas?',
        text: 'Ahora una jugada toma 1, 3 o 4 piedras, y ya no se permite tomar 2. La fórmula que encontramos era para las jugadas de antes, así que olvídala. La regla de la que salió sigue valiendo: un montón gana si alguna jugada deja un montón perdedor. La tira está llena hasta el 6, y ya se ve distinta.',
        question:
          'Una jugada quita 1, 3 o 4. Los montones 0 y 2 pierden. ¿Cuál es el siguiente que pierde?',
        answer: 'El de 7. Sus jugadas dejan 6, 4 o 3, y tu rival gana en todos ellos.',
        why: 'Después pierde también el de 9, y aparece un patrón nuevo, de periodo 7: pierdes cuando `n % 7` es 0 o 2. Si no conoces una fórmula, llena la tabla y observa.',
        misses: [
          'Ese perdía con las jugadas de antes. Ahora puedes llevártelo todo.',
          'Empieza por la primera celda vacía. ¿Alguna de sus jugadas deja un montón perdedor?',
        ],
      },
      code: {
        title: '¿Cómo es el programa?',
        text: 'Es la tira, puesta por escrito. Un bucle recorre montones cada vez mayores, y otro prueba las jugadas de cada uno en busca de alguna que deje un montón perdedor. Si no la encuentra, el montón pierde. Volvemos a tomar 1, 2 o 3, y las líneas resaltadas están calculando el montón de 6.',
        question:
          'Tomar 1 deja 5, y tomar 2 deja 4. ¿Todavía necesita el programa probar a tomar 3?',
        answer:
          'No. El montón de 4 pierde, así que el de 6 gana, y ninguna jugada puede hacer más que ganar.',
        why: 'La tabla sirve para cualquier lista de jugadas. Con estas jugadas y un montón enorme, sáltatela y devuelve `n % 4 != 0`.',
        choices: ['Sí', 'No'],
        misses: ['Mira los dos montones que ha probado. ¿Podría otra jugada mejorar eso?'],
      },
    },
  },
};
