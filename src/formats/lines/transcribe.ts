import { LIVE_ANY } from '../../model/check-answer.ts';
import type { Layout } from '../../model/types.ts';
import { exceedsValueLimit, VALUE_LIMIT } from '../../model/limits.ts';
import { hasLostBytes, NOT_UTF8, splitColumns } from './columns.ts';
import type { Transcript } from './transcript.ts';
import { ANY, SKIPPED } from '../../model/vector.ts';
import { plural, quote, suggest } from '../../model/words.ts';
import type { Column } from '../../model/column.ts';

export interface TranscribeRules extends Layout {
  allowAny: boolean;
  /** Hears of an R line that cannot be used. */
  refuse: (row: number, cause: string) => void;
}

/** Splits a transcript's lines into fields and puts them in the column's pending rows. */
export function transcribe(transcript: Transcript, column: Column, rules: TranscribeRules): void {
  const { fields, refuse } = rules;
  const given = transcript.fields ?? fields;
  const stranger = given.find((name) => !fields.includes(name));
  const inOrder = given.join('\t') === fields.join('\t');
  // A live column cannot leave a field out quietly: that is declining it.
  const lacking = column.info.kind === 'live' ? SKIPPED : '';

  transcript.tails.forEach((tail, row) => {
    if (tail === undefined || column.state(row) !== 'pending') return;
    if (stranger !== undefined) {
      const hint = suggest(stranger, fields);
      return refuse(row, `the #F line names the unknown field ${quote(stranger)}: ${hint}`);
    }
    const lossy = transcript.lossyRows.has(row);
    const ordinary = inOrder && !lossy && (rules.allowAny || !tail.includes(ANY));
    const valuesEnd = ordinary ? endOfValues(tail, fields.length) : -1;
    if (valuesEnd >= 0) return column.setPacked(row, tail, valuesEnd);

    const columns = splitColumns(tail);
    const fault = faultOf(columns, given, lossy, rules.allowAny);
    if (fault) return refuse(row, fault);
    const values = fields.map((field) => columns[given.indexOf(field)] ?? lacking);
    column.setValues(row, values, columns[given.length] ?? '');
  });

  for (const [row, artifacts] of transcript.artifacts) {
    column.setArtifacts(row, Object.fromEntries(artifacts));
  }
  const { version = column.info.version, source = column.info.source } = transcript;
  column.info = { ...column.info, version, source };
}

/** Where the values end in a tail of the usual shape, or -1 if it needs a closer look. */
function endOfValues(tail: string, count: number): number {
  let end = -1;
  for (let index = 0; index < count; index++) {
    const start = end + 1;
    end = tail.indexOf('\t', start);
    if (end < 0) end = tail.length;
    if (end <= start) return -1;
  }
  return tail.includes('\t', end + 1) || exceedsValueLimit(tail) ? -1 : end;
}

function faultOf(
  columns: string[],
  fields: readonly string[],
  lossy: boolean,
  allowAny: boolean,
): string | undefined {
  const values = columns.slice(0, fields.length);
  const empty = fields.find((_, index) => !values[index]);
  if (empty !== undefined && columns.length >= fields.length) {
    return `the field ${quote(empty)} is empty (write - for no value)`;
  }
  if (empty !== undefined || columns.length > fields.length + 1) {
    const cause = empty === undefined ? '' : `the field ${quote(empty)} is empty or missing: `;
    const wanted = `${plural(fields.length, 'value')} (${fields.join(', ')}) and a note`;
    return `${cause}expected ${wanted} after the id, found ${plural(columns.length, 'column')}`;
  }
  if (columns.some(exceedsValueLimit)) return `past ${VALUE_LIMIT}`;
  // A note may be cut in mid-character. In a value, lost bytes could hide a difference.
  if (values.some((value) => hasLostBytes(value, lossy))) return `a value has ${NOT_UTF8}`;
  return !allowAny && values.includes(ANY) ? LIVE_ANY : undefined;
}
