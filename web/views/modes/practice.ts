import { html, nothing } from 'lit';
import { classes } from '../../drawing/shapes.js';
import { filledUpTo, tablePanel } from '../../methods/panels.js';
import type { Practice } from '../../modes/practice/practice.js';
import { endingLine } from '../../narration/result.js';
import type { Words } from '../../words/words.js';
import { button } from '../buttons.js';
import type { Context } from '../context.js';
import { line } from '../explanation.js';
import { useRandomInput } from '../random-input.js';
import { bar } from './parts.js';
import { askMove, askSources, askValue, askWinner } from './questions.js';
import type { Scene } from './scene.js';
import { summary } from './summary.js';

const askers = { winner: askWinner, sources: askSources, value: askValue, move: askMove, summary };

export function practiceScene(practice: Practice, context: Context): Scene {
  const { store, words } = context;
  const { model, question, index, help, mistake, questionCount: count } = practice;
  const { headline, emphasis, answer, hint, solution, solved, action, ...handling } = askers[
    question.kind
  ](practice, context);
  const news = newsOf(practice, words);
  const shown = help === 'answer';
  const hinted = help === 'hint' ? hint : undefined;
  const helpLabel = words.practice[shown ? 'next' : help === 'hint' ? 'answer' : 'hint'];
  const moreHelp = (): void => {
    practice.do({ moreHelp: true });
  };
  const fresh = (): void => {
    useRandomInput(context, model.input);
  };
  const extras = [
    button(words.practice.fresh, fresh, { kind: index < count ? 'button' : 'button primary' }),
    html`<span class="progress"
      >${words.practice.position(Math.min(index + 1, count), count)}</span
    >`,
  ];
  const said = line(news, mistake ? 'slip' : practice.praised ? 'praise' : undefined);
  const valuesOf = filledUpTo(model, question.filled + Number(shown && question.kind === 'value'));
  const isWhole = question.kind === 'sources';

  return {
    cellUse: 'none',
    ...handling,
    table: tablePanel(model, emphasis, { words, layout: store.settings.layout, valuesOf, isWhole }),
    side: [line(headline, 'headline'), shown ? [said, solution] : [answer, said, line(hinted)]],
    controls: bar(
      action ??
        button(helpLabel, moreHelp, {
          kind: classes('button', shown && 'primary'),
          disabled: index === 0,
        }),
      button(words.practice.restart, store.startOver.bind(store), { disabled: index === 0 }),
      store.settings.bare ? nothing : extras,
    ),
    said: [news, hinted, shown ? solved : undefined, mistake ? undefined : headline],
    key: [index, shown].join(),
    prompt: shown ? '.bar button' : handling.prompt,
  };
}

/** What the last answer brought. */
function newsOf(practice: Practice, words: Words): string | undefined {
  const { model, mistake, help, praised, prediction, questions, question, index } = practice;
  const { practice: says } = words;
  if (help === 'answer') return mistake ? says.wrong(says.solution) : says.solution;
  if (mistake) return mistake === 'unreadable' ? says.notANumber : says.wrong(says.slips[mistake]);
  const previous = questions[index - 1];
  if (help !== 'none' || !previous || !prediction) return undefined;

  const { value } = model.solved.worked(previous.state);
  const isAboutNumber = previous.kind === 'value' && model.solved.isScored;
  const right = isAboutNumber
    ? says.rightValue(model.nameOf(previous.state, words), words.notation.value(value))
    : says.right;
  const praise = praised ? right : undefined;
  // The prediction is judged once the table is full.
  const isJustFull = question.filled === model.solved.size && previous.filled < question.filled;
  if (!isJustFull)
    return index === 1 && prediction.winner ? says.predicted(prediction.winner) : praise;
  const { bestEnding } = model;
  const result = model.solved.isScored
    ? words.cell.top(bestEnding.difference)
    : endingLine(model, bestEnding, [], words);
  const verdict = words.prediction[prediction.mistake ? 'wrong' : 'right'];
  // A game that is decided before any move has no table to explain it.
  const reason =
    practice.questionCount === 1 &&
    model.skin.remark?.(model.solved.worked(model.solved.start), words);
  return [praise, result, reason, verdict, prediction.mistake === 'greedy' && says.greedyGuess]
    .filter(Boolean)
    .join(' ');
}
