// The parts of a practice that look the same in every game.
import { html, nothing, type TemplateResult } from 'lit';
import { classes } from '../../drawing/shapes.js';
import type { Drill, Winner } from '../../modes/drill.js';
import type { Words } from '../../words/words.js';
import { button } from '../buttons.js';
import type { Context } from '../context.js';
import { line } from '../explanation.js';
import { bar, winnerButtons } from './parts.js';
import type { Scene } from './scene.js';

/** One question's own part of the scene. */
export interface Asking extends Pick<Scene, 'table' | 'cellUse' | 'prompt' | 'taps'> {
  readonly headline: string;
  readonly answer?: unknown;
  readonly hint?: string;
  readonly solution?: unknown;
  /** The solution, for a screen reader. */
  readonly solved?: string;
  /** Takes the place of the button for help. */
  readonly action?: unknown;
}

interface Telling<Slip extends string> {
  readonly reasons: Readonly<Record<Slip, string>>;
  /** What is said when the last answer was no wrong one. */
  readonly news: string | undefined;
  readonly fresh: () => void;
}

export function drillScene<Deed, Slip extends string>(
  drill: Drill<Deed, Slip>,
  { headline, answer, hint, solution, solved, action, ...handling }: Asking,
  telling: Telling<Slip>,
  { store, words }: Context,
): Scene {
  const { index, help, slip, questionCount: count } = drill;
  const news = newsOf(drill, telling, words);
  const shown = help === 'answer';
  const hinted = help === 'hint' ? hint : undefined;
  const helpLabel = words.practice[shown ? 'next' : help === 'hint' ? 'answer' : 'hint'];
  const moreHelp = (): void => {
    drill.do({ moreHelp: true });
  };
  const startOver = (): void => {
    store.startOver();
  };
  const extras = [
    button(words.practice.fresh, telling.fresh, {
      kind: index < count ? 'button' : 'button primary',
    }),
    html`<span class="progress"
      >${words.practice.position(Math.min(index + 1, count), count)}</span
    >`,
  ];
  const said = line(news, slip ? 'slip' : drill.praised ? 'praise' : undefined);

  return {
    cellUse: 'none',
    ...handling,
    side: [line(headline, 'headline'), shown ? [said, solution] : [answer, said, line(hinted)]],
    controls: bar(
      action ??
        button(helpLabel, moreHelp, {
          kind: classes('button', shown && 'primary'),
          disabled: index === 0,
        }),
      button(words.practice.restart, startOver, { disabled: index === 0 }),
      store.settings.bare ? nothing : extras,
    ),
    said: [news, hinted, shown ? solved : undefined, slip ? undefined : headline],
    moment: [index, shown].join(),
    prompt: shown ? '.bar button' : handling.prompt,
  };
}

/** What the last answer brought. */
function newsOf<Deed, Slip extends string>(
  { slip, help }: Drill<Deed, Slip>,
  { reasons, news }: Telling<Slip>,
  { practice: says }: Words,
): string | undefined {
  if (help === 'answer') return slip ? says.wrong(says.solution) : says.solution;
  if (slip) return slip === 'unreadable' ? says.notANumber : says.wrong(reasons[slip]);
  return help === 'none' ? news : undefined;
}

/** The first question. `neither` is the name of a third answer, in a game that has one. */
export function askWinner<Deed>(
  drill: Drill<Deed>,
  position: string,
  context: Context,
  neither?: string,
): Asking {
  const { words } = context;
  const predict = (player: Winner): void => {
    drill.do({ predict: player });
  };
  return {
    headline: words.start.headline(position),
    answer: [
      line(words.start.rules, 'rules'),
      winnerButtons(predict, context, neither && button(neither, predict.bind(undefined, 0))),
      line(words.practice.winner, 'conclusion'),
    ],
    prompt: '.answers button',
  };
}

export function valueField<Deed>(drill: Drill<Deed>, name: string, words: Words): TemplateResult {
  const inputOf = ({ target }: Event): HTMLInputElement | null | undefined =>
    (target as Element).closest('.typed')?.querySelector('input');
  const submit = (event: Event): void => {
    const input = inputOf(event);
    input?.select();
    drill.do({ type: input?.value ?? '' });
  };
  // A phone's number pad has no minus.
  const negate = (event: Event): void => {
    const input = inputOf(event);
    if (!input) return;
    const isSelected = input.selectionStart !== input.selectionEnd;
    input.value = /^[-−]/.test(input.value)
      ? input.value.slice(1)
      : `−${input.value.replace('+', '')}`;
    input.focus({ preventScroll: true });
    // The digits of an answer that has been given are still to be typed over.
    if (isSelected)
      input.setSelectionRange(Number(input.value.startsWith('−')), input.value.length);
  };
  return html`<div class="typed">
    <label for="value" class="formula">${name} =</label>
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
