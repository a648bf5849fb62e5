// Spanish, model-translated from en.ts.
import { anyOf, bySign, countIn, plain, raised, signed } from '../../../words/format.js';
import type * as english from './en.js';

const tag = 'es';
const count = /* @__PURE__ */ countIn(tag);

export const elementWords: typeof english.elementWords = {
  editor: {
    length: 'Longitud',
    min: 'Mínimo',
    max: 'Máximo',
    anySeed: 'al azar',
    property: 'Tipo',
    properties: {
      any: 'Cualquiera',
      'greedy-loses': 'Óptimo gana o empata, voraz pierde',
      'second-wins': 'Gana el Jugador 2',
      tie: 'Empate',
      'smaller-end': 'Conviene el extremo menor',
      'greedy-loses-strictly': 'Óptimo gana, voraz pierde',
    },
    newRow: 'Otra hilera',
  },

  puzzles: {
    label: 'Retos',
    name: (level) => `Reto ${plain(level)}`,
    solved: (level) => `Reto ${plain(level)}, resuelto`,
    next: 'Siguiente reto',
  },

  examples: {
    smallest: 'Pequeña, para comprobarla a mano.',
    losing: 'Ambos extremos destapan el 5: el Jugador 1 pierde.',
    greedy: 'Con el extremo mayor se pierde; con el 1 se gana.',
    tie: 'El empate favorece al Jugador 1.',
    one: 'Un número: solo el caso base.',
    two: 'Dos números: toma el mayor.',
    equal: 'Todos iguales: cualquier jugada da lo mismo.',
    negative: 'Los negativos también hay que tomarlos.',
    parity: 'Las monedas alternas, desde la primera, suman más, pero el Jugador 1 pierde.',
    stoneGame: 'Stone Game: con longitud par y total impar, gana el Jugador 1.',
    long: 'Veinte números: medio millón de partidas, pero solo 210 celdas.',
  },

  about: {
    idea: 'Por qué el signo es un menos',
    state: 'Los dos extremos de lo que queda',
    moves: 'Tomar uno de los extremos',
    gain: 'La moneda que tomas',
    question: 'Devuelve true si el Jugador 1 gana o empata.',
  },

  methods: {
    recursion: { line: 'Prueba cada partida. Tiempo O(2ⁿ).' },
    memo: { line: 'Igual, pero recuerda cada respuesta. Tiempo O(n²).' },
    table: { line: 'Primero los tramos cortos, sin recursión. Tiempo O(n²).' },
    rolling: { name: 'Un vector', line: 'La tabla en memoria O(n).', phase: 'Actualizar vector' },
    linear: {
      name: 'Lineal',
      line: 'Fusiona picos; luego, voraz. Tiempo O(n).',
      phase: 'Fusionar los picos',
    },
  },

  options: {
    advanced: 'avanzado',
    order: 'Orden',
    orders: {
      length: 'Longitud',
      rows: 'i decrece',
      columns: 'j crece',
      'top-down': 'i crece (error)',
    },
    labels: 'Etiquetas',
    labelNames: { lead: 'Ventaja', minimax: 'Máx/mín' },
  },

  panels: {
    stack: 'La pila de bloques',
  },

  costs: {
    thisRow: (length) => `Costo de esta hilera (n = ${count(length)})`,
    work: 'Trabajo',
    memory: 'Memoria',
    amount: count,
    powerOfTwo: (exponent) => `2${raised(exponent)} − 1`,
    growth: {
      work: 'Trabajo según n: llamadas, celdas o pasos',
      memory: 'Memoria según n: valores guardados',
    },
    summary: {
      work: 'La recursión se duplica con cada número. Memoización, tabla y un vector crecen como n al cuadrado; el lineal, como n.',
      memory: 'Memoización y tabla crecen como n al cuadrado; los demás, como n.',
    },
  },

  table: {
    caption:
      'La tabla dp. La fila i, columna j guarda con qué ventaja termina el jugador en turno con los números de i a j.',
  },

  start: {
    rules:
      'Dos jugadores se turnan para tomar el número de un extremo de la hilera. Gana quien suma más (si empatan, el Jugador 1).',
    orders: {
      length:
        'Cada celda dp[i][j] de la tabla responderá una pregunta menor: con los números de la posición i a la j, ¿con qué ventaja termina el jugador que empieza?',
      rows: 'Cada celda lee la de abajo y la anterior de su fila. Por eso también sirve llenar las filas desde abajo.',
      columns:
        'Cada celda lee la de abajo y la anterior de su fila. Por eso también sirve llenar cada columna hacia arriba.',
      'top-down':
        'Este orden llena las filas desde arriba, como casi todos los bucles. Se atasca si hay tres números o más.',
    },
    large: (_, length) =>
      `La hilera tiene ${count(length)} números. Avanza para ver cómo se resuelve.`,
    plans: {
      recursion:
        'Lo más simple es probar ambos extremos y hacer la misma pregunta sobre lo que queda. Observa cuántas veces se repite un tramo.',
      memo: 'Es la misma recursión, pero cada respuesta se guarda en una tabla y ningún tramo se calcula dos veces.',
      rolling:
        'Cada diagonal de la tabla solo necesita la anterior, así que basta un vector d. La tabla del fondo es solo una guía.',
      linear:
        'Avanzado: los números van a una pila, donde cada pico x ≤ m ≥ y se fusiona en x − m + y. En el valle que queda, el juego voraz es óptimo.',
    },
  },

  blocked: {
    headline: (cell, empty) => `Atasco: ${cell} necesita ${empty}, que sigue vacía.`,
    why: 'Cada celda lee la fila de abajo, así que esa fila debe llenarse antes.',
    inPrograms: 'Un programa leería aquí el 0 inicial y seguiría, hasta un resultado erróneo.',
    offer: 'Llenar filas desde abajo',
  },

  tree: {
    askMinimax: (numbers, mover) =>
      mover === 1
        ? `En ${numbers} juega el Jugador 1 y busca el valor máximo.`
        : `En ${numbers} juega el Jugador 2 y busca el valor mínimo.`,
    again: (occurrence) =>
      `Es la llamada ${count(occurrence)} con el mismo tramo. La recursión simple olvidó la respuesta y empieza de nuevo.`,
    minimax: (numbers, mover, value) =>
      `Si juega el Jugador ${plain(mover)}, ${numbers} vale ${signed(value)} para el Jugador 1.`,
    restForFirst: (numbers, value) =>
      `Lo que queda, ${numbers}, vale ${signed(value)} para el Jugador 1.`,
    leadsTo: (value, other) =>
      `Este extremo lleva a ${signed(value)}; el otro, a ${signed(other)}.`,
    tryAll: ([left = 0, right = 0]) =>
      `Prueba tomar ${plain(left)}, y luego prueba ${plain(right)}. Cada caso repite la pregunta con lo que queda.`,
  },

  rolling: {
    was: (value) => `era ${value}`,
    old: (slot) => `${slot} viejo`,
    stillOld: (own, next) =>
      `Ambos eran los viejos: ${own} se lee antes de escribirse, y esta pasada aún no llega a ${next}.`,
  },

  linear: {
    legend: 'Pila → (más alto es mayor)',
    push: (number) => `${plain(number)} entra en la pila.`,
    onward: {
      push: 'No hay un pico arriba, así que entra el siguiente número.',
      fuse: 'Los tres de arriba ya forman un pico: el del medio es mayor o igual que sus dos vecinos.',
      take: 'No quedan picos ni números: la pila es un valle, que baja y luego sube.',
    },
    fuse: (numbers, value) => `${numbers} actúa como un bloque de valor ${plain(value)}.`,
    why: (x, m, y) =>
      `Quien toma ${plain(x)} le destapa ${plain(m)} al rival, y luego se lleva ${plain(y)}.`,
    take: (player, value, end) =>
      end === 'left'
        ? `El Jugador ${plain(player)} toma el bloque de valor ${plain(value)} (izquierda).`
        : `El Jugador ${plain(player)} toma el bloque de valor ${plain(value)} (derecha).`,
    greedyIsBest:
      'En un valle, el bloque mayor siempre está en un extremo: lo óptimo es tomar el extremo mayor.',
    gameFollows: 'Sigue la misma partida, número a número.',
    partOf: (numbers) => `Todo el bloque ${numbers} sale por este extremo.`,
    ownBlock: 'Es el bloque del extremo mayor.',
  },

  cell: {
    top: (lead) =>
      bySign(lead, {
        ahead: (by) => `El Jugador 1 saca ${by} de ventaja, así que gana.`,
        behind: (by) => `El Jugador 1 queda ${by} por detrás, así que pierde.`,
        level: 'El Jugador 1 empata, lo que cuenta como victoria.',
      }),
  },

  game: {
    better: (own, other) => `Ese extremo da ${own}, y el otro, ${other}.`,
    equal: (own) => `Ambos extremos dan ${own}.`,
    block: {
      current: 'por venir',
      top: 'previsto',
      predicted: 'La diferencia es justo la que predijeron los bloques.',
    },
  },

  result: {
    tie: (score) => `Empate a ${plain(score)}, que favorece al Jugador 1.`,
  },

  seats: {
    lines: {
      greedy: 'Voraz toma el extremo mayor.',
      random: 'Aleatorio lanza una moneda.',
      'anti-greedy': 'Antivoraz juega la mejor respuesta a un rival voraz.',
      parity: 'Paridad toma todas las posiciones pares o todas las impares.',
    },
  },

  challenge: {
    rules: 'Juega por turnos con la máquina. Gana quien suma más.',
    winnable:
      'Juega por turnos con la máquina. Gana quien suma más, y esta partida la puedes ganar.',
    yours: {
      outscores: (own, other) =>
        own === other
          ? `Ganas tú: el empate a ${plain(own)} favorece a quien empezó.`
          : `Ganas tú, ${plain(own)} a ${plain(other)}.`,
    },
    theirs: {
      outscores: (own, other) =>
        own === other
          ? `Gana la máquina: el empate a ${plain(own)} favorece a quien empezó.`
          : `Gana la máquina, ${plain(own)} a ${plain(other)}.`,
    },
    invitation: { first: 'Empiezas tú. Toma un extremo.', later: 'Te toca. Toma un extremo.' },
  },

  review: {
    equal: 'Ambos extremos dan lo mismo.',
  },

  compare: {
    neverPart: 'En esta hilera las dos partidas son iguales.',
    offer: 'Probar una hilera donde difieran',
    parity: ({ player, evenSum, oddSum, takesEven }) =>
      takesEven
        ? `En el primer turno del Jugador ${plain(player)}, las posiciones pares suman ${plain(evenSum)} y las impares, ${plain(oddSum)}. Al tomar una par deja dos impares en los extremos, y así se lleva todas las pares.`
        : `En el primer turno del Jugador ${plain(player)}, las posiciones impares suman ${plain(oddSum)} y las pares, ${plain(evenSum)}. Al tomar una impar deja dos pares en los extremos, y así se lleva todas las impares.`,
    stoneGame:
      'Con un total impar, las dos sumas difieren: por eso el Jugador 1 siempre gana Stone Game.',
  },

  practice: {
    predicted: (player) => `Predices que gana el Jugador ${plain(player)}. La diagonal ya está.`,
    sources: (cell, numbers) => `${cell} abarca ${numbers}. Elige las dos celdas que lee.`,
    move: (player, numbers) =>
      `El Jugador ${plain(player)} tiene ${numbers}. ¿Qué extremo es mejor?`,
    slips: {
      added: 'Quizá sumaste. Las celdas guardan la ventaja de tu rival, así que réstalas.',
      flipped: 'Esa es la ventaja de tu rival. La celda guarda la del jugador en turno.',
      unknown: 'No es eso. Para cada extremo, toma su número y réstale la celda de lo que queda.',
      greedy: 'Eso sale del extremo mayor, que no siempre es el mejor. Calcula ambos extremos.',
      swapped: 'Cada extremo va con la celda de lo que queda sin él, no con la otra.',
      'worse-option': 'Ese es el peor de los dos extremos. Elige el resultado más alto.',
      'other-cells': 'Esas dos no. Una jugada quita un número, de uno u otro extremo.',
    },
    slipNames: {
      added: 'sumar en vez de restar',
      flipped: 'dar la ventaja del rival',
      unknown: 'otro',
      greedy: 'tomar el extremo mayor',
      swapped: 'unir un extremo con la celda errónea',
      'worse-option': 'elegir el peor extremo',
    },
    greedyGuess: 'Acertarías si ambos tomaran el extremo mayor.',
  },

  check: {
    label: 'Tu tabla',
    placeholder: 'Pega aquí tu tabla',
    prompt: (size) =>
      `Ejecuta tu programa con esta hilera y pega su tabla de ${count(size)} × ${count(size)}.`,
    how: 'Pega todo lo que imprimió. Sirven listas, líneas de números y diccionarios, como los da print(dp).',
    check: 'Revisar',
    clear: 'Borrar',
    right: 'Tu tabla es correcta.',
    firstWrong: (cell, found, expected) =>
      `La primera celda errónea es ${cell}: ${plain(found)} en vez de ${plain(expected)}.`,
    firstMissing: (cell, expected) =>
      `La primera celda errónea es ${cell}: no tiene número y debe ser ${plain(expected)}.`,
    differs: (value) => `debe ser ${value}`,
    causes: {
      sign: 'Un signo erróneo da justo esta tabla. La ventaja del rival se resta: nums[i] − dp[i+1][j].',
      'base-case':
        'Un caso base erróneo da justo esta tabla. Primero asigna nums[i] a cada dp[i][i].',
      order:
        'Un bucle con i creciente da justo esta tabla: lee la fila i + 1 antes de llenarla. Haz que i baje, o llena por longitud.',
      swapped:
        'Intercambiar las celdas da justo esta tabla. nums[i] va con dp[i+1][j], y nums[j] con dp[i][j−1].',
      min: 'Tomar el peor extremo da justo esta tabla. Quien juega busca el max de los dos resultados.',
      greedy:
        'Tomar el extremo mayor da justo esta tabla. Calcula ambos extremos y guarda el resultado más alto.',
      overflow: 'Un desbordamiento de 32 bits da justo esta tabla. Usa enteros de 64 bits.',
      unknown: 'Ningún error conocido explica toda tu tabla: empieza por esta celda.',
      'shared-rows':
        'Todas las líneas de tu tabla son la misma lista, como ocurre con [[0] * n] * n. Crea una para cada línea: [[0] * n for _ in range(n)].',
      unfilled:
        'Esta celda nunca se llenó, así que un bucle empieza tarde o termina antes de tiempo. La longitud debe llegar a n, i a 0 y j a n − 1.',
      floor:
        'Un mejor resultado que empieza demasiado alto da justo esta tabla, como pasa con max(0, left, right). Una ventaja puede ser negativa, así que compara solo los dos extremos.',
    },
    bugs: {
      sign: 'un signo erróneo',
      'base-case': 'un caso base erróneo',
      order: 'un bucle con i creciente',
      swapped: 'celdas intercambiadas',
      min: 'min en vez de max',
      greedy: 'una elección voraz',
      overflow: 'un desbordamiento de 32 bits',
      'shared-rows': 'líneas que son una misma lista',
      unfilled: 'un bucle que se queda corto',
      floor: 'un mejor resultado que empieza demasiado alto',
    },
    several: (bugs) => `Varios errores dan justo esta tabla: ${anyOf(tag, bugs)}.`,
    stillPossible: (bugs) =>
      `En esta hilera, un programa podría imprimir la misma tabla con ${anyOf(tag, bugs)}.`,
    noneLeft: 'Esta hilera habría revelado cualquier error conocido.',
    testRow: (numbers) => `Para saberlo, ejecuta el tuyo con ${numbers}.`,
    printSo: 'Esta línea imprime una tabla que se puede leer:',
    useRow: 'Usar esa hilera',
    rightOrWrong: 'Tu tabla es correcta si se lee de una forma, e incorrecta si se lee de otra.',
    cannotTell: 'No podemos saber si tu tabla es correcta.',
    otherRow: 'La tabla del campo es de otra hilera.',
    meanings: {
      lead: 'la ventaja de quien mueve',
      total: 'el total de quien mueve',
      'first-lead': 'la ventaja del Jugador 1',
      'first-total': 'el total del Jugador 1',
      totals: 'ambos totales, primero el de quien mueve',
      'seat-totals': 'ambos totales, primero el del Jugador 1',
      'opponent-lead': 'la ventaja del rival de quien mueve',
      'opponent-total': 'el total del rival de quien mueve',
      'second-lead': 'la ventaja del Jugador 2',
      'second-total': 'el total del Jugador 2',
    },
    readAs: (cell, meaning) => `Para los números de i a j, tu ${cell} se leyó como ${meaning}.`,
    wrongAs: (meaning) => `Como tabla habitual con ${meaning}, es incorrecta.`,
    unvisited:
      'Las celdas que aquí están vacías se tomaron como celdas que tu programa nunca necesitó.',
    ties: (numbers) =>
      `La última línea también importa: un empate lo gana el Jugador 1. Con ${numbers} tu programa debe dar true.`,
    atLeastZero: 'Así que usa >= 0, y no > 0.',
  },

  limits: {
    recursion: (calls, limit) =>
      `La recursión simple haría ${calls} llamadas con esta hilera. Su árbol se dibuja con hasta ${count(limit)} números.`,
    memo: (calls, limit) =>
      `Con memoización, esta hilera requiere ${calls} llamadas. Su árbol se dibuja con hasta ${count(limit)} números.`,
    offer: (name) => `Cambiar a ${name}`,
    pieces: (limit) => `Este modo admite hileras de hasta ${count(limit)} números.`,
    smaller: 'Cambiarla por una hilera que sirva',
  },

  problems: {
    'stone-game': 'La hilera tiene longitud par y suma impar. Devuelve true si gana el Jugador 1.',
    'optimal-strategy': 'La hilera tiene longitud par. Devuelve el total que reúne el Jugador 1.',
    'cses-removal-game': 'Imprime el total que reúne el Jugador 1.',
    'atcoder-dp-l': 'Imprime el total del Jugador 1 menos el del Jugador 2.',
  },

  own: {
    base: (number) =>
      `Con una sola moneda no hay elección: tomas el ${plain(number)} y tu rival no se lleva nada.`,
    coin: (number) => `el ${plain(number)}`,
    left: (number) => `${plain(number)} (izquierda)`,
    right: (number) => `${plain(number)} (derecha)`,
  },

  inTotals: {
    options: { labelNames: { lead: 'Total' } },
    table: {
      caption:
        'La tabla dp. La fila i, columna j guarda lo máximo que quien juega puede reunir de los números de i a j.',
    },
    start: {
      orders: {
        length:
          'Cada celda dp[i][j] de la tabla responde una pregunta menor: de los números de la posición i a la j, ¿cuánto puede reunir quien juega primero?',
      },
    },
    practice: {
      slips: {
        unknown: 'Casi. Suma estos números y resta la menor de las dos celdas.',
      },
    },
  },
};

