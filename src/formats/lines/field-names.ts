import { InputError } from '../../model/errors.ts';
import { splitColumns } from './columns.ts';
import type { Transcript } from './transcript.ts';

/** The fields of a run that nothing else names. `withNotes` says that R lines end in a note. */
export function discoverFields(
  declared: string[],
  transcripts: Transcript[],
  withNotes = false,
): string[] {
  const named = new Set([...declared, ...transcripts.flatMap(({ fields }) => fields ?? [])]);
  if (named.size > 0) return [...named];
  // The widest source decides, so that a note missing from one never hides a field of another.
  const count = Math.max(1, ...transcripts.map((it) => countValues(it, withNotes)));
  return Array.from({ length: count }, (_, index) => String(index + 1));
}

function countValues({ tails, origin, lineNumbers }: Transcript, withNotes: boolean): number {
  // Only an empty last column is surely a note.
  const row = tails.findIndex((tail) => tail !== undefined && !tail.endsWith('\t'));
  if (row >= 0 && !withNotes) {
    const cause = 'the last value could be a field or a note: name the fields with --fields or #F';
    throw new InputError(cause, { file: origin, line: lineNumbers[row] });
  }
  const widest = tails.reduce((most, tail) => Math.max(most, splitColumns(tail ?? '').length), 0);
  return row < 0 ? widest : widest - 1;
}
