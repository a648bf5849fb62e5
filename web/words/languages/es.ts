// Spanish, model-translated from en.ts.
import { anyOf, bySign, compact, countIn, plain, plural, raised, signed } from '../format.js';
import type { CommandWords, SharedPageWords, SharedWords } from '../words.js';

const tag = 'es';
const count = /* @__PURE__ */ countIn(tag);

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
    },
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
      'lines-joined': () => 'Las líneas se unieron en una hilera.',
      'index-skipped': (excerpt) => `Se omitió la numeración que empieza en ${excerpt}.`,
      'maybe-title': (excerpt) =>
        `Se dejó el primer número, ${excerpt}, en la hilera. También podría pertenecer a las palabras anteriores.`,
    },
  },
  noEngine:
    'Este visualizador necesita WebAssembly activado, y al menos Chrome 108, Edge 108, Firefox 121 o Safari 16.4.',

  editor: {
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

  methods: {
    recursion: {
      name: 'Recursión',
      line: 'Prueba cada partida. Tiempo O(2ⁿ).',
      phase: 'Crear el árbol',
    },
    memo: {
      name: 'Memoización',
      line: 'Igual, pero recuerda cada respuesta. Tiempo O(n²).',
      phase: 'Crear el árbol',
    },
    table: {
      name: 'Tabla',
      line: 'Primero los tramos cortos, sin recursión. Tiempo O(n²).',
      phase: 'Llenar la tabla',
    },
  },

  options: {
    method: 'Método',
    more: 'Más',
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
    label: 'Código',
    copy: 'Copiar',
    copied: 'Copiado',
  },

  controls: {
    label: 'Reproducción',
    play: 'Iniciar',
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
  },

  start: {
    headline: (row) => `¿Quién gana en ${row}?`,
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
  },

  game: {
    player: (player) => `Jugador ${plain(player)}`,
    shortPlayer: (player) => `J${plain(player)}`,
    taken: (moves) => `${count(moves)} tomados`,
  },

  result: {
    firstWins: (first, second) => `Gana el Jugador 1, ${plain(first)} a ${plain(second)}.`,
    secondWins: (first, second) => `Gana el Jugador 2, ${plain(second)} a ${plain(first)}.`,
    difference: 'diferencia',
    withBestPlay: (result) => `Con juego óptimo: ${result}`,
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
  },

  review: {
    label: 'Repaso de las jugadas',
    turned: (turn) => `La partida dio un giro en la jugada ${count(turn)}.`,
    lostHere: 'se perdió',
    neverTurned: 'Ninguna jugada cambió quién gana.',
    isBest: 'Es lo óptimo.',
    forced: 'No hay elección.',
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
  },
};

export const pageWords: SharedPageWords = {
  title: 'Predict the Winner',
  language: { label: 'Idioma', name: 'Español', offer: 'Leer en español' },
  modes: {
    label: 'Modos',
    tabs: { lesson: 'Aprender', watch: 'Observar', challenge: 'Jugar', practice: 'Práctica' },
    activities: {
      challenge: 'Jugar',
      compare: 'Comparar estrategias',
      practice: 'Llenar la tabla',
      check: 'Revisar mi tabla',
    },
  },
  teach: {
    title: 'Enseñar',
    present: 'Muestra esta vista en un proyector.',
    worksheets: 'Imprime una hilera distinta para cada estudiante.',
  },
  darkTheme: 'Tema oscuro',
  close: 'Cerrar',
  tooLongForLink: 'Esta hilera no cabe en un enlace, así que la dirección no la incluye.',

  share: {
    title: 'Compartir',
    line: 'Obtén un enlace, una imagen o un fragmento de código.',
    local:
      'Estas direcciones solo funcionan en este equipo. Para otros, sube los archivos de la carpeta dist a un servidor web y abre Compartir allí. La página sin conexión no hay que subirla.',
    snippets: {
      link: 'Enlace',
      iframe: 'Iframe, para sitios que admiten marcos',
      element: 'Elemento, para tu propia página',
    },
    copyByHand: 'El texto está seleccionado: cópialo con el teclado.',
    groups: { step: 'Este paso', run: 'Animación', table: 'Tabla', steps: 'Todos los pasos' },
    onlyWatch: 'Las figuras y tablas se exportan desde Observar.',
    offline: 'Página sin conexión',
    working: 'Creando el archivo…',
    cancel: 'Cancelar',
    cancelled: 'Cancelado.',
    saved: (file) => `Se guardó ${file}.`,
    failed: (cause) => `Este navegador no pudo crear el archivo (${cause}).`,
  },

  export: {
    tooLong: (limit) => `Este formato admite hileras de hasta ${count(limit)} números.`,
    tooManySteps: (limit) => `Este formato admite hasta ${count(limit)} pasos. Acorta la hilera.`,
    treeTooLarge: (limit) =>
      `Este árbol es demasiado grande para leerse en una figura, que lo admite con hasta ${count(limit)} números. Usa una hilera más corta, o el método de la tabla.`,
  },

  present: {
    title: 'Presentar',
    ask: 'Preguntar antes',
    row: 'Cambiar hilera',
    leave: 'Salir',
    slide: (slide, all) => `Diapositiva ${count(slide)} de ${count(all)}`,
    fullScreen: 'Pantalla completa',
    onlyCore: 'Solo lo esencial',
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
      play: 'Iniciar o pausar',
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
    keepSeed: 'Imprime también las soluciones o anota la semilla: las fichas no la muestran.',
    tooFew: (found) =>
      `Hileras distintas halladas de este tipo: ${count(found)}. Pide menos fichas o hileras más largas.`,
    sheet: (number) => `Ficha ${plain(number)}`,
    name: 'Nombre',
    turn: 'Turno',
    player: 'Jugador',
    winner: 'Ganador',
    keyTitle: (seed) => `Soluciones, semilla ${plain(seed)}`,
  },

  lesson: {
    ownRow: { label: '¿Tienes tu propia hilera?', solve: 'Ver cómo se resuelve' },
    onward: '¿Cómo lo sabe la máquina?',
    contents: 'Contenido',
    core: 'esencial',
    coreMeans: 'Las siete partes esenciales dan para una clase.',
    showAnswer: 'Ver la respuesta',
  },
};

export const commandWords: CommandWords = {
  usage: (
    settings: string,
  ) => `predict-the-winner                                        sirve la página en este equipo
predict-the-winner solve [HILERA | ARCHIVO | -] [--json]  imprime el resultado
predict-the-winner figure [HILERA | ARCHIVO | -] [--step N | --animate] -o ARCHIVO.svg

Una figura también admite estos atributos del elemento:
${settings}

--count indica que el primer número es la cantidad de los demás.
--pick N toma la N-ésima de varias hileras o columnas.
--lang elige el idioma.`,
  serving: (address) => `Predict the Winner está en ${address}  (Ctrl+C lo detiene)`,
  noRow: 'Indica una hilera, como "1 5 2", un archivo, o - para la entrada estándar.',
  noOutput: 'Nombra la figura con -o ARCHIVO.svg.',
  stepOrAnimate: 'Usa --step o --animate, pero no ambos.',
  noFile: (name) => `No existe el archivo: ${name}`,
  pick: 'Indícala con --pick:',
  severalCases: (cases) =>
    `El texto contiene ${count(cases)} hileras, y cada una se resuelve por separado.`,
};
