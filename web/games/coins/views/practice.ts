import { html, nothing, type TemplateResult } from 'lit';
import type { End, FillStep, Interval, Player } from '../../../../wasm/internal.js';
import { cellEmphasis, gameEmphasis, plainEmphasis, same } from '../drawing/emphasis.js';
import { captionsOf, type Emphasis } from '../drawing/emphasis.js';
import { marks } from '../../../narration/marks.js';
import { classes } from '../../../drawing/shapes.js';
import type { Practice } from '../modes/practice.js';
import { narrateCell } from '../narration/cell.js';
import { linesOf } from '../../../narration/narration.js';
import { cellName, quoted } from '../../../words/format.js';
import type { Words } from '../../../words/words.js';
import { button } from '../../../views/buttons.js';
import type { Context } from '../../../views/context.js';
import { line } from '../../../views/explanation.js';
import { optionCards } from '../../../views/options.js';
import { useRandomRow } from './random-form.js';
import { bar, endButtons, winnerButtons } from '../../../views/modes/parts.js';
import { ourTable, type Scene } from '../../../views/modes/scene.js';
import { summary } from '../../../views/modes/summary.js';

/** One question's own part of the scene. */
interface Asking extends Pick<Scene, 'cellUse' | 'prompt' | 'taking'> {
  readonly headline: string;
  readonly emphasis: Emphasis;
  readonly answer?: unknown;
  readonly help?: string;
  readonly solution?: unknown;
  /** The solution, for a screen reader. */
  readonly solved?: string;
  /** Takes the place of the button for help. */
  readonly action?: unknown;
}

export function practiceScene(practice: Practice, context: Context): Scene {
  const { store, words } = context;
  const { index, help } = practice;
  const { questionCount: count, question, filled } = practice.quiz;
  const {
    headline,
    emphasis,
    answer,
    help: hint,
    solution,
    solved,
    action,
    ...handling
  } = ask(practice, context);
  const news = newsOf(practice, words);
  const shown = help === 'answer';
  const helpLabel = words.practice[shown ? 'next' : help === 'hint' ? 'answer' : 'hint'];
  const moreHelp = (): void => {
    practice.do({ moreHelp: true });
  };
  const fresh = (): void => {
    useRandomRow({ length: Math.max(store.row.nums.length, 3), min: 1, max: 9 }, context);
  };
  const extras = [
    button(words.practice.fresh, fresh, { kind: index < count ? 'button' : 'button primary' }),
    html`<span class="progress"
      >${words.practice.position(Math.min(index + 1, count), count)}</span
    >`,
  ];

  return {
    cellUse: 'none',
    ...handling,
    table: ourTable(practice.table, emphasis, filled + Number(shown && question.kind === 'value')),
    side: [
      line(headline, 'headline'),
      shown
        ? [line(news, practice.slip && 'slip'), solution]
        : [answer, line(news, practice.slip ? 'slip' : practice.passed && 'praise'), line(hint)],
    ],
    controls: bar(
      action ??
        button(helpLabel, moreHelp, {
          kind: classes('button', shown && 'primary'),
          disabled: index === 0,
        }),
      button(
        words.practice.restart,
        () => {
          store.startOver();
        },
        { disabled: index === 0 },
      ),
      store.settings.bare ? nothing : extras,
    ),
    said: [news, hint, shown ? solved : undefined, practice.slip ? undefined : headline],
    moment: [index, shown].join(),
    prompt: shown ? '.bar button' : handling.prompt,
  };
}

function ask(practice: Practice, context: Context): Asking {
  const { store, words } = context;
  const { nums } = store.row;
  const { question, game } = practice.quiz;
  const whole = { i: 0, j: nums.length - 1 };
  if (question.kind === 'winner') {
    const predict = (player: Player): void => {
      practice.do({ predict: player });
    };
    const headline = words.start.headline(quoted(nums, whole));
    const answer = [
      line(words.start.rules, 'rules'),
      winnerButtons(predict, context),
      line(words.practice.winner, 'conclusion'),
    ];
    return { headline, answer, emphasis: plainEmphasis({ nums }), prompt: '.answers button' };
  }
  if (question.kind === 'summary') {
    const emphasis = gameEmphasis(nums, store.core.path(nums, game.moves, undefined), words);
    return { ...summary(practice, context), emphasis, prompt: '.bar button' };
  }
  const asker = { sources: askSources, value: askValue, move: askMove }[question.kind];
  return asker(practice, question.cell, context);
}

