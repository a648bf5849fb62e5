// Brazilian Portuguese, model-translated from en.ts.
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

const tag = 'pt-BR';
const count = /* @__PURE__ */ countIn(tag);

const whoseTotal = (toMove: number): string =>
  toMove === 1
    ? 'Agora joga o Jogador 1, que junta esse tanto.'
    : 'Agora joga o Jogador 2, então o Jogador 1 fica com o resto.';

export const elementWords: typeof english.elementWords = {
  editor: {
    length: 'Tamanho',
    min: 'Mínimo',
    max: 'Máximo',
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
  },

  puzzles: {
    label: 'Desafios',
    name: (level) => `Desafio ${plain(level)}`,
    solved: (level) => `Desafio ${plain(level)}, resolvido`,
    next: 'Próximo desafio',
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
    parity: 'As moedas alternadas, desde a primeira, somam mais, mas o Jogador 1 perde.',
    stoneGame: 'Stone Game: com tamanho par e total ímpar, o Jogador 1 vence.',
    long: 'Vinte números: meio milhão de partidas, mas só 210 células.',
  },

  about: {
    state: 'As duas pontas do que resta',
    moves: 'Pegar uma das pontas',
    gain: 'A moeda que você pega',
    question: 'Retorne true se o Jogador 1 vence ou empata.',
  },

  methods: {
    recursion: { line: 'Testa cada partida. Tempo O(2ⁿ).' },
    memo: { line: 'Igual, mas guarda cada resposta. Tempo O(n²).' },
    table: { line: 'Trechos curtos primeiro, sem recursão. Tempo O(n²).' },
    rolling: { name: 'Um vetor', line: 'A tabela em memória O(n).', phase: 'Atualizar o vetor' },
    linear: {
      name: 'Linear',
      line: 'Funde picos; depois, guloso. Tempo O(n).',
      phase: 'Fundir os picos',
    },
  },

  options: {
    advanced: 'avançado',
    order: 'Ordem',
    orders: {
      length: 'Tamanho',
      rows: 'i diminui',
      columns: 'j cresce',
      'top-down': 'i cresce (erro)',
    },
    layout: 'Formato',
    layouts: { grid: 'Grade', pyramid: 'Pirâmide' },
    labels: 'Rótulos',
    labelNames: { lead: 'Vantagem', minimax: 'Máx/mín' },
  },

  panels: {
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
    noSuchCell: (first, last) => `Informe i e j, com ${plain(first)} ≤ i ≤ j ≤ ${plain(last)}.`,
    filling: 'Preenchendo a tabela…',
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

  table: {
    caption:
      'A tabela dp. A linha i, coluna j guarda com que vantagem o jogador da vez termina nos números de i a j.',
  },

  start: {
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

  tree: {
    askMinimax: (numbers, mover) =>
      mover === 1
        ? `Em ${numbers}, é a vez do Jogador 1, que quer o maior valor.`
        : `Em ${numbers}, é a vez do Jogador 2, que quer o menor valor.`,
    tryBoth: (left, right) =>
      `Tente pegar ${plain(left)}, depois tente ${plain(right)}. Cada caso repete a pergunta com o que resta.`,
    again: (occurrence) =>
      `Esta é a chamada ${count(occurrence)} no mesmo trecho. A recursão simples esqueceu a resposta e começa de novo.`,
    minimax: (numbers, mover, value) =>
      `Na vez do Jogador ${plain(mover)}, ${numbers} vale ${signed(value)} para o Jogador 1.`,
    restForFirst: (numbers, value) =>
      `O que resta, ${numbers}, vale ${signed(value)} para o Jogador 1.`,
    leadsTo: (value, other) => `Esta ponta leva a ${signed(value)}; a outra, a ${signed(other)}.`,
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
    base: (number) =>
      `Com uma só moeda não há escolha: você pega o ${plain(number)}, e seu rival fica sem nada.`,
    take: (number, end) =>
      end === 'left' ? `Pegar ${plain(number)} (esquerda)` : `Pegar ${plain(number)} (direita)`,
    takeThe: (number) => `Pegar o ${plain(number)}`,
    top: (lead) =>
      bySign(lead, {
        ahead: (by) => `O Jogador 1 termina ${by} à frente, e por isso vence.`,
        behind: (by) => `O Jogador 1 termina ${by} atrás, e por isso perde.`,
        level: 'O Jogador 1 empata, o que conta como vitória.',
      }),
  },

  game: {
    turn: (turn, player, number, end) =>
      end === 'left'
        ? `Turno ${count(turn)}: o Jogador ${plain(player)} pega ${plain(number)} (esquerda).`
        : `Turno ${count(turn)}: o Jogador ${plain(player)} pega ${plain(number)} (direita).`,
    better: (own, other) => `Essa ponta rende ${own}, e a outra, ${other}.`,
    equal: (own) => `Qualquer das pontas rende ${own}.`,
    remaining: (numbers) => `Resta: ${numbers}.`,
    stake: 'tudo o que resta',
    soFar: 'J1: vantagem atual',
    fromHere: 'ótimo daqui em diante',
    cell: {
      current: 'célula atual',
      top: 'resposta',
      whose: (toMove) =>
        toMove === 1
          ? 'É a vez do Jogador 1, então a célula atual é somada.'
          : 'É a vez do Jogador 2, então a célula atual é subtraída.',
      predicted: 'A diferença é a mesma que a célula da resposta previu.',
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
    tie: (score) => `Empate em ${plain(score)} a ${plain(score)}, que favorece o Jogador 1.`,
    lastMove: (player, number) =>
      `O Jogador ${plain(player)} pega o último número, ${plain(number)}.`,
    judge: 'O Jogador 1 vence? O LeetCode espera',
    greedyMisleads: 'O jogo guloso dá outro vencedor: compare',
  },

  seats: {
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
    youFirst: 'Você começa. Pegue uma ponta.',
    yourTurn: 'Sua vez. Pegue uma ponta.',
    rules: 'Você e o computador se revezam. Vence quem somar mais.',
    winnable: 'Você e o computador se revezam. Vence quem somar mais, e esta dá para você vencer.',
    yours: {
      took: (number) => `Você pegou o ${plain(number)}.`,
      win: (own, other) => `Você vence por ${plain(own)} a ${plain(other)}.`,
      tie: (score) =>
        `Você vence: o empate em ${plain(score)} a ${plain(score)} favorece quem começou.`,
    },
    theirs: {
      took: (number) => `O computador pegou o ${plain(number)}.`,
      win: (own, other) => `O computador vence por ${plain(own)} a ${plain(other)}.`,
      tie: (score) =>
        `O computador vence: o empate em ${plain(score)} a ${plain(score)} favorece quem começou.`,
    },
    best: (number, end) =>
      end === 'left'
        ? `Dica: pegue ${plain(number)} (esquerda).`
        : `Dica: pegue ${plain(number)} (direita).`,
    compare: 'Comparar',
  },

  review: {
    cannotWin: (player, possible, score) =>
      `Contra o jogo ótimo, o Jogador ${plain(player)} não tem como vencer nesta fila e faz no máximo ${plain(possible)}. Aqui fez ${plain(score)}.`,
    equal: 'As duas pontas dão no mesmo.',
    costs: (points) =>
      plural(tag, points, {
        one: `Isso custa ${plain(points)} ponto, que vai para o rival.`,
        other: `Isso custa ${plain(points)} pontos, que vão para o rival.`,
      }),
  },

  compare: {
    played: (first, second) => `${first} contra ${second}`,
    yours: 'Sua partida',
    replay: 'Esta é a sua partida, ao lado da ótima.',
    best: 'Jogo ótimo',
    question: (first, second) => `${first} contra ${second}: quem vence?`,
    together: (turn, player, number) =>
      `Turno ${count(turn)}: nas duas partidas o Jogador ${plain(player)} pega ${plain(number)}.`,
    apart: (turn, player, number, best) =>
      `Turno ${count(turn)}: o Jogador ${plain(player)} pega ${plain(number)} aqui, e ${plain(best)} na partida ótima.`,
    parting: (turn, numbers) =>
      `As duas partidas diferem pela primeira vez no turno ${count(turn)}, em ${numbers}.`,
    takes: (strategy, number, end) =>
      end === 'left'
        ? `${strategy} pega ${plain(number)} (esquerda).`
        : `${strategy} pega ${plain(number)} (direita).`,
    toParting: 'Ir à primeira diferença',
    neverPart: 'Nesta fila as duas partidas são iguais.',
    alwaysSame:
      'Ótimo contra si mesmo dá a partida ótima em qualquer fila. Escolha outra estratégia.',
    offer: 'Testar uma fila em que diferem',
    parityOffer: 'Testar uma fila em que a paridade não é ótima',
    parity: ({ player, evenSum, oddSum, takesEven }) =>
      takesEven
        ? `No primeiro turno do Jogador ${plain(player)}, as posições pares somam ${plain(evenSum)} e as ímpares, ${plain(oddSum)}. Ao pegar uma par, ele deixa duas ímpares nas pontas, e assim fica com todas as pares.`
        : `No primeiro turno do Jogador ${plain(player)}, as posições ímpares somam ${plain(oddSum)} e as pares, ${plain(evenSum)}. Ao pegar uma ímpar, ele deixa duas pares nas pontas, e assim fica com todas as ímpares.`,
    stoneGame:
      'Com total ímpar, as duas somas diferem: por isso o Jogador 1 sempre vence o Stone Game.',
    back: 'Voltar a Ver',
    backToPlay: 'Voltar a Jogar',
    predictedRight: (player) =>
      `Você escolheu o Jogador ${plain(player)}, que de fato vence com estas estratégias.`,
    predictedWrong: (player) =>
      `Você escolheu o Jogador ${plain(player)}, que perde com estas estratégias.`,
  },

  practice: {
    predicted: (player) => `Você aposta no Jogador ${plain(player)}. A diagonal já é dada.`,
    sources: (cell, numbers) => `${cell} cobre ${numbers}. Escolha as duas células que ela lê.`,
    move: (player, numbers) =>
      `Vez do Jogador ${plain(player)} em ${numbers}. Qual a melhor ponta?`,
    picked: 'escolhida',
    rightValue: (cell, value) => `✓ Certo: ${cell} é ${value}.`,
    slips: {
      added: 'Talvez você tenha somado. As células guardam a vantagem do seu rival: subtraia.',
      largerEnd: 'Isso vem da ponta maior, que nem sempre é a melhor. Calcule as duas pontas.',
      wrongCell: 'Cada ponta vai com a célula do que resta sem ela, não com a outra.',
      gaveScore: 'Essa é a sua pontuação. A célula guarda a diferença entre as pontuações.',
      worseEnd: 'Essa é a pior das duas pontas. Escolha o resultado mais alto.',
      flipped: 'Essa é a vantagem do seu rival. A célula guarda a do jogador da vez.',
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
      floor:
        'Um melhor resultado que começa alto demais dá exatamente esta tabela, como acontece com max(0, left, right). Uma vantagem pode ser negativa, então compare só as duas pontas.',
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
      floor: 'um melhor resultado que começa alto demais',
    },
    several: (bugs) => `Vários erros dão exatamente esta tabela: ${anyOf(tag, bugs)}.`,
    stillPossible: (bugs) =>
      `Nesta fila, um programa poderia imprimir a mesma tabela com ${anyOf(tag, bugs)}.`,
    noneLeft: 'Qualquer erro conhecido teria aparecido nesta fila.',
    testRow: (numbers) => `Para saber, rode o seu com ${numbers}.`,
    printSo: 'Esta linha imprime uma tabela que pode ser lida:',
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
      `A última linha também importa: um empate é vitória do Jogador 1. Com ${numbers} o seu programa deve dar true.`,
    atLeastZero: 'Então use >= 0, e não > 0.',
  },

  inTotals: {
    options: { labelNames: { lead: 'Total' } },
    table: {
      caption:
        'A tabela dp. A linha i, coluna j guarda o máximo que quem joga pode juntar dos números de i a j.',
    },
    start: {
      orders: {
        length:
          'Cada célula dp[i][j] da tabela responde a uma pergunta menor: dos números da posição i à j, quanto consegue juntar quem joga primeiro?',
      },
    },
    game: {
      soFar: 'pontos de J1 até aqui',
      cell: {
        whose: whoseTotal,
        predicted: 'Os pontos do Jogador 1 são exatamente o que a célula da resposta previu.',
      },
      call: {
        whose: whoseTotal,
        predicted: 'Os pontos do Jogador 1 são exatamente o que a primeira chamada retornou.',
      },
    },
    practice: {
      slips: {
        gaveScore: 'Essa é a sua vantagem. Uma célula guarda tudo o que você junta.',
        flipped: 'Isso é o que o rival junta. Uma célula conta para quem joga nela.',
        unknown: 'Quase. Some estes números e subtraia a menor das duas células.',
      },
      slipNames: {
        gaveScore: 'deu uma vantagem em vez de um total',
        flipped: 'deu o total do rival',
      },
    },
  },
};
