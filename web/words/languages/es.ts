// Spanish, model-translated from en.ts.
import { allOf, anyOf, bySign, compact, countIn, plain, plural } from '../format.js';
import { homeworkWords } from '../assignments/es.js';
import { pathWords } from '../path/es.js';
import { programWords } from '../programs/es.js';
import { flawWords, rulesWords } from '../rules/es.js';
import { unseenWords } from '../unseen/es.js';
import type { CommandWords, SharedPageWords, SharedWords } from '../words.js';

const tag = 'es';
const count = /* @__PURE__ */ countIn(tag);

const whoseTotal = (toMove: number): string =>
  toMove === 1
    ? 'Ahora juega el Jugador 1, y reúne esa cantidad.'
    : 'Ahora juega el Jugador 2, así que el Jugador 1 se lleva el resto.';

export const elementWords: SharedWords = {
  input: {
    causes: {
      empty: ({ excerpt }) =>
        excerpt
          ? `La longitud debe ser al menos 1, no ${excerpt}.`
          : 'La hilera está vacía. Escribe al menos un número, como 1, 5, 2.',
      'too-large': ({ excerpt }) =>
        `Con “${excerpt}”, los valores absolutos suman más de 2^53 − 1 y se pierde la exactitud.`,
      'too-long': ({ limit }) => `La hilera es muy larga: el límite es de ${count(limit)} números.`,
      'too-long-for-method': ({ limit }) =>
        `La hilera es muy larga para este método, que admite hasta ${count(limit)} números.`,
      'text-too-long': ({ limit }) =>
        `El texto es muy largo: el límite es de ${count(limit / 2 ** 20)} MB.`,
      'not-a-number': ({ excerpt }) => `“${excerpt}” no es un número.`,
      fraction: ({ excerpt }) =>
        `“${excerpt}” no es un entero. Multiplica todos los valores por 10 o 100: el ganador no cambia.`,
      'decimal-comma': ({ excerpt }) =>
        `“${excerpt}” parece un número con coma decimal. Usa enteros, siempre con el mismo separador.`,
      'missing-value': () => 'Aquí falta un valor. Agrégalo o quita el separador que sobra.',
      'ambiguous-separator': ({ excerpt }) =>
        `“${excerpt}” puede ser un número o varios. Omite los separadores de miles y usa siempre el mismo separador.`,
      'ambiguous-point': ({ excerpt }) =>
        `El punto de “${excerpt}” puede indicar miles o decimales. Escribe el número sin él.`,
      'leading-zero': ({ excerpt }) =>
        `“${excerpt}” puede ser el final de un número mayor. Omite los separadores de miles y los ceros iniciales.`,
      range: ({ excerpt }) =>
        `“${excerpt}” puede ser un rango, una resta o dos números. Escribe cada número, con comas entre ellos.`,
      'several-rows': ({ rows, inColumns }) =>
        inColumns
          ? 'El texto tiene varias columnas de números. Elige la que contiene la hilera.'
          : `El texto contiene ${count(rows.length)} hileras. Elige una.`,
      'stray-number': ({ excerpt }) =>
        `“${excerpt}” está fuera de los corchetes. Ponlo dentro o quita los corchetes.`,
      unbalanced: ({ excerpt }) => `Este ${excerpt} no tiene pareja. ¿Falta parte del texto?`,
      'parity-needs-even': () =>
        'Paridad solo sirve a quien juega ante una cantidad par: el Jugador 1 si la longitud es par, el Jugador 2 si es impar.',
      'table-shape': ({ excerpt, limit, found }) => {
        const need = `Esta hilera necesita una tabla de ${count(limit)} × ${count(limit)}, o un triángulo cuyas líneas empiecen en la diagonal.`;
        if (found === limit) return `“${excerpt}” tiene valores de más o de menos. ${need}`;
        return found === 1
          ? `Esto es una sola línea. Si tu programa usa un solo arreglo, imprímelo cuando tenga los casos base y después de cada pasada del bucle exterior, y pega las ${count(limit)} líneas.`
          : `${need} Líneas encontradas: ${count(found)}.`;
      },
      'empty-range': () => 'El valor mínimo es mayor que el máximo.',
      'impossible-even': () =>
        'El Jugador 2 nunca gana con longitud par: el Jugador 1 puede tomar todas las posiciones pares o todas las impares, las que sumen más. Elige una longitud impar.',
      'impossible-length': ({ limit }) =>
        `Con menos de ${count(limit)} números, tomar el extremo mayor siempre es óptimo. Elige una hilera más larga.`,
      'impossible-range': () =>
        'Ninguna hilera de esta longitud cumple eso con estos valores. Amplía el rango.',
      'not-found': () =>
        'No se encontró una hilera así. Amplía el rango de valores o cambia la longitud.',
      'not-a-row': ({ excerpt }) => `Una hilera es un vector de enteros, no ${excerpt}.`,
      'not-text': ({ excerpt }) => `Solo se puede leer texto plano, no ${excerpt}.`,
      'unknown-option': ({ excerpt, allowed }) =>
        allowed.length > 0
          ? `“${excerpt}” no es uno de estos: ${allowed.join(', ')}.`
          : `“${excerpt}” debe ser un número entero entre −2^53 y 2^53.`,
      'wrong-count': ({ excerpt, found }) =>
        `“${excerpt}” no es la cantidad de números que le siguen, que es ${count(found)}.`,
      'table-truncated': () =>
        'Estos “...” sustituyen a valores que no se imprimieron. Imprime la tabla línea por línea, o usa una hilera más corta.',
      'table-rounded': () =>
        'Algunos valores de esta tabla están redondeados o no son enteros, así que no se puede juzgar. Imprímelos como enteros, con todos sus dígitos.',
      'table-of-booleans': () =>
        'Esta tabla solo contiene verdadero y falso, así que no se puede juzgar. Imprime las ventajas o los totales de los que salen.',
      'table-without-answer': () =>
        'Todos los valores de esta tabla son correctos, pero la celda de la hilera entera está vacía. Está bien si tu programa calcula la respuesta sin guardarla. Si no, un bucle termina antes de tiempo.',
      'several-tables': () =>
        'Este texto contiene más de una tabla, y no todas son correctas. Pega solo la tabla que quieres comprobar.',
      'table-unknown': () =>
        'Esta tabla no se parece a ninguna que conozcamos para esta hilera, así que no se puede juzgar. ¿Se imprimió para esta hilera, y cada celda contiene una ventaja o un total?',
      'missing-field': ({ field }) => `Este juego necesita un valor para “${field}”.`,
      'repeated-field': ({ field }) => `“${field}” aparece dos veces. Deja solo una.`,
      'unknown-field': ({ excerpt, allowed }) =>
        `Este juego no tiene ninguna entrada llamada “${excerpt}”. Admite: ${allowed.join(', ')}.`,
      'not-one-number': ({ field, excerpt }) =>
        `“${field}” debe ser un solo número entero, no ${excerpt}.`,
      'not-a-list': ({ field, excerpt }) =>
        `“${field}” debe ser una lista de enteros, no ${excerpt}.`,
      'out-of-range': ({ field, excerpt, min, max }) =>
        `“${field}” admite enteros de ${count(min)} a ${count(max)}, no ${excerpt}.`,
      'too-few-values': ({ field, limit }) =>
        `«${field}» es demasiado corto para este juego, que necesita al menos ${count(limit)} números.`,
      'unknown-letter': ({ field, excerpt, allowed }) =>
        `«${field}» solo se compone de ${allowed.join(' y ')}, y no puede contener «${excerpt}».`,
      'too-many-states': ({ limit }) =>
        `La tabla tendría más de ${count(limit)} estados, demasiados para recorrerlos.`,
      'too-many-values': ({ field, limit }) =>
        `La lista “${field}” es muy larga para este juego, que admite hasta ${count(limit)} números.`,
      'unnamed-numbers': ({ excerpt, allowed }) =>
        `No está claro qué representa “${excerpt}”. Escribe cada valor después de su nombre: ${allowed.map((name) => `${name} = …`).join(', ')}`,
      'scores-too-large': () =>
        'En este juego, las puntuaciones de esta hilera podrían superar 2^53 − 1 y se perdería la exactitud. Usa números más pequeños, o menos números.',
      'no-period': ({ field, limit }) =>
        `Con estas jugadas no se encontró un patrón de victorias y derrotas que se repita, así que “${field}” puede ser como máximo ${count(limit)}.`,
      'too-many-calls': ({ limit }) =>
        `Este método haría aquí más de ${count(limit)} llamadas, demasiadas para mostrarlas. Usa la tabla, o una entrada más pequeña.`,
      'too-many-moves': ({ limit }) =>
        `Esta partida tiene más de ${count(limit)} jugadas, demasiadas para enumerarlas.`,
    },
    rules: flawWords,
    inText: ({ line, column }, cause) => `Línea ${count(line)}, columna ${count(column)}: ${cause}`,
    inArray: (index, cause) => `nums[${String(index)}]: ${cause}`,
    notes: {
      'title-skipped': (excerpt) => `Se omitió “${excerpt}” como título.`,
      'text-ignored': (excerpt) => `Se omitió “${excerpt}”, que está junto a la hilera.`,
      thousands: (excerpt) => `Se leyó “${excerpt}” como un solo número, con separador de miles.`,
      'count-dropped': (excerpt) =>
        `Se leyó ${excerpt} como la cantidad, y el resto como la hilera.`,
      'maybe-count': (excerpt) =>
        `El primer número, ${excerpt}, sigue en la hilera. También podría indicar cuántos le siguen.`,
      'count-mismatch': (excerpt) =>
        `El primer número, ${excerpt}, sigue en la hilera: no indica cuántos le siguen.`,
      'gap-skipped': (excerpt) =>
        `Se omitió la línea vacía que sigue a ${excerpt}. Si es una celda vacía, escribe su valor.`,
      'lines-joined': () => 'Las líneas se unieron en una hilera.',
      'index-skipped': (excerpt) => `Se omitió la numeración que empieza en ${excerpt}.`,
      'maybe-title': (excerpt) =>
        `Se dejó el primer número, ${excerpt}, en la hilera. También podría ser un título, o parte de uno.`,
    },
  },
  noEngine:
    'Este visualizador necesita WebAssembly activado, y al menos Chrome 111, Edge 111, Firefox 121 o Safari 16.4.',

  editor: {
    values: {},
    label: 'Hilera de números',
    placeholder: 'Escribe, pega o suelta números',
    tooLongToEdit: (length) => `${count(length)} números: demasiados para editar`,
    apply: 'Usar esta hilera',
    dropFirst: 'Quitarlo',
    dismiss: 'Cerrar',
    examples: 'Ejemplos',
    random: 'Al azar',
    seed: 'Semilla',
    openFile: 'Abrir un archivo',
    moreRows: (rows) => `No se muestran ${count(rows)} más.`,
    ignored: (settings) => `Este juego no tiene ${anyOf(tag, settings)}, así que se omite.`,
  },

  coins: {
    name: (place) => `Moneda en la posición ${plain(place)}`,
    value: (place) => `Valor de la moneda en la posición ${plain(place)}`,
    keys: 'Cámbiala con las flechas arriba y abajo, o escribe un número. Shift con izquierda o derecha la mueve, y Supr la quita.',
    invitation: 'Arrastra una moneda para cambiarla.',
    add: 'Agregar una moneda',
    remove: 'Quitar esta moneda',
    raise: 'Sumar uno',
    lower: 'Restar uno',
    moveLeft: 'Mover a la izquierda',
    moveRight: 'Mover a la derecha',
  },

  formula: {
    picture: 'Los paquetes',
    bundles: (size) => `de ${plain(size)}`,
    paired: 'en pares',
    oneAlone: 'sobra uno',
    alone: 'sobra',
    plan: (states) =>
      `La tabla de este juego tiene ${count(states)} celdas. Este método no necesita ninguna.`,
    split: 'Divide cada montón en paquetes de 1, 2, 4, etcétera.',
    splitHow:
      'Un montón tiene como mucho un paquete de cada tamaño. Son las cifras de su número en binario.',
    columnEven: (size) => `No sobra ningún paquete de ${plain(size)}.`,
    columnOdd: (size) => `Un paquete de ${plain(size)} no tiene pareja.`,
    holders: (bundles) => `La columna tiene ${count(bundles)}.`,
    digit: (digit) => `Por eso esta cifra del xor es ${plain(digit)}.`,
    wins: 'Un paquete no tiene pareja, así que gana quien mueve.',
    loses: 'Todos los paquetes tienen pareja, así que pierde quien mueve.',
    whyTheyLose:
      'Así todos los paquetes quedan en pares. Cualquier jugada del rival rompe un par, y tú siempre puedes arreglarlo.',
    whyYouLose: 'Cualquier jugada tuya rompe un par, y el rival siempre puede arreglarlo.',
    tryTheirs: 'Prueba una jugada por el rival',
    tryYours: 'Intenta romper los pares',
    allPaired: 'Todos los paquetes tienen pareja.',
    someAlone: (sizes) => `Estos tamaños tienen un paquete sin pareja: ${sizes.join(', ')}.`,
  },

  methods: {
    formula: {
      name: 'Xor',
      line: 'Sin tabla: empareja los paquetes.',
      phase: 'Emparejar los paquetes',
    },
    recursion: {
      name: 'Recursión',
      line: 'Prueba cada partida.',
      phase: 'Crear el árbol',
    },
    memo: {
      name: 'Memoización',
      line: 'Igual, pero recuerda cada respuesta.',
      phase: 'Crear el árbol',
    },
    table: {
      name: 'Tabla',
      line: 'Primero los casos pequeños, sin recursión.',
      phase: 'Llenar la tabla',
    },
  },

  options: {
    method: 'Método',
    more: 'Más',
    layout: 'Forma',
    layouts: { grid: 'Cuadrícula', pyramid: 'Pirámide' },
  },

  notationForm: {
    title: 'Notación',
    cells: 'Una celda guarda',
    cellNames: { lead: 'La ventaja', total: 'El total' },
    base: 'Contar posiciones desde',
    players: 'Jugadores',
    symbol: 'Nombre de la tabla',
  },

  panels: {
    row: 'La hilera',
    table: 'La tabla',
    tree: 'El árbol de llamadas. Más y menos hacen zoom; Shift y las flechas lo desplazan.',
  },

  log: {
    label: 'Todos los pasos',
    paged: (length) => `Estos son los ${count(length)} pasos cercanos al actual.`,
  },

  zoom: {
    zoomIn: 'Acercar',
    zoomOut: 'Alejar',
    fit: 'Ver todo, o volver al paso actual',
  },

  code: {
    label: 'Listado',
    copy: 'Copiar',
    copied: 'Copiado',
    run: 'Ejecutar',
    fromZero: 'El código cuenta desde 0.',
    unfinished: 'Esto es solo un paso del camino y puede no pasar todas las pruebas.',
  },

  program: programWords,
  rules: rulesWords,

  controls: {
    label: 'Reproducción',
    play: 'Recorrer',
    pause: 'Pausar',
    restart: 'Reiniciar',
    previous: 'Paso anterior',
    next: 'Paso siguiente',
    result: 'Resultado',
    last: 'Final',
    speed: 'Velocidad',
    scrubber: 'Paso',
    position: (step, stepCount) => `Paso ${count(step)} de ${count(stepCount)}`,
    gamePhase: 'Jugar la partida',
  },

  table: {
    empty: 'vacía',
    answer: 'solución',
    part: (states) => `Una parte de los ${count(states)} estados`,
    layer: (moves, states) =>
      `Jugadas restantes: como mucho ${count(moves)} · Estados: ${count(states)}`,
    win: 'gana',
    lose: 'pierde',
    notes: {
      current: 'actual',
      read: 'leída por la celda actual',
      passed: (player) => `el Jugador ${plain(player)} jugó aquí`,
    },
  },

  start: {
    headline: (row) => `¿Quién gana en ${row}?`,
    plans: {
      recursion:
        'Lo más directo es probar cada jugada y hacer la misma pregunta sobre lo que queda. Fíjate en cuántas veces se repite una posición.',
      memo: 'Es la misma recursión, pero cada respuesta se guarda en una tabla, y ninguna posición se calcula dos veces.',
      table:
        'La tabla se llena hacia atrás desde el final de la partida, así que cada celda encuentra ya llenas las que necesita.',
    },
    large: (states) => `La tabla tiene ${count(states)} celdas. Avanza para ver cómo se llenan.`,
  },

  ask: {
    hidden: 'Calcúlalo antes de mirar la respuesta.',
  },

  tree: {
    ask: (numbers) => `En ${numbers}, ¿con qué ventaja terminas?`,
    notInTable: 'Aún no está en la tabla.',
    hit: 'La tabla ya tiene esta respuesta: la llamada termina de inmediato y no crece nada debajo.',
    hitBadge: 'memo',
    stack: 'Pila de llamadas',
    tally: (calls, repeats) => `Llamadas: ${count(calls)} · Repetidas: ${count(repeats)}`,
    tryAll: () =>
      'Las jugadas se prueban una por una, y cada una hace la misma pregunta sobre lo que queda.',
    tryUntilWin:
      'Las jugadas se prueban una por una hasta que alguna gana. Cada una hace la misma pregunta sobre lo que queda.',
    again: (occurrence) =>
      `Esta es la llamada número ${count(occurrence)} sobre la misma posición. La recursión simple olvidó la respuesta y empieza de nuevo.`,
  },

  cell: {
    label: 'Explicación',
    headline: (numbers, lead) =>
      bySign(lead, {
        ahead: (by) => `En ${numbers}, quien juega saca ${by} de ventaja.`,
        behind: (by) => `En ${numbers}, quien juega queda ${by} por detrás.`,
        level: `En ${numbers}, quien juega empata.`,
      }),
    why: 'Tras tu jugada le toca al rival, así que su ventaja va en tu contra.',
    you: 'Tú',
    they: 'Rival',
    option: (title, sum, mark) => (mark ? `${title}: ${sum} (${mark}).` : `${title}: ${sum}.`),
    better: 'mejor',
    equal: 'da igual',
    opponent: (numbers, lead) =>
      bySign(lead, {
        ahead: (by) => `Tu rival saca ${by} de ventaja en ${numbers}.`,
        behind: (by) => `Tu rival queda ${by} por detrás en ${numbers}.`,
        level: `Tu rival empata en ${numbers}.`,
      }),
    asLead: (difference) =>
      `Como ventaja, eso es ${difference}. Lo máximo para ti es lo mínimo para el rival.`,
    wins: (position) => `En ${position}, quien juega gana.`,
    loses: (position) => `En ${position}, quien juega pierde.`,
    whyWon: 'Basta una jugada que deje a tu rival en una posición perdedora.',
    whyLost: 'Todas las jugadas dejan a tu rival en una posición ganadora.',
    youWin: 'ganas',
    youLose: 'pierdes',
    theyWin: (position) => `Tu rival gana en ${position}.`,
    theyLose: (position) => `Tu rival pierde en ${position}.`,
    endsGame: 'Con eso termina la partida.',
    best: 'la mejor',
    others: (moves) =>
      plural(tag, moves, {
        one: 'Hay otra jugada, que no es mejor.',
        other: `Hay otras ${count(moves)} jugadas, que no son mejores.`,
      }),
    stops: (moves) =>
      plural(tag, moves, {
        one: 'El programa se detiene en esta victoria, y deja una jugada sin probar.',
        other: `El programa se detiene en esta victoria, y deja ${count(moves)} jugadas sin probar.`,
      }),
    top: (lead) =>
      bySign(lead, {
        ahead: (by) => `El Jugador 1 saca ${by} de ventaja, así que gana.`,
        behind: (by) => `El Jugador 1 queda ${by} por detrás, así que pierde.`,
        level: 'El Jugador 1 no saca ventaja, así que hay empate.',
      }),
  },

  game: {
    player: (player) => `Jugador ${plain(player)}`,
    shortPlayer: (player) => `J${plain(player)}`,
    taken: (moves) => `${count(moves)} tomados`,
    phrases: () => ({
      'El Jugador': '',
      'el Jugador': '',
      'del Jugador': 'de ',
      'al Jugador': 'a ',
      Jugador: '',
    }),
    tooLong: (moves) => `La partida no se muestra, porque tiene más de ${count(moves)} jugadas.`,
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
    better: (own, other) => `Esa jugada da ${own}, y la mejor de las demás, ${other}.`,
    equal: (own) => `Más de una jugada da ${own}.`,
  },

  result: {
    firstWins: (first, second) => `Gana el Jugador 1, ${plain(first)} a ${plain(second)}.`,
    secondWins: (first, second) => `Gana el Jugador 2, ${plain(second)} a ${plain(first)}.`,
    difference: 'diferencia',
    withBestPlay: (result) => `Con juego óptimo: ${result}`,
    judge: '¿Puede ganar el Jugador 1? LeetCode espera',
    playerWins: (player) => `Gana el Jugador ${plain(player)}.`,
    nobodyWins: 'Nadie gana.',
    firstCannotWin: 'El Jugador 1 no puede ganar.',
    tie: (score) => `Hay empate a ${plain(score)}.`,
    greedyMisleads: 'El juego voraz da otro ganador: compara',
  },

  seats: {
    label: 'Jugadores',
    names: {
      human: 'Humano',
      optimal: 'Óptimo',
      greedy: 'Voraz',
      random: 'Aleatorio',
      'anti-greedy': 'Antivoraz',
      parity: 'Paridad',
    },
    lines: {
      optimal: 'Óptimo lee cada jugada en la tabla.',
      greedy: 'Voraz hace la jugada que más gana de inmediato.',
      random: 'Aleatorio sortea una jugada.',
    },
  },

  challenge: {
    computer: 'Máquina',
    theirTurn: 'La máquina está eligiendo.',
    fromHere: (result) => `Con juego óptimo desde aquí: ${result}`,
    turnOf: (player) => `Juega el Jugador ${plain(player)}.`,
    undo: 'Deshacer',
    rematch: 'Revancha',
    swap: 'Cambiar rol',
    hint: 'Pista',
    table: 'Tabla',
    evaluation: 'Evaluación',
    again: 'Jugar de nuevo',
    review: 'Repasar la partida',
    retry: 'Volver aquí',
    aimed: (move) => `¿${move}? Avanzar hace esta jugada, y Retroceder señala otra.`,
    invitation: {
      first: 'Empiezas tú. Toma por la izquierda.',
      later: 'Te toca. Toma por la izquierda.',
    },
    yours: {
      wins: 'Ganas tú.',
      outscores: (own, other) => `Ganas tú, ${plain(own)} a ${plain(other)}.`,
    },
    theirs: {
      wins: 'Gana la máquina.',
      outscores: (own, other) => `Gana la máquina, ${plain(own)} a ${plain(other)}.`,
    },
    compare: 'Comparar',
  },

  review: {
    label: 'Repaso de las jugadas',
    turned: (turn) => `La partida dio un giro en la jugada ${count(turn)}.`,
    lostHere: 'se perdió',
    neverTurned: 'Ninguna jugada cambió quién gana.',
    isBest: 'Es lo óptimo.',
    forced: 'No hay elección.',
    fallsShort: (points) => `La mejor jugada daría ${plain(points)} más de ventaja.`,
    throwsAway: 'Eso echa a perder una partida ganada.',
    allLose: 'Contra el juego óptimo, aquí todas las jugadas pierden.',
    cannotWin: (player, possible, score) =>
      `Contra el juego óptimo, el Jugador ${plain(player)} no puede ganar esta hilera y suma como mucho ${plain(possible)}. Aquí sumó ${plain(score)}.`,
    costs: (points) =>
      plural(tag, points, {
        one: `Eso cuesta ${plain(points)} punto, que se lleva el rival.`,
        other: `Eso cuesta ${plain(points)} puntos, que se lleva el rival.`,
      }),
    equal: 'Todas las jugadas son igual de buenas.',
  },

  prediction: { right: 'Tu predicción fue correcta.', wrong: 'Tu predicción falló.' },

  practice: {
    winner: 'La tabla que vas a llenar dirá si tienes razón.',
    value: (numbers) => `Te toca en ${numbers}. ¿Con qué ventaja terminas?`,
    asked: 'por calcular',
    minus: 'Signo menos',
    check: 'Revisar',
    notANumber: 'Escribe un número entero.',
    right: '✓ Correcto.',
    wrong: (reason) => `✗ ${reason}`,
    solution: 'Esta es la solución.',
    hint: 'Pista',
    answer: 'Ver solución',
    next: 'Continuar',
    restart: 'Reiniciar',
    fresh: 'Otra hilera',
    position: (question, all) => `${count(question)} de ${count(all)}`,
    summary: {
      title: (game) => `${game}: práctica`,
      row: (numbers) => `Hilera: ${numbers}`,
      firstTime: (right, all) => `Aciertos a la primera: ${count(right)} de ${count(all)}`,
      noMistakes: 'Errores: ninguno',
      mistakes: (all) => `Errores: ${count(all)}`,
      mistake: (name, times) => `${count(times)} × ${name}`,
      wrongPrediction: 'predecir mal el ganador',
      revealed: (times) => `Soluciones vistas: ${count(times)}`,
      copy: 'Copiar resumen',
    },
    winOrLose: (position) => `Te toca en ${position}. ¿Ganas o pierdes?`,
    neither: { tie: 'Empate', nobody: 'Nadie' },
    iWin: 'Gano',
    iLose: 'Pierdo',
    lookForLoss: 'Mira las celdas a las que llevan tus jugadas. ¿En alguna pierde quien juega ahí?',
    slips: {
      added: 'Quizá sumaste la celda siguiente. Esa ventaja es de tu rival, así que se resta.',
      greedy: 'Eso solo busca la mayor ganancia. Mira también lo que le deja a tu rival.',
      'worse-option': 'Hay otra jugada mejor que esa.',
      'only-gain':
        'Eso es solo lo que ganas ahora. Falta restar la ventaja de tu rival en lo que queda.',
      flipped: 'El signo está mal. Una celda cuenta a favor de quien juega ahí.',
      unknown: 'No del todo. Para cada jugada, toma lo que gana y resta la celda a la que lleva.',
      'missed-win': 'Una de tus jugadas gana, y con una basta.',
      'no-winning-move': 'Cada una de tus jugadas lleva a una celda donde gana tu rival.',
      'leaves-win': 'Esa jugada le deja a tu rival una celda ganadora.',
      'gave-lead': 'Esa es tu ventaja. Una celda guarda todo lo que reúnes.',
      'gave-total': 'Esos son tus puntos. La celda guarda la diferencia de puntos.',
      swapped: 'Cada jugada va con la celda que deja, no con la otra.',
      'other-cells': 'No del todo. Haz cada jugada mentalmente y busca la celda de lo que deja.',
    },
    slipNames: {
      added: 'sumar en vez de restar',
      greedy: 'guiarse por la mayor ganancia',
      'worse-option': 'elegir una jugada peor',
      'only-gain': 'omitir lo que queda',
      flipped: 'equivocar el signo',
      unknown: 'dar otro valor',
      'missed-win': 'pasar por alto una jugada ganadora',
      'no-winning-move': 'ver una victoria donde no la hay',
      'leaves-win': 'dejarle una victoria al rival',
      'gave-lead': 'dio una ventaja en vez de un total',
      'gave-total': 'dar los puntos y no la diferencia',
      swapped: 'unir una jugada con la celda errónea',
      'other-cells': 'elegir otras celdas',
    },
    picked: 'elegida',
    rightValue: (cell, value) => `✓ Correcto: ${cell} es ${value}.`,
    predicted: (player) => `Predices que gana el Jugador ${plain(player)}.`,
    sources: (cell, position, cells) =>
      plural(tag, cells, {
        one: `${cell} corresponde a ${position}. Elige la celda a la que llevan sus jugadas.`,
        other: `${cell} corresponde a ${position}. Elige las ${plain(cells)} celdas a las que llevan sus jugadas.`,
      }),
    sourcesHint: (positions) => `Pista: una jugada deja ${anyOf(tag, positions)}.`,
    sourcesAnswer: (cell, sources) => `${cell} lee ${allOf(tag, sources)}.`,
    choiceHint: (sums) =>
      plural(tag, sums.length, {
        one: `Pista: ¿cuánto es ${sums.join()}?`,
        other: `Pista: ¿qué da más, ${anyOf(tag, sums)}?`,
      }),
    move: (player, position) =>
      `El Jugador ${plain(player)} tiene ${position}. ¿Cuál es la mejor jugada?`,
    greedyGuess: 'Acertarías si ambos buscaran siempre la mayor ganancia.',
    endsWithoutCell: 'Una jugada que termina la partida no lleva a ninguna celda.',
  },

  moves: {
    take: (what) => `Tomar ${what}`,
    turn: (turn, player, what) => `Turno ${count(turn)}: el Jugador ${plain(player)} toma ${what}.`,
    yours: (what) => `Tomaste ${what}.`,
    theirs: (what) => `La máquina tomó ${what}.`,
    hint: (what) => `Pista: toma ${what}.`,
    coins: (coins) =>
      plural(tag, coins, { one: `${plain(coins)} moneda`, other: `${plain(coins)} monedas` }),
    by: (mover, what) => `${mover} toma ${what}.`,
    together: (turn, player, what) =>
      `Turno ${count(turn)}: en ambas partidas el Jugador ${plain(player)} toma ${what}.`,
    apart: (turn, player, what, best) =>
      `Turno ${count(turn)}: el Jugador ${plain(player)} toma ${what} aquí, y ${best} en la partida óptima.`,
  },

  limits: {
    calls: (limit) =>
      `Este método haría aquí más de ${count(limit)} llamadas, demasiadas para dibujarlas.`,
    drawn: (limit) =>
      `Esta hilera es muy larga para dibujarla: los pasos se muestran con hasta ${count(limit)} números.`,
    states: (limit) =>
      `La tabla tendría más de ${count(limit)} celdas, demasiadas para dibujarlas.`,
    toTable: 'Cambiar a Tabla',
    practice: (limit) =>
      `Esta tabla es muy grande para llenarla a mano. La práctica admite hasta ${count(limit)} celdas.`,
    smaller: 'Cambiar a un juego pequeño',
    pieces: (limit) =>
      `Este juego es muy largo para este modo, que admite hasta ${count(limit)} piezas.`,
  },

  heat: {
    label: 'Qué muestra el mapa de calor',
    names: { lead: 'Quién gana', end: 'Mejor extremo' },
    legends: {
      lead: (most) => [`J2 +${compact(most, count)}`, `J1 +${compact(most, count)}`],
      end: () => ['Izq.', 'Ambos', 'Der.'],
      value: (most) => [`−${compact(most, count)}`, `+${compact(most, count)}`],
    },
    map: 'La tabla como mapa de calor. Más y menos hacen zoom; Shift y las flechas lo desplazan.',
    goTo: (axes) => `Ir a ${axes}`,
    noSuchCell: (answer) => `No existe esa celda. La de la respuesta es ${answer}.`,
    filling: 'Llenando la tabla…',
    mover: 'Para quien juega',
  },

  compare: {
    played: (first, second) => `${first} contra ${second}`,
    yours: 'Tu partida',
    replay: 'Esta es tu partida, junto a la óptima.',
    best: 'Juego óptimo',
    question: (first, second) => `${first} contra ${second}: ¿quién gana?`,
    parting: (turn, numbers) =>
      `Las dos partidas difieren por primera vez en el turno ${count(turn)}, en ${numbers}.`,
    toParting: 'Ir a la primera diferencia',
    alwaysSame: 'Óptimo contra sí mismo siempre da la partida óptima. Elige otra estrategia.',
    back: 'Volver a Ver',
    backToPlay: 'Volver a Jugar',
    neverPart: 'Aquí las dos partidas son iguales.',
    offer: 'Probar números donde difieran',
    fallsShort: 'Probar números donde el resultado difiera',
    bestIsOver: 'La partida óptima ya terminó.',
    onlyBestGoesOn: 'Eso es en la partida óptima. La otra ya terminó.',
    predictedRight: 'Predijiste bien cómo terminan estas estrategias.',
    predictedWrong: 'Estas estrategias no terminan como predijiste.',
  },

  inTotals: {
    tree: { ask: (numbers) => `En ${numbers}, ¿cuánto puedes reunir?` },
    cell: {
      headline: (numbers, total) => `En ${numbers}, quien juega reúne ${plain(total)}.`,
      why: 'Te llevas todo lo que no se lleva el rival, así que déjale lo menos posible.',
      opponent: (numbers, total) => `El rival reúne ${plain(total)} en ${numbers}.`,
    },
    practice: {
      value: (numbers) => `Juegas en ${numbers}. ¿Cuánto puedes reunir?`,
      slips: {
        unknown: 'No del todo. Suma lo que queda y resta la menor celda a la que lleva una jugada.',
        flipped: 'Eso es lo que reúne el rival. Una celda cuenta para quien juega en ella.',
      },
      slipNames: { flipped: 'dio el total del rival' },
    },
    game: {
      soFar: 'puntos de J1 hasta ahora',
      cell: {
        whose: whoseTotal,
        predicted: 'Los puntos del Jugador 1 son justo lo que predijo la celda de la solución.',
      },
      call: {
        whose: whoseTotal,
        predicted: 'Los puntos del Jugador 1 son justo lo que devolvió la primera llamada.',
      },
    },
  },
};

