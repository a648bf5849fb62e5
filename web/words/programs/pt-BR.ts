// What the Code tab says in Brazilian Portuguese, model-translated from en.ts.
import { countIn, plain, plural } from '../format.js';
import type { SharedWords } from '../words.js';

const tag = 'pt-BR';
const count = /* @__PURE__ */ countIn(tag);
const list = (names: readonly string[]): string => new Intl.ListFormat(tag).format(names);

export const programWords: SharedWords['program'] = {
  editor: {
    label: 'Seu programa. Esc e depois Tab sai do editor.',
    language: 'Linguagem',
    problem: 'Problema',
    anyProblem: 'Qualquer problema',
    startOver: 'Começar de novo',
    restore: 'Recuperar meu código anterior',
    back: 'Voltar ao código de exemplo',
    placeholder: 'Cole sua solução aqui.',
  },
  drafts: {
    saved: 'Salvo',
    unsaved: 'Não conseguimos salvar o seu código aqui.',
    download: 'Baixar',
    history: 'Histórico',
    noHistory: 'O código que é substituído ou apagado fica guardado aqui.',
    earlier: 'Código anterior',
    saveAll: 'Salvar todo o meu trabalho',
    saveAllLine: 'Um navegador pode apagá-lo, então guarde-o também em um arquivo.',
    load: 'Carregar o meu trabalho',
    loadLine: 'Ele se soma ao que você tem aqui.',
    loaded: 'O seu trabalho foi carregado.',
    notWork: 'Esse arquivo não contém trabalho salvo.',
    lines: (lines) => plural(tag, lines, { one: '1 linha', other: `${plain(lines)} linhas` }),
  },
  run: 'Executar',
  stop: 'Parar',
  shortcut: 'Ctrl+Enter',
  tryOut: 'Testar minha entrada',

  invitation: {
    headline: 'Cole sua solução ou escreva uma aqui.',
    text: 'Ela roda do jeito que você a enviaria. Se estiver errada, você recebe a menor entrada que a quebra e vê sua própria tabela ao lado da certa.',
    sample: 'Sem código à mão? Carregue um programa com um erro.',
    privacy: 'Seu código roda neste navegador e não é enviado a lugar nenhum.',
  },

  progress: {
    fetching: 'Carregando o Python. Isso só acontece uma vez.',
    starting: 'Iniciando o Python…',
    ready: 'Executando seu programa…',
    judging: (cases) => `Testando seu programa. Casos até agora: ${count(cases)}`,
  },

  groups: {
    label: 'Testes',
    names: {
      examples: 'Exemplos',
      small: 'Pequenos',
      ties: 'Empates',
      zeros: 'Zeros',
      odd: 'Tamanho ímpar',
      random: 'Aleatórios',
      limits: 'Os maiores',
    },
    status: { passes: '✓ passa', fails: '✗ falha', 'not-run': 'não executado' },
  },
  printed: 'Seu programa imprimiu',
  edited: 'Você mudou o código depois desta execução.',
  judgedAs: (source, title) => `Avaliado como ${source}, ${title}.`,

  right: {
    headline: (cases) => `Seu programa acerta todos os ${count(cases)} casos.`,
    returns: (input, value) => `Com ${input} você retorna ${value}. Está certo.`,
    prints: (input, value) => `Com ${input} você imprime ${value}. Está certo.`,
    states: (input, own, ours) =>
      `Estados calculados com ${input}: ${count(own)} no seu programa e ${count(ours)} na nossa tabela.`,
    tooEasy:
      'Isso diz pouco: nas filas deste juiz o Jogador 1 sempre vence, então “return true” também passa.',
    harder: 'Testar com filas ímpares',
    beyond: 'Estas filas ficam fora das restrições do juiz, então o juiz aceita seu programa.',
    outside: 'Esta entrada fica fora das restrições do juiz, que nunca a pediria.',
  },

  wrong: {
    returns: (input, found, expected) =>
      `Com ${input} você retorna ${found}, mas a resposta é ${expected}.`,
    prints: (input, found, expected) =>
      `Com ${input} você imprime ${found}, mas a resposta é ${expected}.`,
    nothing: 'um resultado vazio',
    keepsState:
      'Ele só erra depois de outras entradas, então guarda algo de uma chamada para a outra. Crie o memo de novo a cada chamada.',
    unknown:
      'Não reconhecemos como seu programa guarda os resultados, então mostramos os passos como são.',
    hint: 'Jogue esta partida pequena à mão e compare cada jogada com o que seu programa faz.',
    watch: 'Ver a resolução',
  },

  error: {
    crashes: (input) => `Com ${input} seu programa para com um erro.`,
    doesNotLoad: 'Seu programa não consegue iniciar.',
    atLine: (line, message) => `Linha ${plain(line)}: ${message}`,
    noFunction: 'Não há aqui nenhuma função que o juiz possa chamar.',
    nameIt: 'Dê à sua função o nome que o juiz usa. “Começar de novo” mostra esse nome.',
    onLoading: {
      time: 'O código fora das funções não termina.',
      memory: 'O código fora das funções esgota a memória.',
      stack: 'O código fora das funções inicia uma recursão que não termina.',
      output: 'O código fora das funções imprime sem parar.',
    },
    whichProblem: 'Não sabemos qual problema este programa resolve. Escolha-o acima do código.',
  },

  exhausted: {
    time: (input) => `Com ${input} seu programa esgota o tempo.`,
    memory: (input) => `Com ${input} seu programa esgota a memória.`,
    stack: (input) => `Com ${input} sua recursão fica profunda demais.`,
    output: (input) => `Com ${input} seu programa imprime sem parar.`,
    longRow: (length) => `uma fila de ${count(length)} números`,
    rightSoFar: 'Ele acerta todas as entradas que terminou.',
    endless: 'Esta entrada é minúscula, então procure um laço que nunca termina.',
    deep: 'Um navegador tem uma pilha menor que a de um juiz, então o juiz ainda pode aceitá-lo. Uma tabela preenchida por um laço não precisa de pilha.',
    memo: 'Suas chamadas crescem muito mais rápido que o número de estados: os mesmos estados são calculados várias vezes. Um memo lembra cada resposta.',
    python:
      'Neste tamanho, o Python é lento demais para quase toda tabela. O juiz ainda pode aceitar seu programa se você o enviar como PyPy.',
    seeMemo: 'Ver como um memo funciona',
    other: 'Procure trabalho feito duas vezes, ou um padrão que dispense a tabela.',
    growth: { size: 'Tamanho', calls: 'Suas chamadas', states: 'Estados', amount: count },
  },

  faults: {
    'read-too-early': {
      says: ({ line, cell }) => `A linha ${line} lê ${cell} antes de ela ser preenchida.`,
      hint: 'Uma célula precisa das células a que suas jogadas levam. Seus laços passam por elas antes?',
    },
    'never-filled': {
      says: ({ line, cell }) => `A linha ${line} lê ${cell}, que nunca é preenchida.`,
      hint: 'Anote a primeira e a última volta de cada laço. Eles chegam a todas as células?',
    },
    overwritten: {
      says: ({ line, cell, found }) =>
        `A linha ${line} lê ${found} de ${cell}, que mudou com a escrita em outra célula.`,
      hint: 'Veja como a tabela é criada. Cada linha dela é uma lista separada?',
    },
    'negative-index': {
      says: ({ line, cell }) => `A linha ${line} usa ${cell}, cujo índice é negativo.`,
      hint: 'Quanto valem seus índices no menor caso? Talvez ele precise de uma regra própria.',
    },
    'index-outside': {
      says: ({ line, cell }) => `A linha ${line} usa ${cell}, que fica depois do fim.`,
      hint: 'Compare o tamanho dessa lista com o maior índice que seu programa pode alcançar.',
    },
    'missing-base': {
      says: ({ line, cell }) =>
        `A linha ${line} chega a ${cell}, e nenhum caso base deu valor ao menor jogo.`,
      hint: 'Qual é o menor jogo, cujo valor não depende de outro? Seu programa precisa dizer isso.',
    },
    'wrong-base': {
      says: ({ line, cell, found, expected }) =>
        `A linha ${line} dá ao caso base ${cell} o valor ${found}, e não ${expected}.`,
      hint: 'Jogue esse jogo mínimo à mão. Como ele termina para quem joga?',
    },
    'wrong-source': {
      says: ({ line, cell }) => `A linha ${line} usa ${cell}, mas nenhuma jogada leva até lá.`,
      hint: 'Faça cada jogada à mão e anote o estado completo que ela deixa.',
    },
    'wrong-value': {
      says: ({ line, cell, found, expected }) =>
        `A linha ${line} dá a ${cell} o valor ${found}, e não ${expected}, embora as células que ela lê estejam certas.`,
      hint: 'Calcule esta célula à mão. Seu programa testa todas as jogadas, e o que cada uma deixa para o rival?',
    },
    'wrong-return': {
      says: ({ line }) =>
        `Sua célula do jogo inteiro está certa, mas a linha ${line} tira dela a resposta errada.`,
      hint: 'Leia a pergunta de novo. O que exatamente ela pede, e quem vence um empate?',
    },
  },
  slips: {
    added: 'Depois da sua jogada é a vez do rival. Para quem conta a célula seguinte?',
    min: 'Cada célula conta para quem joga nela. Qual jogada esse jogador escolheria?',
    swapped: 'Cada jogada está com a célula que ela realmente deixa?',
    'only-gain': 'O jogo continua depois desta jogada. Onde entra o resto dele?',
    'missed-move': 'Liste as jogadas permitidas aqui. Seu programa tenta todas?',
  },
  fix: {
    show: 'Mostrar uma correção',
    ours: 'Esta é a nossa solução. As células dela contam para quem joga.',
    marked:
      'Esta é a nossa solução, cujas células contam para quem joga. Compare a linha marcada com a sua.',
  },

  replay: {
    phase: 'Seu programa',
    own: 'Sua tabela',
    ownCalls: 'Suas chamadas',
    reference: 'A certa',
    start: (input) => `Seu programa começa com ${input}.`,
    call: (line, cell) => `Linha ${line}: ${cell} é chamada.`,
    return: (line, cell, value) => `Linha ${line}: ${cell} retorna ${value}.`,
    read: (line, cell) => `A linha ${line} lê ${cell}.`,
    write: (line, cell, value) => `A linha ${line} dá a ${cell} o valor ${value}.`,
    not: (value) => `não ${value}`,
    notFilled: 'vazia',
    meanings: {
      lead: 'Suas células guardam a vantagem final de quem joga.',
      total: 'Suas células guardam o total de quem joga.',
      'first-lead': 'Suas células guardam a vantagem final do Jogador 1.',
      'first-total': 'Suas células guardam o total do Jogador 1.',
      'opponent-lead': 'Suas células guardam a vantagem final do rival de quem joga.',
      'opponent-total': 'Suas células guardam o total do rival de quem joga.',
      'second-lead': 'Suas células guardam a vantagem final do Jogador 2.',
      'second-total': 'Suas células guardam o total do Jogador 2.',
      wins: 'Suas células dizem se quem joga vence.',
      loses: 'Suas células dizem se quem joga perde.',
      'first-wins': 'Suas células dizem se o Jogador 1 vence.',
    },
  },

  notRun: {
    compiled: (language) =>
      `${language} precisa de um compilador, então é avaliado no seu computador.`,
    command: (file) =>
      `Salve como ${file}, instale o pacote deste projeto e execute o comando abaixo. Ele imprime a menor entrada que falha, com um link que a abre aqui.`,
    missingFile: (file) => `Não foi possível carregar o arquivo ${file}.`,
    putBeside: 'Ele precisa ficar na mesma pasta desta página ou do script dela.',
    withoutPython: 'JavaScript e TypeScript funcionam sem ele.',
    noSandbox: 'Este site não permite o ambiente isolado em que os programas rodam.',
    broken: 'Não foi possível executar seu programa.',
    stopped: 'Você parou o programa.',
  },

  recall: {
    label: 'Teste de memória',
    rungs: { blanks: 'Completar', bug: 'Achar o erro', whole: 'Escrever tudo' },
    tasks: {
      blanks: 'Escolha as cinco linhas que faltam e depois execute o programa.',
      bug: 'Uma linha deste programa está errada. Qual?',
      whole: 'Escreva a solução inteira de memória.',
    },
    hidden: 'Nossa solução fica oculta até você tentar ou desistir.',
    blanks: {
      state: 'estado',
      base: 'caso base',
      recurrence: 'recorrência',
      order: 'ordem',
      answer: 'resposta',
    },
    choose: (blank) => `Escolha: ${blank}`,
    unfilled: (blanks) => `Falta escolher: ${list(blanks)}.`,
    innocent: (line) => `A linha ${plain(line)} está certa. Olhe de novo.`,
    found: (line) => `Sim, o erro está na linha ${plain(line)}.`,
    giveUp: 'Desistir',
    again: 'Outra tentativa',
    next: (rung) => `Próximo: ${rung}`,
    marks: { right: 'acertou da última vez', missed: 'errou da última vez' },
    wasRight: 'Você acertou.',
    wasMissed: 'Você errou.',
    missed: (blanks) => `O que você errou: ${list(blanks)}.`,
    due: 'Vale a pena tentar de novo agora.',
    wait: (days) =>
      plural(tag, days, {
        one: 'Vale a pena tentar de novo amanhã.',
        other: `Vale a pena tentar de novo em ${count(days)} dias.`,
      }),
    forget: 'Esquecer meus resultados',
  },
};
