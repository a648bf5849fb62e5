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
    handIn: 'Salvar o arquivo para entregar',
    startOver: 'Começar de novo',
    restore: 'Recuperar meu código anterior',
    back: 'Voltar ao código de exemplo',
    placeholder: 'Cole sua solução aqui.',
    compiler: (megabytes) => `A primeira execução carrega um compilador de ${plain(megabytes)} MB.`,
    unfold: 'Editar meu programa',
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
    check: 'Usa outra linguagem? Imprima sua tabela para conferirmos.',
  },

  progress: {
    fetching: (language) => `Carregando o ${language}. Isso só acontece uma vez.`,
    starting: (language) => `Iniciando o ${language}…`,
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
      random: 'Aleatórios',
      limits: 'Os maiores',
      extremes: 'Extremos',
      long: 'Longos',
    },
    status: { passes: 'passa', fails: 'falha', 'not-run': 'não executado' },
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
    twoTests: 'A entrada continha estes números duas vezes, como dois testes.',
    keepsState:
      'Ele só erra depois de outras entradas, então guarda algo de uma chamada para a outra. Crie o memo de novo a cada chamada.',
    unknown:
      'Não reconhecemos como seu programa guarda os resultados, então mostramos os passos como são.',
    hint: 'Jogue esta partida pequena à mão e compare cada jogada com o que seu programa faz.',
    watch: 'Ver a resolução',
    smallest: 'a menor entrada que encontramos',
    silent: (input, expected) => `Com ${input} você não retorna nada. A resposta é ${expected}.`,
    noReturn:
      'Sua função não devolve nenhum valor. Pode faltar um return, ou ela pode retornar algo que nunca foi definido.',
    noPrint: 'Seu programa termina sem imprimir uma resposta.',
    python2: 'Parece Python 2, então o executamos assim: nele, / arredonda inteiros para baixo.',
  },

  error: {
    crashes: (input) => `Com ${input} seu programa para com um erro.`,
    doesNotLoad: 'Seu programa não consegue iniciar.',
    atLine: (line, message) => `Linha ${plain(line)}: ${message}`,
    noFunction: 'Não há aqui nenhuma função que o juiz possa chamar.',
    nameIt: 'Dê à sua função o nome que o juiz usa.',
    onLoading: {
      memory: 'O código fora das funções esgota a memória.',
      stack: 'O código fora das funções inicia uma recursão que não termina.',
      output: 'O código fora das funções imprime sem parar.',
      steps: 'O código fora das funções não termina.',
      time: 'O código fora das funções esgota o tempo aqui.',
    },
    misuses: {
      exit: 'Sua função encerra o programa antes de retornar uma resposta.',
      input: 'Sua função lê a entrada padrão, que aqui está vazia.',
      async: 'Sua função é async, então retorna antes de ter uma resposta.',
    },
    otherLanguage: (language) => `Parece ${language}. Se for, escolha essa linguagem.`,
    justReturn: 'O juiz passa a entrada como argumentos e usa o que a função retorna.',
    pasted: {
      'line-numbers': 'Cada linha começa com o número da linha, que veio junto ao colar.',
      prompts: 'As linhas começam com prompts como >>>, que vieram junto ao colar.',
      quotes:
        'Essa linha tem aspas curvas, como as de um documento. O código precisa de aspas retas.',
      dashes:
        'Essa linha tem um travessão, como os de um documento. O código precisa do sinal de menos do teclado.',
      entities: 'Essa linha tem uma entidade HTML, como &lt; no lugar de <.',
      wide: 'Essa linha tem pontuação de largura total. O código precisa da pontuação estreita.',
    },
  },

  exhausted: {
    time: (input) => `Com ${input} seu programa esgota o tempo.`,
    memory: (input) => `Com ${input} seu programa esgota a memória.`,
    stack: (input) => `Com ${input} sua recursão fica profunda demais.`,
    output: (input) => `Com ${input} seu programa imprime sem parar.`,
    longRow: (length) => `uma fila de ${count(length)} números`,
    endless: 'Esta entrada é minúscula, então procure um laço que nunca termina.',
    memo: 'Os passos dele crescem muito mais rápido do que o necessário. Algum estado é calculado várias vezes? Um memo guarda cada resposta.',
    seeMemo: 'Ver como um memo funciona',
    growth: {
      size: 'Tamanho',
      own: 'Seus passos',
      needed: 'Bastam',
      meaning: 'Um passo é uma chamada, uma volta de um laço ou um item que uma fatia copia.',
      steps: (steps, isCut) => (isCut ? `mais de ${count(steps)}` : count(steps)),
    },
    rightUpTo: (largest) => `Ele acerta todas as entradas que terminou, até ${largest}.`,
    stillRunning: (input, steps) =>
      `Com ${input} seu programa continua rodando depois de ${count(steps)} passos.`,
    onePass:
      'Seus passos crescem mais depressa do que o necessário. Cada estado percorre todas as suas jogadas? Quase todas são também as do estado seguinte.',
    repeats:
      'Os passos dele crescem mais rápido do que o necessário. Algo, como uma soma, é calculado de novo para cada célula?',
    formula:
      'Os passos dele crescem com a entrada, e nenhuma tabela alcança o limite deste problema. Que padrão as respostas pequenas seguem?',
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
      says: ({ line, cell, found, expected }) =>
        `A linha ${line} chega a ${cell}, um jogo mínimo, e tem ${found} para ele, não ${expected}.`,
      hint: 'O valor de um jogo mínimo não precisa de nenhum outro. Qual caso base seu o fornece?',
    },
    'wrong-base': {
      says: ({ line, cell, found, expected }) =>
        `A linha ${line} dá ao caso base ${cell} o valor ${found}, e não ${expected}.`,
      hint: 'Jogue esse jogo mínimo à mão. Como ele termina para quem joga?',
    },
    'wrong-source': {
      says: ({ line, cell, step }) =>
        `A linha ${line} usa ${cell}, mas nenhuma jogada a partir de ${step} leva até lá.`,
      hint: 'Faça cada jogada à mão e anote o estado completo que ela deixa.',
    },
    'wrong-value': {
      says: ({ line, cell, found, expected }) =>
        `A linha ${line} dá a ${cell} o valor ${found}, e não ${expected}.`,
      hint: 'Calcule esta célula à mão, jogada por jogada. Onde seu programa chega a outro número?',
    },
    'wrong-return': {
      says: ({ line }) =>
        `Sua célula do jogo inteiro está certa, mas o que a linha ${line} dá não está.`,
      hint: 'Calcule essa linha à mão. Todos os valores dela estão certos, e é exatamente isso que a pergunta pede?',
    },
    reused: {
      says: ({ line, expected, cell, found }) =>
        `A linha ${line} precisa de ${expected} em ${cell}, que nesse momento guarda ${found}.`,
      hint: 'Cada célula do seu vetor serve a vários estados, um após o outro. Em que ordem seus laços devem rodar?',
    },
    truncated: {
      says: ({ cell, value, found }) =>
        `${cell} recebe ${value}, mas só consegue guardá-lo como ${found}.`,
      hint: 'Veja como a tabela é criada. Que números cabem no tipo dela?',
    },
    'shared-key': {
      says: ({ line, cell, call }) =>
        `A linha ${line} dá a ${cell} o resultado que foi guardado para ${call}.`,
      hint: 'A chave do seu memo contém o estado inteiro? Se ele tem linhas, cada uma é uma lista própria?',
    },
    runaway: {
      says: ({ line, cell }) =>
        `A linha ${line} chama ${cell}, e a partir daí as chamadas vão mais fundo do que qualquer partida.`,
      hint: 'Cada chamada deixa o jogo menor, e um caso base para o menor de todos?',
    },
    'wrong-start': {
      says: ({ line, cell, variable, found, expected }) =>
        `A linha ${line} inicia ${variable} em ${found}, e esse acaba sendo o valor de ${cell}, que deveria ser ${expected}.`,
      hint: 'Até a melhor jogada pode ser pior que isso. Que valor inicial toda jogada supera?',
    },
  },
  sites: {
    variable: ({ line, cell, variable, value, found, expected }) =>
      `A linha ${line} põe ${value} em ${variable}, e ${cell} acaba valendo ${found}, não ${expected}.`,
    call: ({ line, call }) => `A linha ${line} chama ${call}.`,
    skipsCell: ({ line, cell, shownAt }) =>
      `O laço da linha ${line} nunca preenche ${cell}, que a linha ${shownAt} lê.`,
    skipsMove: ({ line, cell, found, expected }) =>
      `O laço da linha ${line} não tenta todas as jogadas, e ${cell} acaba valendo ${found}, não ${expected}.`,
  },
  slips: {
    'wrong-next': 'Que estado cada jogada realmente deixa?',
    'only-gain': 'O jogo continua depois desta jogada. Onde entra o resto dele?',
    'missed-move': 'Liste as jogadas permitidas aqui. Seu programa tenta todas?',
    'wrong-sign': 'Depois da sua jogada é a vez do rival. Para quem conta a célula seguinte?',
    'worst-move': 'Cada célula conta para quem joga nela. Qual jogada esse jogador escolheria?',
    'swapped-moves': 'Cada jogada está com a célula que ela realmente deixa?',
  },
  fix: {
    show: 'Mostrar uma correção',
    ours: 'Esta é a nossa solução. As células dela contam para quem joga.',
    otherProblem: (title) =>
      `Esta é a nossa solução de ${title}. Ela preenche a tabela de que você precisa, e faz a ela outra pergunta.`,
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
      `Instale o pacote deste projeto, salve o programa como ${file} e execute este comando. Ele imprime a menor entrada que falha.`,
    missingFile: (file) => `Não foi possível carregar o arquivo ${file}.`,
    putBeside: 'Ele precisa ficar na mesma pasta desta página ou do script dela.',
    withoutPython: 'JavaScript e TypeScript funcionam sem ele.',
    noRoom:
      'O compilador precisa de cerca de 1 GB de memória livre. Feche outras abas ou tente em um aparelho maior.',
    noSandbox: 'Este site não permite o ambiente isolado em que os programas rodam.',
    broken: 'Não foi possível executar seu programa.',
    stopped: 'Você parou o programa.',
    download: (file) => `Baixar ${file}`,
    otherRules: (source, fixed) => `${source} sempre tem ${fixed}, e não passa isso à sua função.`,
    changeInput: 'Sua entrada tem outras regras, então seu programa não foi executado com ela.',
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

  unsure: {
    python:
      'Neste tamanho, o Python é lento demais para quase toda tabela. O juiz ainda pode aceitar seu programa se você o enviar como PyPy.',
    headline: 'Não encontramos nenhuma falha, mas não conseguimos terminar os testes.',
    deep: 'Nossa pilha é menor que a de um juiz, então o juiz pode muito bem aceitá-lo. Uma tabela preenchida por um laço não precisa de pilha.',
    limits: 'Não vimos o trabalho dele crescer rápido demais, e nossos limites não são os do juiz.',
    package: (name) => `Ele precisa do pacote ${name}, que não temos.`,
    compiler: (message) =>
      `Nosso compilador, o Clang, recusa algo que o do juiz talvez aceite: ${message}`,
    platform: (message) => `Ele precisa de algo que um juiz tem e nós não: ${message}`,
  },

  statement: {
    label: 'Problema',
    reads: {
      row: () => 'A entrada tem a quantidade de números em uma linha e os números na seguinte.',
      'number-and-count': (number, list) =>
        `A entrada tem ${number} e o comprimento de ${list} em uma linha, e ${list} na seguinte.`,
      'count-and-number': (number, list) =>
        `A entrada tem o comprimento de ${list} e depois ${number} em uma linha, e ${list} na seguinte.`,
      tests: (list) =>
        `A entrada tem a quantidade de testes. Cada teste tem o comprimento de ${list} em uma linha, e ${list} na seguinte.`,
    },
    amount: (number) => count(number).replace('-', '−'),
    row: (shortest, longest, low, high) =>
      `De ${count(shortest)} a ${count(longest)} números, cada um de ${low} a ${high}`,
    number: (name, low, high) => `${name} de ${low} a ${high}`,
    bestPlay: 'Os dois jogam da melhor forma.',
  },

  printedInPart: (length) =>
    `Seu programa imprimiu mais do que estes primeiros ${count(length)} caracteres`,

  verdicts: {
    right: 'Correto',
    wrong: 'Errado',
    error: 'Erro',
    'too-slow': 'Lento demais',
    unsure: 'Não sabemos dizer',
  },

  unknown: {
    function: (name) => `Qual problema ${name} resolve?`,
    program: 'Qual problema este programa resolve?',
    noneFits: 'Nenhum dos problemas que conhecemos recebe a entrada dessa forma.',
    showAnyway: 'Não é nenhum destes. Mostrar a tabela mesmo assim.',
    gives: (input, value) => `Com ${input} seu programa dá ${value}.`,
    unjudged: 'Não conhecemos o problema dele, então não sabemos se está certo.',
    namedFor: (title) => `Sua função tem o nome de ${title}. Avaliar como esse problema.`,
  },
};
