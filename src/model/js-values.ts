// What a user's function is given and what it may return, by type.
import { formatJson, isJsonObject, JsonNumber, parseJson, type Json } from './json.ts';
import { bytesOfValue, valueOfBytes, type FieldType } from './types.ts';

/** Throws if the bytes are not of the type. */
export function argumentOf(type: FieldType, payload: Uint8Array): unknown {
  if (type === 'bytes') return new Uint8Array(payload);
  const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: type !== 'json' }).decode(
    payload,
  );
  return type === 'json' ? fromJson(parseJson(text)) : text;
}

/** The same for an answer's value. Undefined for bytes that are not hex. */
export function argumentOfValue(type: FieldType, value: string): unknown {
  if (type === 'token') return value;
  return type === 'bytes' ? bytesOfValue(value) : fromJson(parseJson(value));
}

/** Throws if what was returned is not of the type. */
export function valueOfReturned(type: FieldType, returned: unknown): string {
  if (type === 'json') return formatJson(toJson(returned));
  if (type !== 'bytes' && typeof returned === 'string') {
    return type === 'text'
      ? JSON.stringify(returned)
      : valueOfBytes(type, new TextEncoder().encode(returned));
  }
  if (type === 'bytes' && tagOf(returned) === 'Uint8Array')
    return valueOfBytes(type, returned as Uint8Array);
  if (type === 'bytes' && tagOf(returned) === 'ArrayBuffer')
    return valueOfBytes(type, new Uint8Array(returned as ArrayBuffer));
  throw new TypeError(`it is ${kindOf(returned)}`);
}

function fromJson(value: Json): unknown {
  if (value instanceof JsonNumber) return numberOf(value.text);
  if (typeof value === 'number')
    return Number.isSafeInteger(value) ? value : numberOf(String(value));
  if (Array.isArray(value)) return value.map(fromJson);
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, it]) => [name, fromJson(it)]));
}

/** A double changes an integer by rounding it, or by printing it rounded. */
function numberOf(text: string): number | bigint {
  const number = Number(text);
  if (Number.isSafeInteger(number) || !/^-?\d+$/.test(text)) return number;
  return String(number) === text && BigInt(number) === BigInt(text) ? number : BigInt(text);
}

/** As `JSON.stringify` reads a value, except that nothing turns into `null` or `{}` unseen. */
function toJson(given: unknown): Json {
  if (typeof given === 'bigint') return new JsonNumber(String(given));
  const { toJSON } = (given ?? {}) as { toJSON?: unknown };
  const value: unknown = typeof toJSON === 'function' ? toJSON.call(given) : given;
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (Number.isFinite(value)) return value as number;
  if (Array.isArray(value)) return Array.from(value, toJson);
  if (tagOf(value) !== 'Object') throw new TypeError(`JSON cannot hold ${kindOf(value)}`);
  const members = Object.entries(value as object).filter(([, it]) => it !== undefined);
  return Object.fromEntries(members.map(([name, it]) => [name, toJson(it)]));
}

function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

function kindOf(value: unknown): string {
  if (value === undefined || value === null || typeof value === 'number') return String(value);
  return typeof value === 'object' ? `an object (${tagOf(value)})` : `a ${typeof value}`;
}
