// Brazilian Portuguese, model-translated from en.ts.
import { allOf, anyOf, bySign, compact, countIn, plain, plural } from '../format.js';
import { homeworkWords } from '../assignments/pt-BR.js';
import { pathWords } from '../path/pt-BR.js';
import { programWords } from '../programs/pt-BR.js';
import { flawWords, rulesWords } from '../rules/pt-BR.js';
import { unseenWords } from '../unseen/pt-BR.js';
import type { CommandWords, SharedPageWords, SharedWords } from '../words.js';

const tag = 'pt-BR';
const count = /* @__PURE__ */ countIn(tag);

const whoseTotal = (toMove: number): string =>
  toMove === 1
    ? 'Agora joga o Jogador 1, que junta esse tanto.'
    : 'Agora joga o Jogador 2, então o Jogador 1 fica com o resto.';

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
      'missing-field': ({ field }) => `Este jogo precisa de um valor para “${field}”.`,
      'repeated-field': ({ field }) => `“${field}” aparece duas vezes. Deixe só uma.`,
      'unknown-field': ({ excerpt, allowed }) =>
        `Este jogo não tem nenhuma entrada chamada “${excerpt}”. Ele aceita: ${allowed.join(', ')}.`,
      'not-one-number': ({ field, excerpt }) =>
        `“${field}” deve ser um só número inteiro, não ${excerpt}.`,
      'not-a-list': ({ field, excerpt }) =>
        `“${field}” deve ser uma lista de inteiros, não ${excerpt}.`,
      'out-of-range': ({ field, excerpt, min, max }) =>
        `“${field}” aceita inteiros de ${count(min)} a ${count(max)}, não ${excerpt}.`,
      'too-few-values': ({ field, limit }) =>
        `“${field}” é curto demais para este jogo, que precisa de pelo menos ${count(limit)} números.`,
      'unknown-letter': ({ field, excerpt, allowed }) =>
        `“${field}” é feito só de ${allowed.join(' e ')}, e não pode conter “${excerpt}”.`,
      'too-many-states': ({ limit }) =>
        `A tabela teria mais de ${count(limit)} estados, demais para percorrer.`,
      'too-many-values': ({ field, limit }) =>
        `A lista “${field}” é longa demais para este jogo, que aceita até ${count(limit)} números.`,
      'unnamed-numbers': ({ excerpt, allowed }) =>
        `Não está claro o que “${excerpt}” representa. Escreva cada valor depois do seu nome: ${allowed.map((name) => `${name} = …`).join(', ')}`,
      'scores-too-large': () =>
        'Neste jogo, as pontuações desta fila podem passar de 2^53 − 1, e a conta deixaria de ser exata. Use números menores, ou menos números.',
      'no-period': ({ field, limit }) =>
        `Com estas jogadas, não foi encontrado um padrão de vitórias e derrotas que se repita, então “${field}” pode ser no máximo ${count(limit)}.`,
      'too-many-calls': ({ limit }) =>
        `Este método faria aqui mais de ${count(limit)} chamadas, demais para mostrar. Use a tabela, ou uma entrada menor.`,
      'too-many-moves': ({ limit }) =>
        `Esta partida tem mais de ${count(limit)} jogadas, demais para listar.`,
    },
    rules: flawWords,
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
      'gap-skipped': (excerpt) =>
        `A linha vazia depois de ${excerpt} foi ignorada. Se for uma célula vazia, escreva o valor dela.`,
      'lines-joined': () => 'As linhas foram lidas como uma só fila.',
      'index-skipped': (excerpt) => `A numeração que começa em ${excerpt} foi ignorada.`,
      'maybe-title': (excerpt) =>
        `O primeiro número, ${excerpt}, ficou na fila. Ele também pode ser um título, ou parte de um.`,
    },
  },
  noEngine:
    'Este visualizador precisa de WebAssembly ativado, e pelo menos Chrome 111, Edge 111, Firefox 121 ou Safari 16.4.',

  editor: {
    values: {},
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
    ignored: (settings) => `Este jogo não tem ${anyOf(tag, settings)}, então isso é ignorado.`,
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

  formula: {
    picture: 'Os pacotes',
    bundles: (size) => `de ${plain(size)}`,
    paired: 'em pares',
    oneAlone: 'sobra um',
    alone: 'sobra',
    plan: (states) =>
      `A tabela deste jogo tem ${count(states)} células. Este método não precisa de nenhuma.`,
    split: 'Divida cada monte em pacotes de 1, 2, 4 e assim por diante.',
    splitHow:
      'Um monte tem no máximo um pacote de cada tamanho. Eles são os dígitos do seu número em binário.',
    columnEven: (size) => `Não sobra nenhum pacote de ${plain(size)}.`,
    columnOdd: (size) => `Um pacote de ${plain(size)} não tem par.`,
    holders: (bundles) => `A coluna tem ${count(bundles)}.`,
    digit: (digit) => `Por isso este dígito do xor é ${plain(digit)}.`,
    wins: 'Um pacote não tem par, então quem joga vence.',
    loses: 'Todos os pacotes têm par, então quem joga perde.',
    whyTheyLose:
      'Assim todos os pacotes ficam em pares. Qualquer jogada do adversário quebra um par, e você sempre pode refazê-lo.',
    whyYouLose: 'Qualquer jogada sua quebra um par, e o adversário sempre pode refazê-lo.',
    tryTheirs: 'Tente uma jogada pelo adversário',
    tryYours: 'Tente quebrar os pares',
    allPaired: 'Todos os pacotes têm par.',
    someAlone: (sizes) => `Estes tamanhos têm um pacote sem par: ${sizes.join(', ')}.`,
  },

  methods: {
    formula: { name: 'Xor', line: 'Sem tabela: forme pares de pacotes.', phase: 'Formar os pares' },
    recursion: {
      name: 'Recursão',
      line: 'Testa cada partida.',
      phase: 'Montar a árvore',
    },
    memo: {
      name: 'Memoização',
      line: 'Igual, mas guarda cada resposta.',
      phase: 'Montar a árvore',
    },
    table: {
      name: 'Tabela',
      line: 'Casos pequenos primeiro, sem recursão.',
      phase: 'Preencher a tabela',
    },
  },

  options: {
    method: 'Método',
    more: 'Mais',
    layout: 'Formato',
    layouts: { grid: 'Grade', pyramid: 'Pirâmide' },
  },

  notationForm: {
    title: 'Notação',
    cells: 'Uma célula guarda',
    cellNames: { lead: 'A vantagem', total: 'O total' },
    base: 'Contar posições desde',
    players: 'Jogadores',
    symbol: 'Nome da tabela',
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
    label: 'Listagem',
    copy: 'Copiar',
    copied: 'Copiado',
    run: 'Executar',
    fromZero: 'O código conta a partir de 0.',
    unfinished: 'Isto é só um passo do caminho e pode não passar em todos os testes.',
  },

  program: programWords,
  rules: rulesWords,

  controls: {
    label: 'Reprodução',
    play: 'Percorrer',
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
    part: (states) => `Uma parte dos ${count(states)} estados`,
    layer: (moves, states) =>
      `Jogadas restantes: no máximo ${count(moves)} · Estados: ${count(states)}`,
    win: 'vence',
    lose: 'perde',
    notes: {
      current: 'atual',
      read: 'lida pela célula atual',
      passed: (player) => `o Jogador ${plain(player)} jogou aqui`,
    },
  },

  start: {
    headline: (row) => `Quem vence em ${row}?`,
    plans: {
      recursion:
        'O jeito mais direto é testar cada jogada e fazer a mesma pergunta sobre o que resta. Repare quantas vezes uma posição se repete.',
      memo: 'É a mesma recursão, mas cada resposta vai para uma tabela, e nenhuma posição é calculada duas vezes.',
      table:
        'A tabela é preenchida de trás para a frente, a partir do fim da partida, então cada célula encontra prontas as células de que precisa.',
    },
    large: (states) =>
      `A tabela tem ${count(states)} células. Avance para ver como são preenchidas.`,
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
    tryAll: () =>
      'As jogadas são testadas uma a uma, e cada uma faz a mesma pergunta sobre o que resta.',
    tryUntilWin:
      'As jogadas são testadas uma a uma até que alguma vença. Cada uma faz a mesma pergunta sobre o que resta.',
    again: (occurrence) =>
      `Esta é a chamada número ${count(occurrence)} sobre a mesma posição. A recursão simples esqueceu a resposta e começa de novo.`,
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
    asLead: (difference) =>
      `Como vantagem, isso é ${difference}. O máximo para você é o mínimo para o rival.`,
    wins: (position) => `Em ${position}, quem joga vence.`,
    loses: (position) => `Em ${position}, quem joga perde.`,
    whyWon: 'Basta uma jogada que deixe o rival em uma posição perdedora.',
    whyLost: 'Todas as jogadas deixam o rival em uma posição vencedora.',
    youWin: 'você vence',
    youLose: 'você perde',
    theyWin: (position) => `Seu rival vence em ${position}.`,
    theyLose: (position) => `Seu rival perde em ${position}.`,
    endsGame: 'Isso encerra a partida.',
    best: 'a melhor',
    others: (moves) =>
      plural(tag, moves, {
        one: 'Há mais uma jogada, que não é melhor.',
        other: `Há mais ${count(moves)} jogadas, que não são melhores.`,
      }),
    stops: (moves) =>
      plural(tag, moves, {
        one: 'O programa para nesta vitória, e deixa uma jogada sem testar.',
        other: `O programa para nesta vitória, e deixa ${count(moves)} jogadas sem testar.`,
      }),
    top: (lead) =>
      bySign(lead, {
        ahead: (by) => `O Jogador 1 termina ${by} à frente, e por isso vence.`,
        behind: (by) => `O Jogador 1 termina ${by} atrás, e por isso perde.`,
        level: 'O Jogador 1 termina sem vantagem, então há empate.',
      }),
  },

  game: {
    player: (player) => `Jogador ${plain(player)}`,
    shortPlayer: (player) => `J${plain(player)}`,
    taken: (moves) => `${count(moves)} pegos`,
    phrases: () => ({
      'O Jogador': '',
      'o Jogador': '',
      'do Jogador': 'de ',
      'no Jogador': 'em ',
      Jogador: '',
    }),
    tooLong: (moves) => `A partida não é mostrada, porque tem mais de ${count(moves)} jogadas.`,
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
    better: (own, other) => `Essa jogada rende ${own}, e a melhor das outras, ${other}.`,
    equal: (own) => `Mais de uma jogada rende ${own}.`,
  },

  result: {
    firstWins: (first, second) => `O Jogador 1 vence, ${plain(first)} a ${plain(second)}.`,
    secondWins: (first, second) => `O Jogador 2 vence, ${plain(second)} a ${plain(first)}.`,
    difference: 'diferença',
    withBestPlay: (result) => `Com jogo ótimo: ${result}`,
    judge: 'O Jogador 1 pode vencer? O LeetCode espera',
    playerWins: (player) => `O Jogador ${plain(player)} vence.`,
    nobodyWins: 'Ninguém vence.',
    firstCannotWin: 'O Jogador 1 não pode vencer.',
    tie: (score) => `Dá empate, com ${plain(score)} para cada um.`,
    greedyMisleads: 'O jogo guloso dá outro vencedor: compare',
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
    lines: {
      optimal: 'Ótimo lê cada jogada na tabela.',
      greedy: 'Guloso faz a jogada que mais ganha de imediato.',
      random: 'Aleatório sorteia uma jogada.',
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
    aimed: (move) => `${move}? Avançar faz esta jogada, e Voltar aponta outra.`,
    invitation: {
      first: 'Você começa. Pegue pela esquerda.',
      later: 'Sua vez. Pegue pela esquerda.',
    },
    yours: {
      wins: 'Você vence.',
      outscores: (own, other) => `Você vence, ${plain(own)} a ${plain(other)}.`,
    },
    theirs: {
      wins: 'O computador vence.',
      outscores: (own, other) => `O computador vence, ${plain(own)} a ${plain(other)}.`,
    },
    compare: 'Comparar',
  },

  review: {
    label: 'Revisão das jogadas',
    turned: (turn) => `A partida virou na jogada ${count(turn)}.`,
    lostHere: 'perdeu aí',
    neverTurned: 'Nenhuma jogada mudou o vencedor.',
    isBest: 'É o melhor.',
    forced: 'Não há escolha.',
    fallsShort: (points) => `A melhor jogada daria ${plain(points)} a mais de vantagem.`,
    throwsAway: 'Isso joga fora uma partida ganha.',
    allLose: 'Contra o jogo ótimo, todas as jogadas perdem aqui.',
    cannotWin: (player, possible, score) =>
      `Contra o jogo ótimo, o Jogador ${plain(player)} não tem como vencer nesta fila e faz no máximo ${plain(possible)}. Aqui fez ${plain(score)}.`,
    costs: (points) =>
      plural(tag, points, {
        one: `Isso custa ${plain(points)} ponto, que vai para o rival.`,
        other: `Isso custa ${plain(points)} pontos, que vão para o rival.`,
      }),
    equal: 'Todas as jogadas são igualmente boas.',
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
    winOrLose: (position) => `É sua vez em ${position}. Você vence ou perde?`,
    neither: { tie: 'Empate', nobody: 'Ninguém' },
    iWin: 'Eu venço',
    iLose: 'Eu perco',
    lookForLoss: 'Veja as células a que as suas jogadas levam. Em alguma delas quem joga perde?',
    slips: {
      added:
        'Talvez você tenha somado a célula seguinte. Essa vantagem é do rival, então é subtraída.',
      greedy: 'Isso só busca o maior ganho. Veja também o que fica para o rival.',
      'worse-option': 'Há outra jogada melhor que essa.',
      'only-gain':
        'Isso é só o que você ganha agora. Falta subtrair a vantagem do rival no que resta.',
      flipped: 'O sinal está errado. Uma célula conta a favor de quem joga ali.',
      unknown:
        'Ainda não. Para cada jogada, pegue o que ela rende e subtraia a célula a que ela leva.',
      'missed-win': 'Uma das suas jogadas vence, e basta uma.',
      'no-winning-move': 'Cada uma das suas jogadas leva a uma célula em que o rival vence.',
      'leaves-win': 'Essa jogada deixa ao rival uma célula vencedora.',
      'gave-lead': 'Essa é a sua vantagem. Uma célula guarda tudo o que você junta.',
      'gave-total': 'Essa é a sua pontuação. A célula guarda a diferença entre as pontuações.',
      swapped: 'Cada jogada vai com a célula que ela deixa, não com a outra.',
      'other-cells':
        'Não é bem isso. Faça cada jogada de cabeça e procure a célula do que ela deixa.',
    },
    slipNames: {
      added: 'somou em vez de subtrair',
      greedy: 'foi pelo maior ganho',
      'worse-option': 'escolheu uma jogada pior',
      'only-gain': 'ignorou o que resta',
      flipped: 'errou o sinal',
      unknown: 'deu outro valor',
      'missed-win': 'não viu uma jogada vencedora',
      'no-winning-move': 'viu vitória onde não há',
      'leaves-win': 'deixou uma vitória para o rival',
      'gave-lead': 'deu uma vantagem em vez de um total',
      'gave-total': 'deu a pontuação em vez da diferença',
      swapped: 'ligou uma jogada à célula errada',
      'other-cells': 'escolheu outras células',
    },
    picked: 'escolhida',
    rightValue: (cell, value) => `✓ Certo: ${cell} é ${value}.`,
    predicted: (player) => `Você aposta no Jogador ${plain(player)}.`,
    sources: (cell, position, cells) =>
      plural(tag, cells, {
        one: `${cell} é sobre ${position}. Escolha a célula a que as jogadas levam.`,
        other: `${cell} é sobre ${position}. Escolha as ${plain(cells)} células a que as jogadas levam.`,
      }),
    sourcesHint: (positions) => `Dica: uma jogada deixa ${anyOf(tag, positions)}.`,
    sourcesAnswer: (cell, sources) => `${cell} lê ${allOf(tag, sources)}.`,
    choiceHint: (sums) =>
      plural(tag, sums.length, {
        one: `Dica: quanto é ${sums.join()}?`,
        other: `Dica: o que rende mais, ${anyOf(tag, sums)}?`,
      }),
    move: (player, position) =>
      `Vez do Jogador ${plain(player)} em ${position}. Qual é a melhor jogada?`,
    greedyGuess: 'Estaria certa se ambos buscassem sempre o maior ganho.',
    endsWithoutCell: 'Uma jogada que encerra a partida não leva a nenhuma célula.',
  },

  moves: {
    take: (what) => `Pegar ${what}`,
    turn: (turn, player, what) => `Turno ${count(turn)}: o Jogador ${plain(player)} pega ${what}.`,
    yours: (what) => `Você pegou ${what}.`,
    theirs: (what) => `O computador pegou ${what}.`,
    hint: (what) => `Dica: pegue ${what}.`,
    coins: (coins) =>
      plural(tag, coins, { one: `${plain(coins)} moeda`, other: `${plain(coins)} moedas` }),
    by: (mover, what) => `${mover} pega ${what}.`,
    together: (turn, player, what) =>
      `Turno ${count(turn)}: nas duas partidas o Jogador ${plain(player)} pega ${what}.`,
    apart: (turn, player, what, best) =>
      `Turno ${count(turn)}: o Jogador ${plain(player)} pega ${what} aqui, e ${best} na partida ótima.`,
  },

  limits: {
    calls: (limit) =>
      `Este método faria aqui mais de ${count(limit)} chamadas, demais para desenhar.`,
    drawn: (limit) =>
      `Esta fila é longa demais para desenhar: os passos são mostrados para até ${count(limit)} números.`,
    states: (limit) => `A tabela teria mais de ${count(limit)} células, demais para desenhar.`,
    toTable: 'Mudar para Tabela',
    practice: (limit) =>
      `Esta tabela é grande demais para preencher à mão. A prática aceita até ${count(limit)} células.`,
    smaller: 'Trocar por um jogo pequeno',
    pieces: (limit) =>
      `Este jogo é longo demais para este modo, que aceita até ${count(limit)} peças.`,
  },

  heat: {
    label: 'O que o mapa de calor mostra',
    names: { lead: 'Quem vence', end: 'Melhor ponta' },
    legends: {
      lead: (most) => [`J2 +${compact(most, count)}`, `J1 +${compact(most, count)}`],
      end: () => ['Esq.', 'Ambas', 'Dir.'],
      value: (most) => [`−${compact(most, count)}`, `+${compact(most, count)}`],
    },
    map: 'A tabela como mapa de calor. Mais e menos dão zoom; Shift e as setas deslocam.',
    goTo: (axes) => `Ir a ${axes}`,
    noSuchCell: (answer) => `Essa célula não existe. A da resposta é ${answer}.`,
    filling: 'Preenchendo a tabela…',
    mover: 'Para quem joga',
  },

  compare: {
    played: (first, second) => `${first} contra ${second}`,
    yours: 'Sua partida',
    replay: 'Esta é a sua partida, ao lado da ótima.',
    best: 'Jogo ótimo',
    question: (first, second) => `${first} contra ${second}: quem vence?`,
    parting: (turn, numbers) =>
      `As duas partidas diferem pela primeira vez no turno ${count(turn)}, em ${numbers}.`,
    toParting: 'Ir à primeira diferença',
    alwaysSame: 'Ótimo contra si mesmo sempre dá a partida ótima. Escolha outra estratégia.',
    back: 'Voltar a Ver',
    backToPlay: 'Voltar a Jogar',
    neverPart: 'Aqui as duas partidas são iguais.',
    offer: 'Testar números em que diferem',
    fallsShort: 'Testar números em que o resultado difere',
    bestIsOver: 'A partida ótima já terminou.',
    onlyBestGoesOn: 'Isso é na partida ótima. A outra já terminou.',
    predictedRight: 'Você previu certo como estas estratégias terminam.',
    predictedWrong: 'Estas estratégias não terminam como você previu.',
  },

  inTotals: {
    tree: { ask: (numbers) => `Em ${numbers}, quanto você consegue juntar?` },
    cell: {
      headline: (numbers, total) => `Em ${numbers}, quem joga junta ${plain(total)}.`,
      why: 'Você fica com tudo o que o rival não pega, então deixe o mínimo para ele.',
      opponent: (numbers, total) => `O rival junta ${plain(total)} em ${numbers}.`,
    },
    practice: {
      value: (numbers) => `Você joga em ${numbers}. Quanto consegue juntar?`,
      slips: {
        unknown: 'Ainda não. Some o que resta e subtraia a menor célula a que uma jogada leva.',
        flipped: 'Isso é o que o rival junta. Uma célula conta para quem joga nela.',
      },
      slipNames: { flipped: 'deu o total do rival' },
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
  },
};

export const invitation = { name: 'Português (Brasil)', offer: 'Ler em português' };

export const pageWords: SharedPageWords = {
  language: 'Idioma',
  modes: {
    label: 'Modos',
    tabs: {
      rules: 'Regras',
      lesson: 'Aprender',
      watch: 'Ver',
      challenge: 'Jogar',
      practice: 'Prática',
      code: 'Código',
    },
    activities: {
      challenge: 'Jogar',
      compare: 'Comparar estratégias',
      practice: 'Preencher tabela',
      check: 'Minha tabela',
      code: 'Meu código',
      recall: 'Teste de memória',
    },
  },
  path: pathWords,
  unseen: unseenWords,
  homework: homeworkWords,
  teach: {
    title: 'Ensinar',
    present: 'Mostre esta tela em um projetor.',
    worksheets: 'Imprima uma fila diferente para cada aluno.',
    plan: (minutes) => `Aula de ${count(minutes)} minutos`,
    clicker: 'Slides que se percorrem só com o passador.',
  },
  darkTheme: 'Tema escuro',
  close: 'Fechar',
  damagedRules:
    'As regras deste link não podem ser lidas. Ele pode ter sido cortado, ou feito por uma versão mais nova.',
  tooLongForLink: 'Esta fila é longa demais para um link, então o endereço não a inclui.',

  share: {
    title: 'Compartilhar',
    line: 'Obtenha um link, uma imagem ou um trecho de código.',
    local:
      'Estes endereços só funcionam neste computador. Para outros, envie os arquivos da pasta dist a um servidor web e abra Compartilhar lá. A página offline dispensa o envio.',
    snippets: {
      link: 'Link',
      iframe: 'Iframe',
      element: 'Elemento',
      sheets: 'Alunos',
      key: 'Gabarito',
    },
    uses: {
      link: 'Quem tiver o link verá esta tela.',
      iframe: 'Cole isto em um site que aceite frames.',
      element: 'Cole isto na sua própria página.',
      sheets: 'Este link dá as folhas sem o gabarito.',
      key: 'Este link dá o gabarito.',
    },
    copyByHand: 'O texto está selecionado: copie-o com o teclado.',
    groups: {
      step: 'Este passo',
      run: 'Animação',
      slides: 'Slides',
      lesson: 'A lição em slides',
      table: 'Tabela',
      steps: 'Todos os passos',
    },
    pythonRules:
      'Estas regras estão em Python, então cada leitor baixa primeiro o Python, de uns 7 MB. Para uma só figura em um blog, exporte uma imagem, ou escreva as regras em JavaScript. A página offline precisa de predict-the-winner.python.js ao lado.',
    onlyWatch: 'Figuras e tabelas são exportadas na aba Ver.',
    offline: 'Página offline',
    working: 'Criando o arquivo…',
    cancel: 'Cancelar',
    cancelled: 'Cancelado.',
    saved: (file) => `${file} foi salvo.`,
    failed: (cause) => `Este navegador não pôde criar o arquivo (${cause}).`,
    printing: 'Escolha “Salvar como PDF” na janela de impressão.',
    copyImage: 'Copiar imagem',
    imageCopied: 'Imagem copiada.',
    stretch: { label: 'Passos a exportar', from: 'de', to: 'até' },
  },

  export: {
    tooLong: (limit) => `Este formato aceita filas de até ${count(limit)} números.`,
    noSuchSteps: (last) => `Escolha passos de 0 a ${count(last)}, com o anterior primeiro.`,
    needsXeLatex: 'O chinês precisa de XeLaTeX ou LuaLaTeX, e de \\usepackage{ctex}.',
    tooManySteps: (limit) =>
      `Este formato aceita até ${count(limit)} passos. Use uma entrada menor.`,
    tooManyStates: (limit) => `Este formato aceita tabelas de até ${count(limit)} células.`,
    treeTooLarge: (limit) =>
      `Esta árvore é grande demais para ser lida em uma figura, que aceita até ${count(limit)} chamadas. Use uma entrada menor, ou o método Tabela.`,
    noRun:
      'Esta entrada passa do limite do método, então não há passos para exportar. Use uma entrada menor ou outro método.',
    winsAsOne: 'Uma vitória é escrita como 1, e uma derrota como 0.',
  },

  present: {
    title: 'Apresentar',
    ask: 'Perguntar antes',
    row: 'Mudar fila',
    input: 'Mudar números',
    leave: 'Sair',
    slide: (slide, all) => `Slide ${count(slide)} de ${count(all)}`,
    notes: 'Notas',
    fullScreen: 'Tela cheia',
    plan: 'Plano',
    whole: 'Lição inteira',
    minutes: (minutes) => `${count(minutes)} minutos`,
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
      play: 'Percorrer os passos, ou pausar',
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
    someAlike: (sheets, different) =>
      `${count(sheets)} folhas estão prontas. Encontramos ${count(different)} diferentes, então algumas se repetem.`,
    sameRules: (rules) => `${rules} em todas as folhas`,
    keepKey: 'Imprima também o gabarito: ele diz como gerar estas folhas de novo.',
    noneSmall:
      'Não encontramos nenhuma entrada deste jogo que seja pequena o bastante para uma folha.',
    tooFew: (found) =>
      `Filas diferentes encontradas deste tipo: ${count(found)}. Peça menos folhas ou filas mais longas.`,
    sheet: (number) => `Folha ${plain(number)}`,
    name: 'Nome',
    turn: 'Turno',
    player: 'Jogador',
    winner: 'Vencedor',
    fillTable: 'Preencha a tabela, começando por onde a partida termina.',
    firstMove: 'Uma primeira jogada ótima',
    firstMoves: (moves) => `Primeiras jogadas ótimas: ${moves}`,
    remakeOwn: 'As mesmas regras têm de estar no editor.',
    noStatement: 'As folhas não dizem como se joga, porque as regras não têm statement.',
    remake:
      'Para gerar de novo estas folhas e este gabarito, acrescente isto ao endereço da página:',
  },

  lesson: {
    ownRow: {
      label: 'Tem sua própria fila?',
      otherLabel: 'Tem seus próprios números?',
      solve: 'Ver a resolução',
    },
    onward: 'Como o computador sabe?',
    contents: 'Sumário',
    core: 'essencial',
    coreMeans: 'As partes essenciais dão uma aula.',
    showAnswer: 'Ver a resposta',
    extra: 'opcional',
    optional: 'O resto é opcional.',
    reply: {
      label: 'A sua resposta',
      check: 'Conferir',
      right: 'Certo.',
      wrong: 'Não é bem isso.',
      notANumber: 'Digite um só número inteiro.',
    },
    ending: {
      text: 'Essa é a lição. Ela fica com você depois que você a usa.',
      recall: 'Fazer o teste de memória',
    },
  },
};

export const commandWords: CommandWords = {
  usage: (
    settings: string,
    games: string,
  ) => `predict-the-winner                                        serve a página nesta máquina
predict-the-winner solve [FILA | ARQUIVO | -] [--json]    imprime o resultado
predict-the-winner figure [FILA | ARQUIVO | -] [--step N | --animate] -o ARQUIVO.svg
predict-the-winner judge ARQUIVO [--problem ID] [--json]  avalia a sua própria solução
predict-the-winner judge CAMINHO… [--csv ARQUIVO] [--feedback PASTA] [--overwrite]  corrige uma turma

judge aceita .py, .ipynb, .js, .ts e .cpp, e mantém o programa longe dos seus arquivos. Ele só aceita
.java com --trust, pois esse roda com as suas permissões. Com --trust ele também usa o
compilador de C++ que CXX indicar. --problem indica o problema, se o arquivo não o revelar.

Uma figura também aceita estes atributos do elemento:
${settings}

--game indica o jogo. A entrada dele é dada como acima, ou por estas opções:
${games}

--rules ARQUIVO dá a solve, figure e judge um jogo seu, em Python ou JavaScript.
Sem uma entrada, usa-se o exemplo dele.

--count indica que o primeiro número é a quantidade dos demais.
--pick N usa a N-ésima de várias filas ou colunas.
--lang escolhe o idioma.`,
  serving: (address) => `Predict the Winner está em ${address}  (Ctrl+C encerra)`,
  noRow: 'Informe uma fila, como "1 5 2", um arquivo, ou - para a entrada padrão.',
  noOutput: 'Dê nome à figura com -o ARQUIVO.svg.',
  rulesAlone:
    '--rules aceita um arquivo que termine em .py ou .js, e não combina com --game nem com --problem. Dê a entrada como um só texto, como "a = 3, b = 5".',
  stepOrAnimate: 'Use --step ou --animate, mas não os dois.',
  noFile: (name) => `O arquivo não existe: ${name}`,
  pick: 'Indique-a com --pick:',
  severalCases: (cases) => `O texto contém ${count(cases)} filas, e cada uma é resolvida à parte.`,
  judge: {
    noPath: 'Informe um programa para avaliar, ou uma pasta ou um zip de programas.',
    noCsv: '--csv recebe o nome do arquivo para as notas, como notas.csv.',
    badNotebook: 'O arquivo não é um notebook do Jupyter em Python, JavaScript ou TypeScript.',
    exists: (path) =>
      `${path} já existe. Escolha outro nome, ou acrescente --overwrite para substituir um arquivo.`,
    unknownEnding: (endings) => `O nome do arquivo deve ter uma destas extensões: ${endings}`,
    missingProgram: (names) =>
      `Este arquivo precisa de um programa que não está no PATH ou que não funciona: ${names}`,
    needsTrust: (language) =>
      `Um programa em ${language} não pode ser mantido longe dos seus arquivos, então acrescente --trust se você confia neste.`,
    needsUnix: 'C++ é avaliado no Linux e no macOS. No Windows, execute o comando no WSL.',
    loading: 'Preparando o programa…',
    progress: (cases) => `Casos executados: ${count(cases)}`,
    whichProblem: (ids) =>
      `O arquivo não revela qual problema resolve. Indique um destes com --problem: ${ids}`,
    noFunction: (names) =>
      `O arquivo não tem nenhuma função para avaliar. Um juiz chamaria uma destas: ${names}`,
    verdicts: {
      right: (problem, cases) =>
        `Correto. O programa passa em todos os ${count(cases)} casos de ${problem}.`,
      wrong: (problem) => `Errado. O programa dá uma resposta errada para ${problem}.`,
      error: (problem) => `Erro. O programa para sem dar resposta para ${problem}.`,
      'too-slow': (problem) =>
        `Lento demais. O programa acerta até onde chega, mas não dentro dos limites de ${problem}.`,
      unsure: (problem) =>
        `Sem certeza. Não encontramos nenhuma falha, mas não conseguimos terminar de testar o programa em ${problem}.`,
    },
    input: (input) => `Ele falha com ${input}.`,
    longList: (start, length) => `[${start}, …] (${count(length)} números)`,
    answers: (expected, found) => `A resposta certa é ${expected}, e o programa dá ${found}.`,
    growthRow: (size, steps, needed) =>
      `tamanho ${count(size)}: ${steps} passos, quando bastariam ${count(needed)}`,
    passesHarder: 'Ele também passa em entradas mais difíceis, que este juiz nunca dá.',
    failsHarder:
      'Este juiz nunca dá as entradas que o testariam de verdade, e o programa não passa nelas.',
    watchInput: 'Veja esta entrada resolvida:',
    watchProgram: 'Abra o programa com esta entrada:',
  },
};
