// From the values of a table to inputs and expected outputs.
import type { SourceCase } from './source-case.ts';
import { fromBase64, toHex } from '../../model/bytes.ts';
import { formatJson, isJsonObject, type Json } from '../../model/json.ts';
import { NO_VALUE, type FieldType } from '../../model/types.ts';
import { quote } from '../../model/words.ts';
import type { Source } from '../manifest.ts';
import { spelling } from './members.ts';
import { BINARY } from './yaml.ts';

/** A value that is not of its type. The message completes "the input of this case". */
export class WrongValue extends Error {}

export function textOf(value: Json): string {
  if (typeof value === 'string') return value;
  return Array.isArray(value) || isJsonObject(value) ? formatJson(value) : spelling(value);
}

export function payloadOf(
  value: Json,
  type: FieldType,
  encoding: Source['encoding'],
): SourceCase['payload'] {
  if (type === 'json') return formatJson(value);
  return binaryOf(value) ?? (type === 'bytes' ? { hex: hexOf(value, encoding) } : textOf(value));
}

export function expectedOf(value: Json, type: FieldType, encoding: Source['encoding']): string {
  if (type === 'json') return formatJson(value);
  const binary = binaryOf(value);
  if (type === 'bytes') return (binary ? toHex(binary) : hexOf(value, encoding)) || NO_VALUE;
  const text = binary ? decode(binary) : textOf(value);
  return type === 'text' ? JSON.stringify(text) : text || NO_VALUE;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new WrongValue('is binary and not UTF-8, so its type must be bytes');
  }
}

function binaryOf(value: Json): Uint8Array | undefined {
  const base64 = isJsonObject(value) && value[BINARY];
  return typeof base64 === 'string' ? bytesOfBase64(base64) : undefined;
}

function hexOf(value: Json, encoding: Source['encoding']): string {
  if (Array.isArray(value) && value.every(isByte)) return toHex(Uint8Array.from(value));
  const text = textOf(value);
  if (encoding === 'base64') return toHex(bytesOfBase64(text));
  if (text.length % 2 === 0 && !/[^\da-f]/.test(text)) return text;
  const hex = text.toLowerCase().replace(/\b0x|\s/g, '');
  if (/[^\da-f]/.test(hex)) {
    const remedy = 'If it is text or JSON, say so in "types"; for base64, set "encoding"';
    throw new WrongValue(`is not hex: ${quote(text)}. ${remedy}`);
  }
  if (hex.length % 2 === 1) throw new WrongValue(`has an odd number of hex digits: ${quote(text)}`);
  return hex;
}

function isByte(value: Json): value is number {
  return typeof value === 'number' && value === (value & 0xff);
}

/** In either alphabet, padded or not. */
function bytesOfBase64(text: string): Uint8Array {
  try {
    return fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    throw new WrongValue(`is not base64: ${quote(text)}`);
  }
}
