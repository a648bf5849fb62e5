// Brazilian Portuguese, model-translated from en.ts.
import { countIn, plain, plural } from '../../../words/format.js';
import type * as english from './en.js';

const tag = 'pt-BR';
const count = /* @__PURE__ */ countIn(tag);

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Os jogadores se revezam somando um número não usado a um total compartilhado. Vence quem faz o total atingir ou passar a meta.',
  },
  table: {
    caption:
      'Cada célula é um conjunto de números usados, e diz se quem está para jogar vence a partir dali.',
  },
  examples: {
    small: 'Só o menor número vence.',
    judged: 'O exemplo do LeetCode: todo número tem resposta.',
    outOfReach: 'A meta está fora de alcance.',
    huge: 'O maior jogo do LeetCode, com um milhão de conjuntos.',
  },
  about: {
    idea: 'Um conjunto, guardado em bits',
    state: 'O conjunto dos números usados',
    moves: 'Escolher um número não usado',
    gain: 'Nada: só a última jogada conta',
    question: 'Retorne true se o Jogador 1 vence.',
  },
  editor: {
    values: { max: 'Até', target: 'Meta' },
    label: 'O maior número, e a meta',
    placeholder: 'max = 10, target = 11',
    apply: 'Usar estes números',
  },
  practice: {
    fresh: 'Novo jogo',
    summary: { row: (input) => `Jogo: ${input}` },
    lookForLoss:
      'Algum dos seus números atinge o alvo? Se não, algum leva a uma célula em que quem joga perde?',
  },
  panels: { row: 'Os números' },

  cell: {
    whyWon: 'Basta uma jogada que atinja a meta ou deixe ao rival um conjunto perdedor.',
    endsGame: 'Isso atinge a meta.',
  },

  moves: {
    take: (what) => `Escolher ${what}`,
    turn: (turn, player, what) =>
      `Turno ${plain(turn)}: o Jogador ${plain(player)} escolhe ${what}.`,
    yours: (what) => `Você escolheu ${what}.`,
    theirs: (what) => `O computador escolheu ${what}.`,
    hint: (what) => `Dica: escolha ${what}.`,
    by: (mover, what) => `${mover} escolhe ${what}.`,
    together: (turn, player, what) =>
      `Turno ${plain(turn)}: nas duas partidas o Jogador ${plain(player)} escolhe ${what}.`,
    apart: (turn, player, what, best) =>
      `Turno ${plain(turn)}: o Jogador ${plain(player)} escolhe ${what} aqui, e ${best} na partida ótima.`,
  },

  challenge: {
    invitation: { first: 'Você começa. Escolha um número.', later: 'Sua vez. Escolha um número.' },
  },

  seats: { lines: { greedy: 'Guloso alcança a meta se puder, e senão escolhe o menor número.' } },

  own: {
    whole: (max, target) => `um jogo de 1 a ${plain(max)} com meta ${plain(target)}`,
    set: (numbers) => `uma partida que já usou ${numbers}`,
    number: (number) => `o ${plain(number)}`,
    standing: (total, target) => `O total é ${plain(total)}, e a meta é ${plain(target)}.`,
    /** It stands in a small cell. */
    left: (left) => (left === 1 ? 'falta 1' : `faltam ${plain(left)}`),
    count: (used, sets) =>
      plural(tag, sets, {
        one: `${plain(used)} em uso: ${count(sets)} conjunto`,
        other: `${plain(used)} em uso: ${count(sets)} conjuntos`,
      }),
    meet: (one, other) =>
      `Escolher ${plain(one)} e depois ${plain(other)}, ou ${plain(other)} e depois ${plain(one)}, leva a este mesmo conjunto.`,
    follows: (mask, bits, total, left) =>
      `A máscara é ${plain(mask)} (0b${bits}). O total, ${plain(total)}, decorre do conjunto, e fica a ${plain(left)} da meta.`,
    alreadyThere:
      'A meta é atingida antes de qualquer jogada, o que conta como vitória do Jogador 1.',
    outOfReach: (sum, target) =>
      `Todos os números juntos dão só ${plain(sum)}, então ninguém chega a ${plain(target)}. Isso conta como derrota do Jogador 1.`,
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Você consegue chegar primeiro?',
        text: 'Você e o computador se revezam escolhendo um número de 1 a 4 e somando-o a um total compartilhado. Cada número só pode ser usado uma vez, então o que você escolhe acaba para os dois. Vence quem faz o total atingir ou passar a meta. O computador nunca erra.',
        question: 'Você começa, e a meta é 6. Dá para vencer?',
        answer: 'Sim, mas só se você começar pelo 1.',
        why: 'Depois de qualquer número maior, o rival chega a 6 na hora. Depois do 1 ele não consegue e, escolha o que escolher, você consegue.',
      },
      orders: {
        title: 'Algum trabalho é feito duas vezes?',
        text: 'Vamos subir a meta para 8 e ver como um programa decide. Ele testa cada número não usado e pergunta se o outro jogador então perde. Assim que uma escolha vence, ele para, pois nada é melhor que vencer. Cada caixa da árvore é uma dessas perguntas, sobre os números usados até ali.',
        question: 'Sobre qual par de números usados ele pergunta duas vezes?',
        answer: 'Sobre o par 1 e 2. Escolher 1 e depois 2 dá no mesmo que escolher 2 e depois 1.',
        why: 'As duas ordens deixam os mesmos números e o mesmo total, então têm o mesmo futuro. O estado é o conjunto dos números usados, e a memoização calcula cada conjunto uma só vez.',
        choices: ['1, 2', '1, 3', '3, 4'],
        misses: [
          'Procure duas caixas com os mesmos números. Esse par não aparece duas vezes.',
          'Procure duas caixas com os mesmos números. Esse par não aparece duas vezes.',
        ],
      },
      mask: {
        title: 'Como se anota um conjunto?',
        text: 'Dê a cada número um bit, que é ligado quando o número é usado. Os números 1, 2, 3 e 4 ficam com os bits que valem 1, 2, 4 e 8. Some os bits ligados, e o conjunto todo vira um inteiro, a sua máscara, que pode ser o índice de um vetor. A figura desenha cada conjunto com os seus bits.',
        question: 'Quanto somam os números usados da máscara 5?',
        answer: 'O 1 e o 3, cujos bits dão 1 + 4 = 5. O total é 4.',
        why: 'O total decorre do conjunto, então o estado não precisa dele. O contrário não vale: o 4 sozinho também soma 4, mas deixa outros números. Esse conjunto perde, enquanto a máscara 5 vence.',
        misses: [
          'Essa é a soma dos bits. O total é a soma dos números que eles representam.',
          'Separe a máscara nos seus bits, e veja de que números eles são.',
        ],
      },
      choice: {
        title: 'Quem vence a partir daqui?',
        text: 'A meta ainda é 8. Um conjunto é dourado se quem joga ali vence, e cinza-azulado se perde. Cada linha acrescenta um número e leva ao conjunto que o outro jogador recebe. Você vence se alguma escolha atinge a meta ou deixa ao rival um conjunto perdedor. É a regra das moedas, sem pontos a ganhar: a derrota dele é a sua vitória.',
        question: 'O 1 e o 2 estão usados, e é a sua vez. Você vence ou perde?',
        answer: 'Perde. Com o 3 você chega a 6 e com o 4 a 7, e o rival fecha com o outro número.',
        why: 'Por isso, quem abre com o 1 recebe o 2 como resposta, e vice-versa. Com esta meta, só vencem as aberturas com o 3 e com o 4.',
        choices: ['Eu venço', 'Eu perco'],
        misses: [
          'Nenhuma das suas escolhas chega ao alvo. Veja o que o adversário pode fazer depois de cada uma.',
        ],
      },
      reach: {
        title: 'Alguém sempre chega lá?',
        text: 'Este jogo é menor: tem só os números 1, 2 e 3, e a meta é 7. Você escolhe, depois o rival, e você fica com o último número. Então é a vez dele, que não tem mais o que escolher. Um programa que só procura uma escolha vencedora não acha nenhuma para ele, e conclui que você venceu.',
        question: 'Os números são 1, 2 e 3, e a meta é 7. Dá para vencer?',
        answer: 'Não. Todos os números juntos dão só 1 + 2 + 3 = 6, então ninguém chega a 7.',
        why: 'O problema pergunta se você pode vencer, então a resposta é falso. Confira isso antes da busca: os números até `n` somam `n * (n + 1) / 2`. Uma meta de 0 é o caso oposto, e conta como vitória.',
        choices: ['Sim', 'Não'],
        misses: ['Para vencer você tem de chegar ao alvo. Some todos os números que há.'],
      },
      code: {
        title: 'Como fica o programa?',
        text: 'Ele guarda uma célula por máscara. Em cada conjunto cujo total ainda está abaixo da meta, testa os números não usados e para no primeiro que a atinge ou deixa um conjunto perdedor. Voltamos aos quatro números e à meta 8, e as linhas destacadas estão calculando a máscara 3, em que o 1 e o 2 estão usados.',
        question: 'Por que o programa vai da maior máscara para a menor?',
        answer:
          'Uma escolha liga um bit, então sempre leva a uma máscara maior. A máscara 3 lê a 7 e a 11.',
        why: 'O conjunto vazio vem por último, e guarda a resposta. Cada número a mais dobra a tabela: 20 números têm 1.048.576 máscaras, o que ainda é muito menos que as suas ordens possíveis.',
        choices: ['Essa ordem é mais rápida', 'Uma célula só lê máscaras maiores'],
        misses: [
          'De qualquer jeito ele preenche todas as células, então nenhuma ordem é mais rápida. Uma delas lê células ainda vazias.',
        ],
      },
    },
  },
};
