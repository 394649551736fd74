import type { Manifest } from '../../formats/manifest.ts';
import { decodeTextFile, equalBytes } from '../../model/bytes.ts';
import type { InputFile } from '../../model/tools.ts';
import { droppedPath, versionsOf } from './versions.ts';

export const ADDITION_FORMAT = 1;
const IDENTITY_BYTES = 64 * 1024;

export interface DroppedFile extends InputFile {
  /** The path that it came with, where another file had that already. */
  droppedAs?: string;
}

/** A file that gives a column, or part of one. */
export interface ColumnFile extends DroppedFile {
  kind: 'answers' | 'module' | 'function' | 'wasi';
  /** The export that is the function, if not the default one. */
  member?: string;
  /** The name that the visitor gave its column, or else empty. What 0.1.0 stored has none. */
  column?: string;
}

/** Where a run's vectors come from. */
export interface Source {
  /** `suite` is the suite's own vectors, with its recordings and exceptions. It has no files. */
  kind: 'suite' | 'lines' | 'opaque' | 'imported' | 'golden' | 'manifest' | 'table' | 'report';
  files: InputFile[];
  /** The folder that the paths are relative to. */
  folder?: string;
  notices?: string[];
  /** The id of a report's suite. What 0.1.0 stored has none. */
  suiteId?: string;
  /** How a table is read. */
  description?: Omit<Manifest, 'implementations'>;
  /** The path of its suite.json. */
  manifest?: string;
  /** That suite's code which the visitor agreed to run, and its other implementations. */
  code?: ColumnFile[];
  cannotRun?: { name: string; why: string }[];
  /** The paths of the files that its implementations name. */
  named?: string[];
}

/** All that is needed to make one added run, and all that is kept of it. */
export interface Addition {
  /** The run's. It starts with a tilde, as no suite's id can. */
  id: string;
  title: string;
  addedAt: number;
  /** The page's suite that lends its fields, live implementations and tools. */
  suite?: string;
  source: Source;
  columns: ColumnFile[];
  /** The names that the visitor gave, for a run in which nothing else names its fields. */
  fields?: string[];
  /** It is being added now. Never kept. */
  isDraft?: boolean;
}

/** The first value on its `#I` or `#F` line. */
export function headerOf({ bytes }: InputFile, tag: 'I' | 'F'): string | undefined {
  const head = decodeTextFile(bytes.subarray(0, IDENTITY_BYTES));
  return new RegExp(`^#${tag}\t([^\t\r\n]+)`, 'm').exec(head)?.[1];
}

export function authorOf(file: ColumnFile): string | undefined {
  return isCode(file) ? undefined : headerOf(file, 'I');
}

export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/(?<=.)\.[^.]*$/, '');
}

export function isSameFile(a: ColumnFile, b: ColumnFile): boolean {
  return droppedPath(a) === droppedPath(b) && equalBytes(a.bytes, b.bytes);
}

/** The file under a path that is free: `out.tsv`, or else `out-2.tsv`. */
export function underFreePath<File extends DroppedFile>(
  file: File,
  isTaken: (path: string) => boolean,
): File {
  const droppedAs = droppedPath(file);
  let { path } = file;
  for (let copy = 2; isTaken(path); copy++) path = droppedAs.replace(/(\.[^./]*)?$/, `-${copy}$1`);
  return path === file.path ? file : { ...file, path, droppedAs };
}

/** A file takes the place of an earlier one with the same name, kind and author. */
export function withColumns(addition: Addition, files: readonly ColumnFile[]): Addition {
  let { source } = addition;
  const columns = [...addition.columns];
  const earlier = new Set([...columnsOfSuite(source), ...columns]);
  for (const file of files) {
    const alike = [...earlier].filter(
      (it) => it.kind === file.kind && authorOf(it) === authorOf(file),
    );
    const versions = versionsOf(file, alike);
    const old = versions.find((it) => isSameFile(it, file)) ?? versions[0];
    if (old) earlier.delete(old);
    if (old && !columns.includes(old)) {
      const renew = <File extends InputFile>(it: File): File =>
        it.path === old.path ? { ...it, bytes: file.bytes } : it;
      source = { ...source, files: source.files.map(renew), code: source.code?.map(renew) };
    } else if (old) {
      columns[columns.indexOf(old)] = {
        ...old,
        bytes: file.bytes,
        column: file.column || old.column,
      };
    } else {
      columns.push(underFreePath(file, (path) => columns.some((it) => it.path === path)));
    }
  }
  return { ...addition, source, columns };
}

/** The code and the recordings that came with a suite.json. */
function columnsOfSuite({ files, code = [], named = [] }: Source): ColumnFile[] {
  const rest = files.filter(
    ({ path }) => named.includes(path) && !code.some((it) => it.path === path),
  );
  const once = new Map(code.map((file) => [file.path, file]));
  return [...once.values(), ...rest.map((file): ColumnFile => ({ ...file, kind: 'answers' }))];
}

/** Those of `files` that are not among `others`. */
export function without(files: readonly ColumnFile[], others: readonly ColumnFile[]): ColumnFile[] {
  const rest = [...files];
  for (const other of others) {
    // Two files can have one name and the same content.
    const copies = rest.filter((it) => isSameFile(it, other));
    const copy = copies.find(({ path }) => path === other.path) ?? copies[0];
    if (copy) rest.splice(rest.indexOf(copy), 1);
  }
  return rest;
}

export function isCode({ kind }: ColumnFile): boolean {
  return kind !== 'answers';
}
