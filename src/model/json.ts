// JSON whose numbers stay as they were written. `JSON.parse` does the parsing, for its speed.

/** A number that a double would change or respell, such as `9007199254740993` or `1.0`. */
export class JsonNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type Json = null | boolean | number | string | JsonNumber | Json[] | JsonObject;
export type JsonObject = { [member: string]: Json };

export const MAX_JSON_DEPTH = 2000;

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y;
const BEFORE_COLON = /\s*:/y;
/** Stands before a number's text while it passes through `JSON.parse`. No text can know it. */
const MARK = `#${Math.random().toString(36).slice(2)}#`;

export function isJsonObject(value: unknown): value is JsonObject {
  const isObject = typeof value === 'object' && value !== null;
  return isObject && !Array.isArray(value) && !(value instanceof JsonNumber);
}

/** Throws a `SyntaxError` if the text is not JSON, repeats a member or is nested too deeply. */
export function parseJson(text: string): Json {
  const { members, numbers } = survey(text);
  let marked = '';
  let end = 0;
  for (const [start, number] of numbers) {
    marked += text.slice(end, start) + JSON.stringify(MARK + number);
    end = start + number.length;
  }
  let value: Json;
  try {
    value = JSON.parse(marked + text.slice(end)) as Json;
  } catch (error) {
    // The message must be about the text itself.
    if (numbers.length > 0) JSON.parse(text);
    throw error;
  }
  if (countMembers(value) < members) throw new SyntaxError('a member is repeated');
  return numbers.length > 0 ? revive(value) : value;
}

function countMembers(value: Json): number {
  if (typeof value !== 'object' || value === null) return 0;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countMembers(item);
  else for (const name in value) count += 1 + countMembers((value as JsonObject)[name]!);
  return count;
}

function revive(value: Json): Json {
  if (typeof value === 'string')
    return value.startsWith(MARK) ? new JsonNumber(value.slice(MARK.length)) : value;
  if (Array.isArray(value)) return value.map(revive);
  if (isJsonObject(value)) for (const name in value) value[name] = revive(value[name]!);
  return value;
}

/** Counts the members, and finds the numbers that would not come back as they are. */
function survey(text: string): { members: number; numbers: [start: number, text: string][] } {
  const numbers: [number, string][] = [];
  let [members, depth] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at]!;
    if (character === ' ') continue;
    if (character === '"') at = endOfString(text, at);
    else if (character === ':') members++;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      if (++depth > MAX_JSON_DEPTH) throw new SyntaxError(`nested over ${MAX_JSON_DEPTH} deep`);
    } else if (character === '-' || isDigit(text.charCodeAt(at))) {
      const start = at;
      while (isDigit(text.charCodeAt(at + 1))) at++;
      const isShortInteger = character !== '-' && at - start < 15 && !'.eE'.includes(text[at + 1]!);
      if (isShortInteger) continue;
      NUMBER.lastIndex = start;
      const number = NUMBER.exec(text)?.[0];
      if (number === undefined) continue;
      BEFORE_COLON.lastIndex = NUMBER.lastIndex;
      // With its mark, a number before a colon would pass for a member's name.
      if (String(Number(number)) !== number && !BEFORE_COLON.test(text))
        numbers.push([start, number]);
      at = Math.max(at, start + number.length - 1);
    }
  }
  return { members, numbers };
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

/** On one line. */
export function formatJson(value: Json): string {
  return write(value, Object.keys, String);
}

/** The same text for equal values: members in order, and each number in one spelling. */
export function canonicalJson(value: Json): string {
  return write(value, (object) => Object.keys(object).sort(), exactDecimal);
}

function write(
  value: Json,
  names: (object: JsonObject) => string[],
  spell: (number: string) => string,
): string {
  if (value instanceof JsonNumber) return spell(value.text);
  if (typeof value === 'number') return spell(String(value));
  if (Array.isArray(value)) return `[${value.map((item) => write(item, names, spell)).join()}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const members = names(value).map(
    (name) => `${JSON.stringify(name)}:${write(value[name]!, names, spell)}`,
  );
  return `{${members.join()}}`;
}

/** As significant digits and a power of ten, so that `1.0`, `1` and `10e-1` are one text. */
export function exactDecimal(number: string): string {
  const [, sign, whole, fraction = '', exponent = '0'] =
    /^(-?)(\d+)(?:\.(\d+))?(?:e([-+]?\d+))?$/i.exec(number)!;
  const digits = (whole! + fraction).replace(/^0+/, '');
  let length = digits.length;
  while (digits[length - 1] === '0') length--;
  if (length === 0) return '0';
  const power = BigInt(exponent) + BigInt(digits.length - length - fraction.length);
  return `${sign}${digits.slice(0, length)}e${power}`;
}
