import type { InputFile } from '../../core/tools.ts';
import { formatCount } from '../../core/words.ts';

const MAX_BYTES = 1024 ** 3;
const MAX_FILES = 400_000;
/** What editors, archivers and version control leave in a folder. */
const CLUTTER = /^(\.|__MACOSX$|node_modules$)/;

export interface Picked {
  path: string;
  file: File;
}

type Handle =
  FileSystemFileHandle | (FileSystemDirectoryHandle & { values: () => AsyncIterable<Handle> });
type WithHandle = DataTransferItem & { getAsFileSystemHandle?: () => Promise<Handle> };

export function fromInput(files: FileList): Picked[] {
  return [...files]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !path.split('/').some((step, depth) => depth > 0 && CLUTTER.test(step)));
}

/** Must be called during the event, after which a browser empties `items`. */
export async function fromDrop({ items }: DataTransfer): Promise<Picked[]> {
  const dropped = [...items].map((item): Promise<Picked[]> | Picked[] => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) {
      // Chromium cannot read entries in a page from `file://`, and is alone in having handles.
      const handle = (item as WithHandle).getAsFileSystemHandle?.();
      return handle ? handle.then((folder) => walkHandle(folder, folder.name)) : walk(entry);
    }
    const file = item.getAsFile();
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(dropped.map(async (picked) => picked))).flat();
}

async function walkHandle(handle: Handle, path: string): Promise<Picked[]> {
  if (handle.kind === 'file') return [{ path, file: await handle.getFile() }];
  const found: Picked[][] = [];
  for await (const inner of handle.values() as AsyncIterable<Handle>) {
    if (!CLUTTER.test(inner.name)) found.push(await walkHandle(inner, `${path}/${inner.name}`));
  }
  return found.flat();
}

async function walk(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    return [{ path: entry.fullPath.replace(/^\//, ''), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[][] = [];
  // A reader gives a folder's entries a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (entries.length === 0) return found.flat();
    for (const inner of entries) if (!CLUTTER.test(inner.name)) found.push(await walk(inner));
  }
}

/** On the page's thread, because WebKit cannot read a file in a worker. It does not hold it up. */
export async function readPicked(picked: Picked[], signal: AbortSignal): Promise<InputFile[]> {
  if (picked.length === 0) throw new Error('there are no files in it');
  if (picked.length > MAX_FILES) {
    throw new Error(`past the limit of ${formatCount(MAX_FILES)} files at a time`);
  }
  if (picked.reduce((total, { file }) => total + file.size, 0) > MAX_BYTES) {
    throw new Error('past the limit of 1 GiB of files at a time');
  }
  const files: InputFile[] = [];
  const taken = new Set<string>();
  for (const { path: wanted, file } of picked.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    signal.throwIfAborted();
    let path = wanted;
    for (let copy = 2; taken.has(path); copy++) path = wanted.replace(/(\.[^./]*)?$/, `-${copy}$1`);
    taken.add(path);
    const buffer = await file.arrayBuffer().catch(() => {
      throw new Error(`${wanted}: the browser could not read it`);
    });
    files.push({ path, bytes: new Uint8Array(buffer) });
  }
  return files;
}
