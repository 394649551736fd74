import { formatCount } from '../../model/words.ts';
import { underFreePath, type DroppedFile } from './addition.ts';

const MAX_BYTES = 1024 ** 3;
const MAX_FILES = 400_000;
/** What editors, archivers and version control leave in a folder. */
const CLUTTER = /^(\.|__MACOSX$|node_modules$)/;

export interface Picked {
  path: string;
  /** Clutter is named, but not read. */
  file?: File;
}

type Handle =
  FileSystemFileHandle | (FileSystemDirectoryHandle & { values: () => AsyncIterable<Handle> });
type WithHandle = DataTransferItem & { getAsFileSystemHandle?: () => Promise<Handle> };

export function fromInput(files: FileList): Picked[] {
  return [...files].map((file) => {
    const steps = (file.webkitRelativePath || file.name).split('/');
    const at = steps.findIndex((step, depth) => depth > 0 && CLUTTER.test(step));
    return at < 0 ? { path: steps.join('/'), file } : { path: steps.slice(0, at + 1).join('/') };
  });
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
    const below = `${path}/${inner.name}`;
    found.push(CLUTTER.test(inner.name) ? [{ path: below }] : await walkHandle(inner, below));
  }
  return found.flat();
}

async function walk(entry: FileSystemEntry): Promise<Picked[]> {
  const path = entry.fullPath.replace(/^\//, '');
  if (path.includes('/') && CLUTTER.test(entry.name)) return [{ path }];
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    return [{ path, file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[][] = [];
  // A reader gives a folder's entries a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (entries.length === 0) return found.flat();
    for (const inner of entries) found.push(await walk(inner));
  }
}

/** On the page's thread, because WebKit cannot read a file in a worker. It does not hold it up. */
export async function readPicked(
  all: Picked[],
  signal: AbortSignal,
): Promise<{ files: DroppedFile[]; clutter: string[] }> {
  const picked = all.flatMap(({ path, file }) => (file ? [{ path, file }] : []));
  const clutter = new Set(all.flatMap(({ path, file }) => (file ? [] : [path])));
  if (picked.length === 0)
    throw new Error(
      'there are no files in it. Drop a folder that holds some, or the files themselves.',
    );
  if (picked.length > MAX_FILES) {
    throw new Error(`past the limit of ${formatCount(MAX_FILES)} files at a time`);
  }
  if (picked.reduce((total, { file }) => total + file.size, 0) > MAX_BYTES) {
    throw new Error('past the limit of 1 GiB of files at a time');
  }
  const files: DroppedFile[] = [];
  const taken = new Set<string>();
  for (const { path, file } of picked.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    signal.throwIfAborted();
    const buffer = await file.arrayBuffer().catch(() => {
      throw new Error(
        `${path}: the browser could not read it. Check that it is still there and that you may open it, and drop it again.`,
      );
    });
    const read = underFreePath({ path, bytes: new Uint8Array(buffer) }, (it) => taken.has(it));
    taken.add(read.path);
    files.push(read);
  }
  return { files, clutter: [...clutter] };
}
