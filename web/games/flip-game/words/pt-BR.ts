// Brazilian Portuguese, model-translated from en.ts.
import { countIn, plain } from '../../../words/format.js';
import type * as english from './en.js';

const count = /* @__PURE__ */ countIn('pt-BR');

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Os jogadores se revezam virando dois sinais de mais vizinhos em sinais de menos. Perde quem não pode jogar.',
  },
  table: {
    caption: 'Cada célula diz se quem está para jogar vence com esses sinais.',
  },
  result: {
    judge: 'O Jogador 1 pode vencer? A resposta é',
  },
  examples: {
    one: 'Só a jogada do meio vence.',
    lost: 'Toda jogada deixa a última ao adversário.',
    three: 'Três trechos que vencem separados, e perdem juntos.',
    long: 'O trecho mais longo do LeetCode.',
  },
  about: {
    idea: 'Um jogo que se divide em partes',
    state: 'Os sinais',
    moves: 'Virar dois sinais de mais vizinhos',
    gain: 'Nada: só a última jogada conta',
    question: 'Retorne true se o Jogador 1 vence.',
  },
  editor: {
    label: 'Os sinais',
    placeholder: '++++-+++',
    apply: 'Usar estes sinais',
  },
  practice: {
    fresh: 'Novo jogo',
    summary: {
      row: (input) => `Jogo: ${input}`,
    },
  },
  panels: {
    row: 'Os sinais',
  },
  challenge: {
    invitation: {
      first: 'Você começa. Vire um mais e o seguinte.',
      later: 'Sua vez. Vire um mais e o seguinte.',
    },
  },
  seats: {
    lines: {
      greedy: 'Aqui nenhuma jogada ganha nada, então Guloso faz a primeira que encontra.',
    },
  },
  limits: {
    drawn: (limit) =>
      `Os números de Grundy dão esta resposta sem tabela. Os passos são mostrados para até ${count(limit)} sinais.`,
  },
  methods: {
    formula: {
      name: 'Grundy',
      line: 'Sem tabela de estados: cada trecho é um monte.',
      phase: 'Achar os montes',
    },
  },
  formula: {
    split: 'Cada trecho agora equivale ao seu monte.',
    splitHow: 'Divida cada monte em pacotes de 1, 2, 4 e assim por diante, e forme pares.',
  },
  moves: {
    take: (what) => `Virar ${what}`,
    turn: (turn, player, what) => `Turno ${count(turn)}: o Jogador ${plain(player)} vira ${what}.`,
    yours: (what) => `Você virou ${what}.`,
    theirs: (what) => `O computador virou ${what}.`,
    hint: (what) => `Dica: vire ${what}.`,
    by: (mover, what) => `${mover} vira ${what}.`,
    together: (turn, player, what) =>
      `Turno ${count(turn)}: nas duas partidas o Jogador ${plain(player)} vira ${what}.`,
    apart: (turn, player, what, best) =>
      `Turno ${count(turn)}: o Jogador ${plain(player)} vira ${what} aqui, e ${best} na partida ótima.`,
  },
  own: {
    pair: (first) => `os sinais ${plain(first)} e ${plain(first + 1)}`,
    base: 'Aqui não há jogada possível, e perde quem não pode jogar.',
    grundy: {
      picture: 'O monte que vale cada comprimento de trecho',
      length: 'tamanho',
      heap: 'monte',
      short: 'Um trecho de 0 ou 1 não tem jogadas, como um monte vazio.',
      worth: (length, heap) => `Um trecho de ${plain(length)} vale um monte de ${plain(heap)}.`,
      splits: 'Uma jogada deixa dois trechos mais curtos, que juntos valem o xor dos seus montes.',
      mex: (heap) =>
        `O menor monte que nenhuma jogada deixa é ${plain(heap)}. Esse é o seu número de Grundy.`,
    },
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Você consegue vencer o computador?',
        text: 'Há uma fila de sinais de mais. Você e o computador se revezam escolhendo dois sinais de mais vizinhos, e virando os dois em sinais de menos. Um menos nunca desvira, e um mais sem outro mais ao lado não serve a ninguém. Perde quem não pode jogar. O computador nunca erra, então escolha com cuidado a sua primeira jogada.',
        question: 'Você começa com `++++++`. Consegue vencer?',
        answer: 'Sim, mas só se você virar os dois do meio.',
        why: 'Isso deixa `++--++`, que são dois jogos iguais lado a lado. O que o adversário fizer em um, você faz no outro.',
      },
      parts: {
        title: 'Duas vitórias somam uma vitória?',
        text: 'Um menos corta a fila para sempre, então o jogo se divide em trechos de sinais de mais que nada têm a ver um com o outro. Seria cômodo resolver cada trecho sozinho. Sozinho, `++` vence para quem joga, e `++++` também. Você viu que dois trechos `++` lado a lado perdem. Agora tente os dois diferentes juntos.',
        question: 'É a sua vez com `++-++++`. Você vence ou perde?',
        answer: 'Você vence. Vire uma ponta do trecho mais longo, e restam dois trechos iguais.',
        why: 'Então duas vitórias podem somar uma vitória ou uma derrota. Não basta saber quem vence cada parte: cada parte precisa de um número.',
        choices: ['Eu venço', 'Eu perco'],
        misses: ['Procure uma jogada que deixe ao adversário dois trechos iguais.'],
      },
      grundy: {
        title: 'Que monte vale um trecho?',
        text: 'Um monte de pedras pode virar qualquer monte menor, mas não pode ficar como está. Por isso dizemos que um trecho vale o menor monte que nenhuma das suas jogadas deixa. Esse é o seu número de Grundy. Uma jogada em `++++` deixa `++`, que vale 1, ou dois sinais de mais soltos, que valem 0. A faixa tem os trechos mais curtos.',
        question: 'Que monte vale `++++`?',
        answer: 'Vale 2. Como um monte de 2, pode virar 1 ou 0.',
        why: 'Alguns trechos também podem passar a um monte maior. Isso não ajuda ninguém, pois o outro jogador o reduz de volta.',
        misses: [
          'Esse é o tamanho dele. Veja o que as suas jogadas deixam.',
          'Conte a partir de 0, e pare no primeiro monte que nenhuma jogada deixa.',
        ],
      },
      xor: {
        title: 'Como as partes se somam?',
        text: 'Quando cada trecho equivale a um monte, a fila inteira é um jogo de montes, e esse você já sabe vencer. Divida os montes em pacotes, e veja se todos têm par. Em outras palavras, calcule o xor dos números de Grundy. A fila `++-++++-++++++` tem três trechos, que valem 1, 2 e 3, e cada um vence sozinho.',
        question: 'É a sua vez com `++-++++-++++++`. Você vence ou perde?',
        answer: 'Você perde, porque `1 ^ 2 ^ 3 = 0`.',
        why: 'Isso serve para todo jogo que se divide em partes, em que os dois têm as mesmas jogadas e a última jogada vence.',
        choices: ['Eu venço', 'Eu perco'],
        misses: ['Você só vence se sobrar algum pacote. Conte os pacotes de cada coluna.'],
      },
      code: {
        title: 'Como é o programa?',
        text: 'O programa ainda preenche uma tabela, mas o seu estado é só o tamanho de um trecho, e não mais a fila inteira. Para cada tamanho ele reúne o que as jogadas deixam, e conta até o primeiro monte que falta. Depois calcula o xor dos trechos da fila. Uma memória de filas inteiras teria 10.946 estados para 20 sinais de mais.',
        question: 'Quantas células tem esta tabela para 20 sinais de mais?',
        answer: 'Tem 21, uma para cada tamanho de 0 a 20.',
        why: 'Quando um jogo se divide em partes, faça de uma parte o estado.',
        misses: [
          'Uma jogada em uma ponta deixa um trecho vazio, que também tem célula.',
          'Ela tem uma célula para cada tamanho que um trecho pode ter.',
        ],
      },
    },
  },
};
