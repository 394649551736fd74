import { formatBytes, parseCanonicalBytes } from './vector-line.ts';
import type { Column } from './column.ts';
import type { Comparison } from './comparison.ts';

/**
 * A column's artifact. Where another column's value merely spells its artifact in hex, as a golden
 * file's does, a value in hex stands for its own bytes too.
 */
export function bytesBehind(
  { columns, fields }: Comparison,
  column: Column,
  row: number,
  field: string,
): Uint8Array | undefined {
  const valueOf = (giver: Column): string => giver.answer(row, fields)?.fields[field] ?? '';
  const kept = column.artifact(row, field);
  if (kept) return kept;
  const spelled = columns.some((other) => {
    const [bytes, value] = [other.artifact(row, field), valueOf(other)];
    return bytes && bytes.length * 2 <= value.length && formatBytes(bytes) === value;
  });
  const value = valueOf(column);
  const isHex = value === '-' || (value.length % 2 === 0 && /^[\da-f]+$/i.test(value));
  return spelled && isHex ? parseCanonicalBytes(value) : undefined;
}
