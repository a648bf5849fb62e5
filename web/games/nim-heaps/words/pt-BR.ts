// Brazilian Portuguese, model-translated from en.ts.
import { countIn, plain } from '../../../words/format.js';
import type * as english from './en.js';

const count = /* @__PURE__ */ countIn('pt-BR');

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Os jogadores se revezam tirando de um só monte quantas pedras quiserem. Perde quem não pode jogar.',
  },
  table: {
    caption: 'Cada célula diz se quem está para jogar vence com esses montes.',
  },
  result: {
    judge: 'O Jogador 1 pode vencer? A resposta é',
  },
  examples: {
    classic: 'Uma jogada vence, e onze perdem.',
    two: 'Dois montes formam uma grade.',
    lost: 'Todos os pacotes têm par.',
    huge: 'Estados demais para uma tabela.',
  },
  about: {
    idea: 'Por que o xor decide',
    state: 'As pedras de cada monte',
    moves: 'Diminuir um monte',
    gain: 'Nada: só a última jogada conta',
    question: 'Retorne true se o Jogador 1 vence.',
  },
  problems: {
    'cses-nim-game': 'Para cada teste, imprima “first” se o Jogador 1 vence, e senão “second”.',
  },
  editor: {
    label: 'As pedras de cada monte',
    placeholder: '3, 4, 5',
    apply: 'Usar estes montes',
  },
  practice: {
    fresh: 'Novo jogo',
    summary: {
      row: (input) => `Jogo: ${input}`,
    },
  },
  panels: {
    row: 'Os montes',
  },
  challenge: {
    invitation: {
      first: 'Você começa. Pegue de um monte.',
      later: 'Sua vez. Pegue de um monte.',
    },
  },
  seats: {
    lines: {
      greedy: 'Aqui nenhuma jogada ganha nada, então Guloso faz a primeira que encontra.',
    },
  },
  limits: {
    drawn: (limit) =>
      `O xor dá esta resposta sem tabela. Os passos são mostrados para até ${count(limit)} pedras.`,
  },
  own: {
    heaps: (heaps) => `os montes ${heaps}`,
    from: (stones, heap) => `${plain(stones)} do monte de ${plain(heap)}`,
    numbered: (taken, heap) => `${taken} (monte número ${plain(heap)})`,
    base: 'Aqui não há jogada possível, e perde quem não pode jogar.',
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Você consegue pegar a última pedra?',
        text: 'Agora há vários montes de pedras. Na sua vez você escolhe um monte, e pega dele quantas pedras quiser, de uma só até o monte inteiro. Perde quem não pode jogar, então vence quem pega a última pedra de todas. Com um só monte seria fácil, pois você pegaria tudo. O computador nunca erra.',
        question: 'Você começa com montes de 1, 2 e 4. Consegue vencer?',
        answer: 'Sim, mas só se você começar pegando 1 do monte de 4.',
        why: 'Nada nessa jogada parece especial. Para ver por que ela é, comece com só dois montes.',
      },
      twins: {
        title: 'O que acontece com dois montes?',
        text: 'Um estado agora são dois números, então a tabela é uma grade, com uma linha para cada tamanho do primeiro monte e uma coluna para cada tamanho do segundo. Uma jogada vai reto para cima ou para a esquerda, tão longe quanto você quiser. Como antes, uma célula vence se alguma jogada deixa uma célula perdedora. Veja onde ficam as células cinza.',
        question: 'Os montes têm 7 e 10 pedras. Quantas você pega do maior?',
        answer: 'Pegue 3, e os montes ficam iguais.',
        why: 'O que o adversário fizer depois em um monte, você faz no gêmeo. Assim você sempre tem jogada, e ele fica sem primeiro.',
        misses: [
          'Aí o adversário pega todo o outro monte, e vence.',
          'Você quer deixar uma célula cinza. O que os dois montes dela têm em comum?',
        ],
      },
      explosion: {
        title: 'De que tamanho fica a tabela?',
        text: 'Com um terceiro monte, um estado são três números, e a mesma regra continua preenchendo a tabela. Cada monte pode ter qualquer tamanho, de vazio até o do começo, tenham os outros o que tiverem. Então cada novo monte multiplica a quantidade de estados, em vez de só somar. Esta tabela é para montes de 1, 2 e 4.',
        question: 'Montes de 1, 2 e 4 têm 30 estados. Quantos há com montes de 3, 4 e 5?',
        answer: 'Há `4 × 5 × 6 = 120`.',
        why: 'Dez montes de 9 teriam dez bilhões. Nenhuma tabela serve, então precisamos de uma ideia como a dos gêmeos.',
        misses: [
          'Um monte também pode estar vazio, então tem um tamanho a mais do que pedras.',
          'Conte os tamanhos que cada monte pode ter, e multiplique-os.',
        ],
      },
      bundles: {
        title: 'O que se pode parear então?',
        text: 'Três montes não podem todos ter um gêmeo, mas as suas partes podem. Divida cada monte em pacotes de 4, 2 e 1, com no máximo um pacote de cada tamanho. É o número dele em binário, então só há um jeito de fazer isso. Agora forme pares com os pacotes do mesmo tamanho. Se todos têm par, quem joga perde, como com os gêmeos.',
        question: 'Os montes têm 3, 4 e 5 pedras. De que tamanho é o pacote sem par?',
        answer: 'É o pacote de 2. Pegue-o, e todos os pacotes têm par.',
        why: 'Você sempre pode fazer isso. Escolha um monte que tenha o maior tamanho sem par, e refaça os pacotes menores dele como as outras colunas precisarem.',
        misses: ['Conte os pacotes de cada coluna, e procure uma quantidade ímpar.'],
      },
      pairs: {
        title: 'Você consegue manter os pares?',
        text: 'Agora você está do outro lado, com montes de 1, 4 e 5 em que todos os pacotes têm par. Se você pudesse jogar e manter assim, quem perderia seria o computador. Tente algumas jogadas, e observe as colunas. Depois observe o que o computador faz com as colunas que você mudou.',
        question: 'Há alguma jogada depois da qual todos os pacotes ainda têm par?',
        answer:
          'Não. Uma jogada muda um só monte, então alguma coluna ganha ou perde exatamente um pacote.',
        why: 'Você sempre quebra um par, e o adversário sempre o refaz. A mesa vazia também está toda em pares, então é você quem acaba diante dela.',
        choices: ['Sim', 'Não'],
        misses: ['Os dois de um par teriam de sair, e eles estão em montes diferentes.'],
      },
      code: {
        title: 'Como é o programa?',
        text: 'O programa não precisa de pacotes, porque um computador já guarda os números em binário. O operador `^`, chamado xor, dá um dígito 1 em cada coluna em que só um de dois números o tem. Então o xor de todos os montes tem um 1 onde quer que sobre um pacote. Quem joga vence a menos que ele seja 0, e uma passada pelos montes basta para saber.',
        question: 'Quanto é `1 ^ 2 ^ 3`?',
        answer: 'É 0, então quem joga com esses montes perde.',
        why: 'São os montes que a jogada vencedora da sua primeira partida deixava.',
        misses: [
          'Essa é a soma. O xor não tem vai-um, então dois pacotes do mesmo tamanho se anulam.',
          'Divida o monte de 3 nos seus pacotes, e procure os pares deles.',
        ],
      },
    },
  },
};
