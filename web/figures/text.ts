// The finished table and the steps as text. An author's names are in them, so each format escapes its own marks.
import { publicMove } from '../../wasm/internal.js';
import { range } from '../drawing/box.js';
import { publishedResult } from '../model/game.js';
import { linesOf } from '../narration/narration.js';
import { asCsv, utf8Mark } from './csv.js';
import type { ExportSource } from './source.js';
import { tableLinesOf } from './table-lines.js';

const mostSteps = 25_000;
/** What fits the text of a page in LaTeX's `article`: digits across, and lines down. */
const latexPage = { digits: 66, lines: 40 };

const asMarkdown = (text: string): string =>
  text.replace(/[\\`*_[\]<>|&~$#]|^[+-](?= )/g, '\\$&').replace(/^(\d+)([.)])/, '$1\\$2');

const latexNames: Partial<Record<string, string>> = {
  '\\': 'backslash',
  '^': 'asciicircum',
  '~': 'asciitilde',
  '<': 'less',
  '>': 'greater',
  '|': 'bar',
};

const asLatex = (text: string): string =>
  text.replace(/[\\^~<>|#$%&_{}]/g, (mark) =>
    mark in latexNames ? `\\text${latexNames[mark] ?? ''}{}` : `\\${mark}`,
  );

interface Format {
  readonly escape: (text: string) => string;
  /** What parts the names of the two axes, in the table's corner. */
  readonly slash: string;
  readonly heading?: (name: string) => string;
}

function tableOf(source: ExportSource, format: Format): { caption: string; lines: string[][] } {
  const { escape, slash, heading = String } = format;
  const table = tableLinesOf(source);
  const [[corner = '', ...columns] = [], ...body] = table.lines;
  const head = [
    corner.split('/').map(escape).join(slash),
    ...(table.name ? [heading(escape(table.name))] : columns),
  ];
  return {
    caption: escape(table.caption),
    lines: [
      head,
      ...(table.hasTexts
        ? body.map(([label = '', ...cells]) => [heading(escape(label)), ...cells])
        : body),
    ],
  };
}

const joinLines = (lines: readonly string[]): string => `${lines.join('\n')}\n`;

/** The caption comes last, so that the table starts in the first cell. */
export function tableCsv(source: ExportSource): string {
  const { caption, lines } = tableOf(source, { escape: asCsv, slash: '/' });
  return utf8Mark + joinLines([...lines.map((cells) => cells.join(',')), '', caption]);
}

export function tableMarkdown(source: ExportSource): string {
  const {
    caption,
    lines: [head = [], ...body],
  } = tableOf(source, { escape: asMarkdown, slash: ' / ' });
  const lines = [head, head.map(() => '--:'), ...body].map((cells) => `| ${cells.join(' | ')} |`);
  return joinLines([caption, '', ...lines]);
}

/** In as many parts as it takes for each to fit a page. Only Chinese needs a package. */
export function tableLatex(source: ExportSource): string {
  const {
    caption,
    lines: [head = [], ...body],
  } = tableOf(source, {
    escape: asLatex,
    slash: ' \\backslash ',
    heading: (name) => `\\mbox{${name}}`,
  });
  // The space around a column takes about three digits, and a minus sign two.
  const widthOf = (cell: string): number => cell.replace('-', '--').length + 3;
  const widest = body.flat().reduce((most, cell) => Math.max(most, widthOf(cell)), 0);
  const columns = Math.max(Math.floor((latexPage.digits - 6) / widest), 1);
  const parts = range(0, Math.floor((head.length - 2) / columns)).flatMap((part) => {
    const cut = ([label = '', ...cells]: string[]): string[] => [
      label,
      ...cells.slice(part * columns, (part + 1) * columns),
    ];
    const lines = body.map(cut).filter((cells) => cells.slice(1).some(Boolean));
    return range(0, Math.floor((lines.length - 1) / latexPage.lines)).map((page) =>
      tabular(cut(head), lines.slice(page * latexPage.lines, (page + 1) * latexPage.lines)),
    );
  });
  const text = joinLines([
    `{\\raggedright ${caption}\\par}`,
    ...parts.flatMap((part) => ['', ...part]),
  ]);
  return /\p{sc=Han}/u.test(text) ? `% ${source.words.needsXeLatex}\n${text}` : text;
}

function tabular(head: string[], body: string[][]): string[] {
  const line = (cells: string[]): string =>
    `  ${cells.map((cell) => cell && `$${cell}$`).join(' & ')} \\\\`;
  return [
    '\\medskip\\noindent',
    `\\begin{tabular}{r|${'r'.repeat(head.length - 1)}}`,
    line(head),
    '  \\hline',
    ...body.map(line),
    '\\end{tabular}',
  ];
}

export function stepsMarkdown(source: ExportSource): string {
  const { run, view } = source;
  const lines = source.steps(mostSteps).flatMap((step) => {
    const [headline = '', ...details] = linesOf(run.show(step, view).narration, view.words).map(
      asMarkdown,
    );
    const marker = step === 0 ? '#' : `${String(step)}.`;
    if (step === 0) return [`${marker} ${headline}`, '', ...details, ''];
    return [
      `${marker} ${headline}`,
      ...details.map((line) => `${' '.repeat(marker.length)} - ${line}`),
    ];
  });
  return joinLines(lines);
}

export function stepsJson(source: ExportSource): string {
  const { run, store } = source;
  const { method, order } = store.settings;
  const shown = source.steps(mostSteps).filter((step) => step > 0);
  const [{ game }, { input }, { solved }] = [store, store.instance, store.instance.model()];
  const steps = shown.filter((step) => step <= run.filled).map((step) => run.published(step));
  const turns = shown.flatMap((step) =>
    step > run.filled ? (run.finale.game.turns[step - run.filled - 1] ?? []) : [],
  );
  const moves = turns.map((turn) => game.published?.move?.(turn) ?? publicMove(solved, turn));
  const result = publishedResult(game, store.instance.result);
  const { cells } = store.notation;
  return `${JSON.stringify({ game: game.id, ...(game.withRules ? { input } : input), result, method, ...(method === 'table' && { order }), ...(cells === 'total' && { cells }), steps, moves }, null, 2)}\n`;
}
