// The finished table and the steps as text. A row is only numbers, so none of it needs escaping.
import { range } from '../drawing/box.js';
import { linesOf } from '../narration/narration.js';
import type { Subject } from './subject.js';

const longestRow = 200;
const mostSteps = 25_000;

/** One line for each `i`, empty below the diagonal, under a line of the `j`s. */
function tableLines(subject: Subject, corner: string): string[][] {
  subject.limitLength(longestRow);
  const { nums } = subject.row;
  const table = subject.store.core.table(nums);
  const indices = range(0, nums.length - 1);
  const line = (i: number): string[] => {
    const cells = indices.slice(i).map((j) => ({ i, j }));
    const values = table.values(cells, Infinity).map(String);
    return [String(i), ...Array<string>(i).fill(''), ...values];
  };
  return [[corner, ...indices.map(String)], ...indices.map(line)];
}

const joinLines = (lines: readonly string[]): string => `${lines.join('\n')}\n`;

export function tableCsv(subject: Subject): string {
  return joinLines(tableLines(subject, 'i/j').map((cells) => cells.join(',')));
}

export function tableMarkdown(subject: Subject): string {
  const [head = [], ...body] = tableLines(subject, 'i / j');
  return joinLines(
    [head, head.map(() => '--:'), ...body].map((cells) => `| ${cells.join(' | ')} |`),
  );
}

export function tableLatex(subject: Subject): string {
  const [head = '', ...body] = tableLines(subject, 'i \\backslash j').map(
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

export function stepsMarkdown(subject: Subject): string {
  const { run, look } = subject;
  // Unescaped, dp[0][1] would be read as a link.
  const escape = (line: string): string => line.replace(/[[\]]/g, '\\$&');
  const lines = subject.steps(mostSteps).flatMap((step) => {
    const [headline = '', ...details] = linesOf(run.show(step, look).narration, look.words).map(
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

export function stepsJson(subject: Subject): string {
  const { run, row, store } = subject;
  const { method, order } = store.settings;
  const shown = subject.steps(mostSteps).filter((step) => step > 0);
  const steps = shown.filter((step) => step <= run.filled).map((step) => run.stepAt(step - 1));
  const moves = shown.flatMap((step) => run.moves[step - run.filled - 1] ?? []);
  return `${JSON.stringify({ ...row, method, ...(method === 'table' && { order }), steps, moves }, null, 2)}\n`;
}