export const invitation = { name: 'Español', offer: 'Leer en español' };

export const pageWords: SharedPageWords = {
  language: 'Idioma',
  modes: {
    label: 'Modos',
    tabs: {
      rules: 'Reglas',
      lesson: 'Aprender',
      watch: 'Ver',
      challenge: 'Jugar',
      practice: 'Práctica',
      code: 'Código',
    },
    activities: {
      challenge: 'Jugar',
      compare: 'Comparar estrategias',
      practice: 'Llenar la tabla',
      check: 'Mi tabla',
      code: 'Mi código',
      recall: 'Prueba de memoria',
    },
  },
  path: pathWords,
  unseen: unseenWords,
  homework: homeworkWords,
  teach: {
    title: 'Enseñar',
    present: 'Muestra esta vista en un proyector.',
    worksheets: 'Imprime una hilera distinta para cada estudiante.',
    plan: (minutes) => `Clase de ${count(minutes)} minutos`,
    clicker: 'Diapositivas que se recorren solo con el presentador.',
  },
  darkTheme: 'Tema oscuro',
  close: 'Cerrar',
  damagedRules:
    'Las reglas de este enlace no se pueden leer. Quizá esté cortado, o lo hizo una versión más nueva.',
  tooLongForLink: 'Esta hilera no cabe en un enlace, así que la dirección no la incluye.',

  share: {
    title: 'Compartir',
    line: 'Obtén un enlace, una imagen o un fragmento de código.',
    local:
      'Estas direcciones solo funcionan en este equipo. Para otros, sube los archivos de la carpeta dist a un servidor web y abre Compartir allí. La página sin conexión no hay que subirla.',
    snippets: {
      link: 'Enlace',
      iframe: 'Iframe',
      element: 'Elemento',
      sheets: 'Alumnos',
      key: 'Respuestas',
    },
    uses: {
      link: 'Quien tenga el enlace verá esta vista.',
      iframe: 'Pega esto en un sitio que admita marcos.',
      element: 'Pega esto en tu propia página.',
      sheets: 'Este enlace da las hojas sin las respuestas.',
      key: 'Este enlace da las respuestas.',
    },
    copyByHand: 'El texto está seleccionado: cópialo con el teclado.',
    groups: {
      step: 'Este paso',
      run: 'Animación',
      slides: 'Diapositivas',
      lesson: 'La lección en diapositivas',
      table: 'Tabla',
      steps: 'Todos los pasos',
    },
    pythonRules:
      'Estas reglas están en Python, así que cada lector descarga primero Python, unos 7 MB. Para una sola figura en un blog, exporta una imagen, o escribe las reglas en JavaScript. La página sin conexión necesita predict-the-winner.python.js a su lado.',
    onlyWatch: 'Las figuras y tablas se exportan desde la pestaña Ver.',
    offline: 'Página sin conexión',
    working: 'Creando el archivo…',
    cancel: 'Cancelar',
    cancelled: 'Cancelado.',
    saved: (file) => `Se guardó ${file}.`,
    failed: (cause) => `Este navegador no pudo crear el archivo (${cause}).`,
    printing: 'Elige «Guardar como PDF» en el diálogo de impresión.',
    copyImage: 'Copiar imagen',
    imageCopied: 'Imagen copiada.',
    stretch: { label: 'Pasos a exportar', from: 'de', to: 'a' },
  },

  export: {
    tooLong: (limit) => `Este formato admite hileras de hasta ${count(limit)} números.`,
    noSuchSteps: (last) => `Elige pasos de 0 a ${count(last)}, con el anterior primero.`,
    needsXeLatex: 'El chino necesita XeLaTeX o LuaLaTeX, y \\usepackage{ctex}.',
    tooManySteps: (limit) =>
      `Este formato admite hasta ${count(limit)} pasos. Usa una entrada más pequeña.`,
    tooManyStates: (limit) => `Este formato admite tablas de hasta ${count(limit)} celdas.`,
    treeTooLarge: (limit) =>
      `Este árbol es demasiado grande para leerse en una figura, que admite hasta ${count(limit)} llamadas. Usa una entrada más pequeña, o el método Tabla.`,
    noRun:
      'Esta entrada supera el límite del método, así que no hay pasos que exportar. Usa una entrada más pequeña u otro método.',
    winsAsOne: 'Una victoria se escribe como 1, y una derrota como 0.',
  },

  present: {
    title: 'Presentar',
    ask: 'Preguntar antes',
    row: 'Cambiar hilera',
    input: 'Cambiar números',
    leave: 'Salir',
    slide: (slide, all) => `Diapositiva ${count(slide)} de ${count(all)}`,
    notes: 'Notas',
    fullScreen: 'Pantalla completa',
    plan: 'Plan',
    whole: 'Toda la lección',
    minutes: (minutes) => `${count(minutes)} minutos`,
  },

  qr: {
    title: 'Código QR',
    picture: 'Código QR del enlace a esta vista',
    local:
      'Los teléfonos no pueden abrir esta página, pues solo está en este equipo. Sube index.html a un servidor web y presenta desde allí.',
    tooLong:
      'El enlace es muy largo para un código QR que un teléfono pueda leer. Acorta la hilera.',
  },

  keys: {
    title: 'Teclas',
    spaceBar: 'Espacio',
    does: {
      next: 'Paso siguiente, o ver la respuesta',
      previous: 'Paso anterior',
      play: 'Recorrer los pasos, o pausar',
      ends: 'Primer o último paso',
      leave: 'Cerrar un diálogo o la presentación',
      list: 'Esta lista',
    },
    shortcut: 'Abrir esta lista con ?',
  },

  worksheets: {
    title: 'Fichas',
    sheets: 'Fichas',
    show: 'Qué imprimir',
    kinds: { sheets: 'Para estudiantes', key: 'Soluciones' },
    print: 'Imprimir',
    between: (field, least, most) =>
      `${field}: escribe un entero de ${count(least)} a ${count(most)}.`,
    ready: (sheets) =>
      plural(tag, sheets, {
        one: `Hay ${count(sheets)} ficha lista.`,
        other: `Hay ${count(sheets)} fichas distintas listas.`,
      }),
    someAlike: (sheets, different) =>
      `Hay ${count(sheets)} fichas listas. Encontramos ${count(different)} distintas, así que algunas se repiten.`,
    sameRules: (rules) => `${rules} en todas las hojas`,
    keepKey: 'Imprime también las respuestas: dicen cómo volver a generar estas hojas.',
    noneSmall:
      'No encontramos ninguna entrada de este juego que sea lo bastante pequeña para una hoja.',
    tooFew: (found) =>
      `Hileras distintas halladas de este tipo: ${count(found)}. Pide menos fichas o hileras más largas.`,
    sheet: (number) => `Ficha ${plain(number)}`,
    name: 'Nombre',
    turn: 'Turno',
    player: 'Jugador',
    winner: 'Ganador',
    fillTable: 'Llena la tabla, empezando por donde termina la partida.',
    firstMove: 'Una primera jugada óptima',
    firstMoves: (moves) => `Primeras jugadas óptimas: ${moves}`,
    remakeOwn: 'Las mismas reglas tienen que estar en el editor.',
    noStatement: 'Las fichas no dicen cómo se juega, porque las reglas no tienen statement.',
    remake:
      'Para volver a generar estas hojas y estas respuestas, añade esto a la dirección de la página:',
  },

  lesson: {
    ownRow: {
      label: '¿Tienes tu propia hilera?',
      otherLabel: '¿Tienes tus propios números?',
      solve: 'Ver cómo se resuelve',
    },
    onward: '¿Cómo lo sabe la máquina?',
    contents: 'Contenido',
    core: 'esencial',
    coreMeans: 'Las partes esenciales dan para una clase.',
    showAnswer: 'Ver la respuesta',
    extra: 'opcional',
    optional: 'El resto es opcional.',
    reply: {
      label: 'Tu respuesta',
      check: 'Comprobar',
      right: 'Correcto.',
      wrong: 'No exactamente.',
      notANumber: 'Escribe un solo número entero.',
    },
    ending: {
      text: 'Esa es la lección. Se te quedará cuando la hayas usado.',
      recall: 'Hacer la prueba de memoria',
    },
  },
};

