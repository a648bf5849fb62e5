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
    handIn: 'Guardar el archivo para entregar',
    startOver: 'Empezar de nuevo',
    restore: 'Recuperar mi código anterior',
    back: 'Volver al código de ejemplo',
    placeholder: 'Pega aquí tu solución.',
    compiler: (megabytes) => `La primera ejecución carga un compilador de ${plain(megabytes)} MB.`,
    unfold: 'Editar mi programa',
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
    check: '¿Usas otro lenguaje? Imprime tu tabla y la revisamos.',
  },

  progress: {
    fetching: (language) => `Cargando ${language}. Esto ocurre una sola vez.`,
    starting: (language) => `Iniciando ${language}…`,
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
      random: 'Al azar',
      limits: 'Las mayores',
      extremes: 'Extremos',
      long: 'Largas',
    },
    status: { passes: 'pasa', fails: 'falla', 'not-run': 'sin ejecutar' },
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
    twoTests: 'La entrada contenía estos números dos veces, como dos pruebas.',
    keepsState:
      'Solo falla después de otras entradas, así que guarda algo de una llamada a la siguiente. Crea el memo de nuevo en cada llamada.',
    unknown:
      'No reconocemos cómo guarda sus resultados tu programa, así que mostramos sus pasos tal cual.',
    hint: 'Juega a mano esta partida pequeña y compara cada jugada con lo que hace tu programa.',
    watch: 'Ver cómo se resuelve',
    smallest: 'la entrada más pequeña que encontramos',
    silent: (input, expected) => `Con ${input} no devuelves nada. La respuesta es ${expected}.`,
    noReturn:
      'Tu función no devuelve ningún valor. Puede que le falte un return, o que devuelva algo que nunca se asignó.',
    noPrint: 'Tu programa termina sin imprimir una respuesta.',
    python2:
      'Parece Python 2, así que lo ejecutamos como tal: allí / redondea los enteros hacia abajo.',
  },

  error: {
    crashes: (input) => `Con ${input} tu programa se detiene con un error.`,
    doesNotLoad: 'Tu programa no puede arrancar.',
    atLine: (line, message) => `Línea ${plain(line)}: ${message}`,
    noFunction: 'Aquí no hay ninguna función que el juez pueda llamar.',
    nameIt: 'Dale a tu función el nombre que usa el juez.',
    onLoading: {
      memory: 'El código que está fuera de sus funciones agota la memoria.',
      stack: 'El código que está fuera de sus funciones inicia una recursión que no termina.',
      output: 'El código que está fuera de sus funciones imprime sin parar.',
      steps: 'El código que está fuera de sus funciones no termina.',
      time: 'Al código que está fuera de sus funciones se le acaba el tiempo aquí.',
    },
    misuses: {
      exit: 'Tu función sale del programa antes de devolver una respuesta.',
      input: 'Tu función lee la entrada estándar, que aquí está vacía.',
      async: 'Tu función es async, así que vuelve antes de tener una respuesta.',
    },
    otherLanguage: (language) => `Parece ${language}. Si lo es, elige ese lenguaje.`,
    justReturn: 'El juez pasa la entrada como argumentos y toma lo que la función devuelve.',
    pasted: {
      'line-numbers': 'Cada línea empieza con su número de línea, que vino al pegar.',
      prompts: 'Las líneas empiezan con indicadores como >>>, que vinieron al pegar.',
      quotes:
        'Esa línea tiene comillas curvas, como las de un documento. El código necesita comillas rectas.',
      dashes:
        'Esa línea tiene una raya, como las de un documento. El código necesita el signo menos del teclado.',
      entities: 'Esa línea tiene una entidad HTML, como &lt; en lugar de <.',
      wide: 'Esa línea tiene signos de puntuación de ancho completo. El código necesita los estrechos.',
    },
  },

  exhausted: {
    time: (input) => `Con ${input} a tu programa se le acaba el tiempo.`,
    memory: (input) => `Con ${input} tu programa agota la memoria.`,
    stack: (input) => `Con ${input} tu recursión es demasiado profunda.`,
    output: (input) => `Con ${input} tu programa imprime sin parar.`,
    longRow: (length) => `una hilera de ${count(length)} números`,
    endless: 'Esta entrada es diminuta, así que busca un bucle que nunca termina.',
    memo: 'Sus pasos crecen mucho más rápido de lo necesario. ¿Se calcula un estado una y otra vez? Un memo recuerda cada respuesta.',
    seeMemo: 'Ver cómo funciona un memo',
    growth: {
      size: 'Tamaño',
      own: 'Tus pasos',
      needed: 'Bastan',
      meaning: 'Un paso es una llamada, una vuelta de un bucle o un elemento que copia un corte.',
      steps: (steps, isCut) => (isCut ? `más de ${count(steps)}` : count(steps)),
    },
    rightUpTo: (largest) => `Acierta en todas las entradas que terminó, hasta ${largest}.`,
    stillRunning: (input, steps) =>
      `Con ${input} tu programa sigue en marcha después de ${count(steps)} pasos.`,
    onePass:
      'Sus pasos crecen más deprisa de lo necesario. ¿Recorre cada estado todas sus jugadas? Casi todas son también las del estado siguiente.',
    repeats:
      'Sus pasos crecen más rápido de lo necesario. ¿Se calcula algo, como una suma, de nuevo para cada celda?',
    formula:
      'Sus pasos crecen con la entrada, y ninguna tabla alcanza el límite de este problema. ¿Qué patrón siguen las respuestas pequeñas?',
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
      says: ({ line, cell, found, expected }) =>
        `La línea ${line} llega a ${cell}, un juego mínimo, y tiene ${found} para él, no ${expected}.`,
      hint: 'El valor de un juego mínimo no necesita ningún otro. ¿Qué caso base tuyo lo da?',
    },
    'wrong-base': {
      says: ({ line, cell, found, expected }) =>
        `La línea ${line} da al caso base ${cell} el valor ${found}, y no ${expected}.`,
      hint: 'Juega a mano ese juego mínimo. ¿Cómo termina para quien juega?',
    },
    'wrong-source': {
      says: ({ line, cell, step }) =>
        `La línea ${line} usa ${cell}, pero ninguna jugada desde ${step} lleva ahí.`,
      hint: 'Haz cada jugada a mano y anota el estado completo que deja.',
    },
    'wrong-value': {
      says: ({ line, cell, found, expected }) =>
        `La línea ${line} da a ${cell} el valor ${found}, y no ${expected}.`,
      hint: 'Calcula esta celda a mano, jugada por jugada. ¿Dónde obtiene tu programa otro número?',
    },
    'wrong-return': {
      says: ({ line }) =>
        `Tu celda del juego completo está bien, pero lo que da la línea ${line} no.`,
      hint: 'Calcula esa línea a mano. ¿Son correctos todos sus valores, y es justo lo que pide la pregunta?',
    },
    reused: {
      says: ({ line, expected, cell, found }) =>
        `La línea ${line} necesita ${expected} de ${cell}, que en ese momento guarda ${found}.`,
      hint: 'Cada celda de tu arreglo sirve a varios estados por turno. ¿En qué orden deben correr tus bucles?',
    },
    truncated: {
      says: ({ cell, value, found }) =>
        `${cell} recibe ${value}, pero solo puede guardarlo como ${found}.`,
      hint: 'Mira cómo se crea la tabla. ¿Qué números caben en su tipo?',
    },
    'shared-key': {
      says: ({ line, cell, call }) =>
        `La línea ${line} da a ${cell} el resultado que se guardó para ${call}.`,
      hint: '¿La clave de tu memo contiene el estado completo? Si tiene filas, ¿cada una es una lista distinta?',
    },
    runaway: {
      says: ({ line, cell }) =>
        `La línea ${line} llama a ${cell}, y desde ahí las llamadas van más hondo que cualquier partida.`,
      hint: '¿Cada llamada hace más pequeño el juego, y un caso base detiene el más pequeño?',
    },
    'wrong-start': {
      says: ({ line, cell, variable, found, expected }) =>
        `La línea ${line} inicia ${variable} en ${found}, y ese acaba siendo el valor de ${cell}, que debería ser ${expected}.`,
      hint: 'Hasta la mejor jugada puede ser peor que eso. ¿Qué valor inicial superan todas las jugadas?',
    },
  },
  sites: {
    variable: ({ line, cell, variable, value, found, expected }) =>
      `La línea ${line} pone ${value} en ${variable}, y ${cell} acaba valiendo ${found}, no ${expected}.`,
    call: ({ line, call }) => `La línea ${line} llama a ${call}.`,
    skipsCell: ({ line, cell, shownAt }) =>
      `El bucle de la línea ${line} nunca llena ${cell}, que se lee en la línea ${shownAt}.`,
    skipsMove: ({ line, cell, found, expected }) =>
      `El bucle de la línea ${line} no prueba todas las jugadas, y ${cell} acaba valiendo ${found}, no ${expected}.`,
  },
  slips: {
    'wrong-next': '¿Qué estado deja realmente cada jugada?',
    'only-gain': 'El juego sigue después de esta jugada. ¿Dónde entra el resto?',
    'missed-move': 'Enumera las jugadas permitidas aquí. ¿Tu programa las prueba todas?',
    'wrong-sign': 'Después de tu jugada le toca al rival. ¿Para quién cuenta la celda siguiente?',
    'worst-move': 'Cada celda cuenta para quien juega en ella. ¿Qué jugada elegiría ese jugador?',
    'swapped-moves': '¿Cada jugada va con la celda que realmente deja?',
  },
  fix: {
    show: 'Ver una solución',
    ours: 'Esta es nuestra solución. Sus celdas cuentan para quien juega.',
    otherProblem: (title) =>
      `Esta es nuestra solución de ${title}. Llena la tabla que necesitas, y le hace otra pregunta.`,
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
      `Instala el paquete de este proyecto, guarda el programa como ${file} y ejecuta este comando. Imprime la entrada más pequeña que falla.`,
    missingFile: (file) => `No se pudo cargar el archivo ${file}.`,
    putBeside: 'Tiene que estar en la misma carpeta que esta página o su script.',
    withoutPython: 'JavaScript y TypeScript funcionan sin él.',
    noRoom:
      'El compilador necesita cerca de 1 GB de memoria libre. Cierra otras pestañas o prueba con un dispositivo más grande.',
    noSandbox: 'Este sitio no permite el entorno aislado en el que se ejecutan los programas.',
    broken: 'No se pudo ejecutar tu programa.',
    stopped: 'Detuviste el programa.',
    download: (file) => `Descargar ${file}`,
    otherRules: (source, fixed) =>
      `${source} siempre tiene ${fixed}, y no se lo pasa a tu función.`,
    changeInput: 'Tu entrada tiene otras reglas, así que no ejecutamos tu programa con ella.',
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

  unsure: {
    python:
      'A este tamaño, Python es demasiado lento para casi cualquier tabla. El juez aún podría aceptar tu programa si lo envías como PyPy.',
    headline: 'No encontramos ningún fallo, pero no pudimos terminar las pruebas.',
    deep: 'Nuestra pila es más pequeña que la de un juez, así que el juez bien puede aceptarlo. Una tabla que se llena con un bucle no necesita pila.',
    limits:
      'No vimos que su trabajo crezca demasiado rápido, y nuestros límites no son los del juez.',
    package: (name) => `Necesita el paquete ${name}, que no tenemos.`,
    compiler: (message) =>
      `Nuestro compilador, Clang, rechaza algo que el del juez quizá acepte: ${message}`,
    platform: (message) => `Necesita algo que un juez tiene y nosotros no: ${message}`,
  },

  statement: {
    label: 'Problema',
    reads: {
      row: () =>
        'La entrada tiene la cantidad de números en una línea y los números en la siguiente.',
      'number-and-count': (number, list) =>
        `La entrada tiene ${number} y la longitud de ${list} en una línea, y ${list} en la siguiente.`,
      'count-and-number': (number, list) =>
        `La entrada tiene la longitud de ${list} y después ${number} en una línea, y ${list} en la siguiente.`,
      tests: (list) =>
        `La entrada tiene la cantidad de pruebas. Cada prueba tiene la longitud de ${list} en una línea, y ${list} en la siguiente.`,
    },
    amount: (number) => count(number).replace('-', '−'),
    row: (shortest, longest, low, high) =>
      `De ${count(shortest)} a ${count(longest)} números, cada uno de ${low} a ${high}`,
    number: (name, low, high) => `${name} de ${low} a ${high}`,
    bestPlay: 'Ambos juegan lo mejor posible.',
  },

  printedInPart: (length) =>
    `Tu programa imprimió más que estos primeros ${count(length)} caracteres`,

  verdicts: {
    right: 'Correcto',
    wrong: 'Incorrecto',
    error: 'Error',
    'too-slow': 'Demasiado lento',
    unsure: 'No podemos saberlo',
  },

  unknown: {
    function: (name) => `¿Qué problema resuelve ${name}?`,
    program: '¿Qué problema resuelve este programa?',
    noneFits: 'Ninguno de los problemas que conocemos recibe la entrada de esa forma.',
    showAnyway: 'No es ninguno de estos. Mostrar su tabla de todos modos.',
    gives: (input, value) => `Con ${input} tu programa da ${value}.`,
    unjudged: 'No conocemos su problema, así que no sabemos si es correcto.',
    namedFor: (title) => `Tu función lleva el nombre de ${title}. Evaluarla como tal.`,
  },
};
