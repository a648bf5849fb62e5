// Finds the rows that the command's arguments give: in themselves, in a file, or on standard input.
import { createReadStream, existsSync } from 'node:fs';
import { InputError, describeProblem, problemOf, type Core } from '../../wasm/internal.js';
import { unknownOption } from '../settings/settings.js';
import { textOfFile } from '../state/text-file.js';
import { stretch } from '../words/format.js';
import type { Language } from '../words/words.js';

/** Its message is all that the user needs. */
export class UsageError extends Error {}

interface RowOptions {
  readonly count?: boolean;
  readonly pick?: string;
  readonly takesSeveral: boolean;
}

/** One word with a folder in it, or anything with the ending of a file. */
const fileName = /^[^\s"]*[\\/]\S*$|\.[a-z]{2}\w*$/i;

/** Stops reading at the limit, however much there is to come. */
async function textOf(stream: AsyncIterable<Buffer>, name: string, limit: number): Promise<string> {
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) throw new InputError({ code: 'text-too-long', limit });
  }
  return textOfFile(Buffer.concat(chunks), name);
}

async function readText(core: Core, source: string, { commandWords }: Language): Promise<string> {
  if (source === '' && process.stdin.isTTY) throw new UsageError(commandWords.noRow);
  if (source === '' || source === '-') return textOf(process.stdin, '-', core.maxTextBytes);
  if (existsSync(source)) return textOf(createReadStream(source), source, core.maxTextBytes);
  if (fileName.test(source)) throw new UsageError(commandWords.noFile(source));
  return source;
}

function picked(rows: number[][], pick: string): number[] {
  const numbers = rows.map((_, index) => String(index + 1));
  const row = rows[numbers.indexOf(pick)];
  const allowed = numbers.length > 3 ? ['1', '…', String(rows.length)] : numbers;
  if (!row) throw new InputError(unknownOption('pick', pick, allowed));
  return row;
}

/** Of several rows it gives all if `takesSeveral`. Of several columns, one has to be picked. */
export async function readRows(
  core: Core,
  given: string[],
  { count, pick, takesSeveral }: RowOptions,
  language: Language,
): Promise<number[][]> {
  const { commandWords, elementWords } = language;
  const text = await readText(core, given.join(' '), language);
  let rows: number[][];
  try {
    const { nums, notes } = core.solver.parse(text, { count });
    for (const { code, excerpt } of notes) console.error(elementWords.input.notes[code](excerpt));
    rows = [nums];
  } catch (error) {
    const problem = problemOf(error);
    if (!problem.rows) throw error;
    rows = problem.rows;
    if (pick === undefined && (problem.inColumns === true || !takesSeveral)) {
      const line = (nums: number[], index: number): string =>
        `  --pick ${String(index + 1)}  ${stretch(nums, { i: 0, j: nums.length - 1 }, 60)}`;
      const cause = `${describeProblem(problem, elementWords.input)} ${commandWords.pick}`;
      throw new UsageError([cause, ...rows.slice(0, 10).map(line)].join('\n'));
    }
    if (pick === undefined) console.error(commandWords.severalCases(rows.length));
  }
  return pick === undefined ? rows : [picked(rows, pick)];
}
