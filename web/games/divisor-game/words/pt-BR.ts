// Brazilian Portuguese, model-translated from en.ts.
import { countIn, plain } from '../../../words/format.js';
import type * as english from './en.js';

const count = /* @__PURE__ */ countIn('pt-BR');

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Os jogadores se revezam subtraindo de um número um dos seus divisores que seja menor que ele. Perde quem não pode jogar.',
  },
  table: {
    caption: 'Cada célula diz se quem está para jogar vence com esse número.',
  },
  result: {
    judge: 'O Jogador 1 pode vencer? A resposta é',
  },
  examples: {
    odd: 'Três jogadas, e nenhuma ajuda.',
    rich: 'Um número com muitos divisores.',
    judged: 'O maior número do LeetCode.',
  },
  about: {
    idea: 'De uma tabela a uma prova',
    state: 'O número',
    moves: 'Subtrair um divisor menor',
    gain: 'Nada: só a última jogada conta',
    question: 'Retorne true se o Jogador 1 vence.',
  },
  editor: {
    values: { n: 'Número' },
    label: 'O número',
    placeholder: 'n = 10',
    apply: 'Usar este número',
  },
  practice: {
    fresh: 'Novo jogo',
    summary: {
      row: (input) => `Jogo: ${input}`,
    },
  },
  panels: {
    row: 'O número',
  },
  challenge: {
    invitation: {
      first: 'Você começa. Subtraia um divisor.',
      later: 'Sua vez. Subtraia um divisor.',
    },
  },
  seats: {
    lines: {
      greedy: 'Aqui nenhuma jogada ganha nada, então Guloso faz a primeira que encontra.',
    },
  },
  moves: {
    take: (what) => `Subtrair ${what}`,
    turn: (turn, player, what) =>
      `Turno ${count(turn)}: o Jogador ${plain(player)} subtrai ${what}.`,
    yours: (what) => `Você subtraiu ${what}.`,
    theirs: (what) => `O computador subtraiu ${what}.`,
    hint: (what) => `Dica: subtraia ${what}.`,
    by: (mover, what) => `${mover} subtrai ${what}.`,
    together: (turn, player, what) =>
      `Turno ${count(turn)}: nas duas partidas o Jogador ${plain(player)} subtrai ${what}.`,
    apart: (turn, player, what, best) =>
      `Turno ${count(turn)}: o Jogador ${plain(player)} subtrai ${what} aqui, e ${best} na partida ótima.`,
  },
  own: {
    number: (n) => `o número ${plain(n)}`,
    base: 'Aqui não há jogada possível, e perde quem não pode jogar.',
    proof:
      'Os pares vencem, porque subtrair 1 deixa um ímpar. Os ímpares perdem, porque todos os seus divisores são ímpares, então toda jogada deixa um par.',
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Você consegue vencer o computador?',
        text: 'Há um número no tabuleiro. Você e o computador se revezam subtraindo um dos seus divisores, que tem de ser menor que o próprio número. De 8, por exemplo, você pode subtrair 1, 2 ou 4. O número 1 não tem divisor menor, então quem o recebe não pode jogar, e perde. O computador nunca erra.',
        question: 'Você começa com 8. Consegue vencer?',
        answer: 'Sim, mas só se você começar subtraindo 1.',
        why: 'As jogadas maiores aproximam você do fim, e perdem. Uma tabela mostra que números convém deixar.',
      },
      pattern: {
        title: 'Que números perdem?',
        text: 'Cada número tem uma célula, que diz se quem tem de jogar ali vence ou perde. O número 1 perde. A partir daí, um número vence se alguma jogada deixa um número perdedor, e perde se nenhuma deixa. Essa é a regra de todos esses jogos, e só as jogadas são novas. A faixa está preenchida até 6.',
        question: 'Qual é o próximo número que perde?',
        answer: 'É 7, cuja única jogada deixa 6.',
        why: 'Até agora todo ímpar perde, e todo par vence. Isso parece um padrão.',
        misses: [
          'Esse também perde, mas antes vem um número menor.',
          'Comece pela primeira célula vazia. Alguma das suas jogadas deixa um número perdedor?',
        ],
      },
      doubt: {
        title: 'Um padrão é uma prova?',
        text: 'Antes de confiar nele, veja outro jogo. Aqui uma jogada tira de um monte um número quadrado de pedras, como 1, 4, 9 ou 16. Os montes que perdem são 0, 2, 5, 7, 10, 12, 15, 17, 20 e 22. Esse padrão se repetiu cinco vezes sem falhar, e diz que o próximo é 25.',
        question:
          'Cada jogada tira um número quadrado de pedras. Você vence ou perde com um monte de 25?',
        answer: 'Você vence, porque 25 é um quadrado e você pode pegar tudo.',
        why: 'Uma jogada nova quebrou o padrão. Números maiores também trazem divisores novos, então o nosso padrão precisa de uma razão.',
        choices: ['Eu venço', 'Eu perco'],
        misses: ['É o que diz o padrão. Mas este monte tem uma jogada que nenhum monte menor tem.'],
      },
      proof: {
        title: 'Por que isso vale sempre?',
        text: 'Uma prova tem de mostrar duas coisas. De todo número vencedor alguma jogada deixa um perdedor, e de um número perdedor nenhuma deixa. A primeira é fácil: de um número par, subtraia 1, e o adversário recebe um ímpar. Para a segunda, olhe um ímpar como 9, e pense em como podem ser os seus divisores.',
        question: 'Você joga com um número ímpar. O que pode deixar ao adversário?',
        answer: 'Só um par. Todo divisor de um ímpar é ímpar, e ímpar menos ímpar é par.',
        why: 'Então quem começa com um par pode reservar ao outro todos os ímpares, até chegar a 1.',
        choices: ['Só ímpares', 'Só pares', 'Dos dois tipos'],
        misses: [
          'Subtraia 1 de 9, e veja o que resta.',
          'Para deixar um ímpar você precisaria de um divisor par. Um ímpar pode ter um?',
        ],
      },
      code: {
        title: 'Como é o programa?',
        text: 'É a tabela, posta por escrito. Um laço percorre números cada vez maiores, e outro testa os seus divisores até que um deixe um número perdedor. Valeu a pena escrevê-lo, porque ele mostrou o padrão. Agora que o padrão está provado, o programa inteiro pode se reduzir a uma linha, que leva o mesmo tempo para qualquer número, por maior que seja.',
        question: 'Que linha pode substituir o programa inteiro?',
        answer: 'É `return n % 2 == 0`.',
        why: 'Esse caminho serve para muitos jogos: preencha uma tabela pequena, adivinhe o padrão, e depois prove-o.',
        choices: ['`return n % 2 == 1`', '`return n % 2 == 0`', '`return n % 4 != 0`'],
        misses: [
          'Isso é verdadeiro para os ímpares, e esses perdem.',
          'Essa fórmula é de outro jogo. Aqui 4 vence.',
        ],
      },
    },
  },
};
