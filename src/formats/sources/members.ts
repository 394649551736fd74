// What the parsers of tables share in building JSON.
import { JsonNumber, type Json, type JsonObject } from '../../model/json.ts';

/** Of YAML and TOML, whose parsers recurse. */
export const MAX_DEPTH = 500;

/** A number of YAML or TOML that JSON spells another way, such as `0x00ff`. */
export class RespelledNumber extends JsonNumber {
  readonly written: string;

  constructor(text: string, written: string) {
    super(text);
    this.written = written;
  }
}

/** Assignment would take `__proto__` for the object's prototype. */
export function setMember(object: JsonObject, name: string, value: Json): void {
  const plain = { value, enumerable: true, writable: true, configurable: true };
  if (name === '__proto__') Object.defineProperty(object, name, plain);
  else object[name] = value;
}

/** JSON has no infinity and no NaN, so those stay text. */
export function numberOf(written: string): Json {
  const [, sign, digits = ''] = /^(?:(-)|\+)?(.*)$/.exec(written.replaceAll('_', ''))!;
  if (!/\d/.test(digits)) return written;
  const unsigned = /^0[xob]/.test(digits)
    ? String(BigInt(digits))
    : digits
        .replace(/^0+(?=\d)/, '')
        .replace(/^\./, '0.')
        .replace(/\.(?!\d)/, '.0');
  const text = (sign ?? '') + unsigned;
  if (text !== written) return new RespelledNumber(text, written);
  return String(Number(text)) === text ? Number(text) : new JsonNumber(text);
}

/** A number or a truth value as its file has it. */
export function spelling(value: JsonNumber | number | boolean | null): string {
  if (value instanceof RespelledNumber) return value.written;
  return value instanceof JsonNumber ? value.text : String(value);
}
