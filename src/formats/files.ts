import { InputError } from '../model/errors.ts';
import type { InputFile } from '../model/tools.ts';

/** A folder on disk, or the files of a drop. Paths are relative to it, and use `/`. */
export interface Files {
  has: (path: string) => boolean;
  isFolder: (path: string) => boolean;
  /** Throws an `InputError` if the file cannot be read. */
  read: (path: string) => InputFile;
  /** Every file below `folder`, relative to that, sorted. */
  list: (folder: string) => string[];
}

export interface Located {
  files: Files;
  path: string;
}

export function readLocated({ files, path }: Located): InputFile {
  return files.read(path);
}

/** Every file below a folder, with paths relative to it. */
export function readFolder({ files, path: folder }: Located): InputFile[] {
  return files.list(folder).map((path) => ({ ...files.read(`${folder}/${path}`), path }));
}

export function filesInMemory(given: readonly InputFile[]): Files {
  const byPath = new Map(given.map((file) => [file.path, file]));
  const plain = (path: string): string => path.replace(/^\.(\/|$)/, '');
  const list = (folder: string): string[] => {
    const prefix = plain(folder).replace(/[^/]$/, '$&/');
    const below = [...byPath.keys()].filter((path) => path.startsWith(prefix));
    return below.map((path) => path.slice(prefix.length)).sort();
  };
  const isFolder = (path: string): boolean => !byPath.has(plain(path)) && list(path).length > 0;
  return {
    list,
    isFolder,
    has: (path) => byPath.has(plain(path)) || isFolder(path),
    read: (path) => {
      const file = byPath.get(plain(path));
      if (!file) throw new InputError('cannot read it: there is no such file', { file: path });
      return file;
    },
  };
}
