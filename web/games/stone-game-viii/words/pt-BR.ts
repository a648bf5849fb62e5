// Brazilian Portuguese, model-translated from en.ts.
import { countIn, plain, plural } from '../../../words/format.js';
import type * as english from './en.js';

const tag = 'pt-BR';
const count = /* @__PURE__ */ countIn('pt-BR');

export const elementWords: typeof english.elementWords = {
  start: {
    rules:
      'Os jogadores se revezam juntando em uma só as primeiras 2 ou mais pedras, e marcam a soma delas. O jogo acaba quando resta uma pedra, e vence o maior total.',
  },
  table: {
    caption:
      'Cada célula diz com quanta vantagem termina quem está para jogar, quando as pedras até a posição i já são uma só.',
  },
  result: {
    judge: 'Com quanta vantagem termina o Jogador 1? A resposta é',
  },
  examples: {
    patient: 'A maior pontuação não é a melhor jogada.',
    judged: 'O Jogador 1 deixa ao adversário uma última jogada que tira pontos.',
    all: 'O melhor é juntar tudo de uma vez.',
    forced: 'Ninguém pode passar a vez.',
  },
  about: {
    idea: 'Muitas jogadas, um só máximo',
    state: 'A última pedra que foi juntada',
    moves: 'Juntar até qualquer pedra posterior',
    gain: 'A soma de todas as pedras até ali',
    question: 'Retorne o total do Jogador 1 menos o do Jogador 2.',
  },
  challenge: {
    invitation: {
      first: 'Você começa. Junte até uma pedra.',
      later: 'Sua vez. Junte até uma pedra.',
    },
  },
  moves: {
    take: (what) => `Juntar ${what}`,
    turn: (turn, player, what) => `Turno ${count(turn)}: o Jogador ${plain(player)} junta ${what}.`,
    yours: (what) => `Você juntou ${what}.`,
    theirs: (what) => `O computador juntou ${what}.`,
    hint: (what) => `Dica: junte ${what}.`,
    by: (mover, what) => `${mover} junta ${what}.`,
    together: (turn, player, what) =>
      `Turno ${count(turn)}: nas duas partidas o Jogador ${plain(player)} junta ${what}.`,
    apart: (turn, player, what, best) =>
      `Turno ${count(turn)}: o Jogador ${plain(player)} junta ${what} aqui, e ${best} na partida ótima.`,
  },
  own: {
    stones: (stones) =>
      plural(tag, stones, { one: `${plain(stones)} pedra`, other: `${plain(stones)} pedras` }),
    base: 'Só resta uma pedra, então o jogo acabou.',
    running: (added, others) =>
      `Só juntar 2 é novo, e dá ${added}. As outras jogadas são as da célula seguinte, cuja melhor dá ${others}.`,
  },
};

export const pageWords: typeof english.pageWords = {
  lesson: {
    parts: {
      play: {
        title: 'Você consegue vencer o computador?',
        text: 'Você e o computador se revezam em uma fila de pedras. Uma jogada junta as primeiras pedras, pelo menos 2, em uma só que leva a soma delas, e você marca essa soma. A pedra nova fica no começo da fila. O jogo acaba quando resta só uma pedra, e vence o maior total. Ninguém pode passar a vez.',
        question: 'Você começa em [2 −3 4 −6 5 −4]. Consegue vencer?',
        answer: 'Sim. Junte 5 pedras e marque 2, e o adversário tem de marcar −2.',
        why: 'Juntar 3 pedras marca mais, mas aí o adversário usa esse truque contra você.',
      },
      sum: {
        title: 'O que um estado precisa lembrar?',
        text: 'A primeira pedra muda o tempo todo, então parece que um estado precisa lembrar o que ela leva. Suponha que as primeiras 4 pedras já são uma só. Você pode tê-las juntado de uma vez, ou ter juntado 2 e o adversário ter acrescentado as outras. Cada uma dessas jogadas devolveu uma soma à fila, e não jogou nada fora.',
        question: 'O que leva a primeira pedra quando [2 −3 4 −6] já são uma só?',
        answer: 'Leva a soma delas, −3, não importa como o jogo chegou ali.',
        why: 'Então uma posição `i` é o estado inteiro, e o que uma jogada marca só depende de onde ela termina.',
        misses: [
          'Essa é só a última dessas pedras. As outras foram somadas a ela.',
          'Juntar mantém a soma, então some essas pedras.',
        ],
      },
      choice: {
        title: 'Onde convém parar?',
        text: 'Cada posição tem uma célula, que diz com quanta vantagem termina dali quem está para jogar. Com uma só pedra o jogo acabou, então a última célula é 0. Com duas, você tem de juntá-las e marcar −2. Uma posição mais à esquerda você pode escolher e, como sempre, fica com o que marca menos a célula que deixa ao adversário.',
        question: 'As pedras agora são −3, 5 e −4. Com quanta vantagem você termina?',
        answer: 'Junte duas delas, e você termina `2 − (−2) = 4` à frente.',
        why: 'Juntar as três marcaria −2, e acabaria o jogo.',
        misses: [
          'Isso é só o que você marca. A jogada forçada do adversário tira pontos dele, e isso conta a seu favor.',
          'Em cada jogada, subtraia do que ela marca a célula que ela deixa. Depois fique com a maior.',
        ],
      },
      running: {
        title: 'É preciso testar todas as jogadas?',
        text: 'Cada célula tem uma jogada a mais que a da sua direita, então uma fila longa parece exigir muitíssimo trabalho. Mas olhe para essas jogadas. Uma jogada que termina em certa pedra marca a mesma soma e deixa a mesma célula, comece onde começar. A célula seguinte já testou quase todas, e a melhor deu 4.',
        question: 'Esta célula tem 3 jogadas. Quantas delas a célula seguinte não testou?',
        answer: 'Só 1, que junta duas pedras e dá `−3 − 4 = −7`. Então a melhor continua sendo 4.',
        why: 'As jogadas de um estado são as do seguinte, e mais uma. Guarde a melhor até agora, e cada célula custa uma comparação.',
        misses: [
          'Daqui essas jogadas juntam mais pedras, mas terminam nas mesmas e marcam as mesmas somas.',
          'Compare as pedras em que podem terminar as jogadas das duas células.',
        ],
      },
      code: {
        title: 'Como é o programa?',
        text: 'O programa primeiro soma a fila a partir da esquerda, para saber o que cada jogada marca. Depois um laço percorre as posições da direita para a esquerda. Não há um laço interno sobre as jogadas: `best` lembra a melhor de todas as que viu, e cada posição acrescenta mais uma. As filas do LeetCode têm até 100.000 pedras.',
        question:
          'Quantas jogadas o programa examina, mais ou menos, em uma fila de 100.000 pedras?',
        answer: 'Cerca de 100.000, ou seja, uma por pedra.',
        why: 'Testar todas as jogadas de cada célula daria a mesma resposta, e demoraria demais.',
        choices: ['100.000', '5.000.000.000'],
        misses: [
          'Essas são as jogadas de todas as células juntas. O programa examina uma por célula.',
        ],
      },
    },
  },
};
