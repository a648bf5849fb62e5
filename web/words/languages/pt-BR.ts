// Brazilian Portuguese, model-translated from en.ts.
import { anyOf, bySign, compact, countIn, plain, plural, raised, signed } from '../format.js';
import type { CommandWords, PageWords, Words } from '../words.js';

const tag = 'pt-BR';
const count = /* @__PURE__ */ countIn(tag);

export const elementWords: Words = {
  input: {
    causes: {
      empty: ({ excerpt }) =>
        excerpt
          ? `O tamanho deve ser pelo menos 1, não ${excerpt}.`
          : 'A fila está vazia. Digite ao menos um número, como 1, 5, 2.',
      'too-large': ({ excerpt }) =>
        `Com “${excerpt}”, os valores absolutos somam mais de 2^53 − 1, e a conta deixa de ser exata.`,
      'too-long': ({ limit }) => `A fila é longa demais: o limite é de ${count(limit)} números.`,
      'too-long-for-method': ({ limit }) =>
        `A fila é longa demais para este método, que aceita até ${count(limit)} números.`,
      'text-too-long': ({ limit }) =>
        `O texto é longo demais: o limite é ${count(limit / 2 ** 20)} MB.`,
      'not-a-number': ({ excerpt }) => `“${excerpt}” não é um número.`,
      fraction: ({ excerpt }) =>
        `“${excerpt}” não é inteiro. Multiplique todos os valores por 10 ou 100: o vencedor não muda.`,
      'decimal-comma': ({ excerpt }) =>
        `“${excerpt}” parece um número com vírgula decimal. Use inteiros, sempre com o mesmo separador.`,
      'missing-value': () => 'Falta um valor aqui. Inclua-o ou tire o separador a mais.',
      'ambiguous-separator': ({ excerpt }) =>
        `“${excerpt}” pode ser um número ou vários. Omita os separadores de milhar e use sempre o mesmo separador.`,
      'ambiguous-point': ({ excerpt }) =>
        `O ponto em “${excerpt}” pode indicar milhar ou decimais. Escreva o número sem ele.`,
      'leading-zero': ({ excerpt }) =>
        `“${excerpt}” pode ser o final de um número maior. Omita separadores de milhar e zeros iniciais.`,
      range: ({ excerpt }) =>
        `“${excerpt}” pode ser uma faixa, uma subtração ou dois números. Escreva cada número, com vírgulas entre eles.`,
      'several-rows': ({ rows, inColumns }) =>
        inColumns
          ? 'O texto tem várias colunas de números. Escolha a que contém a fila.'
          : `O texto contém ${count(rows.length)} filas. Escolha uma.`,
      'stray-number': ({ excerpt }) =>
        `“${excerpt}” está fora dos colchetes. Coloque-o dentro ou tire os colchetes.`,
      unbalanced: ({ excerpt }) => `Este ${excerpt} está sem par. Falta parte do texto?`,
      'parity-needs-even': () =>
        'Paridade só serve a quem joga diante de uma quantidade par: o Jogador 1 em fila de tamanho par, o Jogador 2 em ímpar.',
      'table-shape': ({ excerpt, limit, found }) => {
        const need = `Esta fila precisa de uma tabela de ${count(limit)} × ${count(limit)}, ou de um triângulo cujas linhas comecem na diagonal.`;
        if (found === limit) return `“${excerpt}” tem valores a mais ou a menos. ${need}`;
        return found === 1
          ? `Isto é só uma linha. Se o seu programa usa um só vetor, imprima-o quando tiver os casos base e após cada passada do laço externo, e cole as ${count(limit)} linhas.`
          : `${need} Linhas encontradas: ${count(found)}.`;
      },
      'empty-range': () => 'O valor mínimo é maior que o máximo.',
      'impossible-even': () =>
        'O Jogador 2 nunca vence em fila de tamanho par: o Jogador 1 pode pegar todas as posições pares ou todas as ímpares, as que somarem mais. Escolha um tamanho ímpar.',
      'impossible-length': ({ limit }) =>
        `Com menos de ${count(limit)} números, pegar a ponta maior é sempre o melhor. Escolha uma fila mais longa.`,
      'impossible-range': () =>
        'Nenhuma fila deste tamanho tem essa propriedade com estes valores. Amplie a faixa.',
      'not-found': () =>
        'Nenhuma fila assim foi encontrada. Amplie a faixa de valores ou mude o tamanho.',
      'not-a-row': ({ excerpt }) => `Uma fila é um vetor de inteiros, não ${excerpt}.`,
      'not-text': ({ excerpt }) => `Só é possível ler texto simples, não ${excerpt}.`,
      'unknown-option': ({ excerpt, allowed }) =>
        allowed.length > 0
          ? `“${excerpt}” não é um destes: ${allowed.join(', ')}.`
          : `“${excerpt}” deve ser um número inteiro entre −2^53 e 2^53.`,
      'wrong-count': ({ excerpt, found }) =>
        `“${excerpt}” não é a quantidade de números seguintes, que é ${count(found)}.`,
      'table-truncated': () =>
        'Estas “...” substituem valores que não foram impressos. Imprima a tabela linha por linha, ou use uma fila mais curta.',
      'table-rounded': () =>
        'Alguns valores desta tabela estão arredondados ou não são inteiros, então não dá para julgá-la. Imprima-os como inteiros, com todos os dígitos.',
      'table-of-booleans': () =>
        'Esta tabela só contém verdadeiro e falso, então não dá para julgá-la. Imprima as vantagens ou os totais de onde eles vêm.',
      'table-without-answer': () =>
        'Todos os valores desta tabela estão certos, mas a célula da fila inteira está vazia. Tudo bem se o seu programa calcula a resposta sem guardá-la. Caso contrário, um laço termina cedo demais.',
      'several-tables': () =>
        'Este texto contém mais de uma tabela, e nem todas estão certas. Cole apenas a tabela que você quer conferir.',
      'table-unknown': () =>
        'Esta tabela não se parece com nenhuma que conhecemos para esta fila, então não dá para julgá-la. Ela foi impressa para esta fila, e cada célula contém uma vantagem ou um total?',
    },
    inText: ({ line, column }, cause) => `Linha ${count(line)}, coluna ${count(column)}: ${cause}`,
    inArray: (index, cause) => `nums[${String(index)}]: ${cause}`,
    notes: {
      'title-skipped': (excerpt) => `“${excerpt}” foi ignorado como título.`,
      'text-ignored': (excerpt) => `“${excerpt}”, ao lado da fila, foi ignorado.`,
      thousands: (excerpt) => `“${excerpt}” foi lido como um só número, com separador de milhar.`,
      'count-dropped': (excerpt) => `${excerpt} foi lido como a quantidade, e o resto como a fila.`,
      'maybe-count': (excerpt) =>
        `O primeiro número, ${excerpt}, ficou na fila. Ele também pode ser a quantidade dos demais.`,
      'count-mismatch': (excerpt) =>
        `O primeiro número, ${excerpt}, ficou na fila: ele não é a quantidade dos demais.`,
      'lines-joined': () => 'As linhas foram lidas como uma só fila.',
      'index-skipped': (excerpt) => `A numeração que começa em ${excerpt} foi ignorada.`,
      'maybe-title': (excerpt) =>
        `O primeiro número, ${excerpt}, ficou na fila. Ele também pode pertencer às palavras anteriores.`,
    },
  },
  noEngine:
    'Este visualizador precisa de WebAssembly ativado, e pelo menos Chrome 108, Edge 108, Firefox 121 ou Safari 16.4.',

  editor: {
    label: 'Fila de números',
    placeholder: 'Digite, cole ou solte números',
    tooLongToEdit: (length) => `${count(length)} números: demais para editar aqui`,
    apply: 'Usar esta fila',
    dropFirst: 'Remover',
    dismiss: 'Fechar',
    examples: 'Exemplos',
    random: 'Sortear',
    length: 'Tamanho',
    min: 'Mínimo',
    max: 'Máximo',
    seed: 'Semente',
    anySeed: 'livre',
    property: 'Tipo',
    properties: {
      any: 'Qualquer fila',
      'greedy-loses': 'Ótimo vence ou empata, guloso perde',
      'second-wins': 'Jogador 2 vence',
      tie: 'Empate',
      'smaller-end': 'A ponta menor é a melhor',
      'greedy-loses-strictly': 'Ótimo vence, guloso perde',
    },
    newRow: 'Nova fila',
    openFile: 'Abrir um arquivo',
    moreRows: (rows) => `Outras ${count(rows)} não aparecem.`,
  },

  examples: {
    smallest: 'Pequena, para conferir à mão.',
    losing: 'As duas pontas liberam o 5: o Jogador 1 perde.',
    greedy: 'Pegar a ponta maior perde; pegar o 1 vence.',
    tie: 'O empate favorece o Jogador 1.',
    one: 'Um número: só o caso base.',
    two: 'Dois números: pegue o maior.',
    equal: 'Todos iguais: qualquer jogada dá no mesmo.',
    negative: 'É preciso pegar os negativos também.',
    parity: 'As posições 0, 2, 4 e 6 somam mais, mas o Jogador 1 perde.',
    stoneGame: 'Stone Game: com tamanho par e total ímpar, o Jogador 1 vence.',
    long: 'Vinte números: meio milhão de partidas, mas só 210 células.',
  },

  methods: {
    recursion: {
      name: 'Recursão',
      line: 'Testa cada partida. Tempo O(2ⁿ).',
      phase: 'Montar a árvore',
    },
    memo: {
      name: 'Memoização',
      line: 'Igual, mas guarda cada resposta. Tempo O(n²).',
      phase: 'Montar a árvore',
    },
    table: {
      name: 'Tabela',
      line: 'Trechos curtos primeiro, sem recursão. Tempo O(n²).',
      phase: 'Preencher a tabela',
    },
    rolling: { name: 'Um vetor', line: 'A tabela em memória O(n).', phase: 'Atualizar o vetor' },
    linear: {
      name: 'Linear',
      line: 'Funde picos; depois, guloso. Tempo O(n).',
      phase: 'Fundir os picos',
    },
  },

  options: {
    method: (name) => `Método: ${name}`,
    advanced: 'avançado',
    order: 'Ordem',
    orders: { length: 'Tamanho', rows: 'Linhas', columns: 'Colunas', 'top-down': 'De cima' },
    layout: 'Formato',
    layouts: { grid: 'Grade', pyramid: 'Pirâmide' },
    labels: 'Rótulos',
    labelNames: { lead: 'Vantagem na vez', minimax: 'Máx/mín' },
  },

  panels: {
    row: 'A fila',
    table: 'A tabela',
    tree: 'A árvore de chamadas. Mais e menos dão zoom; Shift e as setas deslocam.',
    stack: 'A pilha de blocos',
  },

  heat: {
    label: 'O que o mapa de calor mostra',
    names: { lead: 'Quem vence', end: 'Melhor ponta' },
    legends: {
      lead: (most) => [`J2 +${compact(most, count)}`, `J1 +${compact(most, count)}`],
      end: () => ['Esq.', 'Ambas', 'Dir.'],
    },
    map: 'A tabela como mapa de calor. Mais e menos dão zoom; Shift e as setas deslocam.',
    goTo: 'Ir a i, j',
    noSuchCell: (last) => `Informe i e j, com 0 ≤ i ≤ j ≤ ${plain(last)}.`,
    filling: 'Preenchendo a tabela…',
  },

  log: {
    label: 'Todos os passos',
    paged: (length) => `Mostrando os ${count(length)} passos em torno do atual.`,
  },

  zoom: {
    zoomIn: 'Ampliar',
    zoomOut: 'Reduzir',
    fit: 'Ver tudo, ou voltar ao passo atual',
  },

  code: {
    label: 'Código',
    none: 'Nenhum',
    copy: 'Copiar',
    copied: 'Copiado',
  },

  costs: {
    thisRow: (length) => `Custo desta fila (n = ${count(length)})`,
    work: 'Trabalho',
    memory: 'Memória',
    amount: count,
    powerOfTwo: (exponent) => `2${raised(exponent)} − 1`,
    growth: {
      work: 'Trabalho por n: chamadas, células ou passos',
      memory: 'Memória por n: valores guardados',
    },
    summary: {
      work: 'A recursão dobra a cada número. Memoização, tabela e um vetor crescem com n ao quadrado; o linear, com n.',
      memory: 'Memoização e tabela crescem com n ao quadrado; os outros, com n.',
    },
  },

  limit: {
    recursion: (calls, limit) =>
      `A recursão simples faria ${calls} chamadas nesta fila. Sua árvore é desenhada para até ${count(limit)} números.`,
    memo: (calls, limit) =>
      `Com memoização, esta fila exigiria ${calls} chamadas. A árvore é desenhada para até ${count(limit)} números.`,
    steps: (limit) =>
      `A fila é longa demais para desenhar: os passos aparecem para até ${count(limit)} números.`,
    offer: (name) => `Mudar para ${name}`,
  },

  controls: {
    label: 'Reprodução',
    play: 'Iniciar',
    pause: 'Pausar',
    restart: 'Recomeçar',
    previous: 'Passo anterior',
    next: 'Próximo passo',
    result: 'Resultado',
    last: 'Fim',
    speed: 'Velocidade',
    scrubber: 'Passo',
    position: (step, stepCount) => `Passo ${count(step)} de ${count(stepCount)}`,
    gamePhase: 'Partida',
  },

  table: {
    caption:
      'A tabela dp. A linha i, coluna j guarda com que vantagem o jogador da vez termina nos números de i a j.',
    empty: 'vazia',
    answer: 'resposta',
    rowHeader: (i) => `i = ${plain(i)}`,
    columnHeader: (j) => `j = ${plain(j)}`,
  },

  start: {
    headline: (row) => `Quem vence em ${row}?`,
    long: (length) => `A fila tem ${count(length)} números. Iniciar mostra como ela é resolvida.`,
    rules:
      'Dois jogadores se revezam pegando o número de uma das pontas da fila. Vence quem somar mais (no empate, o Jogador 1).',
    orders: {
      length:
        'Cada célula dp[i][j] da tabela vai responder a uma pergunta menor: nos números da posição i à posição j, com que vantagem termina o jogador que começa?',
      rows: 'Cada célula lê a de baixo e a anterior na sua linha. Então também dá para preencher as linhas de baixo para cima.',
      columns:
        'Cada célula lê a de baixo e a anterior na sua linha. Então também dá para preencher cada coluna subindo.',
      'top-down':
        'Esta ordem preenche as linhas de cima para baixo, como quase todo laço. Ela trava com três números ou mais.',
    },
    recursion:
      'O jeito simples é testar as duas pontas e fazer a mesma pergunta sobre o que resta. Veja quantas vezes um trecho se repete.',
    memo: 'É a mesma recursão, mas cada resposta vai para uma tabela, e nenhum trecho é calculado duas vezes.',
    rolling:
      'Cada diagonal da tabela só precisa da anterior, então basta um vetor d. A tabela ao fundo é só um guia.',
    linear:
      'Avançado: os números vão para uma pilha, onde todo pico x ≤ m ≥ y se funde em x − m + y. No vale que resta, o jogo guloso é ótimo.',
  },

  blocked: {
    headline: (cell, empty) => `Travou: ${cell} precisa de ${empty}, ainda vazia.`,
    why: 'Toda célula lê a linha de baixo, então essa linha deve ser preenchida antes.',
    inPrograms: 'Um programa leria aqui o 0 inicial e seguiria, até uma resposta errada.',
    offer: 'Começar pela linha de baixo',
  },

  ask: {
    hidden: 'Calcule. O próximo passo mostra a resposta.',
  },

  tree: {
    ask: (numbers) => `Qual a vantagem de quem joga em ${numbers}?`,
    askMinimax: (numbers, mover) =>
      mover === 1
        ? `Em ${numbers}, é a vez do Jogador 1, que quer o maior valor.`
        : `Em ${numbers}, é a vez do Jogador 2, que quer o menor valor.`,
    tryBoth: (left, right) =>
      `Tente pegar ${plain(left)}, depois tente ${plain(right)}. Cada caso repete a pergunta com o que resta.`,
    again: (occurrence) =>
      `Esta é a chamada ${count(occurrence)} no mesmo trecho. A recursão simples esqueceu a resposta e começa de novo.`,
    notInTable: 'Ainda não está na tabela.',
    hit: 'A tabela já tem esta resposta, então a chamada retorna na hora e nada cresce abaixo dela.',
    hitBadge: 'memo',
    minimax: (numbers, mover, value) =>
      `Na vez do Jogador ${plain(mover)}, ${numbers} vale ${signed(value)} para o Jogador 1.`,
    restForFirst: (numbers, value) =>
      `O que resta, ${numbers}, vale ${signed(value)} para o Jogador 1.`,
    leadsTo: (value, other) => `Esta ponta leva a ${signed(value)}; a outra, a ${signed(other)}.`,
    stack: 'Pilha de chamadas',
    tally: (calls, repeats) => `Chamadas: ${count(calls)} · Repetidas: ${count(repeats)}`,
  },

  rolling: {
    was: (value) => `era ${value}`,
    old: (slot) => `${slot} antigo`,
    stillOld: (own, next) =>
      `Ambos ainda eram os antigos: ${own} é lido antes de ser escrito, e esta passada não chegou a ${next}.`,
  },

  linear: {
    legend: 'Pilha → (mais alto é maior)',
    push: (number) => `${plain(number)} entra na pilha.`,
    onward: {
      push: 'Não há pico no topo, então entra o próximo número.',
      fuse: 'Os três do topo agora formam um pico: o do meio é maior ou igual aos dois vizinhos.',
      take: 'Não restam picos nem números: a pilha é um vale, que desce e depois sobe.',
    },
    fuse: (numbers, value) => `${numbers} age como um bloco de valor ${plain(value)}.`,
    why: (x, m, y) =>
      `Quem pega ${plain(x)} libera ${plain(m)} para o rival, e depois fica com ${plain(y)}.`,
    take: (player, value, end) =>
      end === 'left'
        ? `O Jogador ${plain(player)} pega o bloco de valor ${plain(value)} (esquerda).`
        : `O Jogador ${plain(player)} pega o bloco de valor ${plain(value)} (direita).`,
    greedyIsBest:
      'Em um vale, o maior bloco sempre fica em uma ponta, então o melhor é pegar a ponta maior.',
    gameFollows: 'A seguir, a mesma partida, número a número.',
    partOf: (numbers) => `Todo o bloco ${numbers} sai por esta ponta.`,
    ownBlock: 'É o bloco da ponta maior.',
  },

  cell: {
    label: 'Explicação',
    headline: (numbers, lead) =>
      bySign(lead, {
        ahead: (by) => `Em ${numbers}, quem começa termina ${by} à frente.`,
        behind: (by) => `Em ${numbers}, quem começa termina ${by} atrás.`,
        level: `Em ${numbers}, quem começa termina empatado.`,
      }),
    base: (number) =>
      `Com um só número não há escolha: quem joga pega ${plain(number)} e o rival fica sem nada.`,
    take: (number, end) =>
      end === 'left' ? `Pegar ${plain(number)} (esquerda)` : `Pegar ${plain(number)} (direita)`,
    option: (title, sum, mark) => (mark ? `${title}: ${sum} (${mark}).` : `${title}: ${sum}.`),
    better: 'melhor',
    equal: 'tanto faz',
    opponent: (numbers, lead) =>
      bySign(lead, {
        ahead: (by) =>
          `Aí seu rival termina ${by} à frente em ${numbers}, o que conta contra você.`,
        behind: (by) => `Aí seu rival termina ${by} atrás em ${numbers}, o que conta a seu favor.`,
        level: `Aí seu rival empata em ${numbers}, o que não muda nada.`,
      }),
    top: (lead) =>
      bySign(lead, {
        ahead: (by) => `Na fila inteira, o Jogador 1 começa, termina ${by} à frente e vence.`,
        behind: (by) => `Na fila inteira, o Jogador 1 começa, termina ${by} atrás e perde.`,
        level: 'Na fila inteira, o Jogador 1 começa e empata, o que conta como vitória.',
      }),
  },

  game: {
    player: (player) => `Jogador ${plain(player)}`,
    shortPlayer: (player) => `J${plain(player)}`,
    taken: (moves) => `${count(moves)} pegos`,
    turn: (turn, player, number, end) =>
      end === 'left'
        ? `Turno ${count(turn)}: o Jogador ${plain(player)} pega ${plain(number)} (esquerda).`
        : `Turno ${count(turn)}: o Jogador ${plain(player)} pega ${plain(number)} (direita).`,
    better: (lead, other) =>
      `Isso rende ${signed(lead)} a quem joga; a outra ponta, ${signed(other)}.`,
    equal: (lead) => `Cada ponta rende ${signed(lead)} a quem joga.`,
    remaining: (numbers) => `Resta: ${numbers}.`,
    soFar: 'J1: vantagem atual',
    fromHere: 'ótimo daqui em diante',
    cell: {
      current: 'célula atual',
      top: 'topo',
      whose: (toMove) =>
        toMove === 1
          ? 'É a vez do Jogador 1, então a célula atual é somada.'
          : 'É a vez do Jogador 2, então a célula atual é subtraída.',
      predicted: 'A diferença é a mesma que a célula do topo previu.',
    },
    call: {
      current: 'chamada atual',
      top: '1ª chamada',
      whose: (toMove) =>
        toMove === 1
          ? 'É a vez do Jogador 1, então a chamada atual é somada.'
          : 'É a vez do Jogador 2, então a chamada atual é subtraída.',
      predicted: 'A diferença é a mesma que a primeira chamada retornou.',
    },
    block: {
      current: 'ainda por vir',
      top: 'previsto',
      predicted: 'A diferença é a mesma que os blocos previram.',
    },
  },

  result: {
    firstWins: (first, second) => `O Jogador 1 vence, ${plain(first)} a ${plain(second)}.`,
    secondWins: (first, second) => `O Jogador 2 vence, ${plain(second)} a ${plain(first)}.`,
    tie: (score) => `Empate em ${plain(score)} a ${plain(score)}, que favorece o Jogador 1.`,
    lastMove: (player, number) =>
      `O Jogador ${plain(player)} pega o último número, ${plain(number)}.`,
    difference: 'diferença',
    judge: 'O Jogador 1 vence? O LeetCode espera',
    withBestPlay: (result) => `Com jogo ótimo: ${result}`,
    greedyMisleads: 'O jogo guloso dá outro vencedor: compare',
  },

  seats: {
    names: {
      human: 'Humano',
      optimal: 'Ótimo',
      greedy: 'Guloso',
      random: 'Aleatório',
      'anti-greedy': 'Antiguloso',
      parity: 'Paridade',
    },
    lines: {
      optimal: 'Ótimo lê cada jogada na tabela.',
      greedy: 'Guloso pega a ponta maior.',
      random: 'Aleatório joga uma moeda.',
      'anti-greedy': 'Antiguloso joga a melhor resposta a um rival guloso.',
      parity: 'Paridade pega todas as posições pares ou todas as ímpares.',
    },
    fittingRow: 'Trocar por uma fila que sirva',
    tooLong: (limit) => `Este modo aceita filas de até ${count(limit)} números.`,
  },

  challenge: {
    yourTurn: 'Sua vez: pegue uma ponta.',
    turnOf: (player) => `Vez do Jogador ${plain(player)}.`,
    best: (number, end) =>
      end === 'left'
        ? `Dica: pegue ${plain(number)} (esquerda).`
        : `Dica: pegue ${plain(number)} (direita).`,
    takeLast: (number) => `Pegar ${plain(number)}`,
    undo: 'Desfazer',
    rematch: 'Revanche',
    swap: 'Trocar lugar',
    hint: 'Dica',
    table: 'Tabela',
    retry: 'Refazer daqui',
  },

  review: {
    label: 'Revisão das jogadas',
    turned: (turn) => `A partida virou na jogada ${count(turn)}.`,
    neverTurned: 'Nenhuma jogada mudou o vencedor.',
    cannotWin: (player, possible, score) =>
      `Contra o jogo ótimo, o Jogador ${plain(player)} não tem como vencer nesta fila e faz no máximo ${plain(possible)}. Aqui fez ${plain(score)}.`,
    isBest: 'É o melhor.',
    equal: 'As duas pontas dão no mesmo.',
    forced: 'Não há escolha.',
    costs: (points) =>
      plural(tag, points, {
        one: `Isso custa ${plain(points)} ponto, que vai para o rival.`,
        other: `Isso custa ${plain(points)} pontos, que vão para o rival.`,
      }),
  },

  compare: {
    played: 'Estas estratégias',
    best: 'Jogo ótimo',
    question: (first, second) => `${first} contra ${second}: quem vence?`,
    together: (turn, player, number) =>
      `Turno ${count(turn)}: nas duas partidas o Jogador ${plain(player)} pega ${plain(number)}.`,
    apart: (turn, player, number, best) =>
      `Turno ${count(turn)}: o Jogador ${plain(player)} pega ${plain(number)} no jogo das estratégias, e ${plain(best)} no jogo ótimo.`,
    parting: (turn, numbers) => `As partidas divergem no turno ${count(turn)}, em ${numbers}.`,
    takes: (strategy, number, end) =>
      end === 'left'
        ? `${strategy} pega ${plain(number)} (esquerda).`
        : `${strategy} pega ${plain(number)} (direita).`,
    toParting: 'Ir aonde elas divergem',
    neverPart: 'Nesta fila as partidas nunca divergem.',
    alwaysSame:
      'Ótimo contra si mesmo dá a partida ótima em qualquer fila. Escolha outra estratégia.',
    offer: 'Testar uma fila em que divergem',
    parityOffer: 'Testar uma fila em que a paridade não é ótima',
    parity: ({ player, evenSum, oddSum, takesEven }) =>
      takesEven
        ? `No primeiro turno do Jogador ${plain(player)}, as posições pares somam ${plain(evenSum)} e as ímpares, ${plain(oddSum)}. Ao pegar uma par, ele deixa duas ímpares nas pontas, e assim fica com todas as pares.`
        : `No primeiro turno do Jogador ${plain(player)}, as posições ímpares somam ${plain(oddSum)} e as pares, ${plain(evenSum)}. Ao pegar uma ímpar, ele deixa duas pares nas pontas, e assim fica com todas as ímpares.`,
    stoneGame:
      'Com total ímpar, as duas somas diferem: por isso o Jogador 1 sempre vence o Stone Game.',
    back: 'Voltar a Assistir',
    predictedRight: (player) =>
      `Você escolheu o Jogador ${plain(player)}, que de fato vence com estas estratégias.`,
    predictedWrong: (player) =>
      `Você escolheu o Jogador ${plain(player)}, que perde com estas estratégias.`,
  },

  prediction: { right: 'Você acertou a previsão.', wrong: 'Você errou a previsão.' },

  practice: {
    winner: 'A tabela que você vai preencher dirá se você acertou.',
    predicted: (player) => `Você aposta no Jogador ${plain(player)}. A diagonal já é dada.`,
    sources: (cell, numbers) => `${cell} cobre ${numbers}. Escolha as duas células que ela lê.`,
    value: (numbers) => `Em ${numbers}, com que vantagem termina quem joga?`,
    move: (player, numbers) =>
      `Vez do Jogador ${plain(player)} em ${numbers}. Qual a melhor ponta?`,
    picked: 'escolhida',
    asked: 'a calcular',
    minus: 'Sinal de menos',
    check: 'Conferir',
    notANumber: 'Digite um número inteiro.',
    right: '✓ Certo.',
    rightValue: (cell, value) => `✓ Certo: ${cell} é ${signed(value)}.`,
    wrong: (reason) => `✗ ${reason}`,
    slips: {
      added: 'Talvez você tenha somado. As células guardam a vantagem do rival: subtraia.',
      largerEnd: 'Isso vem da ponta maior, que nem sempre é a melhor. Calcule as duas pontas.',
      wrongCell: 'Cada ponta vai com a célula do que resta sem ela, não com a outra.',
      gaveScore:
        'Essa é a pontuação de quem joga. A célula guarda a diferença entre as pontuações.',
      worseEnd: 'Essa é a pior das duas pontas. Quem joga escolhe o resultado mais alto.',
      flipped: 'Essa é a vantagem do rival. A célula guarda a do jogador da vez.',
      otherCells: 'Não são essas. Uma jogada tira um número, de uma das pontas.',
      unknown: 'Ainda não. Para cada ponta, pegue o número dela e subtraia a célula do que resta.',
    },
    slipNames: {
      added: 'somou em vez de subtrair',
      largerEnd: 'pegou a ponta maior',
      wrongCell: 'ligou uma ponta à célula errada',
      gaveScore: 'deu a pontuação em vez da diferença',
      worseEnd: 'escolheu a pior ponta',
      flipped: 'deu a vantagem do rival',
      otherCells: 'escolheu outras células',
      unknown: 'outro',
    },
    greedyGuess: 'Estaria certa se ambos pegassem a ponta maior.',
    sourcesHint: (withoutLeft, withoutRight) =>
      `Dica: uma jogada deixa ${withoutLeft} ou ${withoutRight}.`,
    choiceHint: (left, right) => `Dica: qual é maior, ${left} ou ${right}?`,
    sourcesAnswer: (cell, left, right) => `${cell} lê ${left} e ${right}.`,
    solution: 'Esta é a resposta.',
    hint: 'Dica',
    answer: 'Ver resposta',
    next: 'Continuar',
    restart: 'Recomeçar',
    fresh: 'Nova fila',
    position: (question, all) => `${count(question)} de ${count(all)}`,
    summary: {
      title: 'Predict the Winner: prática',
      row: (numbers) => `Fila: ${numbers}`,
      firstTime: (right, all) => `Acertos de primeira: ${count(right)} de ${count(all)}`,
      noMistakes: 'Erros: nenhum',
      mistakes: (all) => `Erros: ${count(all)}`,
      mistake: (name, times) => `${count(times)} × ${name}`,
      wrongPrediction: 'previu o vencedor errado',
      revealed: (times) => `Respostas vistas: ${count(times)}`,
      copy: 'Copiar resumo',
    },
  },

  check: {
    label: 'Sua tabela',
    placeholder: 'Cole sua tabela aqui',
    prompt: (size) =>
      `Rode seu programa com esta fila e cole a tabela ${count(size)} × ${count(size)} dele.`,
    how: 'Cole tudo o que ele imprimiu. Servem listas, linhas de números e dicionários, como print(dp) os mostra.',
    check: 'Conferir',
    clear: 'Limpar',
    right: 'Sua tabela está certa.',
    firstWrong: (cell, found, expected) =>
      `A primeira célula errada é ${cell}: ${plain(found)} em vez de ${plain(expected)}.`,
    firstMissing: (cell, expected) =>
      `A primeira célula errada é ${cell}: não tem número, e deveria ser ${plain(expected)}.`,
    differs: (value) => `deveria ser ${value}`,
    causes: {
      sign: 'Um sinal errado dá exatamente esta tabela. A vantagem do rival é subtraída: nums[i] − dp[i+1][j].',
      'base-case':
        'Um caso base errado dá exatamente esta tabela. Antes, atribua nums[i] a cada dp[i][i].',
      order:
        'Um laço com i crescente dá exatamente esta tabela: ele lê a linha i + 1 ainda vazia. Faça i decrescer, ou preencha por tamanho.',
      swapped:
        'Células trocadas dão exatamente esta tabela. nums[i] vai com dp[i+1][j], e nums[j] com dp[i][j−1].',
      min: 'Pegar a pior ponta dá exatamente esta tabela. Quem joga quer o max dos dois resultados.',
      greedy:
        'Pegar a ponta maior dá exatamente esta tabela. Calcule as duas pontas e guarde o maior resultado.',
      overflow: 'Overflow de 32 bits dá exatamente esta tabela. Use inteiros de 64 bits.',
      unknown: 'Nenhum erro conhecido explica toda a sua tabela: comece por esta célula.',
      'shared-rows':
        'Todas as linhas da sua tabela são a mesma lista, como acontece com [[0] * n] * n. Crie uma para cada linha: [[0] * n for _ in range(n)].',
      unfilled:
        'Esta célula nunca foi preenchida, então um laço começa tarde ou termina cedo demais. O tamanho deve chegar a n, i a 0 e j a n − 1.',
    },
    bugs: {
      sign: 'um sinal errado',
      'base-case': 'um caso base errado',
      order: 'um laço com i crescente',
      swapped: 'células trocadas',
      min: 'min em vez de max',
      greedy: 'uma escolha gulosa',
      overflow: 'overflow de 32 bits',
      'shared-rows': 'linhas que são uma só lista',
      unfilled: 'um laço que para cedo',
    },
    several: (bugs) => `Vários erros dão exatamente esta tabela: ${anyOf(tag, bugs)}.`,
    stillPossible: (bugs) =>
      `Nesta fila, um programa poderia imprimir a mesma tabela com ${anyOf(tag, bugs)}.`,
    noneLeft: 'Qualquer erro conhecido teria aparecido nesta fila.',
    testRow: (numbers) => `Para saber, rode o seu com ${numbers}.`,
    useRow: 'Usar essa fila',
    rightOrWrong: 'Sua tabela está certa se lida de um jeito, e errada se lida de outro.',
    cannotTell: 'Não dá para saber se a sua tabela está certa.',
    otherRow: 'A tabela no campo é de outra fila.',
    meanings: {
      lead: 'a vantagem de quem joga',
      total: 'o total de quem joga',
      'first-lead': 'a vantagem do Jogador 1',
      'first-total': 'o total do Jogador 1',
      totals: 'os dois totais, primeiro o de quem joga',
      'seat-totals': 'os dois totais, primeiro o do Jogador 1',
      'opponent-lead': 'a vantagem do adversário de quem joga',
      'opponent-total': 'o total do adversário de quem joga',
      'second-lead': 'a vantagem do Jogador 2',
      'second-total': 'o total do Jogador 2',
    },
    readAs: (cell, meaning) => `Para os números de i a j, o seu ${cell} foi lido como ${meaning}.`,
    wrongAs: (meaning) => `Como tabela comum com ${meaning}, está errada.`,
    unvisited:
      'As células vazias aqui foram tomadas como células de que o seu programa nunca precisou.',
    ties: (numbers) =>
      `A última linha também importa: um empate é vitória do Jogador 1, então use >= 0 e não > 0. Com ${numbers} o seu programa deve dar true.`,
  },
};

