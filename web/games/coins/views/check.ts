import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Interval, Overlay } from '../../../../wasm/coins/index.js';
import { describeRefusal, type ErrorCode, type State } from '../../../../wasm/internal.js';
import type { CellStyle } from '../../../drawing/picture.js';
import { languageNames } from '../../../judge/languages.js';
import { tablePanel } from '../../../methods/panels.js';
import type { Panel } from '../../../methods/run.js';
import { plainEmphasis, spotEmphasis } from '../../../model/emphasis.js';
import type { GameModel } from '../../../model/game-model.js';
import { linesOf, type Narration } from '../../../narration/narration.js';
import { narrateState } from '../../../narration/state.js';
import { button, link } from '../../../views/buttons.js';
import { explanation, line } from '../../../views/explanation.js';
import { filePicker } from '../../../views/files.js';
import { bar } from '../../../views/modes/parts.js';
import type { Scene } from '../../../views/modes/scene.js';
import { replacementIn } from '../../../views/paste.js';
import { signed } from '../../../words/format.js';
import { stretchOf, type Ends } from '../../rows.js';
import { numsOf, type Context } from '../context.js';
import type { Check } from '../modes/check.js';
import { narrateVerdict } from '../narration/verdict.js';
import { printLines } from './print-lines.js';

/** With these the table was read, and no fault was found in it or in its print. */
const doubts: readonly ErrorCode[] = [
  'table-rounded',
  'table-of-booleans',
  'table-without-answer',
  'table-unknown',
];

/** With these, another way to print the table may help. */
const unreadable: readonly ErrorCode[] = [
  'table-shape',
  'table-truncated',
  'not-a-number',
  'table-unknown',
];

/** Several lines, nested lists or a dictionary. One line may be a further line of the table. */
const isWholeTable = (text: string): boolean => /\n|\[\s*\[|\{/.test(text.trim());

export function checkScene(check: Check, context: Context): Scene {
  const { store, words, edit } = context;
  const { overlay, refusal, model } = check;
  const message =
    refusal && !doubts.includes(refusal.code) ? describeRefusal(refusal, words.input) : undefined;
  const narration = narrate(check, context);
  const testRow = overlay?.verdict.testRow;
  const submit = (text: string): void => {
    check.submit(text);
  };
  const clear = (): void => {
    check.submit('');
  };
  const useRow = (): void => {
    clear();
    if (testRow) edit({ nums: testRow });
  };

  return {
    table: overlay
      ? laidOver(overlay, model, context)
      : tablePanel(model, plainEmphasis(model), {
          words,
          layout: store.settings.layout,
          valuesOf: () => [],
        }),
    cellUse: 'none',
    side: [
      field(check, message !== undefined, context),
      message ? line(message, 'slip') : explanation(narration),
      refusal && unreadable.includes(refusal.code) ? howToPrint(context) : nothing,
      testRow ? link(words.check.useRow, useRow) : nothing,
    ],
    controls: bar(
      button(
        words.check.check,
        () => {
          check.submit();
        },
        { kind: 'button primary' },
      ),
      button(words.check.clear, clear),
      filePicker(words.editor.openFile, 'button', submit, context),
    ),
    said: message ? [message] : linesOf(narration, words),
    key: message ?? narration.headline,
    verdict: (overlay ?? refusal) && '.slip, .headline + p, .print-lines dd:first-of-type',
    prompt: '.printed',
  };
}

function howToPrint({ words }: Context): TemplateResult {
  const languages = Object.keys(printLines) as (keyof typeof printLines)[];
  return html`<p>${words.check.printSo}</p>
    <dl class="print-lines">
      ${languages.map(
        (name) =>
          html`<dt>${languageNames[name]}</dt>
            <dd><code>${printLines[name]}</code></dd>`,
      )}
    </dl>`;
}

function narrate(check: Check, { words }: Context): Narration {
  const { overlay, refusal, model, tie } = check;
  if (refusal && doubts.includes(refusal.code))
    return { headline: words.check.cannotTell, text: [describeRefusal(refusal, words.input)] };
  if (!overlay) {
    const text = check.isForOtherRow ? [words.check.otherRow] : undefined;
    return {
      headline: words.check.prompt(numsOf(model).length),
      text,
      conclusion: words.check.how,
    };
  }

  // The first wrong cell comes with its right arithmetic, where that is ours.
  const { verdict } = overlay;
  const narration = narrateVerdict(overlay, tie, words);
  if (verdict.correct || verdict.meaning !== 'lead' || verdict.cause === 'shared-rows')
    return narration;
  const { options, formula } = narrateState(
    model,
    model.solved.worked(stateOf(verdict, model)),
    words,
  );
  return { ...narration, options, formula: options ? undefined : formula };
}

const stateOf = ({ i, j }: Interval, { solved }: GameModel): State => solved.find([i, j]) as State;

function laidOver(
  { verdict, at, magnitude }: Overlay,
  model: GameModel,
  { store, words }: Context,
): Panel {
  const first = verdict.correct ? undefined : stateOf(verdict, model);
  const styleOf = (state: Ends): CellStyle => {
    const values = at(stretchOf(state));
    if (!values || values.found === values.expected) return {};
    const value = signed(values.expected);
    return {
      kind: state.id === first?.id ? 'differs waiting wrong' : 'differs wrong',
      captions: [words.check.differs(value), `→ ${value}`],
      note: words.check.differs(value),
    };
  };
  const emphasis = { ...(first ? spotEmphasis(model, first, {}) : plainEmphasis(model)), styleOf };
  return tablePanel(model, emphasis, {
    layout: store.settings.layout,
    words,
    valuesOf: (states) => states.map((state) => at(stretchOf(state as Ends))?.found ?? undefined),
    magnitude,
  });
}

/** A paste is checked at once; typing waits for Check, or Ctrl+Enter. */
function field(check: Check, isRefused: boolean, { words }: Context): TemplateResult {
  const type = ({ target, inputType }: InputEvent): void => {
    check.edit((target as HTMLTextAreaElement).value);
    if (/^insertFrom(Paste|Drop)/.test(inputType)) check.submit();
  };
  const paste = (event: ClipboardEvent | DragEvent): void => {
    const text = replacementIn(event, isWholeTable);
    if (text) check.submit(text);
  };
  return html`<textarea
    class="printed"
    aria-label=${words.check.label}
    aria-invalid=${isRefused}
    placeholder=${words.check.placeholder}
    autocapitalize="off"
    spellcheck="false"
    .value=${live(check.text)}
    @input=${type}
    @paste=${paste}
    @drop=${paste}
    @keydown=${({ key, ctrlKey, metaKey }: KeyboardEvent) => {
      if (key === 'Enter' && (ctrlKey || metaKey)) check.submit();
    }}
  ></textarea>`;
}
