// Brazilian Portuguese, model-translated from en.ts.
import { anyOf, bySign, countIn, plain, raised, signed } from '../../../words/format.js';
import type * as english from './en.js';

const tag = 'pt-BR';
const count = /* @__PURE__ */ countIn(tag);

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
    idea: 'Por que o sinal é de menos',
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
    labels: 'Rótulos',
    labelNames: { lead: 'Vantagem', minimax: 'Máx/mín' },
  },

  panels: {
    stack: 'A pilha de blocos',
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

  table: {
    caption:
      'A tabela dp. A linha i, coluna j guarda com que vantagem o jogador da vez termina nos números de i a j.',
  },

  start: {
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
    large: (_, length) =>
      `A fila tem ${count(length)} números. Avance para ver como ela é resolvida.`,
    plans: {
      recursion:
        'O jeito simples é testar as duas pontas e fazer a mesma pergunta sobre o que resta. Veja quantas vezes um trecho se repete.',
      memo: 'É a mesma recursão, mas cada resposta vai para uma tabela, e nenhum trecho é calculado duas vezes.',
      rolling:
        'Cada diagonal da tabela só precisa da anterior, então basta um vetor d. A tabela ao fundo é só um guia.',
      linear:
        'Avançado: os números vão para uma pilha, onde todo pico x ≤ m ≥ y se funde em x − m + y. No vale que resta, o jogo guloso é ótimo.',
    },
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
    again: (occurrence) =>
      `Esta é a chamada ${count(occurrence)} no mesmo trecho. A recursão simples esqueceu a resposta e começa de novo.`,
    minimax: (numbers, mover, value) =>
      `Na vez do Jogador ${plain(mover)}, ${numbers} vale ${signed(value)} para o Jogador 1.`,
    restForFirst: (numbers, value) =>
      `O que resta, ${numbers}, vale ${signed(value)} para o Jogador 1.`,
    leadsTo: (value, other) => `Esta ponta leva a ${signed(value)}; a outra, a ${signed(other)}.`,
    tryAll: ([left = 0, right = 0]) =>
      `Tente pegar ${plain(left)}, depois tente ${plain(right)}. Cada caso repete a pergunta com o que resta.`,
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
    top: (lead) =>
      bySign(lead, {
        ahead: (by) => `O Jogador 1 termina ${by} à frente, e por isso vence.`,
        behind: (by) => `O Jogador 1 termina ${by} atrás, e por isso perde.`,
        level: 'O Jogador 1 empata, o que conta como vitória.',
      }),
  },

  game: {
    better: (own, other) => `Essa ponta rende ${own}, e a outra, ${other}.`,
    equal: (own) => `Qualquer das pontas rende ${own}.`,
    block: {
      current: 'ainda por vir',
      top: 'previsto',
      predicted: 'A diferença é a mesma que os blocos previram.',
    },
  },

  result: {
    tie: (score) => `Empate em ${plain(score)} a ${plain(score)}, que favorece o Jogador 1.`,
  },

  seats: {
    lines: {
      greedy: 'Guloso pega a ponta maior.',
      random: 'Aleatório joga uma moeda.',
      'anti-greedy': 'Antiguloso joga a melhor resposta a um rival guloso.',
      parity: 'Paridade pega todas as posições pares ou todas as ímpares.',
    },
  },

  challenge: {
    rules: 'Você e o computador se revezam. Vence quem somar mais.',
    winnable: 'Você e o computador se revezam. Vence quem somar mais, e esta dá para você vencer.',
    yours: {
      outscores: (own, other) =>
        own === other
          ? `Você vence: o empate em ${plain(own)} a ${plain(own)} favorece quem começou.`
          : `Você vence por ${plain(own)} a ${plain(other)}.`,
    },
    theirs: {
      outscores: (own, other) =>
        own === other
          ? `O computador vence: o empate em ${plain(own)} a ${plain(own)} favorece quem começou.`
          : `O computador vence por ${plain(own)} a ${plain(other)}.`,
    },
    invitation: { first: 'Você começa. Pegue uma ponta.', later: 'Sua vez. Pegue uma ponta.' },
  },

  review: {
    equal: 'As duas pontas dão no mesmo.',
  },

  compare: {
    neverPart: 'Nesta fila as duas partidas são iguais.',
    offer: 'Testar uma fila em que diferem',
    parity: ({ player, evenSum, oddSum, takesEven }) =>
      takesEven
        ? `No primeiro turno do Jogador ${plain(player)}, as posições pares somam ${plain(evenSum)} e as ímpares, ${plain(oddSum)}. Ao pegar uma par, ele deixa duas ímpares nas pontas, e assim fica com todas as pares.`
        : `No primeiro turno do Jogador ${plain(player)}, as posições ímpares somam ${plain(oddSum)} e as pares, ${plain(evenSum)}. Ao pegar uma ímpar, ele deixa duas pares nas pontas, e assim fica com todas as ímpares.`,
    stoneGame:
      'Com total ímpar, as duas somas diferem: por isso o Jogador 1 sempre vence o Stone Game.',
  },

  practice: {
    predicted: (player) => `Você aposta no Jogador ${plain(player)}. A diagonal já é dada.`,
    sources: (cell, numbers) => `${cell} cobre ${numbers}. Escolha as duas células que ela lê.`,
    move: (player, numbers) =>
      `Vez do Jogador ${plain(player)} em ${numbers}. Qual a melhor ponta?`,
    slips: {
      added: 'Talvez você tenha somado. As células guardam a vantagem do seu rival: subtraia.',
      flipped: 'Essa é a vantagem do seu rival. A célula guarda a do jogador da vez.',
      unknown: 'Ainda não. Para cada ponta, pegue o número dela e subtraia a célula do que resta.',
      greedy: 'Isso vem da ponta maior, que nem sempre é a melhor. Calcule as duas pontas.',
      swapped: 'Cada ponta vai com a célula do que resta sem ela, não com a outra.',
      'worse-option': 'Essa é a pior das duas pontas. Escolha o resultado mais alto.',
      'other-cells': 'Não são essas. Uma jogada tira um número, de uma das pontas.',
    },
    slipNames: {
      added: 'somou em vez de subtrair',
      flipped: 'deu a vantagem do rival',
      unknown: 'outro',
      greedy: 'pegou a ponta maior',
      swapped: 'ligou uma ponta à célula errada',
      'worse-option': 'escolheu a pior ponta',
    },
    greedyGuess: 'Estaria certa se ambos pegassem a ponta maior.',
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

  limits: {
    recursion: (calls, limit) =>
      `A recursão simples faria ${calls} chamadas nesta fila. Sua árvore é desenhada para até ${count(limit)} números.`,
    memo: (calls, limit) =>
      `Com memoização, esta fila exigiria ${calls} chamadas. A árvore é desenhada para até ${count(limit)} números.`,
    offer: (name) => `Mudar para ${name}`,
    pieces: (limit) => `Este modo aceita filas de até ${count(limit)} números.`,
    smaller: 'Trocar por uma fila que sirva',
  },

  problems: {
    'stone-game': 'A fila tem tamanho par e soma ímpar. Retorne true se o Jogador 1 vence.',
    'optimal-strategy': 'A fila tem tamanho par. Retorne o total que o Jogador 1 junta.',
    'cses-removal-game': 'Imprima o total que o Jogador 1 junta.',
    'atcoder-dp-l': 'Imprima o total do Jogador 1 menos o do Jogador 2.',
  },

  own: {
    base: (number) =>
      `Com uma só moeda não há escolha: você pega o ${plain(number)}, e seu rival fica sem nada.`,
    coin: (number) => `o ${plain(number)}`,
    left: (number) => `${plain(number)} (esquerda)`,
    right: (number) => `${plain(number)} (direita)`,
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
    practice: {
      slips: {
        unknown: 'Quase. Some estes números e subtraia a menor das duas células.',
      },
    },
  },
};

export const pageWords: typeof english.pageWords = {
  worksheets: {
    fill: '1. Preencha a tabela, começando pela diagonal. Cada célula é a vantagem com que o jogador da vez termina nos números de i a j.',
    play: '2. Jogue a partida ótima. A cada turno, anote o número pego e sua ponta.',
    number: 'Número',
    end: 'Ponta',
    ends: { left: 'E', right: 'D' },
    score: '3. Some os pontos. Quem vence?',
    keyLegend: 'E e D são as pontas esquerda e direita. Onde há *, a outra ponta dá no mesmo.',
  },

  inTotals: {
    worksheets: {
      fill: '1. Preencha a tabela, começando pela diagonal. Cada célula é o máximo que quem joga pode juntar dos números de i a j.',
    },
  },

  lesson: {
    traced: {
      own: 'Esta é a partida que você jogou, traçada na tabela.',
      sample:
        'Esta partida começou pelo 3. Termine a primeira partida da lição, e a sua aparece no lugar desta.',
    },
    parts: {
      play: {
        title: 'Você consegue vencer o computador?',
        text: 'Dois jogadores se revezam tirando uma moeda de uma das pontas de uma fila, e cada um soma o que pega. O maior total vence. O computador nunca erra.',
        question: 'Você começa em [3 6 5 8 4 1]. Dá para vencer?',
        answer: 'Sim, por 15 a 12, mas só se você começar pelo 1.',
        why: 'O 3 parece melhor, mas perde. Para ver por quê, não basta olhar as duas pontas.',
      },
      two: {
        title: 'O que acontece bem no final?',
        text: 'O computador não tem intuição para o jogo. Ele raciocina de trás para a frente, a partir do final, onde nada é difícil. Imagine a mesma fila só com as duas últimas moedas. Não importa quem pegou as outras: isso já está decidido, e nada do que você fizer agora pode mudar. Só falta saber quanta vantagem você abre sobre o rival daqui em diante.',
        question: 'É sua vez em [4 1]. Com que vantagem você termina, contando só estas moedas?',
        answer: 'Você termina 3 à frente. Você pega o 4, e sobra o 1 para o rival.',
        why: 'Esse número é tudo o que precisamos lembrar sobre este trecho da fila. Ele não é uma pontuação, e não pertence a você: quem tiver de jogar em [4 1] termina 3 à frente.',
        misses: [
          'Isso é o que você junta. O adversário ainda fica com a outra moeda, e queremos a diferença.',
          'Pegue a melhor moeda, e subtraia a que fica com o adversário.',
        ],
      },
      difference: {
        title: 'E se o trecho for mais longo?',
        text: 'Suponha que já conhecemos esse número para todos os trechos mais curtos. Você pega uma ponta, e agora é o rival quem joga no que resta. As barras claras mostram o que cada um vai levar desse resto. A diferença entre as barras é o número que conhecemos. Só falta a sua própria moeda.',
        question:
          'Em [6 5 8 4] você pega o 6, e seu rival termina 1 à frente em [5 8 4]. Com que vantagem você termina?',
        answer:
          '6 − 1 = 5. Sua moeda precisa compensar a vantagem do rival antes de pôr você à frente.',
        why: 'É daí que vem o sinal de menos, a única ideia difícil aqui. A outra ponta dá 4 − 7 = −3, então você pega o 6. Chame de `dp[i][j]` o resultado das moedas da posição `i` à posição `j`, e você tem a regra: `dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])`.',
        misses: [
          'A vantagem no resto é do adversário, então não se soma à sua moeda.',
          'Isso é só o que você ganha agora. O que o adversário ganhar depois conta contra você.',
          'Compare a sua moeda com a vantagem que o adversário consegue no resto.',
        ],
      },
      fill: {
        title: 'Por onde começamos?',
        text: 'Cada trecho ganha uma célula em uma tabela, na linha da sua primeira moeda e na coluna da última. A célula é dourada se quem joga ali termina à frente, e cinza-azulada se termina atrás. A célula do canto cobre a fila inteira, então guarda a resposta. Avance passo a passo, e cada célula mostra de onde vem o valor dela.',
        question:
          'Quase todas as células leem outras duas. Quais podem ser preenchidas de imediato?',
        answer:
          'A diagonal vem primeiro, pois com uma moeda não há escolha. Depois vêm trechos cada vez maiores.',
        why: 'Cada célula lê a de baixo e a anterior, então serve qualquer ordem que preencha essas antes. Responder às perguntas pequenas uma só vez e montar com elas as respostas maiores: programação dinâmica é só isso. Aqui bastam 21 células.',
        choices: ['A célula da resposta', 'A linha de cima', 'A diagonal'],
        misses: [
          'Essa célula precisa de todas as outras, então vem por último.',
          'Quase todas as suas células leem a linha de baixo, que ainda está vazia.',
        ],
      },
      game: {
        title: 'Qual jogada decidiu a partida?',
        text: 'A tabela completa é tudo o que o computador sabe. Uma partida é um caminho por ela: pegar a moeda da esquerda é dar um passo para baixo, e pegar a da direita, um passo para a esquerda. Em cada célula, o computador pega a ponta que deu a ela o seu valor. Escolha uma jogada para ver quanto ela custou.',
        question:
          'A célula da resposta vale +3, então quem começa deveria vencer. Uma boa jogada mais adiante pode compensar um erro?',
        answer:
          'Contra o computador, não. Cada célula já é o melhor que você consegue a partir dali.',
        why: 'Por isso um único erro decide a partida, e ele pode vir na primeira jogada. O 3 deixa seu rival 6 à frente no resto, e o 1 o deixa 2 atrás. Sem erros o placar é 15 a 12, que soma 27 e difere em 3. Quem começa sempre faz `(sum + dp[0][n−1]) / 2`.',
        choices: ['Sim', 'Não'],
        misses: [
          'Só um erro do adversário poderia devolver isso, e o computador não comete nenhum.',
        ],
      },
      greedy: {
        title: 'Por que não pegar sempre a ponta maior?',
        text: 'Uma tabela pode parecer trabalho demais quando existe uma regra tão óbvia. Pegar sempre a ponta maior é o chamado jogo guloso. Aqui ele aparece ao lado do jogo ótimo, com as mesmas moedas.',
        question: 'Os dois jogadores são gulosos em [3 6 5 8 4 1]. Quem vence?',
        answer:
          'O Jogador 2 vence por 15 a 12. Com jogo ótimo, o Jogador 1 vence pelo mesmo placar.',
        why: 'Pegar o 3 libera o 6, e mais tarde o 8. Uma jogada vale pelo que pega e pelo que deixa, e o jogo guloso só enxerga a primeira parte.',
        choices: ['O Jogador 1', 'O Jogador 2'],
        misses: ['Percorra a partida passo a passo, e veja que moedas a primeira jogada descobre.'],
      },
      everything: {
        title: 'E se testássemos todas as partidas?',
        text: 'A regra também funciona sem tabela. Teste cada ponta e faça a mesma pergunta sobre o que resta, até sobrar uma só moeda. Isso é recursão. Aqui ela é aplicada às três últimas moedas da nossa fila.',
        question: 'Quantas partidas diferentes podem ser jogadas em [8 4 1]?',
        answer: 'São 4: em duas jogadas há duas pontas para escolher, e na última não há escolha.',
        why: 'A recursão sempre acerta, mas cada moeda a mais dobra o seu trabalho. Uma fila de 20 moedas tem 524.288 partidas.',
        misses: [
          'A última moeda é as duas pontas ao mesmo tempo, então não deixa escolha.',
          'Nem toda ordem vale: a moeda do meio não pode sair primeiro.',
          'Cada caminho do topo da árvore até embaixo é uma partida.',
        ],
      },
      repeats: {
        title: 'Para onde vai tanto trabalho?',
        text: 'Acrescente mais uma moeda e olhe bem a árvore. Cada caixa é uma chamada, e abaixo do seu valor ficam as moedas sobre as quais ela pergunta.',
        question:
          'Em [5 8 4 1] a recursão faz 15 chamadas. Sobre quantos trechos diferentes elas perguntam?',
        answer: 'Só 10. As outras 5 chamadas repetem trabalho já feito.',
        why: 'Pegar a da esquerda e depois a da direita deixa as mesmas moedas que fazer o contrário. Com 20 moedas, 1.048.575 chamadas perguntam sobre apenas 210 trechos. A memoização anota cada resposta na primeira vez, e o que ela anota é a nossa tabela.',
        misses: [
          'Isso conta todas as caixas, e algumas perguntam pelas mesmas moedas.',
          'Conte os trechos diferentes de cada tamanho: uma moeda, duas, três e quatro.',
        ],
      },
      array: {
        title: 'Quanto da tabela precisamos guardar?',
        text: 'Cada diagonal lê só a anterior. Então vamos tentar manter um só vetor `d` e escrever cada diagonal sobre a anterior, da esquerda para a direita. No momento, ele guarda a primeira diagonal.',
        question:
          'O próximo passo sobrescreve `d[0]`. O valor antigo vai fazer falta em algum passo seguinte?',
        answer:
          'Não. O novo `d[i]` só lê os valores antigos de `d[i]` e `d[i+1]`, e nenhum deles foi sobrescrito ainda.',
        why: 'A memória cai de O(n²) para O(n). O preço é que só sobra a resposta: para jogar a partida, você precisa da tabela.',
        choices: ['Sim', 'Não'],
        misses: [
          'Os passos vão da esquerda para a direita, e nenhum lê uma posição à sua esquerda.',
        ],
      },
      ties: {
        title: 'E se ninguém ficar à frente?',
        text: 'A maioria dos programas errados acerta a tabela e falha na última linha. Esta é a tabela das quatro últimas moedas da nossa fila.',
        question: 'Em [5 8 4 1] a célula da resposta guarda 0. O Jogador 1 vence?',
        answer:
          'Sim. A partida termina 9 a 9, e empate conta como vitória. Então teste `>= 0`, não `> 0`.',
        why: 'Moedas negativas não são um caso especial, mas também é preciso pegá-las: em [−3] o Jogador 1 perde. Valores grandes exigem inteiros de 64 bits.',
        choices: ['Sim', 'Não'],
        misses: ['Ninguém fica à frente, mas este problema dá o empate ao primeiro jogador.'],
      },
      parity: {
        title: 'Dá para vencer sem tabela?',
        text: 'Nossa fila tem tamanho par e total ímpar, como toda fila do problema chamado Stone Game. Desta vez o computador começa, e ele nem olha a tabela. Repare de onde vêm as moedas dele.',
        question:
          'Em uma fila de comprimento par e soma ímpar, quem começa sempre pode vencer. Como?',
        answer: 'Basta pegar todas as posições pares ou todas as ímpares, as que somarem mais.',
        why: 'Se você pega uma moeda de posição ímpar, as duas pontas ficam em posições pares, e seu rival é obrigado a liberar a próxima ímpar. Isso vence, mas nem sempre pela maior margem. E o tamanho deve ser par: em [0 0 7 6 5 6 1] as posições pares ganham de 13 a 12, mas o Jogador 1 perde.',
        choices: ['Pegando a ponta maior', 'Pegando uma posição sim, outra não'],
        misses: ['Isso é o jogo guloso, que perde nesta mesma fila.'],
      },
      linear: {
        title: 'Existe um jeito ainda mais rápido?',
        text: 'Esta parte é avançada, e ninguém vai cobrá-la em uma entrevista. Observe três moedas vizinhas, sendo a do meio a maior. Ninguém quer começar por elas: quem pega uma das de fora libera a do meio e fica com a terceira.',
        question: 'Quanto vale [3 6 5] para o jogador que tem de começar ali?',
        answer: '3 − 6 + 5 = 2. As três moedas agem como uma só, com esse valor.',
        why: 'Após fundir todos esses picos, o que resta desce e depois sobe. Ali o jogo guloso é ótimo. Com uma pilha, isso leva tempo O(n); o método é de Tomasz Idziaszek.',
        misses: [
          'Isso é o que ele junta. A moeda do meio vai para o outro jogador, e conta contra ele.',
          'Esse jogador fica com as duas moedas de fora, e o outro com a do meio.',
        ],
      },
      practise: {
        title: 'Você consegue fazer por conta própria?',
        text: 'Aqui está uma fila que você ainda não viu. Preencha a tabela dela, uma célula por vez. Se errar, verá a causa provável e depois uma dica.',
        question: 'O que contém a célula da resposta para [8 15 3 7]?',
        answer: 'O Jogador 1 vence por 11: o placar é 22 a 11.',
        why: 'A aba Prática tem quantas filas novas você quiser.',
        misses: [
          'Essa é a pontuação do Jogador 1. Uma célula guarda a diferença entre as duas.',
          'Preencha a tabela acima, e leia o canto dela.',
        ],
      },
      code: {
        title: 'Como fica o programa?',
        text: 'É a tabela, posta por escrito. Um laço preenche a diagonal, outros dois percorrem trechos cada vez maiores, e a última linha lê o canto. As linhas destacadas estão calculando a célula de [6 5 8 4], que você fez à mão.',
        question: 'Nada no programa diz de quem é a vez. Por que ele não precisa saber?',
        answer:
          'Cada célula guarda a vantagem de quem joga ali, e o sinal de menos faz a troca de lado.',
        why: 'Agora escreva-o sem olhar. Se o seu der errado, execute-o na aba Código, que procura a primeira célula errada e a sua causa.',
        choices: [
          'Toda célula conta para o primeiro jogador',
          'Toda célula conta para quem joga ali',
        ],
        misses: [
          'Aí as células em que o outro jogador joga precisariam de um mínimo, e o programa não tem nenhum.',
        ],
      },
      sheets: {
        title: 'Agora preencha sua própria tabela',
        text: 'Pegue uma folha. Cada pessoa tem uma fila diferente. Comece pela diagonal, como na figura. Em cada uma das outras células, calcule as duas pontas e fique com o maior resultado. Depois leia a melhor partida na sua tabela e jogue-a.',
        question:
          'Preencha a sua folha, começando como neste exemplo. Como você pode conferir a sua tabela?',
        answer:
          'Jogue a melhor partida, como neste exemplo. A diferença deve ser a sua célula da resposta.',
        why: 'Se as duas não batem, alguma célula do caminho está errada. Calcule essas células de novo, a partir da diagonal.',
        choices: ['Somar as células', 'Jogar a melhor partida'],
        misses: [
          'Os trechos se sobrepõem, então a soma das suas células não diz nada sobre a partida.',
        ],
      },
      judges: {
        title: 'Onde você vai encontrar este jogo?',
        text: 'Todos estes juízes propõem o mesmo jogo, mas não fazem a mesma pergunta. Uns querem saber quem vence, um pede a diferença, e outros pedem o total que o Jogador 1 junta. Não é preciso outra tabela, pois a célula da resposta e a soma das moedas dão os dois totais.',
        question:
          'As moedas [6 5 8 4 1] somam 24, e a célula da resposta vale +6. Quanto o Jogador 1 junta?',
        answer: '(24 + 6) / 2 = 15, e sobram 9 para o Jogador 2.',
        why: 'Os dois totais dão a soma, e a diferença entre eles é a célula da resposta. Então o Jogador 1 fica com metade da soma, mais metade da vantagem.',
        misses: [
          'Essa é a vantagem do Jogador 1, e não o que o Jogador 1 junta.',
          'Os dois totais devem somar 24 e diferir em 6.',
        ],
      },
      summary: {
        title: 'Tudo em uma página',
        text: 'De todas estas linhas, a que vale lembrar é a recorrência, e o sinal de menos é o que mais se esquece. Se você sabe dizer o que ele subtrai, consegue refazer o resto, e pode fazer o mesmo em qualquer outro jogo em que dois jogadores se alternam.',
        question: 'Em `nums[i] − dp[i+1][j]`, o que se subtrai da sua moeda?',
        answer:
          'A vantagem do adversário no que sobra. A vez é dele, então a vantagem dele conta contra você.',
        why: 'Uma célula guarda uma vantagem, e não uma pontuação. Ela pertence a quem joga ali, e não ao Jogador 1.',
        choices: [
          'Os pontos dele no resto',
          'A vantagem dele no resto',
          'A minha vantagem no resto',
        ],
        misses: [
          'Assim ficariam de fora as moedas do resto que você ainda vai pegar.',
          'No resto, o adversário joga primeiro, e uma célula conta para quem joga ali.',
        ],
      },
    },
    recap: {
      state: { name: 'Estado', text: 'As moedas que restam, da posição `i` à posição `j`.' },
      value: {
        name: 'Valor',
        text: '`dp[i][j]` é a vantagem com que o jogador da vez termina nessas moedas.',
      },
      base: {
        name: 'Caso base',
        text: 'Com uma moeda não há escolha, então `dp[i][i] = nums[i]`.',
      },
      rule: {
        name: 'Recorrência',
        text: '`dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])`',
      },
      minus: {
        name: 'Por que subtrair',
        text: 'Após sua jogada é a vez do rival, então a vantagem dele conta contra você.',
      },
      order: {
        name: 'Ordem',
        text: 'Preencha primeiro os trechos curtos, ou faça `i` diminuir. Com `i` crescente, uma célula lê outra que ainda está vazia.',
      },
      answer: {
        name: 'Resposta',
        text: 'O Jogador 1 vence se `dp[0][n−1] >= 0`, pois empate conta como vitória.',
      },
      cost: {
        name: 'Custo',
        text: 'Exige tempo O(n²), e memória O(n) se você mantiver um só vetor.',
      },
      beyond: {
        name: 'Outros jogos',
        text: 'O valor de uma posição é o melhor resultado, entre todas as suas jogadas, do que a jogada rende menos o valor da posição que ela deixa.',
      },
    },
  },
};