export const commandWords: CommandWords = {
  usage: (
    settings: string,
    games: string,
  ) => `predict-the-winner                                        sirve la página en este equipo
predict-the-winner solve [HILERA | ARCHIVO | -] [--json]  imprime el resultado
predict-the-winner figure [HILERA | ARCHIVO | -] [--step N | --animate] -o ARCHIVO.svg
predict-the-winner judge ARCHIVO [--problem ID] [--json]  evalúa tu propia solución
predict-the-winner judge RUTA… [--csv ARCHIVO] [--feedback CARPETA] [--overwrite]  corrige una clase

judge admite .py, .ipynb, .js, .ts y .cpp, y mantiene el programa lejos de tus archivos. Solo admite
.java con --trust, porque se ejecuta con tus permisos. Con --trust usa además el compilador de
C++ que indique CXX. --problem indica el problema, si el archivo no lo revela.

Una figura también admite estos atributos del elemento:
${settings}

--game indica el juego. Su entrada se da como arriba, o con estas opciones:
${games}

--rules ARCHIVO da a solve, figure y judge un juego tuyo, en Python o JavaScript.
Sin una entrada, se toma su ejemplo.

--count indica que el primer número es la cantidad de los demás.
--pick N toma la N-ésima de varias hileras o columnas.
--lang elige el idioma.`,
  serving: (address) => `Predict the Winner está en ${address}  (Ctrl+C lo detiene)`,
  noRow: 'Indica una hilera, como "1 5 2", un archivo, o - para la entrada estándar.',
  noOutput: 'Nombra la figura con -o ARCHIVO.svg.',
  rulesAlone:
    '--rules admite un archivo que termine en .py o .js, y no va con --game ni con --problem. Da la entrada como un solo texto, como "a = 3, b = 5".',
  stepOrAnimate: 'Usa --step o --animate, pero no ambos.',
  noFile: (name) => `No existe el archivo: ${name}`,
  pick: 'Indícala con --pick:',
  severalCases: (cases) =>
    `El texto contiene ${count(cases)} hileras, y cada una se resuelve por separado.`,
  judge: {
    noPath: 'Indica un programa para evaluar, o una carpeta o un zip de programas.',
    noCsv: '--csv recibe el nombre del archivo para las notas, como notas.csv.',
    badNotebook: 'El archivo no es un cuaderno de Jupyter en Python, JavaScript o TypeScript.',
    exists: (path) =>
      `${path} ya existe. Elige otro nombre, o añade --overwrite para reemplazar un archivo.`,
    unknownEnding: (endings) =>
      `El nombre del archivo debe tener una de estas extensiones: ${endings}`,
    missingProgram: (names) =>
      `Este archivo necesita un programa que no está en el PATH o que no funciona: ${names}`,
    needsTrust: (language) =>
      `Un programa en ${language} no se puede mantener lejos de tus archivos, así que añade --trust si confías en este.`,
    needsUnix: 'C++ se evalúa en Linux y macOS. En Windows, ejecuta el comando en WSL.',
    loading: 'Preparando el programa…',
    progress: (cases) => `Casos ejecutados: ${count(cases)}`,
    whichProblem: (ids) =>
      `El archivo no revela qué problema resuelve. Indica uno de estos con --problem: ${ids}`,
    noFunction: (names) =>
      `El archivo no tiene ninguna función que evaluar. Un juez llamaría a una de estas: ${names}`,
    verdicts: {
      right: (problem, cases) =>
        `Correcto. El programa supera los ${count(cases)} casos de ${problem}.`,
      wrong: (problem) => `Incorrecto. El programa da una respuesta errónea a ${problem}.`,
      error: (problem) => `Error. El programa se detiene sin dar respuesta a ${problem}.`,
      'too-slow': (problem) =>
        `Demasiado lento. El programa acierta hasta donde llega, pero no dentro de los límites de ${problem}.`,
      unsure: (problem) =>
        `Sin certeza. No encontramos ningún fallo, pero no pudimos terminar de probar el programa con ${problem}.`,
    },
    input: (input) => `Falla con ${input}.`,
    longList: (start, length) => `[${start}, …] (${count(length)} números)`,
    answers: (expected, found) =>
      `La respuesta correcta es ${expected}, y el programa da ${found}.`,
    growthRow: (size, steps, needed) =>
      `tamaño ${count(size)}: ${steps} pasos, cuando bastarían ${count(needed)}`,
    passesHarder: 'También supera entradas más difíciles, que este juez nunca da.',
    failsHarder:
      'Este juez nunca da las entradas que de verdad lo pondrían a prueba, y el programa no las supera.',
    watchInput: 'Mira cómo se resuelve esta entrada:',
    watchProgram: 'Abre el programa con esta entrada:',
  },
};
