// Tells from their paths whose files these are.
import type { HandedIn } from './archive.js';
import {
  folderAround,
  isOneStudent,
  partsOf,
  sectionsAt,
  sharedDepth,
  withoutCopies,
  withoutFullFolders,
} from './folders.js';
import { isJudgeable } from './program-file.js';

/** What one row of the grades is about. */
export interface Submission extends HandedIn {
  readonly student: string;
  /** Whether the same student has handed in another program. */
  readonly hasRivals: boolean;
  /** Whether programs of theirs are left out, since they look like tests. */
  readonly hasHelpers: boolean;
  /** Those with the same one share a page of feedback. */
  readonly addressee: string;
}

interface Owner {
  readonly name: string;
  /** The course site's number, or the section, which tells namesakes apart. */
  readonly id?: string | undefined;
  /** A plain folder with several programs may be a small section of the class. */
  readonly isFolder?: boolean;
}

/** `Ana Silva_4711_assignsubmission_file`, as a folder or at the start of a file's name. */
const moodle = /^(?<name>.+?)_(?<id>\d+)_assignsubmission_/;
/** `silvaana_LATE_4711_90210_hw.py`, or `anon_x7Kq2_90210_hw.py` where marking is anonymous. */
const canvas = [
  /^(?:LATE_)?(?<name>anon_\w{5})_(?:\d+_|(?:text|link)\.html$)/,
  /^(?<name>.+?)(?:_LATE)?_(?<id>\d{3,})_(?:\d{3,}_|(?:text|link)\.html$)/,
];
/** GitHub Classroom puts `hw1-ana` and `hw1-ben` into `hw1-submissions`. */
const classroom = /^(.+-)submissions(?:\.zip)?$/i;

/** They come with a project, beside the program. */
const helper =
  /[/_]test_[^/]*$|[_.](test|spec|config)\.\w+$|\/(tests?\/|conftest\.py|__init__\.py)/i;

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

const canvasOwner = (name: string): Owner | undefined =>
  canvas.map((form) => form.exec(name)?.groups as Owner | undefined).find(Boolean);

/** A name such as `cs_101_2026_fall` looks like one of Canvas, so it takes two students to tell. */
function canvasFolders(paths: readonly string[][]): Set<string> {
  const [firstOwners, folders] = [new Map<string, string>(), new Set<string>()];
  for (const parts of paths) {
    for (const [at, part] of parts.entries()) {
      const { name, id = name } = canvasOwner(part) ?? {};
      if (id === undefined) continue;
      const folder = folderAround(parts, at);
      if ((firstOwners.get(folder) ?? id) !== id) folders.add(folder);
      firstOwners.set(folder, id);
    }
  }
  return folders;
}

interface Layout {
  /** How many folders lie around the class. */
  readonly depth: number;
  readonly ofCanvas: ReadonlySet<string>;
  readonly sections: ReadonlySet<string>;
}

function layoutOf(paths: readonly string[][]): Layout {
  const shared = sharedDepth(paths);
  const depth = isOneStudent(paths, shared) ? shared - 1 : shared;
  return { depth, ofCanvas: canvasFolders(paths), sections: sectionsAt(paths, depth) };
}

function ownerOf(parts: readonly string[], { depth, ofCanvas, sections }: Layout): Owner {
  for (const [at, part] of parts.entries()) {
    const found = ofCanvas.has(folderAround(parts, at))
      ? canvasOwner(part)
      : (moodle.exec(part)?.groups as Owner | undefined);
    if (found) return { name: found.name, id: found.id };
    const [, prefix] = classroom.exec(parts[at - 1] ?? '') ?? [];
    if (prefix && part.startsWith(prefix)) return { name: part.slice(prefix.length) };
  }
  const isInSection = sections.has(folderAround(parts, depth + 1));
  const at = depth + Number(isInSection);
  const isFolder = at < parts.length - 1;
  const name = (parts[at] ?? '').replace(isFolder ? /\.zip$/i : /\.[^.]*$/, '');
  return { name, isFolder, id: isInSection ? parts[depth]?.replace(/\.zip$/i, '') : undefined };
}

/** A student's programs, or else one file that stands for whatever they have handed in. */
function toMark(own: readonly HandedIn[]): HandedIn[] {
  const programs = own.filter(({ path }) => isJudgeable(path));
  const main = programs.filter(({ path }) => !helper.test(`/${path}`));
  return [main, programs].find(({ length }) => length > 0) ?? own.slice(0, 1);
}

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

/** Every student has at least one. They are in the order of the students' names. */
export function submissionsIn(handedIn: readonly HandedIn[]): Submission[] {
  const sorted = withoutFullFolders(handedIn).sort((a, b) => inOrder(a.path, b.path));
  const files = withoutCopies(sorted);
  const layout = layoutOf(files.map(({ path }) => partsOf(path)));
  const byOwner = new Map<string, Owner & { own: HandedIn[] }>();
  for (const file of files) {
    const parts = partsOf(file.path);
    const owner = ownerOf(parts, layout);
    const key = JSON.stringify([owner.name, owner.id]);
    const entry = byOwner.get(key) ?? { ...owner, own: [] };
    byOwner.set(key, entry);
    entry.own.push({ ...file, path: parts.slice(layout.depth).join('/') });
  }

  const owners = [...byOwner.values()];
  const submissions = owners.flatMap(({ name, id, isFolder, own }) => {
    const hasNamesake = owners.some((other) => other.name === name && other.id !== id);
    const student = hasNamesake && id ? `${name} (${id})` : name;
    const marked = toMark(own);
    const hasRivals = marked.length > 1;
    const hasHelpers = own.some((file) => isJudgeable(file.path) && !marked.includes(file));
    return marked.map((file) => {
      const addressee = hasRivals && isFolder ? file.path : student;
      return { ...file, student, hasRivals, hasHelpers, addressee };
    });
  });
  return submissions.sort((a, b) => inOrder(a.student, b.student));
}
