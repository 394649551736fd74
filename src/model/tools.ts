import type { Accepts } from './accepts.ts';
import type { Random } from './random.ts';
import type { Answer, Vector } from './vector.ts';

type Awaitable<T> = T | Promise<T>;

/** Names the bytes from `start` up to `end`. Ranges may nest, so `name` is a whole path. */
export interface Label {
  start: number;
  end: number;
  name: string;
}

/** What some bytes are. It is empty for a loose file, as in `lockstep diff --suite`. */
export interface LabelContext {
  /** The op of the vector that the bytes belong to. */
  op?: string;
  /** The vector's group. */
  group?: string;
  /** The field whose artifact they are; absent for a payload. */
  field?: string;
}

export type Panel =
  | { kind: 'text'; title: string; text: string }
  | { kind: 'code'; title: string; text: string }
  | { kind: 'table'; title: string; columns: string[]; rows: string[][] }
  | { kind: 'diff'; title: string; before: NamedText; after: NamedText };

export interface NamedText {
  name: string;
  text: string;
}

/** A file, with a relative path that uses `/`. */
export interface InputFile {
  path: string;
  bytes: Uint8Array;
}

export interface ImportedRecording {
  name: string;
  /** How the answers were obtained. */
  source: string;
  /** By vector id. The column is absent for any vector or field that is left out. */
  answers: Map<string, Answer>;
  /** By vector id: why a vector that needs an answer has none. Its row is an error. */
  missing?: Map<string, string>;
  /** For a corpus that says only whether to accept: see `ColumnInfo`. */
  accepts?: Accepts;
}

export interface ImportedCorpus {
  vectors: Vector[];
  recordings: ImportedRecording[];
  /** What the reader of the run should know about these files. */
  notices?: string[];
}

/** One assertion of a specification. With neither vectors nor tests it is a gap. */
export interface Requirement {
  id: string;
  /** Id globs, or `group:NAME` for a whole group. */
  vectors: string[];
  /** Paths of the tests that make the assertion where no vector can. */
  tests: string[];
  statement: string;
}

/** The suite folder, read-only. Paths are relative to it and use `/`. */
export interface SourceFolder {
  /** Every file below `directory`, sorted. */
  list: (directory: string) => string[];
  read: (path: string) => Uint8Array;
}

/** A file in the line format, for `lockstep vectors` to write. */
export interface GeneratedFile {
  /** Becomes the `#` lines at the top. */
  comment?: string;
  /** Becomes the `#I` line of a recording. */
  identity?: { name: string; version: string; source: string };
  vectors?: Vector[];
  answers?: Map<string, Answer>;
  requirements?: Requirement[];
}

/** How a suite adds to the page and the program. Every export is optional. */
export interface Tools {
  /** Must not throw: for malformed bytes it names as much as it can. */
  label?: (bytes: Uint8Array, context: LabelContext) => Awaitable<Label[]>;
  /** `answers` is by column name, with artifacts. It lacks the columns that did not answer. */
  describe?: (vector: Vector, answers: Record<string, Answer>) => Awaitable<Panel[]>;
  /**
   * Recognises files by their content. Gives `undefined` if they are not in a format of this suite,
   * and throws, naming the file and the cause, if they are but cannot be used.
   */
  importFiles?: (files: InputFile[]) => Awaitable<ImportedCorpus | undefined>;
  /**
   * A structure-aware mutant of the payload that depends on `random` alone. It makes three mutants
   * in four, and gives `undefined` to leave one to the generic mutations.
   */
  mutate?: (vector: Vector, random: Random) => Awaitable<Uint8Array | undefined>;
  /** The payload with its checksums or signatures made good, if that is possible. */
  repair?: (vector: Vector) => Awaitable<Uint8Array | undefined>;
  /** Smaller payloads that keep the format's framing, the boldest first. It may be a generator. */
  shrink?: (vector: Vector) => Awaitable<Iterable<Uint8Array>>;
  /** False keeps a mutant from the fuzzer: it has more than one right answer, or runs too long. */
  admit?: (vector: Vector) => Awaitable<boolean>;
  /** A value in the form in which it is compared: a string, parsed JSON or a `Uint8Array`, by type. */
  normalize?: (value: never, context: { field: string; vector: Vector }) => unknown;
  /** The generated files of the suite folder, by path. Never part of a page. */
  buildVectors?: (sources: SourceFolder) => Awaitable<Record<string, GeneratedFile>>;
}
