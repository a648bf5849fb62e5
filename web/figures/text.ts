// The finished table and the steps as text. They hold only numbers and our own sentences.
import { range } from '../drawing/box.js';
import { linesOf } from '../narration/narration.js';
import type { ExportSource } from './source.js';

const longestRow = 200;
const mostSteps = 25_000;
/** What fits the text of a page in LaTeX's `article`: digits across, and lines down. */
const latexPage = { digits: 66, lines: 40 };

/** One line for each `i`, empty below the diagonal, under a line of the `j`s. */
function tableLines(source: ExportSource, corner: string): string[][] {
  source.limitLength(longestRow);
  const { nums } = source.row;
  const table = source.store.core.table(nums);
  const indices = range(0, nums.length - 1);
  const line = (i: number): string[] => {
    const cells = indices.slice(i).map((j) => ({ i, j }));
    const values = table.values(cells).map(String);
    return [String(i), ...Array<string>(i).fill(''), ...values];
  };
  return [[corner, ...indices.map(String)], ...indices.map(line)];
}

/** Which row the table is for, and what a cell means. */
function captionOf({ row, words }: ExportSource): string {
  return `${words.row(row.nums.join(', '))} ${words.cells}`;
}

const joinLines = (lines: readonly string[]): string => `${lines.join('\n')}\n`;

/** The caption comes last, so that the table starts in the first cell. */
export function tableCsv(source: ExportSource): string {
  const lines = tableLines(source, 'i/j').map((cells) => cells.join(','));
  return joinLines([...lines, '', `"${captionOf(source)}"`]);
}

export function tableMarkdown(source: ExportSource): string {
  const [head = [], ...body] = tableLines(source, 'i / j');
  const lines = [head, head.map(() => '--:'), ...body].map((cells) => `| ${cells.join(' | ')} |`);
  return joinLines([captionOf(source), '', ...lines]);
}

/** In as many parts as it takes for each to fit a page. It needs no package. */
export function tableLatex(source: ExportSource): string {
  const [head = [], ...body] = tableLines(source, 'i \\backslash j');
  // The space around a column takes about three digits, and a minus sign two.
  const widthOf = (cell: string): number => cell.replace('-', '--').length + 3;
  const widest = body.flat().reduce((most, cell) => Math.max(most, widthOf(cell)), 0);
  const columns = Math.floor((latexPage.digits - 6) / widest);
  const parts = range(0, Math.floor((body.length - 1) / columns)).flatMap((part) => {
    const [first, end] = [part * columns, Math.min((part + 1) * columns, body.length)];
    const cut = ([label = '', ...cells]: string[]): string[] => [label, ...cells.slice(first, end)];
    return range(0, Math.floor((end - 1) / latexPage.lines)).map((page) => {
      const lines = body.slice(0, end).slice(page * latexPage.lines, (page + 1) * latexPage.lines);
      return tabular(cut(head), lines.map(cut));
    });
  });
  const caption = `{\\raggedright ${captionOf(source)}\\par}`;
  return joinLines([caption, ...parts.flatMap((part) => ['', ...part])]);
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
  // Unescaped, dp[0][1] would be read as a link.
  const escape = (line: string): string => line.replace(/[[\]]/g, '\\$&');
  const lines = source.steps(mostSteps).flatMap((step) => {
    const [headline = '', ...details] = linesOf(run.show(step, view).narration, view.words).map(
      escape,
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
  const { run, row, store } = source;
  const { method, order } = store.settings;
  const shown = source.steps(mostSteps).filter((step) => step > 0);
  const steps = shown.filter((step) => step <= run.filled).map((step) => run.stepAt(step - 1));
  const moves = shown.flatMap((step) => run.moves[step - run.filled - 1] ?? []);
  return `${JSON.stringify({ ...row, method, ...(method === 'table' && { order }), steps, moves }, null, 2)}\n`;
}
