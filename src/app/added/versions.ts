// Which of a run's files a newly dropped one is a correction of.
import { equalBytes } from '../../model/bytes.ts';
import type { DroppedFile, Source } from './addition.ts';

export const droppedPath = ({ droppedAs, path }: DroppedFile): string => droppedAs ?? path;

/** Those that came under the same path, or else the only one that came with more folders above it. */
export function versionsOf<File extends DroppedFile>(
  file: DroppedFile,
  earlier: readonly File[],
): File[] {
  const path = droppedPath(file);
  const same = earlier.filter((it) => droppedPath(it) === path);
  if (same.length > 0) return same;
  const deeper = earlier.filter((it) => droppedPath(it).endsWith(`/${path}`));
  return deeper.length === 1 ? deeper : [];
}

/** `old` with the vectors of `dropped` in their place, unless those are another corpus. */
export function corrected(old: Source, dropped: Source): Source | undefined {
  const isLines = ({ kind }: Source): boolean => kind === 'lines' || kind === 'opaque';
  const isAlike = old.kind === dropped.kind || (isLines(old) && isLines(dropped));
  if (!isAlike && !(old.kind === 'manifest' && isLines(dropped))) return undefined;
  if (dropped.folder !== undefined) return dropped.folder === old.folder ? dropped : undefined;
  const folder = folderAround(dropped);
  const isSameFolder = folder !== undefined && folder === folderAround(old);
  if (isAlike && isSameFolder && dropped.kind !== 'report') return dropped;
  const versions = new Map<DroppedFile, Uint8Array>();
  for (const file of dropped.files) {
    const [version] = versionsOf(file, old.files);
    if (!version || versions.has(version)) return undefined;
    versions.set(version, file.bytes);
  }
  const isWhole = versions.size === old.files.length;
  // A table is read by a description that names its files.
  if (dropped.kind === 'table') return isWhole ? dropped : undefined;
  const files = old.files.map((it) => ({ ...it, bytes: versions.get(it) ?? it.bytes }));
  return isWhole ? { ...dropped, folder: old.folder, files } : { ...old, files };
}

/** The dropped folder that holds all of its files. */
function folderAround({ files }: Source): string | undefined {
  const folder = /^[^/]*\//.exec(files[0]?.path ?? '')?.[0];
  return folder && files.every(({ path }) => path.startsWith(folder)) ? folder : undefined;
}

/** The files of `old` that `next` lacks, or has with other content. */
export function changedFiles(old: Source, next: Source): DroppedFile[] {
  const contents = new Map(next.files.map(({ path, bytes }) => [path, bytes]));
  return old.files.filter(({ path, bytes }) => {
    const now = contents.get(path);
    return !now || !equalBytes(now, bytes);
  });
}
