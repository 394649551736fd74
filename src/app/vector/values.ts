import { utf8 } from '../../model/bytes.ts';
import type { Comparison } from '../../model/comparison.ts';
import { Alignment } from '../../model/diff/align.ts';
import { expectedAmong } from '../../model/diff/disputes.ts';
import { readableText } from '../../model/diff/spell.ts';
import { bytesOfTokens, contentOf } from '../../model/diff/values.ts';
import type { FieldType } from '../../model/types.ts';
import { ANY, SKIPPED } from '../../model/vector.ts';

/** The columns that gave one value for a field, pinned ones included. */
export interface Voice {
  value: string;
  columns: string[];
  /** The bytes behind the value, if one of the columns kept them. */
  artifact?: Uint8Array;
}

/** The expected value first, then the most widely given, and those that say nothing last. */
export function voicesOn(comparison: Comparison, row: number, field: string): Voice[] {
  const index = comparison.fields.indexOf(field);
  const voices = new Map<string, Voice>();
  for (const column of comparison.columns) {
    const cell = column.cell(row);
    const value = cell.state === 'answered' && cell.values[index];
    if (!value) continue;
    const voice = voices.get(value) ?? { value, columns: [] };
    voice.columns.push(column.name);
    voice.artifact ??= comparison.bytes(column, row, field);
    voices.set(value, voice);
  }
  const pinned = comparison.verdict(row)?.fields[index]?.pinned ?? [];
  const weight = (voice: Voice): number => {
    const counted = voice.columns.filter((name) => !pinned.includes(name));
    const lead = expectedAmong(comparison, counted).length * comparison.columns.length;
    return isAnswer(voice) ? lead + counted.length : -1;
  };
  return [...voices.values()].sort((a, b) => weight(b) - weight(a));
}

export function isAnswer({ value }: Voice): boolean {
  return value !== SKIPPED && value !== ANY;
}

/** Whether a payload is meant to be read, as a program or a JSON case is. */
export function isProse(bytes: Uint8Array): boolean {
  return bytes.length > 0 && readableText(bytes) !== undefined;
}

/** Short runs of digits are more likely numbers than bytes. */
function isHex(value: string): boolean {
  return value.length % 2 === 0 && /^(0x)?[\da-f]+$/i.test(value) && !/^\d{1,7}$/.test(value);
}

/** What values stand for. Tokens are bytes in hex if they all are, and otherwise their own text. */
export function bytesOfValues(values: readonly string[], type: FieldType = 'token'): Uint8Array[] {
  if (type === 'token') return bytesOfTokens(values) ?? values.map(utf8);
  return values.map((value) => contentOf(type, value) ?? utf8(value));
}

export interface Stretch {
  text: string;
  differs: boolean;
}

/** `value` in stretches, by whether `other` has the same there: byte by byte for hex. */
export function markDifferences(value: string, other: string): Stretch[] {
  const unit = isHex(value) && isHex(other) ? /../gs : /./gsu;
  const mine: string[] = value.match(unit) ?? [];
  const theirs: string[] = other.match(unit) ?? [];
  const codes = new Map<string, number>();
  const encode = (units: string[]): Uint8Array =>
    Uint8Array.from(units, (text) => codes.get(text) ?? codes.set(text, codes.size).size - 1);
  const alignment = new Alignment(encode(mine), encode(theirs));
  const stretches: Stretch[] = [];
  mine.forEach((text, offset) => {
    const differs = text !== theirs[alignment.at(alignment.slotOf(0, offset))[1] ?? -1];
    const last = stretches.at(-1);
    if (last?.differs === differs) last.text += text;
    else stretches.push({ text, differs });
  });
  return stretches;
}

/** Whether this row is from a JSON report, which leaves the inputs out. */
export function lacksInput({ corpus, setup }: Comparison): boolean {
  return corpus.opaque && setup.statuses !== undefined && corpus.rest(0) === '';
}
