// What a value holds, for a reader: by its type, or for a token by its looks.
import { fromUtf8, toHex, utf8 } from '../bytes.ts';
import type { Comparison } from '../comparison.ts';
import { allowedValues, ANY_OF, bytesOfValue, inputType, MALFORMED, MEMBERS } from '../types.ts';
import { NO_VALUE, type FieldType } from '../types.ts';
import { plural, shorten } from '../words.ts';
import { plainText } from './lines.ts';
import { readableText, spell, textOf } from './spell.ts';

/** Undefined unless the value is a JSON string literal. */
export function textOfValue(value: string): string | undefined {
  try {
    return value.startsWith('"') ? (JSON.parse(value) as string) : undefined;
  } catch {
    return undefined;
  }
}

/** The bytes that a program would have written for a typed value. */
export function contentOf(type: FieldType, value: string): Uint8Array | undefined {
  if (value.startsWith(MALFORMED)) return bytesOfValue(value.slice(MALFORMED.length));
  if (type === 'bytes') return bytesOfValue(value);
  const text = type === 'json' ? value : type === 'text' ? textOfValue(value) : undefined;
  return text === undefined ? undefined : utf8(text);
}

/** Undefined unless the tokens are hex, and differ in more than its spelling. */
export function bytesOfTokens(values: readonly string[]): Uint8Array[] | undefined {
  const isNumber = (value: string): boolean => /^(-|[1-9]\d{0,38})$/.test(value);
  const spellings = new Set(values.map((value) => value.toLowerCase().replace(/^0x/, '')));
  if (values.every(isNumber) || spellings.size < new Set(values).size) return undefined;
  const decoded = values.flatMap((value) => bytesOfValue(value) ?? []);
  return decoded.length === values.length ? decoded : undefined;
}

/** A value on one line, cut after `most` characters. */
export function briefValue(type: FieldType, value: string, most: number): string {
  if (type !== 'token' && value.startsWith(ANY_OF)) {
    const allowed = allowedValues(value);
    const shown = allowed.slice(0, 3).filter((it) => it !== value);
    const each = shown.map((it) => briefValue(type, it, Math.ceil(most / shown.length)));
    return `any of ${allowed.length}: ${each.join(' or ')}${allowed.length > 3 ? ' or …' : ''}`;
  }
  if (type === 'json' && value.startsWith(MEMBERS))
    return `at least ${briefValue(type, value.slice(MEMBERS.length), most)}`;
  if (type !== 'token' && value.startsWith(MALFORMED))
    return `malformed: ${briefValue('bytes', value.slice(MALFORMED.length), most)}`;
  if (type === 'text') return briefText(textOfValue(value) ?? value, most);
  // A character takes at most four bytes, or eight digits.
  const start =
    type === 'bytes' && value !== NO_VALUE && bytesOfValue(value.slice(0, most * 8 + 8));
  return start
    ? briefBytes(start, most, value.replace(/^0x/i, '').length / 2)
    : briefText(value, most);
}

/** A vector's input on one line. It is empty where a report has left the input out. */
export function briefInput(comparison: Comparison, row: number, most: number): string {
  const { corpus } = comparison;
  if (corpus.opaque) return shorten(corpus.rest(row), most).replaceAll('\t', ' ');
  const { payload } = corpus.vector(row);
  const text = inputType(comparison) === 'bytes' ? undefined : textOf(payload);
  return text === undefined ? briefBytes(payload, most) : briefText(text, most);
}

function briefText(text: string, most: number): string {
  // Spaces at either end would be lost among those of a report.
  const parts = shorten(text, most).split(/(^ +| +$)/);
  const spans = parts.flatMap((part, index) => spell(part, { spaces: index % 2 === 1 }));
  return plainText(spans) || '⟨empty⟩';
}

/** Text is quoted, so that it cannot pass for hex. */
function briefBytes(bytes: Uint8Array, most: number, size = bytes.length): string {
  if (size === 0) return '⟨empty⟩';
  let end = Math.min(bytes.length, most * 4);
  while (end > 0 && (bytes[end] ?? 0) >> 6 === 2) end--;
  const start = bytes.subarray(0, end);
  if (end > 0 && readableText(start) !== undefined) return `"${briefText(fromUtf8(start), most)}"`;
  const hex = toHex(bytes.subarray(0, most >> 1));
  return hex.length < size * 2 ? `${hex}… (${plural(size, 'byte')})` : hex;
}
