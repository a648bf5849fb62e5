// What the Code tab says in Spanish, model-translated from en.ts.
import { countIn, plain, plural } from '../format.js';
import type { SharedWords } from '../words.js';

const tag = 'es';
const count = /* @__PURE__ */ countIn(tag);
const list = (names: readonly string[]): string => new Intl.ListFormat(tag).format(names);

export const programWords: SharedWords['program'] = {
  editor: {
    label: 'Tu programa. Escape y luego Tab sale del editor.',
    language: 'Lenguaje',
    problem: 'Problema',
    anyProblem: 'Cualquier problema',
    startOver: 'Empezar de nuevo',
    restore: 'Recuperar mi código anterior',
    back: 'Volver al código de ejemplo',
    placeholder: 'Pega aquí tu solución.',
  },
  drafts: {
    saved: 'Guardado',
    unsaved: 'No podemos guardar tu código aquí.',
    download: 'Descargar',
    history: 'Historial',
    noHistory: 'Aquí se conserva el código que se reemplaza o se borra.',
    earlier: 'Código anterior',
    saveAll: 'Guardar todo mi trabajo',
    saveAllLine: 'Un navegador puede borrarlo, así que guárdalo también en un archivo.',
    load: 'Cargar mi trabajo',
    loadLine: 'Se añade a lo que tienes aquí.',
    loaded: 'Tu trabajo se ha cargado.',
    notWork: 'Ese archivo no contiene trabajo guardado.',
    lines: (lines) => plural(tag, lines, { one: '1 línea', other: `${plain(lines)} líneas` }),
  },
  run: 'Ejecutar',
  stop: 'Detener',
  shortcut: 'Ctrl+Intro',
  tryOut: 'Probar mi entrada',

  invitation: {
    headline: 'Pega tu solución o escribe una aquí.',
    text: 'Se ejecuta tal como la enviarías. Si falla, verás la entrada más pequeña que la rompe, y tu propia tabla junto a la correcta.',
    sample: '¿No tienes código a mano? Carga un programa con un error.',
    privacy: 'Tu código se ejecuta en este navegador y no se envía a ninguna parte.',
  },

  progress: {
    fetching: 'Cargando Python. Esto ocurre una sola vez.',
    starting: 'Iniciando Python…',
    ready: 'Ejecutando tu programa…',
    judging: (cases) => `Probando tu programa. Casos hasta ahora: ${count(cases)}`,
  },

  groups: {
    label: 'Pruebas',
    names: {
      examples: 'Ejemplos',
      small: 'Pequeñas',
      ties: 'Empates',
      zeros: 'Ceros',
      odd: 'Longitud impar',
      random: 'Al azar',
      limits: 'Las mayores',
    },
    status: { passes: '✓ pasa', fails: '✗ falla', 'not-run': 'sin ejecutar' },
  },
  printed: 'Tu programa imprimió',
  edited: 'Cambiaste el código después de esta ejecución.',
  judgedAs: (source, title) => `Evaluado como ${source}, ${title}.`,

  right: {
    headline: (cases) => `Tu programa acierta en los ${count(cases)} casos.`,
    returns: (input, value) => `Con ${input} devuelves ${value}. Es correcto.`,
    prints: (input, value) => `Con ${input} imprimes ${value}. Es correcto.`,
    states: (input, own, ours) =>
      `Estados calculados con ${input}: ${count(own)} en tu programa y ${count(ours)} en nuestra tabla.`,
    tooEasy:
      'Eso dice poco: en las hileras de este juez siempre gana el Jugador 1, así que “return true” también pasa.',
    harder: 'Probarlo con hileras impares',
    beyond:
      'Estas hileras quedan fuera de las restricciones del juez, así que el juez acepta tu programa.',
    outside: 'Esta entrada queda fuera de las restricciones del juez, que nunca la pediría.',
  },

  wrong: {
    returns: (input, found, expected) =>
      `Con ${input} devuelves ${found}, pero la respuesta es ${expected}.`,
    prints: (input, found, expected) =>
      `Con ${input} imprimes ${found}, pero la respuesta es ${expected}.`,
    nothing: 'un resultado vacío',
    keepsState:
      'Solo falla después de otras entradas, así que guarda algo de una llamada a la siguiente. Crea el memo de nuevo en cada llamada.',
    unknown:
      'No reconocemos cómo guarda sus resultados tu programa, así que mostramos sus pasos tal cual.',
    hint: 'Juega a mano esta partida pequeña y compara cada jugada con lo que hace tu programa.',
    watch: 'Ver cómo se resuelve',
  },

  error: {
    crashes: (input) => `Con ${input} tu programa se detiene con un error.`,
    doesNotLoad: 'Tu programa no puede arrancar.',
    atLine: (line, message) => `Línea ${plain(line)}: ${message}`,
    noFunction: 'Aquí no hay ninguna función que el juez pueda llamar.',
    nameIt: 'Dale a tu función el nombre que usa el juez. “Empezar de nuevo” muestra ese nombre.',
    onLoading: {
      time: 'El código que está fuera de sus funciones no termina.',
      memory: 'El código que está fuera de sus funciones agota la memoria.',
      stack: 'El código que está fuera de sus funciones inicia una recursión que no termina.',
      output: 'El código que está fuera de sus funciones imprime sin parar.',
    },
    whichProblem: 'No sabemos qué problema resuelve este programa. Elígelo encima del código.',
  },

  exhausted: {
    time: (input) => `Con ${input} a tu programa se le acaba el tiempo.`,
    memory: (input) => `Con ${input} tu programa agota la memoria.`,
    stack: (input) => `Con ${input} tu recursión es demasiado profunda.`,
    output: (input) => `Con ${input} tu programa imprime sin parar.`,
    longRow: (length) => `una hilera de ${count(length)} números`,
    rightSoFar: 'Acierta en todas las entradas que terminó.',
    endless: 'Esta entrada es diminuta, así que busca un bucle que nunca termina.',
    deep: 'Un navegador tiene una pila más pequeña que un juez, así que el juez aún podría aceptarlo. Una tabla que se llena con un bucle no necesita pila.',
    memo: 'Tus llamadas crecen mucho más rápido que el número de estados: los mismos estados se calculan una y otra vez. Un memo recuerda cada respuesta.',
    python:
      'A este tamaño, Python es demasiado lento para casi cualquier tabla. El juez aún podría aceptar tu programa si lo envías como PyPy.',
    seeMemo: 'Ver cómo funciona un memo',
    other: 'Busca trabajo que se haga dos veces, o un patrón que haga innecesaria la tabla.',
    growth: { size: 'Tamaño', calls: 'Tus llamadas', states: 'Estados', amount: count },
  },

  faults: {
    'read-too-early': {
      says: ({ line, cell }) => `La línea ${line} lee ${cell} antes de que se haya llenado.`,
      hint: 'Una celda necesita las celdas a las que llevan sus jugadas. ¿Tus bucles pasan antes por ellas?',
    },
    'never-filled': {
      says: ({ line, cell }) => `La línea ${line} lee ${cell}, que nunca se llena.`,
      hint: 'Anota la primera y la última vuelta de cada bucle. ¿Llegan a todas las celdas?',
    },
    overwritten: {
      says: ({ line, cell, found }) =>
        `La línea ${line} lee ${found} de ${cell}, que cambió al escribir en otra celda.`,
      hint: 'Mira cómo se crea la tabla. ¿Cada una de sus filas es una lista distinta?',
    },
    'negative-index': {
      says: ({ line, cell }) => `La línea ${line} usa ${cell}, cuyo índice es negativo.`,
      hint: '¿Cuánto valen tus índices en el caso más pequeño? Quizá necesite su propia regla.',
    },
    'index-outside': {
      says: ({ line, cell }) => `La línea ${line} usa ${cell}, que está más allá del final.`,
      hint: 'Compara el tamaño de esa lista con el mayor índice al que puede llegar tu programa.',
    },
    'missing-base': {
      says: ({ line, cell }) =>
        `La línea ${line} llega a ${cell}, y ningún caso base ha dado valor al juego más pequeño.`,
      hint: '¿Cuál es el juego más pequeño, cuyo valor no depende de otro? Tu programa tiene que decirlo.',
    },
    'wrong-base': {
      says: ({ line, cell, found, expected }) =>
        `La línea ${line} da al caso base ${cell} el valor ${found}, y no ${expected}.`,
      hint: 'Juega a mano ese juego mínimo. ¿Cómo termina para quien juega?',
    },
    'wrong-source': {
      says: ({ line, cell }) => `La línea ${line} usa ${cell}, pero ninguna jugada lleva ahí.`,
      hint: 'Haz cada jugada a mano y anota el estado completo que deja.',
    },
    'wrong-value': {
      says: ({ line, cell, found, expected }) =>
        `La línea ${line} da a ${cell} el valor ${found}, y no ${expected}, aunque las celdas que lee están bien.`,
      hint: 'Calcula esta celda a mano. ¿Tu programa prueba todas las jugadas, y qué le deja cada una al rival?',
    },
    'wrong-return': {
      says: ({ line }) =>
        `Tu celda del juego completo está bien, pero la línea ${line} saca de ella una respuesta errónea.`,
      hint: 'Vuelve a leer la pregunta. ¿Qué pide exactamente, y quién gana un empate?',
    },
  },
  slips: {
    added: 'Después de tu jugada le toca al rival. ¿Para quién cuenta la celda siguiente?',
    min: 'Cada celda cuenta para quien juega en ella. ¿Qué jugada elegiría ese jugador?',
    swapped: '¿Cada jugada va con la celda que realmente deja?',
    'only-gain': 'El juego sigue después de esta jugada. ¿Dónde entra el resto?',
    'missed-move': 'Enumera las jugadas permitidas aquí. ¿Tu programa las prueba todas?',
  },
  fix: {
    show: 'Ver una solución',
    ours: 'Esta es nuestra solución. Sus celdas cuentan para quien juega.',
    marked:
      'Esta es nuestra solución, cuyas celdas cuentan para quien juega. Compara la línea marcada con la tuya.',
  },

  replay: {
    phase: 'Tu programa',
    own: 'Tu tabla',
    ownCalls: 'Tus llamadas',
    reference: 'La correcta',
    start: (input) => `Tu programa empieza con ${input}.`,
    call: (line, cell) => `Línea ${line}: se llama a ${cell}.`,
    return: (line, cell, value) => `Línea ${line}: ${cell} devuelve ${value}.`,
    read: (line, cell) => `La línea ${line} lee ${cell}.`,
    write: (line, cell, value) => `La línea ${line} da a ${cell} el valor ${value}.`,
    not: (value) => `no ${value}`,
    notFilled: 'sin llenar',
    meanings: {
      lead: 'Tus celdas guardan la ventaja final de quien juega.',
      total: 'Tus celdas guardan el total de quien juega.',
      'first-lead': 'Tus celdas guardan la ventaja final del Jugador 1.',
      'first-total': 'Tus celdas guardan el total del Jugador 1.',
      'opponent-lead': 'Tus celdas guardan la ventaja final del rival de quien juega.',
      'opponent-total': 'Tus celdas guardan el total del rival de quien juega.',
      'second-lead': 'Tus celdas guardan la ventaja final del Jugador 2.',
      'second-total': 'Tus celdas guardan el total del Jugador 2.',
      wins: 'Tus celdas dicen si gana quien juega.',
      loses: 'Tus celdas dicen si pierde quien juega.',
      'first-wins': 'Tus celdas dicen si gana el Jugador 1.',
    },
  },

  notRun: {
    compiled: (language) => `${language} necesita un compilador, así que se evalúa en tu equipo.`,
    command: (file) =>
      `Guárdalo como ${file}, instala el paquete de este proyecto y ejecuta el comando de abajo. Imprime la entrada más pequeña que falla, con un enlace que la abre aquí.`,
    missingFile: (file) => `No se pudo cargar el archivo ${file}.`,
    putBeside: 'Tiene que estar en la misma carpeta que esta página o su script.',
    withoutPython: 'JavaScript y TypeScript funcionan sin él.',
    noSandbox: 'Este sitio no permite el entorno aislado en el que se ejecutan los programas.',
    broken: 'No se pudo ejecutar tu programa.',
    stopped: 'Detuviste el programa.',
  },

  recall: {
    label: 'Prueba de memoria',
    rungs: { blanks: 'Completar', bug: 'Hallar el error', whole: 'Escribirlo todo' },
    tasks: {
      blanks: 'Elige las cinco líneas que faltan y luego ejecuta el programa.',
      bug: 'Una línea de este programa está mal. ¿Cuál?',
      whole: 'Escribe de memoria la solución completa.',
    },
    hidden: 'Nuestra solución queda oculta hasta que lo intentes o te rindas.',
    blanks: {
      state: 'estado',
      base: 'caso base',
      recurrence: 'recurrencia',
      order: 'orden',
      answer: 'respuesta',
    },
    choose: (blank) => `Elige: ${blank}`,
    unfilled: (blanks) => `Falta elegir: ${list(blanks)}.`,
    innocent: (line) => `La línea ${plain(line)} está bien. Mira otra vez.`,
    found: (line) => `Sí, el error está en la línea ${plain(line)}.`,
    giveUp: 'Me rindo',
    again: 'Otro intento',
    next: (rung) => `Siguiente: ${rung}`,
    marks: { right: 'acertaste la última vez', missed: 'fallaste la última vez' },
    wasRight: 'Lo acertaste.',
    wasMissed: 'Lo fallaste.',
    missed: (blanks) => `Lo que fallaste: ${list(blanks)}.`,
    due: 'Vale la pena intentarlo de nuevo ahora.',
    wait: (days) =>
      plural(tag, days, {
        one: 'Vale la pena intentarlo de nuevo mañana.',
        other: `Vale la pena intentarlo de nuevo en ${count(days)} días.`,
      }),
    forget: 'Olvidar mis resultados',
  },
};
