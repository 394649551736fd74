import type { InputFile } from '../../core/tools.ts';

export const ADDITION_FORMAT = 1;

/** A file that gives a column, or part of one. */
export interface ColumnFile extends InputFile {
  kind: 'answers' | 'module' | 'wasi';
}

/** Where a run's vectors come from. */
export interface Source {
  /** `suite` is the suite's own vectors, with its recordings and exceptions. It has no files. */
  kind: 'suite' | 'lines' | 'opaque' | 'imported' | 'golden' | 'report';
  files: InputFile[];
  /** The folder that the paths are relative to. */
  folder?: string;
  notices?: string[];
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
}

/** A file takes the place of one with the same path. */
export function withColumns(addition: Addition, files: readonly ColumnFile[]): Addition {
  const byPath = new Map([...addition.columns, ...files].map((file) => [file.path, file]));
  return { ...addition, columns: [...byPath.values()] };
}

export function isCode({ kind }: ColumnFile): boolean {
  return kind !== 'answers';
}
