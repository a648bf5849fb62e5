import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  describeProblem,
  type ErrorCode,
  type Interval,
  type Overlay,
} from '../../../../wasm/internal.js';
import { plainEmphasis } from '../drawing/emphasis.js';
import type { CellStyle } from '../../../drawing/picture.js';
import type { Check } from '../modes/check.js';
import { narrateCell } from '../narration/cell.js';
import { linesOf, type Narration } from '../../../narration/narration.js';
import { narrateVerdict } from '../narration/verdict.js';
import { signed } from '../../../words/format.js';
import { button, link } from '../../../views/buttons.js';
import { rowOf, type Context } from '../context.js';
import { explanation, line } from '../../../views/explanation.js';
import { filePicker } from '../../../views/files.js';
import { replacementIn } from '../../../views/paste.js';
import { bar } from '../../../views/modes/parts.js';
import { tablePanel } from '../methods/panels.js';
import { ourTable } from './parts.js';
import { printLines } from './print-lines.js';
import { languageNames } from '../../../judge/languages.js';
import { same } from '../../../drawing/cell.js';
import type { Scene } from '../../../views/modes/scene.js';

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
  const { nums } = rowOf(store);
  const { overlay, problem, table } = check;
  const refusal =
    problem && !doubts.includes(problem.code) ? describeProblem(problem, words.input) : undefined;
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
      ? laidOver(overlay, context)
      : ourTable(table, plainEmphasis({ nums }), context, 0),
    cellUse: 'none',
    side: [
      field(check, refusal !== undefined, context),
      refusal ? line(refusal, 'slip') : explanation(narration),
      problem && unreadable.includes(problem.code) ? howToPrint(context) : nothing,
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
    said: refusal ? [refusal] : linesOf(narration, words),
    moment: refusal ?? narration.headline,
    verdict: (overlay ?? problem) && '.slip, .headline + p, .print-lines dd:first-of-type',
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

function narrate(check: Check, { store, words }: Context): Narration {
  const { overlay, problem, table, tie } = check;
  if (problem && doubts.includes(problem.code))
    return { headline: words.check.cannotTell, text: [describeProblem(problem, words.input)] };
  if (!overlay) {
    const text = check.isForOtherRow ? [words.check.otherRow] : undefined;
    return {
      headline: words.check.prompt(rowOf(store).nums.length),
      text,
      conclusion: words.check.how,
    };
  }

  // The first wrong cell comes with its right arithmetic, where that is ours.
  const { verdict } = overlay;
  const narration = narrateVerdict(overlay, tie, words);
  if (verdict.correct || verdict.meaning !== 'lead' || verdict.cause === 'shared-rows')
    return narration;
  const { options, formula } = narrateCell(rowOf(store).nums, table.worked(verdict), words);
  return { ...narration, options, formula: options ? undefined : formula };
}

function laidOver({ verdict, at, magnitude }: Overlay, { store, words }: Context): Scene['table'] {
  const first = verdict.correct ? undefined : verdict;
  const styleOf = (cell: Interval): CellStyle => {
    const values = at(cell);
    if (!values || values.found === values.expected) return {};
    const value = signed(values.expected);
    return {
      kind: same(cell, first) ? 'differs waiting wrong' : 'differs wrong',
      captions: [words.check.differs(value), `→ ${value}`],
      note: words.check.differs(value),
    };
  };
  return tablePanel({
    layout: store.settings.layout,
    words,
    valuesOf: (intervals) => intervals.map((cell) => at(cell)?.found ?? undefined),
    magnitude,
    emphasis: { ...plainEmphasis({ nums: rowOf(store).nums, lit: first }), styleOf },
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
