import type { Worked } from '../../../wasm/internal.js';
import { linesOf } from '../../narration/narration.js';
import type { Context } from '../../views/context.js';
import { askWinner, drillScene, valueField, type Asking } from '../../views/modes/drill.js';
import type { Scene } from '../../views/modes/scene.js';
import { summary } from '../../views/modes/summary.js';
import { optionCards } from '../../views/options.js';
import type { Words } from '../../words/words.js';
import type { Practice } from '../modes/practice.js';
import { tablePanel } from '../moment.js';
import { endingLine } from '../narration/game.js';
import { narrateState, questionOn } from '../narration/state.js';
import { choiceButtons, choicesIn, tapsOf, useRandomInput } from './parts.js';

export function practiceScene(practice: Practice, context: Context): Scene {
  const { words } = context;
  const { study, question } = practice;
  const revealed = practice.help === 'answer';
  const filled = question.filled + Number(revealed);
  const worked = 'worked' in question ? question.worked : undefined;
  const situation = {
    worked,
    waiting: !revealed,
    isFilled: (_: unknown, index: number) => index < filled,
  };
  const table = tablePanel(study, situation, words);
  const fresh = (): void => {
    useRandomInput(context);
  };
  const telling = { reasons: words.dp.slips, news: newsOf(practice, context), fresh };
  return drillScene(practice, { ...ask(practice, context), table }, telling, context);
}

function ask(practice: Practice, context: Context): Asking {
  const { study, question } = practice;
  const { words } = context;
  switch (question.kind) {
    case 'winner': {
      const { analysis, portrait, spec } = study;
      const nobody = spec.mayBeUndecided ? words.dp.neither.nobody : undefined;
      const neither = analysis.scored ? words.dp.neither.tie : nobody;
      return askWinner(practice, portrait.position(analysis.start, words), context, neither);
    }
    case 'value':
      return askValue(practice, question.worked, words);
    case 'move':
      return askMove(practice, question.worked, words);
    case 'summary':
      return summary(practice, words.dp.slipNames, context);
  }
}

function askValue(practice: Practice, worked: Worked, words: Words): Asking {
  const { study } = practice;
  const asked = {
    ...helpOn(practice, worked, words),
    headline: questionOn(study, worked.state, words),
  };
  if (study.analysis.scored) {
    return {
      ...asked,
      answer: valueField(practice, study.cellName(worked.state, words), words),
      prompt: '.typed input',
    };
  }
  const choice = (label: string, choose: number): { label: string; make: () => void } => ({
    label,
    make: () => {
      practice.do({ choose });
    },
  });
  const answer = choiceButtons([choice(words.dp.iWin, 1), choice(words.dp.iLose, -1)]);
  return { ...asked, answer, prompt: '.answers button' };
}

function askMove(practice: Practice, worked: Worked, words: Words): Asking {
  const { study } = practice;
  const take = (move: number): void => {
    practice.do({ take: move });
  };
  const choices = choicesIn(study, worked.state, take, words);
  return {
    ...helpOn(practice, worked, words),
    headline: words.dp.whichMove(study.portrait.position(worked.state, words)),
    answer: choiceButtons(choices),
    prompt: '.answers button',
    taps: tapsOf(choices),
  };
}

/** A value and a move both come down to weighing the options. */
function helpOn(
  { study }: Practice,
  worked: Worked,
  words: Words,
): Pick<Asking, 'hint' | 'solution' | 'solved'> {
  const narration = narrateState(study, worked, words);
  const sums = narration.options?.map(({ arithmetic }) => arithmetic) ?? [];
  return {
    hint: study.analysis.scored ? words.dp.compare(sums.join('; ')) : words.dp.lookForLoss,
    solution: optionCards(narration.options),
    solved: linesOf(narration, words).join(' '),
  };
}

/** The prediction is judged once the table is full. */
function newsOf(
  { praised, prediction, index, questions, study }: Practice,
  { words }: Context,
): string | undefined {
  const praise = praised ? words.practice.right : undefined;
  const isJustFull =
    index === questions.findIndex(({ kind }) => kind === 'move' || kind === 'summary');
  if (!prediction || !isJustFull) return praise;
  const ending = endingLine(study, study.analysis.review([]).ending, [], words);
  const verdict = words.prediction[prediction.slip ? 'wrong' : 'right'];
  return [praise, ending, verdict].filter(Boolean).join(' ');
}
