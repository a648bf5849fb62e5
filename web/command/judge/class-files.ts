// Reads a class from the disk, and writes its grades and feedback there.
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { readFile, readdir, stat } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { TooLarge, classLimits, gather, isClutter, type Found } from '../../homework/archive.js';
import { submissionsIn, type Submission } from '../../homework/students.js';
import type { Language } from '../../words/words.js';
import { UsageError } from '../inputs.js';
import { printable } from './terminal.js';

export interface ClassPaths {
  readonly paths: readonly string[];
  readonly csv: string | undefined;
  readonly feedback: string | undefined;
  readonly overwrite: boolean | undefined;
}

/** A link inside a folder is not followed, since a student's may lead to the teacher's own files. */
async function* filesAt(
  place: string,
  outputs: readonly string[],
  isLink = false,
): AsyncGenerator<Found> {
  if (outputs.includes(place)) return;
  const path = resolve(place).split(sep).filter(Boolean).join('/');
  const found = isLink ? undefined : await stat(place);
  const read = (): Promise<Uint8Array> =>
    found?.isFile() ? readFile(place) : Promise.reject(new Error('It is no plain file.'));
  if (!found?.isDirectory()) {
    yield { path, size: found?.size ?? 0, read };
    return;
  }
  yield { path: `${path}/`, size: 0, read };
  for (const entry of await readdir(place, { withFileTypes: true }))
    if (!isClutter(entry.name))
      yield* filesAt(join(place, entry.name), outputs, entry.isSymbolicLink());
}

/** What an earlier marking has written inside the class's folder is no student's. */
async function* filesIn({ paths, csv, feedback }: ClassPaths): AsyncGenerator<Found> {
  const places = new Set(paths.map((path) => resolve(path)));
  const outputs = [csv, feedback].flatMap((path) => (path === undefined ? [] : resolve(path)));
  for (const place of places) yield* filesAt(place, outputs);
}

export async function readClass(request: ClassPaths, language: Language): Promise<Submission[]> {
  const words = language.pageWords.homework;
  const missing = request.paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new UsageError(language.commandWords.noFile(missing));
  const files = await gather(filesIn(request)).catch((error: unknown) => {
    if (!(error instanceof TooLarge)) throw error;
    throw new UsageError(words.tooLarge[error.limit](classLimits[error.limit]));
  });
  if (files.every(({ path }) => path.endsWith('/'))) throw new UsageError(words.noFiles);
  return submissionsIn(files);
}

/** Refuses before anything is judged if a file is in the way. Gives what writes one. */
export function writerFor(
  targets: readonly string[],
  { overwrite }: ClassPaths,
  { commandWords }: Language,
): (path: string, text: string) => void {
  const isTaken = (path: string): boolean =>
    existsSync(path) && (!overwrite || !statSync(path).isFile());
  const folders = [...new Set(targets.map((path) => dirname(path)))];
  const isFile = (path: string): boolean => existsSync(path) && !statSync(path).isDirectory();
  const taken = folders.find(isFile) ?? targets.find(isTaken);
  if (taken !== undefined) throw new UsageError(printable(commandWords.judge.exists(taken)));
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  return (path, text) => {
    writeFileSync(path, text, { flag: overwrite ? 'w' : 'wx' });
  };
}
