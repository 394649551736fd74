// What values mean. Each is a one-line string, as on an R line: text as a JSON string literal, JSON
// as itself, and bytes as hex. So no text can pass for a keyword such as SKIPPED.
import type { Accepts } from './accepts.ts';
import { InputError } from './errors.ts';
import { canonicalJson, isJsonObject, parseJson, type Json } from './json.ts';
import { own, quote, suggest } from './words.ts';
import { formatBytes, parseCanonicalBytes } from './vector-line.ts';

export const FIELD_TYPES = ['token', 'text', 'json', 'bytes'] as const;
export const RELAXATIONS = ['final-newline', 'line-ends', 'case'] as const;

export type FieldType = (typeof FIELD_TYPES)[number];
export type Relaxation = (typeof RELAXATIONS)[number];

/** What a run's inputs and fields hold, as `suite.json` says it. */
export interface Typing {
  /** By field, and for `input`. */
  types?: Record<string, FieldType>;
  ignore?: Record<string, Relaxation[]>;
  /** Its values are those that the suite's `normalize` gives. Never in `suite.json`. */
  normalized?: boolean;
}

/** All that it takes to read a run's answers. */
export interface Layout extends Typing {
  fields: readonly string[];
  accepts?: Accepts;
}

export interface Field {
  name: string;
  type: FieldType;
  ignore: readonly Relaxation[];
}

/** The fields that a source, a golden folder, a program and a function give. */
export const VERDICT = 'verdict';
export const OUTPUT = 'output';
export const OK = 'OK';
export const REFUSED = 'REFUSED';
/** The output of a refusal. */
export const NO_VALUE = '-';

/** An expected value may start with this and a JSON list of values, of which any is right. */
export const ANY_OF = 'ANY-OF ';
/** An expected value may start with this and a JSON object. Only its members are compared. */
export const MEMBERS = 'MEMBERS ';
/** Starts an output that is not of its type, before its bytes in hex. It equals nothing. */
export const MALFORMED = 'MALFORMED ';

export function fieldOf(name: string, { types = {}, ignore = {} }: Typing): Field {
  return { name, type: own(types, name) ?? 'token', ignore: own(ignore, name) ?? [] };
}

export function checkTyping({ fields, types = {}, ignore = {} }: Layout): void {
  for (const name of [...Object.keys(types), ...Object.keys(ignore)]) {
    if (name !== 'input' && !fields.includes(name))
      throw new InputError(
        `${quote(name)} has a type, but is no field: ${suggest(name, ['input', ...fields])}`,
      );
  }
  const untyped = Object.keys(ignore).find(
    (name) => name === 'input' || own(types, name) !== 'text',
  );
  if (untyped !== undefined)
    throw new InputError(`ignore is for fields of the type text, and ${quote(untyped)} is none`);
}

export function inputType({ types }: Typing): FieldType {
  return types?.input ?? 'bytes';
}

/** The value for the bytes of an output or of an expected file. */
export function valueOfBytes(type: FieldType, bytes: Uint8Array): string {
  if (type === 'bytes') return formatBytes(bytes);
  try {
    const ignoreBOM = type === 'text';
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM }).decode(bytes);
    if (type === 'text') return JSON.stringify(text);
    if (type === 'json') parseJson(text);
    return text.trim().replace(/[\t\r\n][ \t\r\n]*/g, ' ') || NO_VALUE;
  } catch {
    return MALFORMED + formatBytes(bytes);
  }
}

/** Undefined if the value is not hex. */
export function bytesOfValue(value: string): Uint8Array | undefined {
  const hex = value.replace(/^0x/i, '');
  const isHex = hex === NO_VALUE || (hex.length % 2 === 0 && !/[^\da-f]/i.test(hex));
  return isHex ? parseCanonicalBytes(hex) : undefined;
}

/** The same text for values that are equal. Undefined for a value that is not of the type. */
export function canonical({ type, ignore }: Field, value: string): string | undefined {
  if (value.startsWith(MALFORMED)) return undefined;
  if (type === 'token' || value === NO_VALUE || value === REFUSED) return value;
  if (type === 'bytes') return value.toLowerCase().replace(/^0x/, '') || NO_VALUE;
  const parsed = parseOrNothing(value);
  if (type === 'json') return parsed === undefined ? undefined : canonicalJson(parsed);
  return typeof parsed === 'string' ? JSON.stringify(relax(parsed, ignore)) : undefined;
}

/** Whether `given` is right where `expected` is expected. */
export function satisfies(field: Field, expected: string, given: string): boolean {
  if (field.type !== 'token' && expected.startsWith(ANY_OF))
    return allowedValues(expected).some((allowed) => satisfies(field, allowed, given));
  if (field.type === 'json' && expected.startsWith(MEMBERS)) {
    const [wanted, found] = [expected.slice(MEMBERS.length), given].map(parseOrNothing);
    if (!isJsonObject(wanted) || !isJsonObject(found)) return false;
    return Object.entries(wanted).every(
      ([name, member]) =>
        Object.hasOwn(found, name) && canonicalJson(found[name]!) === canonicalJson(member),
    );
  }
  const wanted = canonical(field, expected);
  return wanted !== undefined && (expected === given || wanted === canonical(field, given));
}

/** The values that an expected one stands for: those after `ANY-OF`, or else itself. */
export function allowedValues(expected: string): string[] {
  const list = expected.startsWith(ANY_OF) && parseOrNothing(expected.slice(ANY_OF.length));
  return Array.isArray(list) ? list.filter((item) => typeof item === 'string') : [expected];
}

export function relax(text: string, ignore: readonly Relaxation[]): string {
  let relaxed = ignore.includes('line-ends') ? text.replace(/\r\n?/g, '\n') : text;
  if (ignore.includes('final-newline')) relaxed = relaxed.replace(/\r?\n$/, '');
  return ignore.includes('case') ? relaxed.toLowerCase() : relaxed;
}

function parseOrNothing(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}
