// Spanish, model-translated from en.ts.
import { countIn, plain, plural } from '../../../words/format.js';
import type * as english from './en.js';

const tag = 'es';
const count = /* @__PURE__ */ countIn('es');

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Los jugadores se turnan para unir en una las primeras 2 o más piedras, y anotan su suma. El juego acaba cuando queda una piedra, y gana el total mayor.',
  },
  table: {
    caption:
      'Cada celda dice con cuánta ventaja acaba quien está por jugar, cuando las piedras hasta el lugar i ya son una.',
  },
  result: {
    judge: '¿Con cuánta ventaja acaba el Jugador 1? La respuesta es',
  },
  examples: {
    patient: 'La mayor puntuación no es la mejor jugada.',
    judged: 'El Jugador 1 deja al rival una última jugada que resta puntos.',
    all: 'Lo mejor es unirlo todo de una vez.',
    forced: 'Nadie puede pasar.',
  },
  about: {
    idea: 'Muchas jugadas, un solo máximo',
    state: 'La última piedra que se ha unido',
    moves: 'Unir hasta cualquier piedra posterior',
    gain: 'La suma de todas las piedras hasta ahí',
    question: 'Devuelve el total del Jugador 1 menos el del Jugador 2.',
  },
  challenge: {
    invitation: {
      first: 'Empiezas tú. Une hasta una piedra.',
      later: 'Te toca. Une hasta una piedra.',
    },
  },
  moves: {
    take: (what) => `Unir ${what}`,
    turn: (turn, player, what) => `Turno ${count(turn)}: el Jugador ${plain(player)} une ${what}.`,
    yours: (what) => `Uniste ${what}.`,
    theirs: (what) => `La máquina unió ${what}.`,
    hint: (what) => `Pista: une ${what}.`,
    by: (mover, what) => `${mover} une ${what}.`,
    together: (turn, player, what) =>
      `Turno ${count(turn)}: en ambas partidas el Jugador ${plain(player)} une ${what}.`,
    apart: (turn, player, what, best) =>
      `Turno ${count(turn)}: el Jugador ${plain(player)} une ${what} aquí, y ${best} en la partida óptima.`,
  },
  own: {
    stones: (stones) =>
      plural(tag, stones, { one: `${plain(stones)} piedra`, other: `${plain(stones)} piedras` }),
    base: 'Solo queda una piedra, así que el juego ha terminado.',
    running: (added, others) =>
      `Solo unir 2 es nuevo, y da ${added}. Las demás jugadas son las de la celda siguiente, cuya mejor da ${others}.`,
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: '¿Puedes ganarle a la máquina?',
        text: 'Tú y la máquina se turnan en una fila de piedras. Una jugada une las primeras piedras, al menos 2, en una sola que lleva su suma, y anotas esa suma. La piedra nueva se queda al principio de la fila. El juego acaba cuando solo queda una piedra, y gana el total mayor. Nadie puede pasar.',
        question: 'Empiezas tú en [2 −3 4 −6 5 −4]. ¿Puedes ganar?',
        answer: 'Sí. Une 5 piedras y anota 2, y el rival tiene que anotar −2.',
        why: 'Unir 3 piedras anota más, pero entonces el rival te hace ese mismo truco.',
      },
      sum: {
        title: '¿Qué tiene que recordar un estado?',
        text: 'La primera piedra cambia sin parar, así que parece que un estado tiene que recordar lo que lleva. Supón que las primeras 4 piedras ya son una. Puede que las unieras de una vez, o que unieras 2 y el rival añadiera las demás. Cada una de esas jugadas devolvió una suma a la fila, y no tiró nada.',
        question: '¿Qué lleva la primera piedra cuando [2 −3 4 −6] ya son una?',
        answer: 'Lleva su suma, −3, sin importar cómo se llegó ahí.',
        why: 'Así que un lugar `i` es todo el estado, y lo que anota una jugada solo depende de dónde acaba.',
        misses: [
          'Esa es solo la última de estas piedras. Las demás se le sumaron.',
          'Unir conserva la suma, así que suma estas piedras.',
        ],
      },
      choice: {
        title: '¿Dónde conviene parar?',
        text: 'Cada lugar tiene una celda, que dice con cuánta ventaja acaba desde ahí quien está por jugar. Con una sola piedra el juego ha terminado, así que la última celda es 0. Con dos, tienes que unirlas y anotar −2. Un lugar más a la izquierda puedes elegir y, como siempre, obtienes lo que anotas menos la celda que le dejas al rival.',
        question: 'Las piedras son ahora −3, 5 y −4. ¿Con cuánta ventaja acabas?',
        answer: 'Une dos de ellas, y acabas con `2 − (−2) = 4` de ventaja.',
        why: 'Unir las tres anotaría −2, y acabaría el juego.',
        misses: [
          'Eso es solo lo que anotas. La jugada forzada del rival le resta puntos, y eso cuenta a tu favor.',
          'En cada jugada, resta de lo que anota la celda que deja. Luego quédate con la mayor.',
        ],
      },
      running: {
        title: '¿Hay que probar todas las jugadas?',
        text: 'Cada celda tiene una jugada más que la de su derecha, así que una fila larga parece exigir muchísimo trabajo. Pero mira esas jugadas. Una jugada que acaba en cierta piedra anota la misma suma y deja la misma celda, empiece donde empiece. La celda siguiente ya las ha probado casi todas, y la mejor dio 4.',
        question: 'Esta celda tiene 3 jugadas. ¿Cuántas de ellas no ha probado la celda siguiente?',
        answer: 'Solo 1, que une dos piedras y da `−3 − 4 = −7`. Así que la mejor sigue siendo 4.',
        why: 'Las jugadas de un estado son las del siguiente, y una más. Guarda la mejor hasta ahora, y cada celda cuesta una comparación.',
        misses: [
          'Desde aquí esas jugadas unen más piedras, pero acaban en las mismas y anotan las mismas sumas.',
          'Compara las piedras en las que pueden acabar las jugadas de las dos celdas.',
        ],
      },
      code: {
        title: '¿Cómo es el programa?',
        text: 'El programa suma primero la fila desde la izquierda, para saber lo que anota cada jugada. Luego un bucle recorre los lugares de derecha a izquierda. No hay un bucle interior sobre las jugadas: `best` recuerda la mejor de todas las que ha visto, y cada lugar añade una más. Las filas de LeetCode tienen hasta 100.000 piedras.',
        question: '¿Cuántas jugadas mira el programa, más o menos, en una fila de 100.000 piedras?',
        answer: 'Unas 100.000, es decir, una por piedra.',
        why: 'Probar todas las jugadas de cada celda daría la misma respuesta, y tardaría demasiado.',
        choices: ['100.000', '5.000.000.000'],
        misses: [
          'Esas son las jugadas de todas las celdas juntas. El programa mira una por celda.',
        ],
      },
    },
  },
};
