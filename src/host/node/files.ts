import type { Files } from '../../formats/files.ts';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { isAbsolute, join, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError, messageOf } from '../../model/errors.ts';
import type { InputFile, SourceFolder } from '../../model/tools.ts';
import { noteInput } from './inputs.ts';

/** The operating system's own words for a failure, without Node's code and call name. */
export function systemCause(error: unknown): string {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

export function readInputFile(path: string): InputFile {
  noteInput(path);
  try {
    const { buffer, byteOffset, length } = readFileSync(path);
    // A plain Uint8Array, because a Buffer's `slice` does not copy.
    return { path, bytes: new Uint8Array(buffer, byteOffset, length) };
  } catch (error) {
    const cause = isDirectory(path) ? 'it is a folder' : systemCause(error);
    throw new InputError(`cannot read it: ${cause}`, { file: path });
  }
}

export function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Every file below `directory`, relative to it, with `/`, sorted. */
export function listFiles(directory: string): string[] {
  return readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((path) => !isDirectory(join(directory, path)))
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

/** The files of a folder, or of the working one. Messages name them as the user would. */
export function diskFiles(directory = '.'): Files & { pathOf: (path: string) => string } {
  const pathOf = (path: string): string =>
    isAbsolute(path) || directory === '.' ? path : join(directory, path);
  return {
    pathOf,
    has: (path) => existsSync(pathOf(path)),
    isFolder: (path) => isDirectory(pathOf(path)),
    read: (path) => readInputFile(pathOf(path)),
    list: (folder) => listFiles(pathOf(folder)),
  };
}

export function sourceFolder(root: string): SourceFolder {
  return {
    list: (directory) =>
      listFiles(join(root, directory)).map((path) => join(directory, path).replaceAll(sep, '/')),
    read: (path) => readInputFile(join(root, path)).bytes,
  };
}
