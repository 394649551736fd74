import type { Files } from '../files.ts';
import type { FieldType } from '../../model/types.ts';

/** One case of a source. Its id may yet be repeated. */
export interface SourceCase {
  id: string;
  group: string;
  op: string;
  /** A table's text and hex are decoded only when they are needed. */
  payload: Uint8Array | string | { hex: string };
  demand: 'accept' | 'refuse' | 'either';
  title?: string;
  /** As an R line would have it. */
  output?: string;
  /** Why it cannot be judged. It fails the run, and the other cases still run. */
  fault?: string;
  /** Where its expected output is or would be, if that is a file. */
  expectedFile?: string;
}

/** What the readers of tables and of files are given. */
export interface Reading {
  files: Files;
  types: { input: FieldType; output: FieldType };
  /** A path as ids and reports show it. */
  shown: (path: string) => string;
  add: (it: SourceCase) => void;
  notices: string[];
}
