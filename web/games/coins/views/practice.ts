import type { End, FillStep, Interval } from '../../../../wasm/internal.js';
import { captionsOf, same } from '../../../drawing/cell.js';
import { marks } from '../../../narration/marks.js';
import { linesOf } from '../../../narration/narration.js';
import { line } from '../../../views/explanation.js';
import {
  askWinner,
  drillScene,
  valueField,
  type Asking as SharedAsking,
} from '../../../views/modes/drill.js';
import type { Scene } from '../../../views/modes/scene.js';
import { summary } from '../../../views/modes/summary.js';
import { optionCards } from '../../../views/options.js';
import { quoted } from '../../../words/format.js';
import { rowOf, type Context } from '../context.js';
import { cellEmphasis, gameEmphasis, plainEmphasis, type Emphasis } from '../drawing/emphasis.js';
import type { Practice } from '../modes/practice.js';
import { narrateCell } from '../narration/cell.js';
import { cellName } from '../narration/recurrence.js';
import type { Words } from '../words/words.js';
import { endButtons, endTaps, ourTable } from './parts.js';
import { useRandomRow } from './random-form.js';

type Asking = SharedAsking & { readonly emphasis: Emphasis };

export function practiceScene(practice: Practice, context: Context): Scene {
  const { store, words } = context;
  const { question, filled } = practice.quiz;
  const { emphasis, ...asking } = ask(practice, context);
  const revealed = practice.help === 'answer' && question.kind === 'value';
  const table = ourTable(practice.table, emphasis, context, filled + Number(revealed));
  const fresh = (): void => {
    useRandomRow({ length: Math.max(rowOf(store).nums.length, 3), min: 1, max: 9 }, context);
  };
  const telling = { reasons: words.practice.slips, news: newsOf(practice, words), fresh };
  return drillScene(practice, { ...asking, table }, telling, context);
}

function ask(practice: Practice, context: Context): Asking {
  const { store, words } = context;
  const { nums } = rowOf(store);
  const { question, game } = practice.quiz;
  if (question.kind === 'winner') {
    const whole = quoted(nums, { i: 0, j: nums.length - 1 });
    return { ...askWinner(practice, whole, context), emphasis: plainEmphasis({ nums }) };
  }
  if (question.kind === 'summary') {
    const emphasis = gameEmphasis(nums, store.core.path(nums, game.moves, undefined), words);
    return { ...summary(practice, words.practice.slipNames, context), emphasis };
  }
  const asker = { sources: askSources, value: askValue, move: askMove }[question.kind];
  return asker(practice, practice.table.cell(question.cell) as FillStep, context);
}

function askSources(practice: Practice, cell: FillStep, { store, words }: Context): Asking {
  const { nums } = rowOf(store);
  const { help, picked } = practice;
  const { afterLeft, afterRight } = cell;
  const solved = words.practice.sourcesAnswer(
    cellName(cell, words.notation),
    cellName(afterLeft, words.notation),
    cellName(afterRight, words.notation),
  );
  const pick = ({ i, j }: Interval): void => {
    practice.do({ pick: { i, j } });
  };
  return {
    headline: words.practice.sources(cellName(cell, words.notation), quoted(nums, cell)),
    emphasis: waitingOn(nums, cell, help === 'answer' ? [afterLeft, afterRight] : picked, words),
    hint: words.practice.sourcesHint(quoted(nums, afterLeft), quoted(nums, afterRight)),
    solution: line(solved),
    solved,
    cellUse: { pick },
    prompt: `[data-cell="${marks.cell(cell)}"]`,
  };
}

function askValue(practice: Practice, cell: FillStep, context: Context): Asking {
  const { store, words } = context;
  const { nums } = rowOf(store);
  return {
    ...choiceHelp(practice, cell, context),
    headline: words.practice.value(quoted(nums, cell)),
    emphasis:
      practice.help === 'answer'
        ? cellEmphasis(nums, cell, words.notation)
        : waitingOn(nums, cell, [cell.afterLeft, cell.afterRight], words),
    answer: valueField(practice, cellName(cell, words.notation), words),
    prompt: '.typed input',
  };
}

function askMove(practice: Practice, cell: FillStep, context: Context): Asking {
  const { store, words } = context;
  const { nums } = rowOf(store);
  const { moves, now } = practice.quiz.game;
  const take = (end: End): void => {
    practice.do({ take: end });
  };
  const path = gameEmphasis(nums, store.core.path(nums, moves, cell), words);
  return {
    ...choiceHelp(practice, cell, context),
    headline: words.practice.move(now.toMove, quoted(nums, cell)),
    emphasis:
      practice.help === 'answer'
        ? cellEmphasis(nums, cell, words.notation)
        : { ...path, row: { ...path.row, choosing: true } },
    answer: endButtons(cell, take, context),
    prompt: '.answers button',
    taps: endTaps(cell, take),
  };
}

/** A value and a move both come down to weighing the two ends. */
function choiceHelp(
  { table }: Practice,
  cell: FillStep,
  { store, words }: Context,
): Pick<Asking, 'hint' | 'solution' | 'solved'> {
  const { nums } = rowOf(store);
  const narration = narrateCell(nums, table.worked(cell), words);
  const [left = '', right = ''] = narration.options?.map(({ arithmetic }) => arithmetic) ?? [];
  return {
    hint: words.practice.choiceHint(left, right),
    solution: optionCards(narration.options),
    solved: linesOf(narration, words).join(' '),
  };
}

/** Neither colours nor arrows, which would tell which end goes with which cell. */
function waitingOn(
  nums: readonly number[],
  cell: Interval,
  picked: readonly Interval[],
  words: Words,
): Emphasis {
  return {
    ...plainEmphasis({ nums, lit: cell }),
    focus: [cell, { i: cell.i + 1, j: cell.j - 1 }],
    styleOf(at) {
      if (same(at, cell)) return { kind: 'waiting', note: words.practice.asked };
      if (!picked.some((source) => same(at, source))) return {};
      return {
        kind: 'source',
        captions: captionsOf(nums, at, words.notation),
        note: words.practice.picked,
      };
    },
  };
}

function newsOf(
  { praised, previous, prediction, index, quiz, table }: Practice,
  words: Words,
): string | undefined {
  const { practice: says } = words;
  const right =
    previous?.kind === 'value'
      ? says.rightValue(
          cellName(previous.cell, words.notation),
          words.notation.value(table.cell(previous.cell).value),
        )
      : says.right;
  const praise = praised ? right : undefined;
  if (prediction && index === quiz.firstMove) {
    const verdict = words.prediction[prediction.slip ? 'wrong' : 'right'];
    const top = words.cell.top(quiz.game.now.outcome.difference);
    return [praise, top, verdict, prediction.slip === 'largerEnd' ? says.greedyGuess : ''].join(
      ' ',
    );
  }
  return prediction?.player && index === 1 ? says.predicted(prediction.player) : praise;
}
