import { concatBytes, sha256Hex } from '../../model/bytes.ts';
import type { Column } from '../../model/column.ts';
import type { Comparison } from '../../model/comparison.ts';
import { textOfValue } from '../../model/diff/values.ts';
import { NO_VALUE, type Field, type FieldType } from '../../model/types.ts';

/** Enough to fill the hex panes, and little enough to see both changes near each other. */
const IDEAL_BYTES = 600;

export interface Fault {
  row: number;
  column: string;
  /** What was done to the answer, as the end of a sentence. */
  description: string;
}

/** Damages one live answer that others share, in place. Bytes behind a hash make the best show. */
export function injectFault(comparison: Comparison): Fault | undefined {
  const column = comparison.liveColumns.at(-1);
  if (!column) return undefined;
  const rows = [...comparison.corpus.ids.keys()].filter((row) =>
    isAgreedOn(comparison, row, column),
  );
  const candidates = rows.flatMap((row) =>
    comparison.fields.map((field) => ({ row, field, bytes: column.artifact(row, field) })),
  );
  const unfitness = (bytes?: Uint8Array): number =>
    bytes?.length ? Math.abs(Math.log(bytes.length / IDEAL_BYTES)) : Number.MAX_VALUE;
  // Suites put their main output first, and later fields tend to be summaries of it.
  const main =
    comparison.fields.find((name) =>
      candidates.some(({ field, bytes }) => field === name && bytes?.length),
    ) ?? comparison.fields.find((name) => name !== comparison.accepts.field);
  const isEmpty = ({ row, field }: (typeof candidates)[number]): number =>
    Number(column.answer(row, comparison.fields)?.fields[field] === NO_VALUE);
  const [victim] = candidates
    .filter(({ field }) => main === undefined || field === main)
    .sort((a, b) => unfitness(a.bytes) - unfitness(b.bytes) || isEmpty(a) - isEmpty(b));
  if (!victim) return undefined;

  const { row, field, bytes } = victim;
  // The others gave the same answer, so the sound bytes stand for them if they kept none.
  const index = comparison.fields.indexOf(field);
  for (const name of comparison.verdict(row)!.fields[index]!.camps[0]!.columns) {
    const other = comparison.column(name)!;
    if (bytes) other.setArtifacts(row, { [field]: bytes, ...other.artifacts(row) });
  }
  const description = damage(column, row, comparison.typed[index]!, index);
  comparison.reconsider(row);
  return { row, column: column.name, description };
}

/** An open row will do too: without WebCrypto there may be no passing one. */
function isAgreedOn(comparison: Comparison, row: number, { name }: Column): boolean {
  const status = comparison.status(row);
  if (status !== 'pass' && status !== 'open') return false;
  return comparison
    .verdict(row)!
    .fields.every(
      ({ any, camps: [camp] }) =>
        !any && camp && camp.columns.length > 1 && camp.columns.includes(name),
    );
}

/** Another value of the same type. */
function garble(value: string, type: FieldType): string {
  if (type === 'json') return `[${value}]`;
  if (type === 'text') return JSON.stringify(`${textOfValue(value) ?? ''}?`);
  if (type === 'bytes' && value === NO_VALUE) return '00';
  return value.slice(0, -1) + (value.endsWith('0') ? '1' : '0');
}

function damage(column: Column, row: number, { name: field, type }: Field, index: number): string {
  const cell = column.cell(row);
  if (cell.state !== 'answered') throw new Error('only an answer can be damaged');
  const value = cell.values[index]!;
  const garbled = garble(value, type);
  const bytes = column.artifact(row, field);
  if (!bytes?.length) {
    column.setValues(row, cell.values.with(index, garbled), cell.note);
    return `changed its ${field}`;
  }

  const flipAt = bytes.length >> 2;
  const insertAt = Math.min(bytes.length, flipAt + 37);
  const flipped = bytes.with(flipAt, bytes[flipAt]! ^ 0x20);
  const damaged = concatBytes([
    flipped.subarray(0, insertAt),
    Uint8Array.of(0xee),
    flipped.subarray(insertAt),
  ]);
  const rehashed = value.replace(sha256Hex(bytes), sha256Hex(damaged));
  column.setValues(
    row,
    cell.values.with(index, rehashed === value ? garbled : rehashed),
    cell.note,
  );
  column.setArtifacts(row, { ...column.artifacts(row), [field]: damaged });
  return `flipped one bit of its ${field} and inserted one byte`;
}
