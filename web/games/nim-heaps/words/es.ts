// Spanish, model-translated from en.ts.
import { countIn, plain } from '../../../words/format.js';
import type * as english from './en.js';

const count = /* @__PURE__ */ countIn('es');

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Los jugadores se turnan para quitar de un solo montón cuantas piedras quieran. Pierde quien no puede jugar.',
  },
  table: {
    caption: 'Cada celda dice si quien está por jugar gana con esos montones.',
  },
  result: {
    judge: '¿Puede ganar el Jugador 1? La respuesta es',
  },
  examples: {
    classic: 'Una jugada gana, y once pierden.',
    two: 'Dos montones forman una cuadrícula.',
    lost: 'Todos los paquetes tienen pareja.',
    huge: 'Demasiados estados para una tabla.',
  },
  about: {
    idea: 'Por qué decide el xor',
    state: 'Las piedras de cada montón',
    moves: 'Reducir un montón',
    gain: 'Nada: solo cuenta la última jugada',
    question: 'Devuelve true si gana el Jugador 1.',
  },
  problems: {
    'cses-nim-game': 'Para cada prueba, imprime «first» si gana el Jugador 1, y si no, «second».',
  },
  editor: {
    label: 'Las piedras de cada montón',
    placeholder: '3, 4, 5',
    apply: 'Usar estos montones',
  },
  practice: {
    fresh: 'Otro juego',
    summary: {
      row: (input) => `Juego: ${input}`,
    },
  },
  panels: {
    row: 'Los montones',
  },
  challenge: {
    invitation: {
      first: 'Empiezas tú. Toma de un montón.',
      later: 'Te toca. Toma de un montón.',
    },
  },
  seats: {
    lines: {
      greedy: 'Aquí ninguna jugada gana nada, así que Voraz hace la primera que encuentra.',
    },
  },
  limits: {
    drawn: (limit) =>
      `El xor da esta respuesta sin tabla. Los pasos se muestran hasta con ${count(limit)} piedras.`,
  },
  own: {
    heaps: (heaps) => `los montones ${heaps}`,
    from: (stones, heap) => `${plain(stones)} del montón de ${plain(heap)}`,
    numbered: (taken, heap) => `${taken} (montón número ${plain(heap)})`,
    base: 'Aquí no hay jugada posible, y pierde quien no puede jugar.',
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: '¿Puedes llevarte la última piedra?',
        text: 'Ahora hay varios montones de piedras. En tu turno eliges un montón, y tomas de él cuantas piedras quieras, desde una sola hasta el montón entero. Pierde quien no puede jugar, así que gana quien se lleva la última piedra de todas. Con un solo montón sería fácil, porque te lo llevarías todo. La máquina nunca se equivoca.',
        question: 'Empiezas tú con montones de 1, 2 y 4. ¿Puedes ganar?',
        answer: 'Sí, pero solo si empiezas tomando 1 del montón de 4.',
        why: 'Esa jugada no parece tener nada de especial. Para ver por qué lo es, empieza con solo dos montones.',
      },
      twins: {
        title: '¿Qué pasa con dos montones?',
        text: 'Un estado son ahora dos números, así que la tabla es una cuadrícula, con una línea por cada tamaño del primer montón y una columna por cada tamaño del segundo. Una jugada va recta hacia arriba o hacia la izquierda, tan lejos como quieras. Como antes, una celda gana si alguna jugada deja una celda perdedora. Mira dónde caen las celdas grises.',
        question: 'Los montones tienen 7 y 10 piedras. ¿Cuántas tomas del mayor?',
        answer: 'Toma 3, y los montones quedan iguales.',
        why: 'Lo que el rival haga luego en un montón, tú lo haces en su gemelo. Así siempre tienes jugada, y él se queda antes sin ninguna.',
        misses: [
          'Entonces el rival se lleva todo el otro montón, y gana.',
          'Quieres dejar una celda gris. ¿Qué tienen en común sus dos montones?',
        ],
      },
      explosion: {
        title: '¿Cuánto crece la tabla?',
        text: 'Con un tercer montón, un estado son tres números, y la misma regla sigue llenando la tabla. Cada montón puede tener cualquier tamaño, desde vacío hasta el del principio, tengan lo que tengan los demás. Así que cada montón nuevo multiplica la cantidad de estados, en vez de sumarle algo. Esta tabla es para montones de 1, 2 y 4.',
        question:
          'Los montones de 1, 2 y 4 tienen 30 estados. ¿Cuántos hay con montones de 3, 4 y 5?',
        answer: 'Hay `4 × 5 × 6 = 120`.',
        why: 'Diez montones de 9 tendrían diez mil millones. Ninguna tabla sirve, así que necesitamos una idea como la de los gemelos.',
        misses: [
          'Un montón también puede estar vacío, así que tiene un tamaño más que piedras.',
          'Cuenta los tamaños que puede tener cada montón, y multiplícalos.',
        ],
      },
      bundles: {
        title: '¿Qué se puede emparejar entonces?',
        text: 'Tres montones no pueden tener todos un gemelo, pero sus partes sí. Divide cada montón en paquetes de 4, 2 y 1, con un paquete de cada tamaño como mucho. Es su número en binario, así que solo hay una manera de hacerlo. Ahora empareja los paquetes del mismo tamaño. Si todos tienen pareja, pierde quien mueve, igual que con los gemelos.',
        question: 'Los montones tienen 3, 4 y 5 piedras. ¿De qué tamaño es el paquete sin pareja?',
        answer: 'Es el paquete de 2. Tómalo, y todos los paquetes tienen pareja.',
        why: 'Siempre puedes hacerlo. Elige un montón que tenga el mayor tamaño sin pareja, y rehaz sus paquetes menores como los necesiten las otras columnas.',
        misses: ['Cuenta los paquetes de cada columna, y busca una cantidad impar.'],
      },
      pairs: {
        title: '¿Puedes conservar los pares?',
        text: 'Ahora estás del otro lado, con montones de 1, 4 y 5 en los que todos los paquetes tienen pareja. Si pudieras jugar y dejarlo así, perdería la máquina. Prueba algunas jugadas, y observa las columnas. Luego observa qué hace la máquina con las columnas que has cambiado.',
        question: '¿Hay alguna jugada tras la cual todos los paquetes sigan teniendo pareja?',
        answer:
          'No. Una jugada cambia un solo montón, así que alguna columna gana o pierde justo un paquete.',
        why: 'Tú siempre rompes un par, y el rival siempre lo arregla. La mesa vacía también está toda en pares, así que eres tú quien acaba ante ella.',
        choices: ['Sí', 'No'],
        misses: ['Tendrían que irse los dos de una pareja, y están en montones distintos.'],
      },
      code: {
        title: '¿Cómo es el programa?',
        text: 'El programa no necesita paquetes, porque una computadora ya guarda los números en binario. El operador `^`, llamado xor, da una cifra 1 en cada columna en la que solo uno de dos números la tiene. Así que el xor de todos los montones tiene un 1 allí donde sobra un paquete. Quien mueve gana salvo que sea 0, y basta una pasada por los montones para saberlo.',
        question: '¿Cuánto es `1 ^ 2 ^ 3`?',
        answer: 'Es 0, así que pierde quien mueve con esos montones.',
        why: 'Son los montones que dejaba la jugada ganadora de tu primera partida.',
        misses: [
          'Esa es su suma. El xor no se lleva nada, así que dos paquetes del mismo tamaño se anulan.',
          'Divide el montón de 3 en sus paquetes, y busca sus parejas.',
        ],
      },
    },
  },
};
