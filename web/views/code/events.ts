// A program whose convention is unknown: its own calls or its own array, and nothing about cells.
import { html, nothing, type TemplateResult } from 'lit';
import type { ProgramEvent } from '../../../wasm/internal.js';
import { classes } from '../../drawing/shapes.js';
import type { Replay } from '../../judge/report.js';
import { plain } from '../../words/format.js';
import type { Words } from '../../words/words.js';

/** The latest so many fit without scrolling. */
const mostListed = 9;
const deepestIndent = 12;

export function eventsAsTheyAre(replay: Replay, done: number, { program }: Words): TemplateResult {
  const { holder, steps } = replay.diagnosis;
  const all = steps.flatMap(({ event }) => replay.recording.events[event] ?? []);
  const writes = all.filter((event) => event.kind === 'write' && event.holder === holder);
  const isArray = ({ keys }: ProgramEvent): boolean =>
    keys.length <= 2 && keys.every(Number.isInteger);
  const past = all.slice(0, done);
  return html`<figure class="events">
    <figcaption>${writes.length > 0 ? holder : program.replay.ownCalls}</figcaption>
    <div role="group" tabindex="0" aria-label=${program.replay.phase}>
      ${writes.length > 0 && writes.every(isArray) ? array(writes, past) : listing(past)}
    </div>
  </figure>`;
}

/** It has a line and a column for each index that is written at any step. */
function array(writes: readonly ProgramEvent[], past: readonly ProgramEvent[]): TemplateResult {
  const indices = (place: number): (number | undefined)[] =>
    [...new Set(writes.map(({ keys }) => keys.at(place)))].sort((a = 0, b = 0) => a - b);
  const [lines, columns] = [indices(-2), indices(-1)];
  const written = past.filter((event) => writes.includes(event));
  const held = new Map(
    written.map((event) => [[event.keys.at(-2), event.keys.at(-1)].join(), event]),
  );
  const name = (index: number | undefined): string => (index === undefined ? '' : plain(index));
  const cell = (event: ProgramEvent | undefined): TemplateResult =>
    html`<td class=${classes(event && 'written', event && event === past.at(-1) && 'latest')}>
      ${event?.text}
    </td>`;
  const line = (index: number | undefined): TemplateResult =>
    html`<tr>
      ${index === undefined ? html`<td></td>` : html`<th scope="row">${name(index)}</th>`}
      ${columns.map((column) => cell(held.get([index, column].join())))}
    </tr>`;
  return html`<table>
    <tr>
      <td></td>
      ${columns.map((column) => html`<th scope="col">${name(column)}</th>`)}
    </tr>
    ${lines.map(line)}
  </table>`;
}

function listing(past: readonly ProgramEvent[]): TemplateResult {
  let depth = 0;
  const lines = past.map(({ kind, label, text }) => {
    if (kind === 'return') depth = Math.max(depth - 1, 0);
    const indent = '· '.repeat(Math.min(kind === 'call' ? depth++ : depth, deepestIndent));
    const value = { call: '', return: ` → ${text}`, read: '', write: ` = ${text}` }[kind];
    return { indent, text: label + value };
  });
  const item = ({ indent, text }: (typeof lines)[number]): TemplateResult =>
    html`<li>${indent ? html`<span aria-hidden="true">${indent}</span>` : nothing}${text}</li>`;
  return html`<ol>
    ${lines.slice(-mostListed).map(item)}
  </ol>`;
}
