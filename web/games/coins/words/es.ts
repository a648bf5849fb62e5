// Spanish, model-translated from en.ts.
import {
  anyOf,
  bySign,
  compact,
  countIn,
  plain,
  plural,
  raised,
  signed,
} from '../../../words/format.js';
import type * as english from './en.js';

const tag = 'es';
const count = /* @__PURE__ */ countIn(tag);

const whoseTotal = (toMove: number): string =>
  toMove === 1
    ? 'Ahora juega el Jugador 1, y reúne esa cantidad.'
    : 'Ahora juega el Jugador 2, así que el Jugador 1 se lleva el resto.';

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
    layout: 'Forma',
    layouts: { grid: 'Cuadrícula', pyramid: 'Pirámide' },
    labels: 'Etiquetas',
    labelNames: { lead: 'Ventaja', minimax: 'Máx/mín' },
  },

  panels: {
    stack: 'La pila de bloques',
  },

  heat: {
    label: 'Qué muestra el mapa de calor',
    names: { lead: 'Quién gana', end: 'Mejor extremo' },
    legends: {
      lead: (most) => [`J2 +${compact(most, count)}`, `J1 +${compact(most, count)}`],
      end: () => ['Izq.', 'Ambos', 'Der.'],
    },
    map: 'La tabla como mapa de calor. Más y menos hacen zoom; Shift y las flechas lo desplazan.',
    goTo: 'Ir a i, j',
    noSuchCell: (first, last) => `Indica i y j, con ${plain(first)} ≤ i ≤ j ≤ ${plain(last)}.`,
    filling: 'Llenando la tabla…',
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

  limit: {
    recursion: (calls, limit) =>
      `La recursión simple haría ${calls} llamadas con esta hilera. Su árbol se dibuja con hasta ${count(limit)} números.`,
    memo: (calls, limit) =>
      `Con memoización, esta hilera requiere ${calls} llamadas. Su árbol se dibuja con hasta ${count(limit)} números.`,
    steps: (limit) =>
      `La hilera es muy larga para dibujarla: los pasos se ven con hasta ${count(limit)} números.`,
    offer: (name) => `Cambiar a ${name}`,
  },

  table: {
    caption:
      'La tabla dp. La fila i, columna j guarda con qué ventaja termina el jugador en turno con los números de i a j.',
  },

  start: {
    long: (length) => `La hilera tiene ${count(length)} números. Iniciar muestra cómo se resuelve.`,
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
    recursion:
      'Lo más simple es probar ambos extremos y hacer la misma pregunta sobre lo que queda. Observa cuántas veces se repite un tramo.',
    memo: 'Es la misma recursión, pero cada respuesta se guarda en una tabla y ningún tramo se calcula dos veces.',
    rolling:
      'Cada diagonal de la tabla solo necesita la anterior, así que basta un vector d. La tabla del fondo es solo una guía.',
    linear:
      'Avanzado: los números van a una pila, donde cada pico x ≤ m ≥ y se fusiona en x − m + y. En el valle que queda, el juego voraz es óptimo.',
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
    tryBoth: (left, right) =>
      `Prueba tomar ${plain(left)}, y luego prueba ${plain(right)}. Cada caso repite la pregunta con lo que queda.`,
    again: (occurrence) =>
      `Es la llamada ${count(occurrence)} con el mismo tramo. La recursión simple olvidó la respuesta y empieza de nuevo.`,
    minimax: (numbers, mover, value) =>
      `Si juega el Jugador ${plain(mover)}, ${numbers} vale ${signed(value)} para el Jugador 1.`,
    restForFirst: (numbers, value) =>
      `Lo que queda, ${numbers}, vale ${signed(value)} para el Jugador 1.`,
    leadsTo: (value, other) =>
      `Este extremo lleva a ${signed(value)}; el otro, a ${signed(other)}.`,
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
    base: (number) =>
      `Con una sola moneda no hay elección: tomas el ${plain(number)} y tu rival no se lleva nada.`,
    take: (number, end) =>
      end === 'left' ? `Tomar ${plain(number)} (izquierda)` : `Tomar ${plain(number)} (derecha)`,
    takeThe: (number) => `Tomar el ${plain(number)}`,
    top: (lead) =>
      bySign(lead, {
        ahead: (by) => `El Jugador 1 saca ${by} de ventaja, así que gana.`,
        behind: (by) => `El Jugador 1 queda ${by} por detrás, así que pierde.`,
        level: 'El Jugador 1 empata, lo que cuenta como victoria.',
      }),
  },

  game: {
    turn: (turn, player, number, end) =>
      end === 'left'
        ? `Turno ${count(turn)}: el Jugador ${plain(player)} toma ${plain(number)} (izquierda).`
        : `Turno ${count(turn)}: el Jugador ${plain(player)} toma ${plain(number)} (derecha).`,
    better: (own, other) => `Ese extremo da ${own}, y el otro, ${other}.`,
    equal: (own) => `Ambos extremos dan ${own}.`,
    remaining: (numbers) => `Queda: ${numbers}.`,
    stake: 'todo lo que queda',
    soFar: 'J1: ventaja actual',
    fromHere: 'óptimo desde aquí',
    cell: {
      current: 'celda actual',
      top: 'solución',
      whose: (toMove) =>
        toMove === 1
          ? 'Le toca al Jugador 1, así que la celda actual se suma.'
          : 'Le toca al Jugador 2, así que la celda actual se resta.',
      predicted: 'La diferencia es justo la que predijo la celda de la solución.',
    },
    call: {
      current: 'llamada actual',
      top: '1.ª llamada',
      whose: (toMove) =>
        toMove === 1
          ? 'Le toca al Jugador 1, así que la llamada actual se suma.'
          : 'Le toca al Jugador 2, así que la llamada actual se resta.',
      predicted: 'La diferencia es justo lo que devolvió la primera llamada.',
    },
    block: {
      current: 'por venir',
      top: 'previsto',
      predicted: 'La diferencia es justo la que predijeron los bloques.',
    },
  },

  result: {
    tie: (score) => `Empate a ${plain(score)}, que favorece al Jugador 1.`,
    lastMove: (player, number) =>
      `El Jugador ${plain(player)} toma el último número, ${plain(number)}.`,
    judge: '¿Gana el Jugador 1? LeetCode espera',
    greedyMisleads: 'El juego voraz da otro ganador: compara',
  },

  seats: {
    lines: {
      optimal: 'Óptimo lee cada jugada en la tabla.',
      greedy: 'Voraz toma el extremo mayor.',
      random: 'Aleatorio lanza una moneda.',
      'anti-greedy': 'Antivoraz juega la mejor respuesta a un rival voraz.',
      parity: 'Paridad toma todas las posiciones pares o todas las impares.',
    },
    fittingRow: 'Cambiarla por una hilera que sirva',
    tooLong: (limit) => `Este modo admite hileras de hasta ${count(limit)} números.`,
  },

  challenge: {
    youFirst: 'Empiezas tú. Toma un extremo.',
    yourTurn: 'Te toca. Toma un extremo.',
    rules: 'Juega por turnos con la máquina. Gana quien suma más.',
    winnable:
      'Juega por turnos con la máquina. Gana quien suma más, y esta partida la puedes ganar.',
    yours: {
      took: (number) => `Tomaste el ${plain(number)}.`,
      win: (own, other) => `Ganas tú, ${plain(own)} a ${plain(other)}.`,
      tie: (score) => `Ganas tú: el empate a ${plain(score)} favorece a quien empezó.`,
    },
    theirs: {
      took: (number) => `La máquina tomó el ${plain(number)}.`,
      win: (own, other) => `Gana la máquina, ${plain(own)} a ${plain(other)}.`,
      tie: (score) => `Gana la máquina: el empate a ${plain(score)} favorece a quien empezó.`,
    },
    best: (number, end) =>
      end === 'left'
        ? `Pista: toma ${plain(number)} (izquierda).`
        : `Pista: toma ${plain(number)} (derecha).`,
    compare: 'Comparar',
  },

  review: {
    cannotWin: (player, possible, score) =>
      `Contra el juego óptimo, el Jugador ${plain(player)} no puede ganar esta hilera y suma como mucho ${plain(possible)}. Aquí sumó ${plain(score)}.`,
    equal: 'Ambos extremos dan lo mismo.',
    costs: (points) =>
      plural(tag, points, {
        one: `Eso cuesta ${plain(points)} punto, que se lleva el rival.`,
        other: `Eso cuesta ${plain(points)} puntos, que se lleva el rival.`,
      }),
  },

  compare: {
    played: (first, second) => `${first} contra ${second}`,
    yours: 'Tu partida',
    replay: 'Esta es tu partida, junto a la óptima.',
    best: 'Juego óptimo',
    question: (first, second) => `${first} contra ${second}: ¿quién gana?`,
    together: (turn, player, number) =>
      `Turno ${count(turn)}: en ambas partidas el Jugador ${plain(player)} toma ${plain(number)}.`,
    apart: (turn, player, number, best) =>
      `Turno ${count(turn)}: el Jugador ${plain(player)} toma ${plain(number)} aquí, y ${plain(best)} en la partida óptima.`,
    parting: (turn, numbers) =>
      `Las dos partidas difieren por primera vez en el turno ${count(turn)}, en ${numbers}.`,
    takes: (strategy, number, end) =>
      end === 'left'
        ? `${strategy} toma ${plain(number)} (izquierda).`
        : `${strategy} toma ${plain(number)} (derecha).`,
    toParting: 'Ir a la primera diferencia',
    neverPart: 'En esta hilera las dos partidas son iguales.',
    alwaysSame:
      'Óptimo contra sí mismo da la partida óptima en toda hilera. Elige otra estrategia.',
    offer: 'Probar una hilera donde difieran',
    parityOffer: 'Probar una hilera donde la paridad no es óptima',
    parity: ({ player, evenSum, oddSum, takesEven }) =>
      takesEven
        ? `En el primer turno del Jugador ${plain(player)}, las posiciones pares suman ${plain(evenSum)} y las impares, ${plain(oddSum)}. Al tomar una par deja dos impares en los extremos, y así se lleva todas las pares.`
        : `En el primer turno del Jugador ${plain(player)}, las posiciones impares suman ${plain(oddSum)} y las pares, ${plain(evenSum)}. Al tomar una impar deja dos pares en los extremos, y así se lleva todas las impares.`,
    stoneGame:
      'Con un total impar, las dos sumas difieren: por eso el Jugador 1 siempre gana Stone Game.',
    back: 'Volver a Ver',
    backToPlay: 'Volver a Jugar',
    predictedRight: (player) =>
      `Elegiste al Jugador ${plain(player)}, que sí gana con estas estrategias.`,
    predictedWrong: (player) =>
      `Elegiste al Jugador ${plain(player)}, que pierde con estas estrategias.`,
  },

  practice: {
    predicted: (player) => `Predices que gana el Jugador ${plain(player)}. La diagonal ya está.`,
    sources: (cell, numbers) => `${cell} abarca ${numbers}. Elige las dos celdas que lee.`,
    move: (player, numbers) =>
      `El Jugador ${plain(player)} tiene ${numbers}. ¿Qué extremo es mejor?`,
    picked: 'elegida',
    rightValue: (cell, value) => `✓ Correcto: ${cell} es ${value}.`,
    slips: {
      added: 'Quizá sumaste. Las celdas guardan la ventaja de tu rival, así que réstalas.',
      largerEnd: 'Eso sale del extremo mayor, que no siempre es el mejor. Calcula ambos extremos.',
      wrongCell: 'Cada extremo va con la celda de lo que queda sin él, no con la otra.',
      gaveScore: 'Esos son tus puntos. La celda guarda la diferencia de puntos.',
      worseEnd: 'Ese es el peor de los dos extremos. Elige el resultado más alto.',
      flipped: 'Esa es la ventaja de tu rival. La celda guarda la del jugador en turno.',
      otherCells: 'Esas dos no. Una jugada quita un número, de uno u otro extremo.',
      unknown: 'No es eso. Para cada extremo, toma su número y réstale la celda de lo que queda.',
    },
    slipNames: {
      added: 'sumar en vez de restar',
      largerEnd: 'tomar el extremo mayor',
      wrongCell: 'unir un extremo con la celda errónea',
      gaveScore: 'dar los puntos y no la diferencia',
      worseEnd: 'elegir el peor extremo',
      flipped: 'dar la ventaja del rival',
      otherCells: 'elegir otras celdas',
      unknown: 'otro',
    },
    greedyGuess: 'Acertarías si ambos tomaran el extremo mayor.',
    sourcesHint: (withoutLeft, withoutRight) =>
      `Pista: una jugada deja ${withoutLeft} o ${withoutRight}.`,
    choiceHint: (left, right) => `Pista: ¿qué es mayor, ${left} o ${right}?`,
    sourcesAnswer: (cell, left, right) => `${cell} lee ${left} y ${right}.`,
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
    game: {
      soFar: 'puntos de J1 hasta ahora',
      cell: {
        whose: whoseTotal,
        predicted: 'Los puntos del Jugador 1 son justo lo que predijo la celda de la respuesta.',
      },
      call: {
        whose: whoseTotal,
        predicted: 'Los puntos del Jugador 1 son justo lo que devolvió la primera llamada.',
      },
    },
    practice: {
      slips: {
        gaveScore: 'Esa es tu ventaja. Una celda guarda todo lo que reúnes.',
        flipped: 'Eso es lo que reúne el rival. Una celda cuenta para quien juega en ella.',
        unknown: 'Casi. Suma estos números y resta la menor de las dos celdas.',
      },
      slipNames: {
        gaveScore: 'dio una ventaja en vez de un total',
        flipped: 'dio el total del rival',
      },
    },
  },
};