export const pageWords: PageWords = {
  title: 'Predict the Winner',
  language: { label: 'Idioma', name: 'Português (Brasil)', offer: 'Ler em português' },
  modes: {
    label: 'Modos',
    tabs: { watch: 'Assistir', challenge: 'Desafio', practice: 'Prática', lesson: 'Lição' },
    activities: {
      challenge: 'Jogar',
      compare: 'Comparar estratégias',
      practice: 'Preencher tabela',
      check: 'Conferir tabela',
      worksheets: 'Folhas',
    },
  },
  darkTheme: 'Tema escuro',
  close: 'Fechar',
  tooLongForLink: 'Esta fila é longa demais para um link, então o endereço não a inclui.',

  share: {
    title: 'Compartilhar',
    local:
      'Estes endereços só funcionam neste computador. Para outros, envie os arquivos da pasta dist a um servidor web e abra Compartilhar lá. A página offline dispensa o envio.',
    snippets: {
      link: 'Link',
      iframe: 'Iframe, para sites que aceitam frames',
      element: 'Elemento, para a sua página',
    },
    copyByHand: 'O texto está selecionado: copie-o com o teclado.',
    groups: { step: 'Este passo', run: 'Animação', table: 'Tabela', steps: 'Todos os passos' },
    onlyWatch: 'Figuras e tabelas são exportadas em Assistir.',
    offline: 'Página offline',
    working: 'Criando o arquivo…',
    cancel: 'Cancelar',
    cancelled: 'Cancelado.',
    saved: (file) => `${file} foi salvo.`,
    failed: (cause) => `Este navegador não pôde criar o arquivo (${cause}).`,
  },

  export: {
    tooLong: (limit) => `Este formato aceita filas de até ${count(limit)} números.`,
    tooManySteps: (limit) => `Este formato aceita até ${count(limit)} passos. Use uma fila menor.`,
    treeTooLarge: (limit) =>
      `Esta árvore é grande demais para ser lida em uma figura, que a aceita com até ${count(limit)} números. Use uma fila mais curta, ou o método da tabela.`,
    row: (numbers) => `A fila é ${numbers}.`,
    cells:
      'A linha i, coluna j indica com quanta vantagem termina quem joga nos números da posição i à posição j.',
  },

  present: {
    title: 'Apresentar',
    ask: 'Perguntar antes',
    row: 'Mudar fila',
    leave: 'Sair',
    slide: (slide, all) => `Slide ${count(slide)} de ${count(all)}`,
    fullScreen: 'Tela cheia',
    onlyCore: 'Só o essencial',
  },

  qr: {
    title: 'Código QR',
    picture: 'Código QR do link para esta tela',
    local:
      'Celulares não acessam esta página, pois ela só está neste computador. Ponha o index.html em um servidor web e apresente de lá.',
    tooLong: 'O link é longo demais para um código QR que um celular leia. Use uma fila menor.',
  },

  keys: {
    title: 'Teclas',
    spaceBar: 'Espaço',
    does: {
      next: 'Próximo passo, ou ver a resposta',
      previous: 'Passo anterior',
      play: 'Iniciar ou pausar',
      ends: 'Primeiro ou último passo',
      leave: 'Fechar um diálogo ou a apresentação',
      list: 'Esta lista',
    },
    shortcut: 'Abrir esta lista com ?',
  },

  worksheets: {
    sheets: 'Folhas',
    show: 'O que imprimir',
    kinds: { sheets: 'Folhas do aluno', key: 'Gabarito' },
    print: 'Imprimir',
    between: (field, least, most) =>
      `${field}: informe um inteiro de ${count(least)} a ${count(most)}.`,
    ready: (sheets) =>
      plural(tag, sheets, {
        one: `${count(sheets)} folha está pronta.`,
        other: `${count(sheets)} folhas diferentes estão prontas.`,
      }),
    keepSeed: 'Imprima também o gabarito ou anote a semente: as folhas não a mostram.',
    tooFew: (found) =>
      `Filas diferentes encontradas deste tipo: ${count(found)}. Peça menos folhas ou filas mais longas.`,
    sheet: (number) => `Folha ${plain(number)}`,
    name: 'Nome',
    fill: '1. Preencha a tabela, começando pela diagonal. Cada célula é a vantagem com que o jogador da vez termina nos números de i a j.',
    play: '2. Jogue a partida ótima. A cada turno, anote o número pego e sua ponta.',
    turn: 'Turno',
    player: 'Jogador',
    number: 'Número',
    end: 'Ponta',
    ends: { left: 'E', right: 'D' },
    score: '3. Some os pontos. Quem vence?',
    winner: 'Vencedor',
    keyTitle: (seed) => `Gabarito, semente ${plain(seed)}`,
    keyLegend: 'E e D são as pontas esquerda e direita. Onde há *, a outra ponta dá no mesmo.',
  },

  lesson: {
    title: 'Quem vence, e como saber?',
    opening:
      'Quinze minutos, de uma partida a um programa rápido. Tente responder a cada pergunta antes de abrir a resposta.',
    contents: 'Partes da lição',
    core: 'essencial',
    coreMeans: 'As seis partes essenciais dão uma aula.',
    link: (title) => `Link para “${title}”`,
    showAnswer: 'Ver a resposta',
    parts: {
      play: {
        title: 'Jogue uma partida',
        text: 'Dois jogadores se revezam tirando um número de uma das pontas de uma fila, e cada um soma o que pega. O maior total vence. Aqui, seu rival nunca erra.',
        question: 'Você começa em [3 6 5 8 4 1]. Dá para vencer?',
        answer: 'Sim, por 15 a 12, mas só se você começar pelo 1.',
        why: 'O 3 parece melhor, mas perde. Para ver por quê, não basta olhar as duas pontas.',
      },
      greedy: {
        title: 'O guloso falha',
        text: 'A regra óbvia é a gulosa: pegar sempre a ponta maior.',
        question: 'Os dois jogadores são gulosos em [1 5 233 7]. Quem vence?',
        answer: 'O Jogador 2, por 234 a 12. Com jogo ótimo, o Jogador 1 vence pelo mesmo placar.',
        why: 'Pegar o 7 libera o 233. Pegar o 1 obriga o rival a liberá-lo. Uma jogada vale pelo que pega e pelo que deixa.',
      },
      everything: {
        title: 'Teste tudo',
        text: 'Então olhamos adiante. Teste cada ponta e faça a mesma pergunta sobre o que resta, até sobrar um só número. Isso é recursão.',
        question:
          'Quantas partidas diferentes há em [1 5 2]? O Jogador 1 consegue forçar a vitória?',
        answer: 'Há 4 partidas, e o Jogador 1 não consegue: as duas pontas liberam o 5.',
        why: 'Isso sempre acerta, mas cada número a mais dobra o trabalho. Uma fila de 20 números tem 524.288 partidas.',
      },
      repeats: {
        title: 'Os mesmos trechos sempre voltam',
        text: 'Pegue a ponta esquerda e depois a direita, ou a direita e depois a esquerda: resta o mesmo trecho. O que ainda se pode ganhar nele não depende de como chegamos lá.',
        question:
          'Em [4 5 1 3] a recursão faz 15 chamadas. Sobre quantos trechos diferentes elas perguntam?',
        answer: 'Só 10. As outras 5 chamadas repetem trabalho já feito.',
        why: 'Um trecho é definido por suas pontas, `i` e `j`. Com 20 números, 1.048.575 chamadas perguntam sobre apenas 210 trechos. A programação dinâmica resolve cada um uma vez e anota a resposta.',
      },
      difference: {
        title: 'Por que uma diferença, e por que subtrair',
        text: 'O que anotamos? Basta um número: `dp[i][j]` é a vantagem com que o jogador da vez termina naquele trecho. Não é uma pontuação, e pertence a quem jogar ali, seja quem for.',
        question:
          'Em [4 5 1 3] você pega o 4. Aí seu rival termina 3 à frente em [5 1 3]. Com que vantagem você termina?',
        answer: '4 − 3 = 1. Após sua jogada é a vez do rival, e a vantagem dele conta contra você.',
        why: 'A ponta direita dá 3 − 0 = 3, que é melhor. Então a célula guarda 3, e as pontuações são 8 e 5. Em geral, `dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])`.',
      },
      fill: {
        title: 'Preencha a tabela',
        text: 'Cada célula lê outras duas: a de baixo e a anterior na sua linha. A figura pausa em cada célula nova, para você calculá-la primeiro.',
        question: 'Quais células podem ser preenchidas de imediato, e em que ordem vêm as outras?',
        answer: 'A diagonal, pois com um número não há escolha. Depois, trechos cada vez maiores.',
        why: 'Serve qualquer ordem que preencha antes essas duas células: por tamanho, por linhas desde a última ou por colunas desde a primeira. Linhas de cima para baixo, não. O trabalho é O(n²).',
      },
      game: {
        title: 'Reconstrua a partida',
        text: 'A célula do topo cobre a fila inteira, na vez do Jogador 1. Para jogar, pegue a ponta que deu o valor à célula e siga para a célula do que resta.',
        question: 'Os números [3 2 10 4] somam 19, e a célula do topo é +7. Qual é o placar?',
        answer: '13 a 6: a soma é 19 e a diferença é 7.',
        why: 'O Jogador 1 sempre faz `(sum + dp[0][n−1]) / 2`. O guloso começaria pelo 4 e perderia.',
      },
      array: {
        title: 'Um vetor',
        text: 'Cada diagonal lê só a anterior. Então mantenha um só vetor `d` e escreva cada diagonal sobre a anterior, com `i` crescente.',
        question:
          'O novo `d[i]` precisa do `d[i]` antigo e do `d[i+1]` antigo. Algum deles já foi sobrescrito?',
        answer: 'Não: `d[i]` é lido antes de ser escrito, e `d[i+1]` vem depois.',
        why: 'A memória cai para O(n). O preço é que só sobra o resultado: para reconstruir a partida, você precisa da tabela.',
      },
      ties: {
        title: 'Empates e casos-limite',
        text: 'Quase todo programa errado falha em filas pequenas. Depois desta, digite um só número, ou alguns negativos.',
        question: 'O jogo ótimo em [1 5 4] termina 5 a 5. Quem vence?',
        answer: 'O Jogador 1: empate conta como vitória. Então teste `>= 0`, não `> 0`.',
        why: 'Negativos não são um caso especial, mas também é preciso pegá-los: em [−3] o Jogador 1 perde. Números grandes exigem inteiros de 64 bits.',
      },
      parity: {
        title: 'Stone Game e paridade',
        text: 'No Stone Game, a fila tem tamanho par e total ímpar. Assim, uma ponta fica em posição par e a outra, em ímpar.',
        question: 'Com tamanho par e total ímpar, o Jogador 1 sempre vence, e sem tabela. Como?',
        answer: 'Pegando todas as posições pares ou todas as ímpares, as que somarem mais.',
        why: 'Se o Jogador 1 pega uma posição par, deixa duas ímpares nas pontas, e assim até o fim. Isso vence, mas nem sempre pela maior margem. E o tamanho deve ser par: em [0 0 7 6 5 6 1] as posições pares ganham de 13 a 12, mas o Jogador 1 perde.',
      },
      linear: {
        title: 'Tempo linear',
        text: 'Esta parte é avançada. Considere três vizinhos x, m, y, sendo m o maior. Quem pega x libera m para o rival, e depois fica com y.',
        question: 'Quanto vale [4 7 2] para o jogador que tem de começar ali?',
        answer: '4 − 7 + 2 = −1. Os três agem como esse único número.',
        why: 'Após fundir todos esses picos, o que resta desce e depois sobe. Ali o jogo guloso é ótimo. Com uma pilha, isso custa O(n); o método é de Tomasz Idziaszek.',
      },
      practise: {
        title: 'Pratique',
        text: 'Agora preencha você uma tabela. Se errar, verá a causa provável e depois uma dica.',
        question: 'Quem vence em [8 15 3 7], e por quanto?',
        answer: 'O Jogador 1, por 11: o placar é 22 a 11.',
        why: 'Agora escreva o programa. Se ele falhar, cole a tabela em Conferir tabela, na aba Prática.',
      },
    },
    judges: {
      title: 'Este jogo em juízes online',
      problem: 'Problema',
      wanted: 'O que pede',
      wants: {
        leetCode486: 'Se o Jogador 1 vence ou empata',
        leetCode877: 'Se o Jogador 1 vence, o que sempre ocorre',
        atCoder: 'A diferença',
        cses: 'A pontuação do Jogador 1',
        ioi: 'Jogadas que não percam, e depois as duas pontuações',
      },
      others: 'Jogos que esta tabela não resolve',
      unlike: {
        stoneGame2:
          'No Stone Game II, quantos montes você pode pegar depende de jogadas anteriores, que `i` e `j` não registram.',
        nim: 'No Nim não há pontuação, e uma jogada pode reduzir qualquer monte: o que resta não é um trecho.',
        canIWin:
          'No Can I Win, vale escolher qualquer número não usado: resta um subconjunto, não um trecho.',
      },
    },
  },
};

export const commandWords: CommandWords = {
  usage: (
    settings: string,
  ) => `predict-the-winner                                      serve a página nesta máquina
predict-the-winner solve [FILA | ARQUIVO | -] [--json]  imprime o resultado
predict-the-winner figure [FILA | ARQUIVO | -] [--step N | --animate] -o ARQUIVO.svg

Uma figura também aceita estes atributos do elemento:
${settings}

--count indica que o primeiro número é a quantidade dos demais.
--pick N usa a N-ésima de várias filas ou colunas.
--lang escolhe o idioma.`,
  serving: (address) => `Predict the Winner está em ${address}  (Ctrl+C encerra)`,
  noRow: 'Informe uma fila, como "1 5 2", um arquivo, ou - para a entrada padrão.',
  noOutput: 'Dê nome à figura com -o ARQUIVO.svg.',
  stepOrAnimate: 'Use --step ou --animate, mas não os dois.',
  noFile: (name) => `O arquivo não existe: ${name}`,
  pick: 'Indique-a com --pick:',
  severalCases: (cases) => `O texto contém ${count(cases)} filas, e cada uma é resolvida à parte.`,
};