function askSources(practice: Practice, cell: FillStep, { store, words }: Context): Asking {
  const { nums } = store.row;
  const { help, picked } = practice;
  const { afterLeft, afterRight } = cell;
  const solved = words.practice.sourcesAnswer(
    cellName(cell),
    cellName(afterLeft),
    cellName(afterRight),
  );
  const pick = ({ i, j }: Interval): void => {
    practice.do({ pick: { i, j } });
  };
  return {
    headline: words.practice.sources(cellName(cell), quoted(nums, cell)),
    emphasis: waitingOn(nums, cell, help === 'answer' ? [afterLeft, afterRight] : picked, words),
    help:
      help === 'hint'
        ? words.practice.sourcesHint(quoted(nums, afterLeft), quoted(nums, afterRight))
        : undefined,
    solution: line(solved),
    solved,
    cellUse: { pick },
    prompt: `[data-cell="${marks.cell(cell)}"]`,
  };
}

function askValue(practice: Practice, cell: FillStep, context: Context): Asking {
  const { store, words } = context;
  const { nums } = store.row;
  return {
    ...choiceHelp(practice, cell, context),
    headline: words.practice.value(quoted(nums, cell)),
    emphasis:
      practice.help === 'answer'
        ? cellEmphasis(nums, cell)
        : waitingOn(nums, cell, [cell.afterLeft, cell.afterRight], words),
    answer: valueField(practice, cell, words),
    prompt: '.typed input',
  };
}

function askMove(practice: Practice, cell: FillStep, context: Context): Asking {
  const { store, words } = context;
  const { nums } = store.row;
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
        ? cellEmphasis(nums, cell)
        : { ...path, row: { ...path.row, choosing: true } },
    answer: endButtons(cell, take, context),
    prompt: '.answers button',
    taking: { from: cell, take },
  };
}

/** A value and a move both come down to weighing the two ends. */
function choiceHelp(
  { help, table }: Practice,
  cell: FillStep,
  { store, words }: Context,
): Pick<Asking, 'help' | 'solution' | 'solved'> {
  const { nums } = store.row;
  const narration = narrateCell(nums, table.worked(cell), words);
  const [left = '', right = ''] = narration.options?.map(({ arithmetic }) => arithmetic) ?? [];
  return {
    help: help === 'hint' ? words.practice.choiceHint(left, right) : undefined,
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
      return { kind: 'source', captions: captionsOf(nums, at), note: words.practice.picked };
    },
  };
}

function valueField(practice: Practice, cell: Interval, words: Words): TemplateResult {
  const inputOf = ({ target }: Event): HTMLInputElement | null | undefined =>
    (target as Element).closest('.typed')?.querySelector('input');
  const submit = (event: Event): void => {
    const input = inputOf(event);
    input?.select();
    practice.do({ type: input?.value ?? '' });
  };
  // A phone's number pad has no minus.
  const negate = (event: Event): void => {
    const input = inputOf(event);
    if (!input) return;
    input.value = /^[-−]/.test(input.value)
      ? input.value.slice(1)
      : `−${input.value.replace('+', '')}`;
    input.focus({ preventScroll: true });
  };
  return html`<div class="typed">
    <label for="value" class="formula">${cellName(cell)} =</label>
    ${button('±', negate, { label: words.practice.minus })}
    <input
      id="value"
      inputmode="numeric"
      enterkeyhint="done"
      autocomplete="off"
      @keydown=${(event: KeyboardEvent) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        submit(event);
      }}
    />
    ${button(words.practice.check, submit, { kind: 'button primary' })}
  </div>`;
}

/** What the last answer brought. */
function newsOf(practice: Practice, words: Words): string | undefined {
  const { slip, passed, prediction, index, help } = practice;
  const { firstMove, game } = practice.quiz;
  const { practice: says } = words;
  if (help === 'answer') return slip ? says.wrong(says.solution) : says.solution;
  if (slip) return slip === 'unreadable' ? says.notANumber : says.wrong(says.slips[slip]);
  if (help !== 'none') return undefined;
  const praise =
    passed?.kind === 'value'
      ? says.rightValue(cellName(passed.cell), passed.cell.value)
      : passed && says.right;
  if (prediction && index === firstMove) {
    const verdict = words.prediction[prediction.slip ? 'wrong' : 'right'];
    const top = words.cell.top(game.now.outcome.difference);
    return [praise, top, verdict, prediction.slip === 'largerEnd' ? says.greedyGuess : ''].join(
      ' ',
    );
  }
  return prediction && index === 1 ? says.predicted(prediction.player) : praise;
}
