// The finished table and the steps as text. A row is only numbers, so none of it needs escaping.
import { range } from '../drawing/box.js';
import { linesOf } from '../narration/narration.js';
import type { ExportSource } from './source.js';

const longestRow = 200;
const mostSteps = 25_000;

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

const joinLines = (lines: readonly string[]): string => `${lines.join('\n')}\n`;

export function tableCsv(source: ExportSource): string {
  return joinLines(tableLines(source, 'i/j').map((cells) => cells.join(',')));
}

export function tableMarkdown(source: ExportSource): string {
  const [head = [], ...body] = tableLines(source, 'i / j');
  return joinLines(
    [head, head.map(() => '--:'), ...body].map((cells) => `| ${cells.join(' | ')} |`),
  );
}

export function tableLatex(source: ExportSource): string {
  const [head = '', ...body] = tableLines(source, 'i \\backslash j').map(
    (cells) => `  ${cells.map((cell) => cell && `$${cell}$`).join(' & ')} \\\\`,
  );
  const columns = 'r'.repeat(body.length);
  return joinLines([
    `\\begin{tabular}{r|${columns}}`,
    head,
    '  \\hline',
    ...body,
    '\\end{tabular}',
  ]);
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
