// Brazilian Portuguese, model-translated from en.ts.
import { anyOf, bySign, compact, countIn, plain, plural, raised, signed } from '../format.js';
import type { CommandWords, SharedPageWords, SharedWords } from '../words.js';

const tag = 'pt-BR';
const count = /* @__PURE__ */ countIn(tag);

export const elementWords: SharedWords = {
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
    seed: 'Semente',
    openFile: 'Abrir um arquivo',
    moreRows: (rows) => `Outras ${count(rows)} não aparecem.`,
  },

  coins: {
    name: (place) => `Moeda na posição ${plain(place)}`,
    value: (place) => `Valor da moeda na posição ${plain(place)}`,
    keys: 'Mude o valor com as setas para cima e para baixo, ou digite um número. Shift com esquerda ou direita move a moeda, e Delete a remove.',
    invitation: 'Arraste uma moeda para mudá-la.',
    add: 'Adicionar moeda',
    remove: 'Remover esta moeda',
    raise: 'Somar um',
    lower: 'Subtrair um',
    moveLeft: 'Mover para a esquerda',
    moveRight: 'Mover para a direita',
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
  },

  options: {
    method: 'Método',
    more: 'Mais',
  },

  panels: {
    row: 'A fila',
    table: 'A tabela',
    tree: 'A árvore de chamadas. Mais e menos dão zoom; Shift e as setas deslocam.',
  },

  log: {
    label: 'Todos os passos',
    paged: (length) => `Estes são os ${count(length)} passos em torno do atual.`,
  },

  zoom: {
    zoomIn: 'Ampliar',
    zoomOut: 'Reduzir',
    fit: 'Ver tudo, ou voltar ao passo atual',
  },

  code: {
    label: 'Código',
    copy: 'Copiar',
    copied: 'Copiado',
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
    gamePhase: 'Jogar a partida',
  },

  table: {
    empty: 'vazia',
    answer: 'resposta',
  },

  start: {
    headline: (row) => `Quem vence em ${row}?`,
  },

  ask: {
    hidden: 'Calcule antes de olhar a resposta.',
  },

  tree: {
    ask: (numbers) => `Em ${numbers}, com que vantagem você termina?`,
    notInTable: 'Ainda não está na tabela.',
    hit: 'A tabela já tem esta resposta, então a chamada retorna na hora e nada cresce abaixo dela.',
    hitBadge: 'memo',
    stack: 'Pilha de chamadas',
    tally: (calls, repeats) => `Chamadas: ${count(calls)} · Repetidas: ${count(repeats)}`,
  },

  cell: {
    label: 'Explicação',
    headline: (numbers, lead) =>
      bySign(lead, {
        ahead: (by) => `Em ${numbers}, quem joga termina ${by} à frente.`,
        behind: (by) => `Em ${numbers}, quem joga termina ${by} atrás.`,
        level: `Em ${numbers}, quem joga termina empatado.`,
      }),
    why: 'Após sua jogada é a vez do rival, então a vantagem dele conta contra você.',
    you: 'Você',
    they: 'Rival',
    option: (title, sum, mark) => (mark ? `${title}: ${sum} (${mark}).` : `${title}: ${sum}.`),
    better: 'melhor',
    equal: 'tanto faz',
    opponent: (numbers, lead) =>
      bySign(lead, {
        ahead: (by) => `Seu rival termina ${by} à frente em ${numbers}.`,
        behind: (by) => `Seu rival termina ${by} atrás em ${numbers}.`,
        level: `Seu rival empata em ${numbers}.`,
      }),
  },

  game: {
    player: (player) => `Jogador ${plain(player)}`,
    shortPlayer: (player) => `J${plain(player)}`,
    taken: (moves) => `${count(moves)} pegos`,
  },

  result: {
    firstWins: (first, second) => `O Jogador 1 vence, ${plain(first)} a ${plain(second)}.`,
    secondWins: (first, second) => `O Jogador 2 vence, ${plain(second)} a ${plain(first)}.`,
    difference: 'diferença',
    withBestPlay: (result) => `Com jogo ótimo: ${result}`,
  },

  seats: {
    label: 'Jogadores',
    names: {
      human: 'Humano',
      optimal: 'Ótimo',
      greedy: 'Guloso',
      random: 'Aleatório',
      'anti-greedy': 'Antiguloso',
      parity: 'Paridade',
    },
  },

  challenge: {
    computer: 'Computador',
    theirTurn: 'O computador está escolhendo.',
    fromHere: (result) => `Com jogo ótimo daqui em diante: ${result}`,
    turnOf: (player) => `Vez do Jogador ${plain(player)}.`,
    undo: 'Desfazer',
    rematch: 'Revanche',
    swap: 'Trocar lugar',
    hint: 'Dica',
    table: 'Tabela',
    evaluation: 'Avaliação',
    again: 'Jogar de novo',
    review: 'Rever a partida',
    retry: 'Refazer daqui',
  },

  review: {
    label: 'Revisão das jogadas',
    turned: (turn) => `A partida virou na jogada ${count(turn)}.`,
    lostHere: 'perdeu aí',
    neverTurned: 'Nenhuma jogada mudou o vencedor.',
    isBest: 'É o melhor.',
    forced: 'Não há escolha.',
  },

  prediction: { right: 'Você acertou a previsão.', wrong: 'Você errou a previsão.' },

  practice: {
    winner: 'A tabela que você vai preencher dirá se você acertou.',
    value: (numbers) => `É sua vez em ${numbers}. Com que vantagem você termina?`,
    asked: 'a calcular',
    minus: 'Sinal de menos',
    check: 'Conferir',
    notANumber: 'Digite um número inteiro.',
    right: '✓ Certo.',
    wrong: (reason) => `✗ ${reason}`,
    solution: 'Esta é a resposta.',
    hint: 'Dica',
    answer: 'Ver resposta',
    next: 'Continuar',
    restart: 'Recomeçar',
    fresh: 'Nova fila',
    position: (question, all) => `${count(question)} de ${count(all)}`,
    summary: {
      title: (game) => `${game}: prática`,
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
};

export const pageWords: SharedPageWords = {
  title: 'Predict the Winner',
  language: { label: 'Idioma', name: 'Português (Brasil)', offer: 'Ler em português' },
  modes: {
    label: 'Modos',
    tabs: { lesson: 'Aprender', watch: 'Assistir', challenge: 'Jogar', practice: 'Prática' },
    activities: {
      challenge: 'Jogar',
      compare: 'Comparar estratégias',
      practice: 'Preencher tabela',
      check: 'Conferir tabela',
    },
  },
  teach: {
    title: 'Ensinar',
    present: 'Mostre esta tela em um projetor.',
    worksheets: 'Imprima uma fila diferente para cada aluno.',
  },
  darkTheme: 'Tema escuro',
  close: 'Fechar',
  tooLongForLink: 'Esta fila é longa demais para um link, então o endereço não a inclui.',

  share: {
    title: 'Compartilhar',
    line: 'Obtenha um link, uma imagem ou um trecho de código.',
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
    title: 'Folhas',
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
    turn: 'Turno',
    player: 'Jogador',
    winner: 'Vencedor',
    keyTitle: (seed) => `Gabarito, semente ${plain(seed)}`,
  },

  lesson: {
    ownRow: { label: 'Tem sua própria fila?', solve: 'Ver a resolução' },
    onward: 'Como o computador sabe?',
    contents: 'Sumário',
    core: 'essencial',
    coreMeans: 'As sete partes essenciais dão uma aula.',
    showAnswer: 'Ver a resposta',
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
