// Values as a user's JavaScript sees them: a string, parsed JSON or a Uint8Array, by type.
import {
  exactDecimal,
  formatJson,
  isJsonObject,
  JsonNumber,
  parseJson,
  type Json,
} from './json.ts';
import { bytesOfValue, type FieldType } from './types.ts';
import { formatBytes } from './vector-line.ts';

/** Undefined for bytes that are not hex. */
export function decodeValue(type: FieldType, value: string): unknown {
  if (type === 'token') return value;
  return type === 'bytes' ? bytesOfValue(value) : fromJson(parseJson(value));
}

/** Throws a `TypeError` if the value is not of the type. */
export function encodeValue(type: FieldType, value: unknown): string {
  if (type === 'json') return formatJson(toJson(value));
  if (type === 'bytes' && value instanceof Uint8Array) return formatBytes(value);
  if (type === 'text' && typeof value === 'string') return JSON.stringify(value);
  if (type === 'token' && typeof value === 'string' && /^[^\t\r\n]+$/.test(value)) return value;
  const wanted = { bytes: 'a Uint8Array', text: 'a string', token: 'one line of text' }[type];
  throw new TypeError(`it returned ${kindOf(value)}, and the type ${type} needs ${wanted}`);
}

/** An integer that a double would change becomes a BigInt, and any other such number stays as it is. */
function fromJson(value: Json): unknown {
  if (value instanceof JsonNumber) {
    const number = Number(value.text);
    if (Number.isFinite(number) && exactDecimal(String(number)) === exactDecimal(value.text))
      return number;
    return /^-?\d+$/.test(value.text) ? BigInt(value.text) : value;
  }
  if (Array.isArray(value)) return value.map(fromJson);
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [name, fromJson(member)]),
  );
}

function toJson(given: unknown): Json {
  const value: unknown =
    (given as { toJSON?: () => unknown } | null)?.toJSON instanceof Function
      ? (given as Date).toJSON()
      : given;
  if (typeof value === 'bigint') return new JsonNumber(String(value));
  if (
    value === null ||
    value instanceof JsonNumber ||
    typeof value === 'string' ||
    typeof value === 'boolean'
  )
    return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  if (Array.isArray(value)) return Array.from(value, toJson);
  if (Object.prototype.toString.call(value) !== '[object Object]')
    throw new TypeError(`it returned ${kindOf(value)}, which JSON cannot hold`);
  const members = Object.entries(value as object).filter(([, member]) => member !== undefined);
  return Object.fromEntries(members.map(([name, member]) => [name, toJson(member)]));
}

function kindOf(value: unknown): string {
  if (value === undefined || value === null || typeof value === 'number') return String(value);
  return `a value of the kind ${Object.prototype.toString.call(value).slice(8, -1)}`;
}
