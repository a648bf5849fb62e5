import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { describeProblem, problemOf, type Interval, type Overlay } from '../../../wasm/internal.js';
import { plainEmphasis, same } from '../../drawing/emphasis.js';
import type { CellStyle } from '../../drawing/picture.js';
import type { Check } from '../../modes/check.js';
import { narrateCell } from '../../narration/cell.js';
import { linesOf, type Narration } from '../../narration/narration.js';
import { narrateVerdict } from '../../narration/verdict.js';
import { readDroppedFile } from '../../state/text-file.js';
import { signed } from '../../words/format.js';
import { button, link } from '../buttons.js';
import type { Context } from '../context.js';
import { explanation } from '../explanation.js';
import { bar, line } from './parts.js';
import { ourTable, type Scene } from './scene.js';

export function checkScene(check: Check, context: Context): Scene {
  const { store, words, editRow } = context;
  const { nums } = store.row;
  const { overlay, problem, table } = check;
  const refusal = problem && describeProblem(problem, words.input);
  const narration = overlay
    ? narrate(check, overlay, context)
    : { headline: words.check.prompt(nums.length), conclusion: words.check.how };
  const testRow = overlay?.verdict.testRow;
  const clear = (): void => {
    check.submit('');
  };
  const useRow = (): void => {
    clear();
    if (testRow) editRow(testRow);
  };

  return {
    table: overlay ? laidOver(overlay, context) : ourTable(table, plainEmphasis({ nums })),
    cellUse: 'none',
    side: [
      field(check, context),
      line(refusal, 'slip'),
      explanation(narration),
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
    ),
    said: refusal ? [refusal] : linesOf(narration, words),
    moment: narration.headline,
    prompt: '.printed',
  };
}

/** The first wrong cell comes with its right arithmetic, where that is ours. */
function narrate({ table }: Check, { verdict }: Overlay, { store, words }: Context): Narration {
  const narration = narrateVerdict(verdict, words);
  if (verdict.correct || verdict.form === 'totals') return narration;
  const { options, formula } = narrateCell(store.row.nums, table.cell(verdict), words);
  return { ...narration, options, formula: options ? undefined : formula };
}

function laidOver({ verdict, at, magnitude }: Overlay, { store, words }: Context): Scene['table'] {
  const first = verdict.correct ? undefined : verdict;
  const styleOf = (cell: Interval): CellStyle => {
    const { found, expected } = at(cell);
    if (found === expected) return {};
    const value = signed(expected);
    return {
      kind: same(cell, first) ? 'differs waiting wrong' : 'differs wrong',
      captions: [words.check.differs(value), `→ ${value}`],
      note: words.check.differs(value),
    };
  };
  return {
    valuesOf: (intervals) => intervals.map((cell) => at(cell).found ?? undefined),
    magnitude,
    emphasis: { ...plainEmphasis({ nums: store.row.nums, lit: first }), styleOf },
  };
}

/** A paste or a dropped file is checked at once; typing waits for Check, or Ctrl+Enter. */
function field(check: Check, { store, words }: Context): TemplateResult {
  const type = ({ target, inputType }: InputEvent): void => {
    check.text = (target as HTMLTextAreaElement).value;
    if (/^insertFrom(Paste|Drop)/.test(inputType)) check.submit();
  };
  const drop = async (event: DragEvent): Promise<void> => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    // The frame would take it for a row.
    event.preventDefault();
    event.stopPropagation();
    try {
      check.submit(await readDroppedFile(file, store.core.maxTextBytes));
    } catch (error) {
      store.report(problemOf(error));
    }
  };
  return html`<textarea
    class="printed"
    aria-label=${words.check.label}
    aria-invalid=${check.problem !== undefined}
    placeholder=${words.check.placeholder}
    autocapitalize="off"
    spellcheck="false"
    .value=${live(check.text)}
    @input=${type}
    @drop=${drop}
    @keydown=${({ key, ctrlKey, metaKey }: KeyboardEvent) => {
      if (key === 'Enter' && (ctrlKey || metaKey)) check.submit();
    }}
  ></textarea>`;
}
