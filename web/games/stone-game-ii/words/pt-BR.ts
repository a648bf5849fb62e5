// Brazilian Portuguese, model-translated from en.ts.
import { plain } from '../../../words/format.js';
import type * as english from './en.js';

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Os jogadores se revezam pegando de 1 a 2M moedas da esquerda, e o maior total vence. M começa em 1, e passa a ser a maior quantidade que alguém já pegou de uma vez.',
  },
  table: {
    caption:
      'Cada célula guarda com que vantagem quem está para jogar termina nas moedas da posição i em diante, com aquele M.',
  },

  result: { judge: 'Quanto o Jogador 1 junta? O LeetCode espera' },
  inTotals: {
    table: {
      caption:
        'Cada célula guarda o máximo que quem joga pode juntar das moedas a partir da posição i, com esse M.',
    },
  },
  examples: {
    judged: 'O primeiro exemplo do LeetCode: o Jogador 1 faz 10.',
    modest: 'Pegar duas moedas parece melhor, mas perde.',
    prize: 'Cada jogador tenta manter o 100 fora do alcance do outro.',
    long: 'Doze moedas, com as quais M pode chegar a 6.',
  },
  about: {
    idea: 'Um segundo número no estado',
    state: 'A primeira moeda que resta, e M',
    moves: 'Pegar de 1 a 2M moedas',
    gain: 'As moedas que você pega',
    question: 'Retorne o total que o Jogador 1 junta.',
  },

  own: {
    position: (coins, m) => `${coins} com M = ${plain(m)}`,
    reach: (m, most) => `M vale ${plain(m)}, e aqui uma jogada pega no máximo ${plain(most)}.`,
    twoValues: (m, value) =>
      `Com M = ${plain(m)}, as mesmas moedas valem ${value}. Então i sozinho não é um estado: M faz parte dele.`,
    allThatRemain: (m) => `M vale ${plain(m)}, então aqui uma jogada pode pegar tudo o que resta.`,
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Você consegue vencer o computador?',
        text: 'Você e o computador se revezam pegando moedas da esquerda de uma fila, e o maior total vence. Cada jogada pega no mínimo uma moeda e no máximo `2M`. O número `M` começa em 1, então você pode abrir com uma moeda ou duas. Quando alguém pega mais de `M` moedas, `M` passa a ser a quantidade que pegou.',
        question: 'Você começa em [9 6 4 5 8 2]. Dá para vencer?',
        answer: 'Sim, por 18 a 16, mas só se você começar pegando apenas o 9.',
        why: 'Pegar duas moedas parece melhor, mas perde. Uma jogada decide o que você leva, e também até onde o rival alcança.',
      },
      reach: {
        title: 'Até onde o rival alcança?',
        text: 'Uma jogada pode pegar até `2M` moedas da esquerda, e chamamos isso de alcance. No início, `M` vale 1. Depois de uma jogada que pega `X` moedas, passa a valer `max(M, X)`. Suponha que você comece com o 9 e o 6. Por enquanto você está 15 à frente, e é a vez do rival.',
        question: 'Você pega o 9 e o 6. Quantas moedas de [4 5 8 2] seu rival pode pegar?',
        answer: 'Todas as 4. Sua jogada subiu `M` para 2, e ele vence por 19 a 15.',
        why: 'Existe um só `M`, compartilhado por vocês. E ele nunca diminui: se o rival pegasse agora uma só moeda, ainda valeria 2 na sua vez.',
        misses: [
          'Esse era o seu alcance. A sua jogada mudou `M`.',
          'Calcule primeiro o novo `M`, e depois dobre-o.',
        ],
      },
      state: {
        title: 'O que uma célula precisa lembrar?',
        text: 'Seja `i` a quantidade de moedas que já saíram. Uma célula guarda com que vantagem termina no resto quem está para jogar. Há dois jeitos de chegar a `i = 2`: duas jogadas de uma moeda mantêm `M` em 1, enquanto uma jogada de duas moedas o sobe para 2. A célula mostrada é a do primeiro jeito.',
        question:
          'Com `M = 1`, você termina 1 atrás em [4 5 8 2]. Com quanta vantagem termina nas mesmas moedas com `M = 2`?',
        answer: 'Termina 19 à frente, porque pode pegar todas.',
        why: 'O mesmo `i` tem dois valores, então `i` sozinho não é um estado. Uma memoização que lembrasse só de `i` daria a mesma resposta nos dois casos. O estado é o par `(i, M)`.',
        misses: [
          'As moedas são as mesmas, mas agora você alcança mais longe.',
          'Veja quantas dessas moedas você pode pegar de uma vez.',
        ],
      },
      choice: {
        title: 'Como a tabela escolhe uma jogada?',
        text: 'A grade tem uma coluna para cada `i` e uma linha para cada `M`, com células só onde uma partida pode chegar. Ela é preenchida a partir da direita, e só falta a célula inicial. Pegar uma moeda leva a `(1, 1)`, e pegar duas leva a `(2, 2)`. Essas células dão a vantagem do rival, pois a próxima vez é dele.',
        question:
          'Você pode pegar 9 pontos ou 15. Com quanta vantagem termina com a melhor jogada?',
        answer: 'Uma moeda dá 9 − 7 = 2, e duas dão 15 − 19 = −4. Você pega uma.',
        why: 'Seu ganho precisa compensar a vantagem do rival antes de pôr você à frente. É de novo a regra das moedas: valor = máx(ganho − valor do que resta). Só o estado e as jogadas são novos.',
        misses: [
          'Isso é o que dá outra jogada, e você pode fazer melhor.',
          'Isso é só o que você ganha agora. O que o adversário ganhar depois conta contra você.',
          'Em cada jogada, subtraia do que ela ganha a célula que ela deixa. Depois fique com a maior.',
        ],
      },
      total: {
        title: 'Quantos pontos você faz?',
        text: 'A célula inicial diz com que vantagem você termina, mas o problema pede outra coisa: o total que você junta. Para isso não é preciso outra tabela. Toda moeda vai para um de vocês, então, sejam quais forem as jogadas, as duas pontuações somam o mesmo que a fila. E a célula dá a diferença entre elas.',
        question: 'As moedas somam 34, e a célula inicial guarda +2. Quantos pontos você faz?',
        answer: 'Você faz 18 e o rival faz 16, que somam 34 e diferem em 2.',
        why: 'Com jogo ótimo, quem começa sempre faz a metade do que a soma e a vantagem dão juntas. Esse número é a resposta do problema, mesmo quando perde a partida.',
        misses: [
          'Aí a sua vantagem seria o dobro: o que você ganha acima da metade, o adversário perde.',
          'Essa é a pontuação do adversário.',
          'Procure dois números que tenham essa soma e essa diferença.',
        ],
      },
      code: {
        title: 'Como fica o programa?',
        text: 'É a grade, posta por escrito. O programa percorre `i` da direita para a esquerda e, a cada passo, os valores de `M`. Em cada célula, testa toda quantidade de moedas `X` ao alcance e fica com o melhor resultado. As linhas destacadas calculam uma célula, e as setas da figura vêm das células que ela lê.',
        question: 'Quais duas células o programa lê para a célula `(2, 1)`?',
        answer: 'Ao pegar uma moeda ele lê `(3, 1)`, e ao pegar duas lê `(4, 2)`.',
        why: 'Uma jogada sempre leva a `(i + X, max(M, X))`. Se você escrever `X` no lugar de `max(M, X)`, deixa `M` diminuir, e aí o jogo é outro.',
        choices: ['`(3, 1)`, `(4, 1)`', '`(3, 1)`, `(4, 2)`', '`(3, 2)`, `(4, 2)`'],
        misses: ['Pegar duas moedas aumenta `M`.', 'Pegar uma moeda deixa `M` como está.'],
      },
    },
  },
};
