import { parseJson } from '../../model/json.ts';
import type { FieldType } from '../../model/types.ts';
import { fromHex, toHex, utf8 } from '../../model/bytes.ts';
import { InputError, messageOf } from '../../model/errors.ts';
import { quote } from '../../model/words.ts';
import { textOf } from '../../model/diff/spell.ts';

/** A text box with more than this is slow to lay out. */
const MOST_CHARACTERS = 100_000;

/** Some bytes, written out for a text box, and the way back. */
export interface Notation {
  text: string;
  /** Throws an `InputError` that says what is wrong. */
  parse: (text: string) => Uint8Array;
  /** How many bytes the start of a text stands for. */
  count: (start: string) => number;
}

/** Undefined unless a text box would give the same bytes back. */
export function asText(bytes: Uint8Array, input: FieldType = 'bytes'): Notation | undefined {
  const text = bytes.length <= MOST_CHARACTERS ? textOf(bytes) : undefined;
  if (text === undefined) return undefined;
  // A text box turns every line end into LF, so only one kind can be restored.
  const lineEnd = text.includes('\r') ? '\r\n' : '\n';
  const shown = text.replace(/\r\n?/g, '\n');
  if (shown.replaceAll('\n', lineEnd) !== text) return undefined;
  const encode = (typed: string): Uint8Array => utf8(typed.replaceAll('\n', lineEnd));
  const parse = (typed: string): Uint8Array => {
    if (input === 'json') checkJson(typed);
    return encode(typed);
  };
  return { text: shown, parse, count: (start) => encode(start).length };
}

function checkJson(text: string): void {
  try {
    parseJson(text);
  } catch (error) {
    throw new InputError(`This is not JSON: ${messageOf(error)}`);
  }
}

/** JSON on one line, laid out for editing. Undefined if that would change more than white space. */
export function indented(text: string): string | undefined {
  try {
    const value: unknown = JSON.parse(text);
    const laidOut = JSON.stringify(value, null, 2);
    const fits = laidOut.length <= MOST_CHARACTERS && laidOut !== text;
    return fits && JSON.stringify(value) === text ? laidOut : undefined;
  } catch {
    return undefined;
  }
}

export function asHex(bytes: Uint8Array): Notation | undefined {
  if (3 * bytes.length > MOST_CHARACTERS) return undefined;
  return {
    text: toHex(bytes).replace(/..(?!$)/g, '$& '),
    parse: parseHex,
    count: (start) => digitsOf(start).length >> 1,
  };
}

function digitsOf(text: string): string {
  return text.replace(/\b0x|[\s,]/gi, '');
}

function parseHex(text: string): Uint8Array {
  const digits = digitsOf(text);
  const stray = /[^\da-f]/iu.exec(digits)?.[0];
  if (stray !== undefined) throw new InputError(`${quote(stray)} is not a hex digit`);
  if (digits.length % 2 === 1) throw new InputError('A byte has only one of its two digits');
  return fromHex(digits);
}
