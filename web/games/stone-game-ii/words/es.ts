// Spanish, model-translated from en.ts.
import { plain } from '../../../words/format.js';
import type * as english from './en.js';

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Los jugadores se turnan para tomar de 1 a 2M monedas por la izquierda, y gana el total más alto. M empieza en 1, y pasa a ser la mayor cantidad que alguien haya tomado de una vez.',
  },
  table: {
    caption:
      'Cada celda guarda con qué ventaja termina quien está por jugar en las monedas de la posición i en adelante, con esa M.',
  },

  result: { judge: '¿Cuánto reúne el Jugador 1? LeetCode espera' },
  inTotals: {
    table: {
      caption:
        'Cada celda guarda lo máximo que quien juega puede reunir de las monedas desde la posición i, con ese M.',
    },
  },
  examples: {
    judged: 'El primer ejemplo de LeetCode: el Jugador 1 consigue 10.',
    modest: 'Tomar dos monedas parece mejor, pero pierde.',
    prize: 'Cada jugador intenta dejar el 100 fuera del alcance del otro.',
    long: 'Doce monedas, con las que M puede llegar a 6.',
  },
  about: {
    idea: 'Un segundo número en el estado',
    state: 'La primera moneda que queda, y M',
    moves: 'Tomar de 1 a 2M monedas',
    gain: 'Las monedas que tomas',
    question: 'Devuelve el total que reúne el Jugador 1.',
  },

  own: {
    position: (coins, m) => `${coins} con M = ${plain(m)}`,
    reach: (m, most) => `M vale ${plain(m)}, y aquí una jugada toma como máximo ${plain(most)}.`,
    twoValues: (m, value) =>
      `Con M = ${plain(m)}, las mismas monedas valen ${value}. Así que i sola no es un estado: M forma parte de él.`,
    allThatRemain: (m) =>
      `M vale ${plain(m)}, así que aquí una jugada puede tomar todo lo que queda.`,
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: '¿Puedes ganarle a la máquina?',
        text: 'Tú y la máquina se turnan para tomar monedas por la izquierda de una hilera, y gana el total más alto. Cada jugada toma al menos una moneda y como máximo `2M`. El número `M` empieza en 1, así que puedes abrir con una moneda o con dos. Cuando alguien toma más de `M` monedas, `M` pasa a ser la cantidad que tomó.',
        question: 'Empiezas tú en [9 6 4 5 8 2]. ¿Puedes ganar?',
        answer: 'Sí, 18 a 16, pero únicamente si empiezas tomando solo el 9.',
        why: 'Tomar dos monedas parece mejor, pero pierde. Una jugada decide lo que te llevas, y también hasta dónde alcanza tu rival.',
      },
      reach: {
        title: '¿Hasta dónde alcanza tu rival?',
        text: 'Una jugada puede tomar hasta `2M` monedas por la izquierda, y a eso lo llamamos el alcance. Al principio `M` vale 1. Tras una jugada que toma `X` monedas, pasa a valer `max(M, X)`. Supón que empiezas con el 9 y el 6. Por ahora llevas 15 de ventaja, y le toca a tu rival.',
        question: 'Tomas el 9 y el 6. ¿Cuántas monedas de [4 5 8 2] puede tomar tu rival?',
        answer: 'Las 4. Tu jugada subió `M` a 2, y tu rival gana 19 a 15.',
        why: 'Hay una sola `M`, compartida por ambos. Y nunca baja: si tu rival tomara ahora una sola moneda, seguiría valiendo 2 en tu turno.',
        misses: [
          'Ese era tu alcance. Tu jugada ha cambiado `M`.',
          'Calcula primero el nuevo `M`, y luego duplícalo.',
        ],
      },
      state: {
        title: '¿Qué debe recordar una celda?',
        text: 'Sea `i` la cantidad de monedas ya tomadas. Una celda guarda con qué ventaja termina en el resto quien está por jugar. Hay dos maneras de llegar a `i = 2`: dos jugadas de una moneda dejan `M` en 1, mientras que una jugada de dos monedas la sube a 2. La celda que ves corresponde a la primera.',
        question:
          'Con `M = 1`, acabas 1 por detrás en [4 5 8 2]. ¿Con cuánta ventaja acabas en las mismas monedas con `M = 2`?',
        answer: 'Con 19 de ventaja, porque puedes tomarlas todas.',
        why: 'La misma `i` tiene dos valores, así que `i` sola no es un estado. Una memoización que solo recordara `i` daría la misma respuesta en ambos casos. El estado es el par `(i, M)`.',
        misses: [
          'Las monedas son las mismas, pero ahora llegas más lejos.',
          'Mira cuántas de estas monedas puedes tomar de una vez.',
        ],
      },
      choice: {
        title: '¿Cómo elige la tabla una jugada?',
        text: 'La cuadrícula tiene una columna por cada `i` y una fila por cada `M`, con celdas solo donde puede llegar una partida. Se llena desde la derecha, y solo falta la celda inicial. Tomar una moneda lleva a `(1, 1)`, y tomar dos lleva a `(2, 2)`. Esas celdas dan la ventaja de tu rival, pues el siguiente turno es suyo.',
        question: 'Puedes tomar 9 puntos o 15. ¿Con cuánta ventaja acabas con la mejor jugada?',
        answer: 'Una moneda da 9 − 7 = 2, y dos dan 15 − 19 = −4. Tomas una.',
        why: 'Tu ganancia tiene que compensar la ventaja del rival antes de ponerte por delante. Es otra vez la regla de las monedas: valor = máx(ganancia − valor de lo que queda). Solo cambian el estado y las jugadas.',
        misses: [
          'Eso es lo que da otra jugada, y puedes hacerlo mejor.',
          'Eso es solo lo que ganas ahora. Lo que el rival gane después cuenta en tu contra.',
          'En cada jugada, resta de lo que gana la celda que deja. Luego quédate con la mayor.',
        ],
      },
      total: {
        title: '¿Cuántos puntos haces?',
        text: 'La celda inicial dice con qué ventaja terminas, pero el problema pide otra cosa: el total que reúnes. Para eso no hace falta otra tabla. Cada moneda va a parar a uno de los dos, así que, se juegue como se juegue, las dos puntuaciones suman lo mismo que la hilera. Y la celda da su diferencia.',
        question: 'Las monedas suman 34, y la celda inicial guarda +2. ¿Cuántos puntos haces?',
        answer: 'Tú haces 18 y tu rival 16, que suman 34 y difieren en 2.',
        why: 'Con juego óptimo, quien empieza siempre hace la mitad de lo que dan juntas la suma y la ventaja. Ese número es la solución del problema, aunque con él se pierda la partida.',
        misses: [
          'Entonces tu ventaja sería el doble: lo que ganas sobre la mitad, lo pierde el rival.',
          'Esa es la puntuación del rival.',
          'Busca dos números que tengan esa suma y esa diferencia.',
        ],
      },
      code: {
        title: '¿Cómo es el programa?',
        text: 'Es la cuadrícula, puesta por escrito. El programa recorre `i` de derecha a izquierda y, en cada paso, los valores de `M`. En cada celda prueba toda cantidad de monedas `X` que esté al alcance y se queda con el mejor resultado. Las líneas resaltadas calculan una celda, y las flechas de la figura vienen de las celdas que lee.',
        question: '¿Qué dos celdas lee el programa para la celda `(2, 1)`?',
        answer: 'Al tomar una moneda lee `(3, 1)`, y al tomar dos lee `(4, 2)`.',
        why: 'Una jugada siempre lleva a `(i + X, max(M, X))`. Si escribes `X` en lugar de `max(M, X)`, dejas que `M` baje, y ese ya es otro juego.',
        choices: ['`(3, 1)`, `(4, 1)`', '`(3, 1)`, `(4, 2)`', '`(3, 2)`, `(4, 2)`'],
        misses: ['Tomar dos monedas sube `M`.', 'Tomar una moneda deja `M` como está.'],
      },
    },
  },
};
