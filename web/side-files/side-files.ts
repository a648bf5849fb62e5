// Side files hold what the first screen does not need, and are loaded on first use. Each is a classic
// script that puts one function on a global shelf. The page has all but Python and C++ inside it.
import { fetchSideFile } from 'ptw:fetch-side-file';
import { compilerPartNames } from './compiler-parts.js';
import { shelved } from './shelved.js';

interface SideFiles {
  editor: typeof import('./editor.js');
  runner: typeof import('./runner.js');
  python: typeof import('./python.js');
  cpp: typeof import('./cpp.js');
  [part: `cpp.${number}`]: string;
  slides: typeof import('./slides.js');
  translations: typeof import('./translations.js');
}

export type SideFileName = keyof SideFiles;

type Shelf = { [Name in SideFileName]?: () => SideFiles[Name] };

/** The file is not where it should be, or a policy refuses it. */
export class MissingSideFile extends Error {
  constructor(readonly file: string) {
    super(`${file} could not be loaded.`);
  }
}

export const compilerParts = compilerPartNames as `cpp.${number}`[];

export const hasCompiler = (): boolean => compilerParts.every((part) => shelf()[part]);

const opened: Partial<SideFiles> = {};

const shelf = (): Shelf => (globalThis as { ptwSideFiles?: Shelf }).ptwSideFiles ?? {};

export async function sideFile<Name extends SideFileName>(name: Name): Promise<SideFiles[Name]> {
  if (!shelf()[name]) await fetchSideFile(name).catch(() => undefined);
  const content = (opened[name] ??= shelf()[name]?.());
  if (!content) throw new MissingSideFile(`predict-the-winner.${name}.js`);
  return content;
}

/** Those that lie beside the page, and that a language needs. */
export function sideFilesFor(language: string | undefined): SideFileName[] {
  if (language === 'cpp') return ['cpp', ...compilerParts];
  return language === 'python' ? ['python'] : [];
}

/** A copy of a side file's script. A page on disk may run the files beside it, but not read them. */
export async function sideFileScript(name: SideFileName): Promise<string> {
  await sideFile(name);
  return shelved(name, String(shelf()[name]));
}