export const pageWords: typeof english.pageWords = {
  worksheets: {
    fill: '1. Llena la tabla, primero la diagonal. Cada celda es la ventaja con que termina el jugador en turno con los números de i a j.',
    play: '2. Juega la partida óptima. En cada turno, anota el número tomado y su extremo.',
    number: 'Número',
    end: 'Extremo',
    ends: { left: 'I', right: 'D' },
    score: '3. Suma los puntos. ¿Quién gana?',
    keyLegend: 'I y D son los extremos izquierdo y derecho. Con *, el otro extremo da lo mismo.',
  },

  inTotals: {
    worksheets: {
      fill: '1. Llena la tabla, empezando por la diagonal. Cada celda es lo máximo que quien juega puede reunir de los números de i a j.',
    },
  },

  lesson: {
    traced: {
      own: 'Esta es la partida que jugaste, trazada sobre la tabla.',
      sample:
        'Esta partida empezó por el 3. Termina la primera partida de la lección, y la tuya ocupará su lugar.',
    },
    parts: {
      play: {
        title: '¿Puedes ganarle a la máquina?',
        text: 'Dos jugadores se turnan para quitar una moneda de uno u otro extremo de una hilera, y cada uno suma lo que toma. Gana el total más alto. La máquina nunca se equivoca.',
        question: 'Empiezas tú en [3 6 5 8 4 1]. ¿Puedes ganar?',
        answer: 'Sí, 15 a 12, pero solo si empiezas por el 1.',
        why: 'El 3 parece mejor, pero pierde. Para ver por qué, no basta con mirar los dos extremos.',
      },
      two: {
        title: '¿Qué pasa justo al final?',
        text: 'La máquina no tiene intuición para el juego. Razona hacia atrás desde el final, donde nada es difícil. Imagina la misma hilera cuando solo quedan sus dos últimas monedas. No importa quién tomó las demás: eso ya está decidido, y nada de lo que hagas ahora puede cambiarlo. Solo falta saber cuánta ventaja le sacas a tu rival a partir de aquí.',
        question: 'Te toca en [4 1]. ¿Con qué ventaja terminas, contando solo estas monedas?',
        answer: 'Terminas con 3 de ventaja. Tomas el 4, y a tu rival le queda el 1.',
        why: 'Ese número es todo lo que hay que recordar de este tramo de la hilera. No son los puntos de nadie, y tampoco te pertenece: quien tenga que jugar en [4 1] termina con 3 de ventaja.',
        misses: [
          'Eso es lo que reúnes. El rival aún se lleva la otra moneda, y buscamos la diferencia.',
          'Toma la mejor moneda, y resta la que se lleva el rival.',
        ],
      },
      difference: {
        title: '¿Y si el tramo es más largo?',
        text: 'Supón que ya conocemos ese número para todos los tramos más cortos. Tomas un extremo, y ahora le toca a tu rival jugar en lo que queda. Las barras claras muestran lo que cada uno se llevará de ese resto. La diferencia entre las barras es el número que conocemos. Solo falta tu propia moneda.',
        question:
          'En [6 5 8 4] tomas el 6, y tu rival saca 1 de ventaja en [5 8 4]. ¿Con qué ventaja terminas?',
        answer:
          '6 − 1 = 5. Tu moneda tiene que compensar la ventaja del rival antes de ponerte por delante.',
        why: 'De ahí sale el signo menos, que es la única idea difícil aquí. El otro extremo da 4 − 7 = −3, así que tomas el 6. Llama `dp[i][j]` al resultado de las monedas que van de la posición `i` a la `j`, y ya tienes la regla: `dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])`.',
        misses: [
          'La ventaja en el resto es del rival, así que no se suma a tu moneda.',
          'Eso es solo lo que ganas ahora. Lo que el rival gane después cuenta en tu contra.',
          'Compara tu moneda con la ventaja que saca el rival en el resto.',
        ],
      },
      fill: {
        title: '¿Por dónde empezamos?',
        text: 'Cada tramo tiene su celda en una tabla, en la fila de su primera moneda y la columna de la última. La celda es dorada si quien juega ahí termina por delante, y gris pizarra si termina por detrás. La celda de la esquina abarca toda la hilera, así que guarda la solución. Avanza paso a paso, y cada celda muestra de dónde sale su valor.',
        question: 'Casi todas las celdas leen otras dos. ¿Cuáles se pueden llenar de inmediato?',
        answer:
          'Primero va la diagonal, pues con una moneda no hay elección. Siguen tramos cada vez más largos.',
        why: 'Cada celda lee la de abajo y la anterior, así que sirve todo orden que llene esas primero. Responder una sola vez las preguntas pequeñas y construir con ellas las respuestas mayores: eso es toda la programación dinámica. Aquí bastan 21 celdas.',
        choices: ['La celda de la solución', 'La fila de arriba', 'La diagonal'],
        misses: [
          'Esa celda necesita todas las demás, así que va al final.',
          'Casi todas sus celdas leen la fila de abajo, que aún está vacía.',
        ],
      },
      game: {
        title: '¿Qué jugada decidió la partida?',
        text: 'La tabla completa es todo lo que sabe la máquina. Una partida es un camino por ella: tomar la moneda izquierda es dar un paso hacia abajo, y tomar la derecha, un paso a la izquierda. En cada celda, la máquina toma el extremo que le dio su valor a esa celda. Elige una jugada para ver cuánto costó.',
        question:
          'La celda de la solución vale +3, así que quien empieza debería ganar. ¿Puede una buena jugada posterior compensar un error?',
        answer: 'Contra la máquina, no. Cada celda ya es lo mejor que puedes lograr desde ahí.',
        why: 'Por eso un solo error decide la partida, y puede llegar en la primera jugada. El 3 deja a tu rival con 6 de ventaja en el resto, y el 1 lo deja con 2 de desventaja. Sin errores los puntos son 15 a 12, que suman 27 y difieren en 3. Quien empieza obtiene siempre `(sum + dp[0][n−1]) / 2`.',
        choices: ['Sí', 'No'],
        misses: ['Solo un fallo del rival podría devolvértelo, y la máquina no comete ninguno.'],
      },
      greedy: {
        title: '¿Por qué no tomar siempre el extremo mayor?',
        text: 'Una tabla puede parecer mucho trabajo cuando hay una regla tan obvia. Tomar siempre el extremo mayor se llama juego voraz. Aquí lo ves junto al juego óptimo, con las mismas monedas.',
        question: 'Ambos jugadores son voraces en [3 6 5 8 4 1]. ¿Quién gana?',
        answer:
          'Gana el Jugador 2, 15 a 12. Con juego óptimo, el Jugador 1 gana por el mismo margen.',
        why: 'Tomar el 3 destapa el 6, y más tarde el 8. Una jugada vale por lo que toma y por lo que deja, y el juego voraz solo ve lo primero.',
        choices: ['El Jugador 1', 'El Jugador 2'],
        misses: ['Recorre la partida paso a paso, y mira qué monedas destapa la primera jugada.'],
      },
      everything: {
        title: '¿Y si probamos todas las partidas?',
        text: 'La regla también funciona sin tabla. Prueba cada extremo y haz la misma pregunta sobre lo que queda, hasta que haya una sola moneda. Eso es la recursión. Aquí se aplica a las tres últimas monedas de nuestra hilera.',
        question: '¿Cuántas partidas distintas se pueden jugar en [8 4 1]?',
        answer:
          'Hay 4: en dos jugadas se elige entre dos extremos, y en la última no hay elección.',
        why: 'La recursión siempre acierta, pero cada moneda adicional duplica su trabajo. Una hilera de 20 monedas tiene 524.288 partidas.',
        misses: [
          'La última moneda es los dos extremos a la vez, así que no deja elección.',
          'No vale cualquier orden: la moneda del centro no puede salir primero.',
          'Cada camino desde lo alto del árbol hasta abajo es una partida.',
        ],
      },
      repeats: {
        title: '¿En qué se va tanto trabajo?',
        text: 'Agrega una moneda más y mira bien el árbol. Cada recuadro es una llamada, y bajo su valor están las monedas por las que pregunta.',
        question:
          'En [5 8 4 1] la recursión hace 15 llamadas. ¿Por cuántos tramos distintos preguntan?',
        answer: 'Solo por 10. Las otras 5 llamadas repiten trabajo ya hecho.',
        why: 'Tomar la izquierda y luego la derecha deja las mismas monedas que hacerlo al revés. Con 20 monedas, 1.048.575 llamadas preguntan por solo 210 tramos. La memoización anota cada respuesta la primera vez, y lo que anota es nuestra tabla.',
        misses: [
          'Eso cuenta todas las cajas, y algunas preguntan por las mismas monedas.',
          'Cuenta los tramos distintos de cada longitud: una moneda, dos, tres y cuatro.',
        ],
      },
      array: {
        title: '¿Cuánto de la tabla hay que guardar?',
        text: 'Cada diagonal lee solo la anterior. Así que intentemos guardar un solo vector `d` y escribir cada diagonal sobre la anterior, de izquierda a derecha. Por ahora contiene la primera diagonal.',
        question:
          'El paso siguiente sobrescribe `d[0]`. ¿Hará falta el valor viejo en algún paso posterior?',
        answer:
          'No. El nuevo `d[i]` solo lee los valores viejos de `d[i]` y `d[i+1]`, y ninguno se ha sobrescrito todavía.',
        why: 'La memoria baja de O(n²) a O(n). El precio es que solo queda la solución: para jugar la partida necesitas la tabla.',
        choices: ['Sí', 'No'],
        misses: ['Los pasos van de izquierda a derecha, y ninguno lee un lugar a su izquierda.'],
      },
      ties: {
        title: '¿Y si nadie saca ventaja?',
        text: 'La mayoría de los programas erróneos tienen bien la tabla y fallan en la última línea. Esta es la tabla de las cuatro últimas monedas de nuestra hilera.',
        question: 'En [5 8 4 1] la celda de la solución guarda 0. ¿Gana el Jugador 1?',
        answer:
          'Sí. La partida termina 9 a 9, y el empate cuenta como victoria. Por eso, usa `>= 0`, no `> 0`.',
        why: 'Las monedas negativas no son un caso especial, pero también hay que tomarlas: en [−3] el Jugador 1 pierde. Los valores grandes requieren enteros de 64 bits.',
        choices: ['Sí', 'No'],
        misses: ['Nadie saca ventaja, pero este problema le da el empate al primer jugador.'],
      },
      parity: {
        title: '¿Se puede ganar sin tabla?',
        text: 'Nuestra hilera tiene longitud par y total impar, como todas las del problema llamado Stone Game. Esta vez empieza la máquina, y no mira la tabla para nada. Fíjate de dónde salen sus monedas.',
        question:
          'En una hilera de longitud par y suma impar, quien empieza siempre puede ganar. ¿Cómo?',
        answer: 'Toma todas las posiciones pares o todas las impares, las que sumen más.',
        why: 'Si tomas una moneda de una posición impar, ambos extremos quedan en posiciones pares, así que tu rival tiene que destapar la siguiente impar. Así se gana, pero no siempre por el mayor margen. Y la longitud debe ser par: en [0 0 7 6 5 6 1] las posiciones pares ganan 13 a 12, pero el Jugador 1 pierde.',
        choices: ['Tomando el extremo mayor', 'Tomando un lugar sí y otro no'],
        misses: ['Eso es el juego voraz, que pierde en esta misma fila.'],
      },
      linear: {
        title: '¿Hay una forma aún más rápida?',
        text: 'Esta parte es avanzada, y nadie te la pedirá en una entrevista. Mira tres monedas vecinas, de las que la del medio es la mayor. Nadie quiere empezar por ellas: quien toma una de las de fuera destapa la del medio y se queda con la tercera.',
        question: '¿Cuánto vale [3 6 5] para el jugador que debe empezar ahí?',
        answer: '3 − 6 + 5 = 2. Las tres monedas actúan como una sola de ese valor.',
        why: 'Fusiona todos esos picos, y lo que queda baja y luego sube. Ahí el juego voraz es óptimo. Con una pila, esto lleva tiempo O(n); el método es de Tomasz Idziaszek.',
        misses: [
          'Eso es lo que reúne. La moneda del centro se la lleva el otro jugador, y cuenta en su contra.',
          'Ese jugador se lleva las dos monedas de fuera, y el otro la del centro.',
        ],
      },
      practise: {
        title: '¿Puedes hacerlo tú?',
        text: 'Aquí tienes una hilera que no has visto. Llena su tabla, celda por celda. Si fallas, verás la causa probable y luego una pista.',
        question: '¿Qué contiene la celda de la solución para [8 15 3 7]?',
        answer: 'Gana el Jugador 1 por 11: el marcador es 22 a 11.',
        why: 'En la pestaña Práctica tienes todas las hileras nuevas que quieras.',
        misses: [
          'Esa es la puntuación del Jugador 1. Una celda guarda la diferencia entre las dos.',
          'Llena la tabla de arriba, y lee su esquina.',
        ],
      },
      code: {
        title: '¿Cómo es el programa?',
        text: 'Es la tabla, puesta por escrito. Un bucle llena la diagonal, otros dos recorren tramos cada vez más largos, y la última línea lee la esquina. Las líneas resaltadas están calculando la celda de [6 5 8 4], que ya hiciste a mano.',
        question: 'Nada en el programa dice a quién le toca. ¿Por qué no necesita saberlo?',
        answer:
          'Cada celda guarda la ventaja de quien juega ahí, y el signo menos hace el cambio de lado.',
        why: 'Ahora escríbelo sin mirar. Si el tuyo falla, ejecútalo en la pestaña Código, que busca la primera celda errónea y su causa.',
        choices: [
          'Cada celda cuenta para el primer jugador',
          'Cada celda cuenta para quien mueve ahí',
        ],
        misses: [
          'Entonces las celdas donde mueve el otro jugador necesitarían un mínimo, y el programa no tiene ninguno.',
        ],
      },
      sheets: {
        title: 'Ahora llena tu propia tabla',
        text: 'Toma una hoja. Cada quien tiene una hilera distinta. Empieza por la diagonal, como en la figura. En cada una de las demás celdas, calcula ambos extremos y quédate con el resultado mayor. Luego lee la mejor partida en tu tabla y juégala.',
        question:
          'Llena tu propia hoja, empezando como en este ejemplo. ¿Cómo puedes comprobar tu tabla?',
        answer:
          'Juega la mejor partida, como en este ejemplo. Su diferencia debe ser tu celda de la solución.',
        why: 'Si no coinciden, alguna celda del camino está mal. Vuelve a calcular esas celdas, desde la diagonal.',
        choices: ['Sumar las celdas', 'Jugar la mejor partida'],
        misses: [
          'Los tramos se solapan, así que la suma de sus celdas no dice nada de la partida.',
        ],
      },
      judges: {
        title: '¿Dónde encontrarás este juego?',
        text: 'Todos estos jueces plantean el mismo juego, pero no hacen la misma pregunta. Unos quieren saber quién gana, uno pide la diferencia, y otros piden el total que reúne el Jugador 1. No hace falta otra tabla, porque la celda de la solución y la suma de las monedas dan ambos totales.',
        question:
          'Las monedas [6 5 8 4 1] suman 24, y la celda de la solución vale +6. ¿Cuánto reúne el Jugador 1?',
        answer: '(24 + 6) / 2 = 15, y quedan 9 para el Jugador 2.',
        why: 'Los dos totales dan la suma, y su diferencia es la celda de la solución. Así que el Jugador 1 tiene la mitad de la suma, más la mitad de la ventaja.',
        misses: [
          'Esa es la ventaja del Jugador 1, y no lo que reúne el Jugador 1.',
          'Los dos totales deben sumar 24 y diferir en 6.',
        ],
      },
      summary: {
        title: 'Todo en una página',
        text: 'De todas estas líneas, la que hay que recordar es la recurrencia, y su signo menos es lo que más se olvida. Si sabes decir qué resta, puedes reconstruir lo demás, y puedes hacer lo mismo con cualquier otro juego en el que dos jugadores se turnan.',
        question: 'En `nums[i] − dp[i+1][j]`, ¿qué se le resta a tu moneda?',
        answer:
          'La ventaja del rival en lo que queda. Le toca a él, así que su ventaja cuenta en tu contra.',
        why: 'Una celda guarda una ventaja, y no un puntaje. Pertenece a quien mueve ahí, y no al Jugador 1.',
        choices: ['Su puntaje en el resto', 'Su ventaja en el resto', 'Mi ventaja en el resto'],
        misses: [
          'Así quedarían fuera las monedas del resto que todavía te tocan a ti.',
          'En el resto mueve primero el rival, y una celda cuenta para quien mueve ahí.',
        ],
      },
    },
    recap: {
      state: { name: 'Estado', text: 'Las monedas que quedan, de la posición `i` a la `j`.' },
      value: {
        name: 'Valor',
        text: '`dp[i][j]` es la ventaja con que termina el jugador en turno con esas monedas.',
      },
      base: {
        name: 'Caso base',
        text: 'Con una moneda no hay elección, así que `dp[i][i] = nums[i]`.',
      },
      rule: {
        name: 'Recurrencia',
        text: '`dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])`',
      },
      minus: {
        name: 'Por qué restar',
        text: 'Tras tu jugada le toca al rival, así que su ventaja va en tu contra.',
      },
      order: {
        name: 'Orden',
        text: 'Llena primero los tramos cortos, o haz que `i` decrezca. Si `i` crece, una celda lee otra que sigue vacía.',
      },
      answer: {
        name: 'Solución',
        text: 'El Jugador 1 gana si `dp[0][n−1] >= 0`, pues el empate cuenta como victoria.',
      },
      cost: {
        name: 'Costo',
        text: 'Requiere tiempo O(n²), y memoria O(n) si guardas un solo vector.',
      },
      beyond: {
        name: 'Otros juegos',
        text: 'El valor de una posición es el mejor resultado, entre todas sus jugadas, de lo que gana la jugada menos el valor de la posición que deja.',
      },
    },
  },
};
