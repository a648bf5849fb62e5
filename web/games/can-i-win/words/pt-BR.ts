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
    state: 'O conjunto dos números usados',
    moves: 'Escolher um número não usado',
    gain: 'Nada: só a última jogada conta',
    question: 'Retorne true se o Jogador 1 vence.',
  },
  editor: {
    label: 'O maior número, e a meta',
    placeholder: 'max = 10, target = 11',
    apply: 'Usar estes números',
  },
  practice: { fresh: 'Novo jogo', summary: { row: (input) => `Jogo: ${input}` } },
  panels: { row: 'Os números' },
  dp: {
    lookForLoss:
      'Algum dos seus números atinge o alvo? Se não, algum leva a uma célula em que quem joga perde?',
    invitation: { first: 'Você começa. Escolha um número.', later: 'Sua vez. Escolha um número.' },
    endsGame: 'Isso atinge a meta.',
    whyWon: 'Basta uma jogada que atinja a meta ou deixe ao rival um conjunto perdedor.',
    moves: {
      take: (what) => `Escolher ${what}`,
      turn: (turn, player, what) =>
        `Turno ${plain(turn)}: o Jogador ${plain(player)} escolhe ${what}.`,
      yours: (what) => `Você escolheu ${what}.`,
      theirs: (what) => `O computador escolheu ${what}.`,
      hint: (what) => `Dica: escolha ${what}.`,
    },
  },

  own: {
    whole: (max, target) => `um jogo de 1 a ${plain(max)} com meta ${plain(target)}`,
    set: (numbers) => `uma partida que já usou ${numbers}`,
    number: (number) => `o ${plain(number)}`,
    standing: (total, target) => `O total é ${plain(total)}, e a meta é ${plain(target)}.`,
    /** These two stand in a small cell. */
    left: (left) => (left === 1 ? 'falta 1' : `faltam ${plain(left)}`),
    verdict: (left, result) => `a ${plain(left)}: ${result}`,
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
