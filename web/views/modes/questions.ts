// Each kind of question in Practice.
import type { State, Winner, Worked } from '../../../wasm/internal.js';
import type { Emphasis } from '../../drawing/table-scene.js';
import {
  askedStyle,
  gameEmphasis,
  plainEmphasis,
  spotEmphasis,
  workedEmphasis,
} from '../../model/emphasis.js';
import { withAllTried, type GameModel } from '../../model/game-model.js';
import { PlayedGame } from '../../model/played-game.js';
import type { Practice } from '../../modes/practice/practice.js';
import { linesOf } from '../../narration/narration.js';
import { narrateState, questionOn } from '../../narration/state.js';
import type { Words } from '../../words/words.js';
import type { Context } from '../context.js';
import { line } from '../explanation.js';
import { optionCards } from '../options.js';
import { choiceButtons, choicesIn, tapsOf } from './choices.js';
import { winnerButtons } from './parts.js';
import type { Scene } from './scene.js';
import { valueField } from './value-field.js';

/** One question's own part of the scene. */
export interface Asking extends Pick<Scene, 'cellUse' | 'prompt' | 'taps'> {
  readonly headline: string;
  readonly emphasis: Emphasis;
  readonly answer?: unknown;
  readonly hint?: string;
  readonly solution?: unknown;
  /** The solution, for a screen reader. */
  readonly solved?: string;
  /** Takes the place of the button for help. */
  readonly action?: unknown;
}

export function askWinner(practice: Practice, { words }: Context): Asking {
  const { model } = practice;
  const predict = (winner: Winner): void => {
    practice.do({ predict: winner });
  };
  return {
    headline: words.start.headline(model.skin.position(model.solved.start, words)),
    emphasis: plainEmphasis(model),
    answer: [
      line(words.start.rules, 'rules'),
      winnerButtons(model, predict, words),
      line(words.practice.winner, 'conclusion'),
    ],
    prompt: '.answers button',
  };
}

export function askSources(practice: Practice, { words }: Context): Asking {
  const { model, help, picked } = practice;
  const { state } = practice.question;
  const sources = [
    ...new Map(
      model.solved
        .worked(state)
        .options.flatMap(({ next }) => (next ? [[next.id, next] as const] : [])),
    ).values(),
  ];
  const name = (cell: State): string => model.nameOf(cell, words);
  const position = (cell: State): string => model.skin.position(cell, words);
  const solved = words.practice.sourcesAnswer(name(state), sources.map(name));
  const pick = (cell: string): void => {
    practice.do({ pick: cell });
  };
  const asked = words.practice.sources(name(state), position(state), sources.length);
  const canEnd = model.solved.worked(state).options.some(({ next }) => !next);
  return {
    headline: canEnd ? `${asked} ${words.practice.endsWithoutCell}` : asked,
    emphasis: waitingOn(model, state, help === 'answer' ? sources : picked, sources, words),
    hint: words.practice.sourcesHint(sources.map(position)),
    solution: line(solved),
    solved,
    cellUse: { pick },
    prompt: `[data-cell="${model.markOf(state)}"]`,
  };
}

export function askValue(practice: Practice, { words }: Context): Asking {
  const { model, quiz, help } = practice;
  const { state } = practice.question;
  const worked = withAllTried(model.solved.worked(state));
  const sources = quiz.sourcesOf(state);
  const asked = {
    ...helpOn(model, worked, words),
    headline: questionOn(model, state, words),
    emphasis:
      help === 'answer'
        ? workedEmphasis(model, worked, words)
        : waitingOn(model, state, sources, sources, words),
  };
  if (model.solved.isScored)
    return {
      ...asked,
      answer: valueField(practice, model.nameOf(state, words), words),
      prompt: '.typed input',
    };
  const choice = (label: string, choose: 1 | -1): { label: string; make: () => void } => ({
    label,
    make: () => {
      practice.do({ choose });
    },
  });
  const answer = choiceButtons([choice(words.practice.iWin, 1), choice(words.practice.iLose, -1)]);
  return { ...asked, answer, prompt: '.answers button' };
}

export function askMove(practice: Practice, { words }: Context): Asking {
  const { model, help } = practice;
  const { state, line: moves } = practice.question;
  const worked = withAllTried(model.solved.worked(state));
  const played = PlayedGame.of(model, moves);
  const path = gameEmphasis(model, played, moves.length, words);
  const take = (move: number): void => {
    practice.do({ take: move });
  };
  const choices = choicesIn(model, state, take, words);
  return {
    ...helpOn(model, worked, words),
    headline: words.practice.move(played.review.toMove, model.skin.position(state, words)),
    emphasis:
      help === 'answer'
        ? workedEmphasis(model, worked, words)
        : { ...path, row: { ...path.row, choosing: model.skin.sideOf !== undefined } },
    answer: choiceButtons(choices),
    prompt: '.answers button',
    taps: tapsOf(choices),
  };
}

/** A value and a move both come down to weighing the options. */
function helpOn(
  model: GameModel,
  worked: Worked,
  words: Words,
): Pick<Asking, 'hint' | 'solution' | 'solved'> {
  const narration = narrateState(model, worked, words);
  const sums = narration.options?.map(({ arithmetic }) => arithmetic) ?? [];
  return {
    hint: model.solved.isScored ? words.practice.choiceHint(sums) : words.practice.lookForLoss,
    solution: optionCards(narration.options),
    solved: linesOf(narration, words).join(' '),
  };
}

/** Neither colours nor arrows, which would tell which move goes with which cell. The sources stay in view. */
function waitingOn(
  model: GameModel,
  state: State,
  picked: readonly State[],
  sources: readonly State[],
  words: Words,
): Emphasis {
  const asked = spotEmphasis(model, state, askedStyle(words));
  return {
    ...asked,
    focus: [state, ...sources],
    styleOf: (cell) =>
      picked.some(({ id }) => id === cell.id)
        ? {
            kind: 'source',
            captions: model.skin.captions(cell, words.notation),
            note: words.practice.picked,
          }
        : asked.styleOf(cell),
  };
}
