import { InputError } from '../../model/errors.ts';
import { splitColumns } from './columns.ts';
import type { Transcript } from './transcript.ts';

/** The fields of a run that has neither a suite nor `--fields`. */
export function discoverFields(declared: string[], transcripts: Transcript[]): string[] {
  const named = new Set([...declared, ...transcripts.flatMap(({ fields }) => fields ?? [])]);
  if (named.size > 0) return [...named];
  let count = 1;
  for (const { tails, origin, lineNumbers } of transcripts) {
    for (const [row, tail] of tails.entries()) {
      if (tail === undefined) continue;
      // Only an empty last column is surely a note.
      if (!tail.endsWith('\t')) {
        const cause =
          'the last value could be a field or a note: name the fields with --fields or #F';
        throw new InputError(cause, { file: origin, line: lineNumbers[row] });
      }
      count = Math.max(count, splitColumns(tail).length);
    }
  }
  return Array.from({ length: count }, (_, index) => String(index + 1));
}
