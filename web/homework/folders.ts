// Tells which plain folders hold students, and which are students.
import type { HandedIn } from './archive.js';
import { isJudgeable } from './program-file.js';

export const partsOf = (path: string): string[] => path.normalize().split('/');
export const folderAround = (parts: readonly string[], at: number): string =>
  parts.slice(0, at).join('/');
const stemOf = (name: string): string => name.replace(/\.[^.]*$/, '').toLowerCase();

/** A folder counts only if it is empty, since its student would otherwise have no row. */
export function withoutFullFolders(files: readonly HandedIn[]): HandedIn[] {
  const full = new Set(
    files.flatMap(({ path }) =>
      [...path.matchAll(/\/(?=.)/g)].map(({ index }) => path.slice(0, index + 1)),
    ),
  );
  return files.filter(({ path }) => !full.has(path));
}

/** A zip that lies beside what it unpacks to adds nothing. One of the two may have an extra folder. */
export function withoutCopies(files: readonly HandedIn[]): HandedIn[] {
  const placeOf = (path: string): string =>
    path.replace(/\.zip\//gi, '/').replace(/(^|\/)([^/]+\/)\2+/g, '$1$2');
  const seen = new Map<string, HandedIn>();
  return files.filter((file) => {
    const first = seen.get(placeOf(file.path));
    if (!first) seen.set(placeOf(file.path), file);
    const differs = file.bytes?.some((byte, at) => byte !== first?.bytes?.[at]);
    return first?.size !== file.size || differs;
  });
}

/** How many folders lie around all the paths. */
export function sharedDepth(paths: readonly string[][]): number {
  const [first = []] = paths;
  const isShared = (depth: number): boolean =>
    paths.every((parts) => parts[depth] === first[depth] && Boolean(parts[depth + 1]));
  let depth = 0;
  while (first.length > 0 && isShared(depth)) depth++;
  return depth;
}

/** These are the names of a program, or of a part of one, and never of a person. */
const impersonal =
  /^(hw|homework|assignment|lab|task|problem|q|main|index|src|sol|solution|solve|game|utils?|tests?|attempt|final|v)[^\p{L}]*$/u;

/** Whether the paths are those of one student, such as `ana/hw.py` and `ana/report.pdf`. */
export function isOneStudent(paths: readonly string[][], depth: number): boolean {
  const programs = paths.filter((parts) => isJudgeable(parts.at(-1) ?? ''));
  const [only, ...others] = new Set(programs.map((parts) => stemOf(parts[depth] ?? '')));
  const areLoose = programs.every(({ length }) => length === depth + 1);
  return depth > 0 && areLoose && others.length === 0 && impersonal.test(only ?? '');
}

/** Any folder with this many students is a section. A smaller one is if all those beside it are too. */
const [surelySection, smallestSection] = [8, 3];

/**
 * The folders at one depth that are sections of the class. Students' folders repeat each other's
 * names, such as `q1.py`, but each name in a section is its own.
 */
export function sectionsAt(paths: readonly string[][], depth: number): Set<string> {
  const namesIn = new Map<string, Set<string>>();
  for (const parts of paths.filter((own) => isJudgeable(own.at(-1) ?? ''))) {
    const folder = folderAround(parts, depth + 1);
    namesIn.set(folder, (namesIn.get(folder) ?? new Set()).add(stemOf(parts[depth + 1] ?? '')));
  }
  const uses = new Map<string, number>();
  for (const names of namesIn.values())
    for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  const peopleIn = (names: Set<string>): number => {
    const own = [...names].filter((name) => uses.get(name) === 1 && !impersonal.test(name));
    return own.length * 2 > names.size ? names.size : 0;
  };
  const counts = [...namesIn].map(([folder, names]) => [folder, peopleIn(names)] as const);
  const areAll = counts.every(([, people]) => people >= smallestSection);
  return new Set(
    counts.flatMap(([folder, people]) => (areAll || people >= surelySection ? folder : [])),
  );
}
