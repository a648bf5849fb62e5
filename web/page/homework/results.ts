// A marked class: a cell for each program, the mistakes, and those who have made the chosen one.
import { html, nothing, type TemplateResult } from 'lit';
import { sentencesAbout } from '../../homework/grades.js';
import type { Mark } from '../../homework/marking.js';
import type { MistakeGroup } from '../../homework/mistakes.js';
import { baseName } from '../../homework/students.js';
import { button, link } from '../../views/buttons.js';
import { styled } from '../../views/place.js';
import type { Sitting } from './sitting.js';

export interface ResultsScene {
  readonly sitting: Sitting;
  readonly groups: readonly MistakeGroup[];
  /** The key of the group that the teacher has chosen, and the row in it. */
  readonly group?: string | undefined;
  readonly mark?: Mark | undefined;
  readonly choose: (group: string, mark?: Mark) => void;
  readonly show: (mark: Mark, title: string) => void;
}

const linesAround = 3;

const toneOf = ({ mistake, marks: [first] }: MistakeGroup): string =>
  `is-${mistake === 'look' ? 'unsure' : (first?.verdict.verdict ?? '')}`;

function excerpt({ program, verdict: { line } }: Mark): unknown {
  if (!program || !line) return nothing;
  const first = Math.max(line - linesAround, 1);
  const lines = program.source.split('\n').slice(first - 1, line + 1);
  return html`<ol class="excerpt" start=${first} tabindex="0">
    ${lines.map((text, at) => html`<li class=${first + at === line ? 'faulty' : ''}><code>${text}</code></li>`)}
  </ol>`;
}

function details(group: MistakeGroup, scene: ResultsScene): TemplateResult {
  const { languageAbout } = scene.sitting;
  const { pageWords, elementWords } = languageAbout(undefined);
  const words = pageWords.homework;
  const isChosen = ({ student, file }: Mark): boolean =>
    student === scene.mark?.student && file === scene.mark.file;
  const shown = group.marks.find(isChosen) ?? group.marks[0];
  const title = words.mistakes[group.mistake];
  const row = (mark: Mark): TemplateResult => {
    const { verdict, groups, line } = mark.verdict;
    const passed = groups.filter((own) => own.passed).length;
    const choose = (): void => {
      scene.choose(group.key, mark);
    };
    return html`<tr aria-current=${mark === shown}>
      <th scope="row">${link(mark.student, choose)}</th>
      <td>${baseName(mark.file)}</td>
      <td class="is-${verdict}">${elementWords.program.verdicts[verdict]}</td>
      <td>${groups.length > 0 ? words.passed(passed, groups.length) : ''}</td>
      <td>${line}</td>
    </tr>`;
  };
  const show = (): void => {
    if (shown) scene.show(shown, title);
  };
  const canShow = shown?.report?.kind === 'judged' && !['right', 'look'].includes(group.mistake);
  return html`<section class="details">
    <div class="heading">
      <h3>${title}</h3>
      ${canShow ? button(words.show, show) : nothing}
    </div>
    <div class="rows">
      <table>
        <tr>
          ${words.columns.map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
        ${group.marks.map(row)}
      </table>
    </div>
    ${shown && [excerpt(shown), html`<p>${sentencesAbout(shown, languageAbout).join(' ')}</p>`]}
  </section>`;
}

export function results(scene: ResultsScene, waiting: number): TemplateResult {
  const { groups, choose } = scene;
  const words = scene.sitting.languageAbout(undefined).pageWords.homework;
  const chosen =
    groups.find(({ key }) => key === scene.group) ??
    groups.find(({ mistake }) => mistake !== 'right') ??
    groups[0];
  const cells = (tone: string, length: number): TemplateResult =>
    html`<span class=${tone} ${styled({ flex: length })}
      >${Array.from({ length }, () => html`<i></i>`)}</span
    >`;
  const choice = (group: MistakeGroup): TemplateResult =>
    button(
      html`<b class=${toneOf(group)}>${group.marks.length}</b>
        <span>${words.mistakes[group.mistake]}</span>
        <small>${group.input && words.failsOn(group.input)}</small>`,
      () => {
        choose(group.key);
      },
      { kind: 'mistake', pressed: group === chosen },
    );
  return html`<div class="class-bar" aria-hidden="true">
      ${groups.map((group) => cells(toneOf(group), group.marks.length))}
      ${waiting > 0 ? cells('waiting', waiting) : nothing}
    </div>
    <div class="mistakes">
      <div class="list">${groups.map(choice)}</div>
      ${chosen && details(chosen, scene)}
    </div>`;
}
