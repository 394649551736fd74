import { quote, refuse, UNSAFE } from '../format/errors.ts';
import { compareCodePoints, isSafePath } from '../format/text.ts';
import { excluder } from './patterns.ts';

export interface SourceFile {
  path: string;
  content: Uint8Array;
  /** Nanoseconds, in decimal. */
  mtime?: string;
}

export interface SourceTree {
  name: string;
  directories: string[];
  files: SourceFile[];
}

/** What the archive will hold, under the stored paths, with the files in path order. */
export function select(tree: SourceTree, patterns: readonly string[]): SourceTree {
  const isExcluded = excluder(patterns);
  const directories = [...new Set(tree.directories.map(storedPath))];
  const files = tree.files.map((file) => ({ ...file, path: storedPath(file.path) }));
  return {
    name: tree.name,
    directories: directories.filter((path) => !isExcluded(path)),
    files: files.filter(({ path }) => !isExcluded(path)).sort(byPath),
  };
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return compareCodePoints(a.path, b.path);
}

function storedPath(path: string): string {
  if (!isSafePath(path)) refuse(UNSAFE, `unsafe path ${quote(path)}`);
  return path.replaceAll('\\', '/');
}
