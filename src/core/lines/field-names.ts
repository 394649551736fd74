import { InputError } from '../errors.ts';
import { splitColumns } from './columns.ts';
import type { Transcript } from './transcript.ts';

export interface FieldNames {
  fields: string[];
  /** Set when nothing named the fields. */
  notice?: string;
}

/** The fields of a run that has neither a suite nor `--fields`. */
export function discoverFields(declared: string[], transcripts: Transcript[]): FieldNames {
  const named = new Set([...declared, ...transcripts.flatMap(({ fields }) => fields ?? [])]);
  if (named.size > 0) return { fields: [...named] };
  // The widest source decides, so that a note missing from one never hides a field of another.
  const count = Math.max(0, ...transcripts.map(countValues));
  if (count === 0 && transcripts.some(({ tails }) => tails.some((tail) => tail !== undefined))) {
    throw new InputError('the R lines have only a note: name the fields with --fields or #F');
  }
  return {
    fields: Array.from({ length: Math.max(count, 1) }, (_, index) => String(index + 1)),
    notice:
      'No field names were given, so the last column is taken as the note and the others are ' +
      'numbered. Name them with --fields or a #F line.',
  };
}

function countValues({ tails }: Transcript): number {
  let widest = 0;
  let alwaysEndsEmpty = true;
  for (const tail of tails) {
    if (tail === undefined) continue;
    widest = Math.max(widest, splitColumns(tail).length);
    alwaysEndsEmpty &&= tail.endsWith('\t');
  }
  // If every line ends in an empty column, that column is the note.
  return alwaysEndsEmpty ? widest : widest - 1;
}
