// The files that a teacher has picked or dropped, with those inside folders.
import { isClutter, withoutClutter, type Found } from '../../homework/archive.js';

function found(file: File, path: string): Found {
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

export function pickedFiles(files: readonly File[]): Found[] {
  return files
    .map((file) => found(file, withoutClutter(file.webkitRelativePath || file.name)))
    .filter(({ path }) => path !== '');
}

/** A file that cannot be opened still gets its row. */
async function opened(file: Promise<File>, path: string): Promise<Found> {
  const read = async (): Promise<Uint8Array> => found(await file, path).read();
  return { path, size: (await file.catch(() => undefined))?.size ?? 0, read };
}

const folder = (path: string): Found => found(new File([], ''), `${path}/`);

async function* filesInEntry(entry: FileSystemEntry): AsyncGenerator<Found> {
  if (isClutter(entry.name)) return;
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const own = entry as FileSystemFileEntry;
    yield opened(new Promise(own.file.bind(own)), path);
    return;
  }
  yield folder(path);
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder gives its entries a hundred at a time.
  const more = (): Promise<FileSystemEntry[]> => new Promise(reader.readEntries.bind(reader));
  for (let entries = await more(); entries.length > 0; entries = await more())
    for (const inner of entries) yield* filesInEntry(inner);
}

type Handle = FileSystemFileHandle | (FileSystemDirectoryHandle & AsyncIterable<[string, Handle]>);

async function* filesInHandle(handle: Handle, around = ''): AsyncGenerator<Found> {
  if (isClutter(handle.name)) return;
  const path = around + handle.name;
  if (handle.kind === 'file') {
    yield opened(handle.getFile(), path);
    return;
  }
  yield folder(path);
  for await (const [, inner] of handle) yield* filesInHandle(inner, `${path}/`);
}

type Item = DataTransferItem & { getAsFileSystemHandle?: () => Promise<Handle> };
type Files = AsyncIterable<Found> | Iterable<Found>;

/** Only Chromium has handles, and it cannot read entries in a page that lies on a disk. */
async function filesInItem(item: Item): Promise<Files> {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!entry?.isDirectory) return pickedFiles(file ? [file] : []);
  const handle = await item.getAsFileSystemHandle?.();
  return handle ? filesInHandle(handle) : filesInEntry(entry);
}

async function* joined(parts: Promise<Files>[]): AsyncGenerator<Found> {
  for (const part of await Promise.all(parts)) yield* part;
}

/** It has to be called during the drop, after which a browser empties the list. */
export function droppedFiles({ items }: DataTransfer): AsyncGenerator<Found> {
  return joined([...items].map(filesInItem));
}
