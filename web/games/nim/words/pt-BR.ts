// Brazilian Portuguese, model-translated from en.ts.
import { anyOf, plain, plural } from '../../../words/format.js';
import type * as english from './en.js';

const tag = 'pt-BR';

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Os jogadores se revezam tirando de um monte uma quantidade permitida de pedras. Perde quem não pode jogar.',
  },
  table: {
    caption:
      'Cada célula diz se quem está para jogar vence em um monte com essa quantidade de pedras.',
  },
  examples: {
    lost: 'Um múltiplo de 4: toda jogada tem resposta.',
    other: 'Outras jogadas, e outro padrão.',
    late: 'Um padrão que demora a se firmar.',
    huge: 'O maior monte do LeetCode.',
  },
  about: {
    idea: 'Vitórias e derrotas se repetem',
    state: 'As pedras que restam',
    moves: 'Tirar uma quantidade permitida',
    gain: 'Nada: só a última jogada conta',
    question: 'Uma jogada tira 1, 2 ou 3. Retorne true se o Jogador 1 vence.',
  },
  problems: {
    'stone-game-iv':
      'Uma jogada tira um número quadrado de pedras. Retorne true se o Jogador 1 vence.',
    'atcoder-dp-k':
      'O monte tem K pedras, e a contém as quantidades em ordem crescente. Imprima “First” se o Jogador 1 vence, e senão “Second”.',
    'cses-stick-game':
      'As quantidades são p, e uma delas é 1. Imprima uma só palavra, com W ou L para cada monte de 1 a n, conforme quem joga vence ou perde.',
  },
  editor: {
    values: { stones: 'Pedras', take: 'Tirar' },
    label: 'As pedras, e as quantidades que se podem pegar',
    placeholder: 'stones = 10, take = [1, 2, 3]',
    apply: 'Usar estes números',
  },
  practice: { fresh: 'Novo jogo', summary: { row: (input) => `Jogo: ${input}` } },
  panels: { row: 'As pedras' },

  challenge: {
    invitation: {
      first: 'Você começa. Pegue algumas pedras.',
      later: 'Sua vez. Pegue algumas pedras.',
    },
  },

  result: { judge: 'O Jogador 1 pode vencer? A resposta é' },

  seats: {
    lines: { greedy: 'Aqui nenhuma jogada ganha nada, então Guloso pega a menor quantidade.' },
  },

  own: {
    pile: (stones) => `um monte de ${plain(stones)}`,
    stones: (stones) =>
      plural(tag, stones, { one: `${plain(stones)} pedra`, other: `${plain(stones)} pedras` }),
    standing: (stones, amounts) =>
      `O monte tem ${plain(stones)}, e uma jogada pega ${anyOf(tag, amounts.map(plain))}.`,
    base: 'Aqui não há jogada possível, e quem não pode jogar perde.',
    period: (length) => `período ${plain(length)}`,
    repeats: (length) => `O padrão se repete a cada ${plain(length)} montes.`,
    repeatsFrom: (start, length) =>
      `A partir do monte de ${plain(start)}, o padrão se repete a cada ${plain(length)} montes.`,
    losesWhen: (length, remainders) =>
      `Um monte de n perde quando n % ${plain(length)} é ${anyOf(tag, remainders.map(plain))}.`,
    reply: (length) =>
      `Ali, qualquer jogada x tem a resposta ${plain(length)} − x, que deixa de novo um monte perdedor.`,
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Você consegue pegar a última pedra?',
        text: 'Há um só monte de pedras, e você e o computador se revezam tirando 1, 2 ou 3 delas. Não há pontuação, então não importa quantas você junta. Perde quem não pode jogar, ou seja, vence quem pega a última pedra. O computador nunca erra.',
        question: 'Você começa com um monte de 10. Dá para vencer?',
        answer: 'Sim, mas só se você começar pegando 2.',
        why: 'Pegar 3 leva você mais perto do fim, mas perde. O que conta é o monte que você deixa para o rival.',
      },
      small: {
        title: 'O que acontece com um monte pequeno?',
        text: 'Raciocine a partir do fim. Cada monte ganha uma célula, que diz se quem tem de jogar ali vence ou perde. O monte vazio perde, porque não há o que pegar. Os de 1, 2 e 3 vencem, porque dá para pegar tudo de uma vez. Cada arco é uma jogada, e termina no monte que ela deixa.',
        question: 'É a sua vez em um monte de 4. Você vence ou perde?',
        answer: 'Perde. Você tem de deixar 3, 2 ou 1, e o rival vence em todos eles.',
        why: 'Um monte vence se alguma jogada deixa um monte perdedor, e perde se nenhuma deixa. É a regra das moedas, sem pontos a ganhar: a derrota do rival é a sua vitória.',
        choices: ['Eu venço', 'Eu perco'],
        misses: ['Siga cada arco. Algum termina em um monte onde o adversário perde?'],
      },
      period: {
        title: 'Quais montes perdem?',
        text: 'A mesma regra preenche a faixa inteira, do menor monte ao maior. A célula é dourada se quem joga ali vence, e cinza-azulada se perde. Basta uma boa jogada: 5, 6 e 7 vencem porque de todos dá para deixar 4, por piores que sejam as outras jogadas. Agora repare onde caem as células cinza.',
        question: 'A faixa está preenchida até o 8. Qual é o próximo monte que perde?',
        answer: 'O de 12. De 9, 10 e 11 dá para deixar 8, mas de 12 não.',
        why: 'Cada célula lê só as três anteriores, então, quando elas se repetem, tudo se repete. O padrão tem período 4: você perde exatamente quando `n % 4 == 0`.',
        misses: [
          'Esse também perde, mas antes vem um monte menor.',
          'Procure o primeiro monte do qual nenhuma jogada chega a uma célula cinza.',
        ],
      },
      reply: {
        title: 'Você encontra uma saída?',
        text: 'A faixa diz que um monte de 8 perde. Mas esta partida você vence: você pega 3, o rival pega 2 e você pega as últimas 3. Para isso foi preciso a ajuda dele, e o computador não vai dar nenhuma. Teste contra ele cada uma das suas primeiras jogadas e veja quantas pedras ele pega em resposta.',
        question: 'Como a jogada do computador depende da sua?',
        answer: 'Ele faz as duas jogadas somarem 4. Responde a 1 com 3, a 2 com 2 e a 3 com 1.',
        why: 'Assim você recebe 8, depois 4, depois nada. Uma partida vencida prova pouco. Uma prova exige uma resposta para cada jogada, e esta serve em qualquer múltiplo de 4.',
        choices: ['Ele pega tantas quanto eu', 'As nossas duas jogadas sempre têm a mesma soma'],
        misses: ['Pegue uma só pedra, e conte quantas ele pega.'],
      },
      amounts: {
        title: 'E se as jogadas mudarem?',
        text: 'Agora uma jogada pega 1, 3 ou 4 pedras, e não vale mais pegar 2. A fórmula que encontramos era para as jogadas antigas, então pode esquecê-la. A regra por trás dela continua valendo: um monte vence se alguma jogada deixa um monte perdedor. A faixa está preenchida até o 6, e já parece diferente.',
        question: 'Uma jogada tira 1, 3 ou 4. Os montes 0 e 2 perdem. Qual é o próximo que perde?',
        answer: 'O de 7. Suas jogadas deixam 6, 4 ou 3, e o rival vence em todos eles.',
        why: 'Depois o de 9 também perde, e surge um novo padrão, de período 7: você perde quando `n % 7` é 0 ou 2. Se não souber uma fórmula, preencha a tabela e observe.',
        misses: [
          'Esse perdia com as jogadas de antes. Agora você pode pegar tudo.',
          'Comece pela primeira célula vazia. Alguma das suas jogadas deixa um monte perdedor?',
        ],
      },
      code: {
        title: 'Como fica o programa?',
        text: 'É a faixa, posta por escrito. Um laço percorre montes cada vez maiores, e outro testa as jogadas de cada um, à procura de alguma que deixe um monte perdedor. Se não encontra, o monte perde. Voltamos a pegar 1, 2 ou 3, e as linhas destacadas estão calculando o monte de 6.',
        question: 'Pegar 1 deixa 5, e pegar 2 deixa 4. O programa ainda precisa testar pegar 3?',
        answer:
          'Não. O monte de 4 perde, então o de 6 vence, e nenhuma jogada faz mais do que vencer.',
        why: 'A tabela serve para qualquer lista de jogadas. Com estas jogadas e um monte enorme, dispense a tabela e retorne `n % 4 != 0`.',
        choices: ['Sim', 'Não'],
        misses: ['Olhe os dois montes que ele testou. Outra jogada poderia fazer melhor?'],
      },
    },
  },
};
