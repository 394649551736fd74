import type { FieldType } from '../../model/types.ts';
import type { Source } from '../manifest.ts';

/** The answer that leaves a member out. */
export const NONE = 'none';

/** What the user has settled, as typed after the flag of the same name. */
export interface Choices {
  /** Which files hold the cases: a glob for their names, or for their paths within the corpus. */
  files?: string;
  /** A path within the corpus, or `none`. */
  list?: string;
  format?: string;
  each?: string;
  /** Members of a table, with commas between them. */
  input?: string;
  /** The same, or a file beside the input, or `none`. */
  output?: string;
  refuse?: string;
  types?: Record<string, FieldType>;
}

/** Something that the files do not tell. */
export interface Question {
  /** The choice that settles it. */
  choice: Exclude<keyof Choices, 'types'>;
  text: string;
  candidates: { value: string; about?: string }[];
}

/** The part of `suite.json` that describes a corpus. */
export interface Description {
  types: Record<string, FieldType>;
  vectors: (string | Source)[];
}

export type Proposal = {
  /** What was inferred or left out, for the user to check. */
  notes: string[];
  /** The members that a table's cases have, each with a value, once those are found. */
  examples?: [name: string, example: string][];
} & ({ description: Description; question?: never } | { question: Question; description?: never });

export function ask(
  choice: Question['choice'],
  text: string,
  candidates: Question['candidates'],
): Proposal {
  return { question: { choice, text, candidates }, notes: [] };
}
