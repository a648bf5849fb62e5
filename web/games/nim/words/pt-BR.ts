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
    state: 'As pedras que restam',
    moves: 'Tirar uma quantidade permitida',
    gain: 'Nada: só a última jogada conta',
    question: 'Uma jogada tira 1, 2 ou 3. Retorne true se o Jogador 1 vence.',
  },
  editor: {
    label: 'As pedras, e as quantidades que se podem pegar',
    placeholder: 'stones = 10, take = [1, 2, 3]',
    apply: 'Usar estes números',
  },
  practice: { fresh: 'Novo jogo', summary: { row: (input) => `Jogo: ${input}` } },
  panels: { row: 'As pedras' },
  dp: {
    judge: 'O Jogador 1 pode vencer? A resposta é',
    invitation: {
      first: 'Você começa. Pegue algumas pedras.',
      later: 'Sua vez. Pegue algumas pedras.',
    },
  },

  own: {
    /** Win and lose, in cells that are too narrow for the words. */
    w: 'V',
    l: 'P',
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
